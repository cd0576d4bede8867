"""Fetches the source of Debian packages from the archives that the machine already uses."""

import shutil
from contextlib import suppress
from pathlib import Path

from ..programs import run
from ..report import Failure, warn


def installed_source(package: str) -> tuple[str, str]:
    """The name and version of the source from which an installed package was built."""
    with suppress(Failure):
        fields = "${db:Status-Status} ${source:Package} ${source:Version}\n"
        status, *source = run(["dpkg-query", "--show", "--showformat", fields, package]).split()
        if status == "installed":
            return source[0], source[1]
    raise Failure(f"this needs {package}, which is not installed; on Debian, run:\n"
                  f"    sudo apt-get install {package}")


class Archive:
    """apt with source lists of its own in `folder`, so that it needs no rights and changes none of
    the machine's settings."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._options = [f"-oDir::Etc::SourceList={folder / 'sources.list'}",
                         "-oDir::Etc::SourceParts=-", f"-oDir::State::Lists={folder / 'lists'}",
                         f"-oDir::Cache={folder}"]

    def unpack(self, package: str, into: Path) -> None:
        """Makes `into` the patched source of `package`, at the installed version if that can be
        had, and otherwise at the newest that can."""
        if not self._folder.exists():
            self._update()
        name, installed = installed_source(package)
        listing = run(["apt-cache", *self._options, "showsrc", "--only-source", name])
        listed = [line.split()[1] for line in listing.splitlines() if line.startswith("Version:")]
        download = self._folder / "download"
        failure = Failure(f"apt knows no source of {name}; run: sudo apt-get update")
        # apt lists the release before its updates.
        for version in sorted(dict.fromkeys(reversed(listed)), key=lambda v: v != installed):
            shutil.rmtree(download, ignore_errors=True)
            download.mkdir()
            try:
                run(["apt-get", *self._options, "source", "--only-source", f"{name}={version}"],
                    cwd=download)
            except Failure as error:
                failure = error
                continue
            if version != installed:
                warn(f"the source of {name} {installed} cannot be had, so this is {version}")
            next(path for path in download.iterdir() if path.is_dir()).rename(into)
            return
        raise failure

    def _update(self) -> None:
        lines = run(["apt-get", "indextargets", "--format",
                     "deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)", "Created-By: Packages",
                     "Origin: Debian"]).splitlines()
        if not lines:
            raise Failure("apt knows no Debian archive; run: sudo apt-get update")
        (self._folder / "lists" / "partial").mkdir(parents=True)
        (self._folder / "sources.list").write_text("\n".join(dict.fromkeys(lines)) + "\n")
        run(["apt-get", *self._options, "update", "--error-on=any"])
