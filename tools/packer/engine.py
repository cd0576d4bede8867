"""Where the parts of this Scrollwork are."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Engine:
    """A build folder, an installation and a wheel all have this shape. See cmake/start.py.in."""

    version: str
    prefix: Path
    sources: Path  # The checkout, or a copy of all that building the engine takes.
    packages: Path  # The folder that holds the Python package `scrollwork`.

    @property
    def command(self) -> Path:
        return self.prefix / "bin/scrollwork"

    @property
    def has_module(self) -> bool:
        return any((self.packages / "scrollwork").glob("_core*.so"))

    @property
    def config(self) -> Path:
        """What `find_package(Scrollwork)` looks for, with the libraries for this machine."""
        return self.prefix / "lib/cmake/Scrollwork"

    @property
    def parts(self) -> Path:
        """Built files that only packages need."""
        return self.prefix / "lib/scrollwork"
