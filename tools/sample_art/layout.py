"""The level's shape, in cells. Slopes rise 1 in 1 or 1 in 2."""

from collections.abc import Sequence

import numpy as np

from .canvas import Field

TILE = 16
COLUMNS, ROWS = 240, 45
WIDTH, HEIGHT = COLUMNS * TILE, ROWS * TILE
VIEW_WIDTH, VIEW_HEIGHT = 640, 360
START = 25

Line = Sequence[tuple[int, int]]

FLOOR: Line = (
    (0, 35), (3, 35), (7, 37), (13, 37), (17, 39), (28, 39), (28, 41), (30, 43), (38, 43),
    (40, 41), (40, 39), (47, 39), (51, 37), (55, 37), (57, 35), (63, 35), (67, 37), (71, 37),
    (77, 34), (79, 34), (81, 32), (108, 32), (112, 34), (115, 34), (117, 36), (124, 36),
    (128, 38), (134, 38), (136, 40), (146, 40), (150, 38), (155, 38), (157, 36), (163, 36),
    (167, 34), (176, 34), (180, 36), (184, 36), (186, 38), (192, 38), (192, 40), (194, 42),
    (200, 42), (202, 40), (202, 38), (208, 38), (214, 35), (218, 35), (220, 33), (240, 33))
# The hill is the rock between these two lines, and the cave runs under it.
HILLTOP: Line = (
    (120, 24), (124, 24), (128, 22), (131, 22), (134, 19), (139, 19), (143, 17), (152, 17),
    (156, 19), (159, 19), (162, 22), (166, 24), (172, 24))
CEILING: Line = (
    (120, 27), (123, 30), (125, 30), (127, 32), (130, 32), (133, 29), (137, 29), (141, 27),
    (146, 27), (150, 31), (154, 31), (156, 29), (161, 29), (163, 30), (165, 29), (169, 29),
    (172, 26))
CAVE_SPAN = (122, 170)
RUIN_SPAN = (84, 106)

PONDS = ((28, 40, 39), (192, 202, 38))  # First column, end column, the bridge's row.
PLATFORMS = ((85, 89, 29), (90, 94, 26), (96, 103, 23), (137, 140, 37), (141, 145, 34),
             (147, 150, 35), (59, 62, 32))  # First column, end column, row.
LADDERS = ((103, 23, 32), (119, 24, 36), (172, 24, 34))  # Column, first row, end row.


def height_at(line: Line, x: Field | float) -> Field:
    """The line's y in pixels, at `x` in pixels."""
    columns, rows = np.array(line).T
    return np.asarray(np.interp(x, columns * TILE, rows * TILE))


def pixel_heights(line: Line) -> Field:
    """For each column of pixels, the first row that lies below the line."""
    return np.asarray(np.floor(height_at(line, np.arange(WIDTH) + 0.5) + 0.5).astype(int))
