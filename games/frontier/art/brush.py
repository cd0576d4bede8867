"""The storybook style: inked shapes, warm light from the upper left and cool shade.

A `Brush` stays on cairo's own surfaces, unlike `art.drawing`, whose pictures of floats would be too
slow and too large for the painting.
"""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

import cairo

Color = tuple[float, float, float]
Point = tuple[float, float]


def rgb(code: int) -> Color:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255


INK = rgb(0x2B1D22)
SUN = rgb(0xFFF3BE)
DUSK = rgb(0x1C2044)
WHITE = rgb(0xFFFFFF)


def mix(a: Color, b: Color, share: float) -> Color:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share


def lit(color: Color, light: float) -> Color:
    """Towards the sun's colour if `light` is positive, and towards that of shade if negative."""
    return mix(color, SUN, light) if light > 0 else mix(color, DUSK, -light)


def polar(center: Point, angle: float, radius: float, squash: float = 1) -> Point:
    return center[0] + math.cos(angle) * radius, center[1] + math.sin(angle) * radius * squash


class Brush:
    """Makes a path with one call and paints it with the next: `brush.oval(...).paint(red)`."""

    def __init__(self, surface: cairo.ImageSurface) -> None:
        self.cr = cairo.Context(surface)
        self.cr.set_line_join(cairo.LINE_JOIN_ROUND)
        self.cr.set_line_cap(cairo.LINE_CAP_ROUND)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0,
           squash: float = 1) -> Iterator[None]:
        self.cr.save()
        self.cr.translate(x, y)
        self.cr.rotate(turn)
        self.cr.scale(scale, abs(scale) * squash)
        yield
        self.cr.restore()

    @contextmanager
    def inside(self) -> Iterator[None]:
        """Keeps what follows within the path."""
        self.cr.save()
        self.cr.clip()
        yield
        self.cr.restore()

    def line(self, *points: Point) -> "Brush":
        self.cr.new_sub_path()
        for point in points:
            self.cr.line_to(*point)
        return self

    def shape(self, *points: Point) -> "Brush":
        self.line(*points).cr.close_path()
        return self

    def box(self, x: float, y: float, width: float, height: float, round_by: float = 0) -> "Brush":
        self.cr.new_sub_path()
        left, top = x + round_by, y + round_by
        right, bottom = x + width - round_by, y + height - round_by
        for turn, corner in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)]):
            self.cr.arc(*corner, round_by, turn * math.pi / 2, (turn + 1) * math.pi / 2)
        self.cr.close_path()
        return self

    def oval(self, x: float, y: float, across: float, down: float | None = None) -> "Brush":
        self.cr.new_sub_path()
        with self.at(x, y, across, squash=(down or across) / across):
            self.cr.arc(0, 0, 1, 0, math.tau)
        self.cr.close_path()
        return self

    def arch(self, x: float, foot: float, width: float, height: float) -> "Brush":
        self.line((x - width / 2, foot))
        self.cr.arc(x, foot - height + width / 2, width / 2, math.pi, math.tau)
        self.cr.line_to(x + width / 2, foot)
        self.cr.close_path()
        return self

    def curve(self, *points: Point, closed: bool = False) -> "Brush":
        """Smoothly through the points. One that is given twice is a corner."""
        count = len(points)

        def nth(index: int) -> Point:
            return points[index % count if closed else min(max(index, 0), count - 1)]

        self.cr.move_to(*points[0])
        for i in range(count if closed else count - 1):
            a, b, c, d = nth(i - 1), nth(i), nth(i + 1), nth(i + 2)
            if b != c:
                self.cr.curve_to(b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6,
                                 c[0] - (d[0] - b[0]) / 6, c[1] - (d[1] - b[1]) / 6, *c)
        if closed:
            self.cr.close_path()
        return self

    def blob(self, *points: Point) -> "Brush":
        return self.curve(*points, closed=True)

    def puff(self, center: Point, radius: float, rng: random.Random, squash: float = 0.85,
             lobes: int = 9) -> "Brush":
        """A scalloped round, as of leaves or cloud."""
        start = rng.random() * math.tau
        angles = [start + (i + rng.uniform(-0.25, 0.25)) * math.tau / lobes for i in range(lobes)]
        self.cr.move_to(*polar(center, angles[0], radius * 0.88, squash))
        for a, b in zip(angles, angles[1:] + [angles[0] + math.tau]):
            bulge = radius * rng.uniform(1.08, 1.2)
            self.cr.curve_to(*polar(center, a + (b - a) * 0.15, bulge, squash),
                             *polar(center, a + (b - a) * 0.85, bulge, squash),
                             *polar(center, b, radius * 0.88, squash))
        self.cr.close_path()
        return self

    def fill(self, color: Color, alpha: float = 1) -> None:
        self.cr.set_source_rgba(*color, alpha)
        self.cr.fill()

    def stroke(self, color: Color, width: float, alpha: float = 1) -> None:
        self.cr.set_source_rgba(*color, alpha)
        self.cr.set_line_width(width)
        self.cr.stroke()

    def paint(self, color: Color, ink: float = 1.6, shade: float = 0) -> None:
        """Fills and outlines the path. `shade` is how wide a shadow rounds its lower right."""
        path = self.cr.copy_path()
        self.cr.set_source_rgb(*(lit(color, -0.3) if shade else color))
        self.cr.fill_preserve()
        if shade:
            with self.inside():
                for share, light in (1, 0.0), (4.5, 0.16):
                    with self.at(-shade * share, -shade * share * 0.7):
                        self.cr.append_path(path)
                    self.fill(lit(color, light))
            self.cr.append_path(path)
        self.stroke(mix(color, INK, 0.82), ink)

    def rod(self, color: Color, width: float, ink: float = 1.4) -> None:
        """Strokes the path as an outlined limb or pole."""
        path = self.cr.copy_path()
        self.stroke(mix(color, INK, 0.82), width + ink * 2)
        self.cr.append_path(path)
        self.stroke(color, width)

    def fade(self, start: Point, end: Point, *stops: tuple[Color, float]) -> None:
        """Fills the path with evenly spaced colours and opacities."""
        gradient = cairo.LinearGradient(*start, *end)
        for index, (color, alpha) in enumerate(stops):
            gradient.add_color_stop_rgba(index / (len(stops) - 1), *color, alpha)
        self.cr.set_source(gradient)
        self.cr.fill()

    def glow(self, x: float, y: float, radius: float, color: Color, alpha: float,
             squash: float = 1, core: float = 0) -> None:
        with self.at(x, y, radius, squash=squash):
            gradient = cairo.RadialGradient(0, 0, core, 0, 0, 1)
            for share, strength in (0, 1), (0.5, 0.45), (1, 0):
                gradient.add_color_stop_rgba(share, *color, alpha * strength)
            self.cr.set_source(gradient)
            self.oval(0, 0, 1).cr.fill()

    def wash(self, color: Color, alpha: float) -> None:
        """Tints what has been painted, and leaves the rest clear."""
        self.cr.set_operator(cairo.OPERATOR_ATOP)
        self.cr.set_source_rgba(*color, alpha)
        self.cr.paint()
        self.cr.set_operator(cairo.OPERATOR_OVER)

    def melt(self, solid_y: float, gone_y: float) -> None:
        """Paints the source, fading it out from one height to another."""
        gradient = cairo.LinearGradient(0, solid_y, 0, gone_y)
        gradient.add_color_stop_rgba(0, 0, 0, 0, 1)
        gradient.add_color_stop_rgba(1, 0, 0, 0, 0)
        self.cr.mask(gradient)

    def put(self, stamp: "Stamp", x: float, y: float, alpha: float = 1) -> None:
        """On whole pixels, which is many times faster."""
        self.cr.set_source_surface(stamp.surface, round(x) - stamp.foot[0],
                                   round(y) - stamp.foot[1])
        self.cr.paint_with_alpha(alpha)


Drawing = Callable[[Brush, random.Random], None]


@dataclass(frozen=True)
class Stamp:
    surface: cairo.ImageSurface
    foot: tuple[int, int]


def blank(width: float, height: float) -> cairo.ImageSurface:
    return cairo.ImageSurface(cairo.FORMAT_ARGB32, math.ceil(width), math.ceil(height))


def stamp(draw: Drawing, size: Sequence[float], seed: int = 0, scale: float = 1,
          below: float = 12) -> Stamp:
    """A picture of a drawing whose origin is `below` over the middle of the bottom edge."""
    surface = blank(size[0] * scale, size[1] * scale)
    foot = surface.get_width() // 2, surface.get_height() - round(below * scale)
    brush = Brush(surface)
    with brush.at(*foot, scale):
        draw(brush, random.Random(seed))
    return Stamp(surface, foot)
