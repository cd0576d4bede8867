"""Runs `sprites` and `tiles` in C++, in Python and in pygame, by turns, and prints the ratios.

It fails if their checksums differ. docs/performance.md explains "Engine" and "Whole".
"""

import argparse
import json
import os
import sys
from pathlib import Path

from ..figures.rig import ROOT, Rig

TARGETS = {"sprites": 4.0, "tiles": 1.5}
MEMORY_TARGET_MB = 20


class Runner:
    def __init__(self, build: Path, assets: Path, rounds: int) -> None:
        self.rig = Rig(os.environ.get("DISPLAY", ""), build)
        self.assets, self.rounds = assets, rounds
        self.programs = {"C++": [str(build / "bin/scrollwork-bench")],
                         "Python": [sys.executable, "-m", "bench.python.in_scrollwork"],
                         "pygame": [sys.executable, "-m", "bench.python.in_pygame"]}

    def best(self, scene: str, frames: int, peers: list[str],
             draws: bool) -> dict[str, dict[str, float]]:
        """Each peer's least of each figure. They take turns, and so meet the same noise."""
        runs: dict[str, list[dict[str, float]]] = {peer: [] for peer in peers}
        for peer in peers * self.rounds:
            output = self.rig.run(*self.programs[peer], scene, frames, self.assets, draws=draws)
            runs[peer].append(json.loads(output))
        checksums = {(peer, run["checksum"]) for peer in peers for run in runs[peer]}
        if len({checksum for _, checksum in checksums}) > 1:
            sys.exit(f"the checksums of {scene} differ: {sorted(checksums)}")
        return {peer: {key: min(run[key] for run in runs[peer])
                       for key in ("cpu_ms", "median_ms", "peak_rss_mb")} for peer in peers}

    def interpreter_mb(self, code: str) -> float:
        code += "; print(open('/proc/self/status').read())"
        status = self.rig.run(sys.executable, "-c", code).split()
        return int(status[status.index("VmHWM:") + 1]) / 1024


def print_row(scene: str, measure: str, times: dict[str, float]) -> None:
    cpp, python = times["C++"], times["Python"]
    pygame = f"{times['pygame']:9.3f} ms {times['pygame'] / cpp:6.2f}" if "pygame" in times else ""
    print(f"{scene:8} {measure:7} {cpp:9.4f} ms {python:9.4f} ms {python / cpp:6.2f} "
          f"{TARGETS[scene]:7} {pygame}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m bench.python", description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--assets", type=Path, default=ROOT / "build/assets",
                        help="the folder that bench/make_assets.py has filled")
    parser.add_argument("--frames", type=int, default=600)
    parser.add_argument("--whole-frames", type=int, default=120,
                        help="of the runs that include the rasteriser")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if not (options.assets / "map.tmx").exists():
        sys.exit(f"{options.assets}: no assets; make them with bench/make_assets.py")
    runner = Runner(options.build.resolve(), options.assets.resolve(), options.rounds)

    print(f"{'Scene':8} {'Measure':7} {'C++':>12} {'Python':>12} {'Ratio':>6} {'At most':>7} "
          f"{'pygame':>12} {'Ratio':>6}")
    peaks = {}
    for scene in TARGETS:
        engine = runner.best(scene, options.frames, ["C++", "Python"], draws=False)
        print_row(scene, "Engine", {peer: best["cpu_ms"] for peer, best in engine.items()})
        whole = runner.best(scene, options.whole_frames, list(runner.programs), draws=True)
        print_row(scene, "Whole", {peer: best["median_ms"] for peer, best in whole.items()})
        peaks[scene] = {peer: best["peak_rss_mb"] for peer, best in whole.items()}

    bare = runner.interpreter_mb("pass")
    cpp, python = peaks["tiles"]["C++"], peaks["tiles"]["Python"]
    print(f"\nPeak memory of tiles: {python:.1f} MB in Python, less {cpp:.1f} in C++ and "
          f"{bare:.1f} for a bare interpreter, leaves {python - cpp - bare:.1f} MB "
          f"(under {MEMORY_TARGET_MB}).")
    print(f"Importing the module, with the engine's code and libraries, adds "
          f"{runner.interpreter_mb('import scrollwork') - bare:.1f} MB.")


if __name__ == "__main__":
    main()
