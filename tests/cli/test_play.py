"""`scrollwork play` and the flags that every game has."""

import json

import numpy as np
import pytest
from PIL import Image


def test_a_headless_run_writes_its_screenshot_and_figures(scrollwork, sample_level, tmp_path):
    done = scrollwork("play", sample_level, "--headless", "--frames", 5, "--screenshot",
                      tmp_path / "a.png", "--stats", tmp_path / "a.json", check=True)
    stats = json.loads((tmp_path / "a.json").read_text())
    assert done.stderr == ""
    assert (stats["frames"], stats["outcome"]) == (5, "playing")
    assert stats["player"] == pytest.approx({"x": 400, "y": 624}, abs=0.1)
    assert 1 <= stats["draw_calls_max"] <= 12
    assert 0 < stats["frame_ms"]["median"] <= stats["frame_ms"]["p99"] <= stats["frame_ms"]["max"]
    pixels = np.asarray(Image.open(tmp_path / "a.png").convert("RGB"))
    assert pixels.shape == (720, 1280, 3)
    assert (pixels[::2, ::2] == pixels[1::2, 1::2]).all(), "each logical pixel is 2 x 2"
    assert len(np.unique(pixels[::8, ::8].reshape(-1, 3), axis=0)) > 40


def test_with_no_display_it_says_where_the_screenshot_went(scrollwork, sample_level, tmp_path):
    done = scrollwork("play", sample_level, "--frames", 3, check=True,
                      env={"XDG_CACHE_HOME": str(tmp_path)})
    picture = tmp_path / "scrollwork/meadow/screenshot.png"
    assert done.stderr.startswith("There is no display") and str(picture) in done.stderr
    assert Image.open(picture).size == (1280, 720)


def test_no_draw_needs_no_video_and_gives_the_same_hash(scrollwork, sample_level, tmp_path):
    (tmp_path / "keys").write_text("2 right 1\n20 jump 1\n")
    hashes = set()
    for flag, env in (("--headless", {}), ("--no-draw", {"SDL_VIDEO_EGL_DRIVER": "missing"})):
        scrollwork("play", sample_level, flag, "--frames", 40, "--input", tmp_path / "keys",
                   "--stats", tmp_path / "a.json", env=env, check=True)
        hashes.add(json.loads((tmp_path / "a.json").read_text())["hash"])
    assert len(hashes) == 1


@pytest.mark.parametrize("flags, status, words", [
    (["--frames", "0"], 2, "--frames"),
    (["--frames", "many"], 2, "many"),
    (["--no-draw", "--screenshot", "a.png"], 2, "excludes"),
    (["--no-draw", "--level", "2"], 1, "there is no level 2"),
    (["--no-draw", "--demo"], 1, "no demo"),
    (["--no-draw", "--input", "lost.keys"], 1, "lost.keys: cannot read"),
    (["--no-draw", "--replay", __file__], 1, "test_play.py: "),
])
def test_mistakes_get_a_message_and_a_status(scrollwork, sample_level, flags, status, words):
    done = scrollwork("play", sample_level, *flags)
    assert done.returncode == status and words in done.stderr


def test_a_map_with_no_ground_is_only_shown_whatever_its_objects_say(scrollwork, tmp_path):
    def level(layer):
        (tmp_path / "a.tmx").write_text(
            '<map orientation="orthogonal" width="9" height="9" tilewidth="8" tileheight="8">\n'
            f'<objectgroup name="{layer}"><object id="1" y="60" width="70" height="8"/>\n'
            '<object id="2" type="player"><properties><property name="speed" value="fast"/>'
            '</properties></object></objectgroup></map>')
        return tmp_path / "a.tmx"

    shown = scrollwork("play", level("things"), "--no-draw", "--stats", "/dev/stdout", check=True)
    assert json.loads(shown.stdout)["player"] is None and shown.stderr == ""
    assert scrollwork("check", level("things")).returncode == 0
    for command in (["play", "--no-draw"], ["check"]):
        done = scrollwork(*command, level("collision"))
        assert done.returncode == 1 and "a.tmx:3: " in done.stderr and "fast" in done.stderr
