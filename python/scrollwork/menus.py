"""A game's HUD and menus."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ._core import ui as _native
from ._glue import FileLike, check_parameters
from .canvas import Canvas
from .ui import Anchor, Ui

if TYPE_CHECKING:
    from ._core.stage import Stage


class Result(NamedTuple):
    """What the screens "won" and "lost" say: up to 4 `lines` under a `heading`.

    The `score` of a win counts towards the level's best.
    """

    score: int | None = None
    heading: str = ""
    lines: Sequence[str] = ()


class GameParts:
    """What a `Game` has besides its rules."""

    @cached_property
    def hud(self) -> Ui:
        """The widgets that are drawn over every level. Give them their values in `draw_hud`."""
        return Ui(_native.hud_of(self))

    def ui(self) -> Ui:
        """A new set of widgets in the game's theme, for a scene to tick and draw."""
        return Ui(_native.new_ui(self))

    def menus(self, *, subtitle: str = "", footer: str = "", music: FileLike = "music/title.ogg",
              backdrop: Callable[[Canvas, float], object] | None = None,
              result: Callable[[Stage], Result] | None = None, won_delay_seconds: float = 0,
              lost_delay_seconds: float = 0, actions: Sequence[str] = (),
              title_screen: bool = True, locks: bool = True, suspends: bool = False,
              title_anchor: Anchor = "center") -> None:
        """Adds the scenes "title" and "levels", unless the game has its own, and saved `Records`.

        `backdrop(canvas, seconds)` draws behind those two. `result(stage)` is asked once when a
        level is won or lost, which then goes on for its delay. The options offer to rebind
        `actions`, or else all. With `locks`, a level opens when the one before it is won. With
        `suspends`, quitting a level keeps it, and the title offers to continue.
        """
        check_parameters(backdrop, "canvas, seconds")
        check_parameters(result, "stage")
        _native.add_menus(self, subtitle, footer, music, backdrop, result, won_delay_seconds,
                          lost_delay_seconds, actions, title_screen, locks, suspends, title_anchor)
