"""Runs clang-tidy on the build's unity batches, and remembers which passed.

Most of clang-tidy's time goes on system headers, so a batch costs little more than one of its
files. A pass is kept under a hash of all that went into it, less the checkout's place.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-16"
COMPILER = "clang++-16"
CACHE_DAYS = 30
FINDING_START = re.compile(r"^(?=\S.*:\d+:\d+: (?:error|warning): )", re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    """One run of the compiler."""

    file: Path
    folder: Path
    flags: tuple[str, ...]


def read_units(database: Path) -> list[Unit]:
    units = []
    for entry in json.loads(database.read_text(encoding="utf-8")):
        words = shlex.split(entry["command"])
        # Warnings are left to the builds, which also keeps GCC's own flags away from Clang.
        flags = [word for word in words[1:words.index("-o")] if not word.startswith("-W")]
        units.append(Unit(Path(entry["file"]), Path(entry["directory"]), (*flags, "-w")))
    return units


def sources(unit: Unit) -> set[Path]:
    """The files of a unity batch, or else the unit's one file."""
    if unit.file.parent.name != "Unity":
        return {unit.file.resolve()}
    names = re.findall(r'#include "(.+)"', unit.file.read_text(encoding="utf-8"))
    return {Path(name).resolve() for name in names}


def inputs(unit: Unit) -> list[Path]:
    """Every file that compiling the unit reads; none if some cannot be found."""
    scan = subprocess.run([COMPILER, *unit.flags, "-M", "-MT", "unit", unit.file],
                          cwd=unit.folder, capture_output=True, text=True)
    names = re.findall(r"(?:\\.|[^\s\\])+", scan.stdout)[1:]
    return [(unit.folder / re.sub(r"\\(.)", r"\1", name)).resolve() for name in names]


class Tidy:
    def __init__(self, root: Path) -> None:
        self.root = root
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        self.cache = home / "scrollwork/clang-tidy"
        self.cache.mkdir(parents=True, exist_ok=True)
        self.version = subprocess.check_output([TIDY, "--version"], text=True).splitlines()[0]
        self.digest = functools.cache(self.read_digest)

    def without_root(self, text: str) -> str:
        return text.replace(str(self.root), "ROOT")

    def read_digest(self, file: Path) -> str:
        content = file.read_bytes().replace(os.fsencode(self.root), b"ROOT")
        return hashlib.sha256(content).hexdigest()

    def key(self, unit: Unit, files: Sequence[Path]) -> str:
        parts = [self.version, self.digest(Path(__file__)), self.digest(self.root / ".clang-tidy")]
        parts += [*unit.flags, *(f"{file} {self.digest(file)}" for file in files)]
        return hashlib.sha256(os.fsencode(self.without_root("\n".join(parts)))).hexdigest()

    def findings(self, unit: Unit, files: Sequence[Path]) -> list[str]:
        mark = self.cache / self.key(unit, files)
        if not mark.exists():
            start = time.monotonic()
            result = subprocess.run(
                [TIDY, "--quiet", f"--config-file={self.root / '.clang-tidy'}", unit.file, "--",
                 *unit.flags], cwd=unit.folder, capture_output=True, text=True, errors="replace")
            name = os.path.relpath(unit.file, self.root)
            print(f"{time.monotonic() - start:4.0f} s  {name}\n", end="", flush=True)
            if result.returncode != 0:
                output = result.stdout.replace(f"{self.root}/", "")
                found = [text.rstrip() for text in FINDING_START.split(output) if text.strip()]
                return found or [f"{name}: clang-tidy failed\n{result.stderr}"]
        if files:
            mark.touch()
        return []

    def forget_old_passes(self) -> None:
        for mark in self.cache.iterdir():
            if mark.stat().st_mtime < time.time() - CACHE_DAYS * 86400:
                mark.unlink(missing_ok=True)


def check(root: Path, files: Sequence[Path]) -> list[str]:
    """The findings in the units that compile `files`, and a line for each file that none does."""
    if not files:
        return []
    database = root / "build/compile_commands.json"
    if not database.exists():
        return ["build/compile_commands.json is missing; run ./test or cmake --preset release"]
    wanted = {root / file for file in files}
    units = read_units(database)
    tidy = Tidy(root)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        chosen = [unit for unit in units if sources(unit) & wanted]
        read = dict(zip(chosen, pool.map(inputs, chosen)))
        unreached = wanted.difference(*read.values(), *map(sources, chosen))
        # A header is checked through some unit that includes it.
        for unit in units:
            if unit not in read and any(file.suffix == ".hpp" for file in unreached):
                if unreached.intersection(included := inputs(unit)):
                    read[unit] = included
                    unreached.difference_update(included)
        found = pool.map(tidy.findings, read.keys(), read.values())
        # A header's findings come from each unit that includes it.
        problems = list(dict.fromkeys(finding for findings in found for finding in findings))
    tidy.forget_old_passes()
    return problems + [f"{file.relative_to(root)}: no target compiles it, so it goes unchecked; "
                       "use it, delete it, or run ./test to bring build/ up to date"
                       for file in sorted(unreached)]
