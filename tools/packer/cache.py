"""The folder for what is slow to make and can be made again."""

import fcntl
import hashlib
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .report import step

UNUSED_SECONDS = 30 * 24 * 3600


def cache_folder(kind: str) -> Path:
    """Creates and returns `scrollwork/pack/KIND` in the user's cache folder."""
    given = Path(os.environ.get("XDG_CACHE_HOME", ""))
    folder = (given if given.is_absolute() else Path.home() / ".cache") / "scrollwork/pack" / kind
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def digest(*parts: str | Path) -> str:
    """A short key for these texts, and for the content of these files."""
    whole = hashlib.sha256()
    for part in parts:
        if isinstance(part, str):
            whole.update(hashlib.sha256(os.fsencode(part)).digest())
        else:
            with part.open("rb") as stream:
                whole.update(hashlib.file_digest(stream, "sha256").digest())
    return whole.hexdigest()[:16]


def forget_unused(folder: Path) -> None:
    """Removes the entries of a cache folder that have not been touched for a month."""
    for entry in folder.iterdir():
        if entry.stat().st_mtime > time.time() - UNUSED_SECONDS:
            continue
        if entry.is_dir():
            shutil.rmtree(entry, ignore_errors=True)
        else:
            entry.unlink(missing_ok=True)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Creates a folder, and keeps other commands from building in it meanwhile."""
    folder.mkdir(parents=True, exist_ok=True)
    os.utime(folder)
    with (folder / ".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            step(f"Waiting for another command that builds in {folder}")
            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
