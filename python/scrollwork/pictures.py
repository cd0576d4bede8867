"""The art that a game loads for itself. Relative paths are from the game's folder.

All of it lasts as long as the window. After that, using it raises `StaleError`.
"""

from __future__ import annotations

from collections.abc import Sequence

from ._core import gfx as _native
from ._glue import Buffer, FileLike, completes, game_file
from .animation import Sheet, SheetFrame
from .geometry import PointLike, Rect, RectLike, Vec2
from .image import Image


@completes(_native)
class Picture:
    """An image, or a part of one, that is ready to draw. Its room is freed once it is dropped."""

    @property
    def size(self) -> Vec2:
        """In its own pixels."""
        return _native.picture_size(self)


@completes(_native)
class PictureColumn:
    """A picture for each of many sprites: `pictures[i]` for each `i` of an array or a list."""

    def __new__(cls, pictures: Sequence[Picture], indices: Sequence[int] | Buffer) -> PictureColumn:
        return _native.new_column(pictures, indices)

    def __len__(self) -> int:
        return _native.column_size(self)


@completes(_native)
class Font:
    """A loaded TrueType, OpenType or BMFont font."""


@completes(_native)
class Shader:
    """A compiled file of GLSL that defines `vec4 shade(Pixel pixel)`."""


class SpriteSheet:
    """A sheet whose `frames` are ready to draw."""

    def __init__(self, sheet: Sheet, frames: list[Picture]) -> None:
        self.sheet = sheet
        self.frames = frames

    def at(self, clip: str, seconds: float) -> Picture:
        """What a clip shows so long after its start."""
        if clip not in self.sheet.clips:
            raise KeyError(f"{self.sheet.image}: no clip {clip!r} among {list(self.sheet.clips)}")
        return self.frames[self.sheet.clips[clip].frame_at(seconds)]


@completes(_native)
class Renderer:
    """Loads art. A game gets it in `load_art`, which runs again when one of the files is saved."""

    def load(self, file: FileLike, area: RectLike | None = None) -> Picture:
        """An image, or a part of it. A file that is already loaded is not read again."""
        if area is None:
            return _native.load_picture(self, game_file(file))
        return _native.load_cuts(self, game_file(file), [SheetFrame(Rect(*area))])[0]

    def add(self, image: Image) -> Picture:
        """A picture of pixels in memory."""
        return _native.add_picture(self, image)

    def load_sheet(self, source: FileLike | Sheet,
                   frame_size: PointLike | None = None) -> SpriteSheet:
        """Aseprite's JSON, an image that is cut into frames of `frame_size`, or a `Sheet`."""
        if not isinstance(source, Sheet):
            file = game_file(source)
            source = Sheet.load(file) if frame_size is None else Sheet.grid(file, frame_size)
        return SpriteSheet(source, _native.load_cuts(self, source.image, source.frames))

    def load_font(self, file: FileLike) -> Font:
        """A TrueType, OpenType or BMFont font."""
        return _native.load_font(self, game_file(file))

    def load_shader(self, file: FileLike) -> Shader:
        """Compiles a shader. Loading a file that a level names gives the level's own."""
        return _native.load_shader(self, game_file(file))

    def target(self, name: str, size: PointLike) -> Picture:
        """The picture of that name for `Canvas.draw_into`. It keeps its pixels between frames."""
        return _native.target(self, name, size)
