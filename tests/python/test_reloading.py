import pytest

import scrollwork as sw

COUNTING = """
@game.system
def count(stage):
    game.board.score += {step}
game.run()
"""


def fields(entity, name):
    return next(repr(part) for part in entity.components if type(part).__name__ == name)


def test_new_code_goes_on_with_the_same_world(scripts):
    with sw.load_game(scripts.write(COUNTING.format(step=1))).start(draw=True) as session:
        session.stage.find("first").destroy()
        session.stage.spawn("coin", (7, 8))
        session.step(10, right=1)
        before, old_stage = session.hash(), session.stage
        session.reload(sw.load_game(scripts.write(COUNTING.format(step=100))))
        assert session.hash() == before
        session.step(2)
        assert (session.game.board.score, session.stage.tick) == (210, 12)
        with pytest.raises(sw.StaleError):
            old_stage.tick
        session.stage.restart()
        assert session.game.board.score == 0 and session.stage.find("first")


def test_changed_fields_are_matched_by_name_and_new_starts_win_unless_played_with(scripts):
    with sw.load_game(scripts.write("game.run()")).start() as session:
        session.step()
        session.stage.find("third").components[-1].value = 9
        session.reload(sw.load_game(scripts.write("""
            import scrollwork as sw
            game = sw.Game()
            game.board.lives = 3
            @game.component
            class Coin:
                shine: str = "gold"
                value: float = 2
            class Health(sw.Struct):
                points: int = 4
            game.prefab("player", Health, sw.Platformer(speed=10))
            game.run()
            """, prelude="")))
        stage = session.stage
        assert [fields(stage.find(name), "Coin") for name in ("first", "second", "third")] == [
            f"Coin(shine='gold', value={value})" for value in (2.0, 5.0, 9.0)]
        assert fields(stage.player, "Health") == "Health(points=4)"
        assert stage.player[sw.Platformer].speed == 10
        assert (stage.tick, session.game.board.lives) == (1, 3)


def test_a_level_whose_objects_change_sides_starts_afresh_where_the_player_is(scripts):
    with sw.load_game(scripts.write("game.run()")).start() as session:
        session.step(10, right=1)
        place = session.stage.player.position
        session.reload(sw.load_game(scripts.write("game.prefab('bat', sw.Sleepless)")))
        assert session.stage.find("far").awake
        assert (session.stage.tick, session.stage.player.position) == (0, place)


def test_code_that_does_not_fit_the_level_changes_nothing(scripts):
    with sw.load_game(scripts.write(COUNTING.format(step=1))).start() as session:
        session.step(3)
        with pytest.raises(sw.Error, match=r"one.tmx:\d+: .*mood"):
            session.reload(sw.load_game(scripts.write("""
                @game.component
                class Bat:
                    mood: int = 0
                """)))
        session.step()
        assert session.game.board.score == 4


def test_scenes_stay_on_the_stack_and_one_that_is_gone_closes(scripts):
    shop = "game.scene('shop', tick=lambda director, input: setattr(game.board, 'score', {}))"
    with sw.load_game(scripts.write(shop.format(1))).start(draw=True) as session:
        session.director.push("pause")
        session.step()
        session.director.push("shop")
        session.step(2)
        session.reload(sw.load_game(scripts.write(shop.format(2))))
        session.step()
        assert (session.game.board.score, session.stage.tick) == (2, 1)
        session.reload(sw.load_game(scripts.write("")))
        session.step()
        session.step(pause=1)
        session.step(2)
        assert session.stage.tick == 3


def test_saving_a_module_of_the_game_reloads_it(scripts):
    scripts.write("WORD = 'one'", "words.py", prelude="")
    scripts.write("""
        import time, words
        said = []
        @game.system
        def talk(stage):
            game.board.score += 1
            time.sleep(0.005)
            if not said and stage.tick > 1:
                said.append(print(words.WORD, game.board.score == stage.tick))
            if words.WORD == "end":
                game.director.quit()
        game.run()
        """)
    process = scripts.start("--headless", "--frames", 100000)
    scripts.wait_for("one True")
    scripts.write("WORD = 'end'", "words.py", prelude="")  # Of the same size, in the same second.
    scripts.wait_for("end True")
    assert process.wait(60) == 0


def reloaded(scripts, before, after):
    session = sw.load_game(scripts.write(before + "\ngame.run()")).start()
    session.step(3)
    session.reload(sw.load_game(scripts.write(after + "\ngame.run()")))
    return session


def test_a_new_default_reaches_the_blackboard_unless_play_has_changed_it(scripts):
    code = ("game.board.lives = game.board.keys = {}\n"
            "game.system(lambda stage: setattr(game.board, 'keys', 9))")
    with reloaded(scripts, code.format(3), code.format(5)) as session:
        assert (session.game.board.lives, session.game.board.keys) == (5, 9)
        session.stage.restart()
        assert (session.game.board.lives, session.game.board.keys) == (5, 5)


def test_objects_lose_a_component_and_take_a_new_choice(scripts):
    code = ("import typing\n@game.component\nclass Mood:\n    kind: typing.Literal[{}] = {}\n"
            "game.prefab('coin', Coin(), Mood(), {})")
    with reloaded(scripts, code.format("'a', 'b'", "'b'", "sw.Patroller()"),
                  code.format("'c', 'a', 'b'", "'c'", "")) as session:
        coin = session.stage.find("first")
        assert sw.Patroller not in coin and fields(coin, "Mood") == "Mood(kind='c')"


def test_what_on_start_made_stays_and_its_scene_does_not_open_again(scripts):
    code = """
game.board.intros = 0
def intro(director, input):
    game.board.intros += 1
    director.pop()
game.scene("intro", tick=intro)
@game.on_start
def begin(stage):
    game.board.score = stage.add_polyline([(0, 0), (5, 5)])
    game.director.push("intro", fade_ticks=0)
"""
    with reloaded(scripts, code, code) as session:
        intros = session.game.board.intros
        session.step(3)
        assert session.game.board.intros == intros
        assert session.stage.points(session.game.board.score) == [(0, 0), (5, 5)]
