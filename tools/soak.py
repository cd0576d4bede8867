#!/usr/bin/python3
"""Plays each game by random input, under the address and undefined-behaviour sanitizers.

A game fails if it crashes, leaks, reports an error, or is not really played.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAMES = sorted(file.parent.name for file in ROOT.glob("games/*/game.toml"))
TICKS_A_MINUTE = 60 * 60
LEAST_PLAY = 0.7  # Of all ticks. The rest go on menus, fades and results.
MINUTES_FOR_ALL_OUTCOMES = 30  # A shorter run may by chance have no win or no loss.


def script_of(game: str) -> Path | None:
    script = ROOT / "games" / game / "main.py"
    return script if script.exists() else None


class Build:
    """A build folder, and what its programs need in order to run."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        self.folder = folder
        cache = (folder / "CMakeCache.txt").read_text(encoding="utf-8")
        self.settings = dict(re.findall(r"^(\w+):\w+=(.*)$", cache, re.MULTILINE))
        self.sanitizers = self.settings["SCROLLWORK_SANITIZE"]
        self.compiler = self.settings["CMAKE_CXX_COMPILER"]
        self.keep_drivers = scratch / "keep_drivers.so"
        subprocess.run([self.compiler, "-shared", "-fPIC", "-o", self.keep_drivers,
                        ROOT / "tests/support/keep_drivers.cpp"], check=True)
        # When it draws nothing, Mesa frees no texture that was ever bound.
        self.known_leaks = scratch / "known_leaks.txt"
        self.known_leaks.write_text("leak:swrast_dri.so\n", encoding="utf-8")

    def command(self, game: str) -> list[str]:
        script = script_of(game)
        command = ([self.settings["Python3_EXECUTABLE"], str(script)] if script
                   else [str(self.folder / "bin" / game)])
        settings = [f"{name}={value}" for name, value in self._environment(bool(script)).items()]
        # Clang 16's sanitizers crash at start where the kernel randomises addresses very widely.
        fixed = ["setarch", "--addr-no-randomize"]
        can_fix = self.sanitizers and subprocess.call([*fixed, "true"]) == 0
        return [*(fixed if can_fix else []), "env", *settings, *command]

    def _environment(self, is_python: bool) -> dict[str, str]:
        # With GALLIUM_NOOP, Mesa takes every call and draws nothing.
        environment = {"GALLIUM_NOOP": "1", "UBSAN_OPTIONS": "print_stacktrace=1",
                       "LSAN_OPTIONS": f"suppressions={self.known_leaks}:print_suppressions=0"}
        preloaded = [str(self.keep_drivers)]
        if is_python:
            environment["PYTHONPATH"] = str(self.folder / "python")
        if is_python and self.sanitizers:
            # The interpreter has no sanitizers in it, and does not free all that it has at its end.
            runtime = f"-print-file-name=libclang_rt.asan-{os.uname().machine}.so"
            found = subprocess.check_output([self.compiler, runtime], text=True)
            preloaded.insert(0, found.strip())
            environment |= {"PYTHONMALLOC": "malloc", "ASAN_OPTIONS": "detect_leaks=0"}
        return environment | {"LD_PRELOAD": ":".join(preloaded)}


def shortcomings(did: dict[str, int], minutes: float) -> list[str]:
    """Why a run that ended well has still not tried the game."""
    ticks, played = round(minutes * TICKS_A_MINUTE), did["random_ticks"] + did["demo_ticks"]
    found = []
    if played + did["other_ticks"] < ticks:
        found.append("it ended early")
    if played < LEAST_PLAY * ticks:
        found.append(f"under {LEAST_PLAY:.0%} was play")
    if minutes >= MINUTES_FOR_ALL_OUTCOMES:
        found += [f"it had no {what}" for what in ("wins", "losses") if did[what] == 0]
    return found


def summary(did: dict[str, int]) -> str:
    random, demo = did["random_ticks"], did["demo_ticks"]
    ticks = random + demo + did["other_ticks"]
    counts = ("attempts", "wins", "losses", "rewinds", "levels", "scenes")
    return (f"{ticks / TICKS_A_MINUTE:g} minutes, {(random + demo) / ticks:.0%} in play "
            f"({random / ticks:.0%} at random, {demo / ticks:.0%} by its demo); "
            + ", ".join(f"{what} {did[what]}" for what in counts))


def soak(game: str, build: Build, options: argparse.Namespace, scratch: Path) -> bool:
    """Reports how it went, and returns whether it went well."""
    folder = scratch / game
    folder.mkdir()
    flags = ["--no-draw" if options.no_draw else "--headless", "--monkey", f"--seed={options.seed}",
             f"--frames={round(options.minutes * TICKS_A_MINUTE)}"]
    start = time.monotonic()
    run = subprocess.run(
        [*build.command(game), *flags, f"--saves={folder}", f"--stats={folder / 'stats.json'}",
         f"--record-sound={os.devnull}"], env=os.environ | {"XDG_DATA_HOME": str(folder)},
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", errors="replace")
    if run.returncode == 0:
        did = json.loads((folder / "stats.json").read_text(encoding="utf-8"))["monkey"]
        faults, report = shortcomings(did, options.minutes), summary(did)
    else:
        faults, report = [f"it exited with {run.returncode}"], shlex.join(flags)
    verdict = f"FAILED, since {' and '.join(faults)}" if faults else "passed"
    print(f"{run.stdout}{game}: {verdict}, in {time.monotonic() - start:.0f} s: {report}",
          flush=True)
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME",
                        help=f"of {', '.join(GAMES)}; by default all")
    parser.add_argument("--minutes", type=float, default=60, help="of game time for each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="games at once")
    parser.add_argument("--no-draw", action="store_true", help="leave out the code that draws")
    parser.add_argument("--build", type=Path, metavar="FOLDER",
                        help="use this build as it is, in place of making the preset soak")
    options = parser.parse_args()
    if unknown := set(options.games) - set(GAMES):
        parser.error(f"there is no game {unknown.pop()}")
    if options.build and not (options.build / "CMakeCache.txt").exists():
        parser.error(f"{options.build} is not a build folder")
    games = list(dict.fromkeys(options.games or GAMES))
    if not options.build:
        targets = {"scrollwork_python" if script_of(game) else game for game in games}
        subprocess.run(["cmake", "--preset", "soak"], cwd=ROOT, check=True)
        subprocess.run(["cmake", "--build", "--preset", "soak", "--target", *sorted(targets)],
                       cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(options.jobs) as pool:
        build = Build((options.build or ROOT / "build/soak").resolve(), Path(scratch))
        print(f"{build.folder}, with {build.sanitizers or 'no'} sanitizers, seed {options.seed}",
              flush=True)
        results = list(pool.map(lambda game: soak(game, build, options, Path(scratch)), games))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
