#!/usr/bin/python3
"""Checks the project's code. With no arguments it runs every linter on every file."""

import argparse
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from linters import layering, tidy
from linters.files import cpp_files, project_files, select

ROOT = Path(__file__).resolve().parents[1]


def run_on(files: Sequence[Path], *command: str) -> bool:
    return not files or subprocess.run([*command, *files], cwd=ROOT).returncode == 0


def report(problems: Sequence[str]) -> bool:
    for problem in problems:
        print(problem)
    return not problems


def check_format(files: Sequence[Path]) -> bool:
    return run_on(cpp_files(files), "clang-format-16", "--dry-run", "--Werror")


def check_layering(files: Sequence[Path]) -> bool:
    return report(layering.check(ROOT, cpp_files(files)))


def check_flake8(files: Sequence[Path]) -> bool:
    return run_on([file for file in files if file.suffix == ".py"], sys.executable, "-m", "flake8")


def check_mypy(files: Sequence[Path]) -> bool:
    sources = [file for file in files if file.suffix == ".py" and file.parts[0] != "tests"]
    # The modules of a game import each other by their bare names, so each game is checked alone.
    games = {file.parent for file in sources if (ROOT / file.parent / "main.py").is_file()
             and not (ROOT / file.parent / "__init__.py").is_file()}
    passed = run_on([file for file in sources if file.parent not in games],
                    sys.executable, "-m", "mypy")
    for game in sorted(games):
        passed &= run_on([file for file in sources if file.parent == game],
                         "env", f"MYPYPATH={game}", sys.executable, "-m", "mypy")
    return passed


def check_tidy(files: Sequence[Path]) -> bool:
    # The other engines' scenes are a project of their own, which needs those engines' headers.
    ours = [file for file in files if not file.is_relative_to("bench/peers")]
    return report(tidy.check(ROOT, cpp_files(ours)))


LINTERS: dict[str, Callable[[Sequence[Path]], bool]] = {
    "format": check_format,
    "layering": check_layering,
    "flake8": check_flake8,
    "mypy": check_mypy,
    "tidy": check_tidy,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subjects", nargs="*", metavar="MODULE_OR_PATH",
                        help="a module (its headers, sources and tests), a folder or a file")
    parser.add_argument("--only", action="append", choices=LINTERS, help="run this linter alone")
    parser.add_argument("--reformat", action="store_true", help="apply clang-format, and stop")
    arguments = parser.parse_args()
    try:
        files = select(ROOT, project_files(ROOT), arguments.subjects)
    except LookupError as error:
        parser.error(str(error))

    try:
        if arguments.reformat:
            return 0 if run_on(cpp_files(files), "clang-format-16", "-i") else 1
        failed = []
        for name in arguments.only or LINTERS:
            print(f"-- {name}", flush=True)
            if not LINTERS[name](files):
                failed.append(name)
    except FileNotFoundError as error:
        sys.exit(f"{error.filename} is missing; install the packages in tools/packages/ci.txt")
    print(f"Failed: {' '.join(failed)}" if failed else "No problems.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
