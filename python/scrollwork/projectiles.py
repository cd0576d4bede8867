"""Shots by the ten thousand. They are no entities: the stage pools, moves and draws them."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, NamedTuple

from ._core import kit as _native
from ._glue import FileLike
from .geometry import Vec2, VecLike

if TYPE_CHECKING:
    from .game import Game


@dataclass(frozen=True, slots=True)
class ProjectileKind:
    """What all projectiles of one name share.

    The pixels of `image` collide or, if `radius` is positive, a disc. It passes through its own
    `team`, and is dropped `margin` pixels outside the view. One that `turns` points where it flies,
    one that `pierces` flies on, and one that `shoots_down` stops others' that are `fragile`.
    """

    name: str
    image: FileLike = ""
    _: KW_ONLY
    clip: str = ""
    radius: float = 0
    team: int = 0
    damage: float = 1
    life_seconds: float = 20
    margin: float = 64
    gravity: VecLike = (0, 0)
    turns: bool = False
    glows: bool = False
    pierces: bool = False
    hits_ground: bool = True
    shoots_down: bool = False
    fragile: bool = False


class Projectile(NamedTuple):
    """One in flight. Its velocity is in pixels a second, apart from any scrolling."""

    kind: str
    position: Vec2
    velocity: Vec2
    age_ticks: int


def add_projectiles(game: Game, *kinds: ProjectileKind, room: int = 4096,
                    painted_ground: bool = False, ride_scroll: bool = False) -> None:
    """Adds all the game's kinds, and the components `Gun` and `Target`. `room` can fly at once.

    With `painted_ground` they meet the ground's pixels rather than its lines, and with
    `ride_scroll` they are carried along by `add_auto_scroll`.
    """
    _native.add_projectiles(game, kinds, room, painted_ground, ride_scroll)
