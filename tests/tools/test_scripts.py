"""./run and ./test, on a stand-in project and with stand-ins for the system's package tools."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

PROJECT = """
cmake_minimum_required(VERSION 3.25)
project(StandIn NONE)
file(GLOB watched CONFIGURE_DEPENDS *.sh)
foreach(name scrollwork scrollwork_python racer updraft)
    add_custom_command(OUTPUT bin/${name}.done DEPENDS program.sh
                       COMMAND cp ${PROJECT_SOURCE_DIR}/program.sh bin/${name}
                       COMMAND touch bin/${name}.done)
    add_custom_target(${name} ALL DEPENDS bin/${name}.done)
endforeach()
if(SCROLLWORK_TESTS)
    enable_testing()
    add_test(NAME unit COMMAND test ! -e ${PROJECT_SOURCE_DIR}/broken)
endif()
"""


def write_script(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


class Checkout:
    def __init__(self, folder):
        self.home = folder
        self.root = folder / "my checkout"
        (self.root / "tools/packages").mkdir(parents=True)
        for name in ("run", "test", "tools/setup.sh", "CMakePresets.json"):
            shutil.copy(ROOT / name, self.root / name)
        self.write("tools/packages/run.txt", "# A comment.\ng++\n\nlibvirtual-dev\n")
        self.write("tools/packages/test.txt", "xvfb\n")
        self.write("CMakeLists.txt", PROJECT)
        self.write("games/updraft/CMakeLists.txt", "")
        self.write("games/racer/CMakeLists.txt", "")
        self.write("tests/test_it.py", "def test_it():\n    assert True\n")
        write_script(self.root / "program.sh", 'printf "%s\\n" "${0##*/}" "$PWD" "$@"')
        self.fake("dpkg-query", "echo 'installed g++ '; echo 'config-files xvfb '\n"
                                "echo 'installed libreal-dev other, libvirtual-dev (= 1)'")
        self.fake("id", "echo 0")
        self.fake("sudo", f'echo sudo >> "{folder}/log"; exec "$@"')
        self.fake("apt-get", f'echo "$*" >> "{folder}/log"')

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def fake(self, name, body):
        write_script(self.home / "bin" / name, body)

    def log(self):
        return (self.home / "log").read_text() if (self.home / "log").exists() else ""

    def __call__(self, script, *arguments):
        return subprocess.run(
            [self.root / script, *arguments], cwd=self.home, capture_output=True, text=True,
            env=os.environ | {"PATH": f"{self.home}/bin:{os.environ['PATH']}"})


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path.resolve())


def test_run_plays_a_level_from_the_callers_folder_and_is_quiet_the_second_time(checkout):
    (checkout.home / "my map.tmx").touch()
    first = checkout("run", "my map.tmx", "--stats", "a b.json")
    assert first.stdout.splitlines() == [
        "scrollwork", str(checkout.home), "play", "my map.tmx", "--stats", "a b.json"]
    assert "bin/scrollwork" in first.stderr
    assert not (checkout.root / "build/bin/racer").exists()
    assert not (checkout.root / "build/CTestTestfile.cmake").exists()
    assert checkout("run", "my map.tmx").stderr == ""
    assert checkout.log() == ""


def test_run_plays_updraft_when_given_only_flags(checkout):
    assert checkout("run", "--headless").stdout.splitlines() == [
        "updraft", str(checkout.home), "--headless"]


@pytest.mark.parametrize("name", ["racer", "my checkout/games/racer/"])
def test_run_builds_and_starts_a_game(checkout, name):
    assert checkout("run", name, "--demo").stdout.splitlines() == [
        "racer", str(checkout.home), "--demo"]


def test_run_builds_the_module_for_a_python_game(checkout):
    checkout.write("games/tale/main.py", "")
    assert checkout("run", "tale", "--demo").stdout.splitlines() == [
        "scrollwork", str(checkout.home), "play", str(checkout.root / "games/tale"), "--demo"]
    assert (checkout.root / "build/bin/scrollwork_python").exists()


@pytest.mark.parametrize("argument, status, words", [
    ("--help", 0, "games/: racer"),
    ("raser", 2, 'no game or level "raser". Games: racer'),
    ("no.tmx", 1, "no.tmx: there is no such file"),
])
def test_run_answers_without_building(checkout, argument, status, words):
    result = checkout("run", argument)
    assert result.returncode == status
    assert words in result.stdout + result.stderr
    assert not (checkout.root / "build").exists()


def test_run_does_not_start_an_old_program_after_a_failed_build(checkout):
    checkout("run")
    (checkout.root / "program.sh").unlink()
    result = checkout("run")
    assert result.returncode != 0
    assert result.stdout == ""


def test_run_works_after_the_checkout_moves(checkout):
    checkout("run")
    checkout.root = checkout.root.rename(checkout.home / "moved")
    assert checkout("run").returncode == 0


@pytest.mark.parametrize("user", [0, 1000])
def test_only_missing_packages_are_installed_and_sudo_is_not_for_root(checkout, user):
    checkout.fake("id", f"echo {user}")
    checkout.write("tools/packages/run.txt", "g++\nxvfb\nlibvirtual-dev\ng+\n")
    assert "Installing Debian packages: xvfb g+\n" in checkout("run").stderr
    assert checkout.log().endswith("install --yes --no-install-recommends xvfb g+\n")
    assert "update" not in checkout.log()
    assert ("sudo" in checkout.log()) == (user != 0)


def test_a_failed_install_is_tried_with_fresh_lists_and_then_explained(checkout):
    checkout.fake("apt-get", f'echo "$*" >> "{checkout.home}/log"; exit 100')
    checkout.write("tools/packages/run.txt", "xvfb\n")
    result = checkout("run")
    assert [line.split()[-1] for line in checkout.log().splitlines()] == ["xvfb", "update", "xvfb"]
    assert "apt-get install xvfb" in result.stderr
    assert result.returncode == 0


def test_test_fails_if_either_suite_does_and_shares_the_build_with_run(checkout):
    checkout("run")
    passed = checkout("test")
    assert passed.returncode == 0, passed.stdout + passed.stderr
    assert "bin/updraft" not in passed.stderr
    checkout.write("broken", "")
    failed = checkout("test")
    assert (failed.returncode, failed.stderr.splitlines()[-1]) == (1, "Failed: ctest")
    (checkout.root / "broken").unlink()
    checkout.write("tests/test_it.py", "def test_it():\n    assert False\n")
    failed = checkout("test")
    assert (failed.returncode, failed.stderr.splitlines()[-1]) == (1, "Failed: pytest")


def test_the_ports_are_tested_only_when_asked_for(checkout):
    shutil.copy(ROOT / "pyproject.toml", checkout.root)
    checkout.write("tools/packages/ports.txt", "wine\n")
    checkout.write("tests/ports/test_port.py", "def test_port():\n    assert False\n")
    assert checkout("test").returncode == 0
    assert "wine" not in checkout.log()
    asked = checkout("test", "--ports")
    assert asked.returncode == 1 and "1 failed in" in asked.stdout
    assert "wine" in checkout.log()
