"""Fills the tile layers, adding tiles to the sheets as they are needed."""

from collections.abc import Sequence

import numpy as np

from art.tilesets import Tileset
from art.tmx import Properties

from . import animated, furniture, terrain
from .canvas import Field, blank
from .layout import (CAVE_SPAN, COLUMNS, FLOOR, HEIGHT, HILLTOP, LADDERS, PLATFORMS, PONDS, ROWS,
                     TILE, WIDTH, pixel_heights)
from .palette import CRYSTAL, LEAF, MOSS, RED
from .props import LAMP_POSTS, TORCHES

WATERFALLS = ((33, 28), (196, 27))  # The column and row of the lip's first cell.
MEADOWS = ((0, PONDS[0][0]), (PONDS[0][1], CAVE_SPAN[0]), (CAVE_SPAN[1], PONDS[1][0]),
           (PONDS[1][1], COLUMNS))
HILL_SPAN = (HILLTOP[0][0], HILLTOP[-1][0])


def _empty() -> Field:
    return np.zeros((ROWS, COLUMNS), dtype=int)


def _shuffle(gids: Field, groups: Sequence[Sequence[int]]) -> Properties:
    """Mixes each group's tiles in place, and gives the property that has the engine do so too."""
    rng = np.random.default_rng(1)
    for group in groups:
        cells = np.isin(gids, group)
        gids[cells] = rng.choice(group, cells.sum())
    return {"shuffle": "; ".join(
        f"{group[0]}-{group[-1]}" if (np.diff(group) == 1).all() else ",".join(map(str, group))
        for group in groups)}


def collision(sheet: Tileset) -> tuple[Field, Properties]:
    fill = [sheet.add(terrain.deep_fill(variant)) for variant in (0, 1, 2, 4, 5, 7, 8, 10)]
    gids = sheet.cut(terrain.earth(), terrain.slope_shapes())
    left, middle, right = (sheet.add(furniture.plank(kind), one_way=True)
                           for kind in ("left", "middle", "right"))
    for first, end, row in PLATFORMS + PONDS:
        gids[row, first:end] = [left] + [middle] * (end - first - 2) + [right]
    return gids, _shuffle(gids, [fill])


def turf(sheet: Tileset) -> tuple[Field, Properties]:
    groups = []
    for ramp in (LEAF, MOSS):
        strips = [terrain.turf_strip(variant, ramp) for variant in range(6)]
        groups += [[sheet.add(strip[top:top + TILE]) for strip in strips] for top in (0, TILE)]
    picture = blank(WIDTH, HEIGHT)
    terrain.lay_turf(picture, pixel_heights(FLOOR), CAVE_SPAN, MOSS)
    for span in MEADOWS:
        terrain.lay_turf(picture, pixel_heights(FLOOR), span, LEAF)
    terrain.lay_turf(picture, pixel_heights(HILLTOP), HILL_SPAN, LEAF)
    gids = sheet.cut(picture)
    return gids, _shuffle(gids, groups)


def back_wall(sheet: Tileset) -> Field:
    picture = blank(WIDTH, HEIGHT)
    terrain.cave_wall(picture)
    terrain.ruin_wall(picture)
    return sheet.cut(picture)


def ladders(sheet: Tileset) -> Field:
    gids = _empty()
    for column, first, end in LADDERS:
        gids[first:end, column] = sheet.add(furniture.ladder())
    return gids


def plants(sheet: Tileset) -> Field:
    """Drifts of flowers on level ground, and mushrooms in the cave."""
    rng = np.random.default_rng(12)
    drifts = [[sheet.add(furniture.flowers(seed, kind)) for seed in range(3)]
              for kind in ("daisy", "lupin", "poppy", "buttercup")]
    tufts = [sheet.add(furniture.grass_tuft(seed, 9 + seed * 2)) for seed in range(3)]
    toadstool, glowcap = (sheet.add(furniture.mushrooms(cap)) for cap in (RED, CRYSTAL))
    gids = _empty()
    for line, span in [(HILLTOP, HILL_SPAN), *((FLOOR, s) for s in (*MEADOWS, CAVE_SPAN))]:
        heights = pixel_heights(line).reshape(COLUMNS, TILE)
        for column in range(*span):
            if (heights[column] % TILE == 0).all():
                choices = [*drifts[column // 4 % 4] * 2, *tufts, toadstool, 0, 0]
                gids[heights[column, 0] // TILE - 1, column] = rng.choice(
                    [glowcap, 0, 0, 0] if span == CAVE_SPAN else choices)
    return gids


def water(sheet: Tileset) -> tuple[Field, Field, Field]:
    """Three layers: the falls, the ponds and the foam where they meet."""
    pond, fall, foam = (sheet.animate(frames, frame_ms) for frames, frame_ms in (
        (animated.pond(), 140), (animated.waterfall(), 60), (animated.foam(), 90)))
    falls, ponds = _empty(), _empty()
    for (first, end, bridge), (column, lip) in zip(PONDS, WATERFALLS):
        ponds[bridge + 1:bridge + 4, first:end] = np.tile(pond, (end - first) // 2)
        falls[lip, column:column + 3] = fall[0]
        for row in range(lip + 1, bridge + 2):
            falls[row, column:column + 3] = fall[2 - (row - lip) % 2]
    spray = _empty()
    for (_, _, bridge), (column, _) in zip(PONDS, WATERFALLS):
        spray[bridge:bridge + 2, column - 1:column + 4] = foam
    return falls, ponds, spray


def lights(sheet: Tileset) -> Field:
    gids = _empty()
    torch, lantern, firefly = (sheet.animate(frames, frame_ms) for frames, frame_ms in (
        (animated.torch(), 90), (animated.lantern(), 120), (animated.firefly(), 170)))
    for column, row in ((7, 34), (13, 34), (15, 36), (30, 35), (39, 34), (44, 35), (58, 32),
                        (132, 35), (140, 31), (148, 33), (159, 33), (194, 34), (223, 30)):
        gids[row, column] = firefly[0, 0]
    for column, row in TORCHES:
        gids[row:row + 2, column] = torch[:, 0]
    for column, row in LAMP_POSTS:
        gids[row - 3, column + 1] = lantern[0, 0]
    return gids
