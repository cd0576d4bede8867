"""Puts finished packages into the user's folder, and harms nothing else there."""

import json
import os
import shutil
import signal
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from .cache import digest
from .report import Failure, files_in

# Lists what earlier runs wrote, so that only those files are ever replaced.
RECORD = ".scrollwork-pack.json"
RECORD_VERSION = 1


@contextmanager
def workbench(output: Path) -> Iterator[Path]:
    """A hidden folder in `output`, from which a rename delivers. It is gone afterwards."""
    if output.exists() and not output.is_dir():
        raise Failure(f"{output}: this is a file; -o takes a folder")
    created = [folder for folder in (output, *output.parents) if not folder.exists()]
    output.mkdir(parents=True, exist_ok=True)
    bench = Path(tempfile.mkdtemp(prefix=".packing-", dir=output))
    try:
        yield bench
    finally:
        shutil.rmtree(bench, ignore_errors=True)
        with suppress(OSError):  # They stay if they hold anything.
            for folder in created:
                folder.rmdir()


def read_record(output: Path) -> dict[str, str]:
    """Each file's digest by its path. A record that cannot be read vouches for nothing."""
    with suppress(OSError, ValueError, TypeError, KeyError):
        record = json.loads((output / RECORD).read_bytes())
        if record["version"] == RECORD_VERSION:
            return {name: key for name, key in dict(record["files"]).items()
                    if isinstance(name, str) and ".." not in Path(name).parts}
    return {}


def delivered_earlier(output: Path) -> list[Path]:
    return [Path(name) for name in read_record(output)]


def deliver(products: Sequence[Path], output: Path) -> list[Path]:
    """Moves files and folders into `output`: all of them, or none if a user's file is in the way.

    In a folder that an earlier run wrote, what the user has added stays.
    """
    record = read_record(output)
    fresh = {file.relative_to(product.parent).as_posix(): file
             for product in products for file in files_in(product)}

    def is_ours(name: str) -> bool:
        file = output / name
        return file.is_file() and not file.is_symlink() and record.get(name) == digest(file)

    for name in fresh:
        blockers = [output / above for above in Path(name).parents[:-1]
                    if os.path.lexists(output / above) and not (output / above).is_dir()]
        if os.path.lexists(output / name) and not is_ours(name):
            blockers.append(output / name)
        if blockers:
            raise Failure(f"{blockers[0]}: this is in the way, and is not as an earlier pack left "
                          "it; move it, or give another folder to -o")

    tops = {product.name for product in products}
    stale = [name for name in record if name.split("/")[0] in tops and name not in fresh]
    kept = {name: key for name, key in record.items() if name not in stale}
    kept |= {name: digest(file) for name, file in fresh.items()}
    draft = products[0].with_name(RECORD)
    draft.write_text(json.dumps({"version": RECORD_VERSION, "files": kept}, indent=1) + "\n")

    # Only renames and removals are left. They take a moment, and an interrupt waits for them.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        for name in filter(is_ours, stale):
            (output / name).unlink()
        for name, file in fresh.items():
            (output / name).parent.mkdir(parents=True, exist_ok=True)
            file.replace(output / name)
        draft.replace(output / RECORD)
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
    return [output / product.name for product in products]
