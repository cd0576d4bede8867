"""Skies, hills and plants."""

import math

import numpy as np

from art.drawing import Drawing, linear, radial
from art.noise import wave
from art.picture import Picture, grid, masked, step
from art.shading import outlined, ramp

WIDTH, HEIGHT = 1280, 720


def sky(top: str, middle: str, bottom: str, sun: tuple[float, float]) -> Picture:
    d = Drawing(WIDTH, HEIGHT)
    d.box(0, 0, WIDTH, HEIGHT).fill(linear((0, 0), (0, HEIGHT * 0.85), top, middle, bottom))
    d.circle(sun, 260).fill(radial(sun, 260, (1, 0.98, 0.85, 0.75), (1, 0.95, 0.8, 0.18),
                                   (1, 0.95, 0.8, 0)))
    return d.circle(sun, 48).fill("#fffdf0").picture()


def clouds(seed: int) -> Picture:
    random = np.random.default_rng(seed)
    d = Drawing(WIDTH, 300)
    for index in range(4):
        x, y = 160 + 320 * index + random.uniform(-30, 30), random.uniform(90, 280)
        size = random.uniform(0.6, 1.05)
        with d.at((x, y), 0, (size * random.choice((-1, 1)), size)):
            for left, radius in ((-62, 28), (-18, 42), (34, 33), (74, 20)):
                d.circle((left, -radius), radius)
            d.box(-100, -26, 200, 26, 13).fill(linear((0, -70), (0, 0), "#ffffff", "#e4eefc"))
    return d.picture()


def ridge(height: int, size: float, rise: float, seed: int, top: str, bottom: str,
          octaves: int = 1) -> Picture:
    """Hills that repeat sideways."""
    line = wave(WIDTH, size, seed, octaves)
    skyline = 4 + rise * (line - line.min()) / np.ptp(line)
    _, y = grid(WIDTH, height)
    depth = y - skyline[None, :]
    return masked(ramp(0.5 * y / height + 0.5 * depth / height, (top, bottom)), step(depth, -1, 1))


def crown(d: Drawing, x: float, y: float, radius: float, tones: tuple[str, str, str]) -> None:
    """A mass of leaves, lit from above."""
    for tone, shrink, shift in zip(tones, (1, 0.84, 0.5), (0, 0.14, 0.38)):
        for puff in range(7):
            angle = math.tau * puff / 7 + shrink * 5
            d.circle((x - radius * shift * 0.5 + radius * shrink * 0.62 * math.cos(angle),
                      y - radius * shift + radius * shrink * 0.5 * math.sin(angle)),
                     radius * shrink * 0.42)
        d.circle((x - radius * shift * 0.5, y - radius * shift), radius * shrink * 0.6).fill(tone)


GREEN = ("#2f8a55", "#4fb35c", "#8bd96b")
BLOSSOM = ("#d4608f", "#f58fb0", "#ffc9d9")


def tree(tones: tuple[str, str, str] = GREEN) -> Picture:
    d = Drawing(176, 216, origin=(88, 214))
    d.blob((-20, 0), (-20, 0), (-10, -22), (-9, -100), (9, -100), (10, -22), (20, 0), (20, 0))
    d.fill(linear((-14, 0), (14, 0), "#a06b48", "#6b4234"))
    crown(d, 0, -132, 76, tones)
    return outlined(d.picture(), "#24503f", 2)


def bush() -> Picture:
    d = Drawing(112, 56, origin=(56, 56))
    crown(d, -22, -10, 28, GREEN)
    crown(d, 16, -14, 35, GREEN)
    for berry in ((-28, -18), (4, -28), (28, -16)):
        d.circle(berry, 3.5).fill("#ff6b81")
    return outlined(d.picture(), "#24503f", 2)


def flowers() -> Picture:
    d = Drawing(64, 40, origin=(32, 40))
    for x, height, color in ((-18, 18, "#ffffff"), (0, 28, "#ffd95a"), (18, 15, "#ff8fb1")):
        d.curve((x + 3, 0), (x + 2, -height / 2), (x, -height)).stroke("#2f8a55", 2.5)
        for petal in range(5):
            angle = math.tau * petal / 5
            d.circle((x + 4.5 * math.sin(angle), -height - 4.5 * math.cos(angle)), 3.6)
        d.fill(color).circle((x, -height), 2.8).fill("#f0902e")
    return d.picture()


def rock() -> Picture:
    d = Drawing(72, 48, origin=(36, 46))
    d.blob((-31, 0), (-27, -22), (-8, -39), (17, -33), (31, -10), (28, 0))
    d.fill(linear((-14, -38), (14, 0), "#d3d6e6", "#7c80a3"))
    d.curve((-17, -22), (-8, -30), (4, -30)).stroke("#f0f2fa", 3)
    return outlined(d.picture(), "#45466b", 2)
