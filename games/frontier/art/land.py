"""The shapes of land.svg, as the engine itself reads them."""

import json
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import cairo
import numpy as np

from art.picture import Field

from .brush import Brush, Point

WIDTH, HEIGHT = 16384, 8192
COARSE = 8  # Light and colour are worked out once for each square of this many pixels.
FAR_SCALE, NEAR_SCALE = 0.64, 1.16  # At the top and the bottom, as in the missions' maps.


@dataclass(frozen=True)
class Shape:
    kind: str
    points: list[Point]
    properties: dict[str, str]

    @property
    def box(self) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        xs, ys = zip(*self.points)
        return min(xs), min(ys), max(xs), max(ys)


class Land:
    def __init__(self, drawing: Path, scrollwork: Path) -> None:
        listing = subprocess.run([scrollwork, "inspect", drawing, "--json"], check=True,
                                 stdout=subprocess.PIPE).stdout
        self._shapes = [Shape(found["class"], [(x, y) for x, y in path], found["properties"])
                        for found in json.loads(listing)["objects"] for path in found["paths"]]

    def shapes(self, *kinds: str) -> list[Shape]:
        return [shape for shape in self._shapes if shape.kind in kinds]

    def mask(self, *kinds: str, widened: float = 0) -> Field:
        """Where there are shapes of those kinds, in coarse squares."""
        return mask_of(self.shapes(*kinds), widened)


def mask_of(shapes: Iterable[Shape], widened: float = 0) -> Field:
    surface = cairo.ImageSurface(cairo.FORMAT_A8, WIDTH // COARSE, HEIGHT // COARSE)
    brush = Brush(surface)
    brush.cr.scale(1 / COARSE, 1 / COARSE)
    brush.cr.set_line_width(widened * 2)
    for shape in shapes:
        if shape.kind == "road":
            brush.line(*shape.points)
        else:
            brush.shape(*shape.points).cr.fill_preserve()
        brush.cr.stroke()
    surface.flush()
    cover: Field = np.frombuffer(surface.get_data(), np.uint8).astype(np.float32) / 255
    return cover.reshape(HEIGHT // COARSE, -1)


def sample(field: Field, x: float, y: float) -> float:
    return float(field[min(max(int(y / COARSE), 0), len(field) - 1),
                       min(max(int(x / COARSE), 0), field.shape[1] - 1)])


def scale_at(y: float) -> float:
    """The forced perspective: what stands further north is painted smaller."""
    return FAR_SCALE + (NEAR_SCALE - FAR_SCALE) * y / HEIGHT


def along(points: Sequence[Point], step: float) -> list[Point]:
    """Evenly spaced points on a line."""
    xs, ys = np.array(points).T
    gone = np.append(0, np.cumsum(np.hypot(np.diff(xs), np.diff(ys))))
    stops = np.linspace(0, gone[-1], max(round(gone[-1] / step), 1) + 1)
    return list(zip(np.interp(stops, gone, xs).tolist(), np.interp(stops, gone, ys).tolist()))


def spans(points: Sequence[Point], x: float) -> list[tuple[float, float]]:
    """Where an upright line enters and leaves a polygon."""
    ys = sorted(a[1] + (b[1] - a[1]) * (x - a[0]) / (b[0] - a[0])
                for a, b in zip(points, [*points[1:], points[0]]) if (a[0] < x) != (b[0] < x))
    return list(zip(ys[::2], ys[1::2]))
