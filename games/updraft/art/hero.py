"""Pip the fox, in the racer Swiftlet."""

import math

from art.drawing import linear
from art.picture import Picture, rgba
from art.sheet import Clip

from .model import Model
from .palette import BRASS, CREAM, FUR, INK, IRON, LEATHER, RED, TEAL

# How much of the wing's top shows, from -1 (all of its underside) to 1.
BANKS = {"climb": 1.0, "rise": 0.7, "level": 0.38, "sink": -0.3, "dive": -0.8}


def _scarf(model: Model, phase: float) -> None:
    spine = [(-5 - 6.2 * k, -11.5 - 0.9 * k + math.sin(k * 1.3 - phase * math.tau) * k * 0.55)
             for k in range(6)]
    model.blob(*((x, y - 1.9) for x, y in spine), *((x, y + 1.9) for x, y in spine[::-1]))
    model.solid(TEAL, 1.6, tone=0.16, line=0.5)


def pilot(model: Model, size: float) -> None:
    for x, tone in ((1, -0.15), (-4, 0)):
        model.polygon((x - 3.5, -19), (x - 4.5, -29), (x + 3, -22))
        model.solid(FUR, 1.5 * size, tone=tone, line=0.5)
    model.blob((-8, -16), (-5, -22), (2, -23), (6, -18.5), (12.5, -16), (7, -12), (-3, -9))
    model.solid(FUR, 3.5 * size, tone=0.08, line=0.5)
    model.blob((-2, -13), (3, -15.5), (11, -15.3), (6.5, -12), (0, -10)).fill(CREAM[3])
    model.circle((12, -16.2), 1.2).fill(INK)
    model.line((-7, -17.5), (1, -19)).stroke(LEATHER[1], 2)
    model.lens((2.5, -19), 2.3, TEAL)


def _wing(model: Model, root: float, span: float, tone: float) -> None:
    model.blob((18, root), (18, root), (13, root + span * 0.7), (4, root + span),
               (-4, root + span * 0.85), (-7, root), (-7, root), (5, root - math.copysign(2, span)))
    model.solid(CREAM, 2.5, tone=tone)
    with model.inside():
        model.box(-20, root + span * 0.7, 50, span).fill(rgba(RED[2], 0.95))
        model.box(-20, root + span * 0.5, 50, span * 0.1).fill(TEAL[2])


def ship(bank: float, phase: float, size: int = 1) -> Picture:
    model = Model(96 * size, 72 * size)
    with model.at((0, 0), scale=(size, size)):
        _wing(model, 2, -26 * bank, -0.1)
        model.blob((-22, -4), (-30, -17), (-38, -20), (-39, -10), (-37, 1))
        model.solid(RED, 3)
        with model.inside():
            model.line((-42, -11), (-24, -12)).stroke(CREAM[3], 3.2)
        _scarf(model, phase)
        pilot(model, size)
        model.blob((-40, -2), (-20, -7), (2, -10), (24, -10.5), (33, -5), (33, 6), (22, 11.5),
                   (0, 11), (-22, 5))
        model.solid(RED, 7 * size, shine=0.9, tone=0.04)
        with model.inside():
            model.blob((-40, 1), (-10, 3 + bank * 2), (30, 3 + bank * 2), (30, 16), (-30, 12))
            model.fill(linear((0, 1), (0, 12), CREAM[3], CREAM[2], CREAM[1]))
            model.ellipse((-1, -11), 9.5, 3.6).fill(LEATHER[1]).stroke(BRASS[3], 1.2)
            model.circle((-16, -1), 3.6).fill(CREAM[3])
            model.circle((-16, -1), 2).fill(TEAL[1])
        model.polygon((10, -10), (9, -15), (16, -10)).fill("#c8fff8c0").stroke(BRASS[2], 0.7)
        model.ellipse((37, 0.5), 6.5, 4.6)
        model.solid(CREAM, 3 * size)
        model.box(22, -11, 13, 23, 5)
        model.solid(BRASS, 5 * size, shine=1)
        model.rivets((25, -7), (25, 8), 4, 0.7)
        for x in (10, 14, 18):
            model.line((x + 1.5, -3.5), (x - 1, -2)).stroke(IRON[0], 2.8).stroke(BRASS[3], 1.4)
        model.blob((-27, 0), (-35, 1 + 9 * bank), (-42, 1 + 8 * bank), (-40, -1))
        model.solid(CREAM, 1.5)
        _wing(model, 4, 26 * bank, 0.1 if bank > 0 else -0.12)
        model.propeller((38.5, 0.5), 20, phase)
    return model.finished()


def hero() -> dict[str, Clip]:
    return {name: Clip([ship(bank, frame / 4) for frame in range(4)], 50)
            for name, bank in BANKS.items()}
