"""A packed Python game starts here, as `python -m _start_game`, with data/ beside the program."""

import builtins
import os
import runpy
import sys

HAS_CONSOLE = False  # The packer sets it.

if __name__ == "__main__":
    sys.path.insert(0, os.path.join(os.path.dirname(sys.executable), "data"))
    os.environ["SCROLLWORK_CONSOLE"] = "1" if HAS_CONSOLE else "0"
    vars(builtins).update(exit=sys.exit, quit=sys.exit)  # As `site` would, which does not run.
    runpy.run_module("main", run_name="__main__", alter_sys=True)
