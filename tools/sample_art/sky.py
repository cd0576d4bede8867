"""The sky, its clouds and the mist."""

import numpy as np

from .canvas import Picture, blank, from_text, grid, paint, stamp
from .palette import CLOUD, SKY, STONE
from .patterns import dither, wobble

SUN = (214, 88)


def sky(width: int, height: int) -> Picture:
    picture = blank(width, height)
    x, y = grid(picture)
    reach = np.hypot((x - SUN[0] + width / 2) % width - width / 2, y - SUN[1])
    tone = np.minimum(y / 17.5, 10) + 4.2 * np.exp(-reach / 85) * np.minimum(y / 56, 1)
    paint(picture, y >= 0, SKY, np.minimum(tone + dither(picture) * 0.55, 10))
    for radius, step in ((31, 10), (23, 11), (18, 12), (15, 13)):
        paint(picture, reach + dither(picture) * (radius - 15) / 3 < radius, SKY, step)
    return picture


def cumulus(seed: int, width: int, height: int) -> Picture:
    """Puffs heaped on a flat base, each with a crescent of light."""
    rng = np.random.default_rng(seed)
    picture = blank(width, height)
    x, y = grid(picture)
    puffs = []
    for place in rng.uniform(0.08, 0.92, width // 4):
        heap = np.sin((place - 0.08) / 0.84 * np.pi) ** 1.3
        heap *= 0.72 + 0.28 * np.sin(place * 13 + seed * 2)
        radius = height * (0.06 + heap * rng.uniform(0.04, 0.14))
        for lift in (rng.random() ** 0.6 * 0.72, 0.3):
            puffs.append((height - 4 - heap * lift * height, place * width, radius))
    base = height - 3 + np.rint(wobble(seed, width, 7, 1) * 1.5)
    for centre_y, centre_x, radius in sorted(puffs):
        u, v = (x - centre_x) / (radius * 1.45), (y - centre_y) / radius
        crescent = np.hypot(u - 0.25, v - 0.42) > 0.92
        low = (y * 0.7 + centre_y * 0.3) / height
        tone = 5.3 - 3.9 * low - (x / width - 0.4) * 1.4 + crescent * 0.9
        paint(picture, (np.hypot(u, v) < 1) & (y < base), CLOUD, tone)
    return picture


def heaped_clouds() -> Picture:
    picture = blank(1120, 130)
    for seed, (x, y, width, height) in enumerate(
            ((1070, 10, 230, 66), (268, 20, 200, 62), (520, 2, 220, 60), (790, 16, 260, 88))):
        stamp(picture, cumulus(seed, width, height), x, y, wrap=True)
    return picture


def streaked_clouds() -> Picture:
    """Thin high cloud, lit from below."""
    rng = np.random.default_rng(5)
    picture = blank(900, 110)
    for bank in range(6):
        left, top = bank * 150 + rng.uniform(-20, 20), (bank * 61 + 38) % 96
        for row in range(4):
            streak = blank(int(rng.uniform(40, 120)), 6)
            x, y = grid(streak)
            body = np.sin(x / streak.shape[1] * np.pi) * rng.uniform(2, 4.5)
            mask = (4 - y < body) & (y - 4 < body / 3 - 0.3) & (body > 0.4)
            paint(streak, mask, CLOUD, 0.7 + top / 36 + (y > 3))
            stamp(picture, streak, left + rng.uniform(0, 60), top + row * 3, wrap=True)
    return picture


def birds() -> Picture:
    """Two flocks, gliding."""
    picture = blank(1400, 40)
    poses = (".aa...aa. a..aaa..a ....a....", ".aa.aa. a..a..a", "aa.aa ..a..")
    for index, (x, y) in enumerate(((0, 16), (13, 8), (22, 21), (31, 3), (44, 12), (700, 30),
                                    (716, 24))):
        stamp(picture, from_text(poses[index % 3], {"a": STONE[3]}), x + 290, y)
    return picture


def mist() -> Picture:
    picture = blank(512, 56)
    x, y = grid(picture)
    middle = 28 + wobble(3, 512, 6, 2)[x] * 5
    density = 1 - np.abs(y - middle) / (15 + wobble(4, 512, 5, 2)[x] * 4)
    picture[:] = SKY[10]
    picture[..., 3] = np.clip(np.rint(density * 3 + dither(picture) * 0.4), 0, 3) * 15
    return picture
