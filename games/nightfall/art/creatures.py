"""The gloom's creatures. They all have its violet, and yellow eyes."""

import math

from art.picture import Picture, Point
from art.sheet import Clip

from .brush import Brush, course
from .moods import CREAM, GLOOM, INK

_SKIN = ("#386058", "#88b870", "#d8f0a0")
_SHELL = ("#48185c", "#a040b0", "#f098e0")


def glare(brush: Brush, center: Point, radius: float) -> None:
    """An eye under a frown."""
    x, y = center
    brush.halo(center, radius * 2.4, "#ffe860", 0.4)
    brush.circle(center, radius).fill("#fff080").stroke(INK, 1.3)
    brush.ellipse((x + radius * 0.3, y + radius * 0.1), radius * 0.36, radius * 0.55).fill(INK)
    brush.line((x - radius, y - radius * 1.1), (x + radius * 1.1, y - radius * 0.45))
    brush.stroke(INK, 2.2)


def snail(phase: float) -> Picture:
    brush, reach = Brush(96, 68, (48, 66)), math.sin(phase * math.tau)
    front = 27 + 3 * reach
    eyes = [(front + across, -47 + 2 * math.cos(phase * math.tau + across)) for across in (8, -5)]
    for eye in eyes:
        brush.line((front, -26), eye).stroke(INK, 5.5).stroke(_SKIN[1], 3)
    brush.blob((-38 - 2 * reach, 0), (-38 - 2 * reach, 0), (-16, -13), (12, -16), (front - 6, -32),
               (front + 8, -28), (front + 8, -10), (front + 7, 0), (0, 0))
    brush.cel(_SKIN, 3)
    brush.arc((front + 4, -15), 4, 215, 320).stroke(INK, 1.4)
    for eye in eyes:
        glare(brush, eye, 5.2)
    with brush.at((-7, -31 - reach), 4 * reach):
        brush.ellipse((0, 0), 25, 23)
        brush.cel(_SHELL, 5)
        whorl = [((21 - 0.55 * k) * math.cos(k / 3 + 1.2), (20 - 0.52 * k) * math.sin(k / 3 + 1.2))
                 for k in range(38)]
        brush.curve(*whorl).stroke(_SHELL[0], 2.4)
        brush.arc((0, 0), 19.5, -85, -30).stroke("#f8e0f8c0", 2.6)
    return brush.picture()


def bat(phase: float) -> Picture:
    brush, beat = Brush(116, 84, (58, 56)), math.sin(phase * math.tau)
    brush.halo((0, -6), 46, "#ff80d0", 0.6)
    for side in (-1, 1):
        with brush.at((0, 2 * beat), scale=(side, 1)), brush.at((11, -2), -30 * beat - 8):
            tips = (43, 4), (29, 13), (14, 14)
            brush.blob((0, -5), (20, -17), (20, -17), (35, -10), tips[0], tips[0], (33, 4), tips[1],
                       tips[1], (21, 8), tips[2], tips[2], (0, 8))
            brush.cel(_SHELL, 3)
            for tip in tips[1:]:
                brush.line((20, -16), tip).stroke(_SHELL[0], 1.3)
    with brush.at((0, 2 * beat)):
        brush.leaf((-7, -8), -112, 23, 0.34).leaf((7, -8), -68, 23, 0.34).ellipse((0, 1), 18, 17)
        brush.cel(GLOOM, 4)
        glare(brush, (-4, -2), 5)
        with brush.at((9, -2), scale=(-1, 1)):
            glare(brush, (0, 0), 5)
        for x in (-1, 6):
            brush.polygon((x - 2, 8), (x + 2, 8), (x, 13)).fill(CREAM[2])
    return brush.picture()


def thorns() -> Picture:
    brush = Brush(104, 68, (52, 66))
    brush.halo((0, -8), 44, "#ff4090", 0.7)
    for x, degrees, length, bend in ((-26, -115, 46, 50), (24, -60, 46, -60), (-8, -100, 62, 20),
                                     (8, -70, 54, -50), (-34, -40, 50, 70), (34, -140, 50, -70)):
        stem = course((x, 2), degrees, length, bend, 5 * bend)
        for index in range(6, 21, 4):
            side = 70 if index % 8 == 2 else -70
            with brush.at(stem[index], degrees + bend * index / 24 + side):
                brush.polygon((0, -4), (16, 0), (0, 4))
                brush.stroke(INK, 2).fill("#ffc8e0")
        brush.limb(stem, 4.5, 1)
        brush.cel(("#380c38", "#901c60", "#e04890"), 2, 1)
    return brush.picture()


def creatures() -> dict[str, dict[str, Clip]]:
    return {"snail": {"run": Clip([snail(n / 10) for n in range(10)], 85)},
            "bat": {"fly": Clip([bat(n / 8) for n in range(8)], 50)}}
