"""The project's own linters, on small stand-in projects."""

import json
import shutil
from pathlib import Path

import pytest

from linters import layering, tidy
from linters.files import select

ROOT = Path(__file__).resolve().parents[2]
MODULES = {"core": "", "image": "USES core", "gfx": "USES image\n LIBRARIES level",
           "level": "USES core # gfx\n"}

needs_clang = pytest.mark.skipif(not (shutil.which(tidy.TIDY) and shutil.which(tidy.COMPILER)),
                                 reason="only .ci/run installs clang-tidy")


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


def layering_problems(root, name, text, modules=MODULES):
    write(root, {f"src/{module}/CMakeLists.txt": f"sw_module({module} {uses})"
                 for module, uses in modules.items()} | {name: text})
    return layering.check(root, [Path(name)])


@pytest.mark.parametrize("name, text", [
    ("src/gfx/a.cpp", '#include "core/text.hpp"\n#include <GLES3/gl3.h>\nglClear(0);'),
    ("include/scrollwork/image/a.hpp", '#include <span>\n#include "scrollwork/core/a.hpp"'),
    ("src/core/a.cpp", '// SDL_Init\n/* glClear(0)\n#include "gfx/a.hpp" */ f(\'"\', "SDL_X");'),
    ("tests/core/a.cpp", '#include "gfx/a.hpp"'),
])
def test_layering_accepts(tmp_path, name, text):
    assert layering_problems(tmp_path, name, text) == []


@pytest.mark.parametrize("name, text, words", [
    ("src/gfx/a.cpp", '#include "scrollwork/level/level.hpp"', "gfx may not use level"),
    ("src/level/tiled/a.cpp", '#include "gfx/font.hpp"', "level may not use gfx"),
    ("src/core/a.cpp", '#include "../gfx/font.hpp"', 'without ".."'),
    ("include/scrollwork/core/a.hpp", "#include <fmt/format.h>", "a public header"),
    ("include/scrollwork/core/a.hpp", '#include "core/text.hpp"', "a public header"),
    ("examples/a.cpp", '#include "core/text.hpp"', "is internal"),
    ("src/image/a.cpp", "glClear(0);", "only the module gfx"),
    ("src/gfx/a.cpp", "SDL_GL_SwapWindow(window);", "only the module platform"),
])
def test_layering_refuses(tmp_path, name, text, words):
    [problem] = layering_problems(tmp_path, name, "/* Two\nlines. */\n" + text)
    assert problem.startswith(f"{name}:3: ")
    assert words in problem


def test_layering_refuses_a_cycle(tmp_path):
    [problem] = layering_problems(tmp_path, "src/a/a.cpp", "", {"a": "USES b", "b": "USES a"})
    assert "a and b use each other" in problem


def test_a_module_is_its_headers_sources_and_tests(tmp_path):
    (tmp_path / "src/core").mkdir(parents=True)
    own = [Path("include/scrollwork/core/a.hpp"), Path("src/core/a.cpp"), Path("tests/core/a.cpp")]
    files = [*own, Path("src/core2/a.cpp")]
    assert select(tmp_path, files, ["core"]) == own
    assert select(tmp_path, files, [str(tmp_path / "tests")]) == own[2:]
    with pytest.raises(LookupError):
        select(tmp_path, files, ["cor"])


def tidy_problems(root, header, *files, source='#include "a.hpp"\n'):
    unity = root / "build/Unity/unity_0_cxx.cxx"
    database = [{"directory": f"{root}/build", "file": str(unity),
                 "command": f'c++ "-I{root}/src" -Werror -Wgcc-only -o a.o -c "{unity}"'}]
    write(root, {".clang-tidy": (ROOT / ".clang-tidy").read_text(), "src/a.hpp": header,
                 "src/a.cpp": source, unity: f'#include "{root}/src/a.cpp"\n',
                 "build/compile_commands.json": json.dumps(database)})
    return tidy.check(root, [Path(file) for file in files])


@needs_clang
def test_tidy_reuses_a_pass_in_another_checkout_until_a_header_changes(
        tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    assert tidy_problems(tmp_path / "one", "void Bad();  // NOLINT\n", "src/a.cpp") == []
    assert "unity_0" in capsys.readouterr().out
    assert tidy_problems(tmp_path / "t wo", "void Bad();  // NOLINT\n", "src/a.cpp") == []
    assert capsys.readouterr().out == ""
    for file in ("src/a.cpp", "src/a.hpp"):
        [problem] = tidy_problems(tmp_path / "t wo", "void Bad();\n", file)
        assert problem.startswith("src/a.hpp:1:6: error: invalid case style")


@needs_clang
def test_tidy_sees_the_sources_inside_a_batch(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    [problem] = tidy_problems(tmp_path, "", "src/a.cpp", source="int* pointer = 0;\n")
    assert problem.startswith("src/a.cpp:1:16: error: use nullptr")


@needs_clang
def test_tidy_reports_what_it_could_not_check(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    [problem] = tidy_problems(tmp_path, "", "src/a.cpp", "src/orphan.hpp")
    assert problem.startswith("src/orphan.hpp: no target compiles it")
    [problem] = tidy_problems(tmp_path, '#include "lost.hpp"\n', "src/a.cpp")
    assert "'lost.hpp' file not found" in problem
