# Written by tools/native_stubs.py.

from collections.abc import Sequence
from pathlib import Path
from .._glue import FileLike
from ..geometry import Point, PointLike, Rect

def frame_at(arg0: Sequence[tuple[int, int]], arg1: bool, arg2: float, /) -> int: ...
def grid_sheet(arg0: FileLike, arg1: PointLike, /) -> tuple[Path, list[tuple[Rect, Point, Point]],
        list[tuple[str, list[tuple[int, int]], bool]]]: ...
def load_sheet(arg0: FileLike, /) -> tuple[Path, list[tuple[Rect, Point, Point]], list[tuple[str,
        list[tuple[int, int]], bool]]]: ...
