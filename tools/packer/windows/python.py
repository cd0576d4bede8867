"""A Python game for Windows: a launcher, the engine's module, and part of a Windows Python."""

import shutil
import sys
from pathlib import Path

from ..building import Toolchain, build_engine, build_project
from ..cross import COMPILERS
from ..game import Game
from ..job import Job
from ..modules import Runtime
from ..programs import run
from ..python_game import START, add_python_code
from ..report import Failure, step
from .dlls import bundle_dlls

VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
LIBRARY = f"python{VERSION.replace('.', '')}"
PYTHON_DLL = f"{LIBRARY}.dll"
EXTENSIONS = (f".cp{VERSION.replace('.', '')}-win_amd64.pyd", ".pyd")


def check_runtime(game: Game, runtime: Path | None) -> None:
    # Bytecode is for one minor version, and this Python compiles it.
    wanted = (f"give --runtime the folder of a 64-bit Python {VERSION} for Windows. Copy an "
              "installed one, or make one with:\n    micromamba create -p ~/windows-python "
              f"-c conda-forge --platform win-64 python={VERSION}")
    if runtime is None:
        raise Failure(f"{game.folder}: a Python game brings its interpreter; {wanted}")
    if not runtime.is_dir():
        raise Failure(f"{runtime}: there is no such folder; {wanted}")
    for name in (PYTHON_DLL, "Lib/os.py", "include/Python.h"):
        if not (runtime / name).is_file():
            raise Failure(f"{runtime}: this has no {name}; {wanted}")
    with (runtime / PYTHON_DLL).open("rb") as dll:
        if b"PE\0\0\x64\x86" not in dll.read(4096):
            raise Failure(f"{runtime / PYTHON_DLL}: this is not for x86-64; {wanted}")


def lay_out_python_game(job: Job, runtime: Path, toolchain: Toolchain, resources: Path,
                        folder: Path) -> None:
    built = build_engine(job.engine, toolchain)
    core = build_module(job, runtime, toolchain, built)
    link_launcher(job, built, resources, folder / f"{job.game.name}.exe")

    home = folder / "python"
    modules = Runtime(standard=[runtime / "Lib", runtime / "DLLs"],
                      site=[runtime / "Lib/site-packages"], extensions=EXTENSIONS)
    add_python_code(job, modules, core, folder / "data", home / "lib")
    shutil.copyfile(runtime / PYTHON_DLL, home / PYTHON_DLL)
    # This keeps it from looking anywhere else, or at the environment.
    (home / f"{LIBRARY}._pth").write_text("lib\n")
    bundle_dlls(runtime, home, job.notices)
    if not job.notices.add_folder("Python", runtime):
        job.notices.lacks("Python")
    job.lay_out(folder)


def build_module(job: Job, runtime: Path, toolchain: Toolchain, built: Path) -> Path:
    step("Building the engine's Python module for windows; the first time takes minutes")
    folder = build_project(
        job.engine, "cmake/ship/windows_python", "python", toolchain,
        [f"-DScrollwork_DIR={built / 'lib/cmake/Scrollwork'}",
         f"-DPYTHON_DLL={runtime / PYTHON_DLL}"], ["scrollwork_python_shipped"])
    return folder / "lib/scrollwork/_core.pyd"


def link_launcher(job: Job, built: Path, resources: Path, program: Path) -> None:
    """Each game has its own, for the sake of its icon."""
    run([COMPILERS["windows"], "-std=c++20", "-Os", "-static", "-s", "-municode", "-mwindows",
         f'-DPYTHON_DLL="{PYTHON_DLL}"', f'-DSTART_MODULE="{START}"',
         "-fno-ipa-ra",  # As in the toolchain file.
         job.engine.sources / "src/launcher/python_windows.cpp", resources,
         built / "src/platform/libsw_platform.a", built / "src/core/libsw_core.a", "-o", program])
