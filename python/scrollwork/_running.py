"""`Game.run`: plays a game, pauses it at an exception, and reloads it when it is saved."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ._core.session import is_shipped, retire, take_fault
from ._reloading import CodeWatcher
from ._script import declare, main_scope, own_modules, stop_if_loading
from .session import open_performance

if TYPE_CHECKING:
    from ._console import Console
    from .game import Game

_INTERRUPTED = 130


class Run:
    """A game that is being played. `game` and `main_scope()` follow its reloads."""

    def __init__(self, game: Game, has_console: bool) -> None:
        self.game = game
        self._has_console = has_console
        self._watcher: CodeWatcher | None = None

    def play(self, flags: Sequence[str]) -> bool:
        """Returns False if it was paused on an exception when it ended."""
        self._performance = performance = open_performance(
            self.game, flags, self._open_console if self._has_console else None)
        try:
            script = main_scope().get("__file__")
            if script and performance.reloads:
                self._watcher = CodeWatcher(Path(script).resolve())
            performance.run(self._between_frames)
            return not performance.report
        except (KeyboardInterrupt, SystemExit):
            self._wind_up()
            raise
        except Exception:
            performance.save()  # What the player had earned is not lost with the run.
            raise
        finally:
            take_fault()
            performance.close()

    def _open_console(self, history_file: Path | None) -> Console:
        from ._console import Console
        from ._console.interpreter import Interpreter

        def helpers() -> dict[str, object]:
            return {"sw": sys.modules[__package__], "game": self.game,
                    "stage": self.game.director.stage}

        return Console(Interpreter(main_scope, helpers), history_file)

    def _wind_up(self) -> None:
        """Writes the saves, the recording and the like of a run that is cut short."""
        take_fault()
        try:
            self._performance.finish()
        except Exception as error:
            _print(error)

    def _between_frames(self) -> None:
        fault = take_fault()
        if fault is not None:
            if not isinstance(fault, Exception) or not self._performance.is_attended:
                raise fault
            # What draws goes on being called while the game is paused, and may fail in every frame.
            if not self._performance.report:
                self._pause_on(fault)
        if self._watcher is not None and self._watcher.has_news():
            self._reload(self._watcher)

    def _pause_on(self, error: BaseException) -> None:
        self._performance.report = _print(error)

    def _reload(self, watcher: CodeWatcher) -> None:
        from ._tracebacks import files_at_fault

        modules = dict(sys.modules)
        try:
            newer = declare(watcher.script, own_modules(watcher.script.parent),
                            main_scope().get("__spec__"))
            newer._seal()
            self._performance.reload(newer)
        except (Exception, SystemExit) as error:
            sys.modules.update(modules)
            watcher.watch(files_at_fault(error))
            if not self._performance.is_attended:
                raise
            return self._pause_on(error)
        finally:
            watcher.watch_imports()
        retire(self.game)
        self.game, self._performance.report = newer, ""
        print(f"{watcher.script}: reloaded", file=sys.stderr, flush=True)


def _print(error: BaseException) -> str:
    from ._tracebacks import describe

    report = describe(error)
    print(report, end="", file=sys.stderr, flush=True)
    return report


def wants_console(asked: bool | None) -> bool:
    """A shipped game has one only if its code or its launcher asks."""
    if asked is not None:
        return asked
    return not is_shipped() or os.environ.get("SCROLLWORK_CONSOLE") == "1"


def run(game: Game, flags: Sequence[str], console: bool | None) -> None:
    stop_if_loading(game)
    try:
        ended_well = Run(game, wants_console(console)).play(flags)
    except KeyboardInterrupt:
        raise SystemExit(_INTERRUPTED) from None
    except Exception as error:
        _print(error)
        ended_well = False
    if not ended_well:
        raise SystemExit(1)
