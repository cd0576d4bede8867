"""What each level's demo costs."""

import json
import tomllib

from .rig import FOLDER, PROGRAMS, ROOT, Result, Rig


def measure_games(rig: Rig, rounds: int) -> None:
    print("game       level  engine ms: median   p99  worst   first frame ms  draw calls")
    for folder in sorted(file.parent for file in ROOT.glob("games/*/game.toml")):
        settings = tomllib.loads((folder / "game.toml").read_text(encoding="utf-8"))
        is_python = (folder / "main.py").exists()
        program = [PROGRAMS / "scrollwork", "play", folder] if is_python else [PROGRAMS / folder.name]

        def stats(*flags: object, draws: bool) -> Result:
            rig.run(*program, *flags, "--stats", FOLDER / "stats.json", draws=draws)
            return dict(json.loads((FOLDER / "stats.json").read_text(encoding="utf-8")))

        for level in range(1, len(settings["levels"]) + 1):
            # The same work is done in each round, so the least of their worst frames is the game's.
            runs = [stats("--headless", "--demo", "--level", level, draws=False)
                    for _ in range(rounds)]
            median, p99, worst = (min(run["engine_ms"][figure] for run in runs)
                                  for figure in ("median", "p99", "max"))
            first = min(stats("--level", level, "--frames", 1, draws=True)["first_frame_ms"]
                        for _ in range(rounds))
            print(f"{folder.name:11}{level:5}{median:19.2f}{p99:6.2f}{worst:7.2f}{first:17.0f}"
                  f"{runs[0]['draw_calls_max']:12}", flush=True)
        title = min(stats("--frames", 1, draws=True)["first_frame_ms"] for _ in range(rounds))
        print(f"{folder.name:11}title{title:49.0f}", flush=True)
