"""Seeded noise. Each kind repeats without a seam, across and down."""

import numpy as np

from .picture import Field, grid


def _cell_counts(width: int, height: int, size: float, stretch: float) -> tuple[int, int]:
    return max(1, round(width / size / stretch)), max(1, round(height / size))


def _spline(lattice: Field, length: int) -> Field:
    """Stretches the first axis to `length`, along a closed B-spline."""
    count = len(lattice)
    place = (np.arange(length) + 0.5) * count / length
    index, t = place.astype(int), (place % 1).astype(np.float32)[:, None]
    weights = (1 - t) ** 3, 3 * t ** 3 - 6 * t ** 2 + 4, 1 + 3 * (t + t ** 2 - t ** 3), t ** 3
    result: Field = np.sum([lattice[(index + k - 1) % count] * (weight / 6)
                            for k, weight in enumerate(weights)], axis=0)
    return result


def noise(width: int, height: int, size: float, seed: int, octaves: int = 1,
          roughness: float = 0.5, stretch: float = 1) -> Field:
    """Hills about `size` pixels high and `stretch` times as wide, mostly between -1 and 1.

    Each further octave is half as large, and `roughness` times as strong.
    """
    random = np.random.default_rng(seed)
    total = np.zeros((height, width), dtype=np.float32)
    for octave in range(octaves):
        counts = _cell_counts(width, height, size / 2 ** octave, stretch)
        lattice = random.standard_normal(counts, dtype=np.float32) * roughness ** octave
        total += _spline(_spline(lattice, width).T, height)
    total /= sum(roughness ** (2 * octave) for octave in range(octaves)) ** 0.5
    return total


def wave(length: int, size: float, seed: int, octaves: int = 1, roughness: float = 0.5) -> Field:
    """Noise along a line, such as a skyline."""
    random = np.random.default_rng(seed)
    total = np.zeros(length)
    for octave in range(octaves):
        lattice = random.standard_normal((max(1, round(length / size * 2 ** octave)), 1))
        total += _spline(lattice, length)[:, 0] * roughness ** octave
    total /= 1.4 * sum(roughness ** (2 * octave) for octave in range(octaves)) ** 0.5
    return total


def cells(width: int, height: int, size: float, seed: int,
          stretch: float = 1) -> tuple[Field, Field, Field]:
    """Cobbles about `size` pixels high and `stretch` times as wide.

    Gives each pixel's distance from its cobble's middle and from its edge, in cobbles, and a
    number from 0 to 1 that is the cobble's own.
    """
    columns, rows = _cell_counts(width, height, size, stretch)
    seeds = np.random.default_rng(seed).random((3, rows, columns), dtype=np.float32)
    x, y = grid(width, height)
    x, y = x[:1] * columns / width, y[:, :1] * rows / height
    nearest, second = np.full((2, height, width), 9, dtype=np.float32)
    own = np.zeros_like(nearest)
    for down, across in np.ndindex(3, 3):
        column, row = np.floor(x) + across - 1, np.floor(y) + down - 1
        dx, dy, number = seeds[:, row.astype(int) % rows, column.astype(int) % columns]
        distance = np.hypot(column + dx - x, row + dy - y)
        second = np.minimum(second, np.maximum(nearest, distance))
        own = np.where(distance < nearest, number, own)
        nearest = np.minimum(nearest, distance)
    return nearest, (second - nearest) / 2, own


def warped(field: Field, dx: Field | float, dy: Field | float) -> Field:
    """A field or a picture with each pixel fetched from that far away, round the edges."""
    height, width = field.shape[:2]
    x, y = grid(width, height)
    result: Field = field[np.floor(y + dy).astype(int) % height,
                          np.floor(x + dx).astype(int) % width]
    return result
