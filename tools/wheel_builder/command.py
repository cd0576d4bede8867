"""Scrollwork's programs, libraries and sources, and the entry of the `scrollwork` command."""

import os
import runpy
import signal
import sys


def main() -> None:
    here = os.path.dirname(os.path.abspath(__file__))
    # By its path, since importing the package would fail for the very same reason.
    checks = runpy.run_path(os.path.join(here, "../scrollwork/_libraries.py"))
    if message := checks["missing_libraries"]():
        sys.exit(message)
    os.environ.setdefault("SCROLLWORK_PYTHON", sys.executable)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and that is inherited.
    os.execv(os.path.join(here, "bin/scrollwork"), ["scrollwork", *sys.argv[1:]])
