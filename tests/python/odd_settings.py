"""Where odd_calls.py makes its calls, and the likely arguments that each place can supply."""

import functools
import os
from pathlib import Path

import scrollwork as sw

WORDS = ["jump", "collision", "soft", "sparks", "shot", "player", "pause", "hero", "blink", "ink",
         "key:q", "position", "", "timers"]
FILES = ["tiles.png", "tiles.json", "grove.tmx", "ink.glsl", "blocks.fnt", "particles.toml",
         "sounds/tone.wav", "tiles.swb", "."]


class Note(sw.Struct):
    count: int = 0


def plain_samples():
    """For each name in an annotation, functions that make likely values."""
    def image():
        return sw.Image((4, 4), sw.WHITE)

    def mesh():
        return sw.NavMesh([[[(0, 0), (90, 0), (90, 90), (0, 90)]]])

    def index():
        return sw.LineIndex([sw.Outline([[(0, 50), (90, 50), (90, 90)]])])

    values = {
        "float": [1.0, 0.5], "int": [1, 0], "bool": [True], "str": WORDS, "None": [None],
        "Path": FILES, "Vec2": [sw.Vec2(1, 0.5), sw.Vec2(100, 40), sw.Vec2(-8, 40)],
        "Point": [sw.Point(4, 4)], "Rect": [sw.Rect(0, 0, 4, 4)], "Color": [sw.WHITE],
        "Box": [sw.Box.at((90, 30), (20, 20))], "Transform": [sw.Transform()], "Cell": [sw.Cell(1)],
        "Circle": [sw.Circle((100, 40), 4), sw.Stroke((90, 40), (120, 44), 2),
                   [(90, 30), (120, 30), (100, 50)], sw.Stamp(image(), (100, 40))],
        "Outline": [sw.Outline([[(0, 0), (9, 0), (9, 9)]])], "Volumes": [sw.Volumes()],
        "type": [sw.Placement, sw.Player, Note], "Clip": [sw.Clip.of([0, 1])],
        "Sheet": [sw.Sheet.load("tiles.json")], "UiEvent": [sw.UiEvent("none", None)],
        "ProjectileKind": [sw.ProjectileKind("shot", radius=2)], "bytes": [b""],
        "Callable": [lambda *arguments: None], "Align": ["left"], "VerticalAlign": ["top"],
        "Anchor": ["top"], "TextSize": ["small"], "BlendMode": ["add"], "Phase": ["update"],
    }
    makers = {name: [lambda value=value: value for value in each] for name, each in values.items()}
    structs = [sw.Platformer, sw.TopDown, sw.Patroller, sw.Sight, sw.PointerTrail, sw.PathFollower,
               sw.Placement, sw.Body, sw.Look, sw.AutoScroll]
    makers |= {struct.__name__: [struct] for struct in structs}
    makers |= {"Image": [image], "PixelMask": [lambda: sw.PixelMask(image())], "NavMesh": [mesh],
               "PathFinder": [lambda: sw.PathFinder(mesh())], "LineIndex": [index],
               "Input": [sw.Input], "Random": [sw.Random], "Struct": [Note],
               "Level": [functools.cache(lambda: sw.Level.load("grove.tmx"))]}
    makers["Any"] = [
        lambda: [0, 0, 0], lambda: None, lambda: [sw.Box.at((0, 0), (9, 9))] * 2,
        lambda: image().pixels, lambda: sw.Vec2(1, 1), Note, *structs[:5], *makers["type"],
        *makers["Callable"], *makers["ProjectileKind"]]
    return makers


class Setting:
    """Where calls are made. This one has no game and no window."""

    def __init__(self):
        self.makers = plain_samples()

    def carry_on(self):
        """Has the engine use what a call has left."""

    def reset(self):
        """Undoes what the calls of one function have left."""


class BeforeARun(Setting):
    def __init__(self):
        super().__init__()
        self.makers["Game"] = [self.new_game]

    def new_game(self):
        self.game = sw.Game(Path.cwd())
        return self.game

    def carry_on(self):
        with self.game.start(level=1) as session:
            session.step(2)


class InALevel(Setting):
    def __init__(self):
        super().__init__()
        # Mesa checks each call but draws nothing. The window's calls are drawn in earnest.
        os.environ.update(GALLIUM_NOOP="1", GALLIUM_THREAD="0")
        self.reset()
        stage = {"Camera": "camera", "Ground": "ground", "Terrain": "terrain", "Audio": "audio",
                 "Entity": "player"}
        self.makers |= {name: [lambda member=member: getattr(self.game.stage, member)]
                        for name, member in stage.items()}
        self.makers |= {
            "Stage": [lambda: self.game.stage], "Director": [lambda: self.game.director],
            "Devices": [lambda: self.game.director.devices], "Ui": [lambda: self.game.hud],
            "NativeUi": [lambda: self.game.hud._native], "Widget": [self.new_widget],
            "TileMasks": [lambda: self.game.stage.tile_masks()],
            "Snapshot": [lambda: self.game.stage.snapshot()],
            "bytes": [lambda: self.game.stage.save()]}

    def new_widget(self):
        return self.game.hud.map(size=(20, 20))

    def carry_on(self):
        self.session.step()
        if len(self.game.hud.widgets) > 8:
            self.game.hud.clear()

    def reset(self):
        try:
            if self.game.director.level_number == 1:
                self.game.hud.clear()
                self.game.stage.restart()
                tick = self.game.stage.tick
                if self.session.step() and self.game.stage.tick > tick:
                    return
        except (AttributeError, sw.Error):
            pass
        self.game = game = sw.Game(Path.cwd())
        sw.add_projectiles(game, sw.ProjectileKind("shot", "dot.png"))
        sw.add_fog(game)
        sw.add_perspective(game)
        game.prefab("player", sw.Look(image="dot.png"))
        game.on(Note)(lambda note: None)
        self.new_widget()
        self.session = game.start(draw=True)
        self.session.step()


class InAWindow(Setting):
    def __init__(self):
        super().__init__()
        self.window = sw.Window((32, 32), offscreen=True)
        art = self.window.renderer
        picture = art.load("dot.png")
        made = {"Picture": [picture, art.target("other", (4, 4))],
                "PictureColumn": [sw.PictureColumn([picture], [0, 0, 0])],
                "Font": [art.load_font("blocks.fnt")], "Shader": [art.load_shader("ink.glsl")],
                "SpriteSheet": [art.load_sheet("tiles.json")], "Window": [self.window],
                "LevelView": [sw.LevelView(art, sw.Level.load("grove.tmx"))],
                "Particles": [sw.Particles(art)]}
        self.makers |= {name: [lambda value=value: value for value in each]
                        for name, each in made.items()}
        self.makers |= {"Renderer": [self.renderer], "Canvas": [self.canvas]}
        self.particles = made["Particles"][0]

    def renderer(self):
        self.reset()
        return self.window.renderer

    def canvas(self):
        self.last_canvas = self.window.begin_frame()
        return self.last_canvas

    def carry_on(self):
        self.particles.step()
        self.particles.draw(self.last_canvas)
        self.last_canvas.text("A", (4, 4))
        self.window.end_frame()

    def reset(self):
        self.canvas()
        self.window.end_frame()


SETTINGS = {"plain": Setting, "game": BeforeARun, "level": InALevel, "window": InAWindow}
