"""Reads a game's folder: its game.toml, its pack.toml, and what kind of code it has."""

import difflib
import re
import struct
import tomllib
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from .report import Failure


@dataclass(frozen=True)
class Options:
    """The keys of pack.toml, which docs/shipping.md describes."""

    version: int = 1
    release: str = "1.0"
    publisher: str = ""
    icon: str = ""
    exclude: list[str] = field(default_factory=list)
    include: list[str] = field(default_factory=list)
    modules: list[str] = field(default_factory=list)
    console: bool = False
    quality: int = 85


@dataclass(frozen=True)
class Game:
    folder: Path  # Absolute.
    name: str  # Fit for a file's name on every system.
    title: str
    script: Path | None  # The main.py of a Python game. Any other is a CMake project.
    settings: Path | None  # Its game.toml.
    options: Options
    icon: Path  # A square PNG.


KIND_WORDS = {int: "a whole number", str: "text in quotes", bool: "true or false",
              list: "a list of texts"}


def read_toml(file: Path) -> tuple[dict[str, Any], str]:
    try:
        text = file.read_text(encoding="utf-8-sig")
        return tomllib.loads(text), text
    except UnicodeDecodeError:
        raise Failure(f"{file}: this is not UTF-8 text; save it as that") from None
    except tomllib.TOMLDecodeError as error:
        line = re.search(r" \(at line (\d+).*", str(error))
        raise Failure(f"{file}:{line[1]}: {str(error)[:line.start()]}" if line
                      else f"{file}: {error}") from None


def read_options(file: Path) -> Options:
    if not file.exists():
        return Options()
    table, text = read_toml(file)

    def refuse(key: str, cause: str) -> Failure:
        found = re.search(rf"""^[ \t]*["'\[]*{re.escape(key)}\b""", text, re.MULTILINE)
        line = text.count("\n", 0, found.start()) + 1 if found else 1
        return Failure(f"{file}:{line}: {cause}")

    if type(table.get("version")) is int and table["version"] > Options.version:
        raise refuse("version", f"this is version {table['version']} of the format, and only "
                                f"{Options.version} is known; use a newer Scrollwork")
    keys = [each.name for each in fields(Options)]
    for key, value in table.items():
        if key not in keys:
            guess = "".join(f' (did you mean "{near}"?)'
                            for near in difflib.get_close_matches(key, keys, 1))
            raise refuse(key, f'there is no setting "{key}"{guess}; there are {", ".join(keys)}')
        kind = type(getattr(Options(), key))
        if type(value) is not kind or (kind is list and any(type(it) is not str for it in value)):
            hint = "; the game's own version is `release`" if key == "version" else ""
            raise refuse(key, f"{key} must be {KIND_WORDS[kind]}{hint}")
    options = Options(**table)
    if not 1 <= options.quality <= 100:
        raise refuse("quality", f"quality is {options.quality}, but must be from 1 to 100")
    if not re.fullmatch(r"\w[\w.+-]*", options.release):
        raise refuse("release", f'release is "{options.release}"; write it like "1.2" or "2.0-rc1"')
    return options


def png_size(file: Path) -> tuple[int, int] | None:
    with file.open("rb") as stream:
        head = stream.read(24)
    if len(head) < 24 or not head.startswith(b"\x89PNG\r\n\x1a\n"):
        return None
    width, height = struct.unpack(">II", head[16:])
    return width, height


def find_icon(folder: Path, options: Options) -> Path:
    icon = folder / (options.icon or "icon.png")
    if not icon.is_file():
        if options.icon:
            raise Failure(f'{folder / "pack.toml"}: the icon "{options.icon}" is not there')
        return Path(__file__).with_name("icon.png")
    size = png_size(icon)
    if size is None or size[0] != size[1]:
        raise Failure(f"{icon}: an icon must be a square PNG, best of 256 x 256 pixels")
    return icon


def file_name(name: str) -> str:
    return re.sub(r"[^\w.+-]+", "-", name).strip(".-") or "game"


def read_game(given: Path, *, console: bool = False) -> Game:
    folder = given.resolve()
    if not folder.is_dir():
        cause = "this is a file" if folder.exists() else "there is no such folder"
        raise Failure(f"{given}: {cause}; give the folder that holds the game")
    script, settings = folder / "main.py", folder / "game.toml"
    if not script.is_file() and not (folder / "CMakeLists.txt").is_file():
        raise Failure(f"{given}: a game has a main.py or a CMakeLists.txt, and this folder has "
                      'neither; "scrollwork new" writes one')
    table = read_toml(settings)[0] if settings.exists() else {}
    name = str(table.get("name", folder.name))
    options = read_options(folder / "pack.toml")
    return Game(folder=folder, name=file_name(name), title=str(table.get("title", name)),
                script=script if script.is_file() else None,
                settings=settings if settings.exists() else None,
                options=replace(options, console=options.console or console),
                icon=find_icon(folder, options))
