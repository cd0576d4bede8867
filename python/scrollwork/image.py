"""Pixels in memory. Paths here are ordinary ones, from the working folder."""

from __future__ import annotations

from ._core import image as _native
from ._glue import Buffer, FileLike
from .color import TRANSPARENT, Color, ColorLike
from .geometry import Point, PointLike, RectLike


class Image:
    """RGBA pixels, top row first, with straight alpha. `image[x, y]` is one pixel's colour."""

    __slots__ = ("_size", "_bytes")

    def __init__(self, size: PointLike, fill: ColorLike = TRANSPARENT) -> None:
        self._size, self._bytes = _native.filled(size, fill)

    @staticmethod
    def load(file: FileLike) -> Image:
        """Reads a PNG, JPEG, BMP, TGA or GIF."""
        return _image(*_native.load(file))

    @staticmethod
    def from_pixels(pixels: Buffer) -> Image:
        """A copy of an array of bytes whose shape is (height, width, 4)."""
        view = memoryview(pixels)
        shape = view.shape or ()
        if view.format != "B" or len(shape) != 3 or shape[2] != 4:
            raise ValueError("pixels are unsigned bytes in the shape (height, width, 4), "
                             f"not {view.format!r} in the shape {shape}")
        return _image(Point(shape[1], shape[0]), bytearray(view))

    @property
    def size(self) -> Point:
        """Its width and height."""
        return self._size

    @property
    def pixels(self) -> memoryview:
        """Its own bytes, in the shape (height, width, 4). `numpy.asarray` shares them."""
        view = memoryview(self._bytes)
        return view.cast("B", (self._size.y, self._size.x, 4)) if self._bytes else view

    def save(self, file: FileLike) -> None:
        """Writes it as a PNG."""
        _native.save_png(self, file)

    def __getitem__(self, pixel: PointLike) -> Color:
        return Color(*self._bytes[self._slice(pixel)])

    def __setitem__(self, pixel: PointLike, color: ColorLike) -> None:
        self._bytes[self._slice(pixel)] = _native.color(color)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Image) and (self._size, self._bytes) == (other._size, other._bytes)

    def __repr__(self) -> str:
        return f"<Image of {self._size.x} x {self._size.y}>"

    def _slice(self, pixel: PointLike) -> slice:
        x, y = pixel
        if not (0 <= x < self._size.x and 0 <= y < self._size.y):
            raise IndexError(f"({x}, {y}) lies outside {self!r}")
        start = 4 * (y * self._size.x + x)
        return slice(start, start + 4)


def _image(size: Point, pixels: bytearray) -> Image:
    image = Image.__new__(Image)
    image._size, image._bytes = size, pixels
    return image


def image_size(file: FileLike) -> Point:
    """The size of an image, from its header alone."""
    return _native.read_size(file)


def bake_image(source: FileLike, file: FileLike, *, quality: int | None = None) -> Point:
    """Bakes a huge image, or a folder of tiles named `COLUMN_ROW.png`, for streaming.

    `quality` is from 1 to 100, or None for no loss. Returns the picture's size.
    """
    return _native.bake(source, file, quality)


def read_baked(file: FileLike, area: RectLike, *, halvings: int = 0) -> Image:
    """A part of a baked picture, in the pixels of the copy that is halved so many times."""
    return _image(*_native.read_baked(file, area, halvings))
