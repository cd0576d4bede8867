"""Particles. They are only ever seen, and their kinds are described in particles.toml."""

from __future__ import annotations

from ._core import view as _native
from ._glue import FileLike, completes, game_file
from .canvas import Canvas
from .color import WHITE, ColorLike
from .geometry import VecLike
from .pictures import Renderer


class ParticleSource:
    """What can be asked for particles: a stage, or a pool of one's own."""

    def burst(self, kind: str, position: VecLike, *, count: int | None = None,
              direction: float | None = None, velocity: VecLike = (0, 0), area: VecLike = (0, 0),
              tint: ColorLike = WHITE, scale: float = 1) -> None:
        """Starts many at once. `count`, `direction` and `area` take the place of the kind's."""
        _native.burst(self, kind, position, direction, velocity, area, count, tint, scale)

    def particle(self, position: VecLike, *, kind: str = "label", text: str = "",
                 number: int | None = None, frame: int | None = None, velocity: VecLike = (0, 0),
                 tint: ColorLike = WHITE, scale: float = 1) -> None:
        """Starts one exactly there. It shows `text` and then `number`, or one `frame` of a sheet.

        The built-in kind is text that rises and fades. Each distinct `text` is kept for good, so
        give a score as the `number`.
        """
        _native.particle(self, kind, position, velocity, text, number, frame, tint, scale)

    def speck(self, position: VecLike, color: ColorLike = WHITE, *, velocity: VecLike = (0, 0),
              scale: float = 1) -> None:
        """Starts one plain square that falls and fades."""
        _native.speck(self, position, velocity, color, scale)


@completes(_native)
class Particles(ParticleSource):
    """A pool of one's own, as for a title screen. Make it in `load_art`. A level has its own."""

    def __new__(cls, renderer: Renderer, file: FileLike | None = "particles.toml") -> Particles:
        return _native.new_particles(renderer, None if file is None else game_file(file))

    def step(self) -> None:
        """Starts those that were asked for and moves all by one tick. Raises at an unknown kind."""
        _native.step(self)

    def clear(self) -> None:
        """Removes them all."""
        _native.clear(self)

    def draw(self, canvas: Canvas, fraction: float = 1) -> None:
        """Draws them that far through the latest step, in the canvas's view and layer."""
        _native.draw_particles(self, canvas, fraction)

    def __len__(self) -> int:
        return _native.particle_count(self)
