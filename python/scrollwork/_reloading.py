"""Notices that a game's code was saved."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterable
from pathlib import Path

from ._script import forget_bytecode, is_own_file, own_modules

_LOOK_SECONDS = 0.2

_Stamp = tuple[int, int] | None


class CodeWatcher:
    """Watches a script, and the modules beside it that it imports at any time."""

    def __init__(self, script: Path) -> None:
        self.script = script
        self._loaded: dict[Path, _Stamp] = {}
        self._seen: dict[Path, _Stamp] = {}
        self._modules = 0
        self._next_look = 0.0
        self.watch([script])
        self.watch_imports()

    def watch(self, files: Iterable[Path]) -> None:
        for file in files:
            if file not in self._loaded and is_own_file(file, self.script.parent):
                self._loaded[file] = _stamp(file)

    def watch_imports(self) -> None:
        self._modules = len(sys.modules)
        self.watch(own_modules(self.script.parent).values())

    def has_news(self) -> bool:
        """True once for each save, when it has settled: editors write in steps, or rename."""
        if time.monotonic() < self._next_look:
            return False
        self._next_look = time.monotonic() + _LOOK_SECONDS
        if self._modules != len(sys.modules):
            self.watch_imports()
        before, self._seen = self._seen, {file: _stamp(file) for file in self._loaded}
        saved = [file for file, stamp in self._seen.items()
                 if stamp not in (None, self._loaded[file])]
        if not saved or self._seen != before:
            return False
        self._loaded.update(self._seen)
        for file in saved:
            forget_bytecode(file)
        return True


def _stamp(file: Path) -> _Stamp:
    try:
        status = file.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size
