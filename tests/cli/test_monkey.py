"""`--monkey`, and the tool that soaks the games with it."""

import json
import sys

import pytest
from program import ROOT, Program

sys.path.append(str(ROOT / "tools"))
import soak  # noqa: E402


@pytest.fixture
def play(scrollwork, tmp_path):
    def stats(*flags):
        Program(scrollwork.path.with_name("updraft"))(
            "--no-draw", "--stats", tmp_path / "stats", *flags, check=True)
        return json.loads((tmp_path / "stats").read_text())
    return stats


def test_it_wins_loses_and_goes_through_every_menu_but_mostly_plays(play):
    did = play("--monkey", "--frames", 40 * soak.TICKS_A_MINUTE)["monkey"]
    assert soak.shortcomings(did, 40) == []
    assert did["random_ticks"] > did["demo_ticks"] + did["other_ticks"]
    assert (did["levels"], did["scenes"]) == (3, 8)


def test_a_seed_repeats_it_and_it_replays(play, tmp_path):
    first, again, other = (play("--monkey", "--frames", 9000, "--seed", seed, "--record",
                                tmp_path / str(seed)) for seed in (5, 5, 6))
    assert first["monkey"] == again["monkey"] != other["monkey"]
    assert first["hash"] == again["hash"] == play("--replay", tmp_path / "5")["hash"]


def test_it_starts_a_game_again_after_quitting_and_replays(scrollwork, sample_level, tmp_path):
    def stats(*flags):
        scrollwork("play", sample_level, "--no-draw", "--stats", tmp_path / "s", *flags, check=True)
        return json.loads((tmp_path / "s").read_text())

    # With no title, the pause menu's last button quits, and each start is a level in the recording.
    played = stats("--monkey", "--frames", 60_000, "--record", tmp_path / "run")
    assert (tmp_path / "run").read_bytes().count(sample_level.name.encode()) >= 2
    replayed = stats("--replay", tmp_path / "run")
    assert (replayed["frames"], replayed["hash"]) == (60_000, played["hash"])


def test_the_tool_soaks_every_game(scrollwork):
    result = Program(sys.executable)(ROOT / "tools/soak.py", "--build", scrollwork.path.parents[1],
                                     "--minutes", 0.5, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    for game in "burrow", "frontier", "nightfall", "updraft":
        assert f"{game}: passed" in result.stdout


def test_the_tool_fails_a_run_that_did_not_try_the_game():
    parked = {"random_ticks": 600, "demo_ticks": 0, "other_ticks": 9000, "wins": 0, "losses": 1}
    assert soak.shortcomings(parked, 60) == [
        "it ended early", "under 70% was play", "it had no wins"]
