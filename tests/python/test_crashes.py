"""Scripts that try to bring the process down. Each must get an exception instead."""

import signal
import textwrap

import pytest

HELPERS = """
import gc, math, sys, threading

def refused(error, attempt):
    try:
        attempt()
    except error:
        print("refused")
    else:
        print("ALLOWED")
"""

# Each prints "refused" once or more.
ATTACKS = {
    "drawing after a replay has refused a level": """
        @game.system
        def leave(stage):
            if game.director.level_number == 1:
                game.director.play(2, fade_ticks=0)
        import pathlib
        here = pathlib.Path(__file__).parent
        with game.start(record=here / "run") as session:
            session.step(30)
        (here / "two.tmx").write_text((here / "two.tmx").read_text().replace('"96"', '"99"'))
        session = game.start(replay=here / "run", draw=True)
        refused(sw.Error, lambda: session.step(30))
        session.frame
        """,
    "dropping a window while it draws": """
        window = sw.Window((64, 64), offscreen=True)
        target, canvas = window.renderer.target("t", (8, 8)), window.begin_frame()
        def drop(inner):
            global window
            window = None
            refused(sw.StaleError, lambda: canvas.text("late", (0, 0)))
        canvas.draw_into(target, drop)
        """,
    "a canvas that is kept": """
        kept = []
        game.draw(lambda stage, canvas: kept.append(canvas))
        game.start(draw=True).step()
        refused(sw.StaleError, lambda: kept[0].text("late", (0, 0)))
        """,
    "stepping or closing from a system": """
        @game.system
        def meddle(stage):
            for attempt in (session.step, session.close, game.start, stage.restart, stage.save,
                            sw.Game().start, lambda: session.reload(sw.Game())):
                refused(sw.Error, attempt)
        session = game.start()
        session.step()
        """,
    "closing while an argument is converted": """
        session = game.start()
        class Sly:
            def __float__(self):
                session.close()
                return 1.0
        hero, stage = session.stage.player, session.stage
        refused(sw.Error, lambda: stage.spawn("coin", (Sly(), 0)))
        refused(sw.Error, lambda: setattr(hero[sw.Placement], "rotation", Sly()))
        """,
    "destroying while a value is converted": """
        coin = game.start().stage.find("first")
        class Sly:
            def __index__(self):
                coin.destroy()
                return 1
        refused(sw.StaleError, lambda: setattr(coin[Coin], "value", Sly()))
        """,
    "a list that shrinks while it is read": """
        hero, pair = game.start().stage.player, []
        class Sly:
            def __float__(self):
                pair.clear()
                return math.nan
        pair += [Sly(), 2.0]
        refused(ValueError, lambda: hero.teleport(pair))
        """,
    "closing from the garbage collector": """
        session = game.start()
        class Sly:
            def __del__(self):
                try:
                    session.close()
                except sw.Error:
                    litter()
        def litter():
            sly = Sly()
            sly.itself = sly
        def walk(stage):
            litter()
            gc.set_threshold(1)
            while True:
                [entity.components for entity, *_ in stage.each(Coin, sw.Look)]
        refused(sw.StaleError, lambda: walk(session.stage))
        """,
    "objects that the engine did not make": """
        for cls in (sw.Stage, sw.Entity, sw.Director, sw.Snapshot, sw.Struct):
            refused(TypeError, lambda: cls.__new__(cls))
            refused(TypeError, lambda: object.__new__(cls))
        refused(TypeError, lambda: sw.Stage.win(sw.Random()))
        """,
    "a class that is swapped": """
        stage = game.start().stage
        coin, random = Coin(), sw.Random()
        coin.__class__, random.__class__ = sw.Platformer, sw.Stage
        refused(TypeError, lambda: coin.drop_pixels_left)
        refused(TypeError, coin.copy)
        refused(TypeError, random.win)
        refused(TypeError, lambda: sw.Look.shader.__set__(Coin(), "x"))
        """,
    "another class of the same name": """
        stage = game.start().stage
        class Impostor(sw.Struct, name="coin"):
            padding: list[float] = [0.0] * 500
        refused(sw.Error, lambda: stage.player.add(Impostor()))
        refused(LookupError, lambda: stage.find("first")[Impostor])
        """,
    "a message that is too large or not the one that is listened to": """
        class Big(sw.Struct):
            padding: list[float] = [0.0] * 500
        class Small(sw.Struct, name="trigger_enter"):
            pass
        game.on(sw.TriggerEnter)(print)
        refused(sw.Error, lambda: game.start().stage.broadcast(Small()))
        other = sw.Game()
        other.on(Big)(print)
        refused(sw.Error, other.start)
        """,
    "another thread": """
        session = game.start()
        stage, hero = session.stage, session.stage.player
        for attempt in (session.step, session.close, stage.win, lambda: hero.position):
            thread = threading.Thread(target=refused, args=(sw.Error, attempt))
            thread.start()
            thread.join()
        """,
    "what belongs to another stage": """
        first, second = game.start().stage, sw.Game().start().stage
        refused(sw.Error, lambda: second.restore(first.snapshot()))
        refused(sw.Error, lambda: second.resume(first.save()[:-9]))
        refused(sw.Error, lambda: setattr(second.player[sw.Visitor], "inside", [first.player] * 8))
        refused(sw.Error, lambda: setattr(second.player, "parent", first.find("first")))
        """,
    "a column that is resized, or outlives everything": """
        import numpy
        session = game.start()
        with session.stage.arrays(sw.Placement) as (places,):
            kept = places.position[:, 0]
        def resize():
            with session.stage.columns(Coin) as (coins,):
                memory = coins.value.obj
                coins.value.release()
                memory.clear()
        refused(ValueError, resize)
        session.close()
        gc.collect()
        kept[:] = 7
        """,
    "a family in a loop": """
        stage = game.start().stage
        stage.player.parent = stage.find("first")
        refused(sw.Error, lambda: setattr(stage.find("first"), "parent", stage.player))
        """,
    "endless recursion": """
        @game.system
        def again(stage):
            again(stage)
        refused(RecursionError, game.start().step)
        """,
    "moving in time while moving in time": """
        game.on_restore(lambda stage: refused(sw.Error, stage.restart))
        game.start().stage.restart()
        """,
    "pools that no machine has room for": """
        game.limits(entities=2**31 - 1)
        refused(sw.Error, game.start)
        refused(ValueError, lambda: sw.Game().limits(cue_bytes=-1))
        """,
}

# Each must just end well.
FAREWELLS = {
    "with a session open": "session = game.start(draw=True); hero = session.stage.player",
    "with every name deleted": "game.start().step(); del game, Coin; gc.collect()",
    "with objects in use at the very end": """
        class Last:
            def __del__(self):
                try:
                    self.hero.position
                except Exception:
                    pass
        sys.last = Last()
        sys.last.hero = game.start().stage.player
        """,
    "with the game running in a daemon thread": """
        running = threading.Event()
        game.system(lambda stage: running.set())
        threading.Thread(target=game.run, args=(["--no-draw", "--frames=999999999"],),
                         daemon=True).start()
        assert running.wait(30)
        """,
    "with messages that never stop": """
        class Echo(sw.Struct):
            pass
        game.on(Echo)(lambda echo: game.stage.broadcast(echo))
        game.on_start(lambda stage: stage.broadcast(Echo()))
        game.start().step()
        """,
}


@pytest.mark.parametrize("name", ATTACKS)
def test_an_attack_is_refused(scripts, name):
    result = scripts.run(HELPERS + textwrap.dedent(ATTACKS[name]))
    assert result.returncode == 0, result.stderr
    assert set(result.stdout.split()) == {"refused"}, result.stdout + result.stderr


@pytest.mark.parametrize("name", FAREWELLS)
def test_the_interpreter_ends_well(scripts, name):
    result = scripts.run(HELPERS + textwrap.dedent(FAREWELLS[name]))
    assert result.returncode == 0, result.stderr


def test_no_value_in_any_field_of_the_engines_crashes_or_stalls_a_tick(scripts):
    result = scripts.run(HELPERS + textwrap.dedent("""
        import faulthandler
        from scrollwork import components

        FLOATS = [0, -1, 1e-300, 1e9, 1e300, -1e300, math.inf, -math.inf]
        PAIRS = [(0, 0), (-5, -5), (1e9, 1e9), (1e308, 1e308), (-1e308, 1e308)]
        WHOLES = [0, -1, 1000, 2**31 - 1, -2**31, 2**63 - 1, -2**63]
        VALUES = {"float32": FLOATS, "float64": FLOATS, "vec2": PAIRS, "polyline": [99]}

        structs = [getattr(components, name) for name in components.__all__]
        structs = [game.component(cls) for cls in structs if cls is not sw.Records]
        for add in (sw.add_flight_paths, sw.add_fog, sw.add_perspective):
            add(game)
        sw.add_projectiles(game, sw.ProjectileKind("shot", radius=2))
        sw.watch_for(game, Coin, sw.Player)
        sw.on_pixel_touch(game, sw.Player, Coin)(lambda player, coin: None)
        game.prefab("coin", sw.Gun("shot", seconds_to_fire=0), sw.Scout, sw.Sight, sw.Target)
        session = game.start()
        stage = session.stage
        line = stage.add_polyline([(0, 0), (50, 0), (50, 50)])
        start = stage.snapshot()
        for cls in structs:
            for leaf in cls._leaves:
                for value in VALUES.get(leaf.kind, WHOLES if "int" in leaf.kind else []):
                    print(cls.__name__, leaf.name, value, flush=True)
                    faulthandler.dump_traceback_later(20, exit=True)
                    stage.restore(start)
                    for entity in (stage.player, stage.find("first")):
                        part = entity.get(cls) or entity.add(cls())
                        for other in cls._leaves:
                            if other.kind == "polyline":
                                setattr(part, other.name, line)
                        try:
                            setattr(part, leaf.name, value)
                        except (ValueError, TypeError):
                            pass
                    session.step(2, right=1, jump=1)
        """))
    assert result.returncode == 0, result.stdout[-100:] + result.stderr


@pytest.mark.parametrize("system", ["pass", "while True: pass"])
def test_ctrl_c_ends_the_game_and_keeps_its_saves(scripts, tmp_path, system):
    scripts.write(f"""
        game.board.best = sw.field(0, persistent=True)
        @game.system
        def spin(stage):
            game.board.best = 77
            if stage.tick == 1:
                print("running")
            {system}
        game.run()
        """)
    process = scripts.start("--no-draw", "--frames", 2**31 - 1, "--saves", tmp_path / "saves")
    scripts.wait_for("running")
    process.send_signal(signal.SIGINT)
    assert process.wait(60) == 130
    assert "Traceback" not in scripts.log.read_text()
    assert b"board.best = 77" in (tmp_path / "saves/progress.save").read_bytes()
