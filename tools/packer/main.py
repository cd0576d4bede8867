"""The subcommands that are written in Python. The `scrollwork` command has checked their usage."""

import runpy
import signal
import sys
from collections.abc import Sequence

from .engine import Engine
from .report import Failure

COMMANDS = "new", "pack", "build-and-play"


def run_in_package(engine: Engine, arguments: Sequence[str]) -> None:
    """Does what `python -m scrollwork` does, with the package of this Scrollwork."""
    if not engine.has_module:
        raise Failure(f"{engine.packages}: the Python module is not built; run ./test, or "
                      "build with -DSCROLLWORK_PYTHON=ON")
    if str(engine.packages) not in sys.path:
        sys.path.insert(0, str(engine.packages))
    sys.argv[1:] = arguments
    runpy.run_module("scrollwork", run_name="__main__", alter_sys=True)


def main(engine: Engine, arguments: Sequence[str]) -> int:
    try:
        if arguments[0] not in COMMANDS:
            run_in_package(engine, arguments)
            return 0
        # As an exception, so that what is half made is removed.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        # Only now, since compiling all that they need would hold up the start of every game.
        sys.dont_write_bytecode = True
        from .commands import RUNNERS
        RUNNERS[arguments[0]](engine, arguments[1:])
        return 0
    except Failure as failure:
        print(failure, file=sys.stderr)
    except OSError as error:
        print(f"{error.filename or 'scrollwork'}: {error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
    return 1
