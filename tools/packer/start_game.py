"""A packed Python game starts here, as `python -m _start_game`, with data/ beside the program."""

import builtins
import os
import runpy
import sys
from contextlib import suppress

HAS_CONSOLE = False  # The packer sets it.

if sys.platform == "win32":
    import _winapi
    import msvcrt

    # The launcher gave messages somewhere to go only after Python's C library had looked.
    for name, channel in (("stdout", -11), ("stderr", -12)):
        with suppress(OSError, TypeError):
            if getattr(sys, name) is None:
                descriptor = msvcrt.open_osfhandle(_winapi.GetStdHandle(channel), os.O_WRONLY)
                setattr(sys, name, open(descriptor, "w", buffering=1, encoding="utf-8",
                                        errors="backslashreplace", closefd=False))

if __name__ == "__main__":
    sys.path.insert(0, os.path.join(os.path.dirname(sys.executable), "data"))
    os.environ["SCROLLWORK_CONSOLE"] = "1" if HAS_CONSOLE else "0"
    vars(builtins).update(exit=sys.exit, quit=sys.exit)  # As `site` would, which does not run.
    runpy.run_module("main", run_name="__main__", alter_sys=True)
