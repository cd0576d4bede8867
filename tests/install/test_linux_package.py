"""The Linux package, also in roots that hold next to nothing."""

import json
import os
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
from PIL import Image

from outside import BUILD, ROOT, attempt, demo_stats, succeed, unpack
from packer.elf import find_libraries, read_elf
from packer.linux_libraries import LIBC

LIB = Path("/usr/lib", sysconfig.get_config_var("MULTIARCH") or "")
DRIVER = ("libEGL.so.1", "libEGL_mesa.so.0", "libGLESv2.so.2", "libGL.so.1", "libGLX_mesa.so.0",
          "dri/swrast_dri.so")
GAMES = {"updraft": 10e6, "nightfall": 30e6}


@pytest.fixture(scope="module", params=GAMES)
def package(request, installed, tmp_path_factory):
    """The unpacked folder of a game in C++, and of one in Python."""
    name = request.param
    folder = tmp_path_factory.mktemp(name)
    result = succeed(installed, "pack", ROOT / "games" / name, "--target", "linux", "-o", folder)
    archive = folder / f"{name}-linux.tar.gz"
    assert result.stdout == f"{archive}: {archive.stat().st_size / 1e6:.1f} MB\n"
    return unpack(archive, folder / "an odd: plâce")


def enter(root):
    command = ["chroot", root] if os.geteuid() == 0 else ["unshare", "--map-root-user", "-R", root]
    if not shutil.which(command[0]) or attempt(*command[:-1], "/", "true").returncode != 0:
        pytest.skip("this user may not change the root")
    return command


def bare_root(root, package, libraries=()):
    """Holds libc, these libraries with what they link to, and the package."""
    files = {LIB / "libm.so.6", *libraries}
    files |= {path for file in files for path in find_libraries(file).values()}
    loader = succeed("readelf", "-p", ".interp", package / package.name).stdout.split()[-1]
    for file in {*files, Path(loader)}:
        (root / file.parent.relative_to("/")).mkdir(parents=True, exist_ok=True)
        shutil.copy(file, root / file.relative_to("/"))
    shutil.copytree(package, root / "game")
    return [*enter(root), f"/game/{package.name}"]


def test_it_is_small(package):
    [archive] = package.parents[1].glob("*.tar.gz")
    assert archive.stat().st_size < GAMES[package.name]


def test_it_plays_the_game_of_the_checkout_from_any_folder_and_through_a_link(package, tmp_path):
    game = ROOT / "games" / package.name
    original = ([BUILD / "bin/scrollwork", "play", game] if (game / "main.py").exists()
                else [BUILD / "bin" / package.name])
    flags = ["--no-draw", "--demo", "--frames", 300]
    succeed(*original, *flags, "--record", "run.replay", "--stats", "first.json", cwd=tmp_path)
    (tmp_path / "link").symlink_to(package / package.name)
    succeed("./link", "--no-draw", "--replay", "run.replay", "--stats", "second.json", cwd=tmp_path)
    first, second = (json.loads((tmp_path / f"{name}.json").read_text())
                     for name in ("first", "second"))
    assert first["hash"] == second["hash"]


def test_it_holds_no_source_no_editor_and_no_path_of_this_machine(package):
    files = [file for file in package.rglob("*") if file.is_file()]
    assert not [file for file in files if file.suffix in (".py", ".cpp", ".hpp", ".md", ".pyi")]
    for file in files:
        content = file.read_bytes()
        assert os.fsencode(ROOT) not in content and b"Dear ImGui" not in content, file
    assert Image.open(package / "data/icon.png").size == (256, 256)


def test_each_library_is_libc_or_is_there_with_its_notice(package):
    libraries = {file.name: file for file in package.rglob("*.so*") if file.is_file()}
    for file in (package / f"{package.name}.bin", *libraries.values()):
        assert all(LIBC.match(name) or name in libraries for name in read_elf(file).needed), file
    assert all(map(LIBC.match, read_elf(package / package.name).needed))
    notices = (package / "LICENCES.txt").read_text()
    for name in ("libsdl2", "libfreetype", "libstdc++", "fonts-dejavu", "libzstd", "libjpeg"):
        assert name in notices
    assert "was not found" not in notices


def test_it_simulates_with_nothing_but_libc(package, tmp_path):
    succeed(*bare_root(tmp_path, package), "--no-draw", "--demo", "--frames", 60, "--stats", "/s")
    assert json.loads((tmp_path / "s").read_text())["frames"] == 60


def test_it_opens_a_window_with_nothing_but_libc_a_display_and_a_driver(package, tmp_path):
    game = bare_root(tmp_path, package, [LIB / name for name in DRIVER])
    shutil.copytree("/usr/share/glvnd", tmp_path / "usr/share/glvnd")
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            result = succeed(*game, "--frames", 3, "--screenshot", "/shot.png", env={
                "DISPLAY": f":{server.stdout.readline().strip()}", "HOME": "/home"})
        finally:
            server.terminate()
    assert "no display" not in result.stderr
    assert Image.open(tmp_path / "shot.png").getcolors(100) is None


def test_a_library_that_a_driver_shares_is_the_systems_own(package):
    trace = succeed(package / package.name, "--no-draw", "--frames", 1, env={"LD_DEBUG": "libs"})
    loaded = [line.split("calling init: ")[1] for line in trace.stderr.splitlines()
              if "calling init: " in line]
    assert [path for path in loaded if "libSDL2" in path][0].startswith(str(package))
    assert any("libstdc++" in path for path in loaded)
    assert not [path for path in loaded if "/spare/" in path]


def test_a_launcher_that_is_taken_out_of_its_folder_says_so(package, tmp_path):
    result = attempt(shutil.copy(package / package.name, tmp_path))
    assert result.returncode == 1 and "unpack the whole game" in result.stderr


def test_a_new_cpp_game_packs(installed, new_game, tmp_path):
    succeed(installed, "pack", new_game("digger", "cpp"), "--target", "linux", "-o", tmp_path)
    folder = unpack(tmp_path / "my-digger-linux.tar.gz", tmp_path / "unpacked")
    demo_stats(folder / "my-digger")
    assert not (folder / "data/build").exists()


def test_a_python_game_brings_what_it_imports_and_takes_nothing_from_the_machine(
        installed, own_game, tmp_path):
    (own_game / "parts").mkdir()
    (own_game / "parts/sums.py").write_text(
        "def third():\n    from fractions import Fraction\n    return Fraction(1, 3)\n")
    (own_game / "unused.py").write_text("import sqlite3\n")
    (own_game / "pack.toml").write_text('modules = ["colorsys"]\n')
    (own_game / "main.py").write_text(
        "import os, sys\nfrom parts import sums\nif '--tell' in sys.argv:\n"
        "    print(sums.third(), __import__('color' + 'sys').__name__, "
        "os.environ['SCROLLWORK_CONSOLE'])\n    exit(7)\n" + (own_game / "main.py").read_text())
    (tmp_path / "fractions.py").write_text("raise SystemExit('the wrong one')\n")
    for flags, console in (([], "0"), (["--console"], "1")):
        succeed(installed, "pack", own_game, "--target=linux", "-o", tmp_path / "out", *flags)
        folder = unpack(tmp_path / "out/my-platformer-linux.tar.gz", tmp_path / console)
        result = attempt(folder / "my-platformer", "--tell", cwd=tmp_path, env={
            "PYTHONPATH": tmp_path, "PYTHONHOME": "/nowhere", "SCROLLWORK_CONSOLE": "1"})
        assert (result.returncode, result.stdout) == (7, f"1/3 colorsys {console}\n"), result.stderr
    names = {file.name.split(".")[0] for file in folder.rglob("*")}
    assert not names & {"unused", "sqlite3", "numpy", "tkinter", "unittest", "ssl", "libcrypto"}


def test_a_game_of_one_level_keeps_its_saves_when_it_is_moved(installed, tmp_path):
    game = tmp_path / "walk"
    shutil.copytree(ROOT / "examples/sample", game, ignore=shutil.ignore_patterns("*.toml"))
    (game / "main.py").write_text(
        "import scrollwork as sw\ngame = sw.Game('meadow.tmx')\n"
        "game.board.runs = sw.field(0, persistent=True)\n"
        "@game.system\ndef count(stage):\n"
        "    if stage.tick == 1:\n        game.board.runs += 1\n        print(game.board.runs)\n"
        "game.run()\n")
    succeed(installed, "pack", game, "--target", "linux", "-o", tmp_path)
    for runs in ("1", "2"):
        folder = unpack(tmp_path / "walk-linux.tar.gz", tmp_path / runs)
        result = succeed("xvfb-run", "-a", folder / "walk", "--frames", 40,
                         env={"XDG_DATA_HOME": tmp_path / "data"})
        assert result.stdout.split() == [runs]
