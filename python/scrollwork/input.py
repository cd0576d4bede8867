"""What players do in a tick, and the controls that they do it with.

Actions are named: `left`, `right`, `up`, `down`, `jump`, `fire`, `press`, `pause`, and those from
`Game.action`. Players count from 1.
"""

from __future__ import annotations

from typing import NamedTuple

from ._core import input as _native
from ._glue import completes
from .geometry import Vec2, VecLike


class PointerPoint(NamedTuple):
    """Where the mouse or a finger was at one moment, in logical pixels, and what was held."""

    position: Vec2
    left: bool = False
    middle: bool = False
    right: bool = False


def _point(position: Vec2, buttons: int) -> PointerPoint:
    return PointerPoint(position, bool(buttons & 1), bool(buttons & 2), bool(buttons & 4))


@completes(_native)
class Input:
    """The input of one tick. Only a demo may change the one that it is given."""

    def __new__(cls) -> Input:
        return _native.new_input()

    def value(self, action: str, player: int = 1) -> float:
        """From 0 to 1. Keys and buttons give one or the other; sticks give all between."""
        return _native.value(self, action, player)

    def held(self, action: str, player: int = 1) -> bool:
        """Whether the action's value is above 0."""
        return _native.value(self, action, player) > 0

    def pressed(self, action: str, player: int = 1) -> bool:
        """Whether this is the first tick in which it is held."""
        return _native.pressed(self, action, player)

    def released(self, action: str, player: int = 1) -> bool:
        """Whether this is the first tick in which it is no longer held."""
        return _native.released(self, action, player)

    def axes(self, player: int = 1) -> Vec2:
        """Right less left, and down less up: each from -1 to 1."""
        return _native.axes(self, player)

    def movement(self, player: int = 1) -> Vec2:
        """The axes, no longer than 1, so that a diagonal is not faster."""
        return _native.movement(self, player)

    def set(self, action: str, value: float, player: int = 1) -> None:
        """Gives an action its value, which holds until it is set again. Do it once in a tick."""
        _native.set_action(self, action, value, player)

    @property
    def pointer(self) -> PointerPoint:
        """The pointer as this tick leaves it."""
        return _point(*_native.pointer(self, False))

    @property
    def pointer_before(self) -> PointerPoint:
        """The pointer as the tick before left it."""
        return _point(*_native.pointer(self, True))

    @property
    def points(self) -> list[PointerPoint]:
        """The pointer's path in this tick, oldest first. Empty if it did nothing."""
        return [_point(*each) for each in _native.points(self)]

    def move_pointer(self, position: VecLike, *, left: bool = False, middle: bool = False,
                     right: bool = False) -> bool:
        """Moves the pointer on, with those buttons held. False if this tick has no more room."""
        return _native.add_point(self, position, bool(left) | bool(middle) << 1 | bool(right) << 2)

    @property
    def wheel(self) -> float:
        """Notches that the wheel turned away from the player."""
        return _native.wheel(self)

    @wheel.setter
    def wheel(self, notches: float) -> None:
        _native.set_wheel(self, notches)

    def continued(self) -> Input:
        """The input of the next tick if nobody does anything: all that is held stays held."""
        return _native.continued(self)


@completes(_native)
class Devices:
    """The bindings of actions to controls, such as `key:space`, `pad:a` or `pad:left_x-`.

    Replays do not hold what it says, so let nothing in a level depend on it.
    """

    def controls(self, action: str, player: int = 1) -> list[str]:
        """The controls that give an action its value."""
        return _native.controls(self, action, player)

    def bind(self, action: str, *controls: str, player: int = 1) -> None:
        """Replaces all the controls of an action. With none, it is unbound."""
        _native.bind(self, action, controls, player)

    def rebind(self, action: str, control: str, player: int = 1) -> None:
        """Replaces the action's controls on that one device, and takes the control from others."""
        _native.rebind(self, action, control, player)

    def bind_next(self, action: str, player: int = 1) -> None:
        """Gives the next key or button that is pressed to `rebind`. Escape cancels."""
        _native.bind_next(self, action, player)

    def cancel_bind_next(self) -> None:
        """Stops waiting for a control."""
        _native.cancel_bind_next(self)

    @property
    def is_binding(self) -> bool:
        """Whether `bind_next` still waits."""
        return _native.is_binding(self)

    def has_gamepad(self, player: int = 1) -> bool:
        """Gamepads go to the first player who has none, as they are plugged in."""
        return _native.has_gamepad(self, player)

    def calibrate_tilt(self) -> None:
        """Takes the way that the device is held now as no tilt."""
        _native.calibrate_tilt(self)
