"""HUDs and menus: widgets that are added once, and then given values.

Sizes are in logical pixels. A widget keeps to an `anchor` of its parent, `offset` inwards. A side
of `size` that is left at 0 follows from the text or the children. One that is `framed` lies on the
theme's panel. The theme is the table `[theme]` of game.toml.
"""

from __future__ import annotations

import builtins
import os
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from ._core import StaleError
from ._core import ui as _native
from ._glue import FileLike
from .canvas import Align, Canvas
from .color import WHITE, ColorLike
from .geometry import Box, RectLike, Vec2, VecLike
from .input import Input
from .pictures import Picture

if TYPE_CHECKING:
    from .stage_parts import StageParts

Anchor: TypeAlias = Literal["top_left", "top", "top_right", "left", "center", "right",
                            "bottom_left", "bottom", "bottom_right"]
TextSize: TypeAlias = Literal["normal", "small", "heading", "title"]
_Kind: TypeAlias = Literal["group", "row", "column", "list", "label", "bar", "image", "button",
                           "slider", "map"]


class WidgetParent:
    """What widgets are added to: a `Ui`, or any of its widgets. Later ones cover earlier ones."""

    def _place(self) -> tuple[Ui, int]:
        raise NotImplementedError

    def _add(self, kind: _Kind, anchor: Anchor, offset: VecLike, size: VecLike, *,
             framed: bool = False, gap: float | None = None, text: str = "",
             color: ColorLike | None = None, text_size: TextSize = "normal",
             align: Align | None = None, wrap: bool = False, part: RectLike = (0, 0, 0, 0),
             extent: float = 0, across: bool = False) -> Widget:
        ui, parent = self._place()
        settings = parent, anchor, offset, size, color, text_size, align, wrap, framed, gap, part
        widget = Widget(ui, _native.add(ui._native, kind, text, settings, extent, across))
        ui._widgets[widget._index] = widget
        return widget

    def group(self, *, anchor: Anchor = "top_left", offset: VecLike = (0, 0),
              size: VecLike = (0, 0), framed: bool = False) -> Widget:
        """Adds a widget whose children keep to their own anchors."""
        return self._add("group", anchor, offset, size, framed=framed)

    def row(self, *, anchor: Anchor = "top_left", offset: VecLike = (0, 0), size: VecLike = (0, 0),
            framed: bool = False, gap: float | None = None) -> Widget:
        """Adds a widget whose children lie side by side, `gap` apart."""
        return self._add("row", anchor, offset, size, framed=framed, gap=gap)

    def column(self, *, anchor: Anchor = "top_left", offset: VecLike = (0, 0),
               size: VecLike = (0, 0), framed: bool = False, gap: float | None = None) -> Widget:
        """Adds a widget whose children lie one below another, `gap` apart."""
        return self._add("column", anchor, offset, size, framed=framed, gap=gap)

    def list(self, shown: int, *, across: bool = False, anchor: Anchor = "top_left",
             offset: VecLike = (0, 0), size: VecLike = (0, 0), framed: bool = False,
             gap: float | None = None) -> Widget:
        """Adds a column, or a row if `across`, that shows so many children and scrolls."""
        return self._add("list", anchor, offset, size, framed=framed, gap=gap, extent=shown,
                         across=across)

    def label(self, text: str, *, anchor: Anchor = "top_left", offset: VecLike = (0, 0),
              size: VecLike = (0, 0), color: ColorLike | None = None,
              text_size: TextSize = "normal", align: Align | None = None, wrap: bool = False,
              framed: bool = False) -> Widget:
        """Adds text. It may have places for `set_numbers`: `{}`, `{06}`, `{.1}` or `{time}`."""
        return self._add("label", anchor, offset, size, text=text, color=color, text_size=text_size,
                         align=align, wrap=wrap, framed=framed)

    def bar(self, *, anchor: Anchor = "top_left", offset: VecLike = (0, 0), size: VecLike = (0, 0),
            color: ColorLike | None = None, framed: bool = False) -> Widget:
        """Adds a gauge. It fills from the left or, if it is taller than wide, from the bottom."""
        return self._add("bar", anchor, offset, size, color=color, framed=framed)

    def image(self, file: FileLike = "", *, part: RectLike = (0, 0, 0, 0),
              anchor: Anchor = "top_left", offset: VecLike = (0, 0), size: VecLike = (0, 0),
              color: ColorLike | None = None, framed: bool = False) -> Widget:
        """Adds a file of the game's folder, or its `part`. Leave it out for `set_picture`."""
        return self._add("image", anchor, offset, size, text=os.fspath(file), part=part,
                         color=color, framed=framed)

    def button(self, text: str = "", *, anchor: Anchor = "top_left", offset: VecLike = (0, 0),
               size: VecLike = (0, 0), color: ColorLike | None = None,
               text_size: TextSize = "normal", align: Align | None = None) -> Widget:
        """Adds a button, which shows its text or any children."""
        return self._add("button", anchor, offset, size, text=text, color=color,
                         text_size=text_size, align=align)

    def slider(self, text: str = "", *, anchor: Anchor = "top_left", offset: VecLike = (0, 0),
               size: VecLike = (0, 0), color: ColorLike | None = None,
               text_size: TextSize = "normal") -> Widget:
        """Adds text and a track, whose `value` the player sets."""
        return self._add("slider", anchor, offset, size, text=text, color=color,
                         text_size=text_size)

    def map(self, *, window: float = 0, anchor: Anchor = "top_left", offset: VecLike = (0, 0),
            size: VecLike = (0, 0), color: ColorLike | None = None,
            framed: bool = False) -> Widget:
        """Adds a mini-map of the whole level, or of a `window` of so many world pixels across."""
        return self._add("map", anchor, offset, size, color=color, framed=framed, extent=window)


class Widget(WidgetParent):
    """One thing in a `Ui`. No value moves it, and a value that stays the same costs no drawing."""

    def __init__(self, ui: Ui, index: int) -> None:
        self._ui = ui
        self._index = index
        self._picture: Picture | None = None
        self._flags = {"visible": True, "enabled": True, "selected": False}

    def _place(self) -> tuple[Ui, int]:
        if self._ui._widgets.get(self._index) is not self:
            raise StaleError("this widget is gone, since its Ui has been cleared")
        return self._ui, self._index

    def _key(self) -> tuple[_native.NativeUi, int]:
        ui, index = self._place()
        return ui._native, index

    def _set_flag(self, name: str, on: bool) -> None:
        flags = self._flags | {name: bool(on)}
        _native.set_flags(*self._key(), flags["visible"], flags["enabled"], flags["selected"])
        self._flags = flags

    @property
    def text(self) -> str:
        """Of a label, a button or a slider."""
        return _native.text(*self._key())

    @text.setter
    def text(self, text: str) -> None:
        _native.set_text(*self._key(), text)

    def set_numbers(self, *numbers: float) -> None:
        """Fills the places in the text that it was added with."""
        _native.set_numbers(*self._key(), numbers)

    @property
    def value(self) -> float:
        """Of a bar or a slider, held to [0, 1]."""
        return _native.value(*self._key())

    @value.setter
    def value(self, value: float) -> None:
        _native.set_value(*self._key(), value)

    def set_color(self, color: ColorLike) -> None:
        """Colours its text, a bar's fill or an image."""
        _native.set_color(*self._key(), color)

    def set_picture(self, picture: Picture | None) -> None:
        """Gives an image or a map its picture."""
        _native.set_picture(*self._key(), picture)
        self._picture = picture  # Which keeps it loaded.

    @property
    def visible(self) -> bool:
        """A hidden widget hides its children, and keeps its place."""
        return self._flags["visible"]

    @visible.setter
    def visible(self, visible: bool) -> None:
        self._set_flag("visible", visible)

    @property
    def enabled(self) -> bool:
        """A disabled button or slider is dimmed, and takes no focus."""
        return self._flags["enabled"]

    @enabled.setter
    def enabled(self, enabled: bool) -> None:
        self._set_flag("enabled", enabled)

    @property
    def selected(self) -> bool:
        """Shows a button as if it had the focus: the tool in hand, say."""
        return self._flags["selected"]

    @selected.setter
    def selected(self, selected: bool) -> None:
        self._set_flag("selected", selected)

    @property
    def box(self) -> Box:
        """Where it lies on the screen."""
        return _native.box(*self._key())

    def mark(self, position: VecLike, color: ColorLike = WHITE, *, size: float = 3,
             picture: Picture | None = None, stays_inside: bool = False) -> bool:
        """Puts a dot or a picture on a map for this frame. False if there is no room for it.

        One that `stays_inside` waits at the edge of a scrolling map that it is beyond.
        """
        return _native.mark(*self._key(), position, color, size, picture, stays_inside)

    def world_on_map(self, stage: StageParts, point: VecLike) -> Vec2 | None:
        """The point of the world that a map shows at `point`, if any. Systems may call it."""
        return _native.world_on_map(*self._key(), stage, point)


class UiEvent(NamedTuple):
    """What the player did to a `Ui` in one tick. `back` is the action `pause`."""

    kind: Literal["none", "moved", "chosen", "changed", "back"]
    widget: Widget | None

    def chose(self, button: Widget) -> bool:
        """Whether that button was pressed."""
        return self.kind == "chosen" and self.widget is button

    def changed(self, slider: Widget) -> bool:
        """Whether that slider was moved."""
        return self.kind == "changed" and self.widget is slider


class Ui(WidgetParent):
    """A HUD or a menu, from `Game.hud` or `Game.ui`. It is drawn in one call."""

    def __init__(self, native: _native.NativeUi) -> None:
        self._native = native
        self._widgets: dict[int, Widget] = {}

    def _place(self) -> tuple[Ui, int]:
        return self, 0

    @property
    def widgets(self) -> builtins.list[Widget]:
        """All of them, in the order in which they were added."""
        return list(self._widgets.values())

    def clear(self) -> None:
        """Removes all widgets. Using one afterwards raises `StaleError`."""
        _native.clear(self._native)
        self._widgets.clear()

    def tick(self, input: Input) -> UiEvent:
        """Moves the focus, and works buttons, sliders and lists. Call it in each tick of a menu."""
        kind, index = _native.tick(self._native, input)
        return UiEvent(kind, self._widgets.get(index))

    @property
    def focus(self) -> Widget | None:
        """The button or slider that the keys work. Setting it scrolls to it."""
        return self._widgets.get(_native.focus(self._native))

    @focus.setter
    def focus(self, widget: Widget | None) -> None:
        ui, index = (self if widget is None else widget)._place()
        if ui is not self:
            raise ValueError("that widget belongs to another Ui")
        _native.set_focus(self._native, index)

    def at(self, point: VecLike) -> Widget | None:
        """The topmost button, slider, map or framed widget there. Systems may ask it of a HUD."""
        return self._widgets.get(_native.at(self._native, point))

    def text_size(self, size: TextSize = "normal") -> float:
        """Logical pixels per em, once the game runs."""
        return _native.text_size(self._native, size)

    def draw(self, canvas: Canvas) -> None:
        """Draws a menu, from its scene's `draw`. The engine draws the HUD."""
        _native.draw(self._native, canvas)
