"""Plays games that do random things, from every place that the engine calls Python.

    random_play.py FOLDER FIRST_SEED GAMES [STEPS]

Where odd_calls.py spoils one argument at a time, this tries sequences: any call, on whatever
earlier calls have given, however stale. Any exception is a good answer. It prints how many deeds
went through in each place, as JSON, and lists the latest game's deeds in FOLDER/deeds.txt.
"""

import collections
import faulthandler
import gc
import json
import math
import os
import random
import re
import reprlib
import shutil
import sys
from pathlib import Path

import scrollwork as sw
from grove import write_grove
from odd_calls import WRITES, everything, makers_for
from odd_settings import Note, plain_samples
from scrollwork import components, messages

MESH = Path(__file__).resolve().parents[2] / "games/nightfall/pictures/sprites/caterpillar.glb"
ENGINES = re.compile(r"(Audio|Camera|Canvas|Director|Entity|Ground|LevelView|Particles|PathFinder|"
                     r"Picture|PictureColumn|Renderer|Stage|Terrain|TileMasks|Ui|Widget)\b")
CALLS = [each for each in everything() if ENGINES.match(each[0]) and not WRITES.search(each[0])]
PARTS = [getattr(sw, name) for name in components.__all__ if name != "Records"] + [Note]
LETTERS = [getattr(sw, name) for name in messages.__all__] + [Note]
PREFABS = ["player", "collectible", "trigger", "patroller", "moving_platform", "door", "emitter",
           "crowd_walker", "post"]
TEXTS = ["", "shot", "sparks", "blink", "crawl", "hero", "post", "lost"]
ASSETS = ["", "dot.png", "tiles.json", "mesh.glb", "ink.glsl", "yard.tmx", "lost.png"]
FLOATS = [0, 1, -1, 0.3, 7, 40, 300, -300] * 4 + [1e-300, 1e9, 1e300, -1e300, math.inf, -math.inf]
WHOLES = [0, 1, 2, 3, -1, 9, 255] * 4 + [70_000, 2**31 - 1, -2**31, 2**63 - 1, -2**63]


class Player:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.log = open("deeds.txt", "w", buffering=1, errors="replace")
        self.kept = collections.defaultdict(lambda: collections.deque(maxlen=6))
        self.done = collections.Counter()
        self.budget = 0
        self.makers = plain_samples()
        for name in {ENGINES.match(each[0])[0] for each in CALLS} | {"Font", "Shader", "Snapshot",
                                                                     "bytes"}:
            self.makers[name] = [lambda name=name: self.recall(name)]
        self.makers |= {"float": [self.number], "Vec2": [self.point],
                        "int": [lambda: self.pick([0, 1, 1, 2, 3, 20])],
                        "Struct": [lambda: self.struct(LETTERS)],
                        "type": [lambda: self.pick(PARTS)],
                        "Callable": [lambda: self.hook("a function that is given")]}

    def pick(self, values):
        return self.random.choice(values)

    def number(self):
        return self.pick(FLOATS)

    def point(self):
        if self.random.random() < 0.3:
            return sw.Vec2(self.number(), self.number())
        return sw.Vec2(self.pick([10, 60, 100, 140, 700]), self.pick([8, 40, 48]))

    def keep(self, value):
        if isinstance(value, (list, tuple)) and not hasattr(value, "_fields"):
            for item in value[:3]:
                self.keep(item)
        elif value is not None:
            self.kept[type(value).__name__].append(value)

    def recall(self, kind):
        kept = self.kept[kind]
        return kept[-1] if self.random.random() < 0.7 else self.pick(kept)

    def entity(self):
        if self.random.random() < 0.2:
            return self.recall("Entity")
        found = [each[0] for each in self.game.stage.each(sw.Placement, asleep=True)]
        self.keep(entity := self.pick(found))
        return entity

    def spoil(self, struct):
        leaf = self.pick(struct._leaves)
        makers = {"bool": lambda: self.pick([False, True]), "vec2": self.point,
                  "float32": self.number, "float64": self.number, "entity": self.entity,
                  "text": lambda: self.pick(TEXTS), "asset": lambda: self.pick(ASSETS),
                  "polyline": lambda: self.random.randrange(6), "color": lambda: sw.WHITE}
        value = makers.get(leaf.kind, lambda: self.pick(leaf.choices or WHOLES))()
        self.do(f"{type(struct).__name__}.{leaf.name}", setattr, struct, leaf.name, value)

    def struct(self, classes):
        made = self.pick(classes)()
        for _ in range(self.random.randrange(4) if made._leaves else 0):
            self.spoil(made)
        return made

    def do(self, name, call, *values, **keywords):
        print(name, reprlib.repr(values), keywords or "", file=self.log)
        self.keep(call(*values, **keywords))

    def call_anything(self):
        name, call, parameters = self.pick(CALLS)
        given = [(key, self.pick(makers_for(node, self.makers))())
                 for key, node, has_default in parameters
                 if not (key and has_default) or self.random.random() < 0.3]
        self.do(name, call, *(value for key, value in given if not key),
                **{key: value for key, value in given if key})

    def change_a_field(self):
        self.spoil(self.pick([*self.entity().components, *self.boards]))

    def change_an_entity(self):
        entity = self.entity()
        self.pick([
            lambda: self.do("add", entity.add, self.struct(PARTS)),
            lambda: self.do("add", entity.add, self.struct(PARTS)),
            lambda: self.do("remove", entity.remove, type(self.pick(entity.components))),
            lambda: self.do("adopt", setattr, entity, "parent", self.entity()),
            lambda: self.do("send", entity.send, self.struct(LETTERS), after=self.pick([0, 2])),
            lambda: self.do("tween", entity.tween, sw.Placement, "position", self.point(), ticks=3),
            lambda: self.do("spawn", entity.stage.spawn, self.pick(PREFABS), self.point()),
        ])()

    def change_a_column(self):
        with self.game.stage.columns(sw.Placement) as (places,):
            column = places.position
            self.deed("a block of columns")
            column[self.random.randrange(len(places)), 0] = self.number()

    def move_in_time(self):
        stage, director = self.game.stage, self.game.director
        self.do(*self.pick([
            ("snapshot", stage.snapshot), ("save", stage.save), ("restart", stage.restart),
            ("rewind", stage.rewind, self.pick([1, 3, 50])), ("suspend", director.suspend),
            ("restore", lambda: stage.restore(self.recall("Snapshot"))),
            ("resume", lambda: stage.resume(self.recall("bytes"))),
            ("resume the game", lambda: director.resume(fade_ticks=0)),
            ("play", lambda: director.play(self.pick([1, 2]), fade_ticks=0)),
            ("push", director.push, self.pick(["shop", "pause", "options"])),
            ("pop", director.pop), ("collect garbage", gc.collect, 0)]))

    def deed(self, place):
        if self.budget <= 0:
            return
        self.budget -= 1
        act = self.pick([self.call_anything] * 6 + [self.change_a_field, self.change_an_entity] * 3
                        + [self.change_a_column, self.move_in_time])
        print(f"[{place}]", file=self.log)
        try:
            act()
            self.done[place] += 1
        except Exception:
            pass

    def hook(self, place, result=None):
        def run(*arguments):
            for argument in arguments:
                self.keep(argument)
            for _ in range(self.pick([0, 0, 1, 4])):
                self.deed(place)
            return result
        return run

    def load_art(self, renderer):
        picture = renderer.load("dot.png")
        for each in (renderer, picture, renderer.target("t", (4, 4)), sw.Particles(renderer),
                     sw.PictureColumn([picture], [0, 0, 0]), renderer.load_font("blocks.fnt"),
                     renderer.load_shader("ink.glsl"),
                     sw.LevelView(renderer, sw.Level.load("grove.tmx"))):
            self.keep(each)
        self.deed("load_art")

    def new_game(self):
        game = sw.Game(Path.cwd())
        for part in PARTS:
            game.component(part, room=self.pick([2, 64]), every=self.pick([1, 1, 1, 2]))
        sw.add_projectiles(game, sw.ProjectileKind("shot", "dot.png"), room=32)
        for add in (sw.add_auto_scroll, sw.add_flight_paths, sw.add_fog, sw.add_map_camera,
                    sw.add_perspective):
            if self.random.random() < 0.4:
                add(game)
        self.boards = [game.board(each) for each in (Note, sw.AutoScroll, sw.MapCamera)]
        game.allow_property("value")
        game.prefab("post", sw.Look(image="mesh.glb"), sw.Skinned, sw.Gun("shot"), sw.Sight,
                    sw.Scout, sw.Target(1), sw.PathFollower, sw.FlightPath)
        game.on_load(lambda stage: [stage.add_polyline([(0, 0), (50, 0), (50, 50)][:count])
                                    for count in range(4)])
        for phase in ("early", "move", "late"):
            game.system(self.hook("system"), phase=phase)
        for name in ("on_load", "on_start", "on_restore", "draw", "draw_hud"):
            getattr(game, name)(self.hook(name))
        for letter in LETTERS:
            game.on(letter, self.pick([None, sw.Entity, sw.Placement]))(self.hook("on"))
        game.on_touch(sw.Placement, sw.Body)(self.hook("on_touch"))
        sw.on_pixel_touch(game, sw.Player, sw.Look)(self.hook("on_pixel_touch"))
        sw.on_ground_touch(game, sw.Body)(self.hook("on_ground_touch"))
        sw.watch_for(game, sw.Sight, sw.Body)
        game.scene("shop", see_through=True, **{name: self.hook("scene")
                                                for name in ("tick", "draw", "enter")})
        game.menus(backdrop=self.hook("backdrop"), result=self.hook("result", sw.Result()),
                   suspends=True)
        game.load_art(self.load_art)
        self.keep([game.ui(), game.hud, game.hud.map(size=(20, 20))])
        return game

    def play(self, steps):
        self.game = self.new_game()
        self.session = self.game.start(level=self.pick([1, 1, 2]), draw=True, saves="saves")
        for _ in range(steps):
            self.budget = 24
            try:
                self.keep(self.game.director)
                for _ in range(3):
                    self.deed("between ticks")
                if self.random.random() < 0.02:
                    self.do("reload", self.session.reload, self.new_game())
                    self.game = self.session.game
                elif self.game.director.stage is None:
                    self.game.director.play(1, fade_ticks=0)
                held = {name: self.random.random() < 0.3 for name in ("right", "jump", "press")}
                print("step", held, file=self.log)
                if not self.session.step(**held):
                    break
            except Exception as error:
                print("raised", repr(error), file=self.log)
        self.budget = 200
        self.session.close()
        while self.budget > 0:
            self.deed("after the end")


def main(folder, first_seed, games, steps=100):
    faulthandler.enable()
    # Mesa checks each call but draws nothing.
    os.environ.update(GALLIUM_NOOP="1", GALLIUM_THREAD="0")
    os.chdir(write_grove(Path(folder)))
    shutil.copy(MESH, "mesh.glb")
    done = collections.Counter()
    for seed in range(int(first_seed), int(first_seed) + int(games)):
        faulthandler.dump_traceback_later(120, exit=True)
        shutil.rmtree("saves", ignore_errors=True)
        player = Player(seed)
        print("seed", seed, file=player.log)
        player.play(int(steps))
        done += player.done
    print(json.dumps(done))


if __name__ == "__main__":
    main(*sys.argv[1:])
