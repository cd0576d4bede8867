"""Terrain as the commands and the example see it."""

import json

import numpy as np
import pytest
from program import ROOT, Program
from PIL import Image

LEVEL = ROOT / "examples/sample/dig.tmx"
# Through the pond and two veins of gold, and on into the cave.
DIGGING = """2 pointer 470 100
3 press 1
10 pointer 464 200
20 pointer 430 296
30 pointer 300 280
40 press 0
"""


def picture(file):
    return np.asarray(Image.open(file).convert("RGB"), dtype=int)


def test_the_example_drains_the_pond_into_the_cave_and_replays(scrollwork, tmp_path):
    digging = Program(scrollwork.path.with_name("digging"))
    (tmp_path / "keys").write_text(DIGGING)
    digging("--no-draw", "--frames", 500, "--input", tmp_path / "keys", "--record",
            tmp_path / "tape", check=True)
    digging("--headless", "--replay", tmp_path / "tape", "--screenshot", tmp_path / "a.png",
            check=True)
    shot = picture(tmp_path / "a.png")
    scale = shot.shape[0] // 360
    pond, cave = shot[110 * scale, 430 * scale], shot[300 * scale, 240 * scale]
    assert pond[2] < 100 and cave[2] > 150


def test_untouched_terrain_is_played_as_it_is_rendered(scrollwork, tmp_path):
    scrollwork("render", LEVEL, "-o", tmp_path / "drawn.png", check=True)
    scrollwork("play", LEVEL, "--headless", "--frames", 2, "--screenshot", tmp_path / "played.png",
               check=True)
    drawn = np.asarray(Image.open(tmp_path / "drawn.png"))[:360]
    played = picture(tmp_path / "played.png")
    played = played[::played.shape[0] // 360, ::played.shape[0] // 360]
    opaque = drawn[..., 3] == 255
    assert opaque.mean() > 0.6
    assert (played[opaque] == drawn[opaque][:, :3]).all()


@pytest.fixture
def game(tmp_path):
    def write(settings):
        (tmp_path / "dig.png").write_bytes(LEVEL.with_suffix(".png").read_bytes())
        (tmp_path / "a.tmx").write_text(LEVEL.read_text().replace(
            '<property name="walled" type="bool" value="true"/>',
            '<property name="material" value="mud"/>'))
        (tmp_path / "game.toml").write_text('levels = ["a.tmx"]\n' + settings)
        return tmp_path
    return write


def test_a_games_own_material_reaches_its_levels(scrollwork, game):
    def feet_on(form):
        folder = game(f'[terrain]\nwalled = true\n[materials.mud]\nform = "{form}"\n')
        scrollwork("check", folder, check=True)
        done = scrollwork("play", folder, "--no-draw", "--frames", 90, "--stats", "/dev/stdout",
                          check=True)
        return json.loads(done.stdout)["player"]["y"]

    assert feet_on("fixed") == 96
    assert feet_on("liquid") > 200


@pytest.mark.parametrize("settings, words", [
    ("", 'a.tmx:17: there is no material "mud"'),
    ("[materials.mud]\nhardnes = 2", 'game.toml:3: a material has no "hardnes" (did you mean'),
    ('[materials.mud]\nart_colors = ["#123", "brown"]', 'game.toml:3: materials.mud.art_colors'),
    ("[terrain]\npixel_size = 0", "game.toml:3: the terrain's pixel_size must be a whole number"),
    ("[terrain]\nbudget = 9", 'game.toml:3: there is no setting "terrain.budget"'),
])
def test_check_names_mistakes_in_the_terrain(scrollwork, game, settings, words):
    done = scrollwork("check", game(settings))
    assert done.returncode == 1
    assert words in done.stderr
