"""Turns a class's annotations into the flat list of fields that the engine stores."""

from __future__ import annotations

import enum
import os
import re
import types
import typing
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple, NewType, TypeAlias, TypeVar

from ._core.stage import Entity
from .color import Color
from .geometry import Vec2

_T = TypeVar("_T")

# As FieldFlags has them.
_PERSISTENT, _TRANSIENT, _NOT_REWOUND = 1, 2, 4


class Stored(NamedTuple):
    """Marks an annotation with the engine's name for its type."""

    kind: str


Asset: TypeAlias = Annotated[str, Stored("asset")]
"""A file, by its path from the game's folder. A level fills it from a file property."""
Float32: TypeAlias = Annotated[float, Stored("float32")]
Int32: TypeAlias = Annotated[int, Stored("int32")]
Int16: TypeAlias = Annotated[int, Stored("int16")]
UInt8: TypeAlias = Annotated[int, Stored("uint8")]

Polyline = NewType("Polyline", int)
"""A line that the level holds, or 0 for none. `stage.points` gives its points."""

_KINDS: dict[object, str] = {bool: "bool", int: "int64", float: "float64", str: "text",
                             Vec2: "vec2", Color: "color", Entity: "entity", Polyline: "polyline"}
_ZEROS: dict[str, object] = {"bool": False, "text": "", "asset": "", "vec2": (0, 0),
                             "color": Color(), "entity": None}
MISSING: Any = object()


class Flagged(NamedTuple):
    """What `field` gives."""

    default: object
    flags: int


def field(default: _T, *, persistent: bool = False, transient: bool = False,
          not_rewound: bool = False) -> _T:
    """A field's default, with how the field is treated.

    `persistent` keeps a field of the blackboard between runs. `transient` marks a cache, which is
    never hashed or saved. `not_rewound` keeps its value when time is rewound.
    """
    flags = _PERSISTENT * persistent | _TRANSIENT * transient | _NOT_REWOUND * not_rewound
    return typing.cast(_T, Flagged(default, flags))


class Leaf(NamedTuple):
    """One field as the engine stores it. The members of a list or struct are `name.member`."""

    name: str
    kind: str
    flags: int
    choices: tuple[str, ...]
    default: object
    members: tuple[enum.Enum, ...] = ()  # Stand for `choices`, if they come from an enum.
    tuples: tuple[tuple[str, type], ...] = ()  # The named tuples that it is in, by their names.


def snake_case(name: str) -> str:
    return re.sub(r"(?<=[^A-Z_])(?=[A-Z])", "_", name).lower()


def annotation_for(value: object) -> object:
    """The type of a field that has only its first value to go by."""
    if isinstance(value, Flagged):
        return annotation_for(value.default)
    if isinstance(value, list) and value:
        return types.GenericAlias(list, annotation_for(value[0]))
    if isinstance(value, os.PathLike):
        return Asset
    return Entity if value is None else type(value)


def leaves(name: str, annotation: Any, default: Any, flags: int = 0) -> Iterator[Leaf]:
    """The fields that `name: annotation = default` stands for."""
    if isinstance(default, Flagged):
        default, flags = default.default, flags | default.flags
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is list or annotation is list:
        if not isinstance(default, (list, tuple)) or not default or not arguments:
            raise TypeError(f"{name}: a list has a fixed length, as in "
                            f"`{name}: list[int] = [0] * 5`")
        for index, item in enumerate(default):
            yield from leaves(f"{name}.{index}", arguments[0], item, flags)
    elif hasattr(annotation, "_leaves"):
        yield from _struct_leaves(name, annotation, default, flags)
    elif hasattr(annotation, "_field_defaults") and annotation not in _KINDS:
        yield from _tuple_leaves(name, annotation, default, flags)
    elif origin is Literal and all(isinstance(choice, str) for choice in arguments):
        yield Leaf(name, "int32", flags, arguments, arguments[0] if default is MISSING else default)
    elif type(annotation) is enum.EnumMeta and enum.Flag not in annotation.__mro__:
        yield _enum_leaf(name, annotation, default, flags)
    else:
        kind = _kind_of(name, annotation)
        yield Leaf(name, kind, flags, (), _ZEROS.get(kind, 0) if default is MISSING else default)


def _struct_leaves(name: str, struct: Any, default: object, flags: int) -> Iterator[Leaf]:
    for leaf in struct._leaves:
        value = leaf.default if default is MISSING else getattr(default, leaf.name)
        yield leaf._replace(name=f"{name}.{leaf.name}", flags=leaf.flags | flags,
                            default=value.name if isinstance(value, enum.Enum) else value,
                            tuples=tuple((f"{name}.{path}", cls) for path, cls in leaf.tuples))


def _tuple_leaves(name: str, cls: Any, default: Any, flags: int) -> Iterator[Leaf]:
    values = [MISSING] * len(cls._fields) if default is MISSING else default
    for (member, hint), value in zip(typing.get_type_hints(cls).items(), values, strict=True):
        for leaf in leaves(f"{name}.{member}", hint, value, flags):
            yield leaf._replace(tuples=(*leaf.tuples, (name, cls)))


def _enum_leaf(name: str, cls: Any, default: object, flags: int) -> Leaf:
    members = tuple(cls)
    first = members[0] if default is MISSING else cls(default)
    return Leaf(name, "int32", flags, tuple(each.name for each in members), first.name, members)


def _kind_of(name: str, annotation: Any) -> str:
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is Annotated:
        marks = [mark.kind for mark in arguments if isinstance(mark, Stored)]
        return marks[0] if marks else _kind_of(name, arguments[0])
    if origin in (typing.Union, types.UnionType) and set(arguments) == {Entity, type(None)}:
        return "entity"
    if annotation in _KINDS:
        return _KINDS[annotation]
    raise TypeError(
        f"{name}: the engine cannot store a {getattr(annotation, '__name__', annotation)}. A field "
        "is a bool, int, float, str, Vec2, Color, Entity | None, Asset, Polyline, enum, Literal of "
        "strings, named tuple, Struct, or a list of those")
