"""Runs programs as a user would who has no checkout."""

import json
import os
import subprocess
import tarfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SCROLLWORK", ROOT / "build/bin/scrollwork")).resolve().parents[1]
TEMPLATES = ("platformer", "shooter", "digger", "topdown")
HIDDEN = ("DISPLAY", "WAYLAND_DISPLAY", "PYTHONPATH", "SCROLLWORK", "SCROLLWORK_PYTHON")


def attempt(*command, cwd="/", env=None):
    """Returns the CompletedProcess, with text output. `env` adds to the environment."""
    inherited = {name: value for name, value in os.environ.items() if name not in HIDDEN}
    return subprocess.run([str(word) for word in command], cwd=cwd, timeout=600,
                          env=inherited | {name: str(it) for name, it in (env or {}).items()},
                          capture_output=True, encoding="utf-8", errors="replace")


def succeed(*command, **options):
    result = attempt(*command, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def demo_stats(*command, **options):
    """Lets a game play itself to a win, in which it must find nothing to warn of."""
    result = succeed(*command, "--no-draw", "--demo", "--stats", "/dev/stdout", **options)
    assert "warning" not in result.stderr
    stats = json.loads(result.stdout)
    assert stats["outcome"] == "won"
    return stats


def unpack(archive, folder):
    """Returns the one folder that the archive holds."""
    with tarfile.open(archive) as packed:
        packed.extractall(folder)
    [top] = folder.iterdir()
    return top
