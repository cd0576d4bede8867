"""The logo, the fonts, and the night-blue and gold of the HUD and menus."""

from pathlib import Path

from art.drawing import linear, radial
from art.font import DEJAVU, Style, lettering, save_font
from art.picture import Picture, save
from art.shading import glowing

from . import things
from .brush import Brush, course
from .hero import Pose, draw_wick, lantern
from .moods import GOLD, INK

_FACE = DEJAVU / "DejaVuSerif-BoldItalic.ttf"
_GILT = "#ffffff", "#fff0b0", "#f8b848"
_NIGHT = "#241448"


def logo() -> Picture:
    brush = Brush(900, 250, (450, 0))
    for side in (-1, 1):
        with brush.at((0, 212), scale=(side, 1)):
            vine = course((24, 0), 4, 340, -4, -400)
            for index in range(3, 17, 2):
                brush.leaf(vine[index], 35 if index % 4 == 1 else -35, 24 - index / 2)
            brush.limb(vine, 3.2, 1.2).stroke(_NIGHT, 4).fill(GOLD[2])
    brush.star((0, 212), 15, 4, 0.35).stroke(_NIGHT, 4).fill("#fffce8")
    word = lettering("Nightfall", Style(132, _FACE, _GILT, _NIGHT, 4, "#140830a0", (0, 5), 3))
    brush.paste(word, (-word.shape[1] / 2 + 10, 2))
    with brush.at((-384, 62), -25):
        things.crescent(brush, 38)
        brush.stroke(_NIGHT, 7).fill(linear((0, -38), (0, 38), *_GILT))
    brush.line((-372, 92), (-372, 112)).stroke(_NIGHT, 2)
    lantern(brush, (-372, 108), 0, 2)
    return glowing(brush.picture(), "#ffc86050", 9)


def _plaque(size: int, radius: float, rim: str, top: str, bottom: str) -> Brush:
    brush = Brush(size, size, (0, 0))
    brush.box(2, 2, size - 4, size - 4, radius).fill(linear((0, 0), (0, size), top, bottom))
    brush.stroke(INK + "c0", 3.6).stroke(rim, 1.6)
    return brush


def _panel() -> Picture:
    brush = _plaque(66, 17, "#e8c078", "#2c1c58e8", "#180c38e8")
    for place in ((12, 12), (54, 12), (12, 54), (54, 54)):
        brush.star(place, 4.5, 4, 0.3).fill("#e8c078")
    return brush.picture()


def _portrait() -> Picture:
    brush = Brush(88, 88, (44, 44))
    brush.circle((0, 0), 39).fill(linear((0, -39), (0, 39), "#302070", "#a04890", "#f8a060"))
    with brush.inside(), brush.at((-6, 78), scale=(1.15, 1.15)):
        draw_wick(brush, Pose(hand=(12, -10)))
    brush.circle((0, 0), 40).stroke(INK, 7).stroke(linear((0, -40), (0, 40), *GOLD[::-1]), 4)
    return brush.picture()


def _rewinding() -> Picture:
    """The face of the watch, which lies over the view while time runs back."""
    brush = Brush(640, 360, (320, 180))
    brush.box(-320, -180, 640, 360).fill(radial((0, 0), 370, "#4080f018", "#4078e838", "#3040b8c8"))
    brush.circle((0, 0), 262).stroke("#d0f0ff50", 1.5).circle((0, 0), 268).stroke("#d0f0ff70", 3)
    for minute in range(60):
        with brush.at((0, 0), 6 * minute):
            brush.line((0, 254), (0, 244 if minute % 5 else 226))
            brush.stroke("#d0f0ff80", 2 if minute % 5 else 5)
    return brush.picture()


def save_interface(folder: Path) -> None:
    fill = Brush(18, 18, (0, 0))
    fill.box(3.5, 3.5, 11, 11, 4.5).fill(linear((0, 3), (0, 15), "#ffffff", "#c0c0c0"))
    moonstone = Brush(44, 44, (24, 22))
    with moonstone.at((0, 0), -20):
        things.crescent(moonstone, 16)
        moonstone.cel(things.MOONLIGHT, 2.5)
    pictures = {
        "logo": logo(), "panel": _panel(), "bar_fill": fill.picture(),
        "button": _plaque(44, 14, "#8870c0", "#483080e8", "#2c1c60e8").picture(),
        "focus": _plaque(44, 14, "#fff8d8", "#ffe890", "#f0a038").picture(),
        "bar": _plaque(18, 6, "#c8a068", "#100828e0", "#241448e0").picture(),
        "portrait": _portrait(), "rewinding": _rewinding(),
        "heart": things.heart(glow=False), "watch": things.watch(), "coin": things.coin(),
        "moonstone": moonstone.picture(),
    }
    for name, picture in pictures.items():
        save(picture, folder / f"{name}.png")
    save_font(Style(24, DEJAVU / "DejaVuSerif-Bold.ttf"), folder / "text.fnt")
    save_font(Style(24, _FACE, _GILT[:2], _NIGHT, 2), folder / "score.fnt", "+0123456789")
    save_font(Style(46, _FACE, _GILT, _NIGHT, 2.5, "#14083080", (0, 3), 1), folder / "heading.fnt")
