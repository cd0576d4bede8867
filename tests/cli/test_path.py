"""`scrollwork path` finds the shortest way across a level's walkable ground."""

import json
import math

import pytest
from PIL import Image

FLOOR = '<objectgroup name="walkable"><object width="100" height="100"/></objectgroup>'
TILES = """<tileset firstgid="1" tilewidth="10" tileheight="10">
 <image source="tiles.png"/>
 <tile id="1"><objectgroup><object><polygon points="0,0 10,0 0,10"/></object></objectgroup></tile>
 <tile id="2"><objectgroup><object><polyline points="5,0 5,10"/></object></objectgroup></tile>
 <tile id="3"><properties><property name="walkable" type="bool" value="false"/></properties></tile>
</tileset>"""
FLIPPED = 1 << 31


@pytest.fixture
def level(tmp_path):
    Image.new("RGBA", (40, 10)).save(tmp_path / "tiles.png")

    def write(body, orientation="orthogonal", tile=10):
        path = tmp_path / "level.tmx"
        path.write_text(f'<map orientation="{orientation}" width="3" height="2" '
                        f'tilewidth="{tile}" tileheight="{tile}">\n{body}</map>')
        return path
    return write


@pytest.fixture
def ask(scrollwork):
    def run(path, start, goal, *flags):
        result = scrollwork("path", path, "--from", start, "--to", goal, "--json", *flags,
                            check=True)
        return json.loads(result.stdout)
    return run


def solid(objects):
    return f'<objectgroup name="collision">{objects}</objectgroup>'


def cells(name, *gids):
    return (f'<layer name="{name}" width="3" height="2"><data encoding="csv">'
            f'{",".join(map(str, gids))}</data></layer>')


def test_a_path_goes_round_an_obstacle(scrollwork, level, ask):
    path = level(FLOOR + solid('<object x="40" width="20" height="60"/>'))
    assert ask(path, "10,20", "90,20") == {
        "length": 120, "points": [[10, 20], [40, 60], [60, 60], [90, 20]]}
    text = scrollwork("path", path, "--from", "10,20", "--to", "90,20", check=True).stdout
    assert text.splitlines()[:3] == ["length 120.000", "10.000,20.000", "40.000,60.000"]


def test_a_radius_keeps_the_path_from_an_open_line(level, ask):
    path = level(FLOOR + solid('<object x="50"><polyline points="0,0 0,60"/></object>'))
    assert ask(path, "40,20", "60,20")["length"] == pytest.approx(2 * math.hypot(10, 40), abs=0.02)
    assert ask(path, "40,20", "60,20", "--radius", 10)["length"] == pytest.approx(
        80 + 10 * math.pi, abs=0.5)
    assert ask(path, "25,30", "75,30", "--radius", 21) == {"length": None, "points": []}


@pytest.mark.parametrize("goal, reason", [
    ("90,20", "does not connect"),
    ("-5,20", "-5,20 is off the walkable ground, whose nearest point is 0.000,20.000")])
def test_no_path_is_an_answer(scrollwork, level, ask, goal, reason):
    path = level(FLOOR + solid('<object x="40" width="20" height="100"/>'))
    assert ask(path, "10,20", goal) == {"length": None, "points": []}
    assert reason in scrollwork("path", path, "--from", "10,20", "--to", goal, check=True).stdout


@pytest.mark.parametrize("gid, turns", [
    (1, [[10, 10], [20, 10]]), (2, [[10, 10]]), (2 | FLIPPED, [[20, 10]]), (3, [[15, 10]])])
def test_a_solid_tile_counts_with_its_shapes(level, ask, gid, turns):
    path = level(TILES + cells("walkable", *[1] * 6) + cells("collision", 0, gid, 0, 0, 0, 0))
    points = ask(path, "5,2", "25,2")["points"][1:-1]
    assert sorted({(round(x, 1), round(y, 1)) for x, y in points}) == list(map(tuple, turns))


def test_a_tile_can_opt_out_and_cells_that_touch_at_a_corner_do_not_join(level, ask):
    assert ask(level(TILES + cells("walkable", 1, 4, 1, 1, 1, 1)), "5,5", "25,5")["points"] == [
        [5, 5], [10, 10], [20, 10], [25, 5]]
    assert ask(level(TILES + cells("walkable", 1, 0, 0, 0, 1, 0)), "5,5", "15,15")["length"] is None


def test_cells_smaller_than_the_usual_weld_keep_their_shape(level, ask):
    path = level(TILES + cells("walkable", 1, 0, 1, 1, 1, 1), tile=1)
    assert ask(path, "1,0", "2,0")["points"] == [[1, 0], [1, 1], [2, 1], [2, 0]]


def test_isometric_cells_are_diamonds(level, ask):
    path = level(TILES + cells("walkable", 1, 1, 0, 1, 0, 0), "isometric")
    assert ask(path, "4,12", "16,12")["points"] == [[4, 12], [10, 10], [16, 12]]


def test_drawn_triangles_are_welded_as_far_as_the_level_says(level, ask):
    triangles = """<objectgroup name="Triangles">
     <object><polygon points="0,0 50,0 50,50"/></object>
     <object><polyline points="52,0 52,50 99,0 52,0.3"/></object></objectgroup>"""
    assert ask(level(triangles), "40,9", "60,9")["length"] is None
    weld = '<properties><property name="nav_weld" value="3"/></properties>'
    assert ask(level(weld + triangles), "40,9", "60,9")["length"] == 20


def test_an_svg_hole_is_not_walkable(tmp_path, ask):
    path = tmp_path / "yard.svg"
    path.write_text('<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100">'
                    '<g id="walkable"><path fill-rule="evenodd" '
                    'd="M0 0H100V100H0Z M40 10H60V95H40Z"/></g></svg>')
    assert ask(path, "10,50", "90,50")["length"] == 120


@pytest.mark.parametrize("body, message", [
    (solid('<object width="9" height="9"/>'), ": nothing is walkable"),
    ('<properties><property name="nav_weld" value="wide"/></properties>' + FLOOR,
     ':2: property "nav_weld" is "wide"'),
    (FLOOR + solid('<object x="2e7" width="9" height="9"/>'), ": the point 20000000,0 is too far")])
def test_a_level_that_cannot_be_meshed_is_named(scrollwork, level, body, message):
    path = level(body)
    result = scrollwork("path", path, "--from", "1,1", "--to", "2,2")
    assert result.returncode == 1
    assert result.stderr.startswith(f"{path}{message}")


@pytest.mark.parametrize("flags", [
    "--from 1,1", "--from 1 --to 2,2", "--from 1,1,1 --to 2,2", "--from nan,1 --to 2,2",
    "--from 1,1 --to 2,2 --radius -1", "--from 1,1 --to 2,2 --radius nan"])
def test_wrong_usage_is_status_2(scrollwork, level, flags):
    assert scrollwork("path", level(FLOOR), *flags.split()).returncode == 2
