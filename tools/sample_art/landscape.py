"""The land in the distance: paler, bluer and flatter the farther off it is."""

import numpy as np

from .canvas import Picture, bevel, blank, box, ellipse, grid, paint, polygon, shift, stamp
from .foliage import conifer, crown
from .palette import FAR_FOREST, FOREST, HILL, MOUNTAIN, SNOW, Ramp
from .patterns import dither, wobble


def peak(seed: int, height: int, snow_line: int, haze: float) -> Picture:
    """A mountain with a crooked spine between its sunlit and its shaded side."""
    rng = np.random.default_rng(seed)
    width = height * 3
    picture = blank(width, height)
    x, y = grid(picture)
    away = np.abs(x - width // 2)
    body = y > away * 0.72 + wobble(seed, width, 14)[x] * np.minimum(away / 5, 7)
    spine = width // 2 + wobble(seed + 1, height, 9)[y] * np.minimum(y / 2, 11) + y * 0.15
    lit = x < spine
    for _ in range(height // 5):
        top = rng.uniform(8, height * 0.7)
        left = width / 2 + rng.uniform(-1.2, 1.2) * top
        lean, size = (left - width / 2) / top * 0.8, rng.uniform(12, 34)
        spur = polygon(picture, [(left, top), (left + lean * size * 0.3 - 2, top + size * 0.5),
                                 (left + lean * size, top + size),
                                 (left + lean * size * 0.5 + size / 6, top + size * 0.45)])
        lit[spur] = left > width / 2
    fade = np.clip(haze + y / height * 1.15 - 0.3, 0, 1)
    tone = np.where(lit, 3.6, 0) * (1 - fade) + fade * 5.4
    paint(picture, body, MOUNTAIN, tone + dither(picture) * 0.35)
    snow = y < snow_line + wobble(seed + 2, width, 50, 2)[(x + y // 2) % width] * 8
    paint(picture, body & snow & (snow_line > 0), SNOW, np.where(lit, 3, 0))
    return picture


def mountains() -> Picture:
    picture = blank(1024, 170)
    picture[150:] = MOUNTAIN[5]
    for seed, (x, top, snow_line, haze) in enumerate((
            (180, 66, 0, 0.6), (290, 74, 0, 0.6), (520, 40, 0, 0.5), (760, 50, 0, 0.55),
            (960, 44, 0, 0.5), (80, 24, 26, 0.1), (372, 10, 32, 0.05), (660, 4, 36, 0.0),
            (860, 32, 22, 0.1), (460, 56, 0, 0.1), (310, 80, 0, 0.2), (730, 64, 0, 0.1))):
        sprite = peak(seed * 3, 170 - top, snow_line, haze)
        stamp(picture, sprite, x - sprite.shape[1] // 2, top, wrap=True)
    return picture


def far_castle() -> Picture:
    """A keep with a broken aqueduct beside it."""
    picture = blank(104, 64)
    x, y = grid(picture)
    walls = box(picture, 40, 36, 60, 28) & (x - y < 56)
    for left in range(48, 100, 11):
        walls &= ~(ellipse(picture, (left, 44), 3.6, 4) | box(picture, left - 3, 44, 7, 20))
    walls |= box(picture, 6, 34, 36, 30) & ((y > 35) | (x % 4 < 2))
    paint(picture, walls, HILL, 1 + (bevel(walls) > 0) * 2)
    for left, top, width in ((16, 14, 11), (4, 28, 7), (33, 25, 7)):
        middle = left + width // 2
        roof = polygon(picture, [(left - 1, top), (middle, top - width - 2), (left + width, top)])
        paint(picture, box(picture, left, top, width, 64), HILL, np.where(x < middle - 1, 5, 1))
        paint(picture, roof, HILL, np.where(x < middle, 3, 0))
        paint(picture, box(picture, left, top + 1, width, 1), HILL, np.where(x < middle - 1, 2, 0))
        for storey in (4, 13, 22):
            paint(picture, box(picture, middle, top + storey, 2, 3), HILL, 0)
    return picture


def hills() -> Picture:
    rng = np.random.default_rng(8)
    picture = blank(896, 150)
    x, y = grid(picture)
    turn = np.arange(896) / 896 * 2 * np.pi
    stamp(picture, far_castle(), 280, 3)
    for rank, level in enumerate((62, 80)):
        crest = level + 9 * np.sin(turn * (3 + rank) + 4.3 + rank) + 4 * np.sin(turn * 7 + rank)
        sunny = np.clip(4 - np.gradient(crest) * 26, 1, 14)
        depth = y - crest[x]
        tone = 3 - rank + (depth < sunny[x]) + (depth < 1.5) + dither(picture) * 0.3
        paint(picture, depth > 0, HILL, tone)
        for grove in rng.integers(0, 896, 16):
            for left in grove + rng.integers(0, 34, 6):
                tree = conifer(int(left), int(rng.integers(8, 14)), HILL[1 - rank:4 - rank])
                stamp(picture, tree, left, crest[left % 896] - rng.integers(0, 8), wrap=True)
    return picture


def forest(seed: int, width: int, height: int, tree_height: int, ramp: Ramp) -> Picture:
    """Ranks of firs and broadleaves that darken towards the front."""
    rng = np.random.default_rng(seed)
    picture = blank(width, height)
    x, y = grid(picture)
    swell = np.sin(np.arange(width) / width * 4 * np.pi + seed) * tree_height / 6
    floor = tree_height * 1.2 + swell
    bank = y > floor[x] - 6
    paint(picture, bank, ramp, 1 - (shift(bank, 0, tree_height // 2)))
    for drop, steps, firs in ((0, ramp[1:], 0.6), (0.35, ramp[:-1], 0.3), (0.75, ramp[:3], 0.2),
                              (1.2, ramp[:2], 0.2)):
        for left in rng.permutation(np.arange(0, width, tree_height // 3)):
            size = int(tree_height * rng.uniform(0.55, 1))
            if rng.random() < firs:
                tree = conifer(int(left), size, steps)
            else:
                tree = crown(int(left), size, size * 2 // 3, steps, small=True)
            top = floor[left] + drop * tree_height - tree.shape[0] + rng.integers(0, 6)
            stamp(picture, tree, left - tree.shape[1] // 2, top, wrap=True)
    return picture


def far_forest() -> Picture:
    return forest(1, 704, 130, 34, FAR_FOREST)


def near_forest() -> Picture:
    return forest(4, 832, 184, 66, FOREST)
