"""Seeded patterns that repeat without a seam."""

from dataclasses import dataclass

import numpy as np

from .canvas import Field, Mask, Picture, grid

BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) - 7.5) / 16


def dither(picture: Picture) -> Field:
    """An ordered dither between -0.5 and 0.5."""
    x, y = grid(picture)
    return np.asarray(BAYER[y % 4, x % 4])


def wobble(seed: int, period: int, knots: int, octaves: int = 3) -> Field:
    """A jagged line of `period` values around zero, roughly within 1 of it."""
    rng = np.random.default_rng(seed)
    line = np.zeros(period)
    for octave in range(octaves):
        count = knots << octave
        line += np.interp(np.arange(period), np.arange(count) * period / count,
                          rng.uniform(-1, 1, count), period=period) / 1.9 ** octave
    return line


@dataclass(frozen=True)
class Stones:
    """For each pixel of a wall of stones: which stone it is in, and where in it."""

    face: Mask  # False in the cracks.
    from_x: Field  # Pixels from the stone's centre.
    from_y: Field
    luck: Field  # In [0, 1), the same all over one stone.

    def over(self, picture: Picture) -> "Stones":
        """The pattern repeated to cover the picture."""
        rows = np.arange(picture.shape[0])[:, None] % self.face.shape[0]
        columns = np.arange(picture.shape[1]) % self.face.shape[1]
        return Stones(self.face[rows, columns], self.from_x[rows, columns],
                      self.from_y[rows, columns], self.luck[rows, columns])


def cobbles(seed: int, period: int, across: int, down: int, crack: float = 1.0) -> Stones:
    """Rounded Voronoi cells, `across` by `down` of them in a square of side `period`."""
    rng = np.random.default_rng(seed)
    row, column = np.indices((down, across)).reshape(2, -1)
    centre_x = (column + row % 2 / 2 + rng.uniform(-0.4, 0.4, row.size)) * period / across
    centre_y = (row + rng.uniform(-0.42, 0.42, row.size)) * period / down
    y, x = np.indices((period, period))
    dx = (x[..., None] - centre_x + period / 2) % period - period / 2
    dy = (y[..., None] - centre_y + period / 2) % period - period / 2
    distance = np.hypot(dx, dy * (down / across) ** 0.7)
    nearest = distance.argmin(axis=2)
    rivals = np.exp((distance.min(axis=2, keepdims=True) - distance) / (1.5 * crack)).sum(axis=2)
    return Stones(rivals < 1.48, np.rint(dx[y, x, nearest]).astype(np.int32),
                  np.rint(dy[y, x, nearest]).astype(np.int32), rng.random(row.size)[nearest])


def bricks(seed: int) -> Stones:
    """Courses of worn 16 x 8 blocks."""
    y, x = np.indices((32, 64))
    x = (x + np.array([0, 8, 3, 10])[y // 8]) % 64
    u, v = x % 16, y % 8
    luck = np.random.default_rng(seed).random((4, 4))[y // 8, x // 16]
    chipped = (np.minimum(u, 14 - u) + np.minimum(v, 6 - v)) < (luck * 37 % 2.2).astype(int)
    return Stones((u < 15) & (v < 7) & ~chipped, u - 7, v - 3, luck)
