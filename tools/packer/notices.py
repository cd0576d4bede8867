"""The licence notices of all that a package bundles."""

import re
import shutil
import subprocess
from pathlib import Path

from .report import warn

DOCUMENTS = Path("/usr/share/doc")
COMMON_LICENCES = Path("/usr/share/common-licenses")
LICENCE_NAME = re.compile(r"(licen[cs]e|copying|copyright|notice|credits)", re.IGNORECASE)
LICENCE_SUFFIXES = ("", ".txt", ".md", ".rst", ".lib", ".lesser", ".apache", ".bsd", ".mit")


def owning_package(file: Path) -> str | None:
    """The Debian package that installed a file."""
    if shutil.which("dpkg-query") is None:
        return None
    real = str(file.resolve())
    for path in (real, real.removeprefix("/usr")):  # It knows /usr/lib's older files under /lib.
        found = subprocess.run(["dpkg-query", "--search", path], capture_output=True, text=True)
        if owner := re.search(r"^(?!diversion )([a-z0-9][a-z0-9.+-]*)[:,]", found.stdout, re.M):
            return owner[1]
    return None


class Notices:
    """Gathers texts by the name of what they cover, and writes them as one file."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}

    def add_text(self, name: str, text: str) -> None:
        self._texts[name] = text
        for licence in re.findall(rf"{COMMON_LICENCES}/([\w.-]*\w)", text):
            if (file := COMMON_LICENCES / licence).is_file():
                self._texts[str(file)] = file.read_text(encoding="utf-8", errors="replace")

    def add_file(self, name: str, file: Path) -> None:
        self.add_text(name, file.read_text(encoding="utf-8", errors="replace"))

    def add_folder(self, name: str, folder: Path) -> bool:
        """Takes LICENSE, COPYING and the like from a folder. Returns whether it has any."""
        files = [file for file in sorted(folder.iterdir())
                 if file.is_file() and LICENCE_NAME.match(file.name)
                 and file.suffix.lower() in LICENCE_SUFFIXES]
        for file in files:
            self.add_file(f"{name}: {file.name}", file)
        return bool(files)

    def add_package(self, package: str) -> None:
        """For code or data that came from this Debian package."""
        file = DOCUMENTS / package / "copyright"
        if file.is_file():
            self.add_file(package, file)
        else:
            self.lacks(package)

    def add_built_in(self, kept: Path, with_python: bool) -> None:
        """For what is compiled into the engine. An installation has their notices in `kept`."""
        for package in Path(__file__).with_name("built_in.txt").read_text().splitlines():
            if package.startswith("#") or (package.startswith("pybind11") and not with_python):
                continue
            if (kept / package).is_file():
                self.add_file(package, kept / package)
            else:
                self.add_package(package)

    def add_owner_of(self, file: Path) -> None:
        """For a file of this system that is bundled or linked in."""
        if package := owning_package(file):
            self.add_package(package)
        else:
            self.lacks(file.name)

    def lacks(self, name: str) -> None:
        if name not in self._texts:
            warn(f"this system has no licence notice for {name}; add it to the package yourself")
            self._texts[name] = "Its notice was not found when this package was made."

    def write(self, file: Path) -> None:
        names_by_text: dict[str, list[str]] = {}
        for name in sorted(self._texts, key=lambda name: (name.startswith("/"), name)):
            names_by_text.setdefault(self._texts[name], []).append(name)
        rule = "=" * 79
        parts = [f"{rule}\n{', '.join(names)}\n{rule}\n\n{text.strip()}\n"
                 for text, names in names_by_text.items()]
        heading = "This game is made with Scrollwork, and includes the works named below.\n"
        file.write_text("\n".join([heading, *parts]), encoding="utf-8")
