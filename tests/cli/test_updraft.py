"""Updraft, as a built program."""

import json
from pathlib import Path

import pytest

LEVELS = Path(__file__).resolve().parents[2] / "games/updraft/levels"


@pytest.fixture(scope="module")
def updraft(scrollwork):
    return type(scrollwork)(scrollwork.path.with_name("updraft"))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_demo_wins_in_few_draw_calls_and_replays_to_the_same_hash(updraft, tmp_path, level):
    # With GALLIUM_NOOP, Mesa takes every call and draws nothing, which is far quicker.
    played = updraft("--headless", "--demo", "--level", level, "--record", "run", "--stats", "a",
                     env={"GALLIUM_NOOP": "1"}, cwd=tmp_path, check=True)
    updraft("--no-draw", "--replay", "run", "--stats", "b", cwd=tmp_path, check=True)
    first, second = (json.loads((tmp_path / name).read_text()) for name in "ab")
    assert played.stderr == ""
    assert first["outcome"] == second["outcome"] == "won"
    assert first["hash"] == second["hash"]
    assert 0 < first["draw_calls_max"] <= 12


def test_the_levels_have_no_problems(scrollwork):
    assert scrollwork("check", *sorted(LEVELS.glob("*.tmx")), check=True).stderr == ""


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_ship_that_fires_blindly_is_shot_down_in_few_draw_calls(updraft, tmp_path, level):
    weaving = "".join(f"{frame} up {frame // 90 % 2}\n{frame} down {1 - frame // 90 % 2}\n"
                      for frame in range(0, 3600, 90))
    (tmp_path / "keys").write_text(f"0 fire 1\n{weaving}")
    updraft("--headless", "--level", level, "--input", "keys", "--stats", "stats",
            env={"GALLIUM_NOOP": "1"}, cwd=tmp_path, check=True)
    stats = json.loads((tmp_path / "stats").read_text())
    assert stats["outcome"] == "lost"
    assert stats["draw_calls_max"] <= 12
