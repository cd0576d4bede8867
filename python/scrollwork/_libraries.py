"""Names the system's libraries that the engine needs and cannot load."""

import importlib
import os


def missing_libraries() -> str | None:
    """What to tell the user, if any is missing. It goes by the list that a wheel is built with."""
    listing = os.path.join(os.path.dirname(__file__), "libraries.txt")
    if not os.path.exists(listing):
        return None
    ctypes = __import__("ctypes")  # Out of the packer's sight: no package has such a list.
    missing = {}
    with open(listing, encoding="utf-8") as lines:
        for library, *package in map(str.split, lines):
            try:
                ctypes.CDLL(library)
            except OSError:
                missing[library] = package
    if not missing:
        return None
    message = f"Scrollwork needs system libraries that cannot be loaded: {', '.join(missing)}"
    if packages := sorted({name for package in missing.values() for name in package}):
        message += f". On Debian, run:\n    sudo apt-get install {' '.join(packages)}"
    return message


def load_core() -> None:
    try:
        importlib.import_module("scrollwork._core")
    except ImportError as error:
        if message := missing_libraries():
            raise ImportError(message, name=error.name, path=error.path) from None
        raise
