"""Drawing a level that is not being played, as behind a title screen."""

from __future__ import annotations

from ._core import view as _native
from ._glue import completes
from .canvas import Canvas
from .color import Color
from .geometry import RectLike, VecLike
from .image import Image, _image
from .level import Level
from .pictures import Renderer


@completes(_native)
class LevelView:
    """Draws a level at a cost that follows what is in view. Make it in `load_art`.

    With `wait`, each frame waits for the parts of streamed images that it shows.
    """

    def __new__(cls, renderer: Renderer, level: Level, *, shapes: bool = False,
                shuffle_seed: int = 0, wait: bool = False) -> LevelView:
        return _native.new_view(renderer, level, shapes, shuffle_seed, wait)

    def draw(self, canvas: Canvas, center: VecLike, *, zoom: float = 1.0, rotation: float = 0.0,
             seconds: float = 0.0) -> None:
        """Once a frame. It leaves the canvas in the world's coordinates, in front of the level.

        `seconds` drives animations and drift.
        """
        _native.draw_view(self, canvas, center, zoom, rotation, seconds)

    def enter_layer(self, canvas: Canvas, layer: int) -> Color:
        """After `draw`: puts the canvas in a layer, with its parallax. Returns the layer's tint."""
        return _native.enter_layer(self, canvas, layer)


def draw_level(renderer: Renderer, level: Level, area: RectLike | None = None, *,
               shapes: bool = False) -> Image:
    """A level, or an area of it, as Tiled exports it: at time 0, transparent, with no parallax."""
    return _image(*_native.draw_level(renderer, level, area, shapes))
