"""What a frame is drawn on."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from ._core import gfx as _native
from ._glue import Buffer, completes
from .color import TRANSPARENT, WHITE, BlendMode, ColorLike
from .geometry import Box, BoxLike, Transform, Vec2, VecLike
from .pictures import Font, Picture, PictureColumn, Shader

Align: TypeAlias = Literal["left", "center", "right", "justify"]
VerticalAlign: TypeAlias = Literal["top", "center", "bottom"]


@completes(_native)
class Canvas:
    """Collects what a frame shows. It is good only until the function that it was given to returns.

    Sprites, shapes and text join one batch, so their order costs no draw calls.
    """

    @property
    def size(self) -> Vec2:
        """The logical size of the screen."""
        return _native.size(self)

    @property
    def view(self) -> Transform:
        """Maps the coordinates of what follows to logical pixels. `Transform()` is the screen."""
        return Transform(*_native.view(self))

    @view.setter
    def view(self, view: Transform) -> None:
        _native.set_view(self, *view)

    @property
    def visible(self) -> Box:
        """The box around what shows on the screen, in the view's coordinates."""
        return _native.visible(self)

    @property
    def pixel_size(self) -> float:
        """How large one of the display's pixels is in the view's coordinates."""
        return _native.pixel_size(self)

    @property
    def layer(self) -> int:
        """The number of the layer that things go into now."""
        return _native.layer(self)

    def set_layer(self, number: int, *, sorted_by_y: bool = False, blend: BlendMode = "normal",
                  shader: Shader | None = None, amount: float = 1) -> None:
        """Says where in the pile the next things go, and how. A level's layers count from 0."""
        _native.set_layer(self, number, sorted_by_y, blend, shader, amount)

    def draw(self, picture: Picture, position: VecLike, *, anchor: VecLike = (0.5, 0.5),
             scale: float | VecLike = (1.0, 1.0), rotation: float = 0.0, tint: ColorLike = WHITE,
             flash: ColorLike = TRANSPARENT, shader: Shader | None = None,
             amount: float = 1.0) -> None:
        """Draws a picture with its `anchor`, from (0, 0) to (1, 1), at `position`.

        A negative `scale` mirrors it. `flash` covers its colours as far as its own alpha says.
        """
        _native.draw(self, picture, position, anchor,
                     scale if isinstance(scale, (tuple, list)) else (scale, scale), rotation, tint,
                     flash, shader, amount)

    def draw_columns(self, pictures: Picture | PictureColumn, x: Sequence[float] | Buffer,
                     y: Sequence[float] | Buffer, *, tint: ColorLike = WHITE,
                     tints: Buffer | None = None, origin: VecLike = (0.0, 0.0),
                     anchor: VecLike = (0.5, 0.5)) -> None:
        """Draws many upright sprites in one call, from arrays or lists of their positions.

        Arrays of `float32` are the quickest. `tints` is bytes in the shape (sprites, 4), in place
        of one `tint` for all. Everything is copied, so it may change afterwards.
        """
        _native.draw_columns(self, pictures, x, y, tint, tints, origin, anchor)

    def line(self, start: VecLike, end: VecLike, color: ColorLike = WHITE, *,
             width: float = 1) -> None:
        """Draws a straight line."""
        _native.lines(self, (start, end), False, color, width)

    def lines(self, points: Sequence[VecLike], color: ColorLike = WHITE, *, width: float = 1,
              closed: bool = False) -> None:
        """Joins points with straight lines."""
        _native.lines(self, points, closed, color, width)

    def outline(self, box: BoxLike, color: ColorLike = WHITE, *, width: float = 1) -> None:
        """Draws the edge of a box."""
        _native.outline(self, box, color, width)

    def outline_circle(self, center: VecLike, radius: float, color: ColorLike = WHITE, *,
                       width: float = 1) -> None:
        """Draws a ring."""
        _native.outline_circle(self, center, radius, color, width)

    def fill(self, box: BoxLike, color: ColorLike = WHITE) -> None:
        """Fills a box."""
        _native.fill(self, box, color)

    def fill_circle(self, center: VecLike, radius: float, color: ColorLike = WHITE) -> None:
        """Fills a disc."""
        _native.fill_circle(self, center, radius, color)

    def fill_triangle(self, a: VecLike, b: VecLike, c: VecLike, color: ColorLike = WHITE) -> None:
        """Fills a triangle. `triangulate` cuts any other shape into those."""
        _native.fill_triangle(self, a, b, c, color)

    def text(self, words: str, position: VecLike, *, font: Font | None = None, size: float = 16,
             color: ColorLike = WHITE, align: Align = "left",
             vertical_align: VerticalAlign = "top", box: VecLike = (0, 0), wrap: bool = False,
             bold: bool = False, italic: bool = False, underline: bool = False,
             strikeout: bool = False, kerning: bool = True, rotation: float = 0) -> None:
        """Draws text of `size` pixels per em, sharp at any zoom.

        It is aligned within a `box` that hangs from `position`, or with none, about that position.
        `wrap` breaks its lines at the box's width.
        """
        _native.text(self, words, (font, size, align, vertical_align, box, wrap, bold, kerning),
                     position, color, italic, underline, strikeout, rotation)

    def measure(self, words: str, *, font: Font | None = None, size: float = 16,
                align: Align = "left", vertical_align: VerticalAlign = "top",
                box: VecLike = (0, 0), wrap: bool = False, bold: bool = False,
                kerning: bool = True) -> Box:
        """The box that `text` would fill, relative to its position."""
        return _native.measure(self, words,
                               (font, size, align, vertical_align, box, wrap, bold, kerning))

    def shade_screen(self, shader: Shader, *, amount: float = 1, grain: float = 0,
                     blend: BlendMode = "normal") -> None:
        """Runs a shader over all that lies below this place in the pile.

        With a `grain` it runs once for each square of so many logical pixels, and is smoothed.
        """
        _native.shade_screen(self, shader, amount, grain, blend)

    def set_uniform(self, shader: Shader, name: str,
                    value: float | VecLike | tuple[int, int, int] | tuple[int, int, int, int] | str
                    ) -> bool:
        """Sets a float, a vec2 or, from a colour, a vec3 or vec4. False if it uses none such."""
        if not isinstance(value, (tuple, list, str)):
            return _native.set_float(self, shader, name, value)
        if not isinstance(value, str) and len(value) == 2:
            return _native.set_vec2(self, shader, name, (value[0], value[1]))
        return _native.set_color(self, shader, name, value)  # type: ignore[arg-type]

    def set_time(self, seconds: float) -> None:
        """Sets what shaders read as `time`. Drawing a level sets it to that level's."""
        _native.set_time(self, seconds)

    def draw_into(self, target: Picture, draw: Callable[[Canvas], object], *,
                  clear: ColorLike | None = None) -> None:
        """Calls `draw` now, with a canvas in the pixels of a picture from `Renderer.target`."""
        _native.draw_into(self, target, draw, clear)
