"""What building the engine with a cross compiler takes."""

from .building import BUILD_TOOLS, Toolchain
from .engine import Engine
from .libraries.cache import cached_libraries
from .libraries.recipe import Compiler
from .libraries.recipes import engine_libraries
from .notices import Notices
from .programs import need

COMPILERS = {"windows": "x86_64-w64-mingw32-g++-posix", "web": "em++"}

_SHARED_TOOLS = {**BUILD_TOOLS, "pkg-config": "pkg-config", "apt-get": "apt",
                 "dpkg-source": "dpkg-dev"}
# For each target, the programs that packing needs, with their Debian packages.
_TOOLS = {
    "windows": {**_SHARED_TOOLS, COMPILERS["windows"]: "g++-mingw-w64-x86-64-posix",
                "nasm": "nasm", "makensis": "nsis"},
    "web": {**_SHARED_TOOLS, COMPILERS["web"]: "emscripten"},
}
# Emscripten's optimiser uses Debian's JavaScript packages, whichever Node.js is installed.
_ENVIRONMENTS: dict[str, dict[str, str]] = {
    "windows": {}, "web": {"NODE_PATH": "/usr/share/nodejs"}}


def need_cross_tools(target: str) -> None:
    """An installation from a wheel or a .deb may lack the -dev packages, and the font."""
    need(_TOOLS[target],
         [*(library.package for library in engine_libraries(target)), "fonts-dejavu-core"])


def cross_toolchain(engine: Engine, target: str, notices: Notices) -> Toolchain:
    """Builds the libraries for `target` unless they are cached, and notes their licences."""
    file = engine.sources / f"cmake/toolchains/{target}.cmake"
    libraries = engine_libraries(target)
    prefix = cached_libraries(libraries, Compiler(target, COMPILERS[target], file))
    for library in libraries:
        if library.name != "pybind11":  # Only a Python game holds it, and has its notice already.
            notices.add_file(library.name, prefix / f"notices/{library.name}.txt")
    return Toolchain(target, [f"-DCMAKE_TOOLCHAIN_FILE={file}", f"-DSCROLLWORK_LIBRARIES={prefix}"],
                     _ENVIRONMENTS[target])
