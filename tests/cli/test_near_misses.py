"""Names and values that nearly mean something, which `check` and `play` both point out."""

import pytest

LEVEL = """<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<properties><property name="pixel_art" type="bool" value="true"/></properties>
<objectgroup name="collision"><object id="1" y="8" width="16" height="8"/></objectgroup>
<objectgroup name="things"><object id="2" type="player" x="4" y="4"><point/></object></objectgroup>
</map>"""


def complaints(scrollwork, folder, level, settings=""):
    (folder / "a.tmx").write_text(level)
    (folder / "game.toml").write_text("levels = ['a.tmx']\n" + settings)
    checked = scrollwork("check", folder)
    played = scrollwork("play", folder, "--level", 1, "--no-draw", "--frames", 1)
    assert (played.stderr, played.returncode) == (checked.stderr, checked.returncode)
    return checked.stderr


def test_a_clean_game_gets_none(scrollwork, tmp_path):
    assert complaints(scrollwork, tmp_path, LEVEL) == ""


@pytest.mark.parametrize("right, typed, said", [
    ('"collision"', '"colision"', 'a.tmx:3: warning: layer "colision" has no role (did you mean'),
    ('"collision"', '"Collision Layer"', 'has no role (did you mean "collision"?)'),
    ('"player"', '"plyer"', 'a.tmx:4: warning: class "plyer" spawns nothing (did you mean'),
    ('"player"', '"player_2"', 'did you mean "player"'),
    ('"pixel_art"', '"pixelart"', 'did you mean "pixel_art"'),
    ('"pixel_art"', '"Music"', 'did you mean "music"'),
    ('type="bool" value="true"', 'value="yes"', 'pixel_art is "yes", not true or false'),
    ('"pixel_art" type="bool" value="true"', '"view_width" value="640px"', '"640px", not a num')])
def test_slips_in_a_level(scrollwork, tmp_path, right, typed, said):
    assert said in complaints(scrollwork, tmp_path, LEVEL.replace(right, typed))


@pytest.mark.parametrize("settings, said", [
    ("[prefabs.patroler.Patroller]\nspeed = 25", 'new class "patroler" (did you mean "patroller"'),
    ("[theme]\naccent = #ffc857", "put a colour in quotes"),
    ("[display]\nsize = (384, 96)", "a list in [ ]"),
    ("[rewind]\ntitle = 'Cave'", 'game.toml:3: "title" is under [rewind]; move it to the top')])
def test_slips_in_the_settings(scrollwork, tmp_path, settings, said):
    assert said in complaints(scrollwork, tmp_path, LEVEL, settings)


def test_a_colon_in_the_name_of_a_drawn_object(scrollwork, tmp_path):
    (tmp_path / "a.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">'
        '<rect data-name="player speed: 60" width="2" height="2"/></svg>')
    assert "write key=value" in scrollwork("check", tmp_path / "a.svg", check=True).stderr
