"""The command reads SVG levels."""

import gzip
import json
from pathlib import Path

import pytest

HILLS = Path(__file__).resolve().parents[2] / "examples/sample/hills.svg"
DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" width="50.5" height="40">
 <g id="art"><image href="lost.png" width="5" height="5"/></g>
 <g id="collision">
  <path id="café" fill-rule="evenodd" d="M0 0h9v9h-9z M2 2h1v1z"/>
  <g id="one_way"><line data-name="ledge grip=2" x2="4" display="none"/></g>
 </g>
</svg>"""


@pytest.fixture
def drawing(tmp_path):
    path = tmp_path / "level.svg"
    path.write_text(DRAWING, encoding="utf-8")
    return path


def inspected(scrollwork, *arguments):
    return json.loads(scrollwork("inspect", "--json", *arguments, check=True).stdout)


def test_inspect_gives_each_shape_with_its_paths(scrollwork, drawing):
    level = inspected(scrollwork, drawing)
    assert (level["width"], level["height"]) == (50.5, 40)
    assert [layer["roles"] for layer in level["layers"]] == [
        [], ["collision"], ["collision", "one_way"]]
    art, wall, ledge = level["objects"]
    assert art["shape"] == "image"
    assert wall["paths"] == [[[0, 0], [9, 0], [9, 9], [0, 9]], [[2, 2], [3, 2], [3, 3]]]
    assert {key: ledge[key] for key in ("class", "layer", "visible", "closed", "properties")} == {
        "class": "ledge", "layer": "collision", "visible": False, "closed": False,
        "properties": {"grip": 2}}


@pytest.mark.parametrize("encode", [
    lambda text: text.encode("utf-8-sig"),
    lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    lambda text: ('<?xml version="1.0" encoding="ISO-8859-1"?>' + text).encode("latin-1"),
    lambda text: gzip.compress(text.encode()),
])
def test_the_encoding_and_the_file_name_do_not_matter(scrollwork, drawing, encode):
    other = drawing.with_name("other")
    other.write_bytes(encode(DRAWING))
    assert inspected(scrollwork, other) == inspected(scrollwork, drawing)


@pytest.mark.parametrize("flags, names", [
    (["--xpath", "//g[@id='one_way']"], ["ledge grip=2"]),
    (["--class", "café"], ["café"]),
    (["--layer", "collision", "--xpath", "//path | //image"], ["café"]),
])
def test_inspect_picks_shapes(scrollwork, drawing, flags, names):
    assert [item["name"] for item in inspected(scrollwork, drawing, *flags)["objects"]] == names


def test_missing_art_is_only_a_warning(scrollwork, drawing):
    result = scrollwork("check", drawing, check=True)
    assert f"{drawing}:2: warning:" in result.stderr and "lost.png" in result.stderr


@pytest.mark.parametrize("text, message", [
    ("", ":1: the file is empty"),
    (DRAWING[:150], ":4: the XML is cut off"),
    ("<html/>", ": this is a web page"),
    ("<plist/>", ':1: this file holds "plist"'),
    (DRAWING.replace("h1v1", "h1?"), ':4: <path> "café" is not valid'),
])
def test_a_bad_drawing_is_refused_with_its_place(scrollwork, drawing, text, message):
    drawing.write_text(text, encoding="utf-8")
    result = scrollwork("check", drawing)
    assert result.returncode == 1
    assert f"{drawing}{message}" in result.stderr


def test_the_sample_has_ground_a_ledge_and_a_player(scrollwork):
    assert scrollwork("check", HILLS, check=True).stderr == ""
    level = inspected(scrollwork, HILLS, "--class", "player")
    assert [item["layer"] for item in level["objects"]] == ["things"]
    roles = [layer["roles"] for layer in level["layers"]]
    assert ["collision"] in roles and ["collision", "one_way"] in roles
