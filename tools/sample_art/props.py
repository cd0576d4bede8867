"""The free-standing pictures, and where each one goes."""

from dataclasses import dataclass

import numpy as np

from . import foliage, furniture, stonework
from .canvas import Picture
from .layout import (CAVE_SPAN, CEILING, FLOOR, HEIGHT, HILLTOP, PLATFORMS, PONDS, TILE, Line,
                     height_at)
from .palette import AMBER, CREAM, CRYSTAL, FIRE, LEAF, RED, SILHOUETTE

LAMP_POSTS = ((26, 39), (41, 39), (68, 37), (113, 34), (190, 38), (203, 38), (232, 33))
TORCHES = ((90, 29), (98, 27), (126, 33), (134, 34), (152, 34), (164, 32))
FOREGROUND_PARALLAX = 1.35


@dataclass(frozen=True)
class Prop:
    """A picture with the middle of its bottom edge at `x`, `y` in pixels."""

    name: str
    x: float
    y: float
    mirrored: bool = False


def pictures() -> dict[str, Picture]:
    return {
        "cliff": stonework.cliff(0),
        "east_cliff": stonework.cliff(1),
        "great_oak": foliage.tree(3, 176, 184, LEAF),
        "oak": foliage.tree(8, 124, 132, LEAF),
        "maple": foliage.tree(5, 116, 128, AMBER),
        "sapling": foliage.tree(2, 72, 84, AMBER),
        "fir": foliage.fir(1, 132),
        "small_fir": foliage.fir(2, 88),
        "bush": foliage.bush(1, 52, LEAF),
        "rose_bush": foliage.bush(2, 42, LEAF, RED),
        "may_bush": foliage.bush(6, 36, LEAF, CREAM),
        "amber_bush": foliage.bush(4, 40, AMBER),
        "fern": foliage.fern(1, 34, 24, LEAF[2:7]),
        "ivy": foliage.ivy(4, 30, 88),
        "boulder": stonework.boulder(1, 46, 30),
        "rock": stonework.boulder(4, 26, 17),
        "arch": stonework.arch(1),
        "column": stonework.column(1, 76, broken=False),
        "broken_column": stonework.column(2, 44, broken=True),
        "crystals": stonework.crystals(1, 34),
        "small_crystals": stonework.crystals(2, 20),
        "stalactites": stonework.stalactites(1),
        "fossil": stonework.fossil(),
        "fence": furniture.fence(),
        "signpost": furniture.signpost(),
        "lamp_post": furniture.lamp_post(),
        "banner": furniture.banner(),
        "reeds": furniture.reeds(),
        "roots": furniture.roots(1),
        **{f"rail_{end - first}": furniture.rope_rail(end - first) for first, end, _ in PONDS},
        **{f"trestle_{cells}": furniture.trestle(cells) for cells in (3, 4)},
        **{f"pond_{end - first}": furniture.pond_bed(end - first) for first, end, _ in PONDS},
        "warm_glow": furniture.glow(36, FIRE[2]),
        "cold_glow": furniture.glow(42, CRYSTAL[2]),
        "near_fern": foliage.fern(3, 130, 76, SILHOUETTE),
        "near_bush": foliage.bush(3, 110, SILHOUETTE),
    }


def _along(line: Line, sink: int, **columns: tuple[float, ...]) -> list[Prop]:
    """Props `sink` pixels below a line, by name and column. A negative column mirrors one."""
    return [Prop(name, abs(at) * TILE, float(height_at(line, abs(at) * TILE)) + sink, at < 0)
            for name, places in columns.items() for at in places]


def far() -> list[Prop]:
    """What stands behind the walls and the waterfalls."""
    return [
        Prop("cliff", 35.5 * TILE, 43 * TILE), Prop("east_cliff", 198.5 * TILE, 42 * TILE),
        *_along(FLOOR, 4, fir=(1.5, 53, 82.5, 116, 177, 210, 238), oak=(108,),
                small_fir=(4.5, 49.5, 73, 79, 111.5, 180.5, 213, 221))]


def behind() -> list[Prop]:
    """What stands behind the ground and the player."""
    crystals = _along(FLOOR, 3, crystals=(131, -142, 160), small_crystals=(-138, 144.5, 154, 162))
    return [
        *_along(FLOOR, 4, great_oak=(-9.8, 226), oak=(60,), maple=(70, 183), sapling=(47, 216),
                arch=(20.8, 236), column=(83, 107.5, 231), broken_column=(16.4, 77.8, 110),
                boulder=(-54, 174.5, 206), bush=(6, 57.5, 64, 94, 178, 209, 229),
                rose_bush=(12.6, 72.5, 187, 234), may_bush=(18.2, 43.5, 86, 105),
                amber_bush=(52, 80.5, 219.5), fern=(14.8, 48.5, -66, 100, 121, 170.5, -212)),
        *_along(FLOOR, 2, fence=(45.4, 188, 222.4), signpost=(42.8, 117.6, 175.5)),
        *_along(HILLTOP, 4, fir=(130, 157.5), small_fir=(126, 135.5, 164), maple=(148,),
                column=(144, 151.5), broken_column=(137.5,), bush=(122.5, 154, 168),
                rose_bush=(141, 160), boulder=(170,)),
        *(Prop(f"trestle_{end - first}", (first + end) * TILE / 2, row * TILE + 98)
          for first, end, row in PLATFORMS if CAVE_SPAN[0] < first < CAVE_SPAN[1]),
        *_along(CEILING, 34, stalactites=(128.5, -135, 143, -145.5, 152, 158.5, -167)),
        *(Prop("cold_glow", prop.x, prop.y + 30) for prop in crystals), *crystals,
        *(Prop("warm_glow", (column + 0.5) * TILE, row * TILE + 46) for column, row in TORCHES),
        *(Prop("warm_glow", (column + 1.5) * TILE, row * TILE - 4) for column, row in LAMP_POSTS),
        *(Prop("lamp_post", (column + 1) * TILE, row * TILE) for column, row in LAMP_POSTS),
        *(Prop(f"rail_{end - first}", (first + end) * TILE / 2, row * TILE)
          for first, end, row in PONDS),
        Prop("banner", 94.3 * TILE, 29.6 * TILE), Prop("banner", 98.5 * TILE, 26.2 * TILE),
        *(Prop("reeds", at * TILE, (row + 3) * TILE - 6, mirrored)
          for first, end, row in PONDS for at, mirrored in ((first + 1, False), (end - 1, True)))]


def pond_life() -> list[Prop]:
    """What lies over the water, under the banks."""
    return [Prop(f"pond_{end - first}", (first + end) * TILE / 2, (row + 4) * TILE)
            for first, end, row in PONDS]


def buried() -> list[Prop]:
    """What lies on the earth, under the turf."""
    return [*_along(FLOOR, 56, roots=(9.8, -60, 69, -182.5, 226)),
            *_along(HILLTOP, 56, roots=(148,)), *_along(HILLTOP, 100, fossil=(140,)),
            *_along(HILLTOP, 90, ivy=(121, -123.2, -169, 171)),
            *_along(FLOOR, 110, fossil=(-58, 97, 228))]


def in_front() -> list[Prop]:
    """What the player passes behind."""
    return _along(FLOOR, 3, rock=(11.8, -56.5, 91.5, 114.5, -181, 224), fern=(75, 207.5))


def foreground() -> list[Prop]:
    """Dark leaves along the bottom edge, which slide past faster than the level."""
    rng = np.random.default_rng(3)
    props = []
    for x in (130, 750, 1190, 1640, 2150, 3300, 3760, 4280, 4850):
        mirrored = bool(rng.integers(2))
        props += [Prop("near_fern", x, HEIGHT + 8, mirrored),
                  Prop("near_bush", x + (-50 if mirrored else 50), HEIGHT + 18, mirrored)]
    return props
