"""Nightfall's demos, rules and levels."""

import json
import os
import re
import shutil
import subprocess
import sys
import xml.etree.ElementTree as ET
from pathlib import Path
from types import SimpleNamespace

import pytest

import scrollwork as sw
from yard import COMMAND

GAME = Path(__file__).resolve().parents[2] / "games/nightfall"
MOODS = "meadow", "woods", "grotto", "fell", "castle"


@pytest.fixture
def night():
    """The game, and all that its parts define."""
    game = sw.load_game(GAME)
    parts = "game", "hero", "enemies", "treasure", "places", "watch"
    names = {name: value for part in parts for name, value in vars(sys.modules[part]).items()}
    assert names["game"] is game
    return SimpleNamespace(**names)


@pytest.fixture
def play(night):
    """The first level, with Wick at rest on flat ground."""
    with night.game.start(level=1) as session:
        session.step(5)
        yield session


def first(stage, kind):
    return min((it for it, _ in stage.each(kind, asleep=True)), key=lambda it: it.position.x)


def command(*arguments):
    # With GALLIUM_NOOP, Mesa takes every call and draws nothing, which is far quicker.
    done = subprocess.run([COMMAND, *map(str, arguments)], env=os.environ | {"GALLIUM_NOOP": "1"},
                          capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")


def demo(game, level, folder):
    command("play", game, "--headless", "--demo", "--level", level, "--record", folder / "run",
            "--stats", folder / "stats")
    return json.loads((folder / "stats").read_text())


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5, 6])
def test_the_demo_finds_every_secret_and_wins_in_few_draw_calls_and_replays(night, level, tmp_path):
    stats = demo(GAME, level, tmp_path)
    assert stats["outcome"] == "won"
    assert 0 < stats["draw_calls_max"] <= 12
    with night.game.start(replay=tmp_path / "run") as replay:
        replay.step(stats["frames"])
        assert replay.hash() == int(stats["hash"], 16)
        assert night.tally.moonstones == 3
        assert {it.lit for _, it in replay.stage.each(night.Lantern, asleep=True)} == {True}


def test_its_files_have_no_problems():
    command("check", GAME)


def test_a_new_level_needs_only_its_map_and_a_line_of_settings(tmp_path):
    game = shutil.copytree(GAME, tmp_path / "nightfall")
    floor = "6," * 8 + f"{5 | 1 << 31},0,5," + "6," * 8 + "6"
    (game / "levels/new.tmx").write_text(f"""
        <map orientation="orthogonal" width="20" height="9" tilewidth="80" tileheight="80">
         <tileset firstgid="1" source="tiles/fell.tsx"/>
         <layer name="collision" width="20" height="9">
          <data encoding="csv">{"0," * 160}{floor}</data>
         </layer>
         <objectgroup name="things">
          <object type="player" x="100" y="664"/> <object type="thorns" x="400" y="664"/>
          <object type="snail" x="1200" y="664"/> <object type="gate" x="1500" y="664"/>
         </objectgroup>
        </map>""")
    settings = game / "game.toml"
    settings.write_text(settings.read_text().replace('levels = [', 'levels = ["levels/new.tmx",'))
    assert demo(game, 1, tmp_path)["outcome"] == "won"


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5, 6])
def test_running_blindly_wins_no_level(night, level):
    with night.game.start(level=level) as session:
        for _ in range(50):
            session.step(48, right=1, jump=1, dig=1)
            session.step(2, right=1, dig=1)
            if session.stage.outcome != "playing":
                break
        assert session.stage.outcome != "won"


@pytest.mark.parametrize("kind, points", [("snail", 100), ("caterpillar", 250), ("bat", 200)])
def test_an_enemy_that_is_jumped_on_throws_wick_up_and_is_gone(night, play, kind, points):
    wick = play.stage.player
    enemy = play.stage.spawn(kind, wick.position)
    wick.teleport(wick.position + (0, -70))
    wick[sw.Platformer].velocity = (0, 400)
    play.step(6)
    assert wick[sw.Platformer].velocity.y < 0
    assert (night.tally.score, wick[night.Hero].hearts) == (points, 3)
    play.step(90)
    assert not enemy.alive


def test_walking_into_an_enemy_costs_one_heart(night, play):
    wick = play.stage.player
    snail = play.stage.spawn("snail", wick.position + (60, 0))
    play.step(60)
    assert wick[night.Hero].hearts == 2
    assert night.Enemy in snail


def test_three_blows_lose_the_level_and_a_restart_mends_all(night, play):
    thorns = play.stage.spawn("thorns", play.stage.player.position)
    for _ in range(3):
        assert play.stage.outcome == "playing"
        play.stage.player.teleport(thorns.position)
        play.step(night.SAFE_TICKS + 1)
    assert play.stage.outcome == "lost"
    play.director.restart()
    play.step(60)
    assert (play.stage.outcome, play.stage.player[night.Hero].hearts) == ("playing", 3)


def test_a_caterpillar_charges_only_at_what_is_before_it(play):
    wick = play.stage.player
    facing, leaving = (play.stage.spawn("caterpillar", wick.position + (x, 0)) for x in (250, -250))
    play.step(2)
    assert (facing[sw.Look].clip, leaving[sw.Look].clip) == ("charge", "crawl")


def test_coins_in_a_streak_are_worth_more(night, play):
    scores = []
    for pause in (5, 5, night.STREAK_TICKS, 5):
        play.stage.spawn("coin", play.stage.player.position)
        play.step(pause)
        scores.append(night.tally.score)
    assert scores == [10, 30, 60, 70]


def test_a_pit_costs_a_heart_and_leads_back_to_the_last_lantern(night, play):
    wick, lantern = play.stage.player, first(play.stage, night.Lantern)
    assert not lantern.awake
    wick.teleport(lantern.position)
    play.step(60)
    wick.teleport((100, 5000))
    play.step(night.FALL_TICKS + 10)
    assert wick.position.distance_to(lantern.position) < 1
    assert wick[night.Hero].hearts == 2


def test_the_watch_undoes_a_blow_but_not_its_own_cost(night, play):
    wick = play.stage.player
    play.stage.spawn("thorns", wick.position + (200, 0))
    play.stage.keep_changes()
    play.step(20)
    before = play.stage.tick, wick.position
    play.step(40, right=1)
    assert wick[night.Hero].hearts == 2
    play.step(20, rewind=1)
    assert (play.stage.tick, wick.position, wick[night.Hero].hearts) == (*before, 3)
    assert night.watch.charge == pytest.approx(1 - 20 / 60 / night.FULL_SECONDS)


def test_a_spent_watch_lets_time_go_on(night, play):
    play.step(600)
    play.step(160, rewind=1)
    tick = play.stage.tick
    play.step(10, rewind=1)
    assert play.stage.tick == tick + 10


def test_loose_earth_stops_wick_until_he_digs(night, play):
    wick = play.stage.player
    sign = next(it for it, sign in play.stage.each(night.Sign, asleep=True) if "dig" in sign.text)
    wick.teleport(sign.position)
    play.step(120, right=1)
    stopped_at = wick.position.x
    play.step(10, right=1)
    assert wick.position.x == stopped_at
    play.step(120, right=1, dig=1)
    assert wick.position.x > stopped_at + 240


def test_a_placed_tile_has_the_body_of_its_prefab(play):
    tiles = ET.parse(GAME / "levels/tiles/things.tsx").getroot().findall("tile[properties]")
    assert len(tiles) == 10
    for tile in tiles:
        size = tuple(map(float, tile.find("properties/property").get("value").split(",")))
        assert play.stage.spawn(tile.get("type"), (0, 0))[sw.Body].size == size


def test_the_five_tilesets_share_one_layout():
    texts = [(GAME / f"levels/tiles/{mood}.tsx").read_text().replace(mood, "") for mood in MOODS]
    assert len({re.sub("#[0-9a-f]{6}", "", text) for text in texts}) == 1
    assert 'tilecount="16" columns="4"' in texts[0]


def test_the_ground_is_shuffled_by_the_seed(night):
    def strip_of_ground(seed):
        with night.game.start(level=1, seed=seed, draw=True) as session:
            session.step()
            return session.frame.tobytes()[4 * 1280 * 600:4 * 1280 * 680]

    one, other = strip_of_ground(1), strip_of_ground(2)
    assert one == strip_of_ground(1)
    assert sum(a != b for a, b in zip(one, other)) > len(one) / 10


def test_each_file_that_the_code_names_is_there():
    named = {name for script in GAME.glob("*.py")
             for name in re.findall(r'"((?:sounds|pictures|levels)/[\w/.]+)"', script.read_text())}
    assert len(named) > 30
    assert [name for name in named if not (GAME / name).is_file()] == []


def test_a_sign_names_the_key_that_the_player_has_chosen(night):
    with night.game.start(level=1, draw=True) as session:
        session.director.devices.bind("jump", "pad:y", "key:left_alt")
        session.step()
        assert sys.modules["hud"].notice.text == "Arrows to run · Left Alt to jump"


def test_a_win_and_its_score_are_there_in_the_next_run(night, tmp_path):
    with night.game.start(level=1, saves=tmp_path) as session:
        session.stage.player.teleport(first(session.stage, night.Gate).position)
        session.step(200)
    again = sw.load_game(GAME)
    with again.start(saves=tmp_path):
        record = again.board(sw.Records).levels[0]
        assert (record.won, record.best_score) == (True, 1500)


def test_reloading_the_scripts_keeps_the_level_as_it_is(night, play):
    play.stage.spawn("coin", play.stage.player.position)
    play.step(30, right=1)
    before = play.hash()
    play.reload(sw.load_game(GAME))
    assert play.hash() == before
    play.step(30, right=1)
    assert sys.modules["game"].tally.coins == 1
