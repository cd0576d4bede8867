import numpy as np
import pytest
from PIL import Image

import scrollwork as sw


class Coin(sw.Struct):
    value: int = 1


@pytest.fixture
def game(game):
    game.board.score = 0
    game.board.best = sw.field(0, persistent=True)

    @game.on_touch(sw.Player, Coin)
    def collect(player, coin):
        game.board.score += coin[Coin].value
        game.board.best = max(game.board.best, game.board.score)
        coin.destroy()
        if game.stage.count(Coin) == 0:
            game.stage.win()

    return game


def test_input_is_held_only_for_the_steps_that_it_is_given_to(game):
    with game.start() as session:
        session.step(45, right=1)
        session.step(20)
        hero = session.stage.player
        stopped = hero.position
        session.step(20)
        assert game.board.score == 6 and hero.position == stopped
        session.step(5, jump=True)
        assert hero.position.y < stopped.y
        with pytest.raises(sw.Error, match='did you mean "right"'):
            session.step(rihgt=1)


def test_the_second_player_has_actions_of_their_own(game):
    game.prefab("player", sw.Pilot(player=2))
    with game.start() as session:
        session.step(10, right=1)
        assert session.stage.player.position.x == 40
        session.step(10, **{"2:right": 1})
        assert session.stage.player.position.x > 40


def test_a_frame_is_an_array(game, tmp_path):
    with game.start(draw=True) as session:
        session.step()
        frame = np.asarray(session.frame)
        session.screenshot(tmp_path / "shot.png")
    assert frame.shape == (720, 960, 4) and tuple(frame[5, 900]) == (0x20, 0x40, 0x60, 255)
    assert np.array_equal(frame, np.asarray(Image.open(tmp_path / "shot.png")))


def test_a_recording_replays_exactly_and_notices_other_code(game, folder, tmp_path):
    with game.start(record=tmp_path / "run", seed=7) as session:
        session.step(40, right=1)
        recorded = session.hash()
    with game.start(replay=tmp_path / "run") as session:
        assert not session.step(1000)
        assert session.hash() == recorded and game.board.score == 6
    with pytest.raises(sw.Error, match="tick"):
        with sw.Game(folder).start(replay=tmp_path / "run") as session:
            session.step(1000)


def test_persistent_fields_and_a_suspended_level_reach_the_next_run(game, tmp_path):
    with game.start(saves=tmp_path / "saves") as session:
        session.step(40, right=1)
        session.director.suspend()
    with game.start(saves=tmp_path / "saves") as session:
        assert (game.board.best, game.board.score) == (6, 0)
        session.director.resume(fade_ticks=0)
        session.step()
        assert game.board.score == 6 and session.stage.count(Coin) == 1


def test_tuning_follows_game_toml(game, folder):
    class Tuning(sw.Struct):
        pace: float = 1
        lives: int = 3

    tuning = game.tuning(Tuning)
    with (folder / "game.toml").open("a") as settings:
        settings.write("[tuning]\npace = 2.5\n")
    with game.start():
        assert tuning == Tuning(2.5, 3)


def test_scenes_steer_the_game(game):
    entered = []
    game.scene("title", enter=lambda director: entered.append(director.level_count),
               tick=lambda director, input: director.play(2, fade_ticks=0))
    game.scene("won", enter=lambda director: director.quit())
    with game.start() as session:
        assert entered == [2] and session.director.stage is None
        with pytest.raises(sw.Error, match="no level is running"):
            game.stage
        session.step()
        assert session.director.level_number == 2
        assert not session.step(200, right=1)
        assert session.stage.outcome == "won"


def test_an_exception_comes_out_of_the_step_and_the_game_can_go_on(game):
    game.system(lambda stage: 1 / (stage.tick - 3))
    with game.start() as session:
        with pytest.raises(ZeroDivisionError):
            session.step(10)
        assert session.stage.tick == 3
        session.step(2)
        assert session.stage.tick == 5


def test_what_draws_cannot_change_the_game(game):
    changes = [lambda stage: stage.player.destroy(), lambda stage: stage.random.below(9),
               lambda stage: setattr(game.board, "score", 1), lambda stage: game.director.quit()]
    game.draw(lambda stage, canvas: changes and changes.pop()(stage))
    with game.start(draw=True) as session:
        while changes:
            with pytest.raises(sw.Error, match="a function that draws may only read"):
                session.step()


def test_nothing_outlives_its_level_or_its_session(game):
    with game.start() as session:
        stage, director, hero = session.stage, session.director, session.stage.player
        place, query = hero[sw.Placement], stage.each(Coin)
        director.play(2, fade_ticks=0)
        session.step()
        for use in (lambda: stage.tick, lambda: hero.position, lambda: place.position,
                    lambda: next(query), lambda: session.stage.follow(hero)):
            with pytest.raises(sw.StaleError, match="level that has ended"):
                use()
        assert not hero.alive
    for use in (director.quit, session.step):
        with pytest.raises(sw.StaleError, match="closed"):
            use()


def test_a_game_cannot_be_added_to_once_it_has_started(game):
    with game.start(), pytest.raises(sw.Error, match="declare everything before it runs"):
        game.system(lambda stage: None)


def test_two_games_are_stepped_side_by_side(game, folder):
    with game.start() as first, sw.Game(folder).start() as second:
        first.step(3)
        second.step(5)
        assert (first.stage.tick, second.stage.tick) == (3, 5)


def test_a_subclass_can_choose_the_files(folder):
    class Second(sw.Game):
        def __init__(self, name, lives):
            super().__init__(folder / name)
            self.board.lives = lives

    with Second("two.tmx", lives=3).start() as session:
        assert (session.director.level_count, session.game.board.lives) == (1, 3)


def test_a_levels_hooks_know_its_number(game):
    numbers = []
    game.on_start(lambda stage: numbers.append(game.director.level_number))
    with game.start() as session:
        session.director.play(2, fade_ticks=0)
        session.step(2)
    assert numbers == [1, 2]


def test_what_is_cued_between_ticks_is_shown(game):
    with game.start(draw=True) as session:
        session.step(2)
        before = bytes(session.frame)
        session.stage.speck(session.stage.camera.center, color="#ff00ff", scale=20)
        session.step()
        assert b"\xff\x00\xff\xff" * 8 not in before
        assert b"\xff\x00\xff\xff" * 8 in bytes(session.frame)
