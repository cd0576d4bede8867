"""One field of many entities as one array: `stage.arrays` and `stage.columns`."""

from __future__ import annotations

import gc
import struct
import weakref
from collections.abc import Callable, Iterable, Iterator, Sequence
from types import TracebackType
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

from ._core import StaleError
from ._core.stage import Entity, Stage, after_callback, entity_at, gather, join, scatter
from .structs import Struct, no_such_field

if TYPE_CHECKING:
    import numpy.typing

    NumPyArray: TypeAlias = numpy.typing.NDArray[Any]

_B = TypeVar("_B")

# For each type of field: its format, and how many of those make one.
_FORMATS = {"int8": ("b", 1), "uint8": ("B", 1), "int16": ("h", 1), "uint16": ("H", 1),
            "int32": ("i", 1), "uint32": ("I", 1), "int64": ("q", 1), "uint64": ("Q", 1),
            "bool": ("?", 1), "float32": ("f", 1), "float64": ("d", 1), "vec2": ("d", 2),
            "color": ("B", 4)}
_HANDLE = struct.Struct("II")


class _Copy(bytearray):
    """The memory of one column, which lives for as long as any view of it does."""

    __slots__ = ("__weakref__", "label")
    label: str


# The columns that the running callback has finished with, and that should die with its variables.
_finished: list[weakref.ref[_Copy]] = []


def _refuse_kept_columns(function: Callable[..., object] | None) -> None:
    if function is None:  # It has raised, and the traceback holds its variables.
        return _finished.clear()
    if any(copy() is not None for copy in _finished):
        gc.collect()
    kept = [copy.label for reference in _finished if (copy := reference()) is not None]
    _finished.clear()
    if kept:
        raise BufferError(
            f"{getattr(function, '__qualname__', function)} has kept the column {kept[0]}, which "
            "no longer stands for the entities; ask again in each tick, or keep a copy")


class Table(Generic[_B]):
    """The fields of one component as columns, with a row for each entity: `bats.speed`."""

    __slots__ = ("_columns", "_component")
    _columns: Columns[_B]
    _component: type[Struct]

    def __init__(self, columns: Columns[_B], component: type[Struct]) -> None:
        object.__setattr__(self, "_columns", columns)
        object.__setattr__(self, "_component", component)

    def __getattr__(self, field: str) -> _B:
        return self._columns._column(self._component, field)

    def __setattr__(self, field: str, values: Any) -> None:
        column: Any = getattr(self, field)
        if values is not column:  # As it is after `+=`.
            column[:] = values

    def __len__(self) -> int:
        return len(self.entities)

    def __dir__(self) -> Iterable[str]:
        return ["entities", *self._component._names]

    @property
    def entities(self) -> Sequence[Entity]:
        """The entity of each row."""
        return self._columns._entities


class _Entities(Sequence[Entity]):
    def __init__(self, stage: Stage, handles: bytes) -> None:
        self.stage, self.handles = stage, handles

    def __len__(self) -> int:
        return len(self.handles) // _HANDLE.size

    def __getitem__(self, row: Any) -> Any:
        rows = range(len(self))[row]
        if isinstance(rows, range):
            return [self[each] for each in rows]
        return entity_at(self.stage, *_HANDLE.unpack_from(self.handles, rows * _HANDLE.size))

    def __iter__(self) -> Iterator[Entity]:
        return (entity_at(self.stage, *handle) for handle in _HANDLE.iter_unpack(self.handles))


class Columns(Generic[_B]):
    """A `with` block that gives a `Table` for each component, all with the same rows.

    A column is copied from the entities when it is first named, and the rows that have changed are
    written back when the block ends without an exception. After that it is of no use.
    """

    def __init__(self, stage: Stage, components: tuple[type[Struct], ...],
                 view: Callable[[bytearray, str, int], _B], retire: Callable[[_B], None]) -> None:
        self._stage, self._components, self._view, self._retire = stage, components, view, retire
        self._entities = _Entities(stage, b"")
        self._open: dict[tuple[type[Struct], str], tuple[_B, _Copy, bytes]] | None = None

    def __enter__(self) -> tuple[Table[_B], ...]:
        self._entities = _Entities(self._stage, join(self._stage, self._components))
        self._open = {}
        return tuple(Table(self, component) for component in self._components)

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None,
                 trace: TracebackType | None) -> None:
        columns, self._open = self._open or {}, None
        for view, copy, _ in columns.values():
            self._retire(view)
        if kind is not None:
            return
        for (component, field), (_, copy, before) in columns.items():
            scatter(self._stage, self._entities.handles, component, field, copy, before)
        if after_callback(_refuse_kept_columns):
            _finished.extend(weakref.ref(copy) for _, copy, _ in columns.values())

    def _column(self, component: type[Struct], field: str) -> _B:
        if self._open is None:
            raise StaleError("columns can be used only inside the `with` block that gave them")
        if (component, field) not in self._open:
            kinds = {leaf.name: leaf.kind for leaf in component._leaves}
            if field not in kinds:
                raise AttributeError(no_such_field(component.__name__, field, kinds))
            before = gather(self._stage, self._entities.handles, component, field)
            copy = _Copy(before)
            copy.label = f"{component.__name__}.{field}"
            self._open[component, field] = self._view(copy, *_FORMATS[kinds[field]]), copy, before
        return self._open[component, field][0]


def _buffer_of(copy: bytearray, format: str, width: int) -> memoryview:
    if width == 1 or not copy:
        return memoryview(copy).cast(format)
    return memoryview(copy).cast(format, [len(copy) // struct.calcsize(format) // width, width])


def _release(view: memoryview) -> None:
    try:
        view.release()
    except BufferError:
        pass  # Something else is using it, which `_refuse_kept_columns` reports if that lasts.


def as_buffers(stage: Stage, components: tuple[type[Struct], ...]) -> Columns[memoryview]:
    return Columns(stage, components, _buffer_of, _release)


def as_arrays(stage: Stage, components: tuple[type[Struct], ...]) -> Columns[NumPyArray]:
    try:
        import numpy
    except ImportError as error:
        raise ImportError("stage.arrays needs NumPy; install it, or use stage.columns") from error

    def array_of(copy: bytearray, format: str, width: int) -> NumPyArray:
        flat = numpy.frombuffer(copy, format)
        return flat if width == 1 else flat.reshape(-1, width)

    return Columns(stage, components, array_of, lambda array: array.setflags(write=False))
