"""What the packer says: its progress, its warnings, and why it stops."""

import sys
from pathlib import Path


class Failure(Exception):
    """Ends the command with status 1. The text reads `file: cause`, and says what to do."""


def step(text: str) -> None:
    print(f"-- {text}", file=sys.stderr, flush=True)


def warn(text: str) -> None:
    print(f"warning: {text}", file=sys.stderr, flush=True)


def files_in(path: Path) -> list[Path]:
    """Every file under a folder, in a fixed order; or else the file itself."""
    return sorted(file for file in path.rglob("*") if file.is_file()) if path.is_dir() else [path]


def size_text(path: Path) -> str:
    """The size of a file, or of all that a folder holds."""
    return f"{sum(file.stat().st_size for file in files_in(path)) / 1e6:.1f} MB"
