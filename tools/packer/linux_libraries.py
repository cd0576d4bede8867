"""Bundles the shared libraries of a Linux package, less those of libc itself."""

import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .elf import Elf, Symbol, find_libraries, read_elf
from .notices import Notices
from .programs import run
from .report import Failure


def named(stems: str) -> re.Pattern[str]:
    return re.compile(rf"lib({'|'.join(stems.split())})\.so")


LIBC = re.compile(r"ld-linux|lib(c|m|mvec|dl|pthread|rt|util|resolv)\.so")
# SDL links to the client of every display and sound system. One that a machine lacks would have
# nothing to talk to there, so its spare is a stand-in whose every call fails.
CLIENTS = named(r"X11 asound decor-0 drm gbm pipewire-0.3 pulse pulse-simple samplerate "
                r"wayland-client xkbcommon")
# Drivers and window decorations load these too, and may need newer ones. Ours are spares.
SHARED = named(r"X\w+ brotli\w+ bz2 expat ffi freetype gcc_s lzma png16 stdc\+\+ tinfo "
               r"wayland-\w+ xcb[\w-]* z zstd")


@dataclass(frozen=True)
class Bundle:
    spares: dict[str, list[Symbol]]  # With what the system's own must have, to be used instead.
    glibc: str  # The oldest version that will do.


def link_library(name: str, symbols: Sequence[Symbol], source: str, to: Path,
                 options: Sequence[str | Path]) -> None:
    """Makes a library that offers these symbols alone, in the versions that are wanted."""
    nodes: dict[str, str] = {}
    for symbol in symbols:
        if symbol.version:
            nodes[symbol.version] = f"{nodes.get(symbol.version, '')} {symbol.name};"
    script = [f"{version} {{ global:{names}" for version, names in nodes.items()]
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "library.c").write_text(source)
        if script:
            Path(scratch, "versions").write_text(" };\n".join(script) + " local: *; };\n")
            options = [*options, "-Wl,--version-script=versions"]
        run(["cc", "-shared", "-fPIC", "-Os", "-s", "-w", "library.c", "-o", to,
             f"-Wl,-soname,{name},--gc-sections", *options], cwd=Path(scratch))


def write_small_runtime(name: str, symbols: Sequence[Symbol], to: Path) -> bool:
    """Makes a libstdc++ of only what is wanted, a third of the whole, if the system has its parts.

    It is loaded only where the system has no fit one, and so no driver that needs the rest.
    """
    archive = Path(run(["cc", "-print-file-name=libstdc++.a"]).strip())
    if not archive.is_absolute():
        return False
    try:
        link_library(name, symbols, "", to, [
            *(f"-Wl,--require-defined={symbol.name}" for symbol in symbols), archive, "-lm",
            "-shared-libgcc", "-Wl,--no-undefined"])
    except Failure:
        return False
    return True


def write_stand_in(name: str, real: Elf, symbols: Sequence[Symbol], to: Path) -> None:
    def definition(symbol: str) -> str:
        if symbol in real.data:
            return f"char {symbol}[256];"
        if symbol == "snd_strerror":
            return f'const char* {symbol}(void) {{ return "{name} is not installed"; }}'
        # ALSA fails with a negative number, and all others with no object or with false.
        return f"long {symbol}(void) {{ return {-1 if symbol.startswith('snd_') else 0}; }}"

    source = "\n".join(definition(symbol.name) for symbol in symbols)
    link_library(name, symbols, source, to, ["-nostdlib"])


def bundle_libraries(programs: Sequence[Path], lib: Path, notices: Notices,
                     left_alone: Sequence[Path] = ()) -> Bundle:
    """Fills `lib` for `programs`. Libraries under `left_alone` are in the package already."""
    places: dict[str, Path] = {}
    libraries: dict[str, Elf] = {}
    users = []
    for source in programs:
        places |= find_libraries(source)
        users.append(read_elf(source))
    for user in users:  # It grows.
        for name in user.needed:
            if name in libraries or LIBC.match(name):
                continue
            if name not in places:
                raise Failure(f"{name}: the game needs this library, and this system lacks it")
            libraries[name] = read_elf(places[name])
            if not CLIENTS.match(name):
                users.append(libraries[name])

    wanted = {symbol for user in users for symbol in user.wants}
    spares = {}
    for name, library in sorted(libraries.items()):
        if any(places[name].resolve().is_relative_to(folder.resolve()) for folder in left_alone):
            continue
        is_spare = CLIENTS.match(name) or SHARED.match(name)
        to = lib / "spare" / name / name if is_spare else lib / name
        to.parent.mkdir(parents=True, exist_ok=True)
        if is_spare:
            spares[name] = sorted(wanted & library.offers)
        if CLIENTS.match(name):
            write_stand_in(name, library, spares[name], to)
            continue
        notices.add_owner_of(places[name])
        if name.startswith("libstdc++") and write_small_runtime(name, spares[name], to):
            libraries[name] = read_elf(to)
        else:
            shutil.copyfile(places[name], to)
    bundled = [library for name, library in libraries.items() if not CLIENTS.match(name)]
    versions = [tuple(map(int, found[1].split(".")))
                for user in (*users[:len(programs)], *bundled) for symbol in user.wants
                if (found := re.fullmatch(r"GLIBC_([\d.]+)", symbol.version))]
    return Bundle(spares, ".".join(map(str, max(versions))))
