"""What each game costs to start, and each level's demo to play."""

import json
import time
import tomllib
from pathlib import Path

from .rig import FOLDER, PROGRAMS, ROOT, Result, Rig


def _command(game: Path) -> list[object]:
    if (game / "main.py").exists():
        return [PROGRAMS / "scrollwork", "play", game]
    return [PROGRAMS / game.name]


def _one_frame_ms(rig: Rig, game: Path) -> float:
    """From starting the process until it has shown a frame, and then written its report."""
    file = FOLDER / "stats.json"
    start = time.time()
    rig.run(*_command(game), "--frames", 1, "--stats", file)
    return 1000 * (file.stat().st_mtime - start)


def _demo(rig: Rig, game: Path, level: int) -> Result:
    file = FOLDER / "stats.json"
    rig.run(*_command(game), "--headless", "--demo", "--level", level, "--stats", file, draws=False)
    return dict(json.loads(file.read_text(encoding="utf-8")))


def measure_games(rig: Rig, rounds: int) -> None:
    for file in sorted(ROOT.glob("games/*/game.toml")):
        game = file.parent
        first = min(_one_frame_ms(rig, game) for _ in range(rounds + 1))  # One fills the caches.
        print(f"{game.name}: {first:.0f} ms to its first frame")
        for level in range(len(tomllib.loads(file.read_text(encoding="utf-8"))["levels"])):
            # Each round does the same work, so the least of their worst frames is the game's own.
            runs = [_demo(rig, game, level + 1) for _ in range(rounds)]
            times = ", ".join(f"{figure} {min(run['engine_ms'][figure] for run in runs):.2f}"
                              for figure in ("median", "p99", "max"))
            opening = min(run["first_engine_ms"] for run in runs)
            print(f"  level {level + 1}: engine ms first {opening:.2f}, then {times}; "
                  f"{runs[0]['draw_calls_max']} draw calls", flush=True)
