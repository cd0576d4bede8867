"""Finds the files to check."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path


def project_files(root: Path) -> list[Path]:
    """All that git tracks, and new files that it does not ignore."""
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=root)
    files = {Path(os.fsdecode(name)) for name in listing.split(b"\0")}
    return sorted(file for file in files if (root / file).is_file())


def cpp_files(files: Sequence[Path]) -> list[Path]:
    return [file for file in files if file.suffix in (".cpp", ".hpp")]


def select(root: Path, files: Sequence[Path], subjects: Sequence[str]) -> list[Path]:
    """The files of the modules or paths in `subjects`; all of them if there are none."""
    chosen = set() if subjects else set(files)
    for subject in subjects:
        if subject.isidentifier() and (root / "src" / subject).is_dir():
            places = [root / folder / subject for folder in ("include/scrollwork", "src", "tests")]
        else:
            places = [Path(subject).resolve()]
        found = {file for file in files for place in places if (root / file).is_relative_to(place)}
        if not found:
            raise LookupError(f'"{subject}" is no module, folder or file of the project')
        chosen |= found
    return sorted(chosen)
