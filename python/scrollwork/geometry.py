"""Points, boxes and affine transforms. World units are pixels, and y points down.

All of these are immutable tuples, and a plain tuple will do wherever the engine takes one.
Angles are degrees, clockwise on the screen from the +x axis.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

VecLike: TypeAlias = tuple[float, float]
PointLike: TypeAlias = tuple[int, int]
BoxLike: TypeAlias = tuple[VecLike, VecLike]
RectLike: TypeAlias = tuple[int, int, int, int]

__all__ = ["Box", "BoxLike", "Circle", "Point", "PointLike", "Rect", "RectLike", "Transform",
           "Vec2", "VecLike", "direction", "eased", "triangulate"]

# Twice as quick as calling a named tuple's class.
_new = tuple.__new__


class Vec2(NamedTuple):
    """A position or a displacement. `*` and `/` take a number, or go axis by axis."""

    x: float = 0.0
    y: float = 0.0

    def __add__(self, other: VecLike) -> Vec2:  # type: ignore[override]
        x, y = other
        return _new(Vec2, (self[0] + x, self[1] + y))

    def __radd__(self, other: VecLike) -> Vec2:
        return self + other

    def __sub__(self, other: VecLike) -> Vec2:
        x, y = other
        return _new(Vec2, (self[0] - x, self[1] - y))

    def __rsub__(self, other: VecLike) -> Vec2:
        x, y = other
        return _new(Vec2, (x - self[0], y - self[1]))

    def __neg__(self) -> Vec2:
        return _new(Vec2, (-self[0], -self[1]))

    def __mul__(self, by: float | VecLike) -> Vec2:  # type: ignore[override]
        x, y = by if isinstance(by, tuple) else (by, by)
        return _new(Vec2, (self[0] * x, self[1] * y))

    def __rmul__(self, by: float | VecLike) -> Vec2:  # type: ignore[override]
        return self * by

    def __truediv__(self, by: float | VecLike) -> Vec2:
        x, y = by if isinstance(by, tuple) else (by, by)
        return _new(Vec2, (self[0] / x, self[1] / y))

    def __bool__(self) -> bool:
        return self[0] != 0 or self[1] != 0

    # A type checker that saw this would allow any assignment.
    if not TYPE_CHECKING:  # type: ignore[misc]
        def __setattr__(self, name, value):
            raise AttributeError("a Vec2 cannot be changed; assign a new one, as in "
                                 "`it.position += (1, 0)` or `it.position = it.position.with_x(8)`")

    @property
    def length(self) -> float:
        """How long it is."""
        return math.sqrt(self[0] * self[0] + self[1] * self[1])

    @property
    def angle(self) -> float:
        """Where it points, in (-180, 180]; 0 for the zero vector."""
        return _native.angle_of(self)

    def normalized(self) -> Vec2:
        """At length 1, or zero if it is zero."""
        size = self.length
        return self / size if size > 0 else Vec2()

    def rotated(self, degrees: float) -> Vec2:
        """Turned clockwise."""
        return Transform.rotation(degrees).linear(self)

    def dot(self, other: VecLike) -> float:
        """The dot product."""
        return self[0] * other[0] + self[1] * other[1]

    def cross(self, other: VecLike) -> float:
        """Positive when `other` lies clockwise from this on the screen."""
        return self[0] * other[1] - self[1] * other[0]

    def distance_to(self, other: VecLike) -> float:
        """How far away another point is."""
        return (self - other).length

    def lerp(self, to: VecLike, fraction: float) -> Vec2:
        """That fraction of the way to another point."""
        return self + (to - self) * fraction

    def floor(self) -> Point:
        """Rounded down to whole numbers."""
        return Point(math.floor(self[0]), math.floor(self[1]))

    def with_x(self, x: float) -> Vec2:
        """A copy with another x."""
        return _new(Vec2, (x, self[1]))

    def with_y(self, y: float) -> Vec2:
        """A copy with another y."""
        return _new(Vec2, (self[0], y))


def direction(degrees: float) -> Vec2:
    """The unit vector (cos, sin) at an angle.

    Unlike `math.cos` and `math.sin`, it gives the same bits on every machine, so replays hold.
    """
    return _native.direction(degrees)


class Point(NamedTuple):
    """Whole coordinates or a whole size: of pixels or cells."""

    x: int = 0
    y: int = 0

    def __add__(self, other: PointLike) -> Point:  # type: ignore[override]
        x, y = other
        return Point(self.x + x, self.y + y)

    def __sub__(self, other: PointLike) -> Point:
        x, y = other
        return Point(self.x - x, self.y - y)

    def __mul__(self, by: int) -> Point:  # type: ignore[override]
        return Point(self.x * by, self.y * by)

    def __rmul__(self, by: int) -> Point:  # type: ignore[override]
        return self * by


class Rect(NamedTuple):
    """A block of pixels or cells. It excludes `right` and `bottom`."""

    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0

    @property
    def right(self) -> int:
        """The first column beyond it."""
        return self.x + self.width

    @property
    def bottom(self) -> int:
        """The first row below it."""
        return self.y + self.height

    @property
    def corner(self) -> Point:
        """Its top left corner."""
        return Point(self.x, self.y)

    @property
    def size(self) -> Point:
        """Its width and height."""
        return Point(self.width, self.height)

    @property
    def empty(self) -> bool:
        """Whether it covers nothing."""
        return self.width <= 0 or self.height <= 0

    def contains(self, point: PointLike) -> bool:
        """Whether it covers that pixel or cell."""
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def intersection(self, other: RectLike) -> Rect:
        """What both cover; `Rect()` if nothing."""
        that = Rect(*other)
        x, y = max(self.x, that.x), max(self.y, that.y)
        both = Rect(x, y, min(self.right, that.right) - x, min(self.bottom, that.bottom) - y)
        return Rect() if both.empty else both


class _Corners(NamedTuple):
    min: Vec2
    max: Vec2


class Box(_Corners):
    """An upright box in the world, from its top left corner to its bottom right one."""

    __slots__ = ()

    def __new__(cls, min: VecLike, max: VecLike) -> Box:
        return _new(cls, (Vec2(*min), Vec2(*max)))

    @staticmethod
    def at(corner: VecLike, size: VecLike) -> Box:
        """The box with that top left corner."""
        return Box(corner, Vec2(*corner) + size)

    @staticmethod
    def around(center: VecLike, size: VecLike) -> Box:
        """The box with that middle."""
        half = Vec2(*size) / 2
        return Box(center - half, half + center)

    def __add__(self, step: VecLike) -> Box:  # type: ignore[override]
        return Box(self.min + step, self.max + step)

    @property
    def size(self) -> Vec2:
        """Its width and height."""
        return self.max - self.min

    @property
    def center(self) -> Vec2:
        """Its middle."""
        return (self.min + self.max) / 2

    @property
    def empty(self) -> bool:
        """Whether it holds not even a point."""
        return not (self.min[0] <= self.max[0] and self.min[1] <= self.max[1])

    def grown(self, by: VecLike) -> Box:
        """With each side moved outwards."""
        return Box(self.min - by, self.max + by)

    def contains(self, point: VecLike) -> bool:
        """Whether the point is inside, or on an edge."""
        return self.min[0] <= point[0] <= self.max[0] and self.min[1] <= point[1] <= self.max[1]

    def nearest(self, point: VecLike) -> Vec2:
        """The point of the box that is nearest to `point`, which keeps that inside it."""
        return Vec2(max(min(point[0], self.max[0]), self.min[0]),
                    max(min(point[1], self.max[1]), self.min[1]))

    def overlaps(self, other: BoxLike) -> bool:
        """Whether they share any area. Boxes that only touch do not."""
        (left, top), (right, bottom) = other
        return (self.min[0] < right and left < self.max[0]
                and self.min[1] < bottom and top < self.max[1])

    def merged(self, other: BoxLike) -> Box:
        """The smallest box around both."""
        (left, top), (right, bottom) = other
        return Box((min(self.min.x, left), min(self.min.y, top)),
                   (max(self.max[0], right), max(self.max[1], bottom)))


class Circle(NamedTuple):
    """A disc."""

    center: VecLike
    radius: float

    @property
    def bounds(self) -> Box:
        """The box around it."""
        return Box.around(self.center, (2 * self.radius, 2 * self.radius))


class Transform(NamedTuple):
    """An affine map. Call it on a point; `outer @ inner` applies `inner` first."""

    x_axis: Vec2 = Vec2(1.0, 0.0)
    y_axis: Vec2 = Vec2(0.0, 1.0)
    origin: Vec2 = Vec2()

    @staticmethod
    def translation(by: VecLike) -> Transform:
        """One that only moves."""
        return Transform(origin=Vec2(*by))

    @staticmethod
    def scaling(by: VecLike) -> Transform:
        """One that only stretches, about the origin."""
        return Transform(Vec2(by[0], 0.0), Vec2(0.0, by[1]))

    @staticmethod
    def rotation(degrees: float) -> Transform:
        """One that only turns, clockwise about the origin. Quarter turns are exact."""
        along = direction(degrees)
        return Transform(along, Vec2(-along.y, along.x))

    def __call__(self, point: VecLike) -> Vec2:
        return self.linear(point) + self.origin

    def __matmul__(self, inner: Transform) -> Transform:
        return Transform(self.linear(inner.x_axis), self.linear(inner.y_axis), self(inner.origin))

    def linear(self, step: VecLike) -> Vec2:
        """Maps a displacement, which `origin` does not affect."""
        return self.x_axis * step[0] + self.y_axis * step[1]

    def inverse(self) -> Transform:
        """The transform that undoes this one. Raises `ZeroDivisionError` if this one is flat."""
        area = self.x_axis.cross(self.y_axis)
        back = Transform(Vec2(self.y_axis.y, -self.x_axis.y) / area,
                         Vec2(-self.y_axis.x, self.x_axis.x) / area)
        return back._replace(origin=-back.linear(self.origin))


def eased(ease: Literal["linear", "in", "out", "in_out", "back"], fraction: float) -> float:
    """How far along a tween is after that fraction of its time: 0 at 0, and 1 at 1."""
    return _native.eased(ease, fraction)


def triangulate(*outlines: Sequence[VecLike]) -> list[tuple[Vec2, Vec2, Vec2]]:
    """Triangles that cover what lies inside an odd number of the closed outlines."""
    return _native.triangulate(outlines)


# The extension makes the classes above, so it can be loaded only now.
from ._core import geometry as _native  # noqa: E402
