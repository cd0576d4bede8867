"""The Linux target: a .tar.gz of one folder, which needs libc, a display and a graphics driver."""

import platform
import sys
import sysconfig
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from .archive import write_tar_gz
from .building import BUILD_TOOLS, Toolchain, build_game
from .game import Game
from .job import Job
from .linux_libraries import bundle_libraries
from .modules import Runtime
from .notices import owning_package
from .programs import need, run
from .python_game import START, add_python_code
from .report import Failure, step


def prepare(game: Game, runtime: Path | None) -> None:
    if runtime is not None:
        raise Failure("--runtime is for Windows; a Linux package brings the Python that packs it")
    if game.name in ("data", "lib"):
        raise Failure(f'{game.folder}: a package has a folder "{game.name}", so its launcher '
                      "cannot have that name; set another `name` in game.toml")
    need({"cc": "gcc", "readelf": "binutils", "strip": "binutils", "ldd": "libc-bin"}
         | ({} if game.script else {"c++": "g++", **BUILD_TOOLS}))


def copy_program(source: Path, to: Path) -> None:
    to.parent.mkdir(parents=True, exist_ok=True)
    run(["strip", "--strip-unneeded", "--remove-section=.comment", source, "-o", to])
    to.chmod(0o755)


def add_cpp_game(job: Job, program: Path) -> dict[Path, Path]:
    script = job.engine.sources / "cmake/ship/Linux.cmake"
    built = build_game(job.engine, job.game, Toolchain("linux"), job.engine.prefix,
                       [f"-DSHIP_SCRIPT={script}"])
    listing = next(filter(Path.is_file, (folder / "archives.txt" for folder in built.parents)))
    for archive in listing.read_text().splitlines():
        job.notices.add_owner_of(Path(archive))
    copy_program(built, program)
    return {program: built}


def running_python() -> Runtime:
    standard = Path(sysconfig.get_path("stdlib"))
    folders = [standard, standard / "lib-dynload"]
    # The first of sys.path is the folder of the packer's own script.
    site = [folder for folder in map(Path, sys.path[1:])
            if folder.is_absolute() and folder.is_dir() and folder not in folders]
    return Runtime(folders, site, EXTENSION_SUFFIXES)


def add_python_game(job: Job, program: Path, runtime: Runtime) -> dict[Path, Path]:
    """The program is the interpreter, which a ._pth file keeps from looking anywhere else."""
    core = job.engine.parts / f"_core{EXTENSION_SUFFIXES[0]}"
    if not core.is_file():
        raise Failure(f"{core}: the module for players is not built, or is for another Python; "
                      "run ./test, or build the target installed_parts")
    programs = add_python_code(job, runtime, core, program.parent / "data",
                               program.parent / "lib/python")
    programs[program] = Path(getattr(sys, "_base_executable", sys.executable)).resolve()
    copy_program(programs[program], program)
    copy_program(core, program.parent / "lib/python/scrollwork" / core.name)
    Path(f"{program}._pth").write_text("lib/python\n")
    licence = runtime.standard[0] / "LICENSE.txt"
    if licence.is_file():
        job.notices.add_file("Python", licence)
    if not licence.is_file() or owning_package(programs[program]):
        job.notices.add_owner_of(programs[program])
    return programs


def pack(job: Job) -> list[Path]:
    name = job.game.name
    folder = job.bench / name
    program = folder / f"{name}.bin"
    plan = ["version 1", f"file {program.name}"]  # For src/launcher/main.cpp.
    runtime = running_python()
    if job.game.script:
        programs = add_python_game(job, program, runtime)
        plan.append(f"words -B -X utf8 -m {START}")
    else:
        programs = add_cpp_game(job, program)

    step("Bundling libraries")
    bundle = bundle_libraries(list(programs.values()), folder / "lib", job.notices, runtime.site)
    step(f"It will run on {platform.machine()} with glibc {bundle.glibc} or newer")
    plan += [" ".join(["spare", library, *map(str, symbols)])
             for library, symbols in bundle.spares.items()]
    (folder / "lib/launch.txt").write_text("\n".join(plan) + "\n", encoding="utf-8")
    copy_program(job.engine.parts / "launcher", folder / name)
    job.lay_out(folder)

    step("Compressing")
    archive = job.bench / f"{name}-linux.tar.gz"
    write_tar_gz(folder, archive)
    return [archive]
