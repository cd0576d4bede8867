#!/usr/bin/python3
"""Runs a game's art scripts, which write its pictures and levels afresh."""

import argparse
import runpy
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def main() -> None:
    packages = {script.parts[-3]: f"games.{script.parts[-3]}.art"
                for script in sorted(ROOT.glob("games/*/art/__main__.py"))}
    packages |= {"artillery": "artillery_art", "icons": "icon_art", "sample": "sample_art",
                 "templates": "template_art"}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=packages)
    parser.add_argument("rest", nargs=argparse.REMAINDER, help="for the game's own scripts")
    arguments = parser.parse_args()
    sys.path.append(str(ROOT))
    sys.argv[1:] = arguments.rest
    runpy.run_module(packages[arguments.game], run_name="__main__")


if __name__ == "__main__":
    main()
