"""What Wick finds on his way, and the particles."""

import math

from art.drawing import linear, radial
from art.picture import Picture
from art.sheet import Clip

from .brush import Brush, course
from .hero import lantern
from .moods import CREAM, FLAME, GOLD, INK, IRON, RED, WOOD

MOONLIGHT = ("#4868c8", "#a8d8f8", "#ffffff")
_STONE = ("#403860", "#8880a8", "#d8d0e0")


def coin(phase: float = 0) -> Picture:
    brush, turn = Brush(48, 48, (24, 24)), math.cos(phase * math.pi)
    brush.halo((0, 0), 24, strength=0.8)
    width = max(abs(turn), 0.12)
    brush.ellipse((-2.5 * math.sin(phase * math.tau), 0), 13 * width + 1, 14)
    brush.stroke("#602810", 2).fill(GOLD[0])
    with brush.at((0, 0), scale=(width, 1)):
        brush.circle((0, 0), 13).fill(linear((6, -13), (-6, 13), "#fff8b8", "#ffc838", "#e88820"))
        brush.circle((0, 0), 10).stroke("#c8701880", 1.2)
        brush.star((0, 1.2), 7.5).fill("#b86018")
        brush.star((0, 0), 7.5).fill("#fffce0")
    return brush.picture()


def moonstone(phase: float = 0) -> Picture:
    brush = Brush(96, 96, (48, 48))
    brush.halo((0, 0), 48, "#a0d8ff", 0.9)
    with brush.at((0, 0), 45 * phase):
        brush.star((0, 0), 44, 8, 0.2).fill(radial((0, 0), 44, "#ffffffc0", "#c0e8ff00"))
    with brush.at((0, 3 * math.sin(phase * math.tau)), -20):
        crescent(brush, 20)
        brush.cel(MOONLIGHT, 3)
    return brush.picture()


def crescent(brush: Brush, radius: float) -> None:
    brush.arc((0, 0), radius, 50, 310)
    brush.context.arc_negative(radius * 0.5, 0, radius * 0.78, -1.39, 1.39)
    brush.context.close_path()


def heart(phase: float = 0, glow: bool = True) -> Picture:
    size = 64 if glow else 40
    brush, beat = Brush(size, size, (size / 2, size / 2)), 1 + 0.08 * math.sin(phase * math.tau)
    if glow:
        brush.halo((0, 0), 32, "#ff8090", 0.8)
    with brush.at((0, 0), scale=(beat, beat)):
        brush.blob((0, -7), (0, -7), (8, -14), (16, -7), (12, 5), (0, 16), (0, 16), (-12, 5),
                   (-16, -7), (-8, -14))
        brush.cel(("#901438", "#f03850", "#f89080"), 3)
        brush.arc((-7, -6), 5, 190, 280).stroke("#ffffffd0", 2.2)
    return brush.picture()


def lamp_post(phase: float | None = None) -> Picture:
    """A checkpoint, which is dark if it has no phase."""
    brush = Brush(200, 232)
    if phase is not None:
        brush.halo((2, -130), 98, strength=0.7 + 0.05 * math.sin(phase * math.tau))
    brush.line((-34, 0), *course((-34, -140), -90, 96, 190, 220)).stroke(INK, 9).stroke(IRON[1], 6)
    brush.line((-32.5, -8), (-32.5, -140)).stroke(IRON[2], 1.5)
    brush.line(*course((-36, -116), -130, 52, -60, -420)).stroke(IRON[1], 3.5)
    brush.polygon((-47, 0), (-40, -26), (-28, -26), (-21, 0)).box(-42, -74, 16, 6, 3)
    brush.cel(IRON, 2)
    swing = 0 if phase is None else 5 * math.sin(phase * math.tau)
    lantern(brush, (2, -164), swing, 2.5, phase is not None)
    return brush.picture()


def gate(phase: float = 0) -> Picture:
    """The way on to the next hour of the night."""
    brush, middle = Brush(260, 270), (0, -104)
    brush.halo((0, -128), 130, "#b8d8ff", 0.9)
    brush.circle(middle, 82).fill(radial(middle, 82, "#fffce8", "#a8d8f8", "#6060d0", "#302080"))
    with brush.inside(), brush.at(middle, 72 * phase):
        for arm in range(5):
            brush.limb(course((0, 0), 72 * arm, 130, 190)[::-1], 9).fill("#ffffff48")
            brush.star(course((0, 0), 72 * arm + 36, 70, 120)[-1], 6, 4, 0.3).fill("#ffffff")
    for block in range(14):
        with brush.at(middle, block * 360 / 14):
            brush.polygon((-17, -76), (-22, -99), (22, -99), (17, -76))
            brush.cel(_STONE, 3)
            brush.star((0, -88), 5, 4, 0.4).fill(FLAME)
    for width, top in ((200, -12), (150, -23)):
        brush.box(-width / 2, top, width, 12, 3)
        brush.cel(_STONE, 3)
    brush.halo((0, -226), 42)
    with brush.at((0, -226), -90):
        crescent(brush, 23)
        brush.cel(GOLD, 3)
    return brush.picture()


def spring(squash: float = 0) -> Picture:
    brush = Brush(112, 76)
    with brush.at((0, -1), scale=(1 + 0.3 * squash, 1 - squash * 0.6)):
        brush.blob((-14, 0), (-14, 0), (-9, -30), (9, -30), (14, 0), (14, 0))
        brush.cel(CREAM, 4)
        brush.eye((-5, -12), 2.4)
        brush.eye((6, -12), 2.4)
        brush.blob((-41, -26), (-26, -50), (0, -57), (26, -50), (41, -26), (0, -21))
        brush.cel(("#a84810", "#f8a018", "#f8e860"), 5)
        with brush.inside():
            for x, y, radius in ((-24, -38, 7), (2, -46, 8), (26, -35, 6), (-5, -28, 4)):
                brush.ellipse((x, y), radius, radius * 0.7).fill("#fffce8")
    return brush.picture()


def cloud(phase: float = 0) -> Picture:
    """A moving platform, fast asleep."""
    brush = Brush(184, 64)
    for index, (x, y, radius) in enumerate(((-70, -36, 17), (-46, -30, 23), (-14, -29, 26),
                                            (20, -29, 26), (50, -31, 22), (72, -37, 16))):
        brush.circle((x, y), radius + math.sin(phase * math.tau + 2 * index))
    brush.cel(("#8878c8", "#e0d8f8", "#fcf8f0"), 8)
    for x in (-15, 15):
        brush.eye((x, -30), 5.5, shut=True)
        brush.ellipse((x * 1.8, -22), 6, 3.5).fill("#f8a0b8a0")
    brush.ellipse((0, -20), 2.5, 2.5 + math.sin(phase * math.tau)).fill(INK)
    return brush.picture()


def sign() -> Picture:
    brush = Brush(76, 84)
    brush.box(-4, -76, 8, 78, 2)
    brush.cel(WOOD, 2)
    with brush.at((0, -52), -5):
        brush.polygon((-30, -16), (20, -16), (34, 0), (20, 16), (-30, 16), (-26, 0))
        brush.cel(WOOD, 3)
        for y, end in ((-6, 14), (1, 20), (8, 4)):
            brush.line((-18, y), (end, y)).stroke("#f8e0b0", 2)
    return brush.picture()


def things() -> dict[str, dict[str, Clip]]:
    eighths = [n / 8 for n in range(8)]
    bounce = [spring(squash) for squash in (1, 0.4, -0.4, -0.25, 0.2, 0.1, -0.1, 0)]
    return {
        "coin": {"spin": Clip([coin(n / 12) for n in range(12)], [240] + [60] * 11)},
        "moonstone": {"shine": Clip([moonstone(n / 12) for n in range(12)], 90)},
        "heart": {"beat": Clip([heart(phase) for phase in eighths], 90)},
        "lantern": {"dark": Clip([lamp_post()]),
                    "lit": Clip([lamp_post(phase) for phase in eighths], 140)},
        "gate": {"swirl": Clip([gate(phase) for phase in eighths], 90)},
        "spring": {"rest": Clip([spring()]), "bounce": Clip(bounce, 45, loops=False)},
        "cloud": {"doze": Clip([cloud(phase) for phase in eighths], 180)},
    }


def particles() -> dict[str, Picture]:
    """In white, to be tinted, but for the light of Wick's lantern."""
    twinkle, leaf, firefly = (Brush(32, 32, (16, 16)) for _ in range(3))
    twinkle.halo((0, 0), 14, "#ffffff")
    twinkle.star((0, 0), 16, 4, 0.2).fill()
    leaf.leaf((-14, 0), 0, 28, 0.32).fill(linear((0, -7), (0, 7), "#ffffff", "#b0b0b0"))
    firefly.halo((0, 0), 16, "#ffffff", 0.8)
    firefly.circle((0, 0), 2.6).fill()
    light = Brush(380, 380, (190, 190))
    light.halo((0, 0), 190, "#ffd080", 0.42)
    return {"twinkle": twinkle.picture(), "leaf": leaf.picture(), "firefly": firefly.picture(),
            "light": light.picture()}


def watch() -> Picture:
    brush = Brush(52, 56, (26, 32))
    brush.circle((0, -25), 4.5).stroke(INK, 5).stroke(GOLD[1], 2.5)
    brush.circle((0, 0), 21)
    brush.cel(GOLD, 2)
    brush.circle((0, 0), 16).fill(radial((3, -4), 22, CREAM[2], CREAM[1])).stroke(GOLD[0], 1.2)
    for hour in range(12):
        with brush.at((0, 0), 30 * hour):
            brush.line((0, -14), (0, -12)).stroke(IRON[1], 1.2)
    brush.line((-6, -6), (0, 0), (7, -9)).stroke(RED[0], 2)
    return brush.picture()
