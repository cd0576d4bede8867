"""scrollwork new, from an installation."""

import tomllib

import pytest
from PIL import Image

from outside import TEMPLATES, attempt, demo_stats, succeed


@pytest.mark.parametrize("template", TEMPLATES)
def test_a_template_plays_the_same_game_in_both_languages(installed, new_game, template, tmp_path):
    ends, pictures = [], []
    for language in ("python", "cpp"):
        folder = new_game(template, language)
        stats = demo_stats(installed, "play", folder, cwd=tmp_path)
        ends.append((stats["frames"], stats["hash"]))
        result = succeed(installed, "play", folder, "--headless", "--demo", "--frames", 10,
                         "--screenshot", f"{language}.png", cwd=tmp_path)
        assert result.stderr == ""
        pictures.append(Image.open(tmp_path / f"{language}.png").convert("RGB"))
    assert ends[0] == ends[1]
    assert pictures[0] == pictures[1] and pictures[0].getcolors(2000) is None


def test_a_game_holds_the_code_of_its_language_alone(new_game):
    def code(folder):
        return {name for name in ("main.py", "src", "CMakeLists.txt") if (folder / name).exists()}
    assert code(new_game("digger", "python")) == {"main.py"}
    assert code(new_game("digger", "cpp")) == {"src", "CMakeLists.txt"}


@pytest.mark.parametrize("folder, name, title", [
    ("moon_hop", "moon-hop", "Moon Hop"), ("test", "test-game", "Test"),
    ('Zoë\'s "game"', "zoe-s-game", 'Zoë\'s "game"'), ("月", "game-2e6e2e", "月")])
def test_a_game_is_named_after_its_folder(installed, tmp_path, folder, name, title):
    succeed(installed, "new", f"deep/{folder}", cwd=tmp_path)
    settings = tomllib.loads((tmp_path / "deep" / folder / "game.toml").read_text())
    assert (settings["name"], settings["title"]) == (name, title)


def test_a_fresh_repository_counts_as_empty(installed, tmp_path):
    (tmp_path / ".git").mkdir()
    succeed(installed, "new", ".", cwd=tmp_path)
    assert (tmp_path / "main.py").exists() and not list(tmp_path.glob(".packing*"))


def test_a_folder_that_holds_anything_is_left_alone(installed, tmp_path):
    (tmp_path / "main.py").write_text("mine")
    for target in (tmp_path, tmp_path / "main.py"):
        result = attempt(installed, "new", target)
        assert result.returncode == 1 and result.stderr.startswith(f"{target}: ")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.parametrize("flags", [["--python", "--cpp"], ["--template", "racer"]])
def test_wrong_usage_writes_nothing(installed, tmp_path, flags):
    assert attempt(installed, "new", tmp_path / "game", *flags).returncode == 2
    assert not list(tmp_path.iterdir())
