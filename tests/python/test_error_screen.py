"""An exception in a real window."""

import sys

from desktop import until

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


def test_an_exception_pauses_the_game_until_its_script_is_mended(scripts, desktop):
    scripts.write(GAME.format(trouble="1 / 0"))
    process = scripts.start(**desktop.env)
    scripts.wait_for("ZeroDivisionError")
    scripts.write(GAME.format(trouble="still broken"))
    assert "going on" not in scripts.wait_for("SyntaxError")
    scripts.write(GAME.format(trouble="pass"))
    scripts.wait_for("going on 6")
    assert process.wait(60) == 0


def test_the_traceback_is_on_the_screen_until_enter_is_pressed(scripts, desktop):
    script = scripts.write(GAME.format(trouble="1 / 0"))
    desktop.env["PYTHONPATH"] = scripts.env["PYTHONPATH"]

    def has_red_letters():
        below_the_heading = desktop.picture()[60:400]
        return (abs(below_the_heading - (0xff, 0x9d, 0x8f)).max(axis=2) < 40).sum() > 100

    with desktop.playing(sys.executable, script) as process:
        until(has_red_letters, "the traceback")
        desktop.xdotool("key", "Return")
        assert process.wait(60) == 0


def test_a_run_that_ends_on_an_exception_fails(scripts, desktop):
    scripts.write("game.on_start(lambda stage: 1 / 0); game.run()")
    assert scripts.start("--frames", 3, **desktop.env).wait(60) == 1
