"""Points and boxes. World units are pixels, and y points down."""

from typing import NamedTuple, TypeAlias

VecLike: TypeAlias = tuple[float, float]


class Vec2(NamedTuple):
    x: float = 0
    y: float = 0


class Point(NamedTuple):
    x: int = 0
    y: int = 0


class Rect(NamedTuple):
    x: int = 0
    y: int = 0
    width: int = 0
    height: int = 0


class Box(NamedTuple):
    min: Vec2
    max: Vec2
