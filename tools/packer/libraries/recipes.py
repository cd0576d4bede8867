"""The libraries that a shipped game links, each trimmed to what the engine uses."""

from .recipe import FileList, Library, OwnBuild, OwnTarget

_SDL_UNUSED = ("SHARED", "TEST", "RENDER", "POWER", "FILESYSTEM", "LOCALE", "MISC", "VULKAN",
               "DISKAUDIO", "VIRTUAL_JOYSTICK", "LIBSAMPLERATE")
_SDL_UNUSED_ON = {
    # Its DirectInput joysticks do not link without HAPTIC.
    "windows": ("OPENGLES", "RENDER_D3D"),
    "linux": ("HAPTIC", "RPATH", "OSS", "JACK", "ESD", "ARTS", "NAS", "SNDIO", "RPI", "VIVANTE"),
}
_SDL_SYSTEM_LIBRARIES = {
    "windows": ("user32", "gdi32", "winmm", "imm32", "ole32", "oleaut32", "version", "uuid",
                "advapi32", "setupapi", "shell32", "dinput8"),
    "linux": ("m", "dl", "pthread"),
}


def sdl(target: str) -> Library:
    """SDL without its renderer. On Linux it loads X11, Wayland and sound servers as it runs."""
    unused = tuple(f"-DSDL_{part}=OFF" for part in _SDL_UNUSED + _SDL_UNUSED_ON[target])
    return Library(
        "sdl2", "libsdl2-dev",
        OwnBuild((*unused, "-DSDL2_DISABLE_SDL2MAIN=ON", "-DSDL_STATIC_PIC=ON"),
                 flags=("-DSDL_LEAN_AND_MEAN=1",)),
        notices=("LICENSE.txt",), archive="SDL2", folder="SDL2",
        system_libraries=_SDL_SYSTEM_LIBRARIES[target])


# TrueType and OpenType outlines, drawn unhinted.
_FREETYPE_MODULES = """\
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
"""
_FREETYPE_PARTS = ("base/ftbase", "base/ftbitmap", "base/ftdebug", "base/ftinit", "base/ftmm",
                   "base/ftsystem", "cff/cff", "gzip/ftgzip", "psaux/psaux", "psnames/psnames",
                   "sfnt/sfnt", "smooth/smooth", "truetype/truetype")
_OGG_TYPES = "#include <stdint.h>\n" + "".join(
    f"typedef {sign}int{bits}_t ogg_{sign}int{bits}_t;\n"
    for sign in ("", "u") for bits in (16, 32, 64))
_VORBIS_PARTS = ("bitrate", "block", "codebook", "envelope", "floor0", "floor1", "info", "lookup",
                 "lpc", "lsp", "mapping0", "mdct", "psy", "registry", "res0", "sharedbook",
                 "smallft", "synthesis", "vorbisfile", "window")

_COMPILED = (
    Library("zlib", "zlib1g-dev",
            FileList(("zlib.h", "zconf.h"),
                     ("adler32.c", "crc32.c", "inffast.c", "inflate.c", "inftrees.c", "deflate.c",
                      "trees.c", "zutil.c")),
            notices=("LICENSE",), archive="z"),
    Library("libpng", "libpng-dev",
            FileList(("png.h", "pngconf.h", "pnglibconf.h"),
                     ("png.c", "pngerror.c", "pngget.c", "pngmem.c", "pngr*.c", "pngset.c",
                      "pngtrans.c", "pngw*.c"),
                     copied={"pnglibconf.h": "scripts/pnglibconf.h.prebuilt"}),
            notices=("LICENSE",), archive="png", needs=("zlib",)),
    Library("libdeflate", "libdeflate-dev",
            FileList(("libdeflate.h",), ("lib/*.c", "lib/x86/*.c"), includes=(".",)),
            notices=("COPYING",), archive="deflate"),
    Library("libzstd", "libzstd-dev",
            FileList(("lib/zstd.h", "lib/zstd_errors.h"),
                     ("lib/common/*.c", "lib/compress/*.c", "lib/decompress/*.c"),
                     flags=("-DZSTD_DISABLE_ASM", "-DZSTD_TRACE=0")),
            notices=("LICENSE",), archive="zstd"),
    Library("freetype2", "libfreetype-dev",
            FileList(("include/ft2build.h", "include/freetype"),
                     tuple(f"src/{part}.c" for part in _FREETYPE_PARTS),
                     flags=("-DFT2_BUILD_LIBRARY", "-DFT_CONFIG_OPTION_SYSTEM_ZLIB"),
                     includes=("include",),
                     written={"include/freetype/config/ftmodule.h": _FREETYPE_MODULES}),
            notices=("docs/FTL.TXT",), archive="freetype", needs=("zlib",)),
    Library("ogg", "libogg-dev",
            FileList(("include/ogg",), ("src/*.c",), includes=("include",),
                     written={"include/ogg/config_types.h": _OGG_TYPES}),
            notices=("COPYING",), archive="ogg"),
    Library("vorbisfile", "libvorbis-dev",
            FileList(("include/vorbis",), tuple(f"lib/{part}.c" for part in _VORBIS_PARTS),
                     includes=("include", "lib")),
            notices=("COPYING",), archive="vorbisfile", needs=("ogg",)),
    Library("fmt", "libfmt-dev", FileList(("include/fmt",), ("src/format.cc",),
                                          includes=("include",)),
            notices=("LICENSE.rst",), archive="fmt", cmake_target="fmt::fmt"),
    Library("pugixml", "libpugixml-dev", FileList(("src/*.hpp",), ("src/pugixml.cpp",)),
            notices=("LICENSE.md",), archive="pugixml", cmake_target="pugixml::pugixml"),
    Library("polyclipping", "libpolyclipping-dev",
            FileList(("cpp/clipper.hpp",), ("cpp/clipper.cpp",)),
            notices=("License.txt",), archive="polyclipping"),
)

_STB = """\
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#include "stb/stb_image.h"
"""
_XXHASH = """\
#define XXH_STATIC_LINKING_ONLY
#define XXH_IMPLEMENTATION
#include "xxhash.h"
"""

# A cross compiler must not see /usr/include, so these are copied out of it.
_FROM_HEADERS = (
    Library("stb", "libstb-dev",
            FileList(("stb/stb_image.h",), ("stb.c",), written={"stb.c": _STB}), archive="stb"),
    Library("libxxhash", "libxxhash-dev",
            FileList(("xxhash.h",), ("xxhash.c",), written={"xxhash.c": _XXHASH}),
            archive="xxhash"),
    Library("tomlplusplus", "libtomlplusplus-dev", FileList(("toml++",))),
    Library("CLI11", "libcli11-dev", FileList(("CLI",)), cmake_target="CLI11::CLI11"),
)
# Emscripten has OpenGL's headers, and the web has no Python games.
_FOR_WINDOWS = (
    Library("glesv2", "libgles-dev", FileList(("GLES3", "KHR"))),
    Library("pybind11", "pybind11-dev", FileList(("pybind11",)), cmake_target="pybind11::headers"),
)


def jpeg(target: str) -> Library:
    """libjpeg-turbo, whose vector code is for x86 and needs nasm."""
    options = ["-DENABLE_SHARED=OFF", "-DWITH_TURBOJPEG=OFF", "-DWITH_ARITH_ENC=OFF"]
    if target == "web":
        # CMake reads the sizes of types out of a program, and looks in the JavaScript.
        options += ["-DWITH_SIMD=OFF", "-DHAVE_SIZE_T=1", "-DSIZE_T=4", "-DHAVE_UNSIGNED_LONG=1",
                    "-DUNSIGNED_LONG=4"]
    else:
        options += ["-DREQUIRE_SIMD=ON"]
    headers = ("build/jconfig.h", "source/jerror.h", "source/jmorecfg.h", "source/jpeglib.h")
    return Library("libjpeg", "libjpeg62-turbo-dev",
                   OwnTarget("jpeg-static", headers, tuple(options)),
                   notices=("LICENSE.md", "README.ijg"), archive="jpeg")


def engine_libraries(target: str) -> tuple[Library, ...]:
    """All that the engine links on `target`, each after what it needs."""
    headers = _FOR_WINDOWS if target == "windows" else ()
    devices = () if target == "web" else (sdl(target),)  # There, the page does SDL's job.
    return (*devices, jpeg(target), *_COMPILED, *_FROM_HEADERS, *headers)
