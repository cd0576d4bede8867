"""`scrollwork check` on a game's particles, shaders and theme."""

import pytest
from PIL import Image

LEVEL = """<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<objectgroup name="things">
<object id="1" type="emitter" x="4" y="4"><point/>
<properties><property name="particles" value="smoke"/></properties></object></objectgroup></map>"""

FONT = """info size=8
common lineHeight=8 base=7
page id=0 file="dot.png"
char id=65 x=40 y=0 width=4 height=4 xoffset=0 yoffset=0 xadvance=5"""


@pytest.fixture
def game(tmp_path):
    Image.new("RGBA", (8, 8), "red").save(tmp_path / "dot.png")
    (tmp_path / "cut.png").write_bytes((tmp_path / "dot.png").read_bytes()[:45])
    (tmp_path / "far.fnt").write_text(FONT)
    (tmp_path / "game.toml").write_text("levels = ['a.tmx']")
    (tmp_path / "a.tmx").write_text(LEVEL)
    (tmp_path / "particles.toml").write_text("[smoke]\nimage = 'dot.png'")
    return tmp_path


@pytest.mark.parametrize("key, line, said", [
    ("life = 'long'", 3, "smoke.life must be"),
    ("image = 'cut.png'", 2, "cut.png"),
    ("image = 'dot.png'\nclip = 'spin'", 2, '"spin"'),
    ("font = 'far.fnt'", 2, "far.fnt:4: character 65"),
    ("font = 'dot.png'", 2, "dot.png")])
def test_broken_particles_fail_the_game_a_level_beside_them_and_themselves(
        scrollwork, game, key, line, said):
    file = game / "particles.toml"
    checked = [game, game / "a.tmx", file]
    assert scrollwork("check", *checked, check=True).stderr == ""
    file.write_text(f"version = 1\n[smoke]\n{key}")
    for path in checked:
        result = scrollwork("check", path)
        assert (result.returncode, result.stderr.count("\n")) == (1, 1)
        assert result.stderr.startswith(f"{file}:{line}: ") and said in result.stderr


def test_an_emitter_that_names_no_kind_is_a_warning(scrollwork, game):
    (game / "particles.toml").write_text("[smokes]")
    said = scrollwork("check", game, check=True).stderr
    assert said.startswith(f"{game}/a.tmx:3: ") and 'did you mean "smokes"' in said
    (game / "particles.toml").unlink()
    assert 'no particles "smoke"' in scrollwork("check", game, check=True).stderr
    assert scrollwork("check", game / "a.tmx", check=True).stderr == ""


@pytest.mark.parametrize("holder", ['tileheight="8">', 'name="things">'])
def test_the_shader_of_a_map_or_a_layer_must_be_there(scrollwork, game, holder):
    link = '<properties><property name="shader" type="file" value="glow.glsl"/></properties>'
    (game / "a.tmx").write_text(LEVEL.replace(holder, holder + link))
    result = scrollwork("check", game)
    assert result.returncode == 1 and f"{game}/glow.glsl: " in result.stderr
    (game / "glow.glsl").write_text("\nvoid main() {}")
    assert "glow.glsl:2: " in scrollwork("check", game).stderr
    (game / "glow.glsl").write_text("vec4 shade(Pixel pixel) { return pixel.color; }")
    scrollwork("check", game, check=True)


def test_a_themes_fonts_and_pictures_are_read(scrollwork, game):
    (game / "game.toml").write_text(
        "levels = ['a.tmx']\n[theme]\nfont = 'far.fnt'\npanel = 'cut.png'\nlogo = 'dot.png'")
    result = scrollwork("check", game)
    assert (result.returncode, result.stdout.splitlines()[0]) == (1, f"{game}/game.toml: 2 errors")
    assert "far.fnt:4: " in result.stderr and "cut.png: " in result.stderr


PLAYABLE = """<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<objectgroup name="collision"><object id="1" y="8" width="16" height="8"/></objectgroup>
<objectgroup name="things"><object id="2" type="player" x="4" y="4"><point/>
<properties>{}</properties></object></objectgroup></map>"""
SHEET = """{"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 100}],
"meta": {"image": "%s", "frameTags": [{"name": "run", "from": 0, "to": 0}]}}"""


@pytest.mark.parametrize("image, said", [
    ("gone.json", "gone.json"), ("cut.png", "cut short"), ("lost.json", "lost.png"),
    ("cut.gltf", "cut.gltf")])
@pytest.mark.parametrize("in_prefab", [False, True])
def test_the_art_of_a_look_must_be_readable(scrollwork, game, image, said, in_prefab):
    (game / "lost.json").write_text(SHEET % "lost.png")
    (game / "cut.gltf").write_text('{"asset": {')
    own = "" if in_prefab else f'<property name="image" value="{image}"/>'
    (game / "a.tmx").write_text(PLAYABLE.format(own))
    if in_prefab:
        (game / "game.toml").write_text(
            f"levels = ['a.tmx']\n[prefabs.bat.Look]\nimage = '{image}'")
    result = scrollwork("check", game)
    assert result.returncode == 1 and said in result.stderr
    assert result.stderr.startswith(f"{game}/game.toml: " if in_prefab else f"{game}/a.tmx:3: ")


def test_a_clip_that_the_sheet_lacks_is_a_warning(scrollwork, game):
    (game / "hero.json").write_text(SHEET % "dot.png")
    (game / "a.tmx").write_text(PLAYABLE.format(
        '<property name="image" value="hero.json"/><property name="clip" value="rnu"/>'))
    assert 'no clip "rnu" (did you mean "run"?)' in scrollwork("check", game, check=True).stderr


def test_the_prefabs_of_a_game_with_no_code_are_checked(scrollwork, game):
    (game / "game.toml").write_text("levels = ['a.tmx']\n[prefabs.player.Platformer]\nsped = 25")
    result = scrollwork("check", game)
    assert result.returncode == 1 and result.stderr.startswith(f"{game}/game.toml:3: ")
