"""Finds and runs other programs."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from .report import Failure

Command = Sequence[str | Path]

NINJA_STEP = re.compile(r"\[(\d+)/(\d+)\] ")


def need(programs: Mapping[str, str]) -> None:
    """Fails unless all are on the PATH. Each program is given with its Debian package."""
    missing = [program for program in programs if shutil.which(program) is None]
    if missing:
        packages = " ".join(dict.fromkeys(programs[program] for program in missing))
        raise Failure(f"this needs {', '.join(missing)}, which cannot be found; on Debian, run:\n"
                      f"    sudo apt-get install {packages}")


def run(command: Command, *, cwd: Path | None = None, env: Mapping[str, str] | None = None) -> str:
    """Returns what the command prints. `env` adds to the environment."""
    result = subprocess.run(command, cwd=cwd, env={**os.environ, **(env or {})},
                            stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8",
                            errors="surrogateescape")
    if result.returncode != 0:
        raise failed(command, result.stdout + result.stderr)
    return result.stdout


def run_build(command: Command, *, env: Mapping[str, str] | None = None) -> None:
    """Runs Ninja, or what starts it, and shows how far it has come."""
    rewrites = sys.stderr.isatty()
    log = []
    shown = 0
    with subprocess.Popen(command, env={**os.environ, **(env or {}), "NINJA_STATUS": "[%f/%t] "},
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, encoding="utf-8", errors="replace") as build:
        for line in build.stdout or ():
            if not (count := NINJA_STEP.match(line)):
                log.append(line)
                continue
            percent = 100 * int(count[1]) // int(count[2])
            if percent >= shown + (1 if rewrites else 20):
                print(f"   {percent}%", end="\r" if rewrites else "\n", file=sys.stderr, flush=True)
                shown = percent
    if build.returncode != 0:
        raise failed(command, "".join(log))


def failed(command: Command, output: str) -> Failure:
    return Failure(f"{output.rstrip()}\nthis failed: {shlex.join(map(str, command))}".lstrip())
