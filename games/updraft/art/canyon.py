"""The basalt of the second level, and the crystals that light it."""

from random import Random

import numpy as np

from art.drawing import Drawing, linear, radial
from art.picture import Picture, Point, grid, masked, over, rgba, step, washed
from art.shading import blur

from .palette import BASALT, TEAL
from .pieces import TILE, Piece
from .rocks import Profile, crag


def _crystals(drawing: Drawing, root: Point, size: float, degrees: float, random: Random) -> None:
    for turn, share in ((-52, 0.5), (48, 0.55), (-24, 0.8), (22, 0.7), (-2, 1)):
        length, half = size * share * random.uniform(0.8, 1.1), size * 0.13
        with drawing.at(root, degrees + turn + random.uniform(-8, 8)):
            drawing.polygon((-half * 0.6, 0), (-half, -length * 0.72), (0, -length),
                            (half, -length * 0.72), (half * 0.6, 0))
            drawing.fill(linear((0, 0), (0, -length), TEAL[0], TEAL[2], TEAL[3]))
            drawing.polygon((-half * 0.6, 0), (-half, -length * 0.72), (0, -length),
                            (0, 0)).fill(linear((0, 0), (0, -length), TEAL[1], TEAL[3], TEAL[4]))


def _with_crystals(rock: Picture, count: int, degrees: float, seed: int) -> Picture:
    random = Random(seed)
    height, width = rock.shape[:2]
    depth = blur(rock[..., 3], 22)
    places = np.argwhere((depth > 0.72) & (depth < 0.95))
    light, drawing = Drawing(width, height), Drawing(width, height)
    for _ in range(count):
        y, x = places[random.randrange(len(places))]
        size = random.uniform(20, 44)
        light.circle((x, y), size * 2).fill(radial((x, y), size * 2, "#ffffffa0", "#ffffff30",
                                                   "#ffffff00"))
        _crystals(drawing, (x, y), size, degrees, random)
    return over(washed(rock, rgba(TEAL[2]), light.mask()), drawing.picture())


def _cliff(columns: int, rows: int, profile: Profile, standing: bool, seed: int) -> Piece:
    width, height = columns * TILE, rows * TILE
    rock = crag(width, height, profile, BASALT, seed, size=27, standing=standing)
    behind = crag(width, height, [min(1, 0.25 + reach * 0.7) for reach in profile[::-1]],
                  ("#58448c", "#64509c", "#7860ac", "#9078c0"), seed + 50, 20, standing)
    return Piece(_with_crystals(rock, columns // 4, 0 if standing else 180, seed), behind)


def _boulder(columns: int, rows: int, seed: int) -> Piece:
    """Two crags root to root, that the storm holds up."""
    width, half = columns * TILE, rows * TILE // 2
    top = crag(width, half + 16, (0.25, 0.7, 1, 0.5, 0.25), BASALT[1:], seed, 17, standing=True)
    bottom = crag(width, half + 16, (0.25, 0.6, 1, 0.8, 0.25), BASALT, seed + 1, 17)
    gap = np.zeros((half - 16, width, 4), dtype=np.float32)
    top = masked(top, step(grid(width, half + 16)[1], half + 16, half - 14))
    bottom = masked(bottom, step(blur(top[..., 3], 2)[half - 12] + grid(width, half + 16)[1] / 40,
                                 0.7, 0.8))
    rock = over(np.concatenate([gap, bottom]), np.concatenate([top, gap]))
    return Piece(_with_crystals(rock, 2, 0, seed), np.zeros_like(rock))


def canyon_pieces() -> dict[str, Piece]:
    return {
        "ridge": _cliff(22, 11, (0.3, 0.62, 0.8, 0.55, 1, 0.85, 0.5, 0.3), True, 11),
        "peak": _cliff(16, 16, (0.15, 0.4, 0.62, 1, 0.9, 0.42, 0.15), True, 12),
        "needle": _cliff(8, 13, (0.2, 0.75, 1, 0.25), True, 13),
        "roof": _cliff(22, 10, (0.25, 0.7, 1, 0.6, 0.5, 0.85, 0.6, 0.25), False, 14),
        "fang": _cliff(14, 15, (0.15, 0.45, 0.85, 1, 0.5, 0.15), False, 15),
        "boulder": _boulder(6, 7, 16),
    }
