"""Boulders, ruins, the waterfall's cliff and what grows in the cave."""

import numpy as np

from .canvas import (Mask, Picture, bevel, blank, box, ellipse, grid, grow, opaque, paint,
                     polygon, shift, stamp)
from .foliage import bush, clump, conifer, ivy
from .palette import AMBER, CAVE, CRAG, CRYSTAL, LEAF, STONE
from .patterns import bricks, cobbles, wobble


def add_moss(picture: Picture, seed: int, tops: Mask, cover: float) -> None:
    """Grows moss down from the upper edges of `tops`, in patches."""
    x, _ = grid(picture)
    width = picture.shape[1]
    reach = cover + wobble(seed, width, max(width // 9, 2))[x] * 3
    for depth in range(6, 0, -1):
        patch = tops & ~shift(tops, 0, depth) & (reach > depth)
        paint(picture, patch, LEAF, 6.4 - depth * 0.75)


def boulder(seed: int, width: int, height: int) -> Picture:
    picture = blank(width, height)
    x, y = grid(picture)
    rng = np.random.default_rng(seed)
    for centre, size in ((0.42, 1.0), (0.76, 0.55)):
        angles = np.linspace(0, np.pi, 6) + rng.uniform(-0.2, 0.2, 6)
        corners = [(width * (centre + np.cos(a) * 0.4 * size),
                    height - (height - 3) * size * abs(np.sin(a)) ** 0.6) for a in angles]
        rock = polygon(picture, [(corners[0][0], height), *corners, (corners[-1][0], height)])
        u, v = (x / width - centre) / size, (height - y) / height / size
        facet = np.argmax([v * 1.1 - u * 0.5 - 0.25, -u * 1.5 + 0.2, u * 1.6 + 0.15, u * 0 + 0.33],
                          axis=0)
        paint(picture, grow(rock), STONE, 1)
        paint(picture, rock, STONE, np.array([6, 5, 3, 4])[facet] + bevel(rock) - (v < 0.2))
    add_moss(picture, seed, opaque(picture), 1.5)
    return picture


def column(seed: int, height: int, broken: bool) -> Picture:
    picture = blank(26, height)
    x, y = grid(picture)
    top = 6 + wobble(seed, 26, 5, 2)[x] * 3 + (x - 13) * 0.4 if broken else np.full_like(x, 6)
    shaft = (x >= 5) & (x < 21) & (y > top)
    flutes = np.array([5, 7, 6, 5, 7, 6, 4, 6, 5, 3, 4, 4, 2, 3, 2, 1])[np.clip(x - 5, 0, 15)]
    paint(picture, shaft, STONE, flutes - ((height - y + x // 9) % 19 == 0) * 2)
    slabs = [(3, height - 12, 20, 4), (1, height - 8, 24, 8)]
    for slab in slabs + ([] if broken else [(3, 6, 20, 4), (1, 1, 24, 5)]):
        mask = box(picture, *slab)
        paint(picture, mask, STONE, 5.8 - x / 9 + bevel(mask) * 1.4)
    add_moss(picture, seed, opaque(picture), 2)
    stamp(picture, ivy(seed, 14, height // 2), 11, 7)
    return picture


def arch(seed: int) -> Picture:
    """A round gateway of wedge stones, with the stump of the wall that it once pierced."""
    picture = blank(104, 98)
    x, y = grid(picture)
    middle, spring = 46, 44
    radius = np.hypot(x - middle, np.minimum(y - spring, 0))
    wall = bricks(seed).over(picture)
    stump = (x > middle) & (y - wall.from_y > 22 + abs(x - wall.from_x - 70) * 1.9)
    stump &= radius > 25
    stump &= x - wall.from_x < 97
    paint(picture, stump, STONE, 2)
    paint(picture, stump & wall.face, STONE, 3.2 + wall.luck * 1.3 + bevel(wall.face))
    ring = (radius > 22) & (radius < 36)
    course = np.where(y < spring, np.arctan2(spring - y, x - middle) / np.pi * 9,
                      (y - spring) / 11 + 20).astype(int)
    ring |= (course == 4) & (radius > 20) & (radius < 38)
    ring |= (np.abs(y - spring - 2) < 3) & (radius > 20) & (radius < 38)
    face = ring & (course == np.roll(course, 1, 0)) & (course == np.roll(course, 1, 1))
    paint(picture, grow(ring), STONE, 1)
    paint(picture, ring, STONE, 2)
    pitted = cobbles(seed, 32, 5, 7).over(picture).luck < 0.16
    tone = 5.6 - x / 70 + course * 7 % 3 * 0.35 + bevel(face, 2) * 1.2 - pitted * 0.8
    paint(picture, face, STONE, tone)
    add_moss(picture, seed, opaque(picture), 2.5)
    stamp(picture, ivy(seed, 26, 52), 50, 12)
    stamp(picture, ivy(seed + 1, 16, 34), 12, 22)
    for index, centre in enumerate(((62, 13), (70, 19), (54, 10), (20, 21))):
        clump(picture, index, centre, 6, LEAF, 0.66, small=True)
    return picture


def cliff(variant: int) -> Picture:
    """The crag behind a pond. The water leaves it at x 128 to 176, y 48."""
    picture = blank(336, 288)
    x, y = grid(picture)
    stones = cobbles(3 + variant, 112, 5, 3, crack=0.8).over(picture)
    for left, top, height in ((204, 0, 52), (228, 14, 40), (88, 12, 44)):
        stamp(picture, conifer(left, height, LEAF[1:7]), left, top)
    # Buttresses from the back to the front: left, right, top, and how much sun each gets.
    for seed, (left, right, top, light) in enumerate((
            (112, 204, 26, 2.6), (176, 262, 42, 3.6), (78, 128, 46, 4.0), (236, 304, 92, 3.2),
            (44, 104, 112, 4.2), (184, 250, 146, 3.7), (280, 328, 158, 3.1), (14, 70, 176, 4.2))):
        top += variant * (seed > 2) * (seed * 29 % 70 - 34)
        flare = (y - top) / 22
        west = left + wobble(seed, 288, 14)[y] * 4 - flare + np.maximum(top + 8 - y, 0)
        east = right + wobble(seed + 20, 288, 14)[y] * 4 - np.maximum(top + 8 - y, 0)
        mass = (x > west) & (x < east) & (y > top + wobble(seed, 336, 20, 2)[x] * 2)
        across = (x - stones.from_x * 0.7 - left) / (right - left)
        tone = light + 1.5 - across * 2.6 - flare * 0.17 + stones.luck * 0.8
        facet = (stones.from_x + stones.from_y * 0.25 > 3) * -0.8
        paint(picture, shift(mass, 5, 3) & opaque(picture) & (y > 62), CRAG, 1)
        paint(picture, mass, CRAG, np.maximum(tone - 1.7, 1))
        paint(picture, mass & stones.face, CRAG,
              np.maximum(tone + facet + bevel(stones.face & mass) * 0.8, 1))
        ledges = mass & (stones.from_y == np.rint(stones.luck * 30 - 15 + stones.from_x / 9))
        ledges &= (x + stones.luck * 90) % 23 < 12
        paint(picture, ledges, CRAG, tone + 1)
        paint(picture, shift(ledges, 1, 1) & mass, CRAG, tone - 1.4)
        if seed == 0:
            paint(picture, ellipse(picture, (151.5, 52), 23, 16), CRAG, 0)
        add_moss(picture, seed, mass & (y < top + 16), 5.5)
        stamp(picture, ivy(seed, 26, 40 + seed * 13 % 30), left + seed * 11 % 24 + 4, top + 2)
        for index, at in enumerate(range(left + 2, right - 22, 17)):
            shrub = bush(seed * 7 + index, 26 + (seed + index) * 5 % 14,
                         AMBER if (seed + index + variant * 2) % 5 == 0 else LEAF)
            stamp(picture, shrub, at - 2, top + 4 - shrub.shape[0])
    return picture


def crystals(seed: int, height: int) -> Picture:
    rng = np.random.default_rng(seed)
    picture = blank(height + 8, height)
    x, y = grid(picture)
    for lean, size in ((-0.55, 0.6), (0.5, 0.7), (0.05, 1.0), (-0.9, 0.35), (0.8, 0.4)):
        rise = height - y
        side = x - picture.shape[1] / 2 - lean * (rise + 6) * 0.8
        half = np.minimum(height * size / 7 + 1, (height * size * rng.uniform(0.9, 1) - rise) * 0.7)
        prism = np.abs(side) < half
        paint(picture, grow(prism), CRYSTAL, 0)
        paint(picture, prism, CRYSTAL, 1.3 + rise / height / size * 1.6 + (side < 0))
    return picture


def stalactites(seed: int) -> Picture:
    rng = np.random.default_rng(seed)
    picture = blank(44, 44)
    x, y = grid(picture)
    for centre, length in ((9, 24), (34, 29), (21, 43)):
        side = x - centre + wobble(int(rng.integers(99)), 44, 8, 1)[y] * 0.8
        spike = np.abs(side) < 7 * np.maximum(1 - y / length, 0) ** 1.2
        paint(picture, spike, np.concatenate([CAVE[2:], STONE[3:4]]),
              2.2 - side * 0.5 - (y % 7 == 0) * 0.8)
    return picture


def fossil() -> Picture:
    """An ammonite, to be found in the deep earth."""
    picture = blank(22, 22)
    x, y = grid(picture)
    angle = np.arctan2(y - 11, x - 11) / (2 * np.pi) + 0.5
    turns = np.hypot(x - 11, y - 11) / 4 - angle
    shell = ellipse(picture, (11, 11), 10, 10) & (turns < 1.7) & ((turns + 0.3) % 1 > 0.25)
    paint(picture, shell, STONE, 1.6 + bevel(shell) * 0.8 - (angle * 18 % 1 < 0.3))
    return picture
