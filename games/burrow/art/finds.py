"""What lies buried in the ground: fossils, pebbles, shards and roots."""

import math

import numpy as np

from art.drawing import Drawing
from art.picture import Picture, Point, grid, masked, over, padded
from art.shading import shifted

from .palette import BONE, Ramp
from .pixels import carved, crisp, from_rows, inked, numbered, shade

_SOCKET = "#2a1420c0"


def _bones(drawing: Drawing, holes: Drawing | None = None) -> Picture:
    mask = crisp(drawing) & ~crisp(holes) if holes else crisp(drawing)
    return inked(carved(mask, BONE, 2.7, 0.8), _SOCKET)


def ammonite(radius: int) -> Picture:
    x, y = (axis - radius - 2 for axis in grid(2 * radius + 4, 2 * radius + 4))
    turn = np.arctan2(y, x) / math.tau
    whorl = np.log(np.hypot(x, y) / radius + 1e-3) / 0.75 - turn + 0.5
    ribs = turn * radius * 1.8 % 1 < 0.35
    tone = 0.8 + 2.6 * np.sin(whorl % 1 * math.pi) - ribs - y / radius / 2
    return inked(masked(shade(tone, BONE), whorl < 0), _SOCKET)


def bone(degrees: float) -> Picture:
    drawing = Drawing(22, 22)
    with drawing.at((11, 11), degrees):
        drawing.line((-6, 0), (6, 0)).stroke(width=2.4)
        for x in (-6.5, 6.5):
            drawing.circle((x, -1.5), 1.8).circle((x, 1.5), 1.8).fill()
    return _bones(drawing)


def fish(degrees: float) -> Picture:
    drawing, eye = Drawing(40, 28), Drawing(40, 28)
    with drawing.at((20, 14), degrees), eye.at((20, 14), degrees):
        drawing.line((-12, 0), (10, 0)).stroke(width=1.4)
        for x, half in ((-8, 2), (-4, 3.5), (0, 5), (4, 5)):
            drawing.line((x - 1.5, -half), (x, 0), (x - 1.5, half)).stroke(width=1.1)
        drawing.polygon((7, -5), (12, -4), (17, 0), (12, 4), (7, 5)).fill()
        drawing.polygon((-11, 0), (-17, -5), (-15, 0), (-17, 5)).fill()
        eye.circle((11.5, -1), 1.3).fill()
    return _bones(drawing, eye)


def dinosaur() -> Picture:
    drawing, holes = Drawing(132, 66), Drawing(132, 66)
    for n in range(21):
        x = 5 + n * 4.4
        y = 29 - 9 * math.sin(n / 3.6 - 2.2) - max(n - 15, 0) * 2.2
        half = 1 + min(n, 12) / 6
        drawing.line((x, y - half), (x, y + half / 2)).stroke(width=2.6)
        if 12 <= n <= 17:
            drawing.curve((x, y), (x - 2, y + 11), (x + 1, y + 21 - abs(n - 14) * 2))
            drawing.stroke(width=1.6)
    drawing.ellipse((50, 27), 7, 4).fill()
    for dx in (0, -11):
        drawing.line((51, 29), (57 + dx, 42), (47 + dx, 52), (51 + dx, 61)).stroke(width=3)
        drawing.line((59 + dx, 62), (51 + dx, 61), (58 + dx, 58)).stroke(width=1.6)
    drawing.line((84, 27), (88, 35), (94, 34), (96, 37)).stroke(width=1.8)
    drawing.blob((94, 12), (102, 4), (114, 6), (127, 10), (127, 18), (110, 18), (97, 22)).fill()
    drawing.line((99, 22), (108, 28), (122, 31)).stroke(width=3.5)
    for x in range(108, 127, 4):
        drawing.polygon((x - 1.5, 17), (x + 1.5, 17), (x, 23)).fill()
    holes.ellipse((103, 11), 3, 3.4).ellipse((113, 12), 3.4, 2).circle((123, 12), 1.3).fill()
    return _bones(drawing, holes)


def pebble(ramp: Ramp, random: np.random.Generator) -> Picture:
    radius = 1.6 + 3.6 * random.random() ** 3
    drawing = Drawing(18, 16)
    with drawing.at((9, 7), random.uniform(-30, 30)):
        drawing.ellipse((0, 0), radius * 1.35, radius).fill()
    mask = crisp(drawing)
    return over(masked("#1c0c1880", shifted(mask, 1, 1) | shifted(mask, 0, 1)),
                carved(mask, ramp, random.uniform(3, 4.2), radius / 3))


def shard(ramp: Ramp, random: np.random.Generator) -> Picture:
    rows = random.choice(["..4 .43 432 32.", "4.. 43. 332 .21", ".4. 432 .2.", "43 32"])
    return inked(padded(from_rows(rows, numbered(ramp)), 1), _SOCKET)


def root(drawing: Drawing, start: Point, degrees: float, width: float,
         random: np.random.Generator) -> None:
    """Wanders down, thinning and branching."""
    x, y = start
    while width > 0.75:
        degrees += random.normal(0, 17) + (90 - degrees) * 0.05
        end = x + 4 * math.cos(math.radians(degrees)), y + 4 * math.sin(math.radians(degrees))
        drawing.line((x, y), end).stroke(width=width)
        (x, y), width = end, width * 0.91
        if random.random() < 0.2:
            root(drawing, end, degrees + random.choice((-50, 50)), width * 0.6, random)
