"""The HUD, menus, input and sound."""

import sys
import wave

import numpy
import pytest

import scrollwork as sw
from grove import BLUE, GREEN, RED, pixel


def test_widgets_take_values_and_keep_their_places(grove):
    game = sw.Game(grove)
    corner = game.hud.column(anchor="top_right", offset=(2, 3), gap=1)
    bar = corner.bar(size=(40, 6), color=GREEN)
    dot = corner.image("tiles.png", part=(16, 0, 8, 8), size=(8, 8))
    score = game.hud.label("{03} in {time}")
    with game.start(draw=True) as session:
        bar.value = 7
        score.set_numbers(12, 61)
        assert (bar.value, score.text) == (1, "012 in 1:01")
        assert (bar.box, dot.box.min) == (((118, 3), (158, 9)), (118, 10))
        assert pixel(session.frame, 138, 6).g > 150 and pixel(session.frame, 122, 14) == BLUE
        corner.visible = False
        assert pixel(session.frame, 122, 14) == sw.BLACK and not corner.visible


def test_a_map_shows_its_marks_and_says_where_a_point_is(grove):
    game = sw.Game(grove)
    chart = game.hud.map(size=(80, 32))
    game.draw_hud(lambda stage, canvas: chart.mark((40, 20), GREEN))
    with game.start(draw=True) as session:
        session.step()
        assert pixel(session.frame, 20, 10) == GREEN
        assert chart.world_on_map(session.stage, (20, 10)) == pytest.approx((40, 20), abs=1)
        assert game.hud.at((20, 10)) is chart and game.hud.at((100, 10)) is None


def test_a_cleared_ui_has_no_widgets(grove):
    ui = sw.Game(grove).ui()
    old = ui.label("old")
    ui.clear()
    new = ui.label("new")
    with pytest.raises(sw.StaleError):
        old.text = "mine"
    assert ui.widgets == [new] and new.text == "new"


def test_a_menu_is_worked_by_the_actions(grove):
    game, chosen = sw.Game(grove), []
    shop = game.ui()
    wares = shop.list(3)
    sword, shield, volume = wares.button("Sword"), wares.button("Shield"), wares.slider("Volume")
    shield.enabled = False
    shop.focus = sword

    def tick(director, input):
        event = shop.tick(input)
        if event.chose(sword) or event.changed(volume):
            chosen.append(event.widget)
    game.scene("title", tick=tick, is_menu=True)
    with game.start() as session:
        for action in ("jump", "down", "right"):
            session.step()
            session.step(**{action: 1})
    assert chosen == [sword, volume] and shop.focus is volume and volume.value == 0.05


def test_the_ready_menus_ask_for_a_backdrop_and_a_result(grove):
    game = sw.Game(grove)
    game.menus(backdrop=lambda canvas, seconds: canvas.fill(((0, 0), canvas.size), RED),
               result=lambda stage: sw.Result(score=42, lines=["Well done"]))
    game.system(lambda stage: stage.win())
    records = game.board(sw.Records)
    with game.start(draw=True) as session:
        session.step(20)
        assert pixel(session.frame, 1, 1) == RED
        session.director.play(1, fade_ticks=0)
        session.step(5)
        assert (records.levels[0].won, records.levels[0].best_score) == (True, 42)


def test_a_result_of_the_wrong_type_is_an_exception(grove):
    game = sw.Game(grove)
    game.menus(result=lambda stage: 42, title_screen=False)
    game.system(lambda stage: stage.win())
    with game.start() as session, pytest.raises(TypeError, match="a Result is needed"):
        session.step(5)


def test_input_has_presses_releases_and_a_pointer(grove):
    game, seen = sw.Game(grove), []
    game.action("dash")
    game.system(lambda stage: seen.append(stage.input))
    with game.start() as session:
        session.step(2, dash=1, right=1, down=1, pointer=(5, 6), press=1, **{"2:left": 1})
        session.step()
        dashes = [(it.pressed("dash"), it.held("dash"), it.released("dash")) for it in seen]
        assert dashes == [(True, True, False), (False, True, False), (False, False, True)]
        first = seen[0]
        assert (first.axes(), first.axes(player=2)) == ((1, 1), (-1, 0))
        assert first.movement().length == pytest.approx(1)
        assert first.points == [first.pointer] == [sw.PointerPoint((5, 6), left=True)]
        with pytest.raises(sw.Error, match='"dash"'):
            first.held("dsah")
        with pytest.raises(sw.Error, match="not changed"):
            first.set("dash", 0)


def test_a_demo_sets_the_input(grove):
    game = sw.Game(grove)

    @game.demo
    def play(stage, input):
        input.set("right", 1)
        input.move_pointer((9, 9), right=True)
        input.wheel = 2

    @game.system
    def arrive(stage):
        if stage.player.position.x > 30 and stage.input.pointer.right and stage.input.wheel == 2:
            stage.win()
    with game.start(demo=True) as session:
        session.step(60)
        assert session.stage.outcome == "won"


def test_actions_are_rebound(grove):
    with sw.Game(grove).start() as session:
        devices = session.director.devices
        devices.bind("jump", "key:q", "pad:b")
        devices.rebind("jump", "key:e")
        assert sorted(devices.controls("jump")) == ["key:e", "pad:b"]
        devices.bind_next("fire")
        assert devices.is_binding
        with pytest.raises(sw.Error, match="space"):
            devices.bind("jump", "key:spcae")


@pytest.mark.parametrize("code, loudness", [
    ("game.on_start(lambda stage: game.audio.play('sounds/tone.wav', pan=-1))", (True, False)),
    ("game.on_start(lambda stage: stage.audio.play('sounds/tone.wav', pan=1))", (False, True)),
    ("game.scene('title', enter=lambda director: game.audio.play_music('music', fade_seconds=0))",
     (True, True)),
    ("def hush(director):\n"
     "    director.volumes = sw.Volumes(master=0)\n"
     "    director.audio.play('sounds/tone.wav')\n"
     "game.scene('title', enter=hush)", (False, False))])
def test_a_sound_is_heard_on_its_side(scripts, grove, tmp_path, code, loudness):
    script = scripts.write(f"game = sw.Game({str(grove)!r})\n{code}\ngame.run()",
                           prelude="import scrollwork as sw\n")
    result = scripts.call(sys.executable, script, "--no-draw", "--frames", 12,
                          "--record-sound", tmp_path / "heard.wav")
    assert result.returncode == 0, result.stderr
    with wave.open(str(tmp_path / "heard.wav")) as heard:
        samples = numpy.frombuffer(heard.readframes(10**6), numpy.int16).reshape(-1, 2)
    assert tuple(abs(samples[len(samples) // 2:]).max(axis=0) > 500) == loudness
