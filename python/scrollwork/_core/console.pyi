from collections.abc import Callable
from pathlib import Path

from .._console import Console
from .game import NativeGame

def add_console(game: NativeGame, open: Callable[[Path | None], Console]) -> None: ...
