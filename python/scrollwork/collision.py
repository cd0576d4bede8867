"""What meets what: moving shapes and the ground, boxes and boxes, pixels and pixels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, TypeAlias

from ._core import collision as _native
from ._glue import Buffer, completes
from .geometry import BoxLike, Circle, Point, PointLike, Rect, RectLike, Vec2, VecLike
from .image import Image

Mover: TypeAlias = BoxLike | Circle


class Hit(NamedTuple):
    """Where a moving thing first meets the ground, as a `fraction` of its step.

    On ground made of pixels, `smooth_normal` is that of the slope which their steps form.
    """

    fraction: float
    normal: Vec2
    one_way: bool
    smooth_normal: Vec2


class Slide(NamedTuple):
    """How far a shape got, and the normal of the last surface that it met, or zero."""

    moved: Vec2
    normal: Vec2


class Line(NamedTuple):
    """A piece of surface. It stops what comes against its `normal`."""

    start: Vec2
    end: Vec2
    normal: Vec2
    one_way: bool


class Outline(NamedTuple):
    """A shape as it was drawn: an even-odd area, or if it is not `closed`, two-sided lines."""

    paths: Sequence[Sequence[VecLike]]
    closed: bool = True
    matter: Literal["solid", "one_way", "ladder"] = "solid"


def _corners(shape: Mover) -> tuple[VecLike, VecLike, float | None]:
    if isinstance(shape, Circle):
        return shape.center, shape.center, shape.radius
    low, high = shape
    return low, high, None


class Obstacles:
    """Ground of any kind. A shape is a `Box`, which may be a point, or a `Circle`.

    With `one_way` false, a query passes through one-way lines.
    """

    def sweep(self, shape: Mover, step: VecLike, *, one_way: bool = True) -> Hit | None:
        """Where a shape is stopped on its way along `step`. Not by ground that it starts inside."""
        hit = _native.sweep(self, _corners(shape), step, one_way)
        return None if hit is None else Hit(*hit)

    def raycast(self, start: VecLike, step: VecLike, *, one_way: bool = True) -> Hit | None:
        """The first surface on the way from `start` to `start + step`.

        Surfaces face outwards, so a ray that starts inside solid ground leaves it unhindered.
        """
        hit = _native.raycast(self, start, step, one_way)
        return None if hit is None else Hit(*hit)

    def slide(self, shape: Mover, step: VecLike, *, one_way: bool = True) -> Slide:
        """Moves a shape along `step`, and on along whatever it meets."""
        return Slide(*_native.slide(self, _corners(shape), step, one_way))

    def overlaps(self, shape: Mover) -> bool:
        """Whether any of it is in something solid. Touching and one-way lines do not count."""
        return _native.overlaps(self, _corners(shape))

    def ladder_at(self, point: VecLike) -> bool:
        """Whether one can climb there."""
        return _native.ladder_at(self, point)

    def way_out(self, box: BoxLike, reach: float) -> Vec2 | None:
        """A short move that frees a box: zero if it is free, None if no room is within reach."""
        return _native.way_out(self, box, reach)


@completes(_native)
class Ground(Obstacles):
    """All that bodies collide with in a level: tiles, shapes, terrain and moving platforms."""

    @property
    def fixed(self) -> LineIndex:
        """The tiles and shapes alone, without terrain and moving platforms."""
        return _native.fixed(self)

    def lines_in(self, area: BoxLike) -> list[Line]:
        """The lines in and around an area, those of moving platforms too."""
        return [Line(*line) for line in _native.ground_lines(self, area)]

    def carried(self, body: BoxLike, *, standing: bool) -> Vec2:
        """How far this tick's moving platforms carry a body that stands on them, or push one."""
        return _native.carried(self, body, standing)


@completes(_native)
class LineIndex(Obstacles):
    """The surface of shapes of a game's own, taken together."""

    def __new__(cls, outlines: Iterable[Outline]) -> LineIndex:
        return _native.new_index(list(outlines))

    def solid_at(self, point: VecLike) -> bool:
        """Whether the point is inside a solid area."""
        return _native.solid_at(self, point)

    def lines_in(self, area: BoxLike) -> list[Line]:
        """The lines in and around an area."""
        return [Line(*line) for line in _native.index_lines(self, area)]


def overlapping_pairs(boxes: Sequence[BoxLike] | Buffer,
                      others: Sequence[BoxLike] | Buffer | None = None) -> list[tuple[int, int]]:
    """The indices of the boxes that overlap each other or, given `others`, one of those.

    Each is a list of boxes, or an array of floats with the rows (left, top, right, bottom). Boxes
    that only touch are no pair. The order is the same on every machine.
    """
    return _native.pairs(boxes) if others is None else _native.pairs_between(boxes, others)


@completes(_native)
class PixelMask:
    """Which pixels of an image, or of its `area`, have at least `min_alpha`."""

    def __new__(cls, image: Image, area: RectLike | None = None, *,
                min_alpha: int = 128) -> PixelMask:
        return _native.new_mask(image, area, min_alpha)

    @property
    def size(self) -> Point:
        """Its width and height."""
        return _native.mask_size(self)

    @property
    def solid_area(self) -> Rect:
        """The smallest rectangle around all that is solid."""
        return _native.solid_area(self)

    def at(self, pixel: PointLike) -> bool:
        """Whether that pixel is solid. None outside it is."""
        return _native.mask_any(self, (*pixel, 1, 1))

    def any(self, area: RectLike) -> bool:
        """Whether any pixel in the area is solid."""
        return _native.mask_any(self, area)

    def flipped(self, *, horizontally: bool = False, vertically: bool = False) -> PixelMask:
        """The mask of a sprite that is drawn mirrored."""
        return _native.flipped(self, horizontally, vertically)

    def overlaps(self, other: PixelMask, offset: PointLike) -> bool:
        """Whether it shares a solid pixel with a mask whose corner is at `offset` from its own."""
        return _native.masks_overlap(self, other, offset)


@completes(_native)
class TileMasks:
    """The alpha of the tiles that are now on a stage's `collision` layers."""

    def any(self, area: RectLike) -> bool:
        """Whether any pixel in that part of the world is solid."""
        return _native.tiles_any(self, area)

    def overlaps(self, mask: PixelMask, corner: PointLike) -> bool:
        """Whether a mask with its top left corner there shares a solid pixel with a tile."""
        return _native.tiles_overlap(self, mask, corner)
