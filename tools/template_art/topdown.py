"""An island garden, with gems and the slimes that guard them."""

from pathlib import Path

import numpy as np

from art.drawing import Drawing, radial
from art.icon import save_icon
from art.picture import Field, Picture, save

from . import figures, scenery
from .maps import TILE, Level, Thing, cells, places

PLAN = cells("""
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
    ~~~.......~~~~~~~~~.........~~~~
    ~~..T...f...~~~~~...T..g..B..~~~
    ~~.....g..B..~~~..f...........~~
    ~~.b.........~~~......:..s..r.~~
    ~~....:::::::===:::::::.......~~
    ~~.f..:::::::===:::::::..b.g..~~
    ~~....::..r..~~~.....::.......~~
    ~~.T..P:....~~~~~.T..::..T..f.~~
    ~~....::.f..~~~~~....::.......~~
    ~~~...::...~~~~~~~~..::...~~~~~~
    ~~~.b.::....~~~~~....::.....~~~~
    ~~....::..s..~~~..f..::..s...~~~
    ~~.g..:::::::===:::::::.......~~
    ~~....:::::::===:::::::...g.b.~~
    ~~.f.....f...~~~..r...........~~
    ~~~...r..B..~~~~~...g...B.f..~~~
    ~~~~~......~~~~~~~~.........~~~~
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
""")


def patch(d: Drawing, around: Field, grow: float, color: str, drop: float = 0) -> None:
    """Paints those of a tile's 3 x 3 cells that are set, as one shape with round corners."""
    for row, column in np.argwhere(around):
        x, y = (column - 1) * TILE - grow, (row - 1) * TILE - grow + drop
        side = TILE + 2 * grow
        d.box(x, y, side, side, 20 + grow)
        if column < 2 and around[row, column + 1]:
            d.box(x + side / 2, y, TILE, side)
        if row < 2 and around[row + 1, column]:
            d.box(x, y + side / 2, side, TILE)
        if column < 2 and row < 2 and around[row:row + 2, column:column + 2].all():
            d.box(x + side / 2, y + side / 2, TILE, TILE)
    d.fill(color)


def water(variant: int) -> Picture:
    d = Drawing(TILE, TILE)
    d.box(0, 0, TILE, TILE).fill("#3aa5dd")
    if variant < 2:
        x, y = ((14, 20), (30, 44))[variant]
        d.curve((x, y), (x + 6, y - 3), (x + 12, y), (x + 18, y - 3)).stroke("#8fd8f5", 2.5)
    return d.picture()


def shore(land: Field) -> Picture:
    d = Drawing(TILE, TILE)
    for grow, color, drop in ((24, "#55bfe8", 8), (13, "#e8fbff", 12), (8, "#8a573e", 12),
                              (8, "#3f9b52", 2), (5, "#7fd062", 0)):
        patch(d, land, grow, color, drop)
    return d.picture()


def grass(variant: int) -> Picture:
    d = Drawing(TILE, TILE)
    d.box(0, 0, TILE, TILE).fill("#7fd062")
    random = np.random.default_rng(variant)
    for _ in range(variant):
        x, y = random.uniform(12, 52, 2)
        d.line((x - 5, y - 6), (x - 3, y)).line((x, y - 9), (x, y)).line((x + 5, y - 6), (x + 3, y))
        d.stroke("#62b856" if random.random() < 0.6 else "#a4e378", 2.2)
    return d.picture()


def track(around: Field, variant: int) -> Picture:
    d = Drawing(TILE, TILE)
    patch(d, around, -2, "#62b856")
    patch(d, around, -6, "#ecd49a")
    for x, y in (((22, 26), (40, 40)), ((36, 20),), ())[variant]:
        d.ellipse((x, y), 4.5, 3).fill("#d4b87c")
    return d.picture()


def bridge(above: bool, below: bool) -> Picture:
    d = Drawing(TILE, TILE)
    for board in range(4):
        d.box(16 * board, -4, 16, 72).fill(("#d9a566", "#c99356")[board % 2]).stroke("#8a573e", 1.5)
    for joined, y in ((above, 1), (below, 55)):
        if not joined:
            d.box(-4, y, 72, 8).fill("#a06b48").stroke("#4a2c2f", 2)
    return d.picture()


def shadow() -> Picture:
    d = Drawing(140, 60, origin=(70, 30))
    with d.at((0, 0), 0, (1, 0.42)):
        shade = (0.1, 0.3, 0.25, 0.35)
        d.circle((0, 0), 68).fill(radial((0, 0), 68, shade, shade, shade, (*shade[:3], 0)))
    return d.picture()


def paint(folder: Path) -> None:
    things = {"player": Thing(figures.hero(figures.hood), {"speed": 280, "point": True}),
              "gem": Thing(figures.gem()),
              "slime": Thing(figures.slime("#ffb0c0", "#d93a6a"), {"speed": 130})}
    props = {"tree": scenery.tree(), "blossom": scenery.tree(scenery.BLOSSOM),
             "bush": scenery.bush(), "flowers": scenery.flowers(), "rock": scenery.rock(),
             "shadow": shadow()}
    level = Level(folder, PLAN.shape[::-1], things, props,
                  {"title": "Twin Isles", "nav_radius": 14})
    tiles = level.tileset()
    wet = np.isin(PLAN, ["~", "="])
    land, paths = np.pad(~wet, 1), np.pad(np.isin(PLAN, [":", "P", "="]), 1)
    sea, coast, ground, tracks = np.zeros((4, *PLAN.shape), dtype=int)
    random = np.random.default_rng(1)
    for row, column in np.ndindex(PLAN.shape):
        here, near = (row, column), np.s_[row:row + 3, column:column + 3]
        if wet[here]:
            sea[here] = tiles.add(water(int(random.integers(5))))
            coast[here] = tiles.add(shore(land[near])) if land[near].any() else 0
        else:
            ground[here] = tiles.add(grass(int(random.integers(4))))
        if PLAN[here] == "=":
            ground[here] = tiles.add(bridge(PLAN[row - 1, column] == "=",
                                            PLAN[row + 1, column] == "="))
        elif paths[row + 1, column + 1]:
            tracks[here] = tiles.add(track(paths[near], int(random.integers(3))))
    tiles.save(folder / "levels")
    level.map.tile_layer("sea", sea)
    level.map.tile_layer("coast", coast)
    level.map.tile_layer("land", ground, {"walkable": True})
    level.map.tile_layer("tracks", tracks)
    level.objects("undergrowth")
    level.put_all(PLAN, {"T": "shadow", "B": "shadow"}, -8)
    level.put_all(PLAN, {"f": "flowers"}, 16)
    level.objects("trunks", {"collision": True})
    for letter, width in (("T", 44), ("B", 44), ("b", 96), ("r", 64)):
        for x, y in places(PLAN, letter):
            level.map.object(level.layer, x=x - width / 2, y=y - 40, width=width, height=28)
    level.objects("things", {"sorted": True})
    level.put_all(PLAN, {"T": "tree", "B": "blossom", "b": "bush", "r": "rock", "g": "gem",
                         "s": "slime", "P": "player"}, 16)
    level.save()
    save(figures.heart(), folder / "sprites/heart.png")
    save_icon(figures.pip(figures.hood, scale=3), "#a4e378", "#2f8a6a", folder / "icon.png")
