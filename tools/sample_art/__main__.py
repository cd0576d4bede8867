"""Paints the sample levels and their hero. Every run writes the same files."""

import argparse
from pathlib import Path

from .dig import save_dig
from .hero import save_hero
from .level import save_level


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/paint.py sample", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="default: examples/sample",
                        default=Path(__file__).resolve().parents[2] / "examples" / "sample")
    folder = parser.parse_args().folder
    save_level(folder)
    save_hero(folder)
    save_dig(folder)


if __name__ == "__main__":
    main()
