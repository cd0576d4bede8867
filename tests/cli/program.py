import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class Program:
    """A built program. Calling it runs it to its end, by default with no display."""

    def __init__(self, path):
        self.path = path

    def __fspath__(self):
        return str(self.path)

    def __str__(self):
        return str(self.path)

    def __call__(self, *arguments, check=False, env=None, timeout=120, **options):
        """Returns the CompletedProcess, with text output. `env` adds to the environment."""
        inherited = {name: value for name, value in os.environ.items()
                     if name not in ("DISPLAY", "WAYLAND_DISPLAY")}
        result = subprocess.run(
            [self.path, *map(str, arguments)], env=inherited | (env or {}), timeout=timeout,
            capture_output=True, encoding="utf-8", errors="replace", **options)
        assert not check or result.returncode == 0, result.stderr
        return result
