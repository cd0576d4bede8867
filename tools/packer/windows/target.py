"""Builds a game's folder for Windows, and wraps it in both ways."""

import shutil
import zipfile
from pathlib import Path

from ..building import build_engine, build_game
from ..cross import cross_toolchain, need_cross_tools
from ..game import Game
from ..job import Job
from ..report import Failure, files_in, step
from .installer import UNINSTALLER, make_installer
from .names import check_names
from .python import check_runtime, lay_out_python_game
from .resources import compile_resources


def prepare(game: Game, runtime: Path | None) -> None:
    need_cross_tools("windows")
    if game.script:
        check_runtime(game, runtime)
    elif runtime:
        raise Failure(f"{game.folder}: this is a C++ game, which needs no --runtime; leave it out")


def pack(job: Job) -> list[Path]:
    game = job.game
    folder = job.bench / game.name
    folder.mkdir()
    toolchain = cross_toolchain(job.engine, "windows", job.notices)
    job.notices.add_package("mingw-w64-common")
    resources = compile_resources(job.engine, game)
    if job.runtime:
        lay_out_python_game(job, job.runtime, toolchain, resources.compiled, folder)
    else:
        engine = build_engine(job.engine, toolchain)
        program = build_game(job.engine, game, toolchain, engine,
                             [f"-DSHIP_SOURCES={resources.compiled}", "-DSHIP_LINK_OPTIONS=-s"])
        shutil.copyfile(program, folder / f"{game.name}.exe")
        job.lay_out(folder)
    check_names([UNINSTALLER, *(file.relative_to(folder).as_posix() for file in files_in(folder))])
    return [make_zip(folder), make_installer(game, folder, resources.icon)]


def make_zip(folder: Path) -> Path:
    step("Writing the .zip")
    file = folder.with_name(f"{folder.name}-windows.zip")
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=9,
                         strict_timestamps=False) as archive:
        for member in files_in(folder):
            archive.write(member, member.relative_to(folder.parent))
    return file
