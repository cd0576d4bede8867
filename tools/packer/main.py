"""The subcommands that are written in Python. The `scrollwork` command has checked their usage."""

import argparse
import runpy
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from .engine import Engine
from .new import new
from .pack import TARGETS, pack
from .project import build_and_play
from .report import Failure


def run_pack(engine: Engine, arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(prog="scrollwork pack")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--target", choices=TARGETS, required=True)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--runtime", type=Path)
    parser.add_argument("--console", action="store_true")
    given = parser.parse_args(arguments)
    pack(engine, given.folder, given.target, given.output, runtime=given.runtime,
         console=given.console)


def run_new(engine: Engine, arguments: Sequence[str]) -> None:
    folder, template, language = arguments
    new(engine, Path(folder), template, language == "python")


def run_project(engine: Engine, arguments: Sequence[str]) -> None:
    build_and_play(engine, Path(arguments[0]), arguments[1:])


def run_in_package(engine: Engine, arguments: Sequence[str]) -> None:
    """Does what `python -m scrollwork` does, with the package of this Scrollwork."""
    if not engine.has_module:
        raise Failure(f"{engine.packages}: the Python module is not built; run ./test, or "
                      "build with -DSCROLLWORK_PYTHON=ON")
    if str(engine.packages) not in sys.path:
        sys.path.insert(0, str(engine.packages))
    sys.argv[1:] = arguments
    runpy.run_module("scrollwork", run_name="__main__", alter_sys=True)


COMMANDS = {"new": run_new, "pack": run_pack, "build-and-play": run_project}


def main(engine: Engine, arguments: Sequence[str]) -> int:
    try:
        if arguments[0] not in COMMANDS:
            run_in_package(engine, arguments)
            return 0
        # As an exception, so that what is half made is removed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        COMMANDS[arguments[0]](engine, arguments[1:])
        return 0
    except Failure as failure:
        print(failure, file=sys.stderr)
    except OSError as error:
        print(f"{error.filename or 'scrollwork'}: {error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
    return 1
