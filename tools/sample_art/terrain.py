"""The ground and the walls behind it, painted whole from patterns that repeat on the grid.

Because the patterns repeat, the paintings fall apart into a modest set of tiles.
"""

import numpy as np

from .canvas import (Field, Mask, Picture, Point, bevel, blank, ellipse, grid, grow, paint, shift,
                     stamp)
from .foliage import ivy
from .layout import (CAVE_SPAN, CEILING, FLOOR, HEIGHT, HILLTOP, PONDS, RUIN_SPAN, TILE, WIDTH,
                     height_at, pixel_heights)
from .palette import CAVE, CRAG, EARTH, SLATE, STONE, Ramp
from .patterns import bricks, cobbles, wobble
from .stonework import add_moss

CRUST = 72  # Pixels from the air at which the earth has become plain dark fill.


def solid_mask() -> Mask:
    y, x = np.ogrid[:HEIGHT, :WIDTH]
    hill = (x >= HILLTOP[0][0] * TILE) & (x < HILLTOP[-1][0] * TILE)
    hill = hill & (y >= pixel_heights(HILLTOP)) & (y < pixel_heights(CEILING))
    return np.asarray(hill | (y >= pixel_heights(FLOOR)))


def slope_shapes() -> dict[tuple[int, int], tuple[Point, ...]]:
    """The collision polygon of each cell that a slope crosses, by column and row."""
    shapes: dict[tuple[int, int], tuple[Point, ...]] = {}
    for line, base in ((FLOOR, TILE), (HILLTOP, TILE), (CEILING, 0)):
        for column in range(line[0][0], line[-1][0]):
            left, right = np.rint(height_at(line, np.array([0.01, 15.99]) + column * TILE))
            if left != right:
                row = int(min(left, right)) // TILE
                corners = [(0, left - row * TILE), (TILE, right - row * TILE),
                           (TILE, base), (0, base)]
                shapes[column, row] = tuple(dict.fromkeys(corners))
    return shapes


def depth_below(air: Mask) -> Field:
    """How far light has to go to reach each pixel. It goes half as far sideways and upwards."""
    depth = np.where(air, 0, 4 * CRUST)
    for axis, forwards, backwards in ((0, 1, 2), (1, 2, 2)):
        steps = np.expand_dims(np.arange(air.shape[axis]), 1 - axis)
        for cost in (forwards, backwards):
            depth = np.minimum.accumulate(depth - steps * cost, axis) + steps * cost
            depth = np.flip(depth, axis)
    return depth


def earth() -> Picture:
    """Clods that sink, one by one, into the dark. Round the cave and the ponds they are slate."""
    picture = blank(WIDTH, HEIGHT)
    x, y = grid(picture)
    solid = solid_mask()
    damp = (x >= CAVE_SPAN[0] * TILE) & (x < CAVE_SPAN[1] * TILE) & (y > pixel_heights(HILLTOP))
    for first, end, bridge in PONDS:
        damp[(bridge + 1) * TILE:, first * TILE:end * TILE] = True
    dry_depth, damp_depth = depth_below(~solid & ~damp), depth_below(~solid & damp) + 10
    depth = np.minimum(dry_depth, damp_depth)
    clods = cobbles(11, 128, 10, 14).over(picture)
    centre = np.clip(y - clods.from_y, 0, HEIGHT - 1), np.clip(x - clods.from_x, 0, WIDTH - 1)
    shown = clods.face & (depth[centre] < CRUST - clods.luck * 97 % 1 * 26)
    tone = np.rint(5.6 - depth[centre] / 15 + clods.luck * 0.7).clip(2, 6)
    tone += bevel(clods.face, 2) * np.where(tone > 2, 1, 0.4)
    tone = np.where(shown, tone, 1 + (depth < 34) + (depth < 18))
    paint(picture, solid, EARTH, tone)
    paint(picture, solid & shown & (clods.luck > 0.93) & (depth[centre] < 44), CRAG, tone - 1)
    paint(picture, solid & (damp_depth < dry_depth)[centre], SLATE, tone)
    # Notch the bare edges at the cracks, so that they do not look ruled.
    bare = solid & ~(shift(solid, 3, 0) & shift(solid, -3, 0) & shift(solid, 0, -3))
    picture[bare & ~clods.face & shift(solid, 0, 4) & (y < 39 * TILE)] = 0
    return picture


def deep_fill(variant: int) -> Picture:
    """Dark earth with a few pebbles that keep clear of the tile's edges."""
    rng = np.random.default_rng(variant)
    tile = blank(TILE, TILE)
    tile[:] = EARTH[1]
    for _ in range(variant % 3):
        tile[rng.integers(TILE), rng.integers(TILE - 2):][:2] = EARTH[variant % 2 * 2]
    if variant % 3 == 2:
        size = rng.uniform(2, 4.8)
        pebble = ellipse(tile, (rng.uniform(5, 10), rng.uniform(5, 10)), size, size * 0.7)
        paint(tile, shift(pebble, 0, 1), EARTH, 0)
        paint(tile, pebble, EARTH, 2 + (bevel(pebble) > 0) * (variant == 5))
    return tile


def turf_strip(variant: int, ramp: Ramp) -> Picture:
    """Two tiles: blades that stand above the surface, and the sod that hangs below it."""
    rng = np.random.default_rng(variant + 40)
    strip = blank(TILE, 2 * TILE)
    x, y = grid(strip)
    down = y - TILE

    def fringe(reach: int, count: int) -> Field:
        tips = rng.uniform((1, reach * 0.45), (15, reach), (count, 2))
        return np.asarray(np.max([size - np.abs(x - at) * 1.7 for at, size in tips] + [x * 0], 0))

    sod = 7 + fringe(6, 4)
    paint(strip, (down >= 0) & (down < sod + 2), EARTH, 1)
    for step, hem in ((2, sod), (3, 5 + fringe(5, 4)), (4, 3 + fringe(5, 4)),
                      (5, 1.5 + fringe(4, 4)), (6, 0.5 + fringe(2, 3))):
        paint(strip, (down >= 0) & (down < hem), ramp, step)
    paint(strip, (down < 0) & (-down < fringe(6, 3)), ramp, 4)
    paint(strip, (down < 0) & (-down < fringe(4, 4)), ramp, 6 + (down < -1))
    return strip


def lay_turf(picture: Picture, heights: Field, span: tuple[int, int], ramp: Ramp) -> None:
    """Lays sod along a surface, and rolls it over the edge where the ground drops away."""
    strip = turf_strip(0, ramp)
    columns = np.arange(span[0] * TILE, span[1] * TILE)
    picture[heights[columns] + np.arange(-TILE, TILE)[:, None], columns] = strip[:, columns % TILE]
    for edge, side in ((columns[0], -1), (columns[-1], 1)):
        beyond = edge + side
        if 0 <= beyond < WIDTH and (picture[heights[edge] + 1, beyond, 3] == 0):
            for out in range(3):
                drape = strip[TILE:TILE + 9 - out * 2, 4 + out:5 + out]
                stamp(picture, drape, beyond + side * out, heights[edge] + out)


def cave_wall(picture: Picture) -> None:
    left, right = (HILLTOP[0][0] - 4) * TILE, (HILLTOP[-1][0] + 4) * TILE
    wall = picture[:, left:right]
    x, y = grid(wall)
    stones = cobbles(5, 96, 4, 6, crack=1.3).over(wall)
    inward = np.minimum(x - stones.from_x, right - left - x + stones.from_x)
    floor_row = pixel_heights(FLOOR)[left:right] // TILE
    mask = (inward > 12 + (36 * TILE - y + stones.from_y).clip(0) / 5) & (y // TILE <= floor_row)
    mask &= (y >= 25 * TILE) & ((inward > 60) | (y - stones.from_y > 25 * TILE + 8))
    daylight = np.rint(np.clip(5 - inward / 30, 0, 4))
    ramp = np.concatenate([CAVE, CRAG[2:5]])
    paint(wall, mask, ramp, 1 + daylight)
    paint(wall, mask & stones.face, ramp,
          1.7 + daylight + stones.luck + bevel(stones.face, 2) * 0.7)


def ruin_wall(picture: Picture) -> None:
    """What is left of a hall, with the sky showing through its windows."""
    left, right = RUIN_SPAN[0] * TILE, RUIN_SPAN[1] * TILE
    foot = int(height_at(FLOOR, left))
    wall = picture[foot - 13 * TILE:foot, left - TILE:right + TILE]
    height, width = wall.shape[:2]
    x, y = grid(wall)
    stones = bricks(2).over(wall)
    skyline = np.interp(np.arange(width), (14, 30, 90, 130, 190, 215, 320, 350, 366),
                        (220, 140, 122, 76, 62, 22, 14, 60, 220)) + wobble(2, width, 18, 1) * 9
    mask = y - stones.from_y > skyline[np.clip(x - stones.from_x, 0, width - 1)]
    paint(wall, mask, CRAG, 1)
    light = 2.3 + stones.luck * 1.2 + ~shift(mask, 22, 14) * 1.4
    paint(wall, mask & stones.face, CRAG, light + bevel(stones.face) * 0.7)
    for middle, spring, sill, half in ((152, 158, 190, 13), (216, 118, 190, 16),
                                       (280, 118, 190, 16), (264, 44, 54, 6)):
        radius = np.hypot(x - middle + 0.5, np.minimum(y - spring, 0))
        frame = (radius < half + 6) & (y < sill + 5)
        course = np.where(y < spring, np.arctan2(spring - y, x - middle) * 2.2, y // 8).astype(int)
        face = frame & (radius >= half) & (course == np.roll(course, 1, 0))
        face &= course == np.roll(course, 1, 1)
        paint(wall, grow(frame), STONE, 1)
        paint(wall, face | frame & (y >= sill), STONE, 4.2 + bevel(face) + (y == sill) * 2)
        wall[(radius < half) & (y < sill)] = 0
    add_moss(wall, 3, mask, 3)
    for seed, at in enumerate((44, 104, 140, 222, 296)):
        stamp(wall, ivy(seed, 30, 44 + seed * 17 % 40), at, mask[:, at + 15].argmax())
