"""`python -m scrollwork play GAME [flags]` and `check GAME...`, for the `scrollwork` command.

A GAME is a script, or a folder with a main.py.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path

from ._core import Error
from ._core.session import check_game
from ._script import find_script, load_game, main_games, run_as_main
from .game import Game


def _report(error: BaseException) -> None:
    from ._tracebacks import describe

    print(describe(error), end="", file=sys.stderr, flush=True)


def _require_run(script: Path, games: list[Game]) -> None:
    if games and not any(game._was_run for game in games):
        raise Error(f"{script}: it makes a game, but never runs it; end it with game.run()")


def _play(path: str, flags: Sequence[str]) -> int:
    try:
        script = find_script(path)
        sys.argv = [str(script), *flags]
        run_as_main(script)
        _require_run(script, main_games())
    except Exception as error:
        _report(error)
        return 1
    return 0


def _check(path: str) -> bool:
    """Runs the game's script up to `game.run()`, and holds its levels against what it declares."""
    try:
        game = load_game(path)
        _require_run(find_script(path), [game])
        game._seal()
        # The command has followed the links of the levels that a folder's game.toml lists.
        errors, warnings = check_game(game, with_links=not Path(path, "game.toml").exists())
    except Exception as error:
        _report(error)
        print(f"{path}: 1 error", flush=True)
        return False
    for line in errors + warnings:
        print(line, file=sys.stderr, flush=True)
    counts = [f"{len(lines)} {noun}{'s' * (len(lines) > 1)}"
              for noun, lines in (("error", errors), ("warning", warnings)) if lines]
    print(f"{path}: {', '.join(['ok'] * (not errors) + counts)}", flush=True)
    return not errors


def main(arguments: Sequence[str]) -> int:
    match arguments:
        case ["play", path, *flags]:
            return _play(path, flags)
        case ["check", *paths] if paths:
            # The command says so if its own part of the check has failed.
            fit = [path != "--failed" and _check(path) for path in paths]
            return 0 if all(fit) else 1
    print(__doc__, end="", file=sys.stderr)
    return 0 if {"--help", "-h"} & set(arguments) else 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
