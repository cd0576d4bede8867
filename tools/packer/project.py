"""`scrollwork play` on a C++ game: builds its project, in its own build/, and starts it."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from .building import BUILD_TOOLS
from .cache import locked
from .engine import Engine
from .programs import need, run, run_build
from .report import Failure, step


def build_and_play(engine: Engine, folder: Path, flags: Sequence[str]) -> NoReturn:
    need({"c++": "g++", **BUILD_TOOLS})
    folder = folder.resolve()
    build = folder / "build"
    listing = build / "sw_game.txt"
    with locked(build):
        cache = build / "CMakeCache.txt"
        home = os.fsencode(f"CMAKE_HOME_DIRECTORY:INTERNAL={folder}\n")
        if not (listing.exists() and cache.exists() and home in cache.read_bytes()):
            step(f"Building {folder.name} in {build}")
            run(["cmake", "--fresh", "-G", "Ninja", "-S", folder, "-B", build,
                 f"-DScrollwork_DIR={engine.config}"])
        run_build(["cmake", "--build", build])
    if not listing.exists():
        raise Failure(f"{folder / 'CMakeLists.txt'}: to be played, it must call sw_game")
    program = os.fsdecode(listing.read_bytes())
    os.execv(program, [program, *flags])
