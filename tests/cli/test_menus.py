"""The HUD and the ready menus, in examples/hud_and_menus.cpp."""

import json

import numpy as np
import pytest
from program import Program
from PIL import Image
from desktop import until

# Points of the 640 x 360 screen.
PLAY, LEVELS, OPTIONS = (320, 215), (320, 242), (320, 269)
FIRST_CARD = (220, 170)
MUSIC, MUSIC_TRACK, FULL_SCREEN = (280, 157), (360, 157), (260, 210)


@pytest.fixture
def game(scrollwork):
    return Program(scrollwork.path.with_name("hud_and_menus"))


def is_lit(picture, point):
    """Whether the focus lies at a point of the screen."""
    scale = picture.shape[1] // 640
    top = (picture.shape[0] - 360 * scale) // 2
    left = (picture.shape[1] - 640 * scale) // 2
    x, y = left + point[0] * scale, top + point[1] * scale
    near = picture[y - 8 * scale:y + 8 * scale, x - 8 * scale:x + 8 * scale]
    return near.size > 0 and (np.abs(near - (234, 184, 80)).max(axis=2) < 8).mean() > 0.25


def test_clicks_lead_to_a_win_that_is_saved_and_replays(game, tmp_path):
    clicks = [f"{10 * n} pointer {x} {y}\n{10 * n} press 1\n{10 * n + 2} press 0"
              for n, (x, y) in enumerate([LEVELS, FIRST_CARD])]
    leaps = [f"{tick} jump 1\n{tick + 1} jump 0" for tick in range(40, 230, 28)]
    (tmp_path / "keys").write_text("\n".join([*clicks, "25 right 1", *leaps]))
    game("--no-draw", "--input", tmp_path / "keys", "--frames", 400, "--saves", tmp_path / "saves",
         "--record", tmp_path / "run", "--stats", tmp_path / "a.json", check=True)
    game("--no-draw", "--replay", tmp_path / "run", "--stats", tmp_path / "b.json", check=True)
    played, replayed = (json.loads((tmp_path / name).read_text()) for name in ("a.json", "b.json"))
    assert (played["outcome"], played["hash"]) == ("won", replayed["hash"])
    assert b"records.levels.0.best_score = 500" in (tmp_path / "saves/progress.save").read_bytes()


def test_the_hud_is_one_draw_call_and_engine_time_leaves_out_the_driver(
        game, scrollwork, sample_level, tmp_path):
    def stats(program, *arguments):
        program(*arguments, "--frames", 20, "--level", 1, "--stats", tmp_path / "s", check=True)
        return json.loads((tmp_path / "s").read_text())

    drawn = stats(game, "--headless", "--screenshot", tmp_path / "a.png")
    bare = stats(scrollwork, "play", sample_level, "--headless")
    assert drawn["draw_calls_max"] <= bare["draw_calls_max"] + 1
    assert 0 < drawn["engine_ms"]["max"] < drawn["frame_ms"]["max"]
    simulated = stats(game, "--no-draw")
    longest = max(simulated["first_engine_ms"], simulated["engine_ms"]["max"])
    assert longest == simulated["frame_ms"]["max"]
    assert 2 <= simulated["engine_ms"]["max_at"] <= simulated["frames"]
    mini_map = np.asarray(Image.open(tmp_path / "a.png").convert("RGB"))[20:116, 940:1260]
    assert len(np.unique(mini_map.reshape(-1, 3), axis=0)) > 200


def test_keys_and_the_mouse_work_the_menus_of_a_real_window(game, desktop, tmp_path):
    def point_at(point, *then):
        desktop.xdotool("mousemove", "--window", desktop.window, 2 * point[0], 2 * point[1], *then)

    def wait_for(point):
        until(lambda: is_lit(desktop.picture(), point), f"the focus at {point}")

    def hover(point):
        """A move that comes before its menu, or during a grab by the window manager, is lost."""
        def move_and_look():
            point_at((point[0] + 1, point[1]))
            point_at(point)
            return is_lit(desktop.picture(), point)
        until(move_and_look, f"the pointer's focus at {point}")

    def beside_text(point):
        return point[0] - 50, point[1]

    with desktop.playing(game, "--record", tmp_path / "run", "--stats", tmp_path / "a.json",
                         title="Five Coins") as process:
        hover(beside_text(LEVELS))
        desktop.xdotool("key", "Down")
        wait_for(beside_text(OPTIONS))
        desktop.xdotool("key", "Return")
        until(lambda: not is_lit(desktop.picture(), beside_text(OPTIONS)), "the options")
        hover(FULL_SCREEN)
        hover(MUSIC)
        before = desktop.picture()
        point_at(MUSIC_TRACK, "mousedown", 1)
        until(lambda: (desktop.picture() != before).any(), "the slider to be held")
        point_at((20, 20), "mouseup", 1)
        hover(FULL_SCREEN)
        desktop.xdotool("click", 1)
        until(lambda: desktop.picture().shape[:2] == (900, 1600), "full screen")
        desktop.xdotool("key", "Escape")
        wait_for(beside_text(OPTIONS))
        desktop.xdotool("key", "Up", "Up")
        wait_for(beside_text(PLAY))
        desktop.xdotool("key", "Return")
        until(lambda: desktop.picture()[210:330, 1150:1400].mean() > 120, "the level")
        desktop.xdotool("key", "F3")
        until(lambda: desktop.picture()[210:330, 1150:1400].mean() < 70, "the overlay")
        desktop.xdotool("key", "alt+F4")
        assert process.wait(30) == 0

    kept = (tmp_path / "scrollwork/five-coins/preferences.save").read_bytes()
    assert b"music_volume = 0\n" in kept and b"full_screen = true" in kept
    game("--no-draw", "--replay", tmp_path / "run", "--stats", tmp_path / "b.json", check=True)
    hashes = {json.loads((tmp_path / name).read_text())["hash"] for name in ("a.json", "b.json")}
    assert len(hashes) == 1
    with desktop.playing(game, title="Five Coins"):
        until(lambda: desktop.picture().shape[:2] == (900, 1600), "full screen from the start")
