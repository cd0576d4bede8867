"""The frames of the tiles that move. Each function's last frame leads back to its first."""

import numpy as np

from .canvas import Picture, bevel, blank, ellipse, from_text, grid, grow, paint, stamp
from .furniture import WOOD_LEGEND
from .palette import FIRE, GOLD, STONE, WATER, Ramp
from .patterns import dither

FRAMES = 8
PHASES = [frame / FRAMES * 2 * np.pi for frame in range(FRAMES)]


def pond() -> list[Picture]:
    """Two cells of water across and three down; the surface is halfway down the first row."""
    frames = []
    for phase in PHASES:
        picture = blank(32, 48)
        x, y = grid(picture)
        depth = y - np.rint(7 + 0.9 * np.sin(x / 16 * np.pi + phase))
        paint(picture, depth >= 0, WATER, 3.5 - y / 14 + dither(picture) * 0.5)
        for row, left in ((11, 3), (14, 20), (18, 9), (23, 25), (29, 2)):
            along = (x - left - 2 * np.sin(phase + row)) % 32
            paint(picture, (y == row) & (along < 6 + 3 * np.cos(phase + left)), WATER, 5 - row / 12)
        paint(picture, depth == 1, WATER, 4)
        paint(picture, depth == 0, WATER, 5.5 + np.sin(x / 16 * np.pi - phase))
        frames.append(picture)
    return frames


def waterfall() -> list[Picture]:
    """Three cells across: a row for the lip, then two rows that repeat downwards."""
    rng = np.random.default_rng(2)
    starts, shades = rng.integers(0, 32, 24), rng.uniform(-0.5, 0.5, 24)
    frames = []
    for frame in range(FRAMES):
        picture = blank(48, 48)
        x, y = grid(picture)
        along = (y - frame * 4 + starts[x // 2] + x % 2) % 32
        half = 21.5 + np.sin((y - frame * 4) / 16 * np.pi + (x > 24) * 2)
        side = np.abs(x - 23.5)
        tone = 4.0 - x / 36 + shades[x // 2] + (along > 19) + ((along > 27) & (x % 6 < 4))
        tone += (side > half - 1.5) * 1.2 + np.maximum(1.8 - np.abs(y - 5) / 3, 0)
        paint(picture, (side < half) & (y > (side / 17) ** 5), WATER, tone)
        frames.append(picture)
    return frames


def foam() -> list[Picture]:
    """The boil at the foot of the fall, five cells across and two down."""
    rng = np.random.default_rng(6)
    puffs = rng.uniform((13, 0, 0.6), (67, 2 * np.pi, 1), (26, 3))
    frames = []
    for phase in PHASES:
        picture = blank(80, 32)
        _, y = grid(picture)
        for x, start, size in puffs:
            radius = (7.5 - abs(x - 40) / 8) * size + 1.5 * np.sin(phase + start)
            puff = ellipse(picture, (x, 23 - 2 * np.sin(phase + start)), radius + 1, radius)
            paint(picture, puff & (y < 27), WATER, 5.7 + np.minimum(bevel(puff, 2), 0))
            age = (phase + start) / (2 * np.pi) % 1
            drop = (x + (x - 40) * age * 0.4, 18 - 16 * size * np.sin(age * np.pi))
            paint(picture, ellipse(picture, drop, 0.8, 0.8), WATER, 6)
        frames.append(picture)
    return frames


def flame(phase: float, base: int, height: float, width: float) -> Picture:
    tile = blank(16, 16)
    x, y = grid(tile)
    rise = (base - y) / (height + np.sin(phase * 2) * height / 8)
    girth = np.sin(np.clip(rise * 0.9 + 0.1, 0, 1) ** 0.65 * np.pi) * width + 1e-6
    side = np.abs(x - 7.5 - np.sin(rise * 5 - phase) * rise * width / 2) / girth
    paint(tile, (side < 1) & (rise >= 0), FIRE, 4.8 - side * 2.6 - rise * 2.6)
    return tile


def torch() -> list[Picture]:
    """One cell across and two down."""
    holder = from_text("15555431 .144321. ..1421.. ..1421.. .055430. ..1421.. ..1321.. ...11...",
                       WOOD_LEGEND)
    frames = [blank(16, 32) for _ in PHASES]
    for picture, phase in zip(frames, PHASES):
        stamp(picture, flame(phase, 15, 13, 3.8), 0, 0)
        stamp(picture, holder, 4, 16)
    return frames


def lantern() -> list[Picture]:
    cage = from_text("""
        ....00.... ....00.... ...0330... .00332200. 0333222110 .0......0. .0......0.
        .0......0. .0......0. .0......0. .0......0. .0......0. .03322110. ..000000..""",
                     {str(step): STONE[step] for step in range(4)})
    frames = [blank(16, 16) for _ in PHASES]
    for tile, phase in zip(frames, PHASES):
        tile[5:12, 5:11] = FIRE[2]
        stamp(tile, flame(phase, 11, 8, 3.2), 0, 0)
        stamp(tile, cage, 3, 0)
    return frames


def coin(gem: Ramp | None = None) -> list[Picture]:
    """Half a turn. A coin of higher value has a stone of the ramp `gem` set in it."""
    frames = []
    for phase in PHASES:
        tile = blank(16, 16)
        x, y = grid(tile)
        half = max(abs(np.cos(phase / 2)) * 5.6, 1.2)
        disc = ellipse(tile, (7.5, 7.5), half, 6)
        inner = ellipse(tile, (7.5, 7.5), half * 0.68, 4.2)
        paint(tile, grow(disc), GOLD, 0)
        paint(tile, disc, GOLD, 3.4 + bevel(disc) * 1.3)
        paint(tile, inner, GOLD, 3 - np.maximum(bevel(inner), 0))
        mark = np.abs(x - 7.5) / half + np.abs(y - 7.5) / 7
        if gem is None:
            paint(tile, mark < 0.46, GOLD, 4 + (y < 8))
        else:
            paint(tile, mark < 0.68, gem, 2 + (y < 8) * 1.0 + (x < 8) * 0.6)
        frames.append(tile)
    return frames


def firefly() -> list[Picture]:
    frames = [blank(16, 16) for _ in PHASES]
    for tile, phase in zip(frames, PHASES):
        spark = ellipse(tile, (round(8 + 2 * np.cos(phase)), round(8 + np.sin(phase * 2))), .5, .5)
        tile[grow(spark)] = (*GOLD[4][:3], int(90 + 80 * np.sin(phase)))
        tile[spark] = GOLD[5]
    return frames
