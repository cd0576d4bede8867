"""Chooses, checks and gathers the files that a game reads."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from .cache import cache_folder, digest, forget_unused
from .engine import Engine
from .game import Game, read_toml
from .output import RECORD, delivered_earlier
from .programs import Command
from .report import Failure, step, warn

# Code, what art and sound were exported from, and what debugging and editing leave behind.
LEFT_OUT = """
    .* __pycache__ *.py *.pyc *.pyi py.typed *.pyx *.ipynb *.sh
    *.c *.cc *.cpp *.cxx *.h *.hh *.hpp *.hxx *.inl *.ipp *.inc *.cmake CMakeLists.txt
    CMake*Presets.json compile_commands.json Makefile pyproject.toml requirements*.txt pack.toml
    *.md *.ase *.aseprite *.xcf *.psd *.kra *.ora *.blend *.blend1 *.ai *.afdesign *.aup3
    *.tiled-project *.tiled-session *.replay *.log *.bak *.orig *.autosave *.tmp *~ *.o *.a *.pdb
    *.debug Thumbs.db /tests /build /dist
""".split()
# A folder with one of these is a build, a virtual environment, or holds packages.
FOREIGN_MARKS = ("CMakeCache.txt", "pyvenv.cfg", RECORD)
MAP_SUFFIXES = (".tmx", ".tmj")


@dataclass(frozen=True)
class Assets:
    """Paths are from the game's folder."""

    files: list[Path]
    backdrops: list[Path]  # Those of the files that are streamed. Each ships baked.


def matches(path: Path, patterns: Sequence[str]) -> bool:
    """A pattern with a slash counts from the game's folder. One that fits a folder fits its all."""
    return any(
        fnmatchcase(part.as_posix(), pattern.strip("/")) if "/" in pattern.rstrip("/")
        else fnmatchcase(part.name, pattern.rstrip("/"))
        for part in (path, *path.parents[:-1]) for pattern in patterns)


def walk(game: Game, output: Path) -> Iterator[Path]:
    for top, folders, names in os.walk(game.folder, followlinks=True):
        here = Path(top)
        inside = here.relative_to(game.folder)
        loops = any(here.samefile(game.folder / above) for above in inside.parents)
        if inside.parts and (loops or here.samefile(output) or set(FOREIGN_MARKS) & set(names)):
            folders.clear()
            continue
        yield from (inside / name for name in names if (here / name).is_file())


def levels_of(game: Game, files: Sequence[Path]) -> list[Path]:
    """Those of game.toml, and every other map, since a door or the code may lead to it."""
    listed = read_toml(game.settings)[0].get("levels", []) if game.settings else []
    names = [listed] if isinstance(listed, str) else listed
    levels = [Path(os.path.normpath(name.replace("\\", "/"))) for name in names]
    # Where game.toml lists the levels, another drawing is more likely the source of a picture.
    suffixes = MAP_SUFFIXES if game.settings else (*MAP_SUFFIXES, ".svg")
    return list(dict.fromkeys(levels + [file for file in files if file.suffix.lower() in suffixes]))


def check(engine: Engine, game: Game, subjects: Sequence[Path]) -> None:
    if not subjects:
        return
    command: Command = [engine.command, "check", *(game.folder / subject for subject in subjects)]
    env = {**os.environ, "SCROLLWORK_PYTHON": sys.executable, "PYTHONDONTWRITEBYTECODE": "1"}
    if subprocess.run(command, stdout=sys.stderr, env=env).returncode != 0:
        raise Failure(f"{game.folder}: nothing was packed; mend the errors above, or list an "
                      "unused level under `exclude` in pack.toml")


def choose_assets(engine: Engine, game: Game, output: Path) -> Assets:
    """Checks the game first. What a level links to is taken, whatever the patterns say."""
    options = game.options
    files = {file for file in walk(game, output)
             if matches(file, options.include) or not matches(file, LEFT_OUT + options.exclude)}
    files -= set(delivered_earlier(game.folder))  # With `-o .`, they lie among the game's files.
    files.discard(Path("core"))  # What a crash dumps. A folder of that name stays.
    if game.settings is None:
        warn(f"{game.folder}: with no game.toml, players lose their saves when the game is moved; "
             "add one with a name")
    step("Checking the levels")
    if game.script and engine.has_module:
        check(engine, game, [game.folder])  # That also holds the levels against its components.
    elif game.settings:
        check(engine, game, [game.settings])
    if game.settings:
        files.add(Path(game.settings.name))
    levels = levels_of(game, sorted(files))
    listed = levels_of(game, [])
    check(engine, game, [level for level in levels if level not in listed])

    uses: dict[Path, set[str]] = {}
    for level in levels:  # It grows.
        settings = ["--settings", game.settings.name] if game.settings else []
        listing = subprocess.run([engine.command, "links", *settings, "--", level],
                                 cwd=game.folder, stdout=subprocess.PIPE)
        if listing.returncode != 0:
            raise Failure(f"{game.folder}: nothing was packed, since players would miss that file")
        for entry in os.fsdecode(listing.stdout).split("\0")[:-1]:
            use, name = entry.split(" ", 1)
            file = Path(os.path.normpath(name))
            if file.is_absolute() or file.parts[0] == "..":
                raise Failure(f'{game.folder / level}: players would not find "{name}"; keep it '
                              "in the game's folder, and link to it by a relative path")
            if use != "named":
                uses.setdefault(file, set()).add(use)
            elif file.suffix.lower() == ".svg" and file in files and file not in levels:
                levels.append(file)
    return Assets(sorted(files | set(uses)),
                  sorted(file for file in uses if uses[file] == {"streamed"}))


def check_gathered(engine: Engine, game: Game, data: Path) -> None:
    """Finds what the game misses where it now lies: a file that was left out, or is elsewhere."""
    if game.settings is None:
        return
    result = subprocess.run([engine.command, "check", game.settings.name], cwd=data,
                            capture_output=True, encoding="utf-8", errors="replace")
    if result.returncode != 0:
        raise Failure(f"{result.stderr}{game.folder}: the package would lack those files; keep "
                      "them in the game's folder, and list them under `include` in pack.toml")


def baked(engine: Engine, game: Game, image: Path) -> Path:
    """The cached bake of an image. It is lossy only if the image was."""
    with image.open("rb") as stream:
        head = stream.read(4)
    if head == b"\x89SWB":
        return image
    quality = ["--quality", str(game.options.quality)] if head.startswith(b"\xff\xd8") else []
    bake = cache_folder("bakes") / f"{digest(engine.version, *quality, image)}.swb"
    if not bake.exists():
        step(f"Baking {image.relative_to(game.folder)}")
        forget_unused(bake.parent)
        if subprocess.run([engine.command, "bake", image, "-o", bake, *quality],
                          stdout=subprocess.DEVNULL).returncode != 0:
            raise Failure(f"{image}: it could not be baked")
    bake.touch()
    return bake


def copy_assets(engine: Engine, game: Game, assets: Assets, to: Path) -> None:
    """A bake takes the name of its image: the engine goes by content, so no level changes."""
    step(f"Gathering {len(assets.files)} files")
    to.mkdir(parents=True, exist_ok=True)
    for file in assets.files:
        source = game.folder / file
        (to / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(baked(engine, game, source) if file in assets.backdrops else source,
                        to / file)
    shutil.copyfile(game.icon, to / "icon.png")
    if game.settings and "name" not in (settings := read_toml(game.settings))[0]:
        # It would be named after its new folder, and share its saves with all other such games.
        name = json.dumps(game.folder.name, ensure_ascii=False)
        (to / game.settings.name).write_text(f"name = {name}\n{settings[1]}", encoding="utf-8")
