"""The storybook manner: flat shapes with a lit side, a shaded side and a dark line."""

import math
from collections.abc import Sequence

from art.drawing import Drawing, linear, radial
from art.picture import Color, Point, mix, rgba

from .moods import FLAME, INK


def shade(colors: Sequence[Color], tone: float) -> Color:
    """The colour `tone` of the way along a ramp."""
    place = min(max(tone, 0), 0.999) * (len(colors) - 1)
    return mix(colors[int(place)], colors[int(place) + 1], place % 1)


def course(start: Point, degrees: float, length: float, bend: float = 0,
           curl: float = 0) -> list[Point]:
    """A line that turns by `bend` degrees along its length, and by `curl` more at its tip."""
    points, steps = [start], 24
    for index in range(steps):
        share = index / steps
        angle = math.radians(degrees + bend * share + curl * share ** 4)
        x, y = points[-1]
        points.append((x + math.cos(angle) * length / steps, y + math.sin(angle) * length / steps))
    return points


class Brush(Drawing):
    """A drawing whose origin is the middle of its foot, unless another is given."""

    def __init__(self, width: int, height: int, origin: Point | None = None,
                 scale: int = 1) -> None:
        super().__init__(width, height, scale, origin or (width / 2, height))

    def cel(self, colors: Sequence[Color], depth: float = 3, line: float = 1.5) -> "Brush":
        """Paints the latest shape lit from the upper right, with a shadow `depth` pixels wide."""
        context = self.context
        path = context.copy_path()
        left, top, right, bottom = context.path_extents()
        if line:
            self.stroke(mix(colors[0], INK, 0.6), 2 * line)
        self.fill(mix(colors[0], colors[1], 0.35))
        with self.inside(), self.at((0.6 * depth, -depth)):
            context.append_path(path)
            self.fill(linear((right, top), ((left + right) / 2, bottom), *colors[:0:-1], colors[1]))
        context.new_path()
        context.append_path(path)
        return self

    def limb(self, points: Sequence[Point], start: float, end: float = 0.5) -> "Brush":
        """Traces a branch that tapers from one half-width to the other."""
        sides: tuple[list[Point], list[Point]] = [], []
        for index, (x, y) in enumerate(points):
            before, after = points[max(index - 1, 0)], points[min(index + 1, len(points) - 1)]
            angle = math.atan2(after[1] - before[1], after[0] - before[0])
            width = end + (start - end) * (1 - index / (len(points) - 1)) ** 1.4
            for side, sign in zip(sides, (width, -width)):
                side.append((x + math.sin(angle) * sign, y - math.cos(angle) * sign))
        self.polygon(*sides[0], *sides[1][::-1])
        return self

    def leaf(self, root: Point, degrees: float, length: float, width: float = 0.3) -> "Brush":
        context = self._trace()
        with self.at(root, degrees, (length, length * width)):
            context.move_to(0, 0)
            context.curve_to(0.2, -1.2, 0.7, -1, 1, 0)
            context.curve_to(0.7, 1, 0.2, 1.2, 0, 0)
        return self

    def star(self, center: Point, radius: float, points: int = 5, waist: float = 0.5) -> "Brush":
        turns = [(math.pi * k / points, radius * (waist if k % 2 else 1))
                 for k in range(2 * points)]
        self.polygon(*((center[0] + math.sin(a) * r, center[1] - math.cos(a) * r)
                       for a, r in turns))
        return self

    def arch(self, x: float, foot: float, width: float, height: float) -> "Brush":
        """Traces a door or a window with a pointed top."""
        context, half = self._trace(), width / 2
        spring, top = foot - height + width * 0.7, foot - height
        context.move_to(x - half, foot)
        context.line_to(x - half, spring)
        context.curve_to(x - half, top + half * 0.5, x - half * 0.4, top + half * 0.2, x, top)
        context.curve_to(x + half * 0.4, top + half * 0.2, x + half, top + half * 0.5,
                         x + half, spring)
        context.line_to(x + half, foot)
        context.close_path()
        return self

    def halo(self, center: Point, radius: float, color: Color = FLAME,
             strength: float = 0.6) -> None:
        falloff = (rgba(color, strength * (1 - k / 8) ** 2.2) for k in range(9))
        self.circle(center, radius).fill(radial(center, radius, *falloff))

    def eye(self, center: Point, radius: float, shut: bool = False) -> None:
        x, y = center
        if shut:
            self.arc((x, y - radius * 0.3), radius, 20, 160).stroke(INK, 1.6)
            return
        self.ellipse(center, radius * 0.8, radius * 1.1).fill(INK)
        self.circle((x + radius * 0.25, y - radius * 0.4), radius * 0.36).fill("#ffffff")
