"""The parts of the web target that need no cross compiler. tests/ports has the rest."""

import gzip
import json
import re
import struct
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from packer import web
from packer.game import read_game
from packer.report import Failure
from packer.web.site import write_site


@pytest.fixture
def game(tmp_path):
    (tmp_path / "CMakeLists.txt").touch()
    return read_game(tmp_path)


def make_site(folder, game, files, backdrops=()):
    """Returns the site, and what its page knows of it."""
    for name, content in {"game.js": b"js", "game.wasm": b"wasm", "LICENCES.txt": b"",
                          **{f"data/{name}": it for name, it in files.items()}}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    site = folder / "site"
    write_site(site, game, folder / "game.js", folder, list(map(Path, backdrops)))
    page = (site / "index.html").read_text()
    return site, json.loads(re.search(r"^}\)\((.*)\);$", page, re.MULTILINE)[1])


def unpacked(site, part):
    return gzip.decompress((site / part["url"]).read_bytes())


def test_a_python_game_is_refused(tmp_path):
    (tmp_path / "main.py").touch()
    with pytest.raises(Failure, match=r"main.py: only C\+\+ games .* --target linux"):
        web.prepare(read_game(tmp_path), None)


def test_no_title_or_file_name_breaks_the_page(tmp_path, game):
    files = {"a</script>é $x.txt": b"one", "empty": b""}
    site, contents = make_site(tmp_path, replace(game, title='<b>"$style" & co'), files)
    page = (site / "index.html").read_text()
    assert "<title>&lt;b&gt;&quot;$style&quot; &amp; co</title>" in page
    assert page.count("</script>") == 1
    assert contents["files"] == [["/data/a</script>é $x.txt", 3], ["/data/empty", 0]]
    assert [unpacked(site, contents[part]) for part in ("script", "program", "data")] == [
        b"js", b"wasm", b"one"]


def test_only_what_has_changed_gets_a_new_name(tmp_path, game):
    old, new = (make_site(tmp_path / text, game, {"a": text.encode()})[1] for text in "12")
    assert old["program"] == new["program"]
    assert old["data"]["url"] != new["data"]["url"]


def test_a_backdrop_is_cut_after_its_coarse_levels(scrollwork, tmp_path, game):
    noise = np.random.default_rng(1).integers(0, 4, (300, 2100, 3), np.uint8)
    Image.fromarray(noise).save(tmp_path / "land.png")
    scrollwork("bake", tmp_path / "land.png", "-o", tmp_path / "land.swb", check=True)
    bake = (tmp_path / "land.swb").read_bytes()
    site, contents = make_site(tmp_path, game, {"land.png": bake}, ["land.png"])

    head = unpacked(site, contents["data"])
    coarse_tiles = 1 + 2 + 3 + 5
    assert len(head) == struct.unpack_from("<Q", bake, 36 + 16 * coarse_tiles)[0]
    folder = site / contents["backdrops"][0]["folder"]
    pieces = [(folder / f"{i}.bin").read_bytes() for i in range(len(list(folder.iterdir())))]
    assert {len(piece) for piece in pieces[:-1]} == {contents["pieceBytes"]}
    assert head + b"".join(pieces) == bake
