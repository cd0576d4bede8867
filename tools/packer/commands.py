"""The subcommands that make or build something."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from .engine import Engine
from .new import new
from .pack import TARGETS, pack
from .project import build_and_play


def run_pack(engine: Engine, arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(prog="scrollwork pack")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--target", choices=TARGETS, required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--runtime", type=Path)
    parser.add_argument("--console", action="store_true")
    given = parser.parse_args(arguments)
    pack(engine, given.folder, given.target, given.output, runtime=given.runtime,
         console=given.console)


def run_new(engine: Engine, arguments: Sequence[str]) -> None:
    folder, template, language = arguments
    new(engine, Path(folder), template, language == "python")


def run_project(engine: Engine, arguments: Sequence[str]) -> None:
    build_and_play(engine, Path(arguments[0]), arguments[1:])


RUNNERS = {"new": run_new, "pack": run_pack, "build-and-play": run_project}
