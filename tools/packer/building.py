"""Builds the engine and C++ games for shipping, in folders that are kept for the next time."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .cache import cache_folder, digest, forget_unused, locked
from .engine import Engine
from .game import Game
from .programs import job_count, need, run, run_build
from .report import Failure, step

BUILD_TOOLS = {"cmake": "cmake", "ninja": "ninja-build"}


@dataclass(frozen=True)
class Toolchain:
    """How CMake builds for one target."""

    name: str
    options: Sequence[str] = ()  # Such as -DCMAKE_TOOLCHAIN_FILE=..., for the engine and the game.
    env: Mapping[str, str] = field(default_factory=dict)


def build_project(engine: Engine, project: str, name: str, toolchain: Toolchain,
                  options: Sequence[str], targets: Sequence[str] = ()) -> Path:
    """Builds `project`, a folder of the engine's sources, and returns the build folder.

    Each set of options has its own. So has each version, since an upgrade's files may be older than
    what was built before it.
    """
    need(BUILD_TOOLS)
    options = ["-DCMAKE_BUILD_TYPE=Release", "-DCMAKE_CXX_FLAGS_RELEASE=-O2 -DNDEBUG",
               *toolchain.options, *options]
    builds = cache_folder("builds")
    key = digest(str(engine.sources), engine.version, project, *options)
    folder = builds / f"{name}-{toolchain.name}-{key}"
    source, build = folder / "source", folder / "build"
    with locked(folder):
        forget_unused(builds)
        if not source.is_symlink():
            # Paths are then alike wherever the engine lies, so that ccache serves every copy of it.
            source.symlink_to(engine.sources)
        if not (build / "build.ninja").exists():
            run(["cmake", "--fresh", "-G", "Ninja", "-S", source / project, "-B", build, *options],
                env=toolchain.env)
        run_build(["ninja", "-C", build, "-j", job_count(), *targets], env=toolchain.env)
    return build


def build_engine(engine: Engine, toolchain: Toolchain) -> Path:
    """Cross-builds the libraries once for all games. Returns the prefix for `build_game`."""
    step(f"Building the engine for {toolchain.name}; the first time takes minutes")
    return build_project(engine, ".", "engine", toolchain, [
        "-DSCROLLWORK_SHIP=ON", "-DSCROLLWORK_TESTS=OFF", "-DSCROLLWORK_GAMES=OFF",
        "-DSCROLLWORK_PYTHON=OFF"])


def build_game(engine: Engine, game: Game, toolchain: Toolchain, prefix: Path,
               options: Sequence[str] = ()) -> Path:
    """Builds a C++ game against the libraries in `prefix`, and returns its program.

    `options` can give cmake/ship/CMakeLists.txt more sources and link options for the program.
    """
    step(f"Building {game.title} for {toolchain.name}")
    folder = build_project(engine, "cmake/ship", game.name, toolchain, [
        f"-DScrollwork_DIR={prefix / 'lib/cmake/Scrollwork'}", f"-DGAME={game.folder}",
        "-DSCROLLWORK_SHIP=ON", *options], ["shipped_game"])
    program = Path(os.fsdecode((folder / "program.txt").read_bytes()))
    if not program.is_file():
        raise Failure(f"{program}: the build did not make this; remove {folder} and try again")
    return program
