"""What was built or set up: cottages, towers, fences, stones and a snowman."""

from random import Random

from art.drawing import linear
from art.picture import Picture, mix

from .brush import Brush, course, shade
from .hero import lantern
from .moods import CREAM, FELL, GOLD, INK, RED, WOOD, Mood
from .things import crescent

_SLATE = ("#201850", "#383888", "#7080c8")


def _window(brush: Brush, x: float, foot: float, width: float, height: float) -> None:
    brush.halo((x, foot - height / 2), height * 1.1, strength=0.5)
    brush.arch(x, foot, width, height).stroke(WOOD[0], width / 5)
    brush.fill(linear((0, foot - height), (0, foot), "#ffb040", "#fff0a8"))
    if width > 14:
        brush.line((x, foot), (x, foot - height))
        brush.line((x - width / 2, foot - height * 0.45), (x + width / 2, foot - height * 0.45))
        brush.stroke(WOOD[0], 2)


def cottage(mood: Mood) -> Picture:
    brush, random = Brush(320, 310), Random(2)
    roof = mood.turf[1:] if mood is FELL else ("#482048", "#903850", "#e07858")
    brush.polygon((48, -170), (54, -268), (84, -264), (80, -150)).box(48, -276, 42, 12, 3)
    brush.cel(mood.rock[1:4], 5)
    brush.polygon((-92, 2), (-104, -120), (-6, -236), (104, -120), (92, 2))
    brush.cel([mix(color, mood.hazes[1], 0.25) for color in CREAM], 10)
    with brush.inside():
        for beam in (((-104, -112), (104, -112)), ((-88, 0), (-98, -112)), ((88, 0), (98, -112)),
                     ((4, 0), (4, -112)), ((-64, -112), (-34, -190)), ((56, -112), (24, -190))):
            brush.line(*beam).stroke(WOOD[0], 8).stroke(WOOD[1], 4)
        for x in range(-96, 96, 22):
            brush.box(x, -random.uniform(12, 22), 22, 30, 6)
            brush.cel(mood.rock[2:], 3, 0.8)
    brush.blob((-8, -284), (-8, -284), (44, -204), (140, -112), (122, -98), (50, -152), (-6, -212),
               (-6, -212), (-58, -152), (-122, -98), (-140, -114), (-54, -204))
    brush.cel(roof, 8)
    with brush.inside():
        for row in range(0 if mood is FELL else 14):
            for x in range(-144 + 9 * (row % 2), 144, 18):
                brush.arc((x, 13 * row - 280), 9, 10, 170)
        brush.stroke(roof[0] + "90", 1.6)
    brush.arch(-42, 0, 50, 88)
    brush.cel(("#183858", "#287080", "#48a0a0"), 4, 2.5)
    brush.circle((-28, -38), 3).fill(GOLD[2])
    for x, y in ((-96, -20), (-90, -52), (-97, -78), (92, -24)):
        for turn in range(6):
            brush.leaf((x, y), 60 * turn + y, 15, 0.4).fill(shade(mood.turf, 0.3 + turn / 14))
    _window(brush, 48, -42, 36, 50)
    _window(brush, -5, -130, 30, 44)
    lantern(brush, (-120, -100), 0, 1.5)
    return brush.picture()


def _turret(brush: Brush, mood: Mood, x: float, width: float, height: float) -> None:
    half = width / 2
    brush.box(x - half, -height, width, height + 8)
    brush.cel(mood.rock[1:4], width / 4, 0.8)
    brush.box(x - half * 1.2, -height, width * 1.2, width * 0.28, 2)
    brush.cel(mood.rock[2:], width / 12, 0.8)
    tip, hem = (x, -height - width * 1.9), -height + 1
    brush.blob(tip, tip, (x + half * 0.5, hem - width * 0.75), *[(x + half * 1.5, hem)] * 2,
               *[(x - half * 1.5, hem)] * 2, (x - half * 0.5, hem - width * 0.75))
    brush.cel(_SLATE, width / 6, 0.8)
    brush.limb(course((x, tip[1] - 3), -8, width * 0.6, 30), width / 12).fill(RED[1])
    for foot in range(int(-height + width * 0.95), -30, int(width * 1.5)):
        _window(brush, x + width * 0.08, foot, width * 0.2, width * 0.42)


def tower(mood: Mood) -> Picture:
    brush = Brush(220, 480)
    _turret(brush, mood, -42, 46, 200)
    _turret(brush, mood, 16, 84, 296)
    return brush.picture()


def castle(mood: Mood, seed: int) -> Picture:
    brush, random = Brush(460, 500), Random(seed)
    for x, width, height in ((10, 44, 380), (-48, 34, 300), (66, 32, 270), (-104, 30, 200),
                             (126, 36, 190), (-10, 62, 200)):
        _turret(brush, mood, x, width, height * random.uniform(0.88, 1))
    brush.box(-170, -84, 340, 90)
    for x in range(-170, 170, 20):
        brush.box(x, -95, 12, 14)
    brush.cel(mood.rock[1:4], 3, 0)
    for x in (-172, 176, -70, 74):
        _turret(brush, mood, x, 36, random.uniform(100, 135))
    _window(brush, 2, -6, 30, 56)
    return brush.picture()


def arcade(mood: Mood) -> Picture:
    """An arch with a lantern in it."""
    brush = Brush(280, 330)
    for side in (-1, 1):
        with brush.at((0, 0), scale=(side, 1)):
            for stone, (x, y) in enumerate(course((96, -196), -92, 168, -82)[1::4]):
                with brush.at((x, y), -6 - 13.5 * stone):
                    brush.box(-16, -15, 32, 28, 3)
                    brush.cel(mood.rock[2:], 4, 1)
        for y in range(-184, 0, 31):
            brush.box(side * 96 - 15, y, 30, 31, 3)
            brush.cel(mood.rock[1:4], 6, 1)
        brush.box(side * 96 - 22, -196, 44, 13, 3).box(side * 96 - 22, -13, 44, 15, 3)
        brush.cel(mood.rock[2:], 3, 1)
    brush.line((0, -300), (0, -240)).stroke(INK, 2)
    brush.halo((0, -214), 100, strength=0.5)
    lantern(brush, (0, -242), 0, 2)
    return brush.picture()


def banner() -> Picture:
    """It hangs from the top of its picture."""
    brush = Brush(84, 150, (42, 0))
    brush.polygon((-27, 8), (27, 8), (27, 142), (0, 118), (-27, 142))
    brush.cel(RED, 5)
    brush.line((-20, 12), (-20, 126), (0, 108), (20, 126), (20, 12)).stroke(GOLD[1], 1.8)
    with brush.at((2, 60), -20):
        crescent(brush, 14)
        brush.fill(GOLD[2])
    brush.box(-38, 3, 76, 7, 3.5)
    brush.cel(GOLD, 1.5)
    return brush.picture()


def fence(mood: Mood) -> Picture:
    brush, random = Brush(170, 72), Random(4)
    colors = [mix(color, mood.hazes[2], 0.3) for color in WOOD]
    for y in (-44, -22):
        brush.limb(course((-80, y), -3, 160, 8), 3.5, 3.5)
        brush.cel(colors, 2, 1)
    for x in range(-64, 65, 32):
        with brush.at((x, 3), random.uniform(-7, 7)):
            brush.polygon((-6, 0), (-7, -56), (0, -66), (7, -56), (6, 0))
            brush.cel(colors, 3, 1)
    return brush.picture()


def boulder(mood: Mood, seed: int) -> Picture:
    brush, random = Brush(150, 84), Random(seed)
    for x, width, height in ((-10, 46, random.uniform(58, 76)), (42, 25, 32)):
        brush.blob((x - width, 6), (x - width * 0.8, -height * 0.6), (x - 4, -height),
                   (x + width * 0.7, -height * 0.75), (x + width, 6))
        brush.cel(mood.rock[1:4], 8)
        with brush.inside():
            for across in (-0.5, 0, 0.5):
                brush.ellipse((x + across * width, -height), width * 0.4,
                              height * random.uniform(0.2, 0.4))
            brush.cel(mood.turf[1:4], 3, 0)
    return brush.picture()


def snowman() -> Picture:
    brush = Brush(120, 140)
    for side in (-1, 1):
        brush.limb(course((side * 18, -66), -90 + side * 70, 40, -side * 30), 2.2, 1).fill(WOOD[1])
    for y, radius in ((-26, 32), (-64, 23), (-97, 18)):
        brush.circle((0, y), radius)
        brush.cel(FELL.turf[1:], 6, 1)
    brush.box(-18, -85, 36, 9, 4).box(-15, -82, 9, 28, 3).box(-12, -134, 24, 22, 3)
    brush.box(-20, -115, 40, 5, 2)
    brush.cel(RED, 2, 1)
    for place in ((-4, -101), (8, -101), (4, -66), (4, -55)):
        brush.circle(place, 2.2).fill(INK)
    brush.polygon((2, -98), (24, -93), (2, -92)).fill("#f08828")
    return brush.picture()
