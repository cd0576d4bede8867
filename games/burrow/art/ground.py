"""Paints a plan's ground, and the map that gives each of its pixels a material."""

import itertools

import numpy as np

from art.drawing import Drawing
from art.noise import cells, noise, warped, wave
from art.picture import Field, Picture, blank, masked, over, rgba, stamp, washed
from art.shading import blur, shifted

from . import finds, props
from .palette import BEDROCK, BONE, GOLD, GRASS, INK, LAVA, ROCK, SAND, WATER, WOOD
from .pixels import banded, carved, color_of, crisp, fattened, inked, relief, shade, stand
from .plan import SURFACE, WIDTH, Plan, Stuff

# The `color` of each of the engine's materials, in the order of `Stuff`.
_KEYS = ("#00000000", "#8b5a2b", "#808080", "#202030", "#ffd700", "#e0c080", "#3070e0", "#ff5010")


def material_map(plan: Plan) -> Picture:
    result: Picture = np.array([rgba(key) for key in _KEYS], np.float32)[plan.stuff]
    return result


def cobbles(size: tuple[int, int], height: float, stretch: float, seed: int,
            bevel: float = 0.16) -> Field:
    """Tones about 0 for stones that are lit from the top left, with dark joints."""
    middle, edge, own = cells(*size, height, seed, stretch)
    dome = np.minimum(edge, bevel) - middle * 0.22
    tone: Field = relief(dome) * height * 1.7 + (own - 0.5) * 1.2 - (edge * height < 0.55) * 1.8
    return tone


def strata(plan: Plan) -> tuple[Field, Field]:
    """The number of each pixel's bed, and how far it lies below the top of that."""
    sway = noise(*plan.size, 90, plan.seed + 3, 4, 0.42, 2) * 20
    depth = plan.y - SURFACE + (sway + (plan.x - 320) * 0.06) * np.clip((plan.y - 170) / 90, 0, 1)
    tops = np.cumsum([-60, 105, *np.random.default_rng(plan.seed).integers(26, 84, 40)])
    bed = np.maximum(np.searchsorted(tops, depth) - 1, 0)
    return bed, depth - tops[bed]


def _soil(plan: Plan, relief_of_edges: Field) -> Picture:
    size, seed = plan.size, plan.seed
    bed, below = strata(plan)
    grit = np.random.default_rng(seed).random(bed.shape)
    patches = noise(*size, 26, seed + 4, 2, stretch=2)
    clods = cobbles(size, 7, 1.5, seed) * np.clip(0.3 + patches * 0.3, 0.08, 0.55)
    shale = cobbles(size, 5, 6, seed + 1) * 0.26 + np.sin(below * 0.42) * 0.3
    lumps = relief(noise(*size, 6, seed + 5, 2, 0.4, 1.6)) * 2.1
    tone = 3.45 + np.choose(bed % 3, (clods, shale, lumps)) + patches * 0.3 - below / 75
    tone += (below < 2) * 1.1 - (shifted(below, 0, -2) < below - 9) * 1.2
    tone += (grit > 0.988) * 1.2 - (grit < 0.014) * 1.1 + relief_of_edges
    picture = blank(*size)
    for number, ramp in enumerate(plan.mood.strata):
        here = bed % len(plan.mood.strata) == number
        picture[here] = shade(tone, ramp, 0.3)[here]
    return picture


def _bury(plan: Plan, soil: Picture) -> None:
    random = np.random.default_rng(plan.seed)
    gravel = noise(*plan.size, 30, plan.seed + 6, stretch=3)
    for x, y in random.integers((0, SURFACE + 14), plan.size, (plan.size[1] * 2, 2)):
        if gravel[y, x] > random.uniform(0, 1.1):
            ramp = plan.mood.strata[random.integers(len(plan.mood.strata))]
            stamp(soil, finds.pebble(ramp, random), x, y)
    room = blur((plan.stuff == Stuff.SOIL).astype(np.float32), 9) > 0.96
    for x, y in random.integers((0, 300), plan.size, (40, 2)):
        if not room[y, x]:
            continue
        for dx, dy in random.normal(0, 6, (random.integers(2, 5), 2)):
            stand(soil, finds.shard(plan.mood.crystal, random), x + dx * 1.6, y + dy)
    for picture, (x, y) in plan.fossils:
        stand(soil, picture, x, y)
        room &= np.hypot(plan.x - x, plan.y - y + 30) > 90
    kinds = itertools.cycle(range(3))
    for x, y in random.integers((0, 260), plan.size, (plan.size[1] // 9, 2)):
        if room[y, x]:
            room &= np.hypot(plan.x - x, plan.y - y) > 85
            fossil = (finds.ammonite(random.integers(7, 14)), finds.bone(random.uniform(0, 180)),
                      finds.fish(random.uniform(-20, 20)))[next(kinds)]
            fossil = washed(fossil, color_of(soil[y], x), np.array(0.3))
            stand(soil, fossil[:, ::random.choice((-1, 1))], x, y + 12)
    roots = Drawing(*plan.size)
    for x in plan.trees:
        for degrees in (25, 60, 95, 125, 160):
            finds.root(roots, (x, plan.skyline[int(x)]), degrees, 5.5, random)
    for x in random.integers(0, WIDTH, 46):
        finds.root(roots, (x, plan.skyline[x] + 4), 90, random.uniform(1, 1.7), random)
    mask = crisp(roots)
    soil[:] = over(soil, masked("#24121a90", shifted(mask, 1, 1)), carved(mask, WOOD, 4.2, 0.8))
    soil[(random.random(mask.shape) > 0.9996)] = BONE[3]


def _turf(plan: Plan) -> Picture:
    below = plan.y - plan.skyline
    fringe = 7 + wave(WIDTH, 2.5, plan.seed) * 3 + wave(WIDTH, 14, plan.seed) * 2
    blades = masked(shade(5.3 - below / fringe * 3.6 + wave(WIDTH, 1, 4) * 0.5, GRASS),
                    below < fringe)
    return over(masked("#1c0c1870", below < fringe + 3), blades)


def _ore(plan: Plan) -> Picture:
    middle, edge, own = cells(*plan.size, 5.5, plan.seed, 1.2)
    gold = shade(3.4 + relief(-middle) * 7 + own, GOLD)
    return over(shade(0.6 + own, GOLD), masked(gold, (edge > 0.09) & (own > 0.12)))


def _liquids(plan: Plan) -> tuple[Picture, Picture]:
    ripples = noise(*plan.size, 3, plan.seed, stretch=7)
    water = blank(*plan.size, color_of(WATER, 2))
    water = washed(water, color_of(WATER, 3), 0.3 + (ripples > 0.6) * 0.2)
    water[..., 3] = 0.66
    edge = warped(cells(*plan.size, 8, plan.seed, 2.2)[1], ripples * 4, 0)
    sunk = blur(shifted(plan.stuff != Stuff.AIR, 0, 12).astype(np.float32), 8)
    return water, shade(3.5 - np.minimum(edge, 0.2) * 7 + ripples * 0.5 - sunk * 1.6, LAVA[1:])


def paint_ground(plan: Plan) -> Picture:
    """Unlit."""
    size, seed, stuff = plan.size, plan.seed, plan.stuff
    solid = (stuff > Stuff.AIR) & (stuff < Stuff.WATER)
    stone = (stuff == Stuff.ROCK) | (stuff == Stuff.BEDROCK) | (stuff == Stuff.ORE)
    edges = relief(blur(solid.astype(np.float32), 2.2)) * 9
    shadow = blur(shifted(stone, 1, 3).astype(np.float32), 2.5) * 2.2
    soil = _soil(plan, edges - shadow)
    _bury(plan, soil)
    soil = over(soil, _turf(plan))

    def stonework(kind: Stuff, height: float, stretch: float) -> Field:
        bumps = noise(*size, 5, seed + 8, 2)
        tone: Field = warped(cobbles(size, height, stretch, seed + kind), bumps * 1.3, 0)
        tone += relief(blur((stuff == kind).astype(np.float32), 2)) * 8 + relief(bumps) * 0.9
        return tone

    grains = np.random.default_rng(seed).normal(0, 0.5, stuff.shape)
    hollow = blur((solid & (stuff != Stuff.SAND)).astype(np.float32), 2.5) * 5
    picture = blank(*size)
    for kind, paint in zip(list(Stuff)[1:], (
            soil, shade(3 + stonework(Stuff.ROCK, 17, 1.45), ROCK),
            shade(2.7 + stonework(Stuff.BEDROCK, 40, 0.45) * 0.8, BEDROCK), _ore(plan),
            shade(3 + grains - hollow, SAND), *_liquids(plan))):
        picture[stuff == kind] = paint[stuff == kind]
    for kind in (Stuff.ROCK, Stuff.BEDROCK, Stuff.ORE):
        picture = washed(picture, INK, (fattened(stuff != kind) & (stuff == kind)) * 0.8)
    deep = solid & (stuff != Stuff.SAND) & (plan.y > SURFACE + 14)
    picture = washed(picture, "#ffd8a0", (deep & ~shifted(solid, 0, 2)) * 0.42)
    picture = washed(picture, INK, (deep & fattened(~solid | (stuff == Stuff.SAND))) * 0.85)
    moss = (banded(noise(*size, 7, seed) * 5 + 4) > plan.y - np.argmax(solid, axis=0)) & stone
    picture[moss] = shade(3 + grains + edges / 2, GRASS)[moss]
    return picture


def verge(plan: Plan) -> Picture:
    """Bushes, blades and flowers, which stand behind the ground along the surface."""
    random = np.random.default_rng(plan.seed)
    picture = blank(*plan.size)
    for x in random.integers(0, WIDTH, 9):
        stand(picture, props.foliage(random.integers(34, 60), 28, x, GRASS[:5]), x,
              plan.skyline[x] + 12)
    tufts = np.maximum(wave(WIDTH, 1, 2) * 3.5 + wave(WIDTH, 16, 3) * 3 + 1.5, 0)
    above = plan.skyline - plan.y
    picture = over(picture, masked(shade(3 + above / 3, GRASS), (above < tufts) & (above > -2)))
    for x in random.integers(4, WIDTH - 4, 30):
        flower = blank(3, 7)
        flower[2:, 1] = GRASS[2]
        flower[1, 1] = GOLD[3]
        petal = ("#ffffff", "#ff94a0", "#d8a8ff")[x % 3]
        stand(picture, inked(flower[:2], petal), x, plan.skyline[x] - 3)
        stand(picture, flower[2:], x, plan.skyline[x] + 2)
    return picture
