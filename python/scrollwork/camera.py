"""The camera of a stage."""

from __future__ import annotations

from typing import NamedTuple

from ._core import camera as _native
from ._glue import completes
from .geometry import Box, Vec2, VecLike


class Viewpoint(NamedTuple):
    """What a frame looks at."""

    center: VecLike
    zoom: float = 1.0
    rotation: float = 0.0


@completes(_native)
class Camera:
    """It moves once a tick, after the player unless `Stage.follow` says otherwise."""

    @property
    def center(self) -> Vec2:
        """The point of the world in the middle of the view."""
        return _native.center(self)

    @center.setter
    def center(self, center: Vec2) -> None:
        _native.set_center(self, center)

    @property
    def zoom(self) -> float:
        """Logical pixels for each of the world's, from 1/4096 to 4096."""
        return _native.zoom(self)

    @zoom.setter
    def zoom(self, zoom: float) -> None:
        _native.set_zoom(self, zoom)

    @property
    def rotation(self) -> float:
        """Degrees that it is turned clockwise."""
        return _native.rotation(self)

    @rotation.setter
    def rotation(self, degrees: float) -> None:
        _native.set_rotation(self, degrees)

    @property
    def bounds(self) -> Box | None:
        """The view stays inside, or is centred on it if it is larger."""
        return _native.bounds(self)

    @bounds.setter
    def bounds(self, bounds: Box | None) -> None:
        _native.set_bounds(self, bounds)

    @property
    def dead_zone(self) -> Vec2:
        """The size of the box in which a followed point moves freely."""
        return _native.dead_zone(self)

    @dead_zone.setter
    def dead_zone(self, size: Vec2) -> None:
        _native.set_dead_zone(self, size)

    @property
    def lag_seconds(self) -> float:
        """Roughly how long it takes to catch up by two thirds."""
        return _native.lag_seconds(self)

    @lag_seconds.setter
    def lag_seconds(self, seconds: float) -> None:
        _native.set_lag_seconds(self, seconds)

    @property
    def whole_pixels(self) -> bool:
        """Whether it keeps in step with what it follows, so that pixel art is steady."""
        return _native.whole_pixels(self)

    @whole_pixels.setter
    def whole_pixels(self, on: bool) -> None:
        _native.set_whole_pixels(self, on)

    @property
    def view_size(self) -> Vec2:
        """Logical pixels, whatever the size of the window."""
        return _native.view_size(self)

    @property
    def visible(self) -> Box:
        """The box around what it sees, less any shaking."""
        return _native.visible(self)

    def follow(self, target: VecLike) -> None:
        """Moves towards a point. Call it once in a tick, after that point has moved."""
        _native.follow(self, target)

    def jump_to(self, target: VecLike) -> None:
        """Goes there at once, with nothing drawn in between."""
        _native.jump_to(self, target)

    def shake(self, pixels: float, seconds: float) -> None:
        """Shakes by up to `pixels`, dying down over `seconds`. The stronger of two shakes wins."""
        _native.shake(self, pixels, seconds)

    def keep_in_bounds(self) -> None:
        """Moves it back inside its bounds, as after setting its centre."""
        _native.keep_in_bounds(self)

    def to_world(self, screen: VecLike) -> Vec2:
        """The point of the world under a logical pixel."""
        return _native.to_world(self, screen)

    def to_screen(self, world: VecLike) -> Vec2:
        """The logical pixel over a point of the world."""
        return _native.to_screen(self, world)

    def viewpoint(self, fraction: float = 1.0) -> Viewpoint:
        """What it shows, shake and all, that fraction of the way from the last tick to this one."""
        return Viewpoint(*_native.viewpoint(self, fraction))
