"""A game that a test or a bot steps, with no window."""

from __future__ import annotations

import atexit
import os
import sys
from collections.abc import Callable, Sequence
from types import TracebackType
from typing import TYPE_CHECKING

from ._core import Error
from ._core.game import Director
from ._core.session import Performance, take_fault
from ._core.stage import Stage
from .geometry import VecLike

if TYPE_CHECKING:
    from .game import Game, StrPath

_FOR_EVER = 2**31 - 1

_open: list[Session] = []


def open_performance(game: Game, flags: Sequence[str],
                     open_console: Callable[..., object] | None = None) -> Performance:
    """Closes what is in its way: a game has one run at a time, and a process one renderer."""
    for session in list(_open):
        if session.game is game or (session._draws and "--no-draw" not in flags):
            session.close()
    game._seal()
    return Performance(game, [os.path.basename(sys.argv[0]) if sys.argv else "game", *flags],
                       open_console)


@atexit.register
def _close_all() -> None:
    """While there still is an interpreter for the engine to let go of the game's functions in."""
    for session in list(_open):
        try:
            session.close()
        except Exception as error:
            print(error, file=sys.stderr)


class Session:
    """What `Game.start` gives. Close it, or use it in a `with` block.

    An exception in the game's code comes out of the call that ran it.
    """

    game: Game

    def __init__(self, game: Game, *, level: int | None = None, seed: int = 1, draw: bool = False,
                 demo: bool = False, saves: StrPath | None = None, record: StrPath | None = None,
                 replay: StrPath | None = None) -> None:
        if not 0 <= seed <= _FOR_EVER or (level is not None and not 1 <= level <= _FOR_EVER):
            raise ValueError("a seed is from 0 to 2**31 - 1, and levels are counted from 1")
        if replay is not None and (demo or level is not None or record is not None):
            raise ValueError("a replay holds its own level and input, and cannot be recorded")
        flags = ["--headless" if draw else "--no-draw", *["--demo"] * demo]
        options = {"level": level, "seed": None if replay else seed, "saves": saves,
                   "record": record, "replay": replay, "frames": None if demo else _FOR_EVER}
        flags += [f"--{name}={os.fspath(value) if isinstance(value, os.PathLike) else value}"
                  for name, value in options.items() if value is not None]
        self.game, self._draws = game, draw
        self._performance = open_performance(game, flags)
        _open.append(self)
        try:
            self._raise_fault()
        except BaseException:
            self._end()
            raise

    def step(self, ticks: int = 1, /, *, pointer: VecLike | None = None, **actions: float) -> bool:
        """Runs ticks with these actions held, as in `step(30, right=1, jump=True)`, and no others.

        The second player's are named as in `**{"2:jump": 1}`. The `pointer` is in logical pixels,
        and the action `press` is its button. It returns False once the run is over, as a demo is
        when it has won and a replay when it has played out.
        """
        held = []
        for name, value in actions.items():
            player, _, action = name.rpartition(":")
            held.append((int(player or 1) - 1, action, value))
        return self._performance.step(ticks, held, pointer)

    @property
    def stage(self) -> Stage:
        """The running level. It raises `Error` if there is none."""
        return self.game.stage

    @property
    def director(self) -> Director:
        """What changes scenes and levels. A change takes effect in the steps that follow."""
        return self.game.director

    def hash(self) -> int:
        """Of the scene and the level, as `--stats` gives it."""
        return self._performance.hash

    @property
    def frame(self) -> memoryview:
        """The present moment as RGBA bytes, indexed `[y, x, channel]`. NumPy takes it as it is."""
        pixels, width, height = self._drawing().pixels()
        return memoryview(pixels).cast("B", [height, width, 4])

    def screenshot(self, file: StrPath) -> None:
        """Saves the present moment as a PNG."""
        self._drawing().save_png(file)

    def reload(self, newer: Game) -> None:
        """Goes on with a new version of the game's code, as saving its script does in a window."""
        newer._seal()
        self._performance.reload(newer)
        self.game = newer
        self._raise_fault()

    def close(self) -> None:
        """Writes the saves and the recording, and ends the run. It raises if a demo has failed."""
        if self not in _open:
            return
        try:
            self._performance.finish()
        finally:
            self._end()

    def __enter__(self) -> Session:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None,
                 trace: TracebackType | None) -> None:
        if kind is None:
            self.close()
        else:
            self._end()

    def _end(self) -> None:
        self._performance.close()
        if self in _open:
            _open.remove(self)

    def _raise_fault(self) -> None:
        fault = take_fault()
        if fault is not None:
            raise fault

    def _drawing(self) -> Performance:
        if not self._draws:
            raise Error("this session draws nothing; start it with game.start(draw=True)")
        return self._performance
