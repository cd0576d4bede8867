"""Levels, tiles, the ground, terrain and paths."""

import random

import numpy
import pytest

import scrollwork as sw
from grove import BLUE, GREEN


def test_properties_have_their_types(grove):
    level = sw.Level.load(grove / "grove.tmx")
    assert level.properties == {
        "title": "Grove", "par": 30, "wind": 0.5, "dark": True, "sky": (16, 32, 48, 128),
        "sign": grove / "tiles.png", "boss": {"health": 3}}
    assert (level.class_name, level.size, level.tile_size) == ("wood", (20, 8), (8, 8))
    assert grove / "tiles.png" in level.files
    assert level.cell_at((17, 9)) == (2, 1) and level.cell_box((2, 1)) == ((16, 8), (24, 16))


def test_layers_and_objects_have_what_their_groups_give_them(grove):
    level = sw.Level.load(grove / "grove.tmx")
    assert [(each.name, each.kind, each.roles) for each in level.layers] == [
        ("collision", "tiles", ["collision"]), ("terrain", "tiles", ["terrain"]),
        ("things", "objects", [])]
    things = level.layer("THINGS")
    assert (things.number, things.groups, things.offset, things.opacity, things.properties) == (
        2, ["front"], (2, 0), 0.5, {"depth": 1})
    post, = level.objects(layer="front", class_name="post")
    assert (post.box, post.feet, post.properties) == (((52, 40), (60, 48)), (56, 48), {"value": 7})
    assert len(level.objects()) == 4


def test_a_stages_layers_have_the_games_roles(grove):
    with (grove / "game.toml").open("a") as settings:
        settings.write('[roles]\nladder = ["things"]\n')
    with sw.Game(grove).start() as session:
        assert session.stage.layers[2].roles == ["ladder"]


def test_a_tile_is_described_whatever_its_flips(grove):
    level = sw.Level.load(grove / "grove.tmx")
    cell = sw.Cell(2).flipped(horizontally=True, diagonally=True)
    assert (cell.gid, cell.flips) == (2, (True, False, True))
    moss = level.describe_tile(cell)
    assert (moss.class_name, moss.area, moss.properties) == ("moss", (8, 0, 8, 8), {"slow": True})
    assert moss.animation == [(2, 100), (3, 50)] and (0, 4) in moss.shapes[0]
    assert level.describe_tile(0) is None and level.describe_tile(4) is None
    assert level.tilesets[0].sheet_size == (3, 1)


def test_cells_come_as_rows(grove):
    level = sw.Level.load(grove / "grove.tmx")
    cells = numpy.asarray(level.tiles("terrain"))
    assert cells.shape == (8, 20) and cells.sum() == 24 and cells[4, 12] == 3
    assert level.tile("terrain", (12, 4)) == 3 and level.tile(1, (-5, 4)) == 0


def test_a_wrong_layer_or_tile_is_named(stage):
    with pytest.raises(sw.Error, match='did you mean "collision"'):
        stage.tile("colision", (0, 0))
    with pytest.raises(sw.Error, match="no tile layer"):
        stage.set_tile("things", (0, 0), 1)
    with pytest.raises(IndexError):
        stage.tile(3, (0, 0))
    with pytest.raises(ValueError, match="no tile 4"):
        stage.set_tile("collision", (0, 0), 4)


def test_check_gives_the_file_and_the_line(grove):
    assert sw.Level.check(grove / "grove.tmx") == ([], [])
    (grove / "tiles.png").unlink()
    errors, _ = sw.Level.check(grove / "grove.tmx")
    assert any("grove.tmx:16: " in error and "tiles.png" in error for error in errors), errors


def test_an_entity_knows_its_object(stage):
    assert stage.player.level_object.name == "hero"
    assert stage.player.level_object.feet == stage.player.position
    assert stage.create(sw.Placement()).level_object is None


def test_a_tile_that_is_set_collides_and_leaves_the_level_as_drawn(stage):
    masks = stage.tile_masks()
    assert stage.ground.raycast((36, 0), (0, 96)).fraction == 0.5 and not masks.any((32, 24, 8, 8))
    assert stage.set_tile("collision", (4, 3), 1)
    assert stage.ground.raycast((36, 0), (0, 96)).fraction == 0.25 and masks.any((32, 24, 8, 8))
    assert stage.tiles("collision", (3, 3, 2, 1)).tolist() == [[0, 1]]
    assert (stage.tile("collision", (4, 3)), stage.level.tile("collision", (4, 3))) == (1, 0)


def test_shapes_are_stopped_by_the_ground_and_slide_along_it(stage):
    ground, box = stage.ground, sw.Box.at((30, 20), (8, 8))
    hit = ground.sweep(box, (0, 40))
    assert (hit.fraction, hit.normal) == (pytest.approx(0.5, abs=1e-3), (0, -1))
    assert ground.sweep(sw.Circle((30, 20), 8), (0, 40)).fraction == pytest.approx(0.5, abs=1e-3)
    assert ground.sweep(box, (0, -40)) is None
    assert ground.slide(box, (20, 40)).moved == pytest.approx((20, 20), abs=1e-2)
    assert ground.overlaps(box + (0, 22)) and not ground.overlaps(box + (0, 20))
    assert ground.way_out(box + (0, 22), 10) == pytest.approx((0, -2), abs=1e-2)
    assert (0, -1) in [line.normal for line in ground.lines_in(box + (0, 22))]


def test_the_fixed_ground_leaves_out_the_terrain(stage):
    assert stage.ground.raycast((100, 0), (0, 64)).fraction == pytest.approx(0.5, abs=1e-3)
    assert stage.ground.fixed.raycast((100, 0), (0, 64)).fraction == 0.75


def test_a_one_way_line_of_ones_own_can_be_ignored():
    shelf = sw.LineIndex([sw.Outline([[(0, 10), (20, 10)]], closed=False, matter="one_way")])
    assert shelf.raycast((5, 0), (0, 20)).one_way
    assert shelf.raycast((5, 0), (0, 20), one_way=False) is None


def test_the_broad_phase_finds_what_a_slow_search_does():
    chance = random.Random(1)
    boxes = [sw.Box.at((chance.randrange(99), chance.randrange(99)), (9, 9)) for _ in range(80)]
    slow = [(i, j) for i in range(80) for j in range(i + 1, 80) if boxes[i].overlaps(boxes[j])]
    assert sorted(sw.overlapping_pairs(boxes)) == slow
    assert sorted(sw.overlapping_pairs(numpy.array(boxes, numpy.int16).reshape(-1, 4))) == slow
    assert sorted(sw.overlapping_pairs(boxes[:40], boxes[40:])) == [
        (i, j - 40) for i, j in slow if i < 40 <= j]


def test_masks_meet_only_by_their_solid_pixels():
    image = sw.Image((4, 4))
    image[0, 1] = GREEN
    mask = sw.PixelMask(image)
    mirrored = mask.flipped(horizontally=True)
    assert mask.at((0, 1)) and mirrored.solid_area == (3, 1, 1, 1)
    assert mask.overlaps(mirrored, (-3, 0)) and not mask.overlaps(mirrored, (0, 0))


def test_digging_gives_what_filling_takes_back(stage):
    terrain, box = stage.terrain, sw.Box.at((100, 32), (4, 8))
    assert terrain and terrain.color_at((101, 33)) == BLUE
    dug = terrain.carve(box)
    assert (dug.total, dug["soft"], dug["sand"]) == (32, 32, 0)
    assert terrain.material_at((101, 33)) == "air" and not stage.ground.overlaps(box)
    assert terrain.fill(box, "hard", color=GREEN).pixels == {"hard": 32}
    assert terrain.carve(box).resisted == 32
    assert terrain.read((*terrain.pixel_at((100, 32)), 1, 1))[0, 0] == GREEN
    assert terrain.carve(box, power=terrain.materials["hard"].hardness, only="hard").total == 32
    with pytest.raises(sw.Error, match="mud"):
        terrain.fill(box, "mud")


@pytest.mark.parametrize("shape, pixels", [
    (sw.Circle((112, 40), 2), 12), (sw.Stroke((100, 40), (104, 40), 1), 12),
    (((100, 36), (103, 38)), 6), ([(100, 36), (104, 36), (104, 38), (100, 38)], 8),
    (sw.Stamp(sw.Image((2, 4), GREEN), (112, 40)), 8)])
def test_each_kind_of_shape_covers_its_pixels(stage, shape, pixels):
    assert stage.terrain.count(shape).total == pixels


def test_a_path_goes_round_a_wall(grove):
    with sw.Game(grove).start(level=2) as session:
        stage = session.stage
        path = stage.paths.find((100, 100), (700, 100))
        assert path.points == [(100, 100), (400, 300), (420, 300), (700, 100)]
        legs = map(sw.Vec2.distance_to, path.points, path.points[1:])
        assert path.length == pytest.approx(sum(legs))
        assert stage.paths.find((100, 100), (410, 100)) is None
        assert (410, 100) in stage.walkable and (410, 100) not in stage.mesh
        assert not stage.mesh.in_sight((100, 100), (700, 100))
        narrow = sw.NavMesh.of(stage.level, radius=10)
        assert narrow.nearest((-5, 100)) == pytest.approx((10, 100), abs=0.01)
        assert not stage.terrain


def test_a_mesh_of_ones_own_has_islands():
    square = [(0, 0), (10, 0), (10, 10), (0, 10)]
    mesh = sw.NavMesh([[square], [[(x + 20, y) for x, y in square]]])
    assert not mesh.connected((5, 5), (25, 5))
    assert mesh.nearest_reachable((5, 5), (25, 5)) == (10, 5)
    assert sw.PathFinder(mesh).find((1, 1), (4, 5)).length == 5
    assert sum(edge.wall for edge in mesh.edges_in(((-1, -1), (40, 11)))) == 8
