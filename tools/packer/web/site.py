"""Writes the folder that is served.

Each file that the page fetches is named after its content, so that no cache mixes two releases.
"""

import gzip
import hashlib
import html
import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from string import Template

from ..game import Game, png_size
from .pieces import PIECE_BYTES, cut

PAGE = Path(__file__).with_name("page")
# They share one scope, in this order.
SCRIPTS = ("cover", "download", "backdrops", "saves", "screen", "input", "controllers", "sound",
           "runner", "main")
MARK_LENGTH = 12


def write_download(site: Path, stem: str, content: bytes) -> dict[str, object]:
    packed = gzip.compress(content, mtime=0)
    # Not .gz, which some servers have the browser unpack.
    name = f"{stem}-{hashlib.sha256(packed).hexdigest()[:MARK_LENGTH]}.bin"
    (site / name).write_bytes(packed)
    return {"url": name, "bytes": len(packed)}


def write_data(site: Path, data: Path, backdrops: Sequence[Path]) -> dict[str, object]:
    """Returns what the page must know of the game's files."""
    files = {}
    streamed = []
    for file in sorted(filter(Path.is_file, data.rglob("*"))):
        path = f"/data/{file.relative_to(data).as_posix()}"
        if file.relative_to(data) not in backdrops:
            files[path] = file.read_bytes()
            continue
        with file.open("rb") as bake:
            folder = f"tiles/{hashlib.file_digest(bake, 'sha256').hexdigest()[:MARK_LENGTH]}"
        files[path] = cut(file, site / folder)
        streamed.append({"path": path, "folder": folder, "bytes": file.stat().st_size})
    return {"data": write_download(site, "data", b"".join(files.values())),
            "files": [(path, len(content)) for path, content in files.items()],
            "backdrops": streamed, "pieceBytes": PIECE_BYTES}


def page_text(game: Game, contents: dict[str, object]) -> str:
    """The style and the scripts are inside, so that it can always say what else failed to load."""
    def source(name: str) -> str:
        return (PAGE / name).read_text(encoding="utf-8")

    publisher = game.options.publisher
    return Template(source("index.html")).substitute(
        title=html.escape(game.title), credit=f"{html.escape(publisher)} · " if publisher else "",
        style=source("page.css"), scripts="\n".join(source(f"{name}.js") for name in SCRIPTS),
        contents=json.dumps(contents, separators=(",", ":")).replace("<", r"\u003c"))


def manifest_text(game: Game) -> str:
    """From a phone's home screen, the game then starts with no browser around it."""
    icon = {"src": "icon.png", "sizes": "{}x{}".format(*png_size(game.icon) or (0, 0))}
    return json.dumps({"name": game.title, "start_url": ".", "display": "fullscreen",
                       "background_color": "#0f1016", "icons": [icon]}, indent=2) + "\n"


def write_site(site: Path, game: Game, script: Path, laid_out: Path,
               backdrops: Sequence[Path]) -> int:
    """`script` is Emscripten's, beside its .wasm. Returns the size of the first download."""
    site.mkdir()
    contents: dict[str, object] = {
        "name": game.name,
        "script": write_download(site, "script", script.read_bytes()),
        "program": write_download(site, "program", script.with_suffix(".wasm").read_bytes()),
        **write_data(site, laid_out / "data", backdrops)}
    (site / "index.html").write_text(page_text(game, contents), encoding="utf-8")
    (site / "manifest.json").write_text(manifest_text(game), encoding="utf-8")
    shutil.copyfile(game.icon, site / "icon.png")
    first_bytes = sum(file.stat().st_size for file in site.iterdir() if file.is_file())
    shutil.copyfile(laid_out / "LICENCES.txt", site / "LICENCES.txt")
    return first_bytes
