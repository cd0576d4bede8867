"""Plain data that the engine stores, and so hashes, saves, rewinds and fills from levels."""

from __future__ import annotations

import typing
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar, TypeVar, overload

from ._core.structs import Schema, StructBase, duplicate, make_field
from ._declare import MISSING, Flagged, Leaf, annotation_for, leaves, snake_case

_S = TypeVar("_S", bound="Struct")
_T = TypeVar("_T")

_FIELD_LIKE = (int, float, str, tuple, list)


class _StructType(type):
    def __new__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any], /,
                **options: Any) -> _StructType:
        # With no __dict__, a misspelt field is an error instead of a value that gets lost.
        return super().__new__(cls, name, bases, {"__slots__": (), **members}, **options)

    def __init__(cls, name: str, bases: tuple[type, ...], members: dict[str, Any], /,
                 **options: Any) -> None:
        super().__init__(name, bases, members)


@typing.dataclass_transform()
class Struct(StructBase, metaclass=_StructType):
    """The base of components, messages, structs of the blackboard and tuning values.

        class Bat(sw.Struct):
            speed: float = 40
            mood: Literal["calm", "angry"] = "calm"

    `Bat(speed=25)` is a value of its own. `entity[Bat]` is a view of the entity's, which always
    shows the present, and raises `StaleError` once that is gone. Levels and saves know the class
    by its name in snake_case, or by the `name` that is given beside its bases.
    """

    _schema: ClassVar[Schema]
    _leaves: ClassVar[tuple[Leaf, ...]] = ()
    _names: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls, *, name: str | None = None, native: bool = False) -> None:
        name = name or snake_case(cls.__name__)
        if native:
            cls._schema = Schema.native(name)
            fields = [Leaf(path, kind, flags, tuple(choices), MISSING)
                      for path, kind, flags, choices in cls._schema.fields]
        else:
            fields = list(_declared_leaves(cls))
            cls._schema = Schema.declare(name, [leaf[:5] for leaf in fields])
        cls._schema.belongs_to(cls)
        for leaf in fields:
            setattr(cls, leaf.name, make_field(cls, leaf.name, leaf.members))
        _add_groups(cls, fields)
        cls._names = tuple(dict.fromkeys(leaf.name.partition(".")[0] for leaf in fields))
        if native:
            sample = cls()
            fields = [leaf._replace(default=getattr(sample, leaf.name)) for leaf in fields]
        cls._leaves = tuple(fields)
        setattr(cls, "__match_args__", cls._names)

    def __init__(self, *values: Any, **fields: Any) -> None:
        names = self._names
        if len(values) > len(names):
            raise TypeError(f"{type(self).__name__} has {len(names)} fields, not {len(values)}")
        for name, value in zip(names, values):
            setattr(self, name, value)
        for name, value in fields.items():
            if name not in names:
                raise TypeError(no_such_field(type(self).__name__, name, names))
            setattr(self, name, value)

    def copy(self: _S) -> _S:
        """Its present value, apart from any entity."""
        return duplicate(self)

    def __copy__(self: _S) -> _S:
        return duplicate(self)

    def __deepcopy__(self: _S, memo: object) -> _S:
        return duplicate(self)

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return all(getattr(self, leaf.name) == getattr(other, leaf.name) for leaf in self._leaves)

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={getattr(self, name)!r}" for name in self._names)
        return f"{type(self).__name__}({fields})"

    def __dir__(self) -> Iterable[str]:
        return [name for name in super().__dir__() if "." not in name]


def no_such_field(owner: str, name: str, names: Iterable[str]) -> str:
    import difflib

    nearest = difflib.get_close_matches(name, list(names), 1)
    hint = f' (did you mean "{nearest[0]}"?)' if nearest else ""
    return f'{owner} has no field "{name}"{hint}'


def as_struct(cls: type) -> type[Struct]:
    """`cls` if it is a Struct, and otherwise one with the same fields and methods."""
    if not isinstance(cls, type):
        raise TypeError(f"a class is needed here, not {cls!r}")
    if issubclass(cls, Struct):
        return cls
    if cls.__bases__ != (object,):
        raise TypeError(f"{cls.__name__} has a base class; derive that one from sw.Struct")
    made_for_it = {"__dict__", "__weakref__"}
    if "__dataclass_fields__" in vars(cls):
        made_for_it |= {"__init__", "__repr__", "__eq__", "__hash__"}
    members = {name: value for name, value in vars(cls).items() if name not in made_for_it}
    members["__qualname__"] = cls.__qualname__
    return typing.cast(type[Struct], _StructType(cls.__name__, (Struct,), members))


def _declared_leaves(cls: type[Struct]) -> Iterator[Leaf]:
    members = vars(cls)
    annotated = members.get("__annotations__", {})
    hints = typing.get_type_hints(cls, include_extras=True) if annotated else {}
    own = {name: hints[name] for name in annotated
           if typing.get_origin(hints[name]) is not ClassVar}
    for name, value in members.items():
        if name not in own and (isinstance(value, Flagged) or name in cls._names):
            own[name] = hints.get(name) or annotation_for(value)
        elif name not in annotated and name[0].islower() and isinstance(value, _FIELD_LIKE):
            raise TypeError(f"{cls.__name__}: a field needs its type, as in `{name}: "
                            f"{type(value).__name__} = {value!r}`; a constant is a ClassVar, or "
                            "is named in capitals")
    for name in dict.fromkeys([*cls._names, *own]):
        if hasattr(Struct, name):
            raise TypeError(f'{cls.__name__}: "{name}" cannot be the name of a field')
        if name in own:
            yield from leaves(name, own[name], members.get(name, MISSING))
        else:
            yield from (leaf for leaf in cls._leaves if leaf.name.partition(".")[0] == name)


class _Part:
    """A view of the fields `prefix.*` of a struct."""

    __slots__ = ("_owner", "_paths")
    _owner: Struct
    _paths: dict[str, str]

    def __init__(self, owner: Struct, paths: dict[str, str]) -> None:
        object.__setattr__(self, "_owner", owner)
        object.__setattr__(self, "_paths", paths)


class Array(_Part, Sequence[_T]):
    """A field that is a list of fixed length."""

    __slots__ = ()

    def __len__(self) -> int:
        return len(self._paths)

    def _path(self, index: int) -> str:
        return self._paths[str(range(len(self._paths))[index])]

    @overload
    def __getitem__(self, index: int) -> _T: ...
    @overload
    def __getitem__(self, index: slice) -> list[_T]: ...

    def __getitem__(self, index: int | slice) -> _T | list[_T]:
        if isinstance(index, slice):
            return list(self)[index]
        return typing.cast(_T, getattr(self._owner, self._path(index)))

    def __setitem__(self, index: int, value: _T) -> None:
        setattr(self._owner, self._path(index), value)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))


class _Inner(_Part):
    """A field that is a struct."""

    __slots__ = ()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._owner, self._path(name))

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._owner, self._path(name), value)

    def _path(self, name: str) -> str:
        if name not in self._paths:
            raise AttributeError(no_such_field("it", name, self._paths))
        return self._paths[name]

    def __dir__(self) -> Iterable[str]:
        return list(self._paths)

    def __repr__(self) -> str:
        return f"({', '.join(f'{name}={getattr(self, name)!r}' for name in self._paths)})"


def _add_groups(cls: type[Struct], fields: list[Leaf]) -> None:
    """Gives each list, tuple and inner struct a property, under its own dotted path."""
    groups: dict[str, dict[str, str]] = {}
    tuples = dict(pair for leaf in fields for pair in leaf.tuples)
    for path, *_ in fields:
        while "." in path:
            prefix, _, last = path.rpartition(".")
            groups.setdefault(prefix, {})[last] = path
            path = prefix
    for prefix, members in groups.items():
        setattr(cls, prefix, _group(prefix, members, tuples.get(prefix)))


def _group(name: str, paths: dict[str, str], named_tuple: type | None) -> property:
    is_list = "0" in paths

    def read(owner: Struct) -> object:
        if named_tuple:
            return named_tuple(*(getattr(owner, path) for path in paths.values()))
        return Array(owner, paths) if is_list else _Inner(owner, paths)

    def write(owner: Struct, value: Any) -> None:
        items = list(value) if is_list or named_tuple else [getattr(value, each) for each in paths]
        if len(items) != len(paths):
            raise ValueError(f"{name} has {len(paths)} items, and cannot take {len(items)}")
        for path, item in zip(paths.values(), items):
            setattr(owner, path, item)

    return property(read, write)
