"""The messages that the engine sends, for `game.on`."""

from __future__ import annotations

from typing import Literal

from ._core.stage import Entity
from .geometry import Vec2
from .structs import Struct

__all__ = ["Arrived", "Collected", "Fired", "FlightEnded", "LostSight", "MajorTick", "MapClick",
           "ProjectileEnded", "ProjectileHit", "Spotted", "TriggerEnter", "TriggerLeave",
           "TriggerStay"]


class Collected(Struct, native=True):
    """Sent to a Collectible for each item that is picked up."""

    by: Entity
    position: Vec2  # Of the item's centre.
    value: int


class TriggerEnter(Struct, native=True):
    """Sent to a Trigger."""

    visitor: Entity


class TriggerStay(Struct, native=True):
    """Sent to a Trigger in each tick after that of entering, until the visitor leaves."""

    visitor: Entity


class TriggerLeave(Struct, native=True):
    """Sent to a Trigger."""

    visitor: Entity


class Arrived(Struct, native=True):
    """Sent to a PathFollower when its way ends."""

    at_goal: bool  # Otherwise the goal is out of reach.


class FlightEnded(Struct, native=True):
    """Sent to a flier each time that it reaches an end of its FlightPath."""


class Spotted(Struct, native=True):
    """Sent to a watcher that has something new in sight."""

    quarry: Entity


class LostSight(Struct, native=True):
    """Sent to a watcher that has nothing in sight any more."""

    last_seen_at: Vec2


class MajorTick(Struct, native=True):
    """Broadcast each time that a whole column of tiles has scrolled past."""

    column: int  # The one that is now at the left of the view.
    last: bool  # The view has reached the end of the level, and stops.


class MapClick(Struct, native=True):
    """Broadcast when the pointer is let go where it was pressed, outside the HUD."""

    position: Vec2  # In the world.
    screen: Vec2
    secondary: bool  # Another button than the left one.


class Fired(Struct, native=True):
    """Sent to an entity whose Gun has fired."""

    kind: str
    position: Vec2


class ProjectileHit(Struct, native=True):
    """Sent to a Target."""

    kind: str
    damage: float
    position: Vec2
    velocity: Vec2


class ProjectileEnded(Struct, native=True):
    """Broadcast when a projectile ends, for sparks and craters."""

    kind: str
    by: Literal["ground", "target", "projectile", "age"]
    position: Vec2
    velocity: Vec2
