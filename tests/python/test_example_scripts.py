"""The Python programs under examples/ and bench/."""

import runpy
import subprocess
import sys

import numpy

import scrollwork as sw
from yard import PACKAGES, ROOT


def test_digging_finds_gold():
    game = sw.load_game(ROOT / "examples/digging.py")
    with game.start(draw=True) as session:
        session.step(pointer=(72, 100), press=1)
        assert game.board.gold == 0
        session.step(pointer=(72, 216), press=1)
        assert game.hud.widgets[0].text == f"Gold {game.board.gold}" != "Gold 0"


def test_the_hud_counts_the_coins():
    game = sw.load_game(ROOT / "examples/hud_and_menus.py")
    with game.start(level=1, draw=True) as session:
        coin = session.stage.level.objects(class_name="coin")[0]
        session.stage.player.teleport(coin.feet)
        session.step(5)
        assert game.board.coins > 0
        assert game.hud.widgets[1].text == f"Coins {game.board.coins} of 5"


def test_fireflies_light_the_meadow():
    frames = []
    for game in sw.Game(ROOT / "examples/sample/meadow.tmx"), sw.load_game(
            ROOT / "examples/fireflies.py"):
        with game.start(draw=True) as session:
            session.step()
            frames.append(numpy.asarray(session.frame).astype(int))
    # The glow only adds light, so what takes blue away is a firefly.
    assert ((frames[1] - frames[0])[:, :, 2] < -20).sum() > 100


def test_the_benchmarks_agree_on_their_checksums(scripts, tmp_path):
    writers = runpy.run_path(ROOT / "bench/make_assets.py")
    for name in ("write_atlas", "write_tileset", "write_map"):
        writers[name](tmp_path)
    result = subprocess.run(
        [sys.executable, "-m", "bench.python", "--build", PACKAGES.parent, "--assets", tmp_path,
         "--frames", "3", "--whole-frames", "1", "--rounds", "1"],
        cwd=ROOT, env=scripts.env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert [line.split()[:2] for line in result.stdout.splitlines()[1:5]] == [
        [scene, measure] for scene in ("sprites", "tiles") for measure in ("Engine", "Whole")]
