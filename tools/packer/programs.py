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


def uninstalled(packages: Sequence[str]) -> list[str]:
    """Those that dpkg, if there is one, has neither by that name nor as provided by another."""
    if not packages or shutil.which("dpkg-query") is None:
        return []
    present = run(["dpkg-query", "--show",
                   "--showformat=${db:Status-Status} ${Package} ${Provides}\n"])
    names = {word for line in present.splitlines() if line.startswith("installed ")
             for word in line.replace(",", " ").split()}
    return [name for name in packages if name not in names]


def need(programs: Mapping[str, str], packages: Sequence[str] = ()) -> None:
    """Names at once all programs that are not on the PATH, and Debian packages that are missing.

    Each program is given with its package.
    """
    missing = {name: package for name, package in programs.items() if shutil.which(name) is None}
    missing |= {package: package for package in uninstalled(packages)}
    if missing:
        raise Failure(f"this needs {', '.join(missing)}, which cannot be found; on Debian, run:\n"
                      f"    sudo apt-get install {' '.join(dict.fromkeys(missing.values()))}")


def job_count() -> str:
    return os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL") or str(len(os.sched_getaffinity(0)))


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
