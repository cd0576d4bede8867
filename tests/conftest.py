"""Lets the tests import the package that was built."""

import os
import signal
import sys
from pathlib import Path

from desktop import desktop  # noqa: F401 (a fixture)

BUILD = Path(__file__).resolve().parents[1] / "build"
PROGRAM = Path(os.environ.get("SCROLLWORK", BUILD / "bin/scrollwork")).resolve()
PACKAGES = PROGRAM.parents[1] / "python"

sys.path.insert(0, str(PACKAGES))

# A job in the background ignores Ctrl-C, and so would the programs that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
