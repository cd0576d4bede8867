"""Smooth shapes, drawn by cairo."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import cairo
import numpy as np

from .picture import Color, Field, Picture, Point, premultiplied, rgba, straight, to_bytes

Paint = Color | cairo.Pattern


def _with_stops(gradient: cairo.Gradient, colors: Sequence[Color]) -> cairo.Pattern:
    for index, color in enumerate(colors):
        gradient.add_color_stop_rgba(index / (len(colors) - 1), *rgba(color))
    return gradient


def linear(start: Point, end: Point, *colors: Color) -> cairo.Pattern:
    """Evenly spaced colours from `start` to `end`."""
    return _with_stops(cairo.LinearGradient(*start, *end), colors)


def radial(center: Point, radius: float, *colors: Color) -> cairo.Pattern:
    """Evenly spaced colours from `center` outwards."""
    return _with_stops(cairo.RadialGradient(*center, 0, *center, radius), colors)


class Drawing:
    """A surface on which shapes are traced, then painted: `d.circle((8, 8), 4).fill("#ff0000")`.

    A painted shape can be painted again, as in `.fill(a).stroke(b)`, until the next is traced.
    Coordinates are multiplied by `scale`, and (0, 0) is at `origin`. `context` is cairo's own.
    """

    def __init__(self, width: int, height: int, scale: int = 1, origin: Point = (0, 0)) -> None:
        self._surface = cairo.ImageSurface(cairo.FORMAT_ARGB32, width * scale, height * scale)
        self._painted = False
        self.context = cairo.Context(self._surface)
        self.context.scale(scale, scale)
        self.context.translate(*origin)
        self.context.set_line_cap(cairo.LINE_CAP_ROUND)
        self.context.set_line_join(cairo.LINE_JOIN_ROUND)

    def _trace(self) -> cairo.Context:
        if self._painted:
            self.context.new_path()
        self._painted = False
        self.context.new_sub_path()
        return self.context

    def _use(self, paint: Paint) -> cairo.Context:
        self._painted = True
        if isinstance(paint, cairo.Pattern):
            self.context.set_source(paint)
        else:
            self.context.set_source_rgba(*rgba(paint))
        return self.context

    def line(self, *points: Point) -> "Drawing":
        context = self._trace()
        for point in points:
            context.line_to(*point)
        return self

    def polygon(self, *points: Point) -> "Drawing":
        self.line(*points).context.close_path()
        return self

    def curve(self, *points: Point, closed: bool = False) -> "Drawing":
        """A smooth line through the points. One that is given twice running is a corner."""
        context = self._trace()
        before, after = (points[-1:], points[:2]) if closed else (points[:1], points[-1:])
        run = [*before, *points, *after]
        context.move_to(*points[0])
        for a, b, c, d in zip(run, run[1:], run[2:], run[3:]):
            if b != c:
                context.curve_to(b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6,
                                 c[0] - (d[0] - b[0]) / 6, c[1] - (d[1] - b[1]) / 6, *c)
        if closed:
            context.close_path()
        return self

    def blob(self, *points: Point) -> "Drawing":
        """A closed `curve`."""
        return self.curve(*points, closed=True)

    def ellipse(self, center: Point, radius_x: float, radius_y: float) -> "Drawing":
        context = self._trace()
        with self.at(center, scale=(max(radius_x, 1e-3), max(radius_y, 1e-3))):
            context.arc(0, 0, 1, 0, math.tau)
        context.close_path()
        return self

    def circle(self, center: Point, radius: float) -> "Drawing":
        return self.ellipse(center, radius, radius)

    def arc(self, center: Point, radius: float, start: float, end: float) -> "Drawing":
        """Clockwise between two angles, in degrees from the right."""
        self._trace().arc(*center, radius, math.radians(start), math.radians(end))
        return self

    def box(self, x: float, y: float, width: float, height: float, radius: float = 0) -> "Drawing":
        """A rectangle, with corners rounded by `radius`."""
        context = self._trace()
        left, top, right, bottom = x + radius, y + radius, x + width - radius, y + height - radius
        for turn, corner in enumerate(((right, bottom), (left, bottom), (left, top), (right, top))):
            context.arc(*corner, radius, turn * math.pi / 2, (turn + 1) * math.pi / 2)
        context.close_path()
        return self

    def fill(self, paint: Paint = "#ffffff") -> "Drawing":
        self._use(paint).fill_preserve()
        return self

    def stroke(self, paint: Paint = "#ffffff", width: float = 1) -> "Drawing":
        self._use(paint).set_line_width(width)
        self.context.stroke_preserve()
        return self

    def paste(self, picture: Picture, corner: Point = (0, 0)) -> None:
        """Paints a picture, moved, turned and clipped like any shape."""
        pixels = to_bytes(premultiplied(picture))[..., [2, 1, 0, 3]].copy()
        source = cairo.ImageSurface.create_for_data(pixels.data, cairo.FORMAT_ARGB32,
                                                    pixels.shape[1], pixels.shape[0])
        self.context.set_source_surface(source, *corner)
        self.context.paint()

    @contextmanager
    def at(self, origin: Point, degrees: float = 0, scale: Point = (1, 1)) -> Iterator[None]:
        """Moves, turns and scales what is drawn within the `with`."""
        self.context.save()
        self.context.translate(*origin)
        self.context.rotate(math.radians(degrees))
        self.context.scale(*scale)
        yield
        self.context.restore()

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Keeps what is drawn within the `with` inside the latest shape."""
        self.context.save()
        self.context.clip()
        yield
        self.context.restore()

    def picture(self) -> Picture:
        self._surface.flush()
        shape = self._surface.get_height(), self._surface.get_width(), 4
        pixels = np.frombuffer(self._surface.get_data(), dtype=np.uint8).reshape(shape)
        return straight(pixels[..., [2, 1, 0, 3]].astype(np.float32) / 255)

    def mask(self) -> Field:
        """How much of each pixel is covered."""
        return self.picture()[..., 3]
