"""The command line of a game's art scripts."""

import argparse
from collections.abc import Callable, Mapping
from pathlib import Path


def paint_parts(game: Path, parts: Mapping[str, Callable[[], None]],
                description: str | None) -> list[Path]:
    """Paints those that `--only` names, or else all, and gives the PNG files that were written."""
    parser = argparse.ArgumentParser(prog=f"tools/paint.py {game.name}", description=description)
    parser.add_argument("--only", action="append", choices=parts, help="paint this part alone")
    before = {file: file.stat().st_mtime_ns for file in game.rglob("*.png")}
    for name in parser.parse_args().only or parts:
        parts[name]()
    return [file for file in game.rglob("*.png") if file.stat().st_mtime_ns != before.get(file)]
