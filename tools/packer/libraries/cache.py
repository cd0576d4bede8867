"""Keeps built libraries in the user's cache folder, and joins them into one prefix for CMake."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from ..cache import cache_folder, digest, locked
from ..programs import run
from ..report import step
from .build import build_library
from .recipe import Compiler, Library
from .sources import Archive, installed_source

# Raise this when the same recipe would give other files than it did.
LAYOUT_VERSION = 1


def cached_libraries(libraries: Sequence[Library], compiler: Compiler) -> Path:
    """Builds whichever of `libraries` the cache lacks.

    Returns a folder with the include/, lib/ and notices/ of them all.
    """
    identity = _identity(compiler)
    shelf = cache_folder("libraries") / compiler.target
    built: dict[str, Path] = {}
    with _workshop(shelf) as workshop:
        archive = Archive(workshop / "apt")
        for number, library in enumerate(libraries, 1):
            needed = [built[name] for name in library.needs]
            key = _key(installed_source(library.package), library.build, library.notices,
                       library.archive, identity, [path.name for path in needed])
            built[library.name] = shelf / f"{library.name}-{key}"
            if not built[library.name].exists():
                step(f"Building {library.name} for {compiler.target}, once for all games "
                     f"({number} of {len(libraries)})")
                with _whole_or_absent(built[library.name], workshop) as (work, out):
                    build_library(library, compiler, needed, archive, work, out)

        prefix = shelf / f"all-{_key(libraries, [path.name for path in built.values()])}"
        if not prefix.exists():
            with _whole_or_absent(prefix, workshop) as (_, out):
                for library in libraries:
                    shutil.copytree(built[library.name], out, dirs_exist_ok=True)
                    _describe(library, out)
    return prefix


def _identity(compiler: Compiler) -> list[str]:
    """Its version and all its flags, with those that the toolchain file adds."""
    settings = compiler.toolchain_file.read_text() if compiler.toolchain_file else ""
    return [run([compiler.program, "--version"]).partition("\n")[0], *compiler.flags,
            *re.findall(r"CMAKE_C(?:XX)?_FLAGS_INIT[^)]*", settings)]


def _key(*parts: object) -> str:
    return digest(repr((LAYOUT_VERSION, parts)))


@contextmanager
def _workshop(shelf: Path) -> Iterator[Path]:
    """An empty folder for unfinished work, which one process has at a time."""
    workshop = shelf / "unfinished"
    with locked(shelf):
        shutil.rmtree(workshop, ignore_errors=True)
        workshop.mkdir(exist_ok=True)
        try:
            yield workshop
        finally:
            shutil.rmtree(workshop, ignore_errors=True)


@contextmanager
def _whole_or_absent(folder: Path, workshop: Path) -> Iterator[tuple[Path, Path]]:
    """Gives a folder to work in and one to fill, which becomes `folder` only if all goes well."""
    with tempfile.TemporaryDirectory(dir=workshop) as work:
        out = Path(work, "out")
        out.mkdir()
        yield Path(work), out
        out.rename(folder)


def _describe(library: Library, prefix: Path) -> None:
    """Writes the files by which pkg-config and CMake find `library`, wherever `prefix` is moved."""
    names = ([library.archive] if library.archive else []) + list(library.system_libraries)
    (prefix / "lib" / "pkgconfig").mkdir(exist_ok=True)
    (prefix / "lib" / "pkgconfig" / f"{library.name}.pc").write_text(
        "prefix=${pcfiledir}/../..\n"
        f"Name: {library.name}\nDescription: Built for Scrollwork\n"
        f"Version: {installed_source(library.package)[1]}\n"
        f"Requires: {' '.join(library.needs)}\n"
        f"Cflags: -I${{prefix}}/include/{library.folder}\n"
        f"Libs: -L${{prefix}}/lib {' '.join(f'-l{name}' for name in names)}\n")
    if not library.cmake_target:
        return
    package = library.cmake_target.partition("::")[0]
    root = "${CMAKE_CURRENT_LIST_DIR}/../../.."
    archive = f"{root}/lib/lib{library.archive}.a" if library.archive else ""
    (prefix / "lib" / "cmake" / package).mkdir(parents=True)
    (prefix / "lib" / "cmake" / package / f"{package}Config.cmake").write_text(
        f"if(NOT TARGET {library.cmake_target})\n"
        f"    add_library({library.cmake_target} INTERFACE IMPORTED)\n"
        f"    set_target_properties({library.cmake_target} PROPERTIES\n"
        f'        INTERFACE_INCLUDE_DIRECTORIES "{root}/include"\n'
        f'        INTERFACE_LINK_LIBRARIES "{archive}")\n'
        "endif()\n")
