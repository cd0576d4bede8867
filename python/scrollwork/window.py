"""A bare window, for tools and programs with a loop of their own. A `Game` opens its own."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ._core import window as _native
from ._glue import completes
from .canvas import Canvas
from .color import BLACK, ColorLike
from .geometry import Point, PointLike, Vec2
from .image import Image, _image
from .pictures import Renderer


class Event(NamedTuple):
    """One thing that was done to the window.

    `value` is 1 for down and 0 for up, or the wheel's notches. `key` is a name such as `space`,
    `button` 1 is the left one, and `position` is in the window's pixels.
    """

    kind: Literal["quit", "focus_lost", "key", "pointer_move", "pointer_button", "wheel"]
    key: str
    button: int
    value: float
    position: Vec2


class FrameCounts(NamedTuple):
    """What a frame took, and for how many quads it had no room."""

    draw_calls: int
    quads: int
    refused: int


@completes(_native)
class Window:
    """A window with a logical screen of `size`, offscreen if there is no display.

    A program has one at a time. Use it in a `with` statement, or call `close`.
    """

    def __new__(cls, size: PointLike = (1280, 720), *, title: str = "Scrollwork",
                pixel_art: bool = False, smooth: bool = False, vsync: bool = True,
                offscreen: bool = False) -> Window:
        return _native.open(size, title, pixel_art, smooth, vsync, offscreen)

    def __enter__(self) -> Window:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends it, and all that its renderer has loaded. Closing it again does nothing."""
        _native.close(self)

    @property
    def renderer(self) -> Renderer:
        """Loads art, between frames."""
        return _native.renderer(self)

    @property
    def size_pixels(self) -> Point:
        """The window's own size, which the logical screen is scaled to."""
        return _native.size_pixels(self)

    def events(self) -> list[Event]:
        """Takes those that have come since the last call."""
        events = _native.events(self)
        return [Event(*event) for event in events] if events else []

    def begin_frame(self, background: ColorLike = BLACK) -> Canvas:
        """Starts a frame. Its canvas is good until `end_frame`."""
        return _native.begin_frame(self, background)

    def end_frame(self) -> FrameCounts:
        """Draws all that the canvas has collected."""
        return tuple.__new__(FrameCounts, _native.end_frame(self))

    def capture(self) -> Image:
        """The frame that has just ended. Call it before `present`."""
        return _image(*_native.capture(self))

    def present(self) -> None:
        """Shows the frame that has just ended."""
        _native.present(self)
