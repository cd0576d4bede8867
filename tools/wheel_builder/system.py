"""What building needs of the system, and what the built module will need."""

import subprocess
import sysconfig
from collections.abc import Sequence
from pathlib import Path

from packer.elf import find_libraries, read_elf
from packer.linux_libraries import LIBC
from packer.notices import owning_package
from packer.programs import need, uninstalled
from packer.report import Failure

TOOLS = {"cmake": "cmake", "ninja": "ninja-build", "c++": "g++", "pkg-config": "pkg-config",
         "readelf": "binutils"}
# Debian's packages, by the names that pkg-config knows.
LIBRARIES = {
    "fmt": "libfmt-dev", "freetype2": "libfreetype-dev", "glesv2": "libgles-dev",
    "libdeflate": "libdeflate-dev", "libjpeg": "libjpeg-dev", "libpng": "libpng-dev",
    "libxxhash": "libxxhash-dev", "libzstd": "libzstd-dev", "polyclipping": "libpolyclipping-dev",
    "pugixml": "libpugixml-dev", "sdl2": "libsdl2-dev", "stb": "libstb-dev",
    "tomlplusplus": "libtomlplusplus-dev", "vorbisfile": "libvorbis-dev",
}


def install_advice(packages: Sequence[str]) -> str:
    return f"on Debian, run:\n    sudo apt-get install {' '.join(packages)}"


def uninstalled_packages(root: Path) -> list[str]:
    """Those that the project lists for building and that dpkg, if there is one, does not have."""
    listed = (root / "tools/packages/run.txt").read_text(encoding="utf-8").splitlines()
    return uninstalled([name for name in listed if name.endswith(("-dev", "-core"))])


def check_system(root: Path) -> None:
    """Names all that is missing at once, where CMake would stop at the first."""
    try:
        need(TOOLS)
    except Failure as failure:
        raise Failure(" ".join([str(failure), *uninstalled_packages(root)])) from None
    missing = {name: package for name, package in LIBRARIES.items()
               if subprocess.run(["pkg-config", "--exists", name]).returncode != 0}
    if not Path(sysconfig.get_path("include"), "Python.h").exists():
        missing["Python's headers"] = "python3-dev"
    if missing:
        packages = sorted({*missing.values(), *uninstalled_packages(root)})
        raise Failure(f"these system libraries are missing: {', '.join(missing)}; "
                      + install_advice(packages))


def library_list(programs: Sequence[Path]) -> str:
    """For scrollwork/_libraries.py: each library that these link to, and its Debian package."""
    lines = set()
    for program in programs:
        places = find_libraries(program)
        lines |= {f"{name} {owning_package(places[name]) or ''}\n"
                  for name in read_elf(program).needed if not LIBC.match(name)}
    return "".join(sorted(lines))
