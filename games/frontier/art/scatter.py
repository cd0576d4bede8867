"""Decides where the painting's woods, crops, cliffs, mountains and flowers stand."""

import math
from collections.abc import Iterator
from functools import cache, partial
from random import Random
from typing import NamedTuple

import numpy as np

from . import furniture, plants, rocks
from .brush import DUSK, INK, WHITE, Brush, Color, Drawing, Stamp, lit, polar, rgb, stamp
from .groundwork import field_rows, road_outline
from .land import HEIGHT, WIDTH, Land, along, mask_of, sample, scale_at, spans
from .wash import Regions


class Mark(NamedTuple):
    """Sorts from the back to the front."""
    y: float
    x: float
    kind: str
    variant: int
    scale: float


def shaded(draw: Drawing, radius: float) -> Drawing:
    def with_shadow(b: Brush, rng: Random) -> None:
        b.glow(radius * 0.3, -1, radius, DUSK, 0.42, 0.36, 0.5)
        draw(b, rng)
    return with_shadow


def grain(b: Brush, rng: Random, color: Color) -> None:
    plants.tuft(b, rng, lit(color, -0.28), color, 22)
    for x in -8, -3, 2, 8:
        y = rng.uniform(-23, -16)
        b.line((x, y), (x * 1.15, y - 5)).stroke(lit(color, rng.uniform(0.1, 0.6)), 3.2)


def cabbage(b: Brush, rng: Random) -> None:
    b.puff((0, -6), 10, rng, 0.75, 6).paint(rgb(0x58A468), 1.1)
    b.oval(-1, -8, 5.5, 4.5).paint(rgb(0xBCE49C), 0.7)


def sunflower(b: Brush, rng: Random) -> None:
    plants.tuft(b, rng, plants.GREEN[0], plants.GREEN[1], 20)
    middle = rng.uniform(-3, 3), rng.uniform(-29, -22)
    for petal in range(9):
        b.oval(*polar(middle, petal * 0.7, 5.5), 2.6).fill(rgb(0xFFD038))
    b.oval(*middle, 3.6).fill(rgb(0x6A3C20))


def lily(b: Brush, rng: Random) -> None:
    for _ in range(3):
        x, y = rng.uniform(-18, 18), rng.uniform(-22, -2)
        b.oval(x, y, 10, 5.5).paint(rgb(0x6CB858), 0.8)
        b.line((x, y), (x + 8, y + 3)).stroke(INK, 1, 0.4)
    b.puff((x, y - 3), 4.5, rng, lobes=6).paint(rgb(0xFFD0E0), 0.5)


def drift(b: Brush, rng: Random) -> None:
    wide, tall = rng.uniform(36, 60), rng.uniform(9, 16)
    b.blob((-wide, 0), (-wide, 0), (0, -tall), (wide, 0), (wide, 0), (0, 7)).fade(
        (0, -tall), (0, 8), (rgb(0x8CA4D8), 0.6), (rgb(0x8CA4D8), 0.05))
    b.blob((-wide, 0), (-wide, 0), (-wide * 0.2, -tall - 8), (wide * 0.5, -tall * 0.8),
           (wide, 0), (wide, 0), (wide * 0.3, -tall * 0.5), (-wide * 0.3, -tall * 0.4)).fill(
        WHITE, 0.55)


def tufts(dark: int, light: int, height: float = 14) -> Drawing:
    return partial(plants.tuft, dark=rgb(dark), light=rgb(light), height=height)


SMALL, BUSH, TREE = (64, 64), (130, 72), (250, 236)
LEAVES = {"green": plants.GREEN, "lime": plants.LIME, "deep": plants.DEEP, "amber": plants.AMBER,
          "rust": plants.RUST, "gold": plants.GOLD, "heather": plants.HEATHER}
KINDS: dict[str, tuple[Drawing, tuple[int, int]]] = {
    **{f"{name} tree": (shaded(partial(plants.broadleaf, leaves=leaves), 86), TREE)
       for name, leaves in LEAVES.items()},
    **{f"{name} bush": (shaded(partial(plants.bush, leaves=leaves), 44), BUSH)
       for name, leaves in LEAVES.items()},
    **{f"{name} flowers": (partial(plants.flowers, petal=rgb(petal)), SMALL) for name, petal in
       {"white": 0xFFFFFF, "red": 0xE84A3C, "blue": 0x8CA4FF, "yellow": 0xFFE25A}.items()},
    "fir": (shaded(plants.fir, 70), TREE),
    "snowy fir": (shaded(partial(plants.fir, snowy=True), 70), TREE),
    "grass": (tufts(0x4A8A3C, 0xC4DC6C), SMALL), "dry grass": (tufts(0x8A7430, 0xF0D47C), SMALL),
    "moor grass": (tufts(0x40644C, 0xBCC890), SMALL),
    "heather": (tufts(0x54407C, 0xD8A0DC, 17), SMALL),
    "stone": (shaded(partial(rocks.boulder, wide=11, tall=12), 17), SMALL),
    "rock": (shaded(partial(rocks.boulder, wide=21, tall=22), 32), BUSH),
    "snowy rock": (shaded(partial(rocks.boulder, wide=19, tall=20, cap=WHITE), 30), BUSH),
    "drift": (drift, BUSH), "twigs": (tufts(0x5C4848, 0xA88C6C, 22), SMALL),
    "reeds": (plants.reeds, SMALL), "toadstools": (plants.toadstools, SMALL),
    "litter": (plants.litter, SMALL), "lily": (lily, SMALL), "boat": (furniture.boat, (220, 220)),
    "wheat": (partial(grain, color=rgb(0xF0C454)), SMALL),
    "barley": (partial(grain, color=rgb(0xB4D064)), SMALL),
    "lavender": (tufts(0x5C48A0, 0xC4A8F8, 21), SMALL),
    "cabbage": (cabbage, SMALL), "sunflower": (sunflower, SMALL),
}
WOODS = {"green": ["green tree"] * 3 + ["deep tree", "deep tree", "lime tree", "lime tree", "fir"],
         "autumn": ["amber tree"] * 3 + ["rust tree", "rust tree", "gold tree", "gold tree", "fir"],
         "fir": ["fir"]}
CROP_STEPS = {"wheat": 12, "barley": 13, "lavender": 11, "cabbage": 25, "sunflower": 21}


@cache
def stamp_for(kind: str, variant: int, scale: float) -> Stamp:
    draw, size = KINDS[kind]
    return stamp(draw, size, variant, scale, 32 if size == TREE else 18)


def mark(kind: str, x: float, y: float, rng: Random, size: float = 1) -> Mark:
    """In a few variants and scales, so that each picture is drawn once and used often."""
    return Mark(y, x, kind, rng.randrange(4), round(scale_at(y) * size * 10) / 10)


def jittered(rng: Random, across: float, down: float) -> Iterator[tuple[float, float]]:
    """Points all over the land, which close up with distance."""
    y = 0.0
    while y < HEIGHT:
        size = scale_at(y)
        for x in np.arange(rng.uniform(0, across), WIDTH, across * size).tolist():
            yield x + rng.uniform(-0.4, 0.4) * across * size, y + rng.uniform(-0.5, 0.5) * down
        y += down * size


def woods(land: Land, regions: Regions, rng: Random) -> Iterator[Mark]:
    for trees, kinds in WOODS.items():
        area = mask_of(s for s in land.shapes("wood") if s.properties.get("trees") == trees)
        for x, y in jittered(rng, 84, 54):
            # A crown must stay within the wood, since whoever walks behind it is drawn over it.
            if sample(area, x, y) < 0.5 or sample(area, x, y - 70 * scale_at(y)) < 0.5:
                continue
            size = rng.uniform(0.8, 1.05) if sample(area, x, y - 160 * scale_at(y)) else 0.62
            drift = int(sample(regions.bloom, x * 3 % WIDTH, y * 3 % HEIGHT) * 3 + 3)
            kind = kinds[(drift + rng.randrange(3)) % len(kinds)]
            yield mark("snowy fir" if sample(regions.snow, x, y) > 0.5 else kind, x, y, rng, size)
    for wood in land.shapes("wood"):
        bushes = {"green": ["green", "lime"], "autumn": ["gold", "rust", "amber"]}.get(
            wood.properties.get("trees", ""), ["deep"])
        for x, y in along([*wood.points, wood.points[0]], 46):
            if sample(regions.snow, x, y) < 0.5 and rng.random() < 0.8:
                yield mark(f"{rng.choice(bushes)} bush", x, y + rng.uniform(-4, 14), rng,
                           rng.uniform(0.7, 1.1))


def crops(land: Land, rng: Random) -> Iterator[Mark]:
    for field in land.shapes("field"):
        crop = field.properties.get("crop", "")
        for row in field_rows(field, 24) if crop in CROP_STEPS else ():
            for x, y in along(row, CROP_STEPS[crop]):
                yield mark(crop, x, y + rng.uniform(0, 3), rng)


def grass_at(regions: Regions, x: float, y: float) -> str:
    if sample(regions.heath, x, y) > 0.5:
        return "moor grass"
    return "dry grass" if sample(regions.autumn, x, y) > 0.5 else "grass"


def cover_at(regions: Regions, x: float, y: float) -> list[str]:
    """What may grow there. An empty name leaves the spot bare."""
    bloom = sample(regions.bloom, x, y)
    if sample(regions.snow, x, y) > 0.4:
        return ["drift"] * 5 + ["snowy rock", "moor grass", "twigs", "twigs"] + [""] * 44
    if sample(regions.sand, x, y) > 0.4:
        return ["stone", "dry grass"] + [""] * 12
    if sample(regions.shore, x, y) < 0.86:
        return ["reeds", "reeds", "reeds", "rock", "stone", "grass"]
    if sample(regions.heath, x, y) > 0.5:
        return ["heather"] * 16 + ["heather bush"] if bloom > 0.2 else (
            ["moor grass"] * 9 + ["stone", "rock", "heather", "white flowers"] + [""] * 26)
    if sample(regions.autumn, x, y) > 0.5:
        return ["litter"] * (24 if bloom > 0 else 5) + ["dry grass"] * 14 + [
            "toadstools", "stone", "gold bush"] + [""] * 18
    if abs(bloom) > 0.6:
        return ["white flowers", "grass", "red flowers" if bloom > 0 else "blue flowers", ""]
    return ["grass"] * 22 + ["stone", "lime bush", "yellow flowers", "white flowers"] + [""] * 34


def undergrowth(land: Land, regions: Regions, rng: Random) -> Iterator[Mark]:
    bare = np.maximum(land.mask("road", widened=56),
                      land.mask("field", "square", "yard", "bridge", "pier", "wood", "cliff",
                                "mountains", "footprint", widened=24))
    for x, y in jittered(rng, 62, 46):
        if sample(bare, x, y) > 0.2:
            continue
        shore = sample(regions.shore, x, y)
        if shore > 0.6 and sample(regions.dry, x, y) > 0.9:
            kind = rng.choice(cover_at(regions, x, y))
            if kind:
                yield mark(kind, x, y, rng)
            for _ in range(rng.randrange(3) if "grass" in kind or kind == "heather" else 0):
                yield mark(kind, x + rng.uniform(-22, 22), y + rng.uniform(-9, 9), rng, 0.85)
        elif 0.1 < shore < 0.3 and rng.random() < 0.25 and sample(regions.snow, x, y) < 0.1:
            yield mark("rock" if sample(regions.sand, x, y) > 0.1 else "lily", x, y, rng)


def verges(land: Land, regions: Regions, rng: Random) -> Iterator[Mark]:
    """Grass that breaks the hard edge of a road."""
    paved = land.mask("square", "yard", "bridge", widened=20) + land.mask("road", widened=22)
    for road in land.shapes("road"):
        for x, y in road_outline(road):
            if sample(paved, x, y) < 0.1 and rng.random() < 0.3 - sample(regions.snow, x, y):
                kind = rng.choice([grass_at(regions, x, y)] * 7 + ["stone"])
                yield mark(kind, x, y + 4, rng, 0.8)


def cliff_edges(land: Land, regions: Regions, rng: Random) -> Iterator[Mark]:
    for cliff in land.shapes("cliff"):
        left, _, right, _ = cliff.box
        for x in range(math.ceil(left), int(right), 13):
            for top, foot in spans(cliff.points, x):
                snowy = sample(regions.snow, x, top) > 0.5
                if not snowy and rng.random() < 0.5:
                    yield mark(grass_at(regions, x, top), x, top + rng.uniform(-16, 4), rng)
                if rng.random() < 0.3:
                    yield mark(rng.choice(["snowy rock" if snowy else "rock", "stone"]), x,
                               foot + rng.uniform(4, 18), rng)


def scatter(land: Land, regions: Regions) -> list[Mark]:
    rng = Random(1)
    boats = [mark("boat", boat.box[0], boat.box[3], rng, 1.2) for boat in land.shapes("boat")]
    return sorted([*woods(land, regions, rng), *crops(land, rng), *undergrowth(land, regions, rng),
                   *verges(land, regions, rng), *cliff_edges(land, regions, rng), *boats])


def peaks(land: Land) -> list[tuple[float, float, float]]:
    """The foot and the half width of each mountain, from the back."""
    rng, area = Random(2), land.mask("mountains")
    found = []
    for x, y in jittered(rng, 640, 260):
        wide = rng.uniform(300, 520)
        while wide > 120 and min(sample(area, x + side * wide, y) for side in (-0.8, 0, 0.8)) < 0.5:
            wide *= 0.8
        if wide > 120 and y > 200:
            found.append((y, x, wide))
    for rim in land.shapes("mountains"):
        found += [(y - 10, x, rng.uniform(130, 230)) for x, y in along(rim.points, 210) if y > 300]
    return sorted(found)
