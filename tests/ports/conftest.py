"""Fixtures for ./test --ports, which packs the games for other systems and plays them there.

Packing uses the user's own cache, since cross-building from nothing takes a quarter of an hour.
"""

import functools
import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def succeed(*command):
    result = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.fixture(scope="session")
def command():
    """The `scrollwork` command: the file that $SCROLLWORK names, or else the release build's."""
    path = Path(os.environ.get("SCROLLWORK", ROOT / "build/bin/scrollwork")).resolve()
    if not path.is_file():
        pytest.fail(f"{path} is not built; run ./test --ports", pytrace=False)
    return path


@pytest.fixture(scope="session")
def packed(command, tmp_path_factory):
    """`packed(game, target, *flags)` is the folder into which one of games/ was packed."""
    @functools.cache
    def pack(game, target, *flags):
        output = tmp_path_factory.mktemp(f"{game}-{target}")
        succeed(command, "pack", ROOT / "games" / game, "--target", target, "-o", output, *flags)
        return output
    return pack


@dataclass
class Recording:
    file: Path
    stats: dict


@pytest.fixture(scope="session")
def recording(command, tmp_path_factory):
    """`recording(game, level)` is that level's demo, played to its win on Linux."""
    @functools.cache
    def record(game, level=1):
        folder = tmp_path_factory.mktemp(f"{game}-recording")
        is_python = (ROOT / "games" / game / "main.py").exists()
        start = [command, "play", ROOT / "games" / game] if is_python else [command.with_name(game)]
        succeed(*start, "--no-draw", "--demo", "--level", level, "--record", folder / "demo.replay",
                "--stats", folder / "stats.json")
        stats = json.loads((folder / "stats.json").read_text())
        assert stats["outcome"] == "won"
        return Recording(folder / "demo.replay", stats)
    return record
