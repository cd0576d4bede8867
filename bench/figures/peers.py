"""Scrollwork beside the best of the other engines, scene by scene."""

import functools
from dataclasses import dataclass

import numpy as np
from PIL import Image

from .rig import FOLDER, PROGRAMS, ROOT, Result, Rig

PEERS = {
    "sprites": ["love sprites", "sfml sprites"],
    "tiles": ["love tiles", "love tiles-shader", "sfml tiles", "godot tiles"],
    "terrain": ["love terrain", "sfml terrain"],
    "backdrop": ["love backdrop"],
    "collide": ["love collide", "plain collide", "box2d collide"],
}
# For each scene: whether it is drawn, the figure, and what to call that.
MEASURES = {
    "sprites": [(False, "cpu_ms", "engine"), (True, "median_ms", "whole")],
    "tiles": [(False, "cpu_ms", "engine"), (False, "load_ms", "loading"),
              (True, "median_ms", "whole")],
    "terrain": [(False, "cpu_ms", "engine"), (False, "load_ms", "loading"),
                (True, "median_ms", "whole"), (True, "peak_rss_mb", "memory")],
    "backdrop": [(False, "cpu_ms", "engine"), (True, "median_ms", "whole")],
    "collide": [(False, "cpu_ms", "engine")],
}


@dataclass(frozen=True)
class Comparison:
    scene: str
    measure: str
    ours: float
    theirs: float
    peer: str

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


@functools.cache
def _program(rig: Rig, peer: str) -> list[object]:
    sources = ROOT / "bench/peers"
    if peer == "scrollwork":
        return [PROGRAMS / "scrollwork-bench"]
    if peer == "love":
        return ["love", sources / "love"]
    if peer == "godot":
        return ["godot3", "--path", sources / "godot", "--audio-driver", "Dummy", "--script",
                "main.gd"]
    build = FOLDER / "native"
    rig.run("cmake", "-S", sources / "native", "-B", build, "-DCMAKE_BUILD_TYPE=Release")
    rig.run("cmake", "--build", build, "--target", f"peer_{peer}")
    return [build / f"peer_{peer}"]


def _run(rig: Rig, entry: str, frames: int, draws: bool) -> Result:
    peer, scene = entry.split()
    shot = FOLDER / f"{peer}-{scene}.png" if draws else None
    return rig.scene(_program(rig, peer), scene, frames, draws=draws, screenshot=shot)[0]


def _share_that_differs(first: str, second: str) -> float:
    one, other = (np.asarray(Image.open(FOLDER / f"{entry.replace(' ', '-')}.png").convert("RGB"),
                             dtype=int) for entry in (first, second))
    return float((abs(one - other).max(axis=2) > 3).mean()) if one.shape == other.shape else 1


def compare(rig: Rig, scene: str, rounds: int) -> list[Comparison]:
    """Each figure is the best of its rounds, since noise only ever adds."""
    ours = f"scrollwork {scene}"
    comparisons = []
    for draws in sorted({draws for draws, _, _ in MEASURES[scene]}):
        frames = 600 if not draws else 20 if scene == "sprites" else 120
        runs: dict[str, list[Result]] = {entry: [] for entry in (ours, *PEERS[scene])}
        for _ in range(rounds):
            for entry, results in runs.items():
                results.append(_run(rig, entry, frames, draws))
        if len({result.get("checksum") for results in runs.values() for result in results}) > 1:
            raise SystemExit(f"{scene}: the checksums differ, so the programs did other work")
        if any(result.get("missing_frames") for result in runs[ours]):
            print(f"{scene}: some of Scrollwork's frames lacked a tile")
        if draws and (share := _share_that_differs(ours, PEERS[scene][0])) > 0.02:
            print(f"{scene}: {share:.0%} of the last frame's pixels differ from {PEERS[scene][0]}")
        for figure, measure in (it[1:] for it in MEASURES[scene] if it[0] == draws):
            lowest = {entry: min(result[figure] for result in results)
                      for entry, results in runs.items() if results[0].get(figure) is not None}
            own = lowest.pop(ours)
            best = min(lowest, key=lowest.__getitem__)
            comparisons.append(Comparison(scene, measure, own, lowest[best], best))
    return comparisons
