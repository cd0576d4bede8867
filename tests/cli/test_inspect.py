"""`scrollwork inspect` lists a level for people and for programs."""

import json

import pytest

MAP = """<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
 <group name="Collision" offsetx="100">
  <objectgroup name="walls" visible="0">
   <object id="1" name="say &quot;hé&quot;" type="door" x="1" y="2" width="3" height="4">
    <properties>
     <property name="keys" type="int" value="2"/>
     <property name="open" type="bool" value="false"/>
     <property name="sound" type="file" value="../sounds/creak.ogg"/>
     <property name="loot" type="list"><item value="a&#10;b"/></property>
    </properties>
   </object>
  </objectgroup>
 </group>
 <objectgroup name="notes">
  <object id="2" width="20" height="10"><ellipse/></object>
  <object id="3" x="5"><polyline points="0,0 2,2"/></object>
  <object id="4" x="6" y="7" width="50" height="9"><text>Hello</text></object>
  <object id="5"><point/></object>
 </objectgroup>
</map>"""


@pytest.fixture
def level(tmp_path):
    path = tmp_path / "level.tmx"
    path.write_text(MAP, "utf-8")
    return path


def test_json_gives_layers_with_roles_and_objects_in_world_pixels(scrollwork, level):
    output = scrollwork("inspect", level, "--json", check=True).stdout
    report = json.loads(output)
    assert str(level.parent) not in output
    assert (report["width"], report["height"]) == (132, 24)
    assert [(layer["name"], layer["groups"], layer["roles"]) for layer in report["layers"]] == [
        ("walls", ["Collision"], ["collision"]), ("notes", [], [])]
    door, *others = report["objects"]
    assert door == {
        "id": 1, "name": 'say "hé"', "class": "door", "layer": "walls", "visible": False,
        "shape": "polygon", "closed": True, "paths": [[[101, 2], [104, 2], [104, 6], [101, 6]]],
        "properties": {"keys": 2, "open": False, "sound": "creak.ogg", "loot": ["a\nb"]}}
    assert [(item["shape"], item["closed"]) for item in others] == [
        ("polygon", True), ("polyline", False), ("text", False), ("point", False)]
    assert others[1]["paths"] == [[[5, 0], [7, 2]]]
    assert (others[2]["text"], others[2]["paths"]) == ("Hello", [[[6, 7]]])


def test_json_stays_valid_when_a_name_is_not_utf8(scrollwork, level):
    level.write_bytes(MAP.encode("latin-1"))
    report = json.loads(scrollwork("inspect", level, "--json", check=True).stdout)
    assert report["objects"][0]["name"] == 'say "h\ufffd"'


def test_the_listing_shows_the_tree(scrollwork, level):
    lines = scrollwork("inspect", level, check=True).stdout.splitlines()
    assert lines[0] == f"{level}: orthogonal, 4 x 3 tiles of 8 x 8 px, 132 x 24 px in all"
    assert lines[3:7] == [
        '  "Collision": group, role collision, offset 100,0',
        '    "walls": 1 object, role collision, hidden',
        '      #1 "say "hé"": rectangle at 1,2, 3 x 4 px, class "door"',
        "          keys = 2"]


def test_a_broken_level_prints_only_its_error(scrollwork, level):
    level.write_text(MAP[:100], "utf-8")
    result = scrollwork("inspect", level, "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert f"{level}:2: the XML is" in result.stderr


def test_collision_lines_are_counted_before_and_after_merging(scrollwork, tmp_path):
    path = tmp_path / "floor.tmx"
    blocks = "".join(f'<object x="{8 * i}" width="8" height="8"/>' for i in range(30))
    path.write_text('<map orientation="orthogonal" width="30" height="1" tilewidth="8" '
                    f'tileheight="8"><objectgroup name="collision">{blocks}</objectgroup></map>')
    report = json.loads(scrollwork("inspect", path, "--json", check=True).stdout)
    assert report["collision_lines"] == {"drawn": 120, "merged": 4}
    assert "120 as drawn, 4 once merged" in scrollwork("inspect", path, check=True).stdout
