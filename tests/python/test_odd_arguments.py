"""No argument crashes or hangs any function. odd_calls.py says how they are tried."""

import json
import subprocess
import sys
from pathlib import Path

SETTINGS = ["plain", "game", "level", "window"]

# No likely arguments get past the checks of these, so only those checks are tried.
NOT_REACHED = set("""
    Amounts.__getitem__ Array.__getitem__ Array.__setitem__ Canvas.draw_columns Color.parse
    Entity.tween Game.director Game.stage Game.tuning Image.__getitem__ Image.__setitem__ Layer
    Level.load LevelObject LevelObject.feet Sheet Stage.each Stage.resume Table.entities Tile
    Tileset Ui.draw Window.end_frame _core.animation.load_sheet _core.gfx.draw_columns
    _core.level.load _core.stage.gather _core.stage.join _core.stage.scatter
    _core.structs.make_field _core.ui.draw _core.window.end_frame to_ticks
""".split())


def test_every_function_survives_odd_arguments(scripts, tmp_path):
    script = Path(__file__).with_name("odd_calls.py")
    folders = {name: tmp_path / f"odd-{name}" for name in SETTINGS}
    runs = {name: subprocess.Popen([sys.executable, script, name, folders[name]], env=scripts.env,
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
            for name in SETTINGS}
    outputs = {name: run.communicate() for name, run in runs.items()}
    offered, reached = set(), set()
    for name, (output, errors) in outputs.items():
        last_call = (folders[name] / "call.txt").read_text().strip()
        assert runs[name].returncode == 0, f"{last_call}\n{errors[-2000:].decode(errors='replace')}"
        report = json.loads(output)
        offered |= set(report["all"])
        reached |= set(report["reached"])
    assert len(offered) > 500
    # Every struct has the same `copy`, and only some of them have a sample.
    missed = {name for name in offered - reached if not name.endswith(".copy")}
    assert sorted(missed - NOT_REACHED) == []
