"""Sunny hills, with coins, slimes and a flag."""

import math
from pathlib import Path

import numpy as np

from art.drawing import Drawing, linear
from art.icon import save_icon
from art.picture import Picture
from art.shading import outlined
from art.sheet import Clip

from . import figures, scenery
from .maps import TILE, Level, Thing, cells

PLAN = cells("""
    ................................................................................
    ................................................................................
    ................................................................................
    ..........................................ooo...................................
    .......................ooo................===...........................o.......
    .......................===..........o.o...........o.o..................o.o......
    ........ooo...................o..........T..s..f..........ooo..........f...B.F..
    ........===........s.B..f...r.......f...#########...r.....===.......############
    ..T.P.f.......r..o.###########..############################..s..T.#############
    ################..############..################################################
    ################..############..################################################
    ################..############..################################################
""")
OUTLINE = "#4a2c2f"


def ground(top: bool, left: bool, right: bool, seed: int) -> Picture:
    """A tile of earth, of which the given sides are bare."""
    d = Drawing(TILE, TILE)
    x, y = (1 if left else -30), (1 if top else -30)
    d.box(x, y, (63 if right else 94) - x, 130, 14).fill("#9a6444")
    with d.inside():
        random = np.random.default_rng(seed)
        for cell_x, cell_y in ((17, 16), (47, 24), (24, 47), (50, 52)):
            place = cell_x + random.uniform(-6, 6), cell_y + random.uniform(-6, 6)
            size = random.uniform(2, 7)
            d.ellipse((place[0], place[1] + 1.5), size, size * 0.7).fill("#7d4d3a")
            d.ellipse(place, size, size * 0.7).fill("#b57d55" if size > 4 else "#8a573e")
        for bare, edge in ((left, 0), (right, 55)):
            if bare:
                d.box(edge, 0, 9, TILE).fill("#82503b")
        for drop in (6, 0) if top else ():
            for scallop in range(4):
                d.circle((8 + 16 * scallop, 15 + drop + 2 * (scallop % 2)), 9)
            d.box(-4, -4, 72, 20 + drop)
            d.fill("#74443a" if drop else linear((0, 0), (0, 26), "#a4e86b", "#45ab52"))
    return d.box(x, y, (63 if right else 94) - x, 130, 14).stroke(OUTLINE, 2.5).picture()


def plank() -> Picture:
    d = Drawing(TILE, TILE)
    d.box(1, 1, 62, 20, 6).fill(linear((0, 0), (0, 20), "#f0c078", "#c4854a")).stroke(OUTLINE, 2.5)
    d.line((18, 8), (40, 8)).line((26, 14), (47, 14)).stroke("#b8783f", 1.5)
    return d.circle((9, 11), 2).circle((55, 11), 2).fill(OUTLINE).picture()


def flag(turn: float) -> Picture:
    d = Drawing(140, 180, origin=(70, 178))
    sway = [(x, 5 * math.sin(x / 12 - turn) * x / 60) for x in range(0, 61, 10)]
    d.polygon(*((x, y - 160 + x / 3) for x, y in sway),
              *((x, y - 116 - x / 3) for x, y in reversed(sway)))
    d.fill(linear((0, -160), (0, -116), "#ff7a8a", "#e0304f"))
    d.box(-3, -165, 6, 165, 2).fill("#f4f0ff").circle((0, -168), 7).fill("#ffd24a")
    d.box(-16, -10, 32, 10, 4).fill("#9a9cc0")
    return outlined(d.picture(), figures.INK, 2)


def paint(folder: Path) -> None:
    things = {
        "player": Thing(figures.hero(figures.sprout), {
            "speed": 340, "jump_height": 165, "gravity": 2400, "max_fall_speed": 1100}),
        "coin": Thing(figures.coin()),
        "slime": Thing(figures.slime("#d9a0ff", "#7b3fd0"), {"speed": 70}),
        "flag": Thing({"wave": Clip([flag(turn) for turn in figures.turns(8)], 90)})}
    props = {"tree": scenery.tree(), "blossom": scenery.tree(scenery.BLOSSOM),
             "bush": scenery.bush(), "flowers": scenery.flowers(), "rock": scenery.rock()}
    level = Level(folder, PLAN.shape[::-1], things, props, {"title": "Sunny Hills"})
    tiles = level.tileset()
    level.backdrop("sky.jpg", scenery.sky("#4aa3f0", "#a5dcfa", "#fff1d0", (980, 150)), (0, 0))
    level.backdrop("clouds.png", scenery.clouds(1), (0.08, 0), 10, {"drift_x": -10.0})
    level.backdrop("peaks.png", scenery.ridge(440, 200, 190, 5, "#8fb0e6", "#e0f0f5", 3),
                   (0.15, 0), 280)
    level.backdrop("hills.png", scenery.ridge(320, 260, 110, 2, "#7ccfae", "#d0f0cf"),
                   (0.3, 0), 400)
    level.backdrop("meadow.png", scenery.ridge(300, 200, 70, 8, "#59b884", "#2f7f6b"),
                   (0.5, 0), 470)
    level.objects("scenery")
    level.put_all(PLAN, {"T": "tree", "B": "blossom", "f": "flowers", "r": "rock"}, -4)
    for column in (1, 12, 34, 55, 63):
        level.put("bush", column * TILE, int(np.argmax(PLAN[:, column] == "#")) * TILE + 4)

    solid = np.pad(PLAN == "#", 1, mode="edge")
    gids = np.zeros(PLAN.shape, dtype=int)
    for row, column in np.argwhere(PLAN == "#"):
        gids[row, column] = tiles.add(ground(
            not solid[row, column + 1], not solid[row + 1, column], not solid[row + 1, column + 2],
            (row * 2 + column * column // 3) % 3))
    gids[PLAN == "="] = tiles.add(plank(), one_way=True)
    tiles.save(folder / "levels")
    level.map.tile_layer("ground", gids, {"collision": True})
    level.objects("edges", {"collision": True})
    for x in (-TILE, PLAN.shape[1] * TILE):
        level.map.object(level.layer, x=x, y=-4 * TILE, width=TILE, height=16 * TILE)
    level.objects("things")
    level.put_all(PLAN, {"o": "coin"}, 10)
    level.put_all(PLAN, {"F": "flag", "s": "slime", "P": "player"})
    level.save()
    save_icon(figures.pip(scale=3), "#a5dcfa", "#3b8fe0", folder / "icon.png")
