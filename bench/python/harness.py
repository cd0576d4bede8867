"""What the scenes share, as bench/harness.hpp does for those in C++."""

import json
import math
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

WIDTH, HEIGHT = 1280, 720
BACKGROUND = (51, 102, 153)


class Scene(NamedTuple):
    frame: Callable[[int], None]
    checksum: Callable[[], int]


def peak_memory_mb() -> float:
    status = Path("/proc/self/status").read_text(encoding="utf-8").split()
    return int(status[status.index("VmHWM:") + 1]) / 1024


def tiles_camera(frame: int) -> tuple[int, int]:
    """The top left corner of the view."""
    return 64256 - abs(24 * frame % 128512 - 64256), 1688 + math.floor(1600 * math.sin(frame / 100))


def run(peer: str, load: Callable[[str, Path], Scene]) -> None:
    """Runs the command line's SCENE FRAMES ASSETS, and prints what scrollwork-bench would."""
    name, frames, assets = sys.argv[1], int(sys.argv[2]), Path(sys.argv[3])
    laps = [time.perf_counter()]
    frame, checksum = load(name, assets)
    frame(0)
    laps.append(time.perf_counter())
    cpu_start = time.process_time()
    for number in range(1, frames + 1):
        frame(number)
        laps.append(time.perf_counter())
    cpu_ms = (time.process_time() - cpu_start) * 1000 / frames
    load_ms, *times_ms = ((end - start) * 1000 for start, end in zip(laps, laps[1:]))
    print(json.dumps({"peer": peer, "scene": name, "frames": frames, "load_ms": load_ms,
                      "median_ms": sorted(times_ms)[(frames + 1) // 2 - 1], "cpu_ms": cpu_ms,
                      "peak_rss_mb": peak_memory_mb(), "checksum": checksum()}))
