"""Runs a game's script up to its `game.run()`, afresh each time."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import os
import sys
import types
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._core import Error

if TYPE_CHECKING:
    from .game import Game, StrPath

_PACKAGE = Path(__file__).parent
_LIBRARIES = {"site-packages", "dist-packages"}

# The modules that `load_game` has imported, whose names another game may use for its own.
_loaded: set[str] = set()
_loading = 0


class _Declared(BaseException):
    """Leaves a script at its `game.run()`."""

    def __init__(self, game: Game) -> None:
        self.game = game


def stop_if_loading(game: Game) -> None:
    if _loading:
        raise _Declared(game)


def find_script(path: StrPath) -> Path:
    """The file itself, or the main.py of a folder."""
    script = Path(path, "main.py") if Path(path).is_dir() else Path(path)
    if not script.is_file():
        raise Error(f"{script}: there is no such file; a Python game is a script, or a folder "
                    "with a main.py")
    return script.resolve()


def is_own_file(file: Path, folder: Path) -> bool:
    """Whether a file is part of the game in `folder`, as a library that lies there is not."""
    if file.suffix != ".py" or not file.is_relative_to(folder):
        return False
    return (_LIBRARIES.isdisjoint(file.parts) and not file.is_relative_to(_PACKAGE)
            and not file.is_relative_to(Path(os.__file__).parent))


def own_modules(folder: Path) -> dict[str, Path]:
    """The files of the modules that have been imported from a game's folder, by their names."""
    # Not getattr, which would wake a module that loads lazily.
    files = {name: vars(module).get("__file__") for name, module in list(sys.modules.items())
             if type(module) is types.ModuleType and name != "__main__"}  # noqa: E721
    prefix = str(folder)
    return {name: Path(file) for name, file in files.items()
            if isinstance(file, str) and file.startswith(prefix)
            and is_own_file(Path(file), folder)}


def forget_bytecode(file: Path) -> None:
    """Python would take a file that changed within a second, but not in size, for the same."""
    try:
        os.remove(importlib.util.cache_from_source(str(file)))
    except OSError:
        pass


def run_as_main(script: Path, spec: importlib.machinery.ModuleSpec | None = None) -> None:
    """Does what `python SCRIPT` does or, with the `spec` of a module, `python -m`."""
    module = types.ModuleType("__main__")
    module.__file__, module.__spec__ = str(script), spec
    module.__package__ = spec.parent if spec else None
    if spec is None and sys.path[:1] != [str(script.parent)]:
        sys.path.insert(0, str(script.parent))
    sys.modules["__main__"] = module
    exec(compile(script.read_bytes(), str(script), "exec", dont_inherit=True), vars(module))


def declare(script: Path, afresh: Iterable[str],
            spec: importlib.machinery.ModuleSpec | None = None) -> Game:
    """The script's game. It replaces `__main__` and the modules `afresh`, unless it raises."""
    global _loading
    names = {"__main__", *afresh}
    # A folder with no __init__.py has no file, and would go on giving out its old modules.
    above = {name.rsplit(".", up)[0] for name in names for up in range(1, name.count(".") + 1)}
    names |= {name for name in above & sys.modules.keys()
              if not vars(sys.modules[name]).get("__file__")}
    old = {name: sys.modules.pop(name) for name in names if name in sys.modules}
    importlib.invalidate_caches()
    _loading += 1
    try:
        run_as_main(script, spec)
        games = main_games()
        if not games:
            raise Error(f"{script}: it runs no game; make a scrollwork.Game, and call its run()")
        return games[-1]
    except _Declared as declared:
        return declared.game
    except BaseException:
        sys.modules.update(old)
        raise
    finally:
        _loading -= 1


def main_scope() -> dict[str, Any]:
    """The globals of the running script, as its latest reload left them."""
    return vars(sys.modules["__main__"])


def main_games() -> list[Game]:
    """Those that the running script has a name for."""
    from .game import Game

    return [value for value in main_scope().values() if isinstance(value, Game)]


def load_game(path: StrPath) -> Game:
    """Runs a script, or a folder's main.py, up to its `game.run()`, and gives that game unstarted.

    The modules beside the script are imported afresh, so each call gives a game of its own.
    """
    main, arguments = sys.modules["__main__"], sys.argv
    script = find_script(path)
    sys.argv = [str(script)]
    known = set(sys.modules) - _loaded
    try:
        return declare(script, _loaded)
    finally:
        _loaded.update(set(own_modules(script.parent)) - known)
        sys.modules["__main__"], sys.argv = main, arguments
