"""The cache of cross-built libraries, tried with this machine's own compiler."""

import subprocess
from dataclasses import replace

import pytest

from packer.libraries.cache import cached_libraries
from packer.libraries.recipe import Compiler, FileList, Library
from packer.report import Failure

NATIVE = Compiler("linux", "cc")


@pytest.fixture(autouse=True)
def shelf(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "caché"))
    return tmp_path / "caché/scrollwork/pack/libraries/linux"


def library(code="int answer(void) { return 42; }"):
    return Library("tiny", "libxxhash-dev",
                   FileList(("xxhash.h",), ("tiny.c",), written={"tiny.c": code}), archive="tiny")


HEADERS = Library("headers", "libxxhash-dev", FileList(("xxhash.h",)))


def test_a_library_is_built_once_and_can_be_linked(tmp_path, capsys):
    prefix = cached_libraries([library()], NATIVE)
    assert "Building tiny" in capsys.readouterr().err
    assert cached_libraries([library()], NATIVE) == prefix
    assert capsys.readouterr().err == ""

    (tmp_path / "main.c").write_text("int answer(void); int main(void) { return answer(); }")
    subprocess.run(["cc", "main.c", prefix / "lib/libtiny.a"], cwd=tmp_path, check=True)
    assert subprocess.run([tmp_path / "a.out"]).returncode == 42
    assert (prefix / "include/xxhash.h").is_file()
    assert "Yann Collet" in (prefix / "notices/tiny.txt").read_text()


def test_other_flags_or_another_recipe_are_built_apart(tmp_path):
    toolchain = tmp_path / "toolchain.cmake"

    def with_toolchain(text):
        toolchain.write_text(text)
        return cached_libraries([HEADERS], replace(NATIVE, toolchain_file=toolchain))

    plain = cached_libraries([HEADERS], NATIVE)
    assert with_toolchain("# Only a comment.") == plain
    assert len({plain, with_toolchain("set(CMAKE_C_FLAGS_INIT -Os)"),
                cached_libraries([HEADERS], replace(NATIVE, flags=("-O1",))),
                cached_libraries([replace(HEADERS, build=FileList(("xxh3.h",)))], NATIVE)}) == 4


def test_a_build_that_fails_or_was_killed_leaves_nothing(shelf):
    (shelf / "unfinished/left by a killed build").mkdir(parents=True)
    with pytest.raises(Failure, match="tiny.c"):
        cached_libraries([library("this is not C")], NATIVE)
    assert [path.name for path in shelf.iterdir()] == [".lock"]


def test_a_missing_package_is_named_with_its_command():
    with pytest.raises(Failure, match="sudo apt-get install libabsent-dev"):
        cached_libraries([replace(HEADERS, package="libabsent-dev")], NATIVE)
