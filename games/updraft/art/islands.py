"""The floating islands of the first level."""

import math
from random import Random

import numpy as np

from art.drawing import Drawing, linear
from art.noise import wave
from art.picture import Picture, Point, blank, grid, masked, over, rgba, stamp, step, washed

from .model import Model
from .palette import AUTUMN, BRASS, CREAM, LAMP, LEATHER, LEAVES, RED, SANDSTONE, TEAL
from .pieces import TILE, Piece
from .plants import foliage, poplar, tree, turf, vine
from .rocks import Profile, crag

HEADROOM = 5 * TILE  # Above the grass, for what stands on it.
HUB = 80  # A windmill's hub is this far from the top.
SAILS = 160  # The side of their picture.


def sails(degrees: float) -> Picture:
    model = Model(SAILS, SAILS)
    for blade in range(4):
        with model.at((0, 0), degrees + 90 * blade):
            model.polygon((15, 1), (72, 1), (70, 19), (17, 12))
            model.fill(linear((0, 0), (0, 19), CREAM[2], CREAM[4])).stroke(LEATHER[2], 1)
            model.polygon((56, 1), (64, 1), (63, 18), (55, 17)).fill(RED[2])
            for x in range(24, 70, 8):
                model.line((x, 0), (x, 11 + x / 9)).stroke(rgba(LEATHER[2], 0.6), 0.8)
            model.line((0, 0), (75, 0)).stroke(LEATHER[1], 2.6)
    model.circle((0, 0), 5)
    return model.solid(BRASS).finished(outline=0)


def _windmill() -> Picture:
    model = Model(96, 128, origin=(48, 32))
    model.polygon((-15, 4), (15, 4), (26, 96), (-26, 96))
    model.solid(CREAM, 16, shine=0, tone=0.1)
    model.box(-28, 50, 56, 4, 1).fill(LEATHER[1])
    for x in range(-27, 28, 6):
        model.line((x, 50), (x, 42)).stroke(LEATHER[2], 1.2)
    model.line((-27, 42), (27, 42)).stroke(LEATHER[2], 1.4)
    model.box(-6, 64, 12, 26, 6).fill(TEAL[1]).stroke(LEATHER[1], 1.2)
    model.box(-3, 22, 7, 11, 3).fill(TEAL[0])
    model.blob((-21, 8), (-21, 8), (-13, -11), (0, -24), (0, -24), (13, -11), (21, 8), (21, 8))
    return model.solid(RED, 9, shine=0.2).finished(outline=0)


def _cottage(teal: bool) -> Picture:
    model = Model(96, 80, origin=(48, 66))
    model.box(12, -56, 8, 22)
    model.solid(SANDSTONE, 2, tone=0.1)
    model.box(-28, -28, 56, 40)
    model.solid(CREAM, 3, shine=0, tone=0.15)
    for x in (-20, 12):
        model.box(x, -18, 9, 10, 1).fill(LAMP).stroke(LEATHER[1], 1.4)
    model.box(-5, -18, 10, 26, 5).fill(LEATHER[2])
    model.polygon((-36, -23), (-22, -48), (22, -48), (36, -23))
    model.solid(TEAL if teal else RED, 4, shine=0)
    for y in (-42, -36, -30):
        model.line((-48 - y * 0.55, y), (48 + y * 0.55, y)).stroke("#30103040", 1)
    return model.finished(outline=0)


def island(columns: int, rows: int, profile: Profile, things: str, seed: int) -> Piece:
    """`things` stand on it from left to right: Windmill, Cottage, Tree, Maple, Poplar or none."""
    random = Random(seed)
    width, height = columns * TILE, rows * TILE + HEADROOM
    across = np.linspace(-1, 1, width)
    surface = HEADROOM + 6 + 18 * across ** 4 + 9 * wave(width, 70, seed)
    solid = blank(width, height)
    stamp(solid, crag(width, height - HEADROOM, profile, SANDSTONE, seed,
                      size=min(24, 9 + columns * 1.2)), 0, HEADROOM)
    below = grid(width, height)[1] - surface
    solid = masked(washed(solid, SANDSTONE[0], 0.6 * step(below, 52, 22)), step(below, 12, 14))
    solid = over(solid, turf(surface, height, 1, seed))

    drawing = Drawing(width, height)
    hubs: list[Point] = []
    for _ in range(columns // 2):
        x = random.uniform(0.15, 0.85) * width
        vine(drawing, (x, HEADROOM + 30), random.uniform(0.4, 0.8) * rows * TILE, random)
    for index, thing in enumerate(things):
        x = 44 + (width - 88) * (index + 0.5) / len(things)
        foot = x, surface[int(x)] + 2
        if thing == "W":
            hubs.append(((math.floor(x / TILE) + 0.5) * TILE, HUB))
            drawing.paste(_windmill(), (hubs[-1][0] - 48, HUB - 32))
        elif thing == "C":
            drawing.paste(_cottage(random.random() < 0.4), (round(x) - 48, round(foot[1]) - 66))
        elif thing == "P":
            poplar(drawing, foot, random.uniform(64, 104), random)
        elif thing in "TM":
            tree(drawing, foot, random.uniform(78, 112), AUTUMN if thing == "M" else LEAVES, random)
    for _ in range(columns // 2):
        x = random.uniform(36, width - 36)
        foliage(drawing, (x, surface[int(x)]), random.uniform(8, 15), LEAVES, random)
    return Piece(solid, drawing.picture(), hubs)


def island_pieces() -> dict[str, Piece]:
    return {
        "mill": island(16, 10, (0.2, 0.55, 1, 0.8, 0.5, 0.62, 0.2), "TP W CM", 1),
        "village": island(22, 9, (0.2, 0.6, 0.7, 0.45, 0.8, 1, 0.55, 0.2), "MCP  CTPW ", 2),
        "grove": island(12, 8, (0.2, 0.5, 0.85, 1, 0.5, 0.22), "TM P", 3),
        "lookout": island(8, 7, (0.25, 1, 0.7, 0.25), "W", 4),
        "ledge": island(10, 5, (0.3, 0.8, 1, 0.6, 0.3), "P   ", 5),
        "tuft": island(5, 4, (0.4, 1, 0.4), "P", 6),
    }
