"""No argument crashes or hangs any function. odd_calls.py says how they are tried."""

import json
import subprocess
import sys
from pathlib import Path

SETTINGS = ["plain", "game", "level", "window"]

# No likely arguments get past the checks of these, so only those checks are tried.
NOT_REACHED = set()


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
    assert offered - reached <= NOT_REACHED
