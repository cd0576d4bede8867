"""The clockwork fleet. All face left, and all have a magenta eye."""

import math
from collections.abc import Callable

from art.drawing import linear
from art.picture import Picture, rgba
from art.sheet import Clip

from .model import Model
from .palette import BRASS, COPPER, CREAM, INK, IRON, LEATHER, WINE


def _feathers(model: Model, lift: float, tone: float) -> None:
    with model.at((-3, -2), scale=(1, math.copysign(max(abs(lift), 0.25), lift))):
        for degrees, length in ((-22, 22), (-40, 27), (-58, 30), (-76, 27)):
            with model.at((0, 0), degrees):
                model.blob((0, 0), (length * 0.6, -4.2), (length, 0), (length, 0),
                           (length / 2, 3.4))
                model.solid(BRASS, 2, tone=tone, line=0.6)


def swift(phase: float) -> Picture:
    model, lift = Model(72, 68), math.cos(phase * math.tau)
    with model.at((-5, -1)):
        _feathers(model, lift * 0.85, -0.25)
    for y in (-7, 5):
        model.polygon((10, -3), (33, y), (11, 4))
        model.solid(COPPER, 1.5)
    model.polygon((-20, -6), (-33, -1), (-20, 2))
    model.solid(BRASS, 1.5, tone=0.1)
    model.blob((-24, -3), (-17, -10), (-6, -8), (8, -5), (17, 0), (5, 8), (-10, 10), (-20, 5))
    model.solid(WINE, 6, shine=1, tone=0.06)
    with model.inside():
        model.ellipse((-9, 9), 19, 7).fill(linear((0, 2), (0, 10), CREAM[3], CREAM[1]))
    model.lens((-16, -3), 3)
    _feathers(model, lift, 0.08)
    model.cog((-2, 0), 5, 7, phase * 51, COPPER)
    return model.finished()


def kite(phase: float) -> Picture:
    model = Model(104, 68)
    tail = [(8 + 8 * k, math.sin(k * 1.2 - phase * math.tau) * k * 1.5) for k in range(6)]
    model.curve(*tail).stroke(INK, 2).stroke(CREAM[2], 0.8)
    for x, y in tail[2:]:
        with model.at((x, y)):
            model.polygon((-2.5, -4.5), (2.5, -4.5), (-2.5, 4.5), (2.5, 4.5))
        model.fill(BRASS[3]).stroke(BRASS[0], 0.6)
    span = 29 + 1.5 * math.sin(phase * math.tau)
    for side, tone in ((-1, 0.12), (1, -0.05)):
        model.blob((-34, 0), (-34, 0), (-18, side * span * 0.6), (2, side * span), (2, side * span),
                   (3, side * 12), (16, 0), (16, 0))
        model.solid(WINE, 4, shine=0.1, tone=tone)
        with model.inside():
            for radius, color in ((25, CREAM[3]), (16, CREAM[2])):
                model.circle((-13, 0), radius).stroke(color, 5)
        model.curve((-34, 0), (-18, side * span * 0.6), (2, side * span))
        model.stroke(BRASS[0], 3.2).stroke(BRASS[3], 1.7)
    model.line((-36, 0), (16, 0)).stroke(BRASS[0], 3.2).stroke(BRASS[3], 1.7)
    model.lens((-13, 0), 5.5)
    return model.finished()


def hornet(phase: float) -> Picture:
    model = Model(84, 60)
    for degrees in (-62, -30):
        with model.at((-3, -6), degrees + 20 * math.cos(phase * math.tau)):
            model.ellipse((13, 0), 13, 4.6).fill("#e0fcffa0").stroke(IRON[2], 0.8)
    model.polygon((-18, -2.6), (-41, 1), (-18, 4.6))
    model.solid(IRON, 1.4, tone=0.3)
    model.blob((2, 1), (12, -8), (26, -6), (37, 5), (37, 5), (24, 11), (10, 10))
    model.solid(BRASS, 7, shine=1, tone=0.08)
    with model.inside():
        for x in (10, 19, 28):
            model.curve((x, -12), (x + 2.5, 1), (x - 1, 14)).stroke(rgba(IRON[0], 0.92), 4.2)
    for x in (-8, -3, 2):
        model.line((x, 6), (x - 2, 14), (x + 4, 18)).stroke(IRON[0], 1.8)
    model.ellipse((-3, 1), 10, 9)
    model.solid(IRON, 6, shine=1)
    model.circle((-15, 1), 7.5)
    model.solid(COPPER, 5)
    model.lens((-16, 0), 4)
    return model.finished()


def mine(phase: float) -> Picture:
    model = Model(64, 64)
    for spike in range(8):
        with model.at((0, 0), 45 * (spike + phase)):
            model.polygon((14, -5), (29, 0), (14, 5))
            model.solid(BRASS, 2)
    model.circle((0, 0), 18)
    model.solid(IRON, 13, shine=1, tone=0.1)
    for rivet in range(10):
        angle = math.tau * rivet / 10
        place = 14 * math.cos(angle), 14 * math.sin(angle)
        model.rivets(place, place, 1)
    model.lens((0, 0), 6.4 + 1.2 * math.sin(phase * math.tau))
    return model.finished()


def turret(degrees: float) -> Picture:
    """Its barrel is raised by `degrees` from the left."""
    model = Model(88, 88)
    with model.at((0, 0), degrees):
        model.box(-38, -5.5, 36, 11, 2)
        model.solid(IRON, 4, shine=1, tone=0.1)
        for x in (-41, -28):
            model.box(x, -7.5, 6, 15, 2)
            model.solid(BRASS, 2.5)
    model.polygon((-19, 8), (19, 8), (26, 28), (-26, 28))
    model.solid(IRON, 4)
    model.rivets((-20, 23), (20, 23), 6)
    model.blob((-21, 10), (-21, 10), (-16, -9), (0, -17), (16, -9), (21, 10), (21, 10))
    model.solid(COPPER, 11, shine=1)
    model.box(-24, 8, 48, 6, 3)
    model.solid(BRASS, 2.5)
    model.lens((0, -2), 5)
    return model.finished()


def gunship(phase: float) -> Picture:
    model = Model(184, 128)
    for side in (-1, 1):
        model.blob((44, side * 14 - 16), (66, side * 36 - 16), (84, side * 36 - 16),
                   (78, -16), (78, -16))
        model.solid(COPPER, 3, tone=-0.08 * side)
    for x in (-34, -10, 14, 34):
        model.line((x * 1.2, 8), (x * 0.8 - 6, 34)).stroke(INK, 2.2).stroke(BRASS[2], 0.9)
    model.polygon((-70, -21), (-90, -16), (-70, -11))
    model.solid(BRASS, 2)
    model.blob((-76, -16), (-58, -42), (-10, -52), (44, -40), (78, -16), (44, 8), (-10, 20),
               (-58, 10))
    model.solid(WINE, 26, shine=0.5, tone=-0.02)
    with model.inside():
        for half in (11, 25):
            model.ellipse((0, -16), 80, half).stroke(rgba(WINE[0], 0.4), 1)
        for x in (-50, 2, 46):
            model.curve((x + 4, -56), (x - 4, -16), (x + 4, 24)).stroke(BRASS[0], 7)
            model.stroke(linear((0, -52), (0, 20), BRASS[4], BRASS[3], BRASS[2], BRASS[1]), 5)
    model.cog((-27, -16), 14, 10, phase * 36, BRASS)
    model.lens((-27, -16), 6)
    model.box(-66, 36, 32, 9, 2)
    model.solid(IRON, 3, tone=0.1)
    model.box(-69, 34, 6, 13, 2)
    model.solid(BRASS, 2)
    model.line((30, 39), (44, 39)).stroke(IRON[1], 4)
    model.blob((-48, 29), (-48, 29), (34, 29), (34, 29), (24, 50), (-6, 55), (-36, 50))
    model.solid(LEATHER, 7, tone=0.1)
    model.box(-50, 27, 86, 5, 2)
    model.solid(BRASS, 2)
    for x in (-24, -7, 10):
        model.lens((x, 41), 3)
    model.propeller((44, 39), 17, phase)
    return model.finished()


def _loop(paint: Callable[[float], Picture], count: int, frame_ms: int) -> dict[str, Clip]:
    return {"fly": Clip([paint(frame / count) for frame in range(count)], frame_ms)}


def enemies() -> dict[str, dict[str, Clip]]:
    return {
        "swift": _loop(swift, 8, 50),
        "kite": _loop(kite, 6, 70),
        "hornet": _loop(hornet, 2, 34),
        "mine": _loop(mine, 6, 80),
        "turret": {f"aim{step}": Clip([turret(22.5 * step)]) for step in range(9)},
        "gunship": _loop(gunship, 4, 50),
    }
