"""Python games as programs."""

import json
import shutil
import sys

import pytest

from yard import COMMAND, ROOT

FAILING = """
@game.{hook}
def fail(*arguments):
    raise KeyError("boom")
game.run()
"""


def test_the_first_game_is_short_and_collects_coins(scripts, tmp_path):
    script = ROOT / "examples/first_game.py"
    assert len(script.read_text().splitlines()) <= 25
    result = scripts.call(sys.executable, "-c", f"""if True:
        import scrollwork as sw
        game = sw.load_game({str(script)!r})
        game.start(draw=True).step(60, right=1)
        print(game.board.score)""")
    assert result.stdout == "1\n", result.stderr


def test_the_game_in_the_manual_runs_as_written(scripts, folder, tmp_path):
    for name, original in (("levels/meadow.tmx", folder / "one.tmx"),
                           ("sounds/coin.ogg", ROOT / "games/updraft/sounds/energy.ogg")):
        (folder / name).parent.mkdir()
        shutil.copy(original, folder / name)
    (folder / "game.toml").unlink()
    code = (ROOT / "docs/python.md").read_text().split("```python")[1].split("```")[0]
    (tmp_path / "keys").write_text("0 right 1\n80 right 0\n")
    script = scripts.write(code + "print(game.board.score)", prelude="")
    result = scripts.call(sys.executable, script, "--no-draw", "--input", tmp_path / "keys",
                          "--record-sound", tmp_path / "sound.wav")
    assert (result.stdout, result.stderr) == ("7\n", "")
    assert any((tmp_path / "sound.wav").read_bytes()[100:])
    assert scripts.call(COMMAND, "check", folder).stdout == f"{folder}: ok\n"


def test_the_flags_of_every_game_work(scripts, tmp_path):
    (tmp_path / "keys").write_text("0 right 1\n80 right 0\n")
    code = """
        @game.on_touch(sw.Player, Coin)
        def collect(player, coin):
            coin.destroy()
            if game.stage.count(Coin) == 0:
                game.stage.win()
        game.run()
        print("after")
        """
    played = scripts.run(code, "--no-draw", "--level", 2, "--input", tmp_path / "keys",
                         "--record", tmp_path / "run", "--stats", tmp_path / "played.json")
    again = scripts.run(code, "--headless", "--replay", tmp_path / "run",
                        "--stats", tmp_path / "again.json", "--screenshot", tmp_path / "shot.png")
    assert (played.stdout, again.stdout) == ("after\n", "after\n"), played.stderr + again.stderr
    first, second = (json.loads((tmp_path / f"{name}.json").read_text())
                     for name in ("played", "again"))
    assert first["outcome"] == "won" and first["hash"] == second["hash"]
    assert (tmp_path / "shot.png").exists()


@pytest.mark.parametrize("flag, status, words", [
    ("--help", 0, "--replay"), ("--nonsense", 2, "--nonsense"), ("--demo", 1, "no demo"),
    ("--level=9", 1, "game.toml: there is no level 9")])
def test_usage_and_bad_input_have_their_exit_status(scripts, flag, status, words):
    result = scripts.run("game.run()", "--no-draw", flag)
    assert result.returncode == status and words in result.stdout + result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.parametrize("hook", ["system", "on_load", "on_start", "draw", "draw_hud", "load_art"])
def test_an_exception_ends_a_headless_game_with_its_traceback(scripts, hook):
    result = scripts.run(FAILING.format(hook=hook), "--headless", "--frames", 1)
    assert result.returncode == 1
    assert result.stderr.count("  File ") == 1 and 'main.py", line 10, in fail' in result.stderr
    assert result.stderr.endswith("KeyError: 'boom'\n")


def test_sys_exit_in_a_system_gives_its_status(scripts):
    result = scripts.run("import sys; game.system(lambda stage: sys.exit(7)); game.run()",
                         "--no-draw")
    assert result.returncode == 7 and "Traceback" not in result.stderr


@pytest.mark.parametrize("what", [".", "main.py"])
def test_the_command_plays_a_folder_or_a_script(scripts, folder, what):
    scripts.write("WORD = 'hello'", "words.py", prelude="")
    scripts.write("import words; game.system(lambda stage: print(words.WORD)); game.run()")
    result = scripts.call(COMMAND, "play", "--no-draw", folder / what, "--frames", 2)
    assert (result.returncode, result.stdout) == (0, "hello\nhello\n"), result.stderr


def test_the_command_shows_a_scripts_mistake_and_nothing_of_its_own(scripts, folder):
    scripts.write("def broken(:")
    for command in ("play", "check"):
        result = scripts.call(COMMAND, command, folder)
        assert result.returncode == 1
        assert result.stderr.count("  File ") == 1 and "SyntaxError" in result.stderr


def test_a_script_that_forgets_to_run_its_game_is_told(scripts, folder):
    scripts.write("")
    for command in ("play", "check"):
        result = scripts.call(COMMAND, command, folder)
        assert result.returncode == 1 and "end it with game.run()" in result.stderr


@pytest.mark.parametrize("slip, hint", [("stage.plyer", "player"), ("Coin().vlue", "value"),
                                        ("stge.tick", "stage")])
def test_a_traceback_names_what_a_misspelt_name_was_meant_to_be(scripts, slip, hint):
    result = scripts.run(f"game.system(lambda stage: {slip}); game.run()", "--no-draw")
    assert result.stderr.endswith(f"Did you mean: '{hint}'?\n")


def test_check_holds_the_levels_against_the_games_components(scripts, folder):
    level = folder / "one.tmx"
    level.write_text(level.read_text().replace(
        'height="24"/>', 'height="24"><properties><property name="value" type="int" value="2"/>'
        "</properties></object>"))
    scripts.write("game.prefab('player', Coin); game.run()")
    good = scripts.call(COMMAND, "check", folder)
    assert (good.returncode, good.stderr) == (0, "") and f"{folder}: ok" in good.stdout

    level.write_text(level.read_text().replace('type="int" value="5"', 'value="many"'))
    bad = scripts.call(COMMAND, "check", folder)
    assert bad.returncode == 1 and "one.tmx:11" in bad.stderr and "many" in bad.stderr


def test_check_fails_at_a_fault_that_is_not_the_scripts(scripts, folder):
    scripts.write("game.run()")
    (folder / "particles.toml").write_text("[[")
    assert scripts.call(COMMAND, "check", folder).returncode == 1


def test_a_game_runs_after_a_session_of_it(scripts):
    result = scripts.run("game.start().close()\ngame.run()", "--headless", "--frames", 2)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_module_in_a_plain_folder_runs_again_with_its_script(scripts, folder):
    (folder / "parts").mkdir()
    (folder / "parts/hero.py").write_text("print('hero')")
    script = scripts.write("from parts import hero\ngame.run()")
    load = f"import scrollwork as sw; sw.load_game({str(script)!r}); sw.load_game({str(script)!r})"
    assert scripts.call(sys.executable, "-c", load).stdout == "hero\nhero\n"
