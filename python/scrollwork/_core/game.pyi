from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from ..structs import Struct
from .parts import DirectorParts, GameParts
from .stage import Stage

_G = TypeVar("_G", bound=NativeGame)
_Function = Callable[..., object]

class Director(DirectorParts):
    """Steers the scenes. A change takes effect after the tick and its fade."""

    def push(self, scene: str, *, fade_ticks: int = 0) -> None:
        """Puts a scene on top. Those below it stand still."""
    def pop(self, *, fade_ticks: int = 0) -> None:
        """Takes the top scene away. Without any, the game ends."""
    def go_to(self, scene: str, *, fade_ticks: int = 18) -> None:
        """Ends all scenes, and the level, for this one."""
    def play(self, level: int, *, spot: str = "", fade_ticks: int = 18) -> None:
        """The same for a level of the game's list, counted from 1, at an object of that name."""
    def restart(self, *, fade_ticks: int = 18) -> None:
        """Ends the scenes above the level, and starts it again."""
    def quit(self) -> None:
        """Ends the game."""
    def save(self) -> None:
        """Writes the blackboard's persistent fields now."""
    def suspend(self) -> None:
        """Writes the whole running level, for `resume`."""
    def resume(self, *, fade_ticks: int = 18) -> None:
        """Goes on from the last `suspend`, of this run or an earlier one."""
    def discard_suspended(self) -> None:
        """Forgets what `suspend` wrote."""
    @property
    def can_resume(self) -> bool:
        """Whether a level is suspended."""
    @property
    def stage(self) -> Stage | None:
        """The running level, or None."""
    @property
    def level_number(self) -> int:
        """In the game's list, from 1; 0 if no level of that list is running."""
    @property
    def level_count(self) -> int:
        """How many levels the game lists."""

class NativeGame(GameParts):
    """The engine's half of a Game."""

    def __new__(cls: type[_G]) -> _G: ...
    def _read_from(self, source: Path, folder: Path, /) -> None: ...
    def _component(self, cls: type[Struct], room: int | None, every: int | None,
                   never_sleeps: bool | None, /) -> None: ...
    def _prefab(self, name: str, component: object, /) -> None: ...
    def _allow_property(self, name: str, /) -> None: ...
    def _limit(self, name: str, limit: int, /) -> None: ...
    def _action(self, name: str, /) -> None: ...
    def _board(self, cls: type[Struct], /) -> Struct: ...
    def _tuning(self, cls: type[Struct], /) -> Struct: ...
    def _system(self, function: _Function, phase: str, every: int, offset: int, /) -> None: ...
    def _on(self, function: _Function, message: type, receiver: type | None, /) -> None: ...
    def _on_touch(self, function: _Function, first: type, second: type, phase: str, every: int,
                  offset: int, /) -> None: ...
    def _on_load(self, function: _Function, /) -> None: ...
    def _on_start(self, function: _Function, /) -> None: ...
    def _on_restore(self, function: _Function, /) -> None: ...
    def _demo(self, function: _Function, /) -> None: ...
    def _load_art(self, function: _Function, /) -> None: ...
    def _draw(self, function: _Function, /) -> None: ...
    def _draw_hud(self, function: _Function, /) -> None: ...
    def _scene(self, name: str, tick: Any, draw: Any, enter: Any, see_through: bool,
               is_menu: bool, /) -> None: ...
    def _stage(self) -> Stage | None: ...
    def _director(self) -> Director | None: ...
