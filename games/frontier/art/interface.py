"""The look of the HUD and the menus: frames, fonts, portraits and the logo."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from art.font import DEJAVU, Style, lettering, save_font
from art.picture import Picture, blank, save, stamp
from art.shading import outlined, shadowed

from . import figures, furniture, plants
from .brush import INK, WHITE, Brush, Color, Drawing, lit, polar, rgb
from .furniture import GOLD
from .sprites import centered, frame

SERIF = DEJAVU / "DejaVuSerif-Bold.ttf"
GILT = "#fffbe0", "#ffe08a", "#f0a838", "#d47c24"
TEXT = Style(22, SERIF, outline="#1c1218", outline_width=1.4)
HEADING = Style(46, SERIF, ("#ffffff", "#ffffff", "#d8c8b8"), "#2b1418", 2.6, shadow_offset=(0, 3))


def plate(b: Brush, rng: Random, half: float, top: Color, bottom: Color, trim: Color,
          studs: bool = False) -> None:
    """Dyed leather in a metal rim, to be stretched by its middle."""
    b.box(1 - half, 1 - half, half * 2 - 2, half * 2 - 2, 10).fill(INK)
    b.box(3 - half, 3 - half, half * 2 - 6, half * 2 - 6, 8).fade(
        (0, -half), (0, half), (lit(trim, 0.45), 1), (trim, 1), (lit(trim, -0.35), 1))
    b.box(5.5 - half, 5.5 - half, half * 2 - 11, half * 2 - 11, 6).fill(INK)
    b.box(7 - half, 7 - half, half * 2 - 14, half * 2 - 14, 5).fade(
        (0, -half), (0, half), (top, 1), (bottom, 1))
    for corner in range(4 if studs else 0):
        with b.at(0, 0, turn=corner * math.pi / 2), b.at(2 - half, 2 - half, 0.72):
            b.blob((0, 0), (0, 0), (24, 1), (24, 1), (14, 8), (13, 13), (8, 14), (1, 24),
                   (1, 24)).paint(GOLD, 1.5, 1.2)
            b.oval(7, 7, 2.8).paint(rgb(0xD03C3C), 1)


def portrait(b: Brush, rng: Random, costume: figures.Costume, sky: Color) -> None:
    with b.oval(0, 0, 32).inside():
        b.box(-40, -40, 80, 80).fade((0, -32), (0, 32), (lit(sky, 0.6), 1), (lit(sky, -0.3), 1))
        with b.at(-3, 72, 1.5):
            figures.person(b, costume, figures.Pose())
    b.oval(0, 0, 32).rod(GOLD, 2.4, 1.2)


def pointer(b: Brush, rng: Random) -> None:
    half = [(26.0, 0.0), (2, 19), (4, 8), (-23, 9), (-17, 0)]
    outline = half + [(x, -y) for x, y in reversed(half)]
    b.shape(*outline).stroke(WHITE, 6.5)
    b.shape(*outline).fill(GOLD)
    b.shape(*half).fill(rgb(0xE8922A))
    b.shape(*outline).stroke(INK, 2.4)


def ribbon(b: Brush, rng: Random) -> None:
    """Behind a headline, at half size."""
    for top, height, color in (-21, 42, INK), (-22, 1, GOLD), (21, 1, GOLD):
        b.box(-300, top, 600, height).fade((-300, 0), (300, 0), (color, 0), *[(color, 0.72)] * 4,
                                           (color, 0))


def star(b: Brush, rng: Random, radius: float) -> None:
    b.shape(*(polar((0, 0), i * math.pi / 4, radius * (0.42 if i % 2 else 1))
              for i in range(8))).paint(GOLD, 1.3)


def crest(b: Brush, rng: Random) -> None:
    """Behind the name: a compass rose between boughs, over a ribbon."""
    for point in 1, 3, 5, 7, 0, 2, 6:
        with b.at(0, -14, 0.72 if point % 2 else 1, point * math.pi / 4):
            b.shape((0, 0), (-24, -36), (0, -114)).paint(rgb(0xFFF0C0), 2.4)
            b.shape((0, 0), (24, -36), (0, -114)).paint(rgb(0xD89838), 2.4)
    for side in -1, 1:
        with b.at(0, 0, side):
            for i in range(15):
                for turn in -0.9, 0.35:
                    with b.at(290 - i * 14, -34 - math.sin(i * 0.2) * 26, turn=turn):
                        leaves = plants.AMBER if i % 4 == 1 else plants.GREEN
                        b.blob((0, 0), (0, 0), (14, -8), (32, 0), (32, 0), (14, 8)).paint(
                            plants.tone(leaves, rng.uniform(0.5, 0.9)), 1.8, 2)
            b.shape((170, 72), (268, 66), (246, 88), (270, 108), (176, 114)).paint(
                rgb(0x8C2428), 2.4)
    b.blob((-204, 60), (-204, 60), (0, 70), (204, 60), (204, 60), (204, 102), (204, 102), (0, 112),
           (-204, 102), (-204, 102)).paint(rgb(0xC03838), 2.4, 3)


def logo() -> Picture:
    picture = centered(crest, 680, 264)
    style = Style(92, SERIF, GILT, "#3a1c14", 4, shadow_offset=(0, 5), shadow="#1c0c10")
    words = blank(680, 264)
    stamp(words, lettering("RONTIER", style), 98, 46)
    stamp(words, lettering("F", replace(style, size=128)), 6, 6)
    stamp(picture, outlined(words, "#fff0c8", 1.5), 0, 16)
    motto = lettering("Tales of the Three", replace(TEXT, size=25, colors=("#fff8e0", "#ffe2a0")))
    stamp(picture, motto, 340 - motto.shape[1] // 2, 199)
    return shadowed(picture, "#0c1020a0", 0, 4, 4)


def rounded(color: Callable[[Brush], None], inset: float) -> Drawing:
    return lambda b, _: color(b.box(inset - 15, inset - 7, 30 - inset * 2, 14 - inset * 2, 4))


def write_interface(folder: Path) -> None:
    brass = rgb(0xC89A4C)
    pictures = {
        "panel": centered(partial(plate, half=32, top=rgb(0x3E2C30), bottom=rgb(0x2A1E28),
                                  trim=brass, studs=True), 64, 64),
        "button": centered(partial(plate, half=21, top=rgb(0x6A4A38), bottom=rgb(0x44302C),
                                   trim=rgb(0x94744C)), 42, 42),
        "focus": centered(partial(plate, half=21, top=rgb(0x3C8C64), bottom=rgb(0x1E5448),
                                  trim=GOLD), 42, 42),
        "bar": centered(rounded(lambda b: b.fill(rgb(0x160E16)), 0), 30, 14),
        "bar_fill": centered(rounded(lambda b: b.fade((0, -5), (0, 5), (WHITE, 1),
                                                      (rgb(0x9C9C9C), 1)), 2), 30, 14),
        "pointer": centered(pointer, 60, 60),
        "ribbon": centered(ribbon, 600, 46),
        "star": centered(partial(star, radius=8), 18, 18),
        "coin": frame(partial(furniture.coin, phase=0), (24, 24), below=-5),
        "logo": logo(),
    }
    for name, costume, sky in (("knight", figures.KNIGHT, 0x5C9CD8),
                               ("ranger", figures.RANGER, 0xC8B848),
                               ("mage", figures.MAGE, 0x50A8B0)):
        pictures[name] = centered(partial(portrait, costume=costume, sky=rgb(sky)), 70, 70)
    for name, picture in pictures.items():
        save(picture, folder / f"{name}.png")
    save_font(TEXT, folder / "text.fnt")
    save_font(replace(TEXT, size=16), folder / "small.fnt")
    save_font(HEADING, folder / "heading.fnt")
