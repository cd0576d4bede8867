"""Trees, turf and vines."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from art.drawing import Drawing, linear
from art.noise import noise, wave
from art.picture import Color, Field, Picture, Point, grid, masked, step
from art.shading import ramp

from .palette import GRASS, LEATHER, LEAVES


def _shade(colors: Sequence[Color], tone: float) -> Color:
    red, green, blue, alpha = ramp(np.array(tone), colors).tolist()
    return red, green, blue, alpha


def foliage(drawing: Drawing, center: Point, radius: float, colors: Sequence[Color],
            random: Random) -> None:
    """A clump of dabs, each coat smaller, lighter and nearer the sun."""
    for coat in range(5):
        reach = radius * (1 - 0.15 * coat)
        for _ in range(int(reach * reach / 4) + 5):
            angle, distance = random.uniform(0, math.tau), reach * random.random() ** 0.5
            x = center[0] + math.cos(angle) * distance - coat * radius * 0.07
            y = center[1] + math.sin(angle) * distance * 0.68 - coat * radius * 0.1
            drawing.ellipse((x, y), random.uniform(2.4, 4.2), random.uniform(1.8, 2.8))
            drawing.fill(_shade(colors, 0.1 + coat * 0.19 + random.uniform(-0.05, 0.05)))


def tree(drawing: Drawing, foot: Point, height: float, colors: Sequence[Color],
         random: Random) -> None:
    lean = random.uniform(-0.25, 0.05) * height
    with drawing.at(foot):
        drawing.blob((-7, 8), (-3, -height * 0.2), (lean - 1, -height * 0.7),
                     (lean + 2, -height * 0.7), (3, -height * 0.25), (8, 8))
        drawing.fill(linear((-6, 0), (6, 0), LEATHER[3], LEATHER[1]))
        for across, up in ((0.02, 0.84), (0.24, 0.68), (-0.24, 0.66), (0.05, 0.6), (-0.36, 0.5)):
            place = lean + across * height + random.uniform(-4, 4), -up * height
            drawing.curve((0, -height * 0.22), (place[0] * 0.6, place[1] * 0.72), place)
            drawing.stroke(LEATHER[1], 2.2)
            foliage(drawing, place, height * random.uniform(0.17, 0.24), colors, random)


def poplar(drawing: Drawing, foot: Point, height: float, random: Random) -> None:
    drawing.line((foot[0], foot[1] + 8), (foot[0], foot[1] - 14)).stroke(LEATHER[1], 3)
    for share in np.linspace(1, 0.2, 9):
        place = foot[0] - 5 * share ** 2, foot[1] - height * share
        foliage(drawing, place, 2 + height * 0.13 * math.sin((1.05 - share) * 2.4), LEAVES, random)


def vine(drawing: Drawing, top: Point, length: float, random: Random) -> None:
    sway = random.uniform(0, 6)
    for y in np.arange(0, length, 2.6):
        x = top[0] + 2.5 * math.sin(y / 11 + sway) + random.uniform(-2, 2)
        size = 3.4 - 1.8 * y / length
        drawing.ellipse((x, top[1] + y), size, size * 0.75)
        drawing.fill(_shade(GRASS, random.uniform(0.2, 0.62) - 0.12 * y / length))


def turf(surface: Field, height: int, margin: int, seed: int) -> Picture:
    """A cap of grass below the line `surface`, that droops over the rock and shades it."""
    random, width = Random(seed), len(surface)
    x, y = grid(width, height)
    ends = np.sqrt(np.clip((np.minimum(x, width - x) - margin) / 26, 0, 1))
    depth = (25 + 7 * wave(width, 26, seed, 2) + 5 * np.abs(np.sin(x / 4.5))) * ends
    below = y - surface - 12 * (1 - ends)
    mask = step(below, -1, 1) * step(depth - below, -1, 1) * (ends > 0)
    tone = 0.9 - 0.62 * below / 30 + 0.07 * noise(width, height, 5, seed, 2, stretch=5)
    tone -= 0.16 * step(below + 3 * wave(width, 9, seed + 1), 12, 14) + 0.14 * (x / width - 0.5)
    drawing = Drawing(width, height)
    for _ in range(width // 46):
        place = random.randrange(margin + 24, width - margin - 24)
        vine(drawing, (place, surface[place] + 18), random.uniform(20, min(90, height / 3)), random)
    drawing.paste(masked(ramp(tone, GRASS), mask))
    for _ in range(width):
        place = random.randrange(margin + 14, width - margin - 14)
        root = surface[place] + random.uniform(2, 13)
        drawing.line((place, root), (place - random.uniform(0, 3), root - random.uniform(3, 6)))
        drawing.stroke(_shade(GRASS, 0.95 - (root - surface[place]) * 0.03), 1.2)
        if random.random() < 0.07:
            drawing.circle((place, root - 3), 1.4).fill(random.choice(("#fffbe8", "#ff9c58")))
    return drawing.picture()
