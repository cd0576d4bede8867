"""The built-in player on ground as designers draw it."""

import json

import numpy as np
import pytest
from PIL import Image

ROOM = ('<rect y="300" width="800" height="100"/><rect x="-20" width="20" height="400"/>'
        '<rect x="800" width="20" height="400"/>')
RIGHT = "0 right 1"


@pytest.fixture
def play(scrollwork, tmp_path):
    def run(keys="", ground=ROOM, more="", feet=(40, 300), frames=400, flags=("--no-draw",)):
        (tmp_path / "keys").write_text(keys)
        (tmp_path / "a.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="800" height="1000">'
            f'<g id="collision" fill="gray">{ground}</g>{more}<g id="things"><rect id="player" '
            f'x="{feet[0] - 6}" y="{feet[1] - 24}" width="12" height="24"/></g></svg>')
        done = scrollwork("play", tmp_path / "a.svg", *flags, "--frames", frames, "--input",
                          tmp_path / "keys", "--stats", "/dev/stdout", check=True)
        stats = json.loads(done.stdout)
        return round(stats["player"]["x"]), round(stats["player"]["y"]), stats["outcome"]
    return run


def platform(words, layer="lifts", y=100):
    return (f'<g id="{layer}"><rect x="20" y="{y}" width="40" height="10" fill="#00ff00" '
            f'data-name="moving_platform {words}"/></g>')


@pytest.mark.parametrize("obstacle", [
    '<polygon points="100,300 102,297 200,297 200,300"/>',
    '<circle cx="100" cy="300" r="3"/>',
    '<polygon data-name="ladder" points="100,300 102,200 118,200 116,300"/>',
    '<polygon data-name="one_way" points="100,300 120,200 180,200 200,300"/>',
])
def test_bevels_pebbles_and_steep_one_way_sides_do_not_stop_it(play, obstacle):
    assert play(RIGHT, ROOM + obstacle, frames=600) == (794, 300, "playing")


@pytest.mark.parametrize("speed", [60, 120])
def test_it_drops_through_a_platform_that_is_going_down(play, speed):
    lift = platform(f"travel.y=600 speed={speed} one_way=true")
    assert play("20 down 1\n22 jump 1", '<rect y="900" width="800" height="9"/>', lift,
                (40, 100), 200)[1] == 900


def test_a_platform_takes_one_way_from_its_layer(play):
    assert play("5 jump 1", more=platform("speed=0", "one_way", 260))[1] == 260


def test_a_platform_that_leaves_the_view_comes_back(play):
    # It is back under the player's jump after two trips of 300 ticks, and waits there.
    lift = platform("travel.x=3000 speed=600 wait_seconds=2 one_way=true", y=260)
    assert play("730 jump 1", more=lift, frames=800)[1] == 260


def test_falling_out_of_the_level_loses(play):
    assert play(RIGHT, '<rect y="300" width="90" height="9"/>')[2] == "lost"


def test_things_with_no_picture_still_show(play, tmp_path):
    play(more=platform("speed=0"), frames=2,
         flags=("--headless", "--screenshot", tmp_path / "a.png"))
    pixels = np.asarray(Image.open(tmp_path / "a.png").convert("RGB"))
    assert (pixels == (0, 255, 0)).all(axis=2).sum() == 40 * 10
    assert (pixels == (0xff, 0x8a, 0x3d)).all(axis=2).sum() == 10 * 22 - 2 * 8


def test_a_tile_is_one_way_on_a_layer_with_no_role(scrollwork, tmp_path):
    Image.new("RGBA", (16, 16), "red").save(tmp_path / "a.png")
    (tmp_path / "a.tmx").write_text(
        '<map orientation="orthogonal" width="1" height="4" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" name="a" tilewidth="16" tileheight="16"><image source="a.png"/>'
        '<tile id="0" type="one_way"/></tileset><layer name="planks" width="1" height="4">'
        '<data encoding="csv">0,0,0,1</data></layer><objectgroup name="things">'
        '<object id="1" type="player" x="2" width="12" height="24"/></objectgroup></map>')
    done = scrollwork("play", tmp_path / "a.tmx", "--no-draw", "--stats", "/dev/stdout", check=True)
    assert json.loads(done.stdout)["player"]["y"] == pytest.approx(48, abs=0.01)
