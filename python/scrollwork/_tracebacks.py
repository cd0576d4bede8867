"""An exception as a game's programmer wants to read it."""

from __future__ import annotations

import linecache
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
        text = "".join(report.format())
    return text.encode(errors="replace").decode()


def files_at_fault(error: BaseException) -> set[Path]:
    """Among them are those of modules that could not be imported."""
    names = {frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)}
    if isinstance(error, SyntaxError) and error.filename:
        names.add(error.filename)
    return {Path(name) for name in names}
