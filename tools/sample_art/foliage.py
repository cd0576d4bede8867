"""Trees, bushes and other things made of leaves."""

import numpy as np

from .canvas import (Picture, Point, blank, ellipse, grid, grow, opaque, paint, shift, stamp,
                     stroke, trim)
from .palette import LEAF, WOOD, Ramp
from .patterns import wobble


def _shape(text: str) -> tuple[list[int], list[int]]:
    spots = [(y, x) for y, row in enumerate(text.split()) for x, c in enumerate(row) if c == "#"]
    return [y for y, _ in spots], [x for _, x in spots]


LEAVES = [_shape(text) for text in (".###. ##### .###. ..#..", "###.. ####. .#### ...##",
                                    "..### .#### ####. ##...", ".##. #### #### #.#.")]
SMALL_LEAVES = [_shape(text) for text in (".##. #### .##.", "###. .###", ".### ###.")]


def clump(picture: Picture, seed: int, centre: Point, radius: float, ramp: Ramp, light: float,
          small: bool = False) -> None:
    """A ball of leaves, the bright ones lying over the dark ones. `light` is in [0, 1]."""
    rng = np.random.default_rng(seed)
    top = len(ramp) - 1
    core = ellipse(picture, (centre[0], centre[1] + 1), radius * 0.95, radius * 0.72)
    paint(picture, core, ramp, (light - 0.22) * top)
    count = int(radius * radius * (0.7 if small else 0.5)) + 4
    angle, reach = rng.uniform(0, 2 * np.pi, count), np.sqrt(rng.random(count))
    u, v = np.cos(angle) * reach, np.sin(angle) * reach
    tones = (light - 0.13 * u - 0.25 * v + rng.normal(0, 0.025, count)) * top
    steps = np.clip(np.rint(tones), 0, top).astype(int)
    shapes = SMALL_LEAVES if small else LEAVES
    for leaf in np.argsort(tones, kind="stable"):
        rows, columns = shapes[leaf % len(shapes)]
        x = min(max(int(centre[0] + u[leaf] * radius) - 2, 0), picture.shape[1] - 5)
        y = min(max(int(centre[1] + v[leaf] * radius * 0.75) - 1, 0), picture.shape[0] - 4)
        picture[y:, x:][rows, columns] = ramp[steps[leaf]]


def crown(seed: int, width: int, height: int, ramp: Ramp, small: bool = False) -> Picture:
    """A dome of clumps on a golden-angle spiral, brightest towards the sun."""
    rng = np.random.default_rng(seed)
    picture = blank(width, height)
    radius = min(height / 3.2, 9 + width / 16)
    count = int(width * height / radius ** 2 / 2.3) + 1
    spots = []
    for index in range(count):
        angle, reach = index * 2.4 + seed, np.sqrt((index + 0.5) / count) * rng.uniform(0.9, 1.08)
        spots.append((np.sin(angle) * reach, np.cos(angle) * reach))
    for index, (v, u) in enumerate(sorted(spots, reverse=True)):
        centre = (width / 2 + u * (width / 2 - radius - 3) * min(1, 1.15 + v * 0.4),
                  height / 2 + v * (height / 2 - radius * 0.8 - 2))
        light = 0.55 - 0.17 * u - 0.2 * v + rng.uniform(-0.08, 0.08)
        clump(picture, seed * 100 + index, centre, radius * rng.uniform(0.8, 1.08), ramp, light,
              small)
    return picture


def tree(seed: int, width: int, height: int, ramp: Ramp) -> Picture:
    """A broadleaf with flared roots, a leaning trunk and boughs that show under the crown."""
    rng = np.random.default_rng(seed)
    picture = blank(width, height)
    x, y = grid(picture)
    middle, girth, leafy = width / 2, width / 19, int(height * 0.62)
    fork = (middle + rng.uniform(-6, 6), height * 0.68)
    wood = stroke(picture, [(middle, height), (middle - girth, height * 0.84), fork],
                  girth * 1.15, girth * 0.8)
    for side in (-1, 1):
        wood |= stroke(picture, [(middle - 2, height * 0.86), (middle + side * girth, height - 5),
                                 (middle + side * girth * 2.8, height - 2)], girth * 0.7, 1.5)
    for spread in (-0.33, -0.13, 0.1, 0.32):
        tip = (middle + spread * width, height * (0.3 + abs(spread) * 0.4))
        wood |= stroke(picture, [fork, (middle + spread * width * 0.8, height * 0.6), tip],
                       girth * 0.6, 1)
    for index, spread in enumerate((-0.26, -0.09, 0.1, 0.26)):
        centre = (middle + spread * width, leafy * 0.86)
        clump(picture, seed + index, centre, width / 9, ramp, 0.18)
    grain = wobble(seed, width, width // 2, 1)[(x + np.rint(2 * np.sin(y / 7 + x / 5)).astype(int))
                                               % width]
    tone = (2 + ~shift(wood, 2, 0) * 1.3 + ~shift(wood, int(girth * 0.8), 0) * 1.0
            - ~shift(wood, -3, 0) * 0.8 + grain * 0.9 - np.clip((leafy + 16 - y) / 12, 0, 1.3))
    paint(picture, wood, WOOD, tone)
    paint(picture, wood & ~shift(wood, -1, 0), WOOD, 0)
    stamp(picture, crown(seed, width, leafy, ramp), 0, 0)
    return trim(picture)


def conifer(seed: int, height: int, ramp: Ramp) -> Picture:
    """Tiers of drooping, ragged boughs."""
    width = height * 5 // 8 + 3
    picture = blank(width, height)
    x, y = grid(picture)
    rng = np.random.default_rng(seed)
    side = x - width // 2
    spacing = 3 + height // 14
    top = len(ramp) - 1
    for tip in range(height - spacing * 2, -spacing - 1, -spacing):
        start = max(tip - spacing // 2, 0)
        reach = (tip + spacing * 2) / height * (width / 2 - 1) * rng.uniform(0.85, 1)
        down = (y - start) / (tip + spacing * 2 - start)
        hem = rng.integers(0, 1 + spacing // 2, width)[(x + 1) // 2]
        tier = (down >= 0) & (np.abs(side) <= np.abs(down) ** 1.1 * reach)
        tier &= y + hem < tip + spacing * 2
        paint(picture, shift(tier, 0, 1 + spacing // 4) & opaque(picture), ramp, top * 0.1)
        needles = rng.uniform(-1, 1, width * 2)[(side / (0.5 + np.abs(down)) / 1.5).astype(int)]
        light = 0.2 + down * 0.25 - side / (reach + 1) * 0.4 + needles * 0.13
        paint(picture, tier, ramp, light * top + (~shift(tier, 1, 0) & (side < 0)))
    return picture


def fir(seed: int, height: int) -> Picture:
    boughs = conifer(seed, height - 14, LEAF[:7])
    picture = blank(boughs.shape[1], height)
    x, y = grid(picture)
    side = x - picture.shape[1] // 2
    trunk = (y > height / 2) & (np.abs(side) < 3.5 + np.maximum(y - height + 8, 0) / 2)
    paint(picture, trunk, WOOD, 1.7 - side * 0.45)
    stamp(picture, boughs, 0, 0)
    return picture


def bush(seed: int, width: int, ramp: Ramp, blossom: Ramp | None = None) -> Picture:
    rng = np.random.default_rng(seed)
    picture = crown(seed, width, width * 3 // 4, ramp, small=True)[:width // 2].copy()
    if blossom is not None:
        spots = opaque(picture) & (rng.random(picture.shape[:2]) < 0.022)
        paint(picture, grow(spots), blossom, len(blossom) - 2)
        paint(picture, spots, blossom, len(blossom))
    return trim(picture)


def ivy(seed: int, width: int, height: int, ramp: Ramp = LEAF) -> Picture:
    """Strands of leaves that hang from the top edge."""
    rng = np.random.default_rng(seed)
    picture = blank(width, height)
    for left in range(1, width - 5, 4):
        length = (height - 4) * rng.uniform(0.3, 1) * np.sin((left + 3) / width * np.pi)
        for y in range(int(length), -1, -2):
            rows, columns = SMALL_LEAVES[1 + y // 2 % 2]
            step = int(5.4 - y / height * 3.5 - rng.uniform(0, 1.8))
            picture[y:, left + y // 2 % 2 * 2 - 1:][rows, columns] = ramp[step]
    return picture


def fern(seed: int, width: int, height: int, ramp: Ramp) -> Picture:
    """Arching fronds with leaflets on both sides."""
    rng = np.random.default_rng(seed)
    picture = blank(width, height)
    for index, lean in enumerate((-0.12, 0.42, -0.62, 0.95, -1)):
        rise = height * (1 - abs(lean) * 0.5) * rng.uniform(0.8, 0.95)
        root = np.array([width / 2, height])
        bend, tip = root + (lean * width * 0.1, -rise * 1.2), root + (lean * width * 0.44, -rise)
        frond = stroke(picture, [root, bend, tip], 0.5, 0.5)
        for t in np.linspace(0.2, 0.95, height // 7 + 1):
            at = (1 - t) ** 2 * root + 2 * t * (1 - t) * bend + t * t * tip
            along = (1 - t) * (bend - root) + t * (tip - bend)
            along *= height * 0.17 * (1.1 - t) / np.hypot(*along)
            for side in (-1, 1):
                out = at + side * np.array([along[1], -along[0]])
                frond |= stroke(picture, [at, out, out + along * 0.6], height / 75, 0.3)
        paint(picture, frond, ramp, (len(ramp) - 1) * (0.5 - lean * 0.25) + index % 2 - 0.4)
    return picture
