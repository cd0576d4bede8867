"""Makes Frontier's pictures. The build makes the painting, and the rest is committed."""

import argparse
from pathlib import Path

from .interface import write_interface
from .land import Land
from .painting import Painter, write_copies, write_painting
from .sprites import write_sprites
from .title import write_title

GAME = Path(__file__).resolve().parents[1]
PARTS = "sprites", "interface", "painting", "copies"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="all of them by default")
    parser.add_argument("--scrollwork", type=Path, default=GAME.parents[1] / "build/bin/scrollwork",
                        help="the command that reads land.svg")
    arguments = parser.parse_args()
    parts = {arguments.part} if arguments.part else set(PARTS)
    if "sprites" in parts:
        write_sprites(GAME / "sprites")
    if "interface" in parts:
        write_interface(GAME / "interface")
        write_title(GAME / "interface")
    if not parts & {"painting", "copies"}:
        return
    if not arguments.scrollwork.is_file():
        parser.error(f"there is no {arguments.scrollwork}; build it, or name it with --scrollwork")
    painter = Painter(Land(GAME / "levels" / "land.svg", arguments.scrollwork))
    painting = GAME / "painting" / "land.jpg"
    if "painting" in parts or not painting.is_file():
        write_painting(painter, painting)
    if "copies" in parts:
        write_copies(painter, painting, GAME)


main()
