"""What the typed classes of this package share in wrapping the extension's plain functions."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any, TypeAlias, TypeVar

FileLike: TypeAlias = str | os.PathLike[str]
# Python 3.11 has no type for what exports a buffer: bytes, `array.array`, a NumPy array.
Buffer: TypeAlias = Any

Class = TypeVar("Class", bound=type)

_folders = [Path()]


@contextmanager
def files_from(folder: Path) -> Iterator[None]:
    """Has `game_file` start at that folder meanwhile."""
    _folders.append(folder)
    try:
        yield
    finally:
        _folders.pop()


def game_file(file: FileLike) -> Path:
    """Where a path leads: from the folder of the game that is loading art, if there is one."""
    return _folders[-1] / file


def wrong_type(value: object, wanted: str) -> str:
    """The message for a value that the extension has refused from the function that called it."""
    frame = sys._getframe(1)
    code = frame.f_code
    parameters = code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]
    culprits = [name for name in parameters if frame.f_locals.get(name, frame) is value]
    is_short = isinstance(value, (int, float, tuple)) and len(repr(value)) < 40
    given = repr(value) if is_short or value is None else type(value).__name__
    if len(culprits) != 1 or frame.f_globals.get("__package__") != __package__:
        return f"{wanted} is needed here, not {given}"
    return f"{code.co_qualname}: {culprits[0]} must be {wanted}, not {given}"


def check_parameters(function: Any, parameters: str) -> None:
    """Refuses a function now, rather than when the engine first calls it with `parameters`."""
    code = getattr(function, "__code__", None)
    if code is None:
        return
    variadic, generator_or_coroutine = 0x04, 0x20 | 0x80 | 0x200
    if code.co_flags & generator_or_coroutine:
        raise TypeError(f"{function.__name__} is called by the engine, so it cannot yield or await")
    most = code.co_argcount - hasattr(function, "__self__")
    given = parameters.count(",") + 1
    too_few = given > most and not code.co_flags & variadic
    if too_few or given < most - len(function.__defaults__ or ()):
        raise TypeError(f"{function.__name__} must take ({parameters})")


def add_members(native: type, source: type) -> None:
    """Gives one of the extension's classes all that `source` defines or inherits."""
    for base in reversed(source.__mro__[:-1]):
        for name, member in vars(base).items():
            if name not in ("__dict__", "__weakref__", "__slots__", "__module__", "__doc__"):
                setattr(native, name, member)


def completes(part: ModuleType) -> Callable[[Class], Class]:
    """Makes the decorated class the body of the class of that name in `part`.

    The engine makes the instances of such a class, and they hold nothing but its own object.
    """
    def decorate(source: Class) -> Class:
        native: Class = getattr(part, source.__name__)
        add_members(native, source)
        native.__doc__, native.__module__ = source.__doc__, source.__module__
        return native
    return decorate
