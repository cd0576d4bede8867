"""Types into the console of a game in a real window."""

import sys
from contextlib import contextmanager

from desktop import until

GAME = """
@game.system
def report(stage):
    if stage.input.pressed("right"):
        print("right at", game.board.score, flush=True)
game.run({})
"""
ACCENT = (0xff, 0xb4, 0x54)


@contextmanager
def playing(desktop, scripts, *flags, settings=""):
    desktop.env["PYTHONPATH"] = scripts.env["PYTHONPATH"]
    with scripts.log.open("w") as log, desktop.playing(
            sys.executable, scripts.write(GAME.format(settings)), *flags, title="yard",
            stdout=log, stderr=log) as process:
        yield process


def is_open(desktop):
    return (desktop.picture()[:, 1] == ACCENT).all(axis=1).any()


def enter(desktop, *lines):
    desktop.xdotool("key", "grave")
    until(lambda: is_open(desktop), "the console")
    for line in lines:
        desktop.xdotool("type", "--delay", 2, line + "\r")
    desktop.xdotool("key", "Escape")
    until(lambda: not is_open(desktop), "the console to close")


def step_right(desktop, scripts, score):
    desktop.xdotool("key", "Right")
    until(lambda: f"right at {score}" in scripts.log.read_text(), f"a score of {score}")


def test_what_is_typed_changes_the_game_and_spoils_its_recording(desktop, scripts, tmp_path):
    tape = tmp_path / "run.replay"
    with playing(desktop, scripts, "--record", tape) as process:
        enter(desktop, "dad = stage.player[sw.Placement].position, game.board.score", "1 / 0")
        step_right(desktop, scripts, 0)
        assert scripts.log.read_text() == "right at 0\n"

        enter(desktop, "for n in range(5):", "game.bo\t.sc\t += n", "")
        step_right(desktop, scripts, 10)
        enter(desktop, "game.board.score *= 2")
        desktop.xdotool("key", "grave", "Up", "Return", "grave")
        step_right(desktop, scripts, 40)
        process.terminate()
        assert process.wait(60) == 0
    assert "the recording ends here, since the console changed the game" in scripts.log.read_text()

    replay = scripts.run(GAME.format(""), "--no-draw", "--replay", tape)
    assert (replay.returncode, replay.stdout) == (1, "right at 0\n")
    assert "since the console changed the game" in replay.stderr


def test_a_game_can_do_without(desktop, scripts):
    with playing(desktop, scripts, settings="console=False"):
        desktop.xdotool("key", "grave")
        step_right(desktop, scripts, 0)
        assert not is_open(desktop)
