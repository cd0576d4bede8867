import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal, TypeVar, final, overload

from .._declare import Polyline
from ..color import Color, ColorLike
from ..columns import Columns, NumPyArray
from ..geometry import Box, Vec2, VecLike
from ..structs import Struct
from .parts import EntityParts, StageParts

_A = TypeVar("_A")
_B = TypeVar("_B")
_C = TypeVar("_C")
_D = TypeVar("_D")

@final
class Entity(EntityParts):
    """A thing in a level. `entity[Coin]` is its component of that class."""

    def __getitem__(self, component: type[_A], /) -> _A:
        """Raises LookupError if it has none, and StaleError if it has been destroyed."""
    def __contains__(self, component: type, /) -> bool: ...
    def get(self, component: type[_A], /) -> _A | None:
        """Its component of that class, or None."""
    def add(self, component: _A) -> _A | None:
        """Adds or replaces a component, and gives the entity's own; None if there is no room."""
    def remove(self, component: type) -> None:
        """Takes a component away, if it has one of that class."""
    def destroy(self) -> None:
        """Destroys it and its children, unless that has happened."""
    def teleport(self, to: VecLike) -> None:
        """Moves it with nothing drawn in between."""
    def send(self, message: Struct, *, after_ticks: int = 0, repeat_ticks: int = 0) -> None:
        """Sends it a message when this system returns, or on a timer that may repeat."""
    def cancel(self, message: type[Struct]) -> None:
        """Stops its timers with that class of message."""
    def tween(self, component: type, field: str, goal: float | VecLike | ColorLike, *, ticks: int,
              ease: Literal["linear", "in", "out", "in_out", "back"] = "linear") -> None:
        """Moves a float, Vec2 or Color field to `goal`."""
    def flash(self, color: ColorLike = Color(), *, ticks: int = 8) -> None:
        """Lights its look up in one colour, which fades."""

    position: Vec2
    """The middle of its feet."""
    parent: Entity | None
    """Children die, sleep and wake with their parent."""

    @property
    def alive(self) -> bool:
        """False once it is destroyed, or its level has ended."""
    @property
    def awake(self) -> bool:
        """Whether queries and broadcasts reach it."""
    @property
    def name(self) -> str:
        """Of the object that it came from; empty if there is none."""
    @property
    def box(self) -> Box:
        """What its body fills in the world."""
    @property
    def stage(self) -> Stage:
        """The level that it is in."""
    @property
    def children(self) -> list[Entity]:
        """Newest first."""
    @property
    def components(self) -> list[Struct]:
        """All that it has."""

class Random:
    """Random numbers that are the same on every machine for the same seed."""

    def __new__(cls, seed: int = 0) -> Random: ...
    def fraction(self) -> float:
        """From 0 up to, but not including, 1."""
    def between(self, low: float, high: float) -> float:
        """From `low` up to, but not including, `high`."""
    def below(self, count: int) -> int:
        """A whole number from 0 to `count` - 1."""
    def chance(self, probability: float) -> bool:
        """True with that probability."""
    def choice(self, items: Sequence[_A]) -> _A:
        """One of them."""

class Snapshot:
    """One moment of one stage."""

    @property
    def size_bytes(self) -> int:
        """How much memory it takes."""

class Stage(StageParts):
    """A level made live: its entities, its time and how it ends."""

    @overload
    def each(self, a: type[_A], /, *, asleep: bool = False) -> Iterator[tuple[Entity, _A]]:
        """Yields (entity, *components) for each awake entity that has all these components.

        They come in the order of the first one's pool, so name the rarest first. It skips what is
        destroyed meanwhile, and does not reach what is spawned. `asleep` adds the sleepers.
        """
    @overload
    def each(self, a: type[_A], b: type[_B], /, *,
             asleep: bool = False) -> Iterator[tuple[Entity, _A, _B]]: ...
    @overload
    def each(self, a: type[_A], b: type[_B], c: type[_C], /, *,
             asleep: bool = False) -> Iterator[tuple[Entity, _A, _B, _C]]: ...
    @overload
    def each(self, a: type[_A], b: type[_B], c: type[_C], d: type[_D], /, *,
             asleep: bool = False) -> Iterator[tuple[Entity, _A, _B, _C, _D]]: ...
    @overload
    def each(self, a: type, b: type, c: type, d: type, e: type, /, *more: type,
             asleep: bool = False) -> Iterator[tuple[Any, ...]]: ...
    @overload
    def each_due(self, a: type[_A], /) -> Iterator[tuple[Entity, _A, float]]:
        """The same for those whose turn it is, with the seconds since their last at the end."""
    @overload
    def each_due(self, a: type[_A], b: type[_B], /) -> Iterator[tuple[Entity, _A, _B, float]]: ...
    @overload
    def each_due(self, a: type[_A], b: type[_B], c: type[_C],
                 /) -> Iterator[tuple[Entity, _A, _B, _C, float]]: ...
    @overload
    def each_due(self, a: type, b: type, c: type, d: type, /,
                 *more: type) -> Iterator[tuple[Any, ...]]: ...
    def count(self, component: type) -> int:
        """How many entities have it, awake or asleep."""
    def columns(self, *components: type) -> Columns[memoryview]:
        """For `with`: the fields of the awake entities that have all these, as memoryviews."""
    def arrays(self, *components: type) -> Columns[NumPyArray]:
        """The same as NumPy arrays."""
    def spawn(self, prefab: str, position: VecLike, *components: object) -> Entity | None:
        """Makes one of a prefab, with any other components given; None if there is no room."""
    def create(self, *components: object) -> Entity | None:
        """Makes an entity of these components alone; None if there is no room."""
    def find(self, name: str) -> Entity | None:
        """The entity that the first object of that name became, if it is still alive."""
    def spot(self, name: str) -> Vec2 | None:
        """The middle of the feet of the first object of that name. It searches the level."""
    def follow(self, entity: Entity | None) -> None:
        """Has the camera follow this in place of the player. With None, the game moves it."""
    def broadcast(self, message: Struct, *, after_ticks: int = 0, repeat_ticks: int = 0) -> None:
        """Sends a message to all when this system returns, or on a timer that may repeat."""
    def cancel(self, message: type[Struct]) -> None:
        """Stops the timers of the broadcasts of that class."""
    def points(self, polyline: Polyline) -> list[Vec2]:
        """A polyline's points in the world. A closed one ends with its first."""
    def add_polyline(self, points: Sequence[VecLike]) -> Polyline:
        """Keeps points for a field to name. Do it in on_load."""
    @property
    def player(self) -> Entity | None:
        """The first entity that has a Player, or None."""
    @property
    def random(self) -> Random:
        """The only random numbers that replay."""

    outcome: Literal["playing", "won", "lost"]
    """How the level stands."""

    def win(self) -> None:
        """Wins the level, unless it is lost already."""
    def lose(self) -> None:
        """Loses the level, unless it is won already."""
    def leave(self, level: str | os.PathLike[str] = "", *, spot: str = "") -> None:
        """Goes to a level's file, or else stays in this one, at the object named `spot`."""
    @property
    def tick(self) -> int:
        """How many ticks have begun. It goes back in a rewind."""
    @property
    def seconds(self) -> float:
        """The same in seconds."""
    @property
    def elapsed_seconds(self) -> float:
        """The time from one run of the running system to the next."""
    @property
    def in_tick(self) -> bool:
        """Whether a system, a handler or a hook is running."""
    def hash(self) -> int:
        """Equal for equal states, on any machine."""
    def restart(self) -> None:
        """Back to the start, but for persistent fields. A system uses game.director.restart."""
    def snapshot(self) -> Snapshot:
        """This moment, between ticks."""
    def restore(self, snapshot: Snapshot) -> None:
        """Goes to any snapshot of this stage, between ticks."""
    def rewind(self, ticks: int) -> None:
        """Goes back by up to `ticks`: at once, or from a system when its tick ends."""
    @property
    def rewindable_ticks(self) -> int:
        """How far back a rewind can go now."""
    @property
    def replaying(self) -> bool:
        """Whether a rewind is stepping this tick again."""
    def keep_changes(self) -> None:
        """Call it after changing the state between ticks, so that a rewind keeps the change."""
    def save(self) -> bytes:
        """The whole running level, between ticks."""
    def resume(self, saved: bytes) -> None:
        """Goes on from what `save` gave."""
    def refusals(self) -> list[str]:
        """A line for each pool that has been too small."""

def join(stage: Stage, classes: tuple[type, ...]) -> bytes: ...
def gather(stage: Stage, handles: bytes, component: type, field: str) -> bytes: ...
def scatter(stage: Stage, handles: bytes, component: type, field: str, now: bytearray,
            before: bytes) -> None: ...
def entity_at(stage: Stage, index: int, generation: int) -> Entity: ...
def after_callback(check: Callable[[Callable[..., object]], None]) -> bool: ...
