"""How a library is built for a target, and how the engine's build then finds it."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Compiler:
    """What builds libraries for one target."""

    target: str
    program: str
    toolchain_file: Path | None = None  # None for this machine's own compiler.
    flags: tuple[str, ...] = ("-O2", "-DNDEBUG", "-ffp-contract=off")


@dataclass(frozen=True)
class OwnBuild:
    """A library that is built by the CMakeLists.txt that it comes with."""

    options: tuple[str, ...]
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class OwnTarget:
    """Likewise, but only one target is built, since installing it would build programs as well."""

    target: str
    headers: tuple[str, ...]  # Below source/ and build/.
    options: tuple[str, ...]
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class FileList:
    """A library of which only some files are wanted. With no sources, it is headers alone."""

    headers: tuple[str, ...]  # Patterns of files and folders.
    sources: tuple[str, ...] = ()  # Patterns.
    flags: tuple[str, ...] = ()
    includes: tuple[str, ...] = ()  # Folders that only the sources need.
    written: dict[str, str] = field(default_factory=dict)  # Files to add first, and their text.
    copied: dict[str, str] = field(default_factory=dict)  # Likewise, from the files that are named.


@dataclass(frozen=True)
class Library:
    """One library, at the version of the Debian package that the native build uses."""

    name: str  # As pkg-config knows it.
    package: str
    build: OwnBuild | OwnTarget | FileList
    # In its source. With none, no source is fetched, and paths are below /usr/include.
    notices: tuple[str, ...] = ()
    archive: str = ""  # NAME, of libNAME.a.
    folder: str = ""  # Where its headers lie, below include/.
    needs: tuple[str, ...] = ()  # Earlier libraries.
    system_libraries: tuple[str, ...] = ()
    cmake_target: str = ""  # PACKAGE::NAME, where CMake has no module to find it.
