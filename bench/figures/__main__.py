"""Measures every figure of docs/performance.md. It wants a quiet machine."""

import argparse
import json
import sys
from pathlib import Path

from .chart import chart
from .games import measure_games
from .peers import PEERS, compare
from .rig import PROGRAMS, Rig, open_rig

# Scenes of scrollwork-bench, with their frames and whether they are drawn.
SIZES = [("map-size", 600, False), ("map-size", 120, True), ("world", 200, False),
         ("terrain-size", 1, False), ("backdrop-size", 200, True), ("svg-size", 600, False),
         ("sweeps", 600, False)]
OTHERS = [("single-sprites", 600, False), ("barrage", 600, False), ("barrage-lines", 600, False),
          ("grains", 200, False), ("backdrop-slow", 200, True), ("paths", 300, False),
          ("editing", 200, False)]
GROUPS = ["peers", "games", "sizes", "others", "python"]


def measure_peers(rig: Rig, scenes: list[str], rounds: int, chart_file: Path | None) -> None:
    comparisons = []
    for scene in scenes:
        for it in compare(rig, scene, rounds):
            print(f"{it.scene:9}{it.measure:8}{it.ours:9.3f}  {it.peer:18}{it.theirs:9.3f}"
                  f"{it.ratio:7.2f}x", flush=True)
            comparisons.append(it)
    if chart_file is not None and comparisons:
        chart_file.write_text(chart(comparisons), encoding="utf-8")


def measure_scenes(rig: Rig, scenes: list[tuple[str, int, bool]]) -> None:
    for scene, frames, draws in scenes:
        for result in rig.scene([PROGRAMS / "scrollwork-bench"], scene, frames, draws=draws):
            print("whole " if draws else "engine", json.dumps(result), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART",
                        help=f"any of {', '.join(GROUPS)}, or of the peers' scenes "
                             f"{', '.join(PEERS)}; by default all")
    parser.add_argument("--rounds", type=int, default=5, help="each figure is the best of these")
    parser.add_argument("--chart", type=Path, metavar="SVG", help="draws the peers' ratios")
    options = parser.parse_args()
    if unknown := set(options.parts) - {*GROUPS, *PEERS}:
        parser.error(f"there is no part {unknown.pop()}")
    parts = options.parts or GROUPS
    with open_rig() as rig:
        scenes = [scene for scene in PEERS if scene in parts or "peers" in parts]
        measure_peers(rig, scenes, options.rounds, options.chart)
        if "games" in parts:
            measure_games(rig, options.rounds)
        for part, listed in ("sizes", SIZES), ("others", OTHERS):
            measure_scenes(rig, listed if part in parts else [])
        if "python" in parts:
            print(rig.run(sys.executable, "-m", "bench.python", "--assets", rig.assets(),
                          "--rounds", options.rounds))


main()
