"""What a script keeps for too long, or ends too early, raises. Each has a process of its own."""

import sys
import textwrap

import pytest

PRELUDE = """\
import gc, os, sys, threading
import scrollwork as sw

os.chdir(sys.argv[1])

def raises(kind, call):
    try:
        call()
    except kind:
        return
    raise AssertionError("nothing was raised")

class Ambush:
    '''A number that does something while it is being read.'''
    def __init__(self, act):
        self.act = act
    def __float__(self):
        self.act()
        return 1.0

def load_everything(art):
    picture = art.load("dot.png")
    return (picture, sw.PictureColumn([picture], [0]), art.load_font("blocks.fnt"),
            art.load_shader("ink.glsl"), art.target("t", (4, 4)), sw.Particles(art),
            sw.LevelView(art, sw.Level.load("grove.tmx")))
"""

SCRIPTS = {
    "the parts of an ended level": """
        with sw.Game(".").start() as session:
            stage, devices = session.stage, session.director.devices
            camera, level, ground, terrain = stage.camera, stage.level, stage.ground, stage.terrain
            fixed, paths, masks, audio = ground.fixed, stage.paths, stage.tile_masks(), stage.audio
            mesh, layers = stage.mesh, level.layers
        for use in (lambda: camera.center, lambda: level.layers, lambda: terrain.size,
                    lambda: ground.ladder_at((0, 0)), lambda: fixed.solid_at((0, 0)),
                    lambda: paths.find((0, 0), (1, 1)), lambda: masks.any((0, 0, 1, 1)),
                    lambda: audio.play("a.ogg"), lambda: devices.is_binding):
            raises(sw.StaleError, use)
        assert mesh.polygon_count == 0 and layers[0].name == "collision"
        """,
    "the art of a closed window": """
        with sw.Window((8, 8), offscreen=True) as window:
            old, art = window.renderer, load_everything(window.renderer)
            picture, column, font, shader, target, particles, view = art
            old_canvas = window.begin_frame()
            view.draw(old_canvas, (0, 0))
        with sw.Window((8, 8), offscreen=True) as other:
            canvas = other.begin_frame()
            for use in (lambda: canvas.draw(picture, (0, 0)), lambda: picture.size, particles.step,
                        lambda: canvas.draw_columns(column, [0], [0]), window.begin_frame,
                        lambda: canvas.text("A", (0, 0), font=font), lambda: old_canvas.size,
                        lambda: canvas.shade_screen(shader), lambda: view.draw(canvas, (0, 0)),
                        lambda: canvas.draw_into(target, print), lambda: old.load("dot.png")):
                raises(sw.StaleError, use)
            del art, picture, column, font, shader, target, particles, view
            other.end_frame()
        """,
    "art that is dropped during its frame": """
        window = sw.Window((64, 64), offscreen=True)
        picture, column, *_, view = load_everything(window.renderer)
        canvas = window.begin_frame()
        view.draw(canvas, (32, 32))
        canvas.draw_columns(column, [9], [9])
        raises(sw.Error, lambda: sw.LevelView(window.renderer, sw.Level.load("grove.tmx")))
        del picture, column, view, _
        gc.collect()
        window.end_frame()
        assert window.capture()[9, 9] == (0, 255, 0, 255) and window.capture()[0, 50].r == 255
        """,
    "a window that is dropped during its frame": """
        canvas = sw.Window((8, 8), offscreen=True).begin_frame()
        raises(sw.StaleError, lambda: canvas.size)
        """,
    "a window that is ended from inside a call": """
        window = sw.Window((8, 8), offscreen=True)
        target = window.renderer.target("t", (4, 4))
        canvas, kept = window.begin_frame(), []
        for end in (window.close, window.end_frame, window.begin_frame):
            raises(sw.Error, lambda: canvas.fill_circle((0, 0), Ambush(end)))
            raises(sw.Error, lambda: canvas.draw_into(target, lambda inner: end()))
        raises(sw.Error, lambda: canvas.draw_into(target, lambda _: canvas.draw_into(target, id)))
        canvas.draw_into(target, kept.append)
        raises(sw.StaleError, lambda: kept[0].size)
        window.end_frame()
        """,
    "a level that is ended from inside a call": """
        session = sw.Game(".").start()
        ground = session.stage.ground
        raises(sw.Error, lambda: ground.raycast((0, Ambush(session.close)), (1, 1)))
        session = sw.Game(".").start()
        terrain = session.stage.terrain
        raises(sw.Error, lambda: terrain.carve(sw.Circle((100, 40), Ambush(session.close))))
        """,
    "a view of a level that has ended": """
        with sw.Window((64, 64), offscreen=True) as window:
            with sw.Game(".").start() as session:
                view = sw.LevelView(window.renderer, session.stage.level)
            view.draw(window.begin_frame(), (32, 32))
            window.end_frame()
            assert window.capture()[0, 50].r == 255
        """,
    "a second window": """
        with sw.Window((8, 8), offscreen=True):
            raises(sw.Error, sw.Window)
            raises(sw.Error, lambda: sw.Game(".").start(draw=True))
        with sw.Game(".").start(draw=True):
            raises(sw.Error, sw.Window)
        """,
    "another thread": """
        window, passed = sw.Window((8, 8), offscreen=True), []
        art = list(load_everything(window.renderer))
        canvas, hud = window.begin_frame(), sw.Game(".").hud
        def work():
            for use in (window.close, window.end_frame, lambda: canvas.size, hud.image):
                raises(sw.Error, use)
            passed.append(art.clear())
        thread = threading.Thread(target=work)
        thread.start()
        thread.join()
        assert passed
        window.end_frame()
        """,
    "a game's art and widgets, kept to the end": """
        game, art = sw.Game("."), []
        game.load_art(lambda renderer: art.extend(load_everything(renderer)))
        game.draw(lambda stage, canvas: art[-1].draw(canvas, (0, 0)))
        icon = game.hud.image()
        with game.start(draw=True) as session:
            icon.set_picture(art[0])
            session.step(2)
        raises(sw.StaleError, lambda: icon.set_picture(art[0]))
        game.hud.image("dot.png").text = "still there"
        """,
    "objects that are forged": """
        for cls in (sw.Canvas, sw.Picture, sw.Terrain, sw.Level, sw.Camera):
            raises(TypeError, cls)
            raises(TypeError, lambda: object.__new__(cls))
        disguised = sw.Input()
        disguised.__class__ = sw.Terrain
        raises(TypeError, lambda: disguised.size)
        image = sw.Image((2, 2))
        image._size = sw.Point(2000, 2000)
        raises(TypeError, lambda: sw.PixelMask(image))
        """,
}


@pytest.mark.parametrize("name", SCRIPTS)
def test_it_raises_and_the_process_ends_well(scripts, grove, name):
    script = grove / "attempt.py"
    script.write_text(PRELUDE + textwrap.dedent(SCRIPTS[name]))
    result = scripts.call(sys.executable, script, grove)
    assert (result.returncode, result.stderr) == (0, "")
