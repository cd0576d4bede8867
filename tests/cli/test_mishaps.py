"""What happens to a running game: a changed window, and files that cannot be written."""

import ctypes
import json
import os
import resource
import signal
import subprocess

import numpy as np
import pytest
from program import Program
from PIL import Image
from test_bake import write_painting
from test_menus import PLAY, is_lit

from desktop import until

RESUME = (320, 160)


@pytest.fixture
def game(scrollwork):
    return Program(scrollwork.path.with_name("hud_and_menus"))


def test_a_window_of_any_size_shows_the_menu_and_takes_clicks(game, desktop, tmp_path):
    with desktop.playing(game, "--stats", tmp_path / "stats", title=".") as process:
        until(lambda: is_lit(desktop.picture(), PLAY), "the title")
        for size in (1, 1), (1500, 3), (2, 800), (700, 777):
            desktop.xdotool("windowsize", desktop.window, *size)
            until(lambda: desktop.picture().shape[1::-1] == size, "the new size")
        until(lambda: is_lit(desktop.picture(), PLAY), "the title again")
        desktop.xdotool("mousemove", "--window", desktop.window, 30 + PLAY[0], 208 + PLAY[1],
                        "click", 1)
        until(lambda: not is_lit(desktop.picture(), PLAY), "the level")
        until(lambda: desktop.picture().std() > 40, "its picture")
        desktop.xdotool("key", "alt+F4")
        assert process.wait(30) == 0
    assert json.loads((tmp_path / "stats").read_text())["player"] is not None


def test_a_minimised_game_comes_back_paused(game, desktop):
    with desktop.playing(game, "--level", 1, title=".") as process:
        until(lambda: desktop.picture().std() > 20, "the first frame")
        assert not is_lit(desktop.picture(), RESUME)
        desktop.xdotool("windowminimize", "--sync", desktop.window)
        # It must have seen that it is hidden, as one that is shown again at once may not.
        slept = times_slept(process)
        until(lambda: times_slept(process) > slept + 20, "some frames")
        desktop.xdotool("windowactivate", "--sync", desktop.window)
        until(lambda: is_lit(desktop.picture(), RESUME), "the pause menu")
        desktop.xdotool("key", "Return")
        until(lambda: not is_lit(desktop.picture(), RESUME), "play")
    assert process.returncode == 0


def times_slept(process):
    with open(f"/proc/{process.pid}/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("voluntary"))


def as_a_plain_user():
    """Makes permissions bind root too, in the program that is started next."""
    drop_capability, dac_override = 24, 1
    if os.geteuid() == 0:
        assert ctypes.CDLL(None).prctl(drop_capability, dac_override, 0, 0, 0) == 0


def with_no_room():
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


class Trouble:
    """A folder that cannot be written once `run` is called, and the system's words for why."""

    def __init__(self, folder, is_full):
        folder.mkdir()
        self.folder, self.is_full = folder, is_full
        self.cause = "File too large" if is_full else "Permission denied"

    def files(self):
        return {file: file.read_bytes() for file in self.folder.rglob("*") if file.is_file()}

    def run(self, program, *arguments, **options):
        if not self.is_full:
            for folder, _, _ in os.walk(self.folder):
                os.chmod(folder, 0o555)
        options["preexec_fn"] = with_no_room if self.is_full else as_a_plain_user
        assert subprocess.run(["cp", __file__, self.folder / "probe"], capture_output=True,
                              preexec_fn=options["preexec_fn"]).returncode != 0
        if self.is_full:
            (self.folder / "probe").unlink()
        return program(*arguments, **options)


@pytest.fixture(params=["read-only", "full"])
def trouble(request, tmp_path):
    return Trouble(tmp_path / "troubled", request.param == "full")


def test_a_game_that_cannot_save_says_so_plays_on_and_keeps_the_old_save(game, trouble, tmp_path):
    def winning_after(ticks):
        leaps = [f"{ticks + at} jump 1\n{ticks + at + 1} jump 0" for at in range(15, 205, 28)]
        (tmp_path / "keys").write_text("\n".join([f"{ticks} right 1", *leaps]))
        return ("--no-draw", "--level", 1, "--input", tmp_path / "keys", "--frames", 400,
                "--saves", trouble.folder, "--stats", "/dev/stdout")

    game(*winning_after(20), check=True)
    saved = trouble.files()
    result = trouble.run(game, *winning_after(0), check=True)  # In a better time.
    assert json.loads(result.stdout)["outcome"] == "won"
    assert f"{trouble.folder}/progress.save" in result.stderr and trouble.cause in result.stderr
    assert saved and trouble.files() == saved


@pytest.mark.parametrize("flag", ["--record", "--record-sound", "--screenshot", "--stats"])
def test_an_output_that_cannot_be_written_fails_the_run_by_name(game, trouble, flag):
    file = trouble.folder / "out"
    result = trouble.run(game, "--headless", "--frames", 9, flag, file)
    assert result.returncode == 1
    assert result.stderr.startswith(f"{file}: cannot write") and trouble.cause in result.stderr


@pytest.mark.parametrize("flag", ["--screenshot", "--stats"])
def test_an_output_that_cannot_be_replaced_stays_whole(game, trouble, flag):
    (trouble.folder / "out").write_text("older")
    assert trouble.run(game, "--headless", "--frames", 1, flag, trouble.folder / "out").returncode
    assert trouble.files() == {trouble.folder / "out": b"older"}


def test_one_output_that_fails_does_not_cost_the_others(game, tmp_path):
    result = game("--headless", "--frames", 2, "--screenshot", tmp_path / "lost/a.png",
                  "--stats", tmp_path / "stats", "--record", tmp_path / "run")
    assert result.returncode == 1 and result.stderr.startswith(f"{tmp_path}/lost/a.png: ")
    assert json.loads((tmp_path / "stats").read_text())["frames"] == 2
    assert game("--no-draw", "--replay", tmp_path / "run", check=True).stderr == ""


@pytest.fixture
def painted(tmp_path):
    write_painting(tmp_path / "a.png", 2100, 40)
    (tmp_path / "a.tmx").write_text(
        '<map orientation="orthogonal" width="20" height="4" tilewidth="10" tileheight="10">'
        '<imagelayer><image source="a.png"/></imagelayer></map>')
    return tmp_path / "a.tmx"


def test_a_painting_is_shown_though_the_cache_is_read_only(scrollwork, painted, tmp_path):
    trouble = Trouble(tmp_path / "cache", is_full=False)
    result = trouble.run(scrollwork, "render", painted, "-o", tmp_path / "shown.png", check=True,
                         env={"XDG_CACHE_HOME": str(trouble.folder)})
    assert "its bake cannot be kept" in result.stderr and trouble.cause in result.stderr
    shown, drawn = (np.asarray(Image.open(tmp_path / name).convert("RGB"))
                    for name in ("shown.png", "a.png"))
    assert (shown == drawn[:, :200]).all()


def test_a_bake_on_a_full_disk_is_explained_and_leaves_nothing(scrollwork, painted, tmp_path):
    trouble = Trouble(tmp_path / "cache", is_full=True)
    folders = dict.fromkeys(["XDG_CACHE_HOME", "TMPDIR"], str(trouble.folder))
    result = trouble.run(scrollwork, "play", painted, "--headless",
                         env=folders | {"MESA_SHADER_CACHE_DISABLE": "true"})
    assert result.returncode == 1
    assert "its bake cannot be kept" in result.stderr and trouble.cause in result.stderr
    assert trouble.files() == {}
    scrollwork("play", painted, "--headless", "--frames", 1, env=folders, check=True)
