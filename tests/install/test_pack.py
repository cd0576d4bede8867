"""What all targets of scrollwork pack share."""

import ast
import shutil
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import numpy
import pytest
from PIL import Image

from outside import attempt, succeed
from packer.assets import choose_assets, copy_assets
from packer.engine import Engine
from packer.game import read_game
from packer.modules import Runtime, find_modules, foreign_packages
from packer.notices import Notices
from packer.output import deliver, workbench
from packer.report import Failure


@pytest.fixture
def gather(prefix, own_game, tmp_path):
    """Gives the folder data/ of `own_game`."""
    def run():
        engine = Engine("0", prefix, prefix / "share/scrollwork", prefix)
        game = read_game(own_game)
        copy_assets(engine, game, choose_assets(engine, game, tmp_path), tmp_path / "data")
        return tmp_path / "data"
    return run


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def read(folder):
    return {file.relative_to(folder).as_posix(): file.read_text() for file in folder.rglob("*")
            if file.is_file() and not file.name.startswith(".")}


def change(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new, 1))


def test_sources_builds_and_excluded_files_stay_behind(own_game, gather):
    left = ["art/hero.aseprite", "run.replay", "out/CMakeCache.txt", "out/game", ".git/HEAD",
            "env/pyvenv.cfg", "notes/plan.txt", "sounds/draft.wav.bak", "levels/level1.tmx~"]
    write(own_game, dict.fromkeys([*left, "story.txt", "help.md", "core/items.json"], "") | {
        "pack.toml": 'exclude = ["notes/", "backdrops"]\ninclude = ["help.md"]'})
    (own_game / "sprites/loop").symlink_to(own_game)
    data = gather()
    assert not [name for name in (*left, "main.py", "README.md", "sprites/loop")
                if (data / name).exists()]
    assert all((data / name).exists()
               for name in ("story.txt", "help.md", "core/items.json", "backdrops/sky.jpg"))


@pytest.mark.parametrize("project, taken", [
    ('{"propertyTypes": []}', []),
    ('{"propertyTypes": [{"type": "class", "name": "coin"}]}', ["a.tiled-project"]),
    ('{"objectTypesFile": "levels/types.xml"}', ["a.tiled-project", "levels/types.xml"])])
def test_the_classes_of_a_tiled_project_are_taken(own_game, gather, project, taken):
    write(own_game, {"a.tiled-project": project, "levels/types.xml": "<objecttypes/>",
                     "pack.toml": 'exclude = ["*.xml"]'})
    data = gather()
    assert [name for name in ("a.tiled-project", "levels/types.xml")
            if (data / name).exists()] == taken


def test_only_plain_text_counts_as_a_licence(tmp_path):
    write(tmp_path, {"credits.py": "", "notice_board.tmx": ""})
    assert not Notices().add_folder("game", tmp_path)
    write(tmp_path, {"CREDITS.md": ""})
    assert Notices().add_folder("game", tmp_path)


def test_arrays_bring_numpy_and_not_the_tools_that_it_has_plug_ins_for(own_game):
    write(own_game, {"main.py": "def move(stage):\n    stage.arrays()"})
    runtime = Runtime([Path(ast.__file__).parent], [Path(numpy.__file__).parents[1]],
                      EXTENSION_SUFFIXES)
    modules = find_modules(read_game(own_game), Path(__file__).parents[2] / "python", runtime)
    assert [package.name for package in foreign_packages(modules, runtime)] == ["numpy"]


@pytest.mark.parametrize("suffix", ["png", "jpg"])
def test_a_backdrop_ships_baked_and_is_not_baked_again(installed, own_game, gather, tmp_path,
                                                       suffix):
    Image.linear_gradient("L").resize((2100, 300)).save(own_game / f"wide.{suffix}")
    change(own_game / "levels/level1.tmx", "../backdrops/sky.jpg", f"../wide.{suffix}")
    data = gather()
    assert (data / f"wide.{suffix}").read_bytes().startswith(b"\x89SWB")
    succeed(installed, "render", data / "levels/level1.tmx", "-o", tmp_path / "shot.png",
            "--view", "0,0,64,256", env={"XDG_CACHE_HOME": tmp_path / "player"})
    assert not list(tmp_path.glob("player/**/*.swb"))
    assert Image.open(tmp_path / "shot.png").getpixel((1, 150))[0] == pytest.approx(128, abs=4)


def test_a_game_with_no_name_keeps_that_of_its_folder(own_game, gather):
    change(own_game / "game.toml", "name = ", "# ")
    assert (gather() / "game.toml").read_text().startswith('name = "game"\n')


@pytest.mark.parametrize("file, old, new, message", [
    ("levels/level1.tmx", "<data encoding=\"csv\">", "<data encoding=\"csv\">1,", "level1.tmx:"),
    ("levels/level1.tmx", "sky.jpg", "lost.jpg", "lost.jpg"),
    ("levels/level1.tmx", "../backdrops/sky.jpg", "../../outside.jpg", "would not find"),
    ("game.toml", "[theme.colors]", '[theme]\nlogo = "../outside.jpg"\n[theme.colors]',
     "would lack"),
    ("game.toml", "smooth", "smoooth", "game.toml:8: "),
    ("main.py", "import scrollwork as sw", "import lost_module", "lost_module"),
    ("main.py", "import scrollwork as sw", "def (", 'main.py", line 3')])
def test_a_broken_game_is_named_and_leaves_nothing(installed, own_game, tmp_path, file, old, new,
                                                   message):
    shutil.copy(own_game / "backdrops/sky.jpg", tmp_path / "outside.jpg")
    change(own_game / file, old, new)
    result = attempt(installed, "pack", own_game, "--target=linux", "-o", tmp_path / "new/out")
    assert result.returncode == 1
    assert message in result.stderr and "tools/packer" not in result.stderr
    assert not (tmp_path / "new").exists()


def test_a_map_that_only_a_door_leads_to_is_checked_too(own_game, gather):
    write(own_game, {"levels/cellar.tmx": "<map"})
    with pytest.raises(Failure, match="nothing was packed"):
        gather()


def test_a_missing_tool_is_named_with_its_package(installed, new_game, tmp_path):
    result = attempt(installed, "pack", new_game("digger", "cpp"), "--target=linux", "-o", tmp_path,
                     env={"PATH": tmp_path})
    assert result.returncode == 1
    assert "sudo apt-get install gcc binutils libc-bin g++ cmake ninja-build" in result.stderr


@pytest.mark.parametrize("target, packages", [
    ("windows", "g++-mingw-w64-x86-64-posix nasm nsis libsdl2-dev libjpeg62-turbo-dev libpng-dev"),
    ("web", "emscripten libjpeg62-turbo-dev libpng-dev")])
def test_all_that_a_cross_build_lacks_is_named_at_once(installed, new_game, tmp_path, target,
                                                       packages):
    write(tmp_path, {"dpkg-query": "#!/bin/sh\necho installed zlib1g-dev\n"})
    (tmp_path / "dpkg-query").chmod(0o755)
    result = attempt(installed, "pack", new_game("digger", "cpp"), "--target", target, "-o",
                     tmp_path, env={"PATH": tmp_path})
    advice = result.stderr.splitlines()[-1]
    assert result.returncode == 1 and "sudo apt-get install cmake" in advice
    assert packages in advice and "zlib1g-dev" not in advice


@pytest.mark.parametrize("text, message", [
    ("\nexclued = []", ':2: there is no setting "exclued" (did you mean "exclude"?)'),
    ("exclude = [1]", ":1: exclude must be a list of texts"),
    ("version = 2\nnovelty = 1", ":1: this is version 2"),
    ('version = "1.2"', "the game's own version is `release`"),
    ("quality = 0", ":1: quality is 0"),
    ("\n\nconsole = yes", ":3: "),
    ('icon = "lost.png"', 'the icon "lost.png" is not there'),
    ('icon = "backdrops/clouds.png"', "must be a square PNG")])
def test_a_mistake_in_pack_toml_is_placed(own_game, text, message):
    write(own_game, {"pack.toml": text})
    with pytest.raises(Failure) as failure:
        read_game(own_game)
    assert message in str(failure.value)


def make(output, files):
    with workbench(output) as bench:
        write(bench, files)
        deliver([bench / top for top in {Path(name).parts[0] for name in files}], output)


def test_packing_again_replaces_only_what_was_packed(tmp_path):
    make(tmp_path, {"a.zip": "1", "web/index": "1", "web/old": "1"})
    write(tmp_path, {"notes": "mine", "web/CNAME": "mine"})
    make(tmp_path, {"web/index": "2"})
    make(tmp_path, {"a.zip": "3"})
    assert read(tmp_path) == {"a.zip": "3", "web/index": "2", "notes": "mine", "web/CNAME": "mine"}


@pytest.mark.parametrize("mine", ["web/index", "b.zip", "web/tiles"])
def test_a_users_file_in_the_way_stops_all_of_it(tmp_path, mine):
    make(tmp_path, {"a.zip": "1", "web/index": "1"})
    write(tmp_path, {mine: "mine"})
    before = read(tmp_path)
    with pytest.raises(Failure, match=f"{mine}: this is in the way"):
        make(tmp_path, {"a.zip": "2", "b.zip": "2", "web/index": "2", "web/tiles/0": "2"})
    assert read(tmp_path) == before and not list(tmp_path.glob(".packing*"))
