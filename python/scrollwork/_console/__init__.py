"""The console on the backquote key. src/python/console.cpp feeds it keys and draws its rows."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeAlias

from .interpreter import Interpreter, is_complete
from .prompt import INDENT, History, Prompt

Ink: TypeAlias = Literal["typed", "output", "error", "hint"]
Row: TypeAlias = tuple[str, Ink]

_GREETING = "Python, with game, stage and sw in scope. Tab completes, and ` or Escape closes."
_KEPT_LINES = 2000
_LONGEST_LINE = 5000


class Console:
    """A transcript above a prompt."""

    def __init__(self, interpreter: Interpreter, history_file: Path | None = None) -> None:
        self.interpreter = interpreter
        self._history = History(history_file)
        self._prompt = Prompt()
        self._lines: deque[Row] = deque([(_GREETING, "hint")], _KEPT_LINES)
        self._choices = ""
        self._scrolled = 0  # Rows back from the end.
        self._page = 10

    @property
    def typed(self) -> str:
        return self._prompt.text

    def type(self, text: str) -> None:
        """Takes typed or pasted text."""
        self._prompt.insert("\n".join((text + " ").expandtabs(len(INDENT)).splitlines())[:-1])
        self._choices, self._scrolled = "", 0

    def scroll(self, rows: int) -> None:
        self._scrolled = max(self._scrolled + rows, 0)

    def press(self, key: str, control: bool = False, shift: bool = False) -> bool:
        """Takes a key by its name or letter. True if it ran code that assigned to the game."""
        prompt = self._prompt
        if key in ("page_up", "page_down"):
            self.scroll(self._page if key == "page_up" else -self._page)
            return False
        self._choices, self._scrolled = "", 0
        if key == "enter" and not shift and (control or is_complete(prompt.text)):
            return self._run()
        places = {"left": prompt.to_left(control), "right": prompt.to_right(control),
                  "home": prompt.line_start(), "end": prompt.line_end(),
                  "ctrl+a": prompt.line_start(), "ctrl+e": prompt.line_end()}
        actions: dict[str, Callable[[], object]] = {
            "enter": prompt.break_line,
            "backspace": lambda: prompt.erase_to(places["left"]),
            "delete": lambda: prompt.erase_to(places["right"]),
            "up": lambda: self._go(-1),
            "down": lambda: self._go(1),
            "tab": self._complete,
            "ctrl+c": lambda: prompt.set(""),
            "ctrl+k": lambda: prompt.erase_to(places["end"]),
            "ctrl+l": self._lines.clear,
            "ctrl+u": lambda: prompt.erase_to(places["home"]),
            "ctrl+w": lambda: prompt.erase_to(prompt.to_left(True))}
        name = f"ctrl+{key}" if control and len(key) == 1 else key
        if name in places:
            prompt.caret = places[name]
        elif name in actions:
            actions[name]()
        return False

    def screen(self, columns: int, rows: int) -> tuple[list[Row], int, int]:
        """What fills a grid of that size, and the caret's column and row there."""
        def wrapped(lines: list[Row]) -> list[Row]:
            return [(text[at:at + columns], ink) for text, ink in lines
                    for at in range(0, max(len(text), 1), columns)]

        self._page = max(rows - 2, 1)
        prompt = self._prompt
        recent = list(self._lines)[-(rows + self._scrolled):]
        to_caret = wrapped([*recent, *_with_prompts(prompt.text[:prompt.caret] + " ")])
        whole = wrapped([*recent, *_with_prompts(prompt.text + " ")])
        if self._choices:
            whole += wrapped([(self._choices, "hint")])[:max(rows // 2, 1)]
        last = min(len(whole), len(to_caret) - 1 + rows)
        self._scrolled = min(self._scrolled, max(last - rows, 0))
        first = max(last - rows - self._scrolled, 0)
        return whole[first:first + rows], len(to_caret[-1][0]) - 1, len(to_caret) - 1 - first

    def _go(self, step: int) -> None:
        if not self._prompt.change_line(step):
            self._prompt.set(self._history.browse(step, self._prompt.text))

    def _complete(self) -> None:
        line = self._prompt.before_caret
        if not line.strip():
            return self._prompt.insert(INDENT)
        word, names = self.interpreter.completions(line)
        self._prompt.insert(os.path.commonprefix(names)[len(word):])
        self._choices = "  ".join(names) if len(names) > 1 else ""

    def _run(self) -> bool:
        source = self._prompt.text.rstrip()
        self._prompt.set("")
        self._history.add(source)
        self._lines.extend(_with_prompts(source))
        result = self.interpreter.run(source)
        self._show(result.output, "output")
        self._show(result.error, "error")
        return result.may_have_changed

    def _show(self, text: str, ink: Ink) -> None:
        for line in text.splitlines()[-_KEPT_LINES:]:
            whole = line[:_LONGEST_LINE] + ("…" if len(line) > _LONGEST_LINE else "")
            self._lines.append((whole.expandtabs().encode(errors="replace").decode(), ink))


def _with_prompts(source: str) -> list[Row]:
    return [(("... " if number else ">>> ") + line, "typed")
            for number, line in enumerate(source.split("\n"))]
