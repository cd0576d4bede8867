"""The simulation always steps at one rate, whatever the display does."""

import math

__all__ = ["TICKS_PER_SECOND", "TICK_SECONDS", "to_ticks"]

TICKS_PER_SECOND = 60
TICK_SECONDS = 1 / TICKS_PER_SECOND


def to_ticks(seconds: float) -> int:
    """The nearest whole number of ticks to a time."""
    return math.floor(seconds * TICKS_PER_SECOND + 0.5)
