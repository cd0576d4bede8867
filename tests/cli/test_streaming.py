"""Streaming in a real window, where a frame does not wait for its tiles."""

import json
import shutil
import subprocess

import pytest
from test_bake import write_painting

MOST_TICKS_A_FRAME = 15


@pytest.fixture
def play(scrollwork, desktop, tmp_path):
    """Plays a level that pauses for its tiles, and in which each tick brings over 90 into view."""
    write_painting(tmp_path / "a.png", 32768, 520)
    scrollwork("bake", tmp_path / "a.png", "-o", tmp_path / "a.swb", check=True)
    layers = ""
    for number in range(6):
        shutil.copy(tmp_path / "a.swb", tmp_path / f"{number}.swb")
        layers += (f'<imagelayer repeatx="1" repeaty="1"><image source="{number}.swb"/><properties>'
                   f'<property name="drift_x" value="{-1800 * 60}"/></properties></imagelayer>')
    (tmp_path / "level.tmx").write_text(
        '<map orientation="orthogonal" width="80" height="45" tilewidth="16" tileheight="16">'
        f'{layers}<objectgroup><object class="player" x="600" y="0" width="20" height="30"/>'
        '</objectgroup></map>')

    def run(uploads_per_frame, *flags):
        (tmp_path / "game.toml").write_text(
            'levels = "level.tmx"\n[streaming]\nwhile_loading = "pause"\n'
            f'workers = 0\nuploads_per_frame = {uploads_per_frame}\n')
        stats = tmp_path / "stats.json"
        subprocess.run([scrollwork, "play", tmp_path, "--stats", stats, *map(str, flags)],
                       env=desktop.env, check=True, capture_output=True, timeout=120)
        return json.loads(stats.read_text())
    return run


def test_ticks_wait_for_tiles_and_then_go_on_to_the_same_hash(play, tmp_path):
    tape = tmp_path / "run.replay"
    play(1, "--frames", 70, "--record", tape)
    ticks = play(1, "--no-draw", "--replay", tape)["frames"]
    # However slow the machine is, the first frame that moves by a whole tick is the last to move.
    assert 1 <= ticks <= 2 + MOST_TICKS_A_FRAME

    recorded = play(24, "--no-draw", "--frames", 18, "--record", tape)
    assert play(24, "--replay", tape)["hash"] == recorded["hash"]
