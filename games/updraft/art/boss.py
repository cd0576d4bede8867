"""The Leviathan: a clockwork whale that loses its plates as it is hurt."""

import math
from random import Random

import numpy as np

from art.drawing import linear, radial
from art.picture import Picture, Point, rgba
from art.sheet import Clip

from .model import Model
from .palette import BRASS, COPPER, CREAM, HARM, INK, IRON, PLUM

_BODY = ((-196, 10), (-192, -46), (-150, -84), (-60, -92), (40, -76), (130, -38), (196, -12),
         (196, 20), (130, 44), (40, 80), (-50, 84), (-90, 40), (-160, 32))


def _wound(model: Model, center: Point, half: Point, random: Random) -> None:
    """A hole that shows the works."""
    x, y = center
    model.polygon(*((x + math.cos(a) * half[0] * random.uniform(0.78, 1.1),
                     y + math.sin(a) * half[1] * random.uniform(0.78, 1.1))
                    for a in np.linspace(0, math.tau, 19)[1:]))
    model.stroke(BRASS[3], 3).fill(radial(center, half[0], HARM[4], HARM[2], HARM[0], INK))
    with model.inside():
        for across, down in ((-0.6, 0.4), (0.55, -0.4), (0.4, 0.7)):
            model.cog((x + across * half[0], y + down * half[1]), half[1] * 0.6, 9, x, COPPER)
        for rib in np.arange(x - half[0] + 12, x + half[0], 22):
            model.curve((rib + 6, y - 60), (rib - 3, y), (rib + 6, y + 60))
            model.stroke(INK, 6).stroke(BRASS[2], 3.4)


def _funnels(model: Model) -> None:
    for x, top in ((-6, -128), (28, -118), (60, -104)):
        with model.at((x, top), 12):
            model.box(-10, 0, 20, 60, 2)
            model.solid(COPPER, 8, shine=1)
            model.box(-13, -3, 26, 9, 3)
            model.solid(BRASS, 3)
    model.blob((-124, -84), (-124, -84), (-112, -112), (-84, -122), (-56, -112), (-44, -84),
               (-44, -84))
    model.solid(BRASS, 14, shine=1)
    for x in (-104, -84, -64):
        model.box(x - 6, -110, 12, 16, 5).fill(linear((0, -110), (0, -94), HARM[3], HARM[1]))
        model.stroke(BRASS[0], 1.2)


def _jaw(model: Model, gape: float) -> None:
    model.polygon((-60, 30), (-176, 22), (-170, 40 + gape * 2), (-60, 70))
    model.fill(radial((-110, 44), 70, HARM[3], HARM[1], PLUM[0]))
    for x in range(-176, -90, 15):
        model.polygon((x, 24), (x + 6, 45 + (x + 176) * 0.06), (x + 12, 28))
        model.solid(CREAM, 2)
    with model.at((-56, 56), -gape):
        for x in range(-118, -30, 15):
            model.polygon((x, -8), (x + 6, -24), (x + 12, -8))
            model.solid(CREAM, 2)
        model.blob((-130, -12), (-130, -12), (-50, -12), (4, -18), (14, 12), (-30, 28), (-100, 16))
        model.solid(BRASS, 12, shine=0.8)
        with model.inside():
            for y in (2, 11, 20):
                model.curve((-130, y - 10), (-60, y), (16, y - 4)).stroke(rgba(BRASS[0], 0.5), 1.3)


def body(wounds: int) -> Picture:
    random, model = Random(4), Model(416, 272)
    _funnels(model)
    _jaw(model, 3 + 7 * wounds)
    model.blob(*_BODY)
    model.solid(IRON, 52, shine=0.5, tone=0.06, line=1.4)
    with model.inside():
        model.blob((-70, 44), (30, 36), (130, 16), (210, 4), (200, 90), (-60, 110))
        model.solid(BRASS, 16, shine=0, tone=-0.1)
        for y in (12, 24, 36):
            model.curve((-60, 42 + y), (30, 36 + y), (130, 16 + y * 0.7), (200, 6 + y * 0.4))
            model.stroke(rgba(BRASS[0], 0.55), 1.4)
        for y in (-58, -24):
            model.curve((-200, y + 14), (-70, y), (60, y * 0.75), (200, y * 0.1))
            model.stroke(rgba(INK, 0.5), 1.2)
        for x in (-58, 26, 100, 156):
            model.blob((x + 10, -100), (x - 6, -10), (x + 6, 96), (x + 16, 96), (x + 4, -10),
                       (x + 20, -100))
            model.solid(COPPER, 4, tone=0.05)
            for y in range(-76, 80, 14):
                place = x - 1 + (y + 10) ** 2 / 620, y
                model.rivets(place, place, 1, 1.5)
        model.blob((-214, 14), (-206, -60), (-150, -96), (-140, -70), (-168, -36), (-166, 8),
                   (-140, 40))
        model.solid(BRASS, 11, shine=1)
        model.rivets((-178, -34), (-177, 14), 5, 1.8)
        for x, y in ((-34, -40), (-12, -39), (50, -28), (72, -24), (126, -10)):
            model.lens((x, y), 4.5)
        if wounds:
            _wound(model, (62, -18), (46, 32), random)
        if wounds > 1:
            _wound(model, (-34, -34), (52, 40), random)
    model.cog((-112, -14), 32, 14, 0, COPPER)
    model.lens((-112, -14), 16)
    model.ellipse((-114, -13), 3.4, 11).fill(INK)
    model.polygon((-146, -22), (-138, -40), (-84, -56), (-78, -40))
    model.solid(BRASS, 5, shine=1)
    model.cog((-56, 56), 15, 9, 0, COPPER)
    model.cog((6, 36), 19, 10, 0, COPPER)
    return model.finished(1.4)


def _blade(model: Model, length: float, half: float) -> None:
    model.blob((-8, 0), (length * 0.35, -half), (length, -half * 0.2), (length, -half * 0.2),
               (length * 0.5, half * 0.7))
    model.solid(BRASS, half * 0.45, shine=0.8)
    model.line((0, 0), (length * 0.8, -half * 0.25)).stroke(rgba(BRASS[0], 0.5), 1.2)


def tail() -> Picture:
    """This and the fin point up, since an entity turns about its feet."""
    model = Model(176, 144, origin=(88, 144))
    model.context.rotate(-math.pi / 2)
    for degrees, length in ((-30, 66), (30, 66), (-58, 90), (58, 90)):
        with model.at((62, 0), degrees):
            _blade(model, length, 17)
    model.blob((-14, 0), (0, -20), (66, -9), (74, 0), (66, 9), (0, 20))
    model.solid(IRON, 12, tone=0.08)
    model.cog((64, 0), 13, 8, 0, COPPER)
    return model.finished(1.4)


def fin() -> Picture:
    model = Model(96, 120, origin=(48, 110))
    for degrees, length in ((-106, 72), (-90, 90), (-72, 104)):
        with model.at((0, 0), degrees):
            _blade(model, length, 14)
    return model.finished(1.4)


def boss() -> dict[str, dict[str, Clip]]:
    return {"leviathan": {f"phase{wounds}": Clip([body(wounds)]) for wounds in range(3)},
            "leviathan_tail": {"still": Clip([tail()])},
            "leviathan_fin": {"still": Clip([fin()])}}
