"""The text that is being typed, and what was typed before."""

from __future__ import annotations

import contextlib
import json
import re
from pathlib import Path

INDENT = "    "
_KEPT_ENTRIES = 500


class Prompt:
    """Lines of text with a caret."""

    def __init__(self) -> None:
        self.text = ""
        self.caret = 0

    @property
    def before_caret(self) -> str:
        """The caret's line, up to it."""
        return self.text[self.line_start():self.caret]

    def set(self, text: str) -> None:
        self.text, self.caret = text, len(text)

    def insert(self, text: str) -> None:
        self.text = self.text[:self.caret] + text + self.text[self.caret:]
        self.caret += len(text)

    def break_line(self) -> None:
        line = self.before_caret
        margin = line[:len(line) - len(line.lstrip())]
        self.insert("\n" + margin + (INDENT if line.rstrip().endswith(":") else ""))

    def erase_to(self, place: int) -> None:
        start, end = sorted((place, self.caret))
        self.text, self.caret = self.text[:start] + self.text[end:], start

    def line_start(self) -> int:
        return self.text.rfind("\n", 0, self.caret) + 1

    def line_end(self) -> int:
        return (self.text + "\n").index("\n", self.caret)

    def to_left(self, by_word: bool) -> int:
        """The place a letter or a word before the caret, or a step of indentation."""
        line = self.before_caret
        if by_word and (word := re.search(r"\w*\W*\Z", self.text[:self.caret])):
            return word.start()
        if line.isspace():
            return self.caret - 1 - (len(line) - 1) % len(INDENT)
        return max(self.caret - 1, 0)

    def to_right(self, by_word: bool) -> int:
        if by_word and (word := re.match(r"\W*\w*", self.text[self.caret:])):
            return self.caret + word.end()
        return min(self.caret + 1, len(self.text))

    def change_line(self, step: int) -> bool:
        """Moves the caret up (-1) or down (1). False if there is no line there."""
        column = len(self.before_caret)
        beyond = self.line_start() - 1 if step < 0 else self.line_end() + 1
        if not 0 <= beyond <= len(self.text):
            return False
        self.caret = beyond
        self.caret = min(self.line_start() + column, self.line_end())
        return True


class History:
    """Earlier entries. They are kept from run to run in `file`, a JSON string to a line."""

    def __init__(self, file: Path | None) -> None:
        self._file = file
        self._entries: list[str] = []
        with contextlib.suppress(OSError):
            for line in file.read_bytes().splitlines() if file else ():
                with contextlib.suppress(ValueError):
                    self._entries.append(str(json.loads(line)))
        self._at = len(self._entries)
        self._draft = ""

    def add(self, entry: str) -> None:
        if entry and self._entries[-1:] != [entry]:
            self._entries = [*self._entries, entry][-_KEPT_ENTRIES:]
            if self._file is not None:
                with contextlib.suppress(OSError):  # A game in a read-only home still has one.
                    self._file.parent.mkdir(parents=True, exist_ok=True)
                    self._file.write_text("".join(json.dumps(it) + "\n" for it in self._entries))
        self._at = len(self._entries)

    def browse(self, step: int, typed: str) -> str:
        """The entry before (-1) or after (1) the one shown. After the last comes what was typed."""
        if self._at == len(self._entries):
            self._draft = typed
        self._at = min(max(self._at + step, 0), len(self._entries))
        return [*self._entries, self._draft][self._at]
