"""Ready-made behaviour that a game asks for, before it runs.

Controllers, moving platforms, path followers and triggers are in every game already.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar

from ._core import kit as _native
from ._glue import check_parameters
from .collision import Obstacles
from .color import Color, ColorLike
from .geometry import Vec2, VecLike

if TYPE_CHECKING:
    from ._core.stage import Entity, Stage
    from .components import Patroller, Platformer, TopDown
    from .game import Game

_Phase: TypeAlias = Literal["early", "update", "move", "collide", "react", "late"]
_Pair = TypeVar("_Pair", bound="Callable[[Entity, Entity], object]")
_Single = TypeVar("_Single", bound="Callable[[Entity], object]")


def add_flight_paths(game: Game) -> None:
    """Flies each entity that has a `FlightPath`, and sends it `FlightEnded` at each end."""
    _native.add_flight_paths(game)


def add_auto_scroll(game: Game, *, first_seconds: float = 0.30, less_seconds: float = 0.003,
                    least_seconds: float = 0.10) -> None:
    """Scrolls every level to the right, a column of tiles at a time, and broadcasts `MajorTick`.

    The first column takes `first_seconds`, and each next one `less_seconds` less, down to
    `least_seconds`. `AutoScroll` on the blackboard says how far it has come.
    """
    _native.add_auto_scroll(game, first_seconds, less_seconds, least_seconds)


def add_fog(game: Game, *, cell_pixels: float = 32, soft_pixels: float = 128, shadows: bool = True,
            max_scouts: int = 32, unexplored: ColorLike = Color.rgb(0x10141f),
            remembered: ColorLike = Color.rgb(0x10141f, 110), clouds: float = 0.3) -> None:
    """Covers levels in fog of war, which each entity with a `Scout` and a `Sight` lifts.

    It is remembered in cells of `cell_pixels`, and has an edge of `soft_pixels`. With `shadows`,
    the ground blocks a scout's sight. `clouds`, from 0 to 1, is how much its colour billows.
    """
    _native.add_fog(game, cell_pixels, soft_pixels, shadows, max_scouts, unexplored, remembered,
                    clouds)


def add_map_camera(game: Game, *, min_zoom: float = 0, max_zoom: float = 2,
                   drag_pixels: float = 8, scroll_speed: float = 900, explored_only: bool = False,
                   is_covered: Callable[[Stage, Vec2], object] | None = None) -> None:
    """Lets the player drag, scroll and zoom the camera, and broadcasts `MapClick`.

    A `min_zoom` of 0 is the one at which the level just fits. `is_covered(stage, point)` says
    whether a press there belongs to the HUD. `MapCamera` on the blackboard says what it follows.
    """
    check_parameters(is_covered, "stage, point")
    _native.add_map_camera(game, min_zoom, max_zoom, drag_pixels, scroll_speed, explored_only,
                           is_covered)


def add_perspective(game: Game, *, far_scale: float = 0.7, near_scale: float = 1) -> None:
    """Scales what is `InPerspective`, from `far_scale` at a level's top to that at its bottom."""
    _native.add_perspective(game, far_scale, near_scale)


def add_pixel_touch(game: Game) -> None:
    """Reads entities' images when a level loads, rather than at their first test by pixels."""
    _native.add_pixel_touch(game)


def on_pixel_touch(game: Game, first: type, second: type, *,
                   phase: _Phase = "collide", every: int = 1) -> Callable[[_Pair], _Pair]:
    """Decorates a function of two entities with those components that share a solid pixel."""
    def decorate(handle: _Pair) -> _Pair:
        check_parameters(handle, "first, second")
        _native.on_pixel_touch(game, first, second, handle, phase, every)
        return handle
    return decorate


def on_ground_touch(game: Game, component: type, *, phase: _Phase = "collide",
                    every: int = 1) -> Callable[[_Single], _Single]:
    """Decorates a function of an entity with that component whose pixels touch the ground's."""
    def decorate(handle: _Single) -> _Single:
        check_parameters(handle, "entity")
        _native.on_ground_touch(game, component, handle, phase, every)
        return handle
    return decorate


def watch_for(game: Game, watcher: type, quarry: type, *, phase: _Phase = "react",
              every: int = 4) -> None:
    """Has each `watcher` with a `Sight` look for a `quarry`. It gets `Spotted` and `LostSight`."""
    _native.watch_for(game, watcher, quarry, phase, every)


def advance(controller: Platformer | TopDown | Patroller, feet: VecLike, size: VecLike,
            ground: Obstacles, *, move: VecLike = (0, 0), jump: bool = False) -> Vec2:
    """Steps a controller by one tick, for a body of that size, and gives where its feet are then.

    The engine does this for entities. Use it on a copy to look ahead, as a bot does.
    """
    return _native.advance(controller, feet, size, ground, move, jump)
