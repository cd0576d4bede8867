"""Images that are cut into frames, and the clips that play them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from ._core import animation as _native
from ._glue import FileLike
from .geometry import Point, PointLike, Rect


class SheetFrame(NamedTuple):
    """The part of an image that makes one picture.

    If its blank edges were cut off, `area` lies at `trim` in a picture of `full_size`.
    """

    area: Rect
    trim: Point = Point()
    full_size: Point = Point()


@dataclass(frozen=True, slots=True)
class Clip:
    """A run of frames. Each step is a frame's number and its time in milliseconds."""

    steps: Sequence[tuple[int, int]]
    loops: bool = True

    @staticmethod
    def of(frames: Iterable[int], frame_ms: int = 100, *, loops: bool = True) -> Clip:
        """One in which every frame lasts as long."""
        return Clip([(frame, frame_ms) for frame in frames], loops)

    @property
    def duration_seconds(self) -> float:
        """Of one pass."""
        return sum(milliseconds for _, milliseconds in self.steps) / 1000

    def frame_at(self, seconds: float) -> int:
        """The frame that shows so long after the start."""
        return _native.frame_at(self.steps, self.loops, seconds)


@dataclass(slots=True)
class Sheet:
    """An image's frames, and its clips by name."""

    image: Path
    frames: list[SheetFrame]
    clips: dict[str, Clip]

    @staticmethod
    def load(file: FileLike) -> Sheet:
        """Reads the JSON that Aseprite exports. Each tag is a clip; with none, there is "all"."""
        return _sheet(*_native.load_sheet(file))

    @staticmethod
    def grid(image: FileLike, frame_size: PointLike) -> Sheet:
        """Cuts an image into equal frames, in reading order. Add clips to it as needed."""
        return _sheet(*_native.grid_sheet(image, frame_size))


def _sheet(image: Path, frames: list[tuple[Rect, Point, Point]],
           clips: list[tuple[str, list[tuple[int, int]], bool]]) -> Sheet:
    return Sheet(image, [SheetFrame(*frame) for frame in frames],
                 {name: Clip(steps, loops) for name, steps, loops in clips})
