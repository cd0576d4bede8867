"""The Windows packages, under wine."""

import itertools
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from packer.cache import cache_folder
from packer.game import Options, read_game
from packer.windows.installer import make_installer
from packer.windows.resources import icon_file
from wine import SCREEN, fresh_wine, until

ROOT = Path(__file__).resolve().parents[2]
SYSTEM_LIBRARIES = re.compile(
    r"(advapi32|bcrypt|dinput8|gdi32|imm32|iphlpapi|kernel32|msvcrt|ole32|oleaut32|rpcrt4|setupapi"
    r"|shell32|user32|version|winmm|ws2_32|api-ms-win-.*)\.dll")
folder_numbers = itertools.count(1)


@pytest.fixture(scope="session")
def wine(tmp_path_factory):
    with fresh_wine(tmp_path_factory.mktemp("wine")) as windows:
        yield windows


@pytest.fixture
def place(wine):
    """A new folder, whose name no one code page can hold."""
    folder = wine.drive / f"Spiele für Ζωή 遊び {next(folder_numbers)}"
    folder.mkdir()
    return folder


@pytest.fixture(scope="session")
def windows_python():
    if given := os.environ.get("SCROLLWORK_WINDOWS_PYTHON"):
        return Path(given)
    version = "{}.{}".format(*sys.version_info)
    folder = cache_folder("windows-python") / version
    if not (folder / "python.exe").exists():
        if not shutil.which("micromamba"):
            pytest.fail(f"set SCROLLWORK_WINDOWS_PYTHON to the folder of a Windows Python "
                        f"{version}, or install micromamba to have one fetched", pytrace=False)
        subprocess.run(["micromamba", "create", "--yes", "--quiet", "--prefix", folder, "--channel",
                        "conda-forge", "--platform", "win-64", f"python={version}"], check=True)
    return folder


@pytest.fixture
def package(packed, request):
    """`package(game)` is the folder with its .zip and its installer."""
    def pack(game):
        if (ROOT / "games" / game / "main.py").exists():
            return packed(game, "windows", "--runtime", request.getfixturevalue("windows_python"))
        return packed(game, "windows")
    return pack


@pytest.fixture
def unzipped(package, place):
    """`unzipped(game)` is its program."""
    def unzip(game):
        with zipfile.ZipFile(package(game) / f"{game}-windows.zip") as archive:
            archive.extractall(place)
        return place / game / f"{game}.exe"
    return unzip


def contents(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes()
            for file in folder.rglob("*") if file.is_file()}


def headers_of(program):
    return subprocess.run(["x86_64-w64-mingw32-objdump", "-p", program], check=True,
                          capture_output=True, text=True, errors="replace").stdout


@pytest.mark.parametrize("game, megabytes", [("updraft", 10), ("nightfall", 30)])
def test_the_packages_are_small(package, game, megabytes):
    for name in (f"{game}-windows.zip", f"{game}-setup.exe"):
        assert (package(game) / name).stat().st_size < megabytes * 1e6


@pytest.mark.parametrize("game", ["updraft", "nightfall"])
def test_a_game_needs_only_what_windows_has(unzipped, game):
    program = unzipped(game)
    binaries = [file for file in program.parent.rglob("*")
                if file.suffix in (".exe", ".dll", ".pyd")]
    needed = {name.lower() for file in binaries
              for name in re.findall(r"DLL Name: (\S+)", headers_of(file))}
    assert "kernel32.dll" in needed
    needed -= {file.name.lower() for file in binaries}
    assert [name for name in needed if not SYSTEM_LIBRARIES.fullmatch(name)] == []
    assert "(Windows GUI)" in headers_of(program)
    assert game.title().encode("utf-16-le") in program.read_bytes()
    notices = (program.parent / "LICENCES.txt").read_text()
    for work in ("Sam Lantinga", "FreeType", "Xiph", "libpng", "mingw-w64"):
        assert work in notices
    assert ("Python: LICENSE" in notices) == (game == "nightfall")


@pytest.mark.parametrize("game", ["updraft", "nightfall"])
def test_a_game_is_installed_played_and_uninstalled(wine, package, unzipped, place, game):
    folder = place / "é" / game
    wine.install(package(game) / f"{game}-setup.exe", folder)
    installed = contents(folder)
    assert installed.pop("uninstall.exe") and installed == contents(unzipped(game).parent)
    assert wine.shortcuts() == [game.title()]
    assert game.title() in wine.installed()

    shot = place / "скриншот.png"
    wine(folder / f"{game}.exe", "--headless", "--demo", "--frames", 90, "--screenshot", shot)
    assert len(Image.open(shot).getcolors(1 << 24)) > 100

    saves = wine.app_data / "scrollwork" / game
    wine(folder / f"{game}.exe", "--no-draw", "--demo", "--saves", saves)
    saved = contents(saves)
    assert saved
    (folder / "data/my notes.txt").write_text("mine")

    wine.uninstall(folder, game.title())
    assert sorted(path.name for path in folder.rglob("*")) == ["data", "my notes.txt"]
    assert wine.shortcuts() == []
    assert contents(saves) == saved


@pytest.mark.parametrize("game, level", [
    *itertools.product(["updraft", "burrow", "frontier"], [1, 2, 3]),
    *itertools.product(["nightfall"], [1, 2, 3, 4, 5])])
def test_a_replay_from_linux_gives_the_same_hash(wine, unzipped, recording, place, game, level):
    on_linux = recording(game, level)
    wine(unzipped(game), "--no-draw", "--replay", on_linux.file, "--stats", place / "stats.json")
    stats = json.loads((place / "stats.json").read_text())
    assert (stats["hash"], stats["outcome"]) == (on_linux.stats["hash"], "won")


@pytest.mark.parametrize("game", ["updraft", "nightfall"])
def test_the_window_takes_keys_and_a_choice_is_saved_in_app_data(wine, unzipped, game):
    saves = wine.app_data / "scrollwork" / game
    shutil.rmtree(saves, ignore_errors=True)
    with wine.running(unzipped(game), "--level", 1) as process:
        window = wine.window(game.title())
        wine.xdotool("windowfocus", "--sync", window)
        wine.press("F11")
        until(lambda: wine.size_of(window) == SCREEN, "the full screen")
        until(lambda: process.poll() is not None or wine.press("alt+F4"), "its end")
        assert process.returncode == 0
    assert b"full_screen" in b"".join(contents(saves).values())


@pytest.mark.parametrize("game", ["updraft", "nightfall"])
def test_messages_and_the_status_reach_whoever_started_it(wine, unzipped, place, game):
    program = unzipped(game)
    assert "--no-such-flag" in wine(program, "--no-such-flag", status=2)
    said = wine(program, "--no-draw", "--replay", place / "lost.replay", status=1)
    assert said.startswith(f"C:/{place.name}/lost.replay: ")

    batch_file = program.with_name("try.bat")
    batch_file.write_text(f"@{game}.exe --no-draw --replay lost\n@echo status=%errorlevel%\n")
    shown = wine.in_console(batch_file)
    assert "lost:" in shown and "status=1" in shown


@pytest.mark.parametrize("game", ["updraft", "nightfall"])
def test_a_failure_with_no_console_is_shown_in_a_box(wine, unzipped, game):
    program = unzipped(game)
    (program.parent / "data/game.toml").write_text("version = ")
    with wine.running("start", "/wait", program) as starter:
        wine.xdotool("windowfocus", wine.window(game))
        until(lambda: starter.poll() is not None or wine.press("Return"), "its end")
        assert starter.returncode == 1


def test_a_new_release_replaces_the_old_whatever_the_names(wine, place, tmp_path):
    title = 'Ünï "$5" @name@ & $%PATH% ${PROGRAM}: 遊び'
    game = replace(read_game(ROOT / "games/updraft"), name="jeu-é", title=title,
                   options=Options(publisher='Us & "$them"'))
    (tmp_path / "game.ico").write_bytes(icon_file([game.icon.read_bytes()]))
    for release, names in enumerate([["old/only.txt", "$TEMP; a.txt"], ["naïve/$0 '遊'.txt"]]):
        files = tmp_path / f"release $ {release}" / game.name
        for name in ["jeu-é.exe", *names]:
            (files / name).parent.mkdir(parents=True, exist_ok=True)
            (files / name).write_text(f"release {release}")
        wine.install(make_installer(game, files, tmp_path / "game.ico"), place)
        installed = contents(place)
        assert installed.pop("uninstall.exe") and installed == contents(files)
    assert wine.shortcuts() == ["Ünï $5 @name@ & $%PATH% ${PROGRAM} 遊び"]
    wine.uninstall(place, "@name@")
    assert not place.exists() and wine.shortcuts() == []
