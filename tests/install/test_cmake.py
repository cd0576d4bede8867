"""cmake --install, find_package, FetchContent and the Debian package."""

import os
import re
import shutil

import pytest

from outside import BUILD, ROOT, attempt, demo_stats, succeed
from packer.elf import find_libraries, read_elf
from packer.notices import owning_package

USES_CORE = """
#include <iostream>
#include "scrollwork/core/files.hpp"
int main() { std::cout << sw::to_utf8(sw::follow_link("a/b.tmx", "c.png")); }
"""


def write_project(folder, lines):
    (folder / "CMakeLists.txt").write_text(
        "cmake_minimum_required(VERSION 3.25)\nproject(user CXX)\n" + lines)


def test_an_installation_names_neither_the_checkout_nor_its_first_place(prefix):
    files = [*prefix.glob("lib/cmake/Scrollwork/*"), prefix / "lib/scrollwork/start.py"]
    assert len(files) > 4
    for file in files:
        assert str(ROOT) not in file.read_text() and "/first" not in file.read_text()
    assert not [file for file in prefix.rglob("*") if file.is_symlink()]


def test_every_public_header_is_installed(prefix):
    def headers(root):
        return {file.relative_to(root) for file in root.glob("include/**/*.hpp")}
    assert headers(prefix) == headers(ROOT)


def test_find_package_needs_no_other_package_to_be_found(prefix, tmp_path):
    write_project(tmp_path, "find_package(Scrollwork 0.1 REQUIRED)\nadd_executable(user user.cpp)\n"
                            "target_link_libraries(user scrollwork::core)\n")
    (tmp_path / "user.cpp").write_text(USES_CORE)
    succeed("cmake", "-G", "Ninja", "-B", "out", f"-DCMAKE_PREFIX_PATH={prefix}", cwd=tmp_path,
            env={"PKG_CONFIG_LIBDIR": tmp_path})
    succeed("ninja", "-C", tmp_path / "out")
    assert succeed(tmp_path / "out/user").stdout == "a/c.png"


def test_a_newer_version_than_is_installed_is_refused(prefix, tmp_path):
    write_project(tmp_path, "find_package(Scrollwork 99 REQUIRED)\n")
    result = attempt("cmake", "-G", "Ninja", "-B", "out", f"-DCMAKE_PREFIX_PATH={prefix}",
                     cwd=tmp_path)
    assert result.returncode != 0 and "version: 0." in result.stderr


def test_the_installed_sources_are_enough_to_build_the_engine_again(prefix, tmp_path):
    succeed("cmake", "-G", "Ninja", "-S", prefix / "share/scrollwork", "-B", tmp_path,
            "-DSCROLLWORK_SHIP=ON", "-DSCROLLWORK_TESTS=OFF", "-DSCROLLWORK_GAMES=OFF")
    commands = succeed("ninja", "-C", tmp_path, "-t", "commands").stdout
    assert "libsw_app.a" in commands and "imgui" not in commands


def test_fetch_content_builds_only_what_a_game_links(repository, new_game, tmp_path):
    """All of the engine would take minutes, so one module stands for it."""
    shutil.copytree(new_game("platformer", "cpp") / "src", tmp_path / "src")
    (tmp_path / "user.cpp").write_text(USES_CORE)
    write_project(tmp_path, f"""
        include(FetchContent)
        FetchContent_Declare(Scrollwork GIT_REPOSITORY {repository} GIT_TAG main)
        FetchContent_MakeAvailable(Scrollwork)
        sw_game(hops)
        add_executable(user user.cpp)
        target_link_libraries(user scrollwork::core)""")
    succeed("cmake", "-G", "Ninja", "-B", "out", cwd=tmp_path)
    commands = succeed("ninja", "-C", tmp_path / "out", "-t", "commands").stdout
    assert "libsw_app.a" in commands
    assert not re.findall(r"games/|tests/|bench/|examples/|src/python/|src/cli/", commands)
    succeed("ninja", "-C", tmp_path / "out", "user")
    assert succeed(tmp_path / "out/user").stdout == "a/c.png"


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="this is not Debian")
def test_the_debian_package_works_and_depends_on_all_that_it_links(tmp_path):
    succeed("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path / "made",
            cwd=tmp_path)
    [package] = (tmp_path / "made").glob("scrollwork_*.deb")
    depends = re.split(r"[ ,\n]+", succeed("dpkg-deb", "--field", package, "Depends").stdout)
    succeed("dpkg-deb", "--extract", package, tmp_path / "root")
    command = tmp_path / "root/usr/bin/scrollwork"

    places = find_libraries(command)
    assert {owning_package(places[name]) for name in read_elf(command).needed
            if name in places} | {"python3"} <= set(depends)
    assert not [name for name in depends if name.endswith("-dev")]
    assert os.path.exists(tmp_path / "root/usr/lib/python3/dist-packages/scrollwork/py.typed")
    succeed(command, "new", tmp_path / "game")
    demo_stats(command, "play", tmp_path / "game")
