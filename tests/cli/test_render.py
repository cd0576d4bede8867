"""`scrollwork render`, against Tiled's own tmxrasterizer."""

import os
import random
import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

SAMPLE = Path(__file__).resolve().parents[2] / "examples/sample/meadow.tmx"
GRIDS = {
    "orthogonal": {},
    "isometric": {},
    **{f"{kind}-{axis}-{index}": {"staggeraxis": axis, "staggerindex": index}
       for kind in ("staggered", "hexagonal") for axis in "xy" for index in ("odd", "even")},
}


def add(parent, tag, **attributes):
    return ET.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


class Map:
    """A small map whose tiles are noise, so that any flip or shift shows."""

    def __init__(self, folder, seed=0, grid="orthogonal", tile=(16, 12), **attributes):
        self.folder, self.random = folder, random.Random(seed)
        self.size = self.random.randint(5, 9), self.random.randint(5, 9)
        self.root = add(ET.Element("file"), "map", orientation=grid.split("-")[0],
                        width=self.size[0], height=self.size[1], tilewidth=tile[0],
                        tileheight=tile[1], **GRIDS[grid], **attributes)

    def sheet(self, width, height, offset=(0, 0), **attributes):
        """Adds a tileset of four tiles, and returns their gids."""
        first = 1 + 4 * len(self.root.findall("tileset"))
        noise = Image.frombytes("RGB", (4 * width, height),
                                self.random.randbytes(12 * width * height))
        noise.save(self.folder / f"{first}.png")
        tileset = add(self.root, "tileset", firstgid=first, name=first, tilewidth=width,
                      tileheight=height, **attributes)
        add(tileset, "tileoffset", x=offset[0], y=offset[1])
        add(tileset, "image", source=f"{first}.png")
        return list(range(first, first + 4))

    def layer(self, gids, **attributes):
        layer = add(self.root, "layer", width=self.size[0], height=self.size[1], **attributes)
        cells = self.random.choices([0, *gids], k=self.size[0] * self.size[1])
        add(layer, "data", encoding="csv").text = ",".join(map(str, cells))

    def objects(self, *objects, **attributes):
        layer = add(self.root, "objectgroup", **attributes)
        for fields in objects:
            add(layer, "object", **fields)

    def save(self):
        ET.ElementTree(self.root).write(self.folder / "map.tmx")
        return self.folder / "map.tmx"


def pixels(picture):
    """Premultiplied, since the colour of what is transparent does not matter."""
    return np.asarray(Image.open(picture).convert("RGBA").convert("RGBa")).astype(int)


@pytest.fixture
def render(scrollwork, tmp_path):
    def run(level, *options):
        scrollwork("render", level, "-o", tmp_path / "ours.png", *options, check=True)
        return pixels(tmp_path / "ours.png")
    return run


@pytest.fixture
def mismatch(render, tmp_path):
    """The share of a level's pixels that Tiled draws differently."""
    def measure(level):
        tree = ET.parse(level)
        for element in tree.iter():
            if "source" in element.attrib:
                element.set("source", str(level.parent / element.get("source")))
        for layer in tree.iter("objectgroup"):  # Tiled cannot be told to leave out the shapes.
            layer[:] = [child for child in layer if "gid" in child.attrib]
        tree.write(tmp_path / "plain.tmx")
        subprocess.run(["tmxrasterizer", "--no-smoothing", "plain.tmx", "tiled.png"], cwd=tmp_path,
                       env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True, timeout=60)
        ours, theirs = render(level), pixels(tmp_path / "tiled.png")
        assert ours.shape == theirs.shape
        assert theirs.any()
        return (abs(ours - theirs).max(axis=2) > 3).mean()
    return measure


def test_the_sample_level_looks_as_in_tiled(mismatch):
    assert mismatch(SAMPLE) < 0.001  # Edges of turned props may fall either way.


@pytest.mark.parametrize("tile", [(16, 12), (18, 11), (21, 13)], ids=str)
@pytest.mark.parametrize("grid", GRIDS)
def test_every_grid_looks_as_in_tiled(mismatch, tmp_path, grid, tile):
    level = Map(tmp_path, f"{grid}{tile}", grid, tile, hexsidelength=tile[1] // 2)
    plain = level.sheet(*tile)
    tall = level.sheet(tile[0] + 5, tile[1] + 9, offset=(3, 4))
    level.layer(plain + [gid | 1 << 31 for gid in plain])
    level.layer(tall[:1], offsetx=-3, offsety=2.497, opacity=0.6)
    level.objects({"gid": plain[0], "x": 30, "y": 42}, {"gid": tall[1], "x": 51, "y": 23})
    assert mismatch(level.save()) == 0


def test_objects_between_pixels_round_as_in_tiled(mismatch, tmp_path):
    level = Map(tmp_path)
    gid = level.sheet(11, 9)[0]
    level.objects(*({"gid": gid, "x": 12 * i + part, "y": 20 + part}
                    for i, part in enumerate((0.25, 0.495, 0.5, 0.505))))
    level.objects({"gid": gid, "x": 5.3, "y": 40.3}, offsetx=0.3, offsety=0.1)
    assert mismatch(level.save()) == 0


def test_mirrored_objects_shrink_as_in_tiled(mismatch, tmp_path):
    level = Map(tmp_path)
    gid = level.sheet(24, 36)[0]
    level.objects(*({"gid": gid | flips << 30, "x": 14 * flips, "y": 30, "width": 12, "height": 18}
                    for flips in range(4)))
    assert mismatch(level.save()) == 0


def test_objects_on_hexagons_turn_by_sixths(mismatch, tmp_path):
    level = Map(tmp_path, grid="hexagonal-y-odd", hexsidelength=6)
    level.objects({"gid": level.sheet(12, 18)[0] | 3 << 28, "x": 20, "y": 30})
    assert mismatch(level.save()) == 0


def test_faint_layers_add_up_as_in_tiled(mismatch, tmp_path):
    level = Map(tmp_path)
    gids = level.sheet(16, 12)
    for _ in range(5):
        level.layer(gids, opacity=0.05)
    assert mismatch(level.save()) == 0


def infinite_diamonds(folder, painted):
    """A map with one tile, in cell `painted` of its only block."""
    level = Map(folder, grid="isometric", infinite=1)
    cells = [0] * 256
    cells[painted[1] * 16 + painted[0]] = level.sheet(16, 12)[0]
    data = add(add(level.root, "layer", width=5, height=5), "data", encoding="csv")
    add(data, "chunk", x=0, y=0, width=16, height=16).text = ",".join(map(str, cells))
    return level.save()


def test_an_infinite_isometric_map_is_framed_as_in_tiled(mismatch, tmp_path):
    assert mismatch(infinite_diamonds(tmp_path, (8, 8))) == 0


def test_no_tile_is_cut_off_where_tiled_would_do_so(render, tmp_path):
    assert np.count_nonzero(render(infinite_diamonds(tmp_path, (0, 15)))[..., 3]) == 16 * 12


def test_a_view_is_a_part_of_the_whole(render, tmp_path):
    level = Map(tmp_path)
    level.layer(level.sheet(16, 12))
    whole = render(level.save())
    assert np.array_equal(render(level.save(), "--view", "7,5,40,31"), whole[5:36, 7:47])
    beyond = render(level.save(), "--view=-10,-20,30,50")
    assert np.array_equal(beyond[20:, 10:], whole[:30, :20])
    assert not beyond[:20].any() and not beyond[:, :10].any()


def test_shapes_show_only_when_asked(render, tmp_path):
    level = Map(tmp_path)
    level.objects({"x": 10, "y": 10, "width": 30, "height": 20}, color="#ff0000")
    assert not render(level.save()).any()
    shown = render(level.save(), "--shapes")
    assert list(shown[10, 25]) == [255, 0, 0, 255]
    assert 0 < shown[20, 25, 3] < 255
    assert not shown[33:].any()


@pytest.mark.parametrize("options, word", [
    ([], "--output"),
    (["-o", "out.png", "--view", "1,2,3"], "--view"),
    (["-o", "out.png", "--view", "0,0,0,10"], "--view"),
    (["-o", "out.png", "--view", "a,b,c,d"], "--view"),
    (["-o", "out.png", "--scale", "2"], "--scale"),
])
def test_wrong_usage_exits_with_2(scrollwork, tmp_path, options, word):
    result = scrollwork("render", SAMPLE, *options, cwd=tmp_path)
    assert result.returncode == 2
    assert word in result.stderr
    assert not (tmp_path / "out.png").exists()


@pytest.mark.parametrize("arguments, word", [
    (["lost.tmx", "-o", "out.png"], "lost.tmx"),
    ([SAMPLE, "-o", "/dev/null/out.png", "--view", "0,0,8,8"], "out.png"),
    ([SAMPLE, "-o", "out.png", "--view", "0,0,2000000000,2000000000"], "--view"),
])
def test_what_cannot_be_done_exits_with_1(scrollwork, tmp_path, arguments, word):
    result = scrollwork("render", *arguments, cwd=tmp_path)
    assert result.returncode == 1
    assert word in result.stderr
