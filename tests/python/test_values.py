"""Geometry, colours, images and sheets, which need no game."""

import math

import numpy
import pytest

import scrollwork as sw
from grove import BLUE, GREEN, RED, write_grove


def test_vectors_do_arithmetic_with_plain_tuples():
    v = sw.Vec2(3, 4)
    results = [v + (1, 1), (1, 1) + v, v - (1, 1), (1, 1) - v, -v, v * 2, 2 * v, v * (1, -1), v / 2]
    assert results == [(4, 5), (4, 5), (2, 3), (-2, -3), (-3, -4), (6, 8), (6, 8), (3, -4),
                       (1.5, 2)]
    assert {type(result) for result in results} == {sw.Vec2}
    assert (v.length, v.normalized(), v.dot((1, 1)), v.cross((1, 0))) == (5, (0.6, 0.8), 7, -4)
    assert v.lerp((5, 8), 0.5) == (4, 6) and v.distance_to((3, 0)) == 4
    assert sw.Vec2(-0.5, 1.5).floor() == (-1, 1)
    assert not sw.Vec2() and sw.Vec2().normalized() == (0, 0)


def test_a_box_gives_its_nearest_point():
    box = sw.Box((0, 10), (20, 40))
    assert [box.nearest(at) for at in [(5, 15), (-5, 15), (99, 99)]] == [(5, 15), (0, 15), (20, 40)]


def test_seconds_go_to_the_nearest_tick():
    assert [sw.to_ticks(seconds) for seconds in (2.05, 0.008, 0.009, 0.075)] == [123, 0, 1, 5]


def test_angles_are_the_engines():
    assert sw.direction(90) == (0, 1) and sw.Vec2(1, 0).rotated(180) == (-1, 0)
    for degrees in range(-170, 180, 23):
        assert sw.direction(degrees).x == pytest.approx(math.cos(math.radians(degrees)))
        assert sw.direction(degrees).angle == pytest.approx(degrees)
    assert [sw.eased(ease, 0.5) for ease in ("linear", "in", "out")] == [0.5, 0.25, 0.75]


def test_boxes_that_only_touch_do_not_overlap():
    box = sw.Box.at((0, 0), (10, 20))
    assert box == sw.Box.around((5, 10), (10, 20)) and box.size == (10, 20)
    assert box.overlaps(box + (9, 0)) and not box.overlaps(box + (10, 0))
    assert box.contains((10, 20)) and not box.contains((10.5, 20))
    assert box.merged(box + (5, -5)) == ((0, -5), (15, 20))
    assert sw.Box((0, 0), (10, 20)).max.y == 20
    assert box.grown((-6, 0)).empty
    assert sw.Rect(0, 0, 4, 4).intersection((2, 3, 9, 9)) == (2, 3, 2, 1)
    assert sw.Rect(0, 0, 4, 4).intersection((4, 0, 1, 1)) == sw.Rect()


def test_a_transform_is_undone_by_its_inverse():
    there = (sw.Transform.translation((5, 7)) @ sw.Transform.rotation(90)
             @ sw.Transform.scaling((2, 4)))
    assert there((1, 1)) == (1, 9)
    assert there.inverse()((1, 9)) == (1, 1)


def test_triangles_cover_an_outline_less_its_hole():
    outer, hole = [(0, 0), (10, 0), (10, 10), (0, 10)], [(2, 2), (4, 2), (4, 4), (2, 4)]
    assert sum(abs((b - a).cross(c - a)) / 2 for a, b, c in sw.triangulate(outer, hole)) == 96


@pytest.mark.parametrize("text", ["#f80", "ff8800", "#80102030"])
def test_a_colour_is_read_as_the_engine_reads_it(text):
    color = sw.Color.parse(text)
    assert sw.Image((1, 1), text)[0, 0] == color == sw.Color.parse(color.hex)


def test_colours_fade_mix_and_tint():
    assert RED.faded(0.5) == (255, 0, 0, 127) and RED.faded(9) == RED
    assert RED.lerp(BLUE, 0.2) == (204, 0, 51, 255)
    assert sw.Color(128, 128, 128) * sw.Color.rgb(0x80ff00) == (64, 128, 0, 255)
    with pytest.raises(ValueError, match="is no colour"):
        sw.Color.parse("#12345")


def test_an_image_shares_its_pixels_with_numpy_and_survives_a_file(tmp_path):
    image = sw.Image((3, 2), RED)
    numpy.asarray(image.pixels)[1, 2] = GREEN
    assert (image[2, 1], image[1, 1]) == (GREEN, RED)
    image.save(tmp_path / "a.png")
    assert sw.Image.load(tmp_path / "a.png") == image
    assert sw.image_size(tmp_path / "a.png") == (3, 2)
    assert sw.Image.from_pixels(numpy.asarray(image.pixels)[::-1])[2, 0] == GREEN


def test_an_image_refuses_what_it_cannot_hold(tmp_path):
    with pytest.raises(IndexError):
        sw.Image((3, 2))[3, 0]
    with pytest.raises(ValueError, match=r"\(height, width, 4\)"):
        sw.Image.from_pixels(numpy.zeros((2, 2, 3), numpy.uint8))
    with pytest.raises(sw.Error, match="lost.png"):
        sw.Image.load(tmp_path / "lost.png")


def test_a_baked_picture_reads_back(tmp_path):
    image = sw.Image((300, 20), BLUE)
    image[299, 19] = RED
    image.save(tmp_path / "a.png")
    assert sw.bake_image(tmp_path / "a.png", tmp_path / "a.swb") == (300, 20)
    assert sw.read_baked(tmp_path / "a.swb", (0, 0, 300, 20)) == image


def test_a_sheets_clips_loop_or_stay(tmp_path):
    folder = write_grove(tmp_path / "grove")
    sheet = sw.Sheet.load(folder / "tiles.json")
    assert [frame.area for frame in sheet.frames] == [
        frame.area for frame in sw.Sheet.grid(folder / "tiles.png", (8, 8)).frames]
    assert [sheet.clips["blink"].frame_at(at) for at in (0, 0.1, 0.2)] == [1, 2, 1]
    once = sw.Clip.of([4, 5], 250, loops=False)
    assert (once.duration_seconds, once.frame_at(9)) == (0.5, 5)


def test_changing_part_of_a_vector_says_what_to_write_instead():
    with pytest.raises(AttributeError, match="with_x"):
        sw.Placement().position.x += 1
