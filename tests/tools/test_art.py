"""The helpers that the games' art scripts share."""

import json

import numpy as np
import pytest

from art import noise, picture, shading
from art.drawing import Drawing
from art.font import Style, save_font
from art.sheet import Clip, save_sheet
from art.tilesets import Tileset


def test_a_picture_survives_cairo():
    source = picture.blank(4, 3, "#ff800080")
    drawing = Drawing(4, 3)
    drawing.paste(source)
    assert drawing.picture() == pytest.approx(source, abs=0.01)


def test_a_painted_shape_is_not_painted_again_with_the_next():
    drawing = Drawing(8, 4)
    drawing.box(0, 0, 4, 4).fill("#ff0000")
    drawing.box(4, 0, 4, 4).fill("#0000ff")
    assert drawing.picture()[2, [1, 6]].tolist() == [[1, 0, 0, 1], [0, 0, 1, 1]]


@pytest.mark.parametrize("field", [noise.noise(96, 64, 16, seed=1, octaves=3),
                                   noise.cells(96, 64, 16, seed=1)[0]])
def test_noise_has_no_seam(field):
    for rows in (field, field.T):
        assert 0 < np.abs(rows[0] - rows[-1]).max() <= np.abs(np.diff(rows, axis=0)).max()


def test_a_stamp_wraps_round_the_edge():
    strip = picture.blank(6, 1)
    picture.stamp(strip, picture.blank(3, 1, "#ffffff"), 5, 0, wrap=True)
    assert strip[0, :, 3].tolist() == [1, 1, 0, 0, 0, 1]


def test_an_outline_is_as_wide_as_asked():
    dot = picture.padded(picture.blank(1, 1, "#ffffff"), 3)
    assert shading.outlined(dot, "#000000", 2)[3, :, 3].tolist() == [0, 1, 1, 1, 1, 1, 0]


def test_a_sheet_says_where_its_frames_are(tmp_path):
    red, blue = picture.blank(600, 2, "#ff0000"), picture.blank(600, 2, "#0000ff")
    save_sheet({"a": Clip([red]), "b": Clip([red, blue], [10, 20])}, tmp_path / "s.json")
    sheet = json.loads((tmp_path / "s.json").read_text())
    last = sheet["frames"][sheet["meta"]["frameTags"][1]["to"]]
    assert last["duration"] == 20
    image = picture.load(tmp_path / "s.png")
    assert image[last["frame"]["y"], last["frame"]["x"]].tolist() == [0, 0, 1, 1]


def test_a_tileset_keeps_equal_tiles_once():
    painting = picture.blank(12, 4, "#00ff00")
    painting[:, 4:8] = 0
    assert Tileset("t", 5, columns=4, tile_size=4).cut(painting).tolist() == [[5, 0, 5]]


def test_a_capital_of_a_font_stands_on_its_baseline(tmp_path):
    save_font(Style(20), tmp_path / "f.fnt", " H")
    lines = [line.split() for line in (tmp_path / "f.fnt").read_text().splitlines()]
    common, glyph = (dict(word.split("=") for word in lines[n][1:]) for n in (1, 5))
    assert int(glyph["yoffset"]) + int(glyph["height"]) == int(common["base"])
