"""What Explorer shows of a program: its icon, its name and its version."""

import re
import struct
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..cache import cache_folder, digest, forget_unused, locked
from ..engine import Engine
from ..game import Game
from ..programs import run

LARGEST_ICON = 256
SMALLEST_ICON = 16
MANIFEST = Path(__file__).with_name("manifest.xml")


@dataclass(frozen=True)
class Resources:
    icon: Path  # An .ico file.
    compiled: Path  # An object file to link.


def compile_resources(engine: Engine, game: Game) -> Resources:
    """Each game's are always in the same place, so that a new icon or release only relinks it."""
    folder = cache_folder("resources") / digest(str(game.folder))
    resources = Resources(folder / "game.ico", folder / "game.obj")
    with locked(folder):
        forget_unused(folder.parent)
        resources.icon.write_bytes(icon_file(icon_pictures(engine, game.icon)))
        (folder / MANIFEST.name).write_bytes(MANIFEST.read_bytes())
        (folder / "game.rc").write_text(resource_script(game))
        run(["x86_64-w64-mingw32-windres", "game.rc", resources.compiled.name], cwd=folder)
    return resources


def side_of(png: bytes) -> int:
    return int.from_bytes(png[16:20], "big")


def icon_pictures(engine: Engine, icon: Path) -> list[bytes]:
    """The icon and its halves as PNG, in the sizes that Windows has use for."""
    pictures = [icon.read_bytes()]
    with tempfile.TemporaryDirectory() as folder:
        half = Path(folder, "half.png")
        while side_of(pictures[-1]) >= 2 * SMALLEST_ICON:
            # The first is read where it lies, so that an error names it.
            run([engine.command, "halve", half if half.exists() else icon, half])
            pictures.append(half.read_bytes())
    return [picture for picture in pictures if side_of(picture) <= LARGEST_ICON]


def icon_file(pictures: Sequence[bytes]) -> bytes:
    entry = struct.Struct("<BBxxHHII")
    head = struct.pack("<HHH", 0, 1, len(pictures))
    offset = len(head) + entry.size * len(pictures)
    for picture in pictures:
        side = side_of(picture) % 256  # Zero stands for 256.
        head += entry.pack(side, side, 1, 32, len(picture), offset)
        offset += len(picture)
    return b"".join([head, *pictures])


def version_numbers(release: str) -> list[int]:
    """The four numbers that Windows wants: "2.1-rc3" is 2, 1, 0, 0."""
    dotted = re.search(r"[0-9]+(\.[0-9]+)*", release)
    numbers = [min(int(number), 0xffff) for number in dotted[0].split(".")] if dotted else []
    return (numbers + [0] * 4)[:4]


def version_texts(game: Game) -> dict[str, str]:
    texts = {"ProductName": game.title, "FileDescription": game.title,
             "ProductVersion": game.options.release, "FileVersion": game.options.release,
             "CompanyName": game.options.publisher}
    return {key: text for key, text in texts.items() if text}


def wide_literal(text: str) -> str:
    """All in escapes, so that neither quotes nor the compiler's code page matter."""
    units = struct.iter_unpack("<H", text.encode("utf-16-le"))
    return 'L"' + "".join(f"\\x{unit:04x}" for unit, in units) + '"'


def resource_script(game: Game) -> str:
    numbers = ",".join(map(str, version_numbers(game.options.release)))
    values = "\n".join(f'VALUE "{key}", {wide_literal(text)}'
                       for key, text in version_texts(game).items())
    # 24 is a manifest; 0x409 and 1200 are English in UTF-16.
    return f"""\
1 ICON "game.ico"
1 24 "{MANIFEST.name}"
1 VERSIONINFO FILEVERSION {numbers} PRODUCTVERSION {numbers} FILEOS 0x40004 FILETYPE 1 {{
BLOCK "StringFileInfo" {{ BLOCK "040904b0" {{
{values}
}} }}
BLOCK "VarFileInfo" {{ VALUE "Translation", 0x409, 1200 }}
}}
"""
