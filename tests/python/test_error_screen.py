"""An exception in a real window."""

import os
import subprocess

import numpy as np
import pytest
from PIL import Image

GAME = """
@game.system
def count(stage):
    game.board.score += 1
    if stage.tick == 5:
        {trouble}
    if stage.tick == 6:
        print("going on", game.board.score)
        game.director.quit()
game.run()
"""


@pytest.fixture(scope="module")
def display():
    reading, writing = os.pipe()
    server = subprocess.Popen(["Xvfb", "-displayfd", str(writing), "-screen", "0", "1280x800x24"],
                              pass_fds=[writing], stderr=subprocess.DEVNULL)
    os.close(writing)
    with open(reading) as number:
        yield ":" + number.readline().strip()
    server.terminate()
    server.wait()


def test_an_exception_pauses_the_game_until_its_script_is_mended(scripts, display):
    scripts.write(GAME.format(trouble="1 / 0"))
    process = scripts.start(DISPLAY=display)
    scripts.wait_for("ZeroDivisionError")
    scripts.write(GAME.format(trouble="still broken"))
    assert "going on" not in scripts.wait_for("SyntaxError")
    scripts.write(GAME.format(trouble="pass"))
    scripts.wait_for("going on 6")
    assert process.wait(60) == 0


def test_the_traceback_is_on_the_screen(scripts, display, tmp_path):
    scripts.write("game.on_start(lambda stage: 1 / 0); game.run()")
    process = scripts.start("--frames", 3, "--screenshot", tmp_path / "shot.png", DISPLAY=display)
    assert process.wait(60) == 1
    below_the_heading = np.asarray(Image.open(tmp_path / "shot.png").convert("RGB"), int)[60:400]
    red_letters = abs(below_the_heading - (0xff, 0x9d, 0x8f)).max(axis=2) < 40
    assert red_letters.sum() > 100
