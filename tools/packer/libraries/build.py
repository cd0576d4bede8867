"""Compiles one library."""

import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..programs import job_count, run
from .recipe import Compiler, FileList, Library, OwnBuild, OwnTarget
from .sources import Archive

SYSTEM_HEADERS = Path("/usr/include")


def build_library(library: Library, compiler: Compiler, needed: Sequence[Path], archive: Archive,
                  work: Path, out: Path) -> None:
    """Fills `out` with include/, lib/ and notices/. `needed` has the same for its needs."""
    source = work / "source"
    for folder in ("include", "lib", "notices"):
        (out / folder).mkdir()
    if library.notices:
        archive.unpack(library.package, source)
        notices = [source / name for name in library.notices]
    else:
        source.mkdir()
        notices = [Path("/usr/share/doc", library.package, "copyright")]
    (out / "notices" / f"{library.name}.txt").write_bytes(
        b"\n".join(path.read_bytes() for path in notices))

    if isinstance(library.build, OwnBuild):
        _cmake(library, compiler, source, work, library.build.options, "install")
        _copy((work / "installed/include").iterdir(), out / "include")
    elif isinstance(library.build, OwnTarget):
        _cmake(library, compiler, source, work, library.build.options, library.build.target)
        _copy((work / name for name in library.build.headers), out / "include")
    else:
        _build_file_list(library, library.build, compiler, needed, work, out)
    if library.archive:
        shutil.copy(work / "build" / f"lib{library.archive}.a", out / "lib")


def _build_file_list(library: Library, files: FileList, compiler: Compiler,
                     needed: Sequence[Path], work: Path, out: Path) -> None:
    source = work / "source"
    for name, text in files.written.items():
        (source / name).write_text(text)
    for name, original in files.copied.items():
        shutil.copy(source / original, source / name)
    if library.notices:
        _copy(_matches(source, files.headers), out / "include")
    else:
        _copy(_matches(SYSTEM_HEADERS, files.headers), out / "include")
        for header in files.headers:
            (source / header).parent.mkdir(exist_ok=True)
            (source / header).symlink_to(SYSTEM_HEADERS / header)
    if not files.sources:
        return
    sources = _matches(source, files.sources)
    includes = [source / name for name in files.includes] + [path / "include" for path in needed]
    (source / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.25)\n"
        f"project(library {'C' if sources[0].suffix == '.c' else 'CXX'})\n"
        f"include_directories({_quoted(includes)})\n"
        f"add_library({library.archive} STATIC {_quoted(sources)})\n")
    _cmake(library, compiler, source, work, (), "all")


def _cmake(library: Library, compiler: Compiler, source: Path, work: Path,
           options: Sequence[str], goal: str) -> None:
    flags = " ".join(compiler.flags + library.build.flags)
    run(["cmake", "-S", source, "-B", work / "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=Release",
         f"-DCMAKE_TOOLCHAIN_FILE={compiler.toolchain_file or ''}",
         "-DCMAKE_POSITION_INDEPENDENT_CODE=ON", f"-DCMAKE_C_FLAGS_RELEASE={flags}",
         f"-DCMAKE_CXX_FLAGS_RELEASE={flags}", f"-DCMAKE_INSTALL_PREFIX={work / 'installed'}",
         *options])
    run(["ninja", "--quiet", "-C", work / "build", "-j", job_count(), goal])


def _matches(folder: Path, patterns: Iterable[str]) -> list[Path]:
    return [path for pattern in patterns for path in sorted(folder.glob(pattern))]


def _copy(paths: Iterable[Path], into: Path) -> None:
    for path in paths:
        if path.is_dir():
            shutil.copytree(path, into / path.name)
        else:
            shutil.copy(path, into)


def _quoted(paths: Iterable[Path]) -> str:
    return " ".join(f"[=[{path}]=]" for path in paths)
