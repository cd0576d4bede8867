"""An exception as a game's programmer wants to read it."""

from __future__ import annotations

import contextlib
import difflib
import linecache
import sys
import traceback
from pathlib import Path

from ._core import Error

# As tracebacks name it: in a shipped game, that is not where `__file__` lies.
_PACKAGE = Path((lambda: None).__code__.co_filename).parent


def describe(error: BaseException) -> str:
    """Its traceback, less the frames that only run the game. A bad file's has none."""
    linecache.checkcache()
    report = traceback.TracebackException.from_exception(error)
    while report.stack and Path(report.stack[0].filename).is_relative_to(_PACKAGE):
        del report.stack[0]
    if isinstance(error, Error) and not report.stack:
        text = f"{error}\n"
    else:
        text = with_hint("".join(report.format()), error)
    return text.encode(errors="replace").decode()


def with_hint(report: str, error: BaseException) -> str:
    """Adds the nearest name to the report of a misspelt one, as `traceback` does from 3.12 on."""
    name = getattr(error, "name", None)
    if sys.version_info >= (3, 12) or not isinstance(name, str) or "did you mean" in report:
        return report
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
    known: list[str] = []
    with contextlib.suppress(Exception):  # The game's own `__dir__` may be at fault too.
        if isinstance(error, AttributeError):
            known = dir(error.obj)
        elif isinstance(error, NameError):
            known = [*frames[-1].f_locals, *frames[-1].f_globals, *frames[-1].f_builtins]
    nearest = difflib.get_close_matches(name, set(known) - {name}, 1, cutoff=0.75)
    return f"{report.rstrip()}. Did you mean: {nearest[0]!r}?\n" if nearest else report


def files_at_fault(error: BaseException) -> set[Path]:
    """Among them are those of modules that could not be imported."""
    names = {frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)}
    if isinstance(error, SyntaxError) and error.filename:
        names.add(error.filename)
    return {Path(name) for name in names}
