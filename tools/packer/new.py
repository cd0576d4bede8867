"""`scrollwork new`: writes a small game from one of the folders of templates/."""

import json
import os
import re
import shlex
import shutil
import unicodedata
from pathlib import Path

from .cache import digest
from .engine import Engine
from .output import workbench
from .report import Failure

# With what their READMEs say of the controls.
TEMPLATES = {
    "platformer": "The arrows run and Space jumps.",
    "shooter": "The arrows steer and Space fires.",
    "digger": "The arrows walk, Space jumps, and X or the mouse digs.",
    "topdown": "The arrows walk.",
}
# CMake and Scrollwork have targets of these names, and a Linux package has such folders.
TAKEN_NAMES = "all clean data help install lib package scrollwork test".split()


def names_for(folder: Path) -> tuple[str, str]:
    """A name that suits a program on any system, and a title."""
    plain = unicodedata.normalize("NFKD", folder.name).encode("ascii", "ignore").decode()
    # Games of one name share their saves, and replace each other when they are installed.
    name = re.sub(r"[^a-z0-9]+", "-", plain.lower()).strip("-") or f"game-{digest(folder.name)[:6]}"
    words = re.split(r"[\s_-]+", folder.name.encode(errors="replace").decode().strip(". _-"))
    title = " ".join(word[:1].upper() + word[1:] for word in words)
    return f"{name}-game" if name in TAKEN_NAMES else name, title or "Game"


def write_game(engine: Engine, to: Path, template: str, is_python: bool, name: str,
               title: str) -> None:
    templates = engine.sources / "templates"
    shutil.copytree(templates / template, to, copy_function=shutil.copyfile, dirs_exist_ok=True,
                    ignore=shutil.ignore_patterns(".*", "__pycache__",
                                                  "src" if is_python else "main.py"))
    for folder, _, _ in os.walk(to):
        os.chmod(folder, os.stat(folder).st_mode | 0o200)  # An installation may be read-only.

    values = {"name": name, "title": title, "controls": TEMPLATES[template],
              "code": "main.py" if is_python else "src/main.cpp", "config": str(engine.config),
              "version": ".".join(engine.version.split(".")[:2])}
    files = {"README.md.in": "README.md", "gitignore.in": ".gitignore"}
    if not is_python:
        files["CMakeLists.txt.in"] = "CMakeLists.txt"
    for source, file in files.items():
        text = (templates / "common" / source).read_text(encoding="utf-8")
        (to / file).write_text(re.sub(r"@(\w+)@", lambda key: values[key[1]], text),
                               encoding="utf-8", errors="surrogateescape")

    settings = to / "game.toml"
    settings.write_text(re.sub(
        r'^(name|title) = "[^"]*"',
        lambda key: f"{key[1]} = {json.dumps(values[key[1]], ensure_ascii=False)}",
        settings.read_text(encoding="utf-8"), flags=re.MULTILINE), encoding="utf-8")


def new(engine: Engine, folder: Path, template: str, is_python: bool) -> None:
    if folder.exists() and not folder.is_dir():
        raise Failure(f"{folder}: this is a file; name a new or empty folder")
    if folder.exists() and any(entry.name != ".git" for entry in folder.iterdir()):
        raise Failure(f"{folder}: this folder is not empty; name a new or empty one")
    with workbench(folder) as bench:
        write_game(engine, bench, template, is_python, *names_for(folder.resolve()))
        for entry in list(bench.iterdir()):
            entry.rename(folder / entry.name)
    print(f"Wrote a {template} game in {'Python' if is_python else 'C++'}. To play it:\n"
          f"    scrollwork play {shlex.quote(str(folder))}")
