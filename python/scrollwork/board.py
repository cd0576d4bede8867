"""`game.board`: what a game keeps for longer than a level."""

from __future__ import annotations

import typing
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from ._declare import Flagged, annotation_for, leaves
from .structs import Struct, no_such_field

_S = TypeVar("_S", bound=Struct)


class Board:
    """The blackboard. The engine hashes, rewinds and saves what is on it.

    Before the game runs, `game.board.score = 0` declares a field of that value's type, and
    `game.board.best = sw.field(0, persistent=True)` one that is kept between runs. For exact types,
    `progress = game.board(Progress)` puts a whole Struct on it.
    """

    __slots__ = ("_host", "_declared", "_structs", "_loose")
    _host: Callable[[type[Struct]], Struct]
    _declared: dict[str, object]
    _structs: dict[type[Struct], Struct]
    _loose: Struct | None  # Holds the declared fields once the game runs.

    def __init__(self, host: Callable[[type[Struct]], Struct]) -> None:
        for name, value in zip(self.__slots__, (host, {}, {}, None)):
            object.__setattr__(self, name, value)

    def __call__(self, struct: type[_S]) -> _S:
        """The one struct of this class on the blackboard, which is added if it is not there yet."""
        if struct not in self._structs:
            self._structs[struct] = self._host(struct)
        return typing.cast(_S, self._structs[struct])

    def __getattr__(self, name: str) -> Any:
        if name not in self._declared:
            raise AttributeError(no_such_field("game.board", name, self._declared))
        if self._loose is not None:
            return getattr(self._loose, name)
        value = self._declared[name]
        return value.default if isinstance(value, Flagged) else value

    def __setattr__(self, name: str, value: Any) -> None:
        if self._loose is None:
            earlier = self._declared.get(name)
            if isinstance(earlier, Flagged) and not isinstance(value, Flagged):
                value = earlier._replace(default=value)
            list(leaves(name, annotation_for(value), value))  # Fails on the line that is at fault.
            self._declared[name] = value
        elif name in self._declared:
            setattr(self._loose, name, value)
        else:
            raise AttributeError(no_such_field("game.board", name, self._declared)
                                 + "; give each a first value before the game runs")

    def __dir__(self) -> Iterable[str]:
        return list(self._declared)

    def __repr__(self) -> str:
        parts = [f"{name}={getattr(self, name)!r}" for name in self._declared]
        parts += [repr(struct) for struct in self._structs.values()]
        return f"Board({', '.join(parts)})"

    def _seal(self) -> None:
        if self._loose is not None:
            return
        annotations = {name: annotation_for(value) for name, value in self._declared.items()}
        members: dict[str, object] = {**self._declared, "__annotations__": annotations}
        loose = type(Struct)("Board", (Struct,), members)  # type: ignore[misc]
        object.__setattr__(self, "_loose", self._host(loose) if self._declared else loose())
