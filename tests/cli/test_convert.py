"""`convert` writes what Tiled itself would."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from PIL import Image

HILLS = Path(__file__).resolve().parents[2] / "examples/sample/hills.svg"
MAP = """<map orientation="hexagonal" width="3" height="2" tilewidth="16" tileheight="16"
 hexsidelength="8" staggeraxis="x" staggerindex="even" backgroundcolor="#80102030"
 parallaxoriginx="4" infinite="{infinite}">
<editorsettings><chunksize width="8" height="4"/></editorsettings>
<properties>
 <property name="flag" type="bool" value="true"/>
 <property name="icon" type="file" value="sheet.png"/>
 <property name="words">é &lt;"😀"&gt;
/ \\</property>
</properties>
<tileset firstgid="1" name="sheet" tilewidth="16" tileheight="16" objectalignment="top">
 <tileoffset x="1" y="-2"/><transformations hflip="1"/>
 <image source="sheet.png" trans="ff00ff"/>
 <tile id="1" type="water" probability="0.5">
  <objectgroup draworder="index"><object id="1" width="16" height="8"/></objectgroup>
  <animation><frame tileid="1" duration="50"/><frame tileid="2" duration="60"/></animation>
 </tile>
 <wangsets><wangset name="ground" type="corner" tile="-1">
  <wangcolor name="grass" color="#00ff00" tile="1" probability="0.5">
   <properties><property name="soft" type="bool" value="true"/></properties></wangcolor>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
 </wangset></wangsets>
</tileset>
<tileset firstgid="5" name="props"><tile id="3"><image source="sheet.png"/></tile></tileset>
<group name="all" opacity="0.5" offsetx="2" parallaxy="0.25" tintcolor="#ffffff" locked="1">
 <layer name="ground" width="3" height="2"><data {encoding}/></layer>
 <layer name="more" width="3" height="2" visible="0">
  <data encoding="csv">1,0,2147483650,0,0,4</data>
 </layer>
 <layer name="last" width="3" height="2"><data {encoding}/></layer>
</group>
<objectgroup name="things" color="#ff8000" draworder="index">
 <object name="a" type="coin" x="0.5" y="-3" width="4" height="5" rotation="30" visible="0"/>
 <object x="1"><point/></object>
 <object width="2" height="3"><ellipse/></object>
 <object><polygon points="0,0 1.25,2 3,-4 5,5"/></object>
 <object width="50" height="20"><text wrap="1" bold="1" halign="right" color="#ff0000">hi</text>
 </object>
 <object gid="8"/>
 <object template="bat.tx" name="own" x="7"/>
</objectgroup>
<imagelayer name="sky"><image source="sheet.png"/></imagelayer>
<imagelayer name="blank"/>
</map>"""
ENCODINGS = ["", 'encoding="csv"', 'encoding="base64"', 'encoding="base64" compression="zlib"',
             'encoding="base64" compression="gzip"']


def resaved_by_tiled(level, name):
    copy = level.with_name(name)
    syntax = "tmx" if name.endswith(".tmx") else "json"
    subprocess.run(["tiled", "--export-map", syntax, level, copy],
                   env=os.environ | {"QT_QPA_PLATFORM": "offscreen",
                                     "XDG_CONFIG_HOME": str(level.parent / "config")},
                   check=True, capture_output=True, timeout=120)
    return copy


def make_map(folder, encoding='encoding="csv"', infinite=0):
    Image.new("RGB", (32, 32), "green").save(folder / "sheet.png")
    (folder / "bat.tx").write_text('<template><object name="bat" width="3" height="4"/></template>')
    level = folder / "source.tmx"
    level.write_text(MAP.format(encoding=encoding, infinite=infinite), encoding="utf-8")
    return level


@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
@pytest.mark.parametrize("infinite", [0, 1])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_what_tiled_wrote_keeps_every_byte(scrollwork, tmp_path, encoding, infinite, suffix):
    original = resaved_by_tiled(make_map(tmp_path, encoding, infinite), "tiled" + suffix)
    scrollwork("convert", original, tmp_path / ("ours" + suffix), check=True)
    assert (tmp_path / ("ours" + suffix)).read_text("utf-8") == original.read_text("utf-8")


@pytest.mark.parametrize("first, second", [(".tmx", ".tmj"), (".tmj", ".tmx")])
def test_tiled_finds_the_same_map_in_the_other_syntax(scrollwork, tmp_path, first, second):
    original = resaved_by_tiled(make_map(tmp_path), "tiled" + first)
    (tmp_path / "elsewhere").mkdir()
    ours = tmp_path / "elsewhere" / ("ours" + second)
    scrollwork("convert", original, ours, check=True)
    back = tmp_path / ("back" + second)
    scrollwork("convert", ours, back, check=True)
    assert (resaved_by_tiled(back, "from_ours.tmx").read_text("utf-8")
            == resaved_by_tiled(original, "from_tiled.tmx").read_text("utf-8"))


def test_a_drawing_becomes_a_map_that_tiled_opens(scrollwork, tmp_path):
    written = tmp_path / "hills.tmx"
    result = scrollwork("convert", HILLS, written, check=True)
    assert "hills.svg:" in result.stderr and "no colours" in result.stderr

    def summary(level):
        found = json.loads(scrollwork("inspect", level, "--json", check=True).stdout)
        return (found["width"], found["height"],
                [(layer["name"], layer["roles"]) for layer in found["layers"]],
                {(thing["name"], thing["class"], thing["layer"]) for thing in found["objects"]})

    assert summary(written) == summary(HILLS)
    assert summary(resaved_by_tiled(written, "tiled.tmx"))[:2] == summary(HILLS)[:2]


def test_relative_names_work_from_any_folder(scrollwork, tmp_path):
    make_map(tmp_path)
    (tmp_path / "out").mkdir()
    scrollwork("convert", "../source.tmx", "copy.tmx", cwd=tmp_path / "out", check=True)
    assert 'source="../sheet.png"' in (tmp_path / "out/copy.tmx").read_text("utf-8")


def test_a_failure_names_the_file_and_writes_nothing(scrollwork, sample_level, tmp_path):
    result = scrollwork("convert", sample_level, tmp_path / "lost/out.tmx")
    assert result.returncode == 1 and "out.tmx: cannot write" in result.stderr
    assert scrollwork("convert", tmp_path / "lost.tmx", tmp_path / "out.tmx").returncode == 1
    assert scrollwork("convert", sample_level).returncode == 2
    assert not list(tmp_path.iterdir())


def test_it_does_not_replace_a_file_of_another_kind(scrollwork, sample_level, tmp_path):
    (tmp_path / "art.png").write_text("mine")
    result = scrollwork("convert", sample_level, tmp_path / "art.png")
    assert result.returncode == 1 and "cannot replace" in result.stderr
    assert (tmp_path / "art.png").read_text() == "mine"
