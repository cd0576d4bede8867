"""Cumulus, built as a painter builds it: billow upon billow, from the back."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from art.drawing import Drawing
from art.noise import noise, wave
from art.picture import Color, Picture, Point, grid, masked, stamp, step
from art.shading import blur, ramp, shifted


def _lobes(drawing: Drawing, center: Point, radius: float, depth: int, random: Random) -> None:
    drawing.ellipse(center, radius * 1.15, radius).fill()
    if depth == 0 or radius < 5:
        return
    for index in range(6):
        angle = math.radians(-205 + 46 * index + random.uniform(-18, 18))
        size = radius * random.uniform(0.24, 0.52)
        reach = radius - size * random.uniform(0.3, 0.7)
        place = center[0] + math.cos(angle) * reach * 1.25, center[1] + math.sin(angle) * reach
        _lobes(drawing, place, size, depth - 1, random)


def billow(radius: float, colors: Sequence[Color], brightness: float, random: Random) -> Picture:
    """One cauliflower, lit from the upper left, that melts away below."""
    width, height = int(radius * 4.2), int(radius * 3)
    drawing = Drawing(width, height, origin=(width / 2, height * 0.55))
    _lobes(drawing, (0, 0), radius, 2, random)
    mask = drawing.mask()
    x, y = grid(width, height)
    broad = blur(shifted(mask, int(radius * 0.3), int(radius * 0.5)), radius * 0.14)
    slope = (y - height * 0.55 + 0.45 * (x - width / 2)) / radius
    rim = blur(shifted(mask, 2, 3 + int(radius * 0.04)), 1.5 + radius * 0.02)
    mottle = noise(width, height, radius * 0.3, random.randrange(9999), octaves=3, stretch=1.4)
    sunlit = 0.75 * step(slope + 0.3 * mottle, 0.6, -1.1) + 0.25 * (1 - broad)
    tone = brightness * (0.48 + 0.44 * sunlit + 0.06 * (1 - rim))
    return masked(ramp(tone, colors), blur(mask, 0.8) * step(slope, 0.8, -0.1))


def cloud_sea(width: int, height: int, radius: float, colors: Sequence[Color],
              seed: int) -> Picture:
    """A bank that repeats across, and is solid along its bottom."""
    random = Random(seed)
    y = grid(width, height)[1]
    swell = wave(width, radius * 4, seed, octaves=2) * radius * 0.55
    picture = masked(ramp(0.52 - 0.26 * y / height, colors),
                     step(y - swell, radius * 1.9, radius * 2.5))
    for row in np.arange(radius * 2, height + radius, radius * 0.62):
        for _ in range(int(width / radius * 0.5)):
            x = random.randrange(width)
            depth = (row - radius * 2) / height
            puff = billow(radius * random.uniform(0.55, 1.2), colors,
                          random.uniform(0.9, 1.05) - 0.42 * depth, random)
            stamp(picture, puff, x - puff.shape[1] // 2,
                  int(row + swell[x] - puff.shape[0] * 0.55), wrap=True)
    return picture


def cloud_tower(width: int, height: int, colors: Sequence[Color], seed: int) -> Picture:
    """A heap that leans as it rises, with a foot that fades."""
    random = Random(seed)
    radius, lean = width / 9, random.uniform(-0.14, 0.14)
    x, y = grid(width, height)
    down = np.clip((y - radius * 1.5) / (height - radius * 2.4), 0, 1)
    inwards = 0.05 + 0.22 * down ** 1.2 - np.abs(x / width - 0.5 - lean * (1 - down))
    picture = masked(ramp(0.5 - 0.15 * down, colors),
                     step(inwards, -0.03, 0.02) * step(y, radius * 1.1, radius * 1.7))
    for level in np.linspace(0, 1, int(height / radius * 9)):
        spread = (0.04 + 0.25 * level ** 1.2) * random.uniform(-1, 1)
        puff = billow(radius * random.uniform(0.5, 1), colors,
                      1.05 - 0.25 * level - 0.7 * spread, random)
        stamp(picture, puff, int(width * (0.5 + spread + lean * (1 - level)) - puff.shape[1] / 2),
              int(radius * 1.5 + level * (height - radius * 2.4) - puff.shape[0] * 0.55))
    return masked(picture, step(y, height, height * 0.72))
