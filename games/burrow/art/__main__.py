"""Writes all of Burrow's pictures and levels, or only the parts that are named."""

import argparse
from collections.abc import Callable
from pathlib import Path

from . import levels
from .maps import save_level, save_title
from .miners import save_miners
from .theme import save_theme
from .things import save_things

GAME = Path(__file__).resolve().parents[1]
PARTS: dict[str, Callable[[], None]] = {
    "miners": lambda: save_miners(GAME / "sprites"),
    "things": lambda: save_things(GAME / "sprites"),
    "theme": lambda: save_theme(GAME / "ui"),
    "title": lambda: save_title(levels.title_scene(), GAME / "title"),
    "level1": lambda: save_level(levels.first_shift(), GAME / "levels", "level1", (70, 56)),
    "level2": lambda: save_level(levels.crystal_sump(), GAME / "levels", "level2", (220, 470)),
    "level3": lambda: save_level(levels.ember_deep(), GAME / "levels", "level3", (196, 700))}

parser = argparse.ArgumentParser(prog="tools/paint.py burrow", description=__doc__)
parser.add_argument("parts", nargs="*", choices=[*PARTS, "all"], default="all")
chosen = parser.parse_args().parts
for name, save_part in PARTS.items():
    if "all" in chosen or name in chosen:
        save_part()
