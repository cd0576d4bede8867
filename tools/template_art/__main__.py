"""Writes the pictures, levels and sounds of templates/. Every run writes the same files."""

import argparse
from pathlib import Path

from art.icon import save_icon

from . import digger, platformer, shooter, topdown
from .figures import pip
from .sounds import save_sounds

ROOT = Path(__file__).resolve().parents[2]
PAINTERS = {"platformer": platformer.paint, "shooter": shooter.paint, "digger": digger.paint,
            "topdown": topdown.paint}


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/paint.py templates", description=__doc__)
    parser.add_argument("--only", choices=PAINTERS)
    parser.add_argument("--no-sounds", action="store_true")
    arguments = parser.parse_args()
    for name, paint in PAINTERS.items():
        if arguments.only in (None, name):
            paint(ROOT / "templates" / name)
            if not arguments.no_sounds:
                save_sounds(name, ROOT / "templates" / name / "sounds")
    save_icon(pip(scale=3), "#8f7bff", "#3b2f8f", ROOT / "tools/packer/icon.png")


if __name__ == "__main__":
    main()
