"""A whole game: its rules, its scenes and where its files are."""

from __future__ import annotations

import os
import sys
import typing
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypeVar, overload

from ._core import Error
from ._core.game import Director, NativeGame
from ._core.stage import Entity, Stage
from ._running import run
from ._glue import check_parameters, files_from
from .audio import Audio
from .board import Board
from .session import Session
from .structs import Struct, as_struct

if TYPE_CHECKING:
    from ._core.gfx import Canvas, Renderer
    from ._core.input import Input

Phase: TypeAlias = Literal["early", "update", "move", "collide", "react", "late"]
StrPath: TypeAlias = str | os.PathLike[str]

_T = TypeVar("_T")
_G = TypeVar("_G", bound="Game")
_S = TypeVar("_S", bound=Struct)
_Hook = TypeVar("_Hook", bound=Callable[[Stage], object])
_Draw = TypeVar("_Draw", bound="Callable[[Stage, Canvas], object]")
_Touch = TypeVar("_Touch", bound=Callable[[Entity, Entity], object])
_Demo = TypeVar("_Demo", bound="Callable[[Stage, Input], object]")
_LoadArt = TypeVar("_LoadArt", bound="Callable[[Renderer], object]")


class Game(NativeGame):
    """A game is declared once, mostly with decorators, and then run.

    `source` is one level, a game.toml, or the folder that holds one. A relative path starts at the
    folder of the script that makes the game, which is also the default. Sounds and pictures are
    named from `folder`: that of the game.toml, or the script's for a lone level somewhere in it.
    """

    source: Path
    folder: Path
    board: Board
    audio: Audio
    _was_run = False  # Or started.

    def __new__(cls: type[_G], *arguments: object, **keywords: object) -> _G:
        return super().__new__(cls)

    def __init__(self, source: StrPath = ".") -> None:
        script = sys._getframe(1).f_globals.get("__file__")
        home = Path(script).resolve().parent if script else None
        self.source, self.folder = _locate(source, home)
        self._read_from(self.source, self.folder)
        self.board = Board(self._board)
        self.audio = Audio(self)

    def __repr__(self) -> str:
        return f"Game({str(self.source)!r})"

    # What there is.

    @overload
    def component(self, cls: type[_T], /, *, room: int | None = None, every: int | None = None,
                  never_sleeps: bool | None = None) -> type[_T]: ...

    @overload
    def component(self, /, *, room: int | None = None, every: int | None = None,
                  never_sleeps: bool | None = None) -> Callable[[type[_T]], type[_T]]: ...

    @typing.dataclass_transform()
    def component(self, cls: type | None = None, /, *, room: int | None = None,
                  every: int | None = None, never_sleeps: bool | None = None) -> Any:
        """Registers a component, which objects whose class is its name in snake_case then get.

        A plain class with annotated fields becomes a `Struct`. There can be `room` of them (1024)
        besides the level's objects. `stage.each_due` visits each one `every` so many ticks, up to
        4. An entity with one that `never_sleeps` stays awake wherever it is.
        """
        def register(cls: type) -> type:
            struct = as_struct(cls)
            self._component(struct, room, every, never_sleeps)
            return struct

        return register if cls is None else register(cls)

    def prefab(self, name: str, *components: object) -> None:
        """Adds components, with these values, to what objects of a class and `stage.spawn` get."""
        for component in components:
            self._prefab(name, component() if isinstance(component, type) else component)

    def allow_property(self, *names: str) -> None:
        """Says that objects may have properties of these names that are no component's fields."""
        for name in names:
            self._allow_property(name)

    def action(self, name: str) -> str:
        """Adds an action of the game's own, for game.toml to bind, and gives its name."""
        self._action(name)
        return name

    def tuning(self, cls: type[_T]) -> _T:
        """The one struct whose fields follow `[tuning]` in game.toml, also while the game runs."""
        return typing.cast(_T, self._tuning(as_struct(cls)))

    def limits(self, *, entities: int | None = None, messages: int | None = None,
               timers: int | None = None, tweens: int | None = None,
               tile_chunks: int | None = None, cue_bytes: int | None = None) -> None:
        """Says how many there can be at once. A pool that is too small is reported by name."""
        given = {"entities": entities, "messages": messages, "timers": timers, "tweens": tweens,
                 "tile_chunks": tile_chunks, "cue_bytes": cue_bytes}
        for name, limit in given.items():
            if limit is None:
                continue
            if limit < 0:
                raise ValueError(f"the limit on {name} cannot be negative")
            self._limit(name, limit)

    # What happens.

    @overload
    def system(self, function: _Hook, /, *, phase: Phase = "update", every: int = 1,
               offset: int = 0) -> _Hook: ...

    @overload
    def system(self, /, *, phase: Phase = "update", every: int = 1,
               offset: int = 0) -> Callable[[_Hook], _Hook]: ...

    def system(self, function: Any = None, /, *, phase: Phase = "update", every: int = 1,
               offset: int = 0) -> Any:
        """Runs `function(stage)` in a phase of each tick, or when `tick % every == offset`."""
        register = _decorator("stage", self._system, phase, every, offset)
        return register if function is None else register(function)

    @overload
    def on(self, message: type[_S], /) -> Callable[[Callable[[_S], _T]], Callable[[_S], _T]]: ...

    @overload
    def on(self, message: type[_S], receiver: type,
           /) -> Callable[[Callable[[Entity, _S], _T]], Callable[[Entity, _S], _T]]: ...

    def on(self, message: type, receiver: type | None = None, /) -> Any:
        """Calls `handler(message)` for each message of a class.

        With a `receiver`, it calls `handler(entity, message)` if the message is sent to an entity
        with that component or, for a broadcast, for each awake one. `Entity` stands for any.
        """
        return _decorator("entity, message" if receiver else "message", self._on, message, receiver)

    def on_touch(self, first: type, second: type, /, *, phase: Phase = "collide", every: int = 1,
                 offset: int = 0) -> Callable[[_Touch], _Touch]:
        """Calls `handler(a, b)` in each tick in which a `first`'s body overlaps a `second`'s."""
        return _decorator("first, second", self._on_touch, first, second, phase, every, offset)

    def on_load(self, function: _Hook) -> _Hook:
        """Runs once for each level, when its objects are entities. A restart goes back to after."""
        return _decorator("stage", self._on_load)(function)

    def on_start(self, function: _Hook) -> _Hook:
        """Runs before a level's first tick, and again at each restart."""
        return _decorator("stage", self._on_start)(function)

    def on_restore(self, function: _Hook) -> _Hook:
        """Runs after a restore, rewind, resume or restart, to mend caches. It may only read."""
        return _decorator("stage", self._on_restore)(function)

    def demo(self, function: _Demo) -> _Demo:
        """Plays for `--demo`: `function(stage, input)` sets each tick's input."""
        return _decorator("stage, input", self._demo)(function)

    # What is seen.

    def load_art(self, function: _LoadArt) -> _LoadArt:
        """Loads the game's own pictures and fonts, at the start and when one is saved again."""
        def load(renderer: Renderer) -> None:
            with files_from(self.folder):
                function(renderer)

        check_parameters(function, "renderer")
        self._load_art(load)
        return function

    def draw(self, function: _Draw) -> _Draw:
        """Has `function(stage, canvas)` draw in front of the level, in the world's coordinates."""
        return _decorator("stage, canvas", self._draw)(function)

    def draw_hud(self, function: _Draw) -> _Draw:
        """The same in logical pixels, under the widgets of `hud`. Give those their values here."""
        return _decorator("stage, canvas", self._draw_hud)(function)

    def scene(self, name: str, *, tick: Callable[[Director, Input], object] | None = None,
              draw: Callable[[Director, Canvas], object] | None = None,
              enter: Callable[[Director], object] | None = None, see_through: bool = False,
              is_menu: bool = False) -> None:
        """Adds or replaces a scene. The game starts in "title" if there is one.

        `tick` runs while it is on top, and `enter` when it is put on the stack. The scenes below
        one that is `see_through` are drawn first. One that `is_menu` has fixed controls.
        """
        check_parameters(tick, "director, input")
        check_parameters(draw, "director, canvas")
        check_parameters(enter, "director")
        self._scene(name, tick, draw, enter, see_through, is_menu)

    # While it runs.

    @property
    def stage(self) -> Stage:
        """The running level. It raises `Error` if there is none."""
        stage = self._stage()
        if stage is None:
            raise Error("no level is running; use the stage in a system, a handler or on_start")
        return stage

    @property
    def director(self) -> Director:
        """What changes scenes and levels. It raises `Error` unless the game is running."""
        director = self._director()
        if director is None:
            raise Error("the game is not running; use the director in a scene or a system")
        return director

    @property
    def in_level_tick(self) -> bool:
        """Whether a system, a handler or a level's hook is running."""
        stage = self._stage()
        return stage is not None and stage.in_tick

    def run(self, flags: Sequence[str] | None = None, *, console: bool | None = None) -> None:
        """Plays the game as the flags say: by default, those of the command line.

        It returns when the game ends well, and otherwise says why and raises `SystemExit`. Unless
        `console` says otherwise, there is one in all but a shipped game.
        """
        self._was_run = True
        run(self, sys.argv[1:] if flags is None else flags, console)

    def start(self, *, level: int | None = None, seed: int = 1, draw: bool = False,
              demo: bool = False, saves: StrPath | None = None, record: StrPath | None = None,
              replay: StrPath | None = None) -> Session:
        """Starts the game with no window, for a test or a bot to step.

        With `draw`, each step is drawn offscreen, and `Session.frame` shows it. The rest are as the
        flags of the same names. Any earlier session of this game is closed.
        """
        self._was_run = True
        return Session(self, level=level, seed=seed, draw=draw, demo=demo, saves=saves,
                       record=record, replay=replay)

    def _seal(self) -> None:
        self.board._seal()


def _locate(source: StrPath, home: Path | None) -> tuple[Path, Path]:
    """A game's source and folder. `home` is the folder of its script."""
    is_beside = home is not None and ((home / source).exists() or not Path(source).exists())
    found = Path(os.path.abspath(home / source if home and is_beside else source))
    if found.is_dir():
        return found, found
    is_level_at_home = home is not None and found.suffix != ".toml" and found.is_relative_to(home)
    return found, home if home and is_level_at_home else found.parent


def _decorator(parameters: str, register: Callable[..., None],
               *settings: object) -> Callable[[_T], _T]:
    """Registers a function, once it is sure to take these parameters."""
    def decorate(function: _T) -> _T:
        check_parameters(function, parameters)
        register(function, *settings)
        return function

    return decorate
