"""The flying fortress of the third level: hulls, towers and rigging."""

from random import Random

import numpy as np

from art.drawing import Drawing, linear, radial
from art.picture import Point, rgba

from .model import Model
from .palette import BRASS, COPPER, INK, LAMP, STEEL, TEAL
from .pieces import TILE, Piece

_OLD_BRASS = (INK, *BRASS[:4])
_VERDIGRIS = ("#081828", "#0e3848", "#1a6870", "#48a89c", "#c0f4dc")


def _window(model: Model, x: float, y: float, random: Random) -> None:
    alight = random.random() < 0.75
    if alight:
        model.circle((x, y), 20).fill(radial((x, y), 20, rgba(LAMP, 0.3), rgba(LAMP, 0)))
    model.box(x - 4.5, y - 9, 9, 18, 4.4)
    model.fill(linear((0, y - 9), (0, y + 9), "#fff4c0", "#ff9c38") if alight else STEEL[0])
    model.stroke(BRASS[1], 1.4)
    model.line((x - 4, y), (x + 4, y)).stroke(BRASS[0], 1)


def _plates(model: Model, left: float, top: float, width: float, height: float,
            random: Random) -> None:
    for row, y in enumerate(np.arange(top, top + height, 26)):
        for x in np.arange(left - 24 * (row % 2), left + width, 48):
            model.box(x, y, 48, 26).fill(rgba(random.choice(STEEL), 0.13)).stroke("#04061470", 1)
            model.line((x + 1, y + 1.4), (x + 47, y + 1.4)).stroke("#b0d8ff24", 1)
            for rivet in (4, 44):
                model.circle((x + rivet, y + 6), 1).circle((x + rivet, y + 20), 1).fill("#a8d0e450")


def _trim(model: Model, x: float, y: float, width: float, height: float = 9) -> None:
    model.box(x, y, width, height, 3)
    model.solid(_OLD_BRASS, 3, tone=0.12)
    model.rivets((x + 7, y + height / 2), (x + width - 7, y + height / 2), int(width / 16), 1.2)


def _tower(model: Model, x: float, top: float, foot: float, half: float, random: Random) -> None:
    """With an onion dome, whose point is at `top`."""
    eaves = top + half * 2.1
    model.polygon((x - half * 0.86, eaves), (x + half * 0.86, eaves), (x + half, foot),
                  (x - half, foot))
    model.solid(STEEL, 4, shine=0.1, tone=0.08)
    with model.inside():
        _plates(model, x - half, eaves, 2 * half, foot - eaves, random)
        model.box(x - half, eaves, 2 * half, foot - eaves)
        model.fill(linear((x - half, 0), (x + half, 0), "#a8d0e450", "#a8d0e410", "#04061430",
                          "#040614a0"))
        for y in np.arange(eaves + 34, foot - 20, 78):
            for across in (-0.45, 0, 0.45) if half > 40 else (0,):
                _window(model, x + across * half, y, random)
    for y in np.arange(eaves + 64, foot - 30, 78):
        _trim(model, x - half - 3, y, 2 * half + 6, 7)
    model.blob((x - half * 0.8, eaves), (x - half, eaves - half * 0.6),
               (x - half * 0.4, eaves - half * 1.35), (x, top + 6), (x, top + 6),
               (x + half * 0.4, eaves - half * 1.35), (x + half, eaves - half * 0.6),
               (x + half * 0.8, eaves))
    model.solid(_VERDIGRIS, half * 0.7)
    with model.inside():
        for rib in (0.25, 0.65):
            model.ellipse((x, eaves - half * 0.6), half * rib, half * 1.5).stroke("#04182870", 1.2)
    model.circle((x, top + 8), 4)
    model.solid(BRASS, 3)
    _trim(model, x - half - 5, eaves - 4, 2 * half + 10, 11)


def _hull(model: Model, left: float, deck: float, width: float, depth: float,
          random: Random) -> None:
    right = left + width
    for x in np.linspace(left, right, int(width / 170) + 3)[1:-1]:
        keel = deck + depth * (0.98 - 0.9 * abs((x - left) / width - 0.5) ** 2)
        model.polygon((x - 13, keel - 40), (x + 13, keel - 40), (x + 20, keel), (x - 20, keel))
        model.solid(COPPER, 8, tone=-0.12)
        model.ellipse((x, keel), 18, 4).fill(TEAL[3])
    outline = (0, 0), (0, 0), (1, 0), (1, 0), (0.91, 0.55), (0.62, 0.84), (0.3, 0.82), (0.08, 0.5)
    model.blob(*((left + width * across, deck + depth * down) for across, down in outline))
    model.solid(STEEL, depth * 0.25, shine=0, tone=0.04)
    with model.inside():
        _plates(model, left, deck, width, depth, random)
        model.box(left, deck, width, depth).fill(linear((0, deck), (0, deck + depth), "#04061400",
                                                        "#04061460", "#20c0c040"))
        for x in np.arange(left + 44, right - 34, 34):
            _window(model, x, deck + 32, random)
        if depth > 100:
            for share in (0.3, 0.7):
                model.circle((left + width * share, deck + 82), 27).fill(STEEL[0])
                model.cog((left + width * share, deck + 82), 23, 12, 0, _OLD_BRASS)
            _trim(model, left, deck + 52, width, 7)
    _trim(model, left - 4, deck - 2, width + 8, 12)


def _chain(drawing: Drawing, start: Point, end: Point) -> None:
    count = int(abs(end[1] - start[1]) / 9)
    for index, (x, y) in enumerate(np.linspace(start, end, count)):
        drawing.ellipse((x, y), 3.4 if index % 2 else 0.8, 6).stroke(STEEL[3], 1.8)


def _rigging(drawing: Drawing, width: int, deck: float, height: float, random: Random) -> None:
    """Masts, with strings of lanterns between them."""
    xs = np.linspace(30, width - 30, max(2, width // 170))
    tops = [deck - height * random.uniform(0.6, 1) for _ in xs]
    for x, top in zip(xs, tops):
        drawing.line((x - 6, deck), (x, top), (x + 6, deck)).stroke(STEEL[3], 2)
        drawing.line(*((x + (-1) ** k * 6 * (y - top) / (deck - top), y)
                       for k, y in enumerate(np.arange(top, deck, 9)))).stroke(STEEL[3], 1)
        drawing.blob((x, top), (x, top), (x - 14, top + 1), (x - 28, top + 7), (x - 28, top + 7),
                     (x - 14, top + 9), (x, top + 12), (x, top + 12)).fill(COPPER[2])
    for x0, x1, y0, y1 in zip(xs, xs[1:], tops, tops[1:]):
        points = [(x0 + (x1 - x0) * t, y0 + 14 + (y1 - y0) * t + 130 * t * (1 - t))
                  for t in np.linspace(0, 1, 8)]
        drawing.curve(*points).stroke(STEEL[3], 1)
        for x, y in points[1:-1]:
            drawing.circle((x, y + 3), 11).fill(radial((x, y + 3), 11, "#ffffff", rgba(LAMP, 0.6),
                                                       rgba(LAMP, 0.15), rgba(LAMP, 0)))


def _barge(columns: int, above: int, below: int, towers: dict[float, tuple[float, float]],
           seed: int) -> Piece:
    """`towers` gives a height, from 0 to 1, and half a width for places across the deck."""
    random = Random(seed)
    width, deck, height = columns * TILE, above * TILE, (above + below) * TILE
    model, scenery = Model(width, height, (0, 0)), Drawing(width, height)
    for place, (tall, half) in towers.items():
        _tower(model, place * width, deck * (1 - tall), deck + 4, half, random)
    _hull(model, 8, deck, width - 16, below * TILE - 8, random)
    _rigging(scenery, width, deck, min(deck - 6, 150), random)
    return Piece(model.finished(), scenery.picture())


def _pendant(columns: int, rows: int, seed: int) -> Piece:
    """A tower that hangs from the decks above."""
    random = Random(seed)
    width, height = columns * TILE, rows * TILE
    model, scenery = Model(width, height, (0, 0)), Drawing(width, height)
    with model.at((0, height), scale=(1, -1)):
        _tower(model, width * 0.5, 0, height, 52, random)
        _tower(model, width * 0.24, height * 0.42, height, 28, random)
        _tower(model, width * 0.75, height * 0.3, height, 30, random)
    _hull(model, 8, -8, width - 16, 96, random)
    for x, length in ((0.07, 0.6), (0.92, 0.8)):
        end = width * x, height * length
        _chain(scenery, (end[0], 0), end)
        scenery.circle(end, 20).fill(radial(end, 20, "#ffffff", rgba(LAMP, 0.7), rgba(LAMP, 0.15),
                                            rgba(LAMP, 0)))
    return Piece(model.finished(), scenery.picture())


def fortress_pieces() -> dict[str, Piece]:
    return {
        "keep": _barge(20, 11, 5, {0.36: (0.66, 34), 0.68: (0.55, 32), 0.52: (1, 56)}, 21),
        "deck": _barge(22, 5, 5, {0.86: (0.95, 30)}, 22),
        "skiff": _barge(9, 4, 3, {}, 23),
        "beacon": _barge(7, 7, 3, {0.5: (1, 34)}, 24),
        "pendant": _pendant(11, 13, 25),
    }
