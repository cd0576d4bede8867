"""What a Linux program or library needs and offers, as binutils tells it."""

import re
from dataclasses import dataclass
from pathlib import Path

from .programs import run

PLAIN = {"LC_ALL": "C"}
SYMBOL = re.compile(r"^ *\d+: \w+ +\w+ (\w+) +(\w+) +\w+ +(\w+) ([^@\s]+)(?:@+(\S+))?", re.M)


@dataclass(frozen=True, order=True)
class Symbol:
    name: str
    version: str  # Empty if it has none.

    def __str__(self) -> str:
        return f"{self.name}@{self.version}" if self.version else self.name


@dataclass(frozen=True)
class Elf:
    needed: list[str]  # The names of the libraries that it links to directly.
    wants: set[Symbol]
    offers: set[Symbol]
    data: set[str]  # The names of those of its offers that are not functions.


def read_elf(file: Path) -> Elf:
    text = run(["readelf", "--wide", "--dynamic", "--dyn-syms", "--relocs", file], env=PLAIN)
    elf = Elf(re.findall(r"\(NEEDED\).*\[(.+)\]", text), set(), set(), set())
    # A program seems to define the variables that it copies from a library as it starts.
    copied = set(re.findall(r"_COPY +\w+ ([^@\s]+)", text))
    for kind, binding, section, name, version in SYMBOL.findall(text):
        if section == "UND" or name in copied:
            elf.wants.add(Symbol(name, version))
        elif binding != "LOCAL":
            elf.offers.add(Symbol(name, version))
            if kind == "OBJECT":
                elf.data.add(name)
    return elf


def find_libraries(file: Path) -> dict[str, Path]:
    """Where this system has each library that a file needs, directly or not."""
    return {name: Path(path)
            for name, path in re.findall(r"(\S+) => (/.*) \(0x", run(["ldd", file], env=PLAIN))}
