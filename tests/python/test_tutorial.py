"""Follows docs/tutorial.md as a reader does, and plays what each step leaves."""

import functools
import json
import os
import re
import shutil
import subprocess
import tarfile
import textwrap

import numpy
import pytest

import scrollwork as sw
from yard import COMMAND, ROOT

EXAMPLE = ROOT / "examples/artillery"
STEPS = [re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", step, re.M | re.S)
         for step in (ROOT / "docs/tutorial.md").read_text().split("\n## ")[1:]]
WITHOUT_WINDOWS = textwrap.dedent("""
    scrollwork() {
        case "$*" in
            *--no-draw*) ;;
            play*) set -- "$@" --no-draw ;;
            edit*) set -- "$@" --headless --frames 2 ;;
        esac
        "$COMMAND" "$@"
    }
    """)


def shell(code, folder, home):
    env = os.environ | {"COMMAND": str(COMMAND), "CHECKOUT": str(ROOT),
                        "XDG_DATA_HOME": str(home), "XDG_CACHE_HOME": str(home)}
    return subprocess.run(["bash", "-ec", WITHOUT_WINDOWS + code], cwd=folder, env=env,
                          capture_output=True, text=True)


def follow(blocks, folder, files):
    """Runs a step's commands and types its code. `files` holds what has been typed so far."""
    for language, name, code in blocks:
        if language == "sh":
            result = shell(code, folder if folder.exists() else folder.parent, folder.parent)
            assert result.returncode == 0, code + result.stderr
        elif name:
            if name == "main.py" and name in files:
                code = files[name].replace("game.run()\n", code + "\n\ngame.run()\n")
            elif name in files:
                code = files[name] + "\n" + code
            files[name] = code
            (folder / name).write_text(code)


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    """Gives a copy of the reader's folder as it is after a step."""
    home, files = tmp_path_factory.mktemp("tutorial"), {}

    @functools.cache
    def folder(step):
        if step > 1:
            folder(step - 1)
        follow(STEPS[step - 1], home / "artillery", files)
        assert shell("scrollwork play .", home / "artillery", home).stderr == ""
        return shutil.copytree(home / "artillery", home / f"step{step}")
    return folder


class Duel:
    """A running game, and what two people at its keys can do."""

    def __init__(self, game, session):
        self.session, self.stage, self.step = session, session.stage, session.step
        self.game = game
        self.step(5)
        self.red, self.blue = self.stage.find("red"), self.stage.find("blue")

    def tank(self, entity):
        return next(part for part in entity.components if type(part).__name__ == "Tank")

    def steer(self, entity, angle, power):
        tank = self.tank(entity)
        self.step(round(abs(angle - tank.angle) / 0.5), **{
            "right" if angle > tank.angle else "left": 1})
        self.step(round(abs(power - tank.power) / 0.4), **{
            "up" if power > tank.power else "down": 1})

    def shoot(self, entity, angle, power):
        """Fires, and waits until the longest shot would have landed and settled."""
        self.steer(entity, angle, power)
        self.step(fire=1)
        self.step(480)

    def ground(self):
        return self.stage.terrain.count(self.stage.terrain.bounds).total


@pytest.fixture
def play(after):
    sessions = []

    def start(step, **settings):
        game = sw.load_game(after(step))
        sessions.append(game.start(**settings))
        return Duel(game, sessions[-1])
    yield start
    for session in sessions:
        session.close()


def test_the_steps_add_up_to_the_example(after):
    for name in ("main.py", "game.toml", "particles.toml"):
        assert (after(8) / name).read_text() == (EXAMPLE / name).read_text()


def test_step_1_shows_an_island_whose_sand_and_water_stay_put(play):
    duel = play(1)
    duel.step(30)
    amounts = duel.stage.terrain.count(duel.stage.terrain.bounds)
    assert amounts["sand"] > 5000 and amounts["water"] > 5000
    assert duel.stage.terrain.awake_zones == 0
    assert duel.stage.camera.visible.size.x > 1800


def test_step_2_turns_a_barrel_and_drops_a_tank(play):
    duel = play(2)
    duel.step(20, left=1)
    assert duel.red.children[0][sw.Placement].rotation == pytest.approx(20)
    height = duel.blue.position.y
    (typed,) = [code for language, _, code in STEPS[1] if language == "pycon"]
    exec(typed.removeprefix(">>> "), {"stage": duel.stage, "sw": sw})
    duel.step(90)
    assert duel.blue.position.y == pytest.approx(height + 120, abs=2)


def test_step_3_digs_a_crater(play):
    duel = play(3)
    before = duel.ground()
    duel.shoot(duel.red, -45, 45)
    assert 3000 < before - duel.ground() < 12000


def test_step_4_passes_the_turn_and_the_wind_bends_a_shot(play):
    duel = play(4)
    duel.shoot(duel.red, -150, 100)
    duel.steer(duel.blue, -90, 80)
    assert (duel.tank(duel.red).angle, duel.tank(duel.blue).angle) == (-150, -90)
    duel.step(fire=1)
    duel.step(150)
    (shell,) = [entity for entity, look in duel.stage.each(sw.Look) if "shell" in look.image]
    assert abs(shell.position.x - duel.blue.position.x) > 20


def test_step_5_shows_health_and_aim(play):
    duel = play(5, draw=True)
    duel.tank(duel.red).health = 25
    duel.step(5, up=1)
    bar, gun = duel.game.hud.widgets[2:4]
    assert (bar.value, gun.text) == (0.25, "Angle 60°    Power 62")


def test_step_6_is_heard(after, tmp_path):
    (tmp_path / "keys").write_text("30 fire 1\n")
    result = shell(f"scrollwork play . --input {tmp_path}/keys --frames 400 "
                   f"--record-sound {tmp_path}/heard.wav", after(6), tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    ticks = numpy.fromfile(tmp_path / "heard.wav", numpy.uint8)[-400 * 3200:].reshape(400, -1)
    assert not ticks[1:29].any() and ticks[31:40].any(axis=1).all()


def test_step_9_packs_a_game_that_plays_the_recorded_match(after, tmp_path):
    with tarfile.open(after(9) / "dist/artillery-linux.tar.gz") as package:
        package.extractall(tmp_path)
    (program,) = tmp_path.glob("*/artillery")
    subprocess.run([program, "--no-draw", "--replay", after(9) / "match.replay"], check=True)


ONE_SIDED_DEMO = """
@game.demo
def let_one_side_win(stage, input):
    play_both_sides(stage, input)
    if match.shooter.name != WINNER:
        outwards = match.shooter[Tank].angle in (0, -180)
        for action in ("left", "right", "up", "down"):
            input.set(action, action == ("left" if WINNER == "blue" else "right"))
        input.set("fire", match.aiming and outwards)
    if len(survivors(stage)) < 2:
        print(verdict(stage).heading)

game.run()
"""


@pytest.mark.parametrize("winner", ["red", "blue"])
def test_either_player_can_win_and_the_match_replays(winner, tmp_path):
    """The loser fires out to sea. The match is replayed by the game as it stands."""
    script = shutil.copytree(EXAMPLE, tmp_path / "rigged") / "main.py"
    script.write_text(script.read_text().replace("game.run()", f"WINNER = {winner!r}")
                      + ONE_SIDED_DEMO)
    result = shell("""
        scrollwork play rigged --demo --seed 7 --record match.replay --stats played.json
        scrollwork play "$CHECKOUT/examples/artillery" --replay match.replay --stats again.json
        """, tmp_path, tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert set(result.stdout.splitlines()) == {f"{winner.title()} wins"}
    played, again = (json.loads((tmp_path / f"{name}.json").read_text())
                     for name in ("played", "again"))
    assert (again["outcome"], again["hash"]) == ("won", played["hash"])


def test_a_tank_that_falls_into_the_sea_loses(play):
    duel = play(8)
    duel.stage.terrain.carve(sw.Box.around(duel.blue.position, (200, 1000)))
    duel.shoot(duel.red, -150, 60)
    assert duel.tank(duel.blue).health <= 0 < duel.tank(duel.red).health
    assert duel.stage.outcome == "won"


def test_a_buried_muzzle_does_not_fire_through_the_ground(play):
    duel = play(8)
    duel.stage.terrain.fill(sw.Box.at(duel.red.position + (-100, -250), (250, 190)))
    duel.step(fire=1)
    duel.step(5)
    assert duel.tank(duel.red).health < 100
