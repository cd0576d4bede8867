#!/usr/bin/python3
"""Fuzzes the engine's parsers with libFuzzer, under the address and undefined-behaviour sanitizers.

What it learns, and each input that breaks a parser, is kept in build/fuzz/PARSER/.
"""

import argparse
import os
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build/fuzz"

# For each parser: the files to start from, and the sources whose strings are its words.
PARSERS = {
    "tmx": (["tests/stored/game/*.tmx"], "src/level/tiled/*.cpp"),
    "tmj": (["tests/stored/game/*.tmj"], "src/level/tiled/*.cpp"),
    "svg": (["tests/stored/game/*.svg", "examples/sample/*.svg"], "src/level/svg/*.cpp"),
    "gltf": (["tests/animation/blender/*.gl*"], "src/animation/gltf*.cpp"),
    "baked": (["tests/stored/*/*.swb"], ""),
    "save": (["tests/stored/*/saves/*.save"], ""),
    "replay": (["tests/stored/*/*.replay"], ""),
    "script": (["tests/stored/game/*.keys"], "src/input/*.cpp"),
    "toml": (["tests/stored/game/*.toml", "games/*/*.toml", "examples/sample/*.toml"],
             "src/app/*.cpp"),
}
EXTREMES = ["-1", "0", "1e308", "1e-308", "nan", "inf", "2147483647", "-2147483648", "4294967295"]


def dictionary(sources: str) -> str:
    texts = (file.read_text(encoding="utf-8") for file in (ROOT.glob(sources) if sources else ()))
    words = {word for text in texts for word in re.findall(r'"([\w:-]{2,30})"', text, re.ASCII)}
    return "".join(f'"{word}"\n' for word in sorted(words | set(EXTREMES)))


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def fuzz(name: str, minutes: float, more_seeds: list[Path]) -> bool:
    """Returns whether the parser stood up for that much of the processor's time."""
    patterns, sources = PARSERS[name]
    folder = BUILD / name
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    (folder / "words").write_text(dictionary(sources), encoding="utf-8")
    for pattern in [*patterns, f"tests/fuzz/cases/*.{name}"]:
        for seed in ROOT.glob(pattern):
            (folder / "corpus" / f"{seed.parent.name}-{seed.name}").write_bytes(seed.read_bytes())

    start, runs = processor_seconds(), 0
    while (left := 60 * minutes - (processor_seconds() - start)) > 0:
        # Saving waits for the disk, unless the files are in memory.
        with tempfile.TemporaryDirectory(dir="/dev/shm") as scratch, \
                (folder / "log").open("w+", encoding="utf-8", errors="replace") as log:
            status = subprocess.call(
                ["setarch", "--addr-no-randomize", BUILD / "bin/scrollwork-fuzz", folder / "corpus",
                 *more_seeds, f"-max_total_time={left + 5:.0f}", f"-dict={folder / 'words'}",
                 f"-artifact_prefix={folder}/", "-max_len=24000", "-timeout=100",
                 "-rss_limit_mb=4096", "-close_fd_mask=3", "-print_final_stats=1"],
                env={**os.environ, "SCROLLWORK_FUZZ": name, "TMPDIR": scratch,
                     "XDG_CACHE_HOME": scratch, "XDG_DATA_HOME": scratch,
                     "UBSAN_OPTIONS": "print_stacktrace=1"}, stdout=log, stderr=log)
            log.seek(0)
            runs += sum(map(int, re.findall(r"number_of_executed_units: (\d+)", log.read())))
        if status != 0:
            break
    verdict = "no fault" if left <= 0 else f"A FAULT, see {folder / 'log'}"
    print(f"{name}: {runs} inputs in {processor_seconds() - start:.0f} s, {verdict}", flush=True)
    return left <= 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parsers", nargs="*", metavar="PARSER",
                        help=f"of {', '.join(PARSERS)}; by default all")
    parser.add_argument("--minutes", type=float, default=10, help="of processor time for each")
    parser.add_argument("--seeds", type=Path, action="append", default=[], metavar="FOLDER",
                        help="more files to start from")
    parser.add_argument("--no-build", action="store_true")
    options = parser.parse_args()
    if unknown := set(options.parsers) - PARSERS.keys():
        parser.error(f"there is no parser {unknown.pop()}")
    if not options.no_build:
        subprocess.run(["cmake", "--preset", "fuzz"], cwd=ROOT, check=True)
        subprocess.run(["cmake", "--build", "--preset", "fuzz"], cwd=ROOT, check=True)
    results = [fuzz(name, options.minutes, options.seeds) for name in options.parsers or PARSERS]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
