import pytest

import scrollwork as sw


class Coin(sw.Struct):
    value: int = 1


class Bat(sw.Struct):
    mood: str
    prey: sw.Entity | None
    route: sw.Polyline


class Hit(sw.Struct):
    harm: int = 1
    by: sw.Entity | None = None


@pytest.fixture
def game(game):
    game.component(Coin)
    game.component(Bat)
    return game


def names(matches):
    return [entity.name for entity, *_ in matches]


def test_a_component_is_a_view_of_the_entitys_own(game):
    with game.start() as session:
        entity = session.stage.find("second")
        view, value = entity[Coin], entity[Coin].copy()
        entity[Coin].value += 1
        session.stage.find("first").destroy()  # Which moves the rows.
        assert (view.value, value.value) == (6, 5)
        assert Coin in entity and Bat not in entity and entity.get(Bat) is None
        assert entity.position == (140, 200) and entity.box == ((136, 184), (144, 200))
        assert repr(entity) == '<Entity 3 "second": placement, body, look, name, coin>'


def test_components_are_added_and_removed(game):
    with game.start() as session:
        hero = session.stage.player
        view = hero.add(Coin(9))
        assert hero[Coin].value == 9 and Coin(9) in hero.components
        hero.remove(Coin)
        with pytest.raises(sw.StaleError, match="coin of entity 1 has been removed"):
            view.value
        with pytest.raises(LookupError, match=r"has no Coin; use entity.get\(Coin\)"):
            hero[Coin]
        with pytest.raises(sw.Error, match=r"call game.component\(Hit\)"):
            hero.add(Hit())


def test_a_destroyed_entity_is_stale_even_when_its_place_is_taken(game):
    with game.start() as session:
        coin = session.stage.find("first")
        view = coin[Coin]
        coin.destroy()
        coin.destroy()
        assert session.stage.spawn("coin", (0, 0)) != coin
        assert not coin.alive and coin.get(Coin) is None
        for use in (lambda: view.value, lambda: coin[Coin], lambda: coin.position):
            with pytest.raises(sw.StaleError, match="destroyed"):
                use()


def test_a_query_skips_what_is_destroyed_and_does_not_reach_what_is_spawned(game):
    with game.start() as session:
        stage, seen = session.stage, []
        for entity, _, at in stage.each(Coin, sw.Placement):
            seen.append((entity.name, at.position.x))
            stage.spawn("coin", at.position)
            if second := stage.find("second"):
                second.destroy()
        assert seen == [("first", 100), ("third", 180)] and stage.count(Coin) == 4


def test_sleepers_are_left_out_unless_asked_for_and_can_be_written(game):
    with game.start() as session:
        stage = session.stage
        assert names(stage.each(Bat)) == [] and names(stage.each(Bat, asleep=True)) == ["far"]
        before = stage.hash()
        stage.find("far")[Bat].mood = "sleepy"
        assert not stage.find("far").awake and stage.hash() != before
        stage.player.teleport((5000, 200))
        session.step(2)
        assert names(stage.each(Bat)) == ["far"]


def test_turns_give_each_entity_all_its_time(game):
    game.component(Coin, every=3)
    spent, visits = {}, []

    @game.system
    def age(stage):
        due = list(stage.each_due(Coin))
        visits.append(len(due))
        for entity, _, seconds in due:
            spent[entity.name] = spent.get(entity.name, 0) + seconds

    with game.start() as session:
        session.step(30)
    assert set(visits) == {1}
    assert sorted(round(seconds * 60) for seconds in spent.values()) == [28, 29, 30]


def test_a_full_pool_gives_none_and_is_reported(game):
    game.component(Coin, room=1)
    with game.start() as session:
        stage = session.stage
        assert stage.create(Coin(), sw.Placement((3, 4))).position == (3, 4)
        assert stage.spawn("coin", (0, 0)) is None
        assert stage.spawn("bat", (0, 0), Coin()) is None and stage.count(Bat) == 1
        assert 'the pool "coin" was full' in stage.refusals()[0]


def test_systems_run_by_phase_and_schedule(game):
    ran = []
    game.system(lambda stage: ran.append(("late", stage.tick)), phase="late")
    game.system(every=2, offset=1)(lambda stage: ran.append(("odd", stage.elapsed_seconds * 60)))
    game.on_load(lambda stage: ran.append("load"))
    game.on_start(lambda stage: ran.append("start"))
    with game.start() as session:
        session.step(2)
        session.stage.restart()
    assert ran == ["load", "start", ("odd", 2), ("late", 1), ("late", 2), "start"]


def test_a_function_that_cannot_be_a_system_is_refused_at_once(game):
    def waits(stage):
        yield

    with pytest.raises(TypeError, match=r"must take \(stage\)"):
        game.system(lambda: None)
    with pytest.raises(TypeError, match="cannot yield"):
        game.system(waits)
    with pytest.raises(ValueError, match='"soon" is not one of "early"'):
        game.system(lambda stage: None, phase="soon")


def test_messages_reach_one_entity_or_all_now_or_later(game):
    heard = []
    game.on(Hit, Coin)(lambda coin, hit: heard.append((coin.stage.tick, coin.name, hit.harm)))
    game.on(Hit)(lambda hit: hit.by and heard.append(hit.by.name))

    @game.on_start
    def send(stage):
        stage.find("first").send(Hit(2, by=stage.player))
        stage.find("third").send(Hit(3), after_ticks=2, repeat_ticks=3)
        stage.broadcast(Hit(4), after_ticks=3)

    with game.start() as session:
        session.step(5)
        session.stage.find("third").cancel(Hit)
        session.step(9)
    assert heard == [(0, "first", 2), "hero", (2, "third", 3), (3, "first", 4), (3, "second", 4),
                     (3, "third", 4), (5, "third", 3)]


def test_a_handler_can_take_any_receiver(game):
    heard = []
    game.on(Hit, sw.Entity)(lambda entity, hit: heard.append(entity.name))
    with game.start() as session:
        session.stage.player.send(Hit())
        session.stage.broadcast(Hit())
        session.step()
    assert heard == ["hero"]


def test_the_kits_messages_have_their_fields(game):
    game.prefab("coin", sw.Trigger)
    heard = []
    game.on(sw.TriggerEnter, Coin)(lambda coin, sent: heard.append((coin.name, sent.visitor.name)))
    with game.start() as session:
        session.step(30, right=1)
    assert heard == [("first", "hero")]


def test_tweens_and_families(game):
    with game.start() as session:
        parent, child = session.stage.find("first"), session.stage.find("third")
        child.parent = parent
        child.add(sw.Attached((0, -10)))
        parent.tween(sw.Placement, "position", (120, 100), ticks=4)
        session.step(2)
        assert (parent.position, child.position) == ((110, 150), (110, 140))
        assert parent.children == [child]
        parent.destroy()
        assert not child.alive


def test_python_components_and_the_board_are_hashed_rewound_and_saved(game):
    game.board.steps = 0
    game.board.meter = sw.field(0, not_rewound=True)
    game.board.cache = sw.field(0, transient=True)

    @game.system
    def count(stage):
        game.board.steps += 1
        game.board.meter += 1
        stage.find("first")[Coin].value = stage.random.below(1000)

    with game.start() as session:
        stage, coin = session.stage, session.stage.find("first")[Coin]
        session.step(10)
        value, then, saved, moment = coin.value, stage.hash(), stage.save(), stage.snapshot()
        game.board.cache = 5
        assert stage.hash() == then
        session.step(20)
        stage.rewind(20)
        assert (coin.value, game.board.steps, game.board.meter) == (value, 10, 30)
        assert stage.hash() != then
        stage.restore(moment)
        assert stage.hash() == then
        session.step(5)
        stage.resume(saved)
        assert stage.hash() == then and coin.value == value


def test_the_board_says_what_is_wrong(game):
    game.board.score = 0
    with pytest.raises(TypeError, match="cannot store a dict"):
        game.board.table = {}
    with game.start():
        with pytest.raises(AttributeError, match='did you mean "score"'):
            game.board.scores = 1
        with pytest.raises(TypeError, match="declare the field as a float"):
            game.board.score += 0.5


def test_a_struct_on_the_board_outlasts_a_level_but_its_entities_do_not(game):
    tally = game.board(Hit)
    with game.start() as session:
        tally.harm, tally.by = 7, session.stage.player
        assert tally.by.name == "hero" and game.board(Hit) is tally
        session.director.play(2, fade_ticks=0)
        session.step()
        assert (tally.harm, tally.by, session.director.level_number) == (7, None, 2)
    with game.start():
        assert tally.harm == 1


def test_random_numbers_follow_the_seed(game):
    def drawn(seed):
        with game.start(seed=seed) as session:
            random = session.stage.random
            return random.fraction(), random.choice("abcdefgh"), random.between(5, 6)

    assert drawn(1) == drawn(1) != drawn(2)
    assert sw.Random(0).below(1000) == 883  # SplitMix64 starts with 0xe220a839...


def test_a_field_of_the_board_keeps_its_flags_when_it_is_given_another_start(game):
    game.board.best = sw.field(0, persistent=True)
    game.board.best += 5
    with game.start() as session:
        assert game.board.best == 5
        game.board.best = 9
        session.stage.restart()
        assert game.board.best == 9


@pytest.mark.parametrize("add", [
    lambda game, function: game.scene("shop", tick=function),
    lambda game, function: game.scene("shop", enter=function),
    lambda game, function: game.menus(backdrop=function),
    lambda game, function: sw.on_ground_touch(game, sw.Player)(function),
    lambda game, function: sw.add_map_camera(game, is_covered=function)])
def test_a_function_with_the_wrong_parameters_is_refused_where_it_is_given(game, add):
    with pytest.raises(TypeError, match="must take"):
        add(game, lambda: None)
