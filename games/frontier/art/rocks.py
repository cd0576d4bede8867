"""Boulders, cliff faces and mountains."""

import math
from random import Random

from .brush import DUSK, INK, WHITE, Brush, Color, Point, lit, mix, rgb

STONE = rgb(0x9C9A96)
CRAG = rgb(0x9A8A7C)
MOSS = rgb(0x7DA044)


def boulder(b: Brush, rng: Random, wide: float, tall: float, cap: Color | None = None) -> None:
    def near(x: float, y: float) -> Point:
        return (x + rng.uniform(-0.09, 0.09)) * wide, (y + rng.uniform(-0.07, 0.07)) * tall

    rim = [near(-1, -0.1), near(-0.85, -0.66), near(-0.35, -1), near(0.4, -0.95), near(0.88, -0.55),
           near(1, -0.06), (wide * 0.35, wide * 0.15), (-wide * 0.5, wide * 0.12)]
    left, right = near(-0.35, -0.55), near(0.3, -0.58)
    b.shape(*rim).fill(STONE)
    b.shape(rim[1], rim[2], rim[3], right, left).fill(cap or lit(STONE, 0.5))
    b.shape(rim[0], rim[1], left, rim[7]).fill(lit(STONE, 0.2))
    b.shape(rim[3], rim[4], rim[5], rim[6], right).fill(lit(STONE, -0.36))
    b.shape(*rim).fade((0, -tall * 0.4), (0, 4), (DUSK, 0), (DUSK, 0.3))
    b.line(left, near(-0.2, -0.35), near(-0.25, -0.2)).stroke(INK, min(wide / 14, 1.3), 0.4)
    b.shape(*rim).stroke(mix(STONE, INK, 0.8), min(0.7 + wide / 22, 2))


def pillar(b: Brush, rng: Random, wide: float, tall: float, rock: Color) -> None:
    """One column of a cliff, hanging from the origin in two or three blocks."""
    cuts = [0.0, *sorted(rng.uniform(0.25, 0.8) for _ in range(rng.randint(1, 3))), 1.0]
    for top, foot in reversed(list(zip(cuts, cuts[1:]))):
        half = wide * rng.uniform(0.5, 0.62) * (1 + top * 0.3)
        y0, y1, edge = top * tall - 7, foot * tall, rng.uniform(-0.3, 0.4) * half
        color = lit(rock, rng.uniform(-0.08, 0.14) - top * 0.22)
        rim = [(-half * 0.85, y0), (half * 0.85, y0), (half, y0 + 12), (half * 0.9, y1 - 12),
               (edge, y1 + 6), (-half * 0.9, y1 - 7), (-half, y0 + 10)]
        b.shape(*rim).fill(color)
        b.shape((edge, y0), *rim[1:5]).fill(lit(color, -0.33))
        b.line((-half + 3, y1 - 9), (-half + 3, y0 + 12)).stroke(lit(color, 0.45), 2.5, 0.8)
        b.shape(*rim).stroke(mix(rock, INK, 0.8), 1.8, 0.85)


def jagged(rng: Random, start: Point, end: Point, rough: float, depth: int = 4) -> list[Point]:
    if depth == 0:
        return [start, end]
    reach = math.dist(start, end) * rough
    middle = ((start[0] + end[0]) / 2 + rng.uniform(-reach, reach),
              (start[1] + end[1]) / 2 + rng.uniform(-reach, reach) * 0.6)
    return jagged(rng, start, middle, rough, depth - 1)[:-1] + jagged(rng, middle, end, rough,
                                                                      depth - 1)


def mountain(b: Brush, rng: Random, wide: float, tall: float, haze: float) -> None:
    """A peak with a sunny and a shady side, whose foot melts into the ground."""
    def far(color: Color) -> Color:
        return mix(color, rgb(0xB9CCE4), haze)

    peak = rng.uniform(-0.15, 0.15) * wide, -tall
    west, east = jagged(rng, (-wide, 0), peak, 0.1), jagged(rng, peak, (wide, 0), 0.1)
    ridge = jagged(rng, peak, (wide * rng.uniform(-0.1, 0.3), tall * 0.14), 0.16)
    outline = [*west, *east, ridge[-1]]
    b.cr.push_group()
    with b.shape(*outline).inside():
        b.shape(*outline).fill(far(rgb(0xA39A94)))
        snow = jagged(rng, (-wide, -tall * 0.5), (wide, -tall * 0.55), 0.05, 5)
        b.shape((0, -tall * 3), *((x, y + i % 2 * tall * rng.uniform(0.03, 0.15))
                                  for i, (x, y) in enumerate(snow))).fill(far(WHITE))
        b.shape(*ridge, *east[::-1]).fill(far(rgb(0x34407C)), 0.52)
        for side, edge, color, alpha in (1, west, far(rgb(0x3C447C)), 0.3), (-1, east, WHITE, 0.13):
            for start in rng.sample(edge[2:-2], 6) + rng.sample(ridge[2:-3], 2):
                drop = tall * rng.uniform(0.18, 0.36)
                gully = jagged(rng, start, (start[0] - side * drop * 0.15, start[1] + drop), 0.2, 3)
                b.shape(*gully, (start[0] + side * drop * 0.24, start[1] + drop * 0.6)).fill(
                    color, alpha)
                b.line(*gully[:6]).stroke(far(INK), 1.5, 0.35)
        b.line(*ridge[:13]).stroke(far(INK), 2, 0.5)
    b.line(*west, *east).stroke(far(rgb(0x33304A)), 3)
    b.cr.pop_group_to_source()
    b.melt(-tall * 0.12, tall * 0.06)
