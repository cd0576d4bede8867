"""The tilesets. All five have one layout, and Tiled mirrors the edges that face the other way.

    ground    ground    ground    ground      Shuffled whenever a level loads.
    brink     top       foot      wall
    eave      ceiling   nook      soil
    slope     ramp      ledge_end ledge       A slope lies on a ramp, as a brink does on a foot.

Edges run through the middle of tiles, so that turf can stand above them and roots hang below.
"""

import math
from pathlib import Path
from random import Random

import numpy as np

from art import tmx
from art.drawing import linear
from art.noise import noise
from art.picture import Field, Picture, Point, blank, grid, masked, mix, over, save, step, washed
from art.shading import blur, ramp, shifted

from .brush import Brush, course, shade
from .moods import CASTLE, FELL, INK, WOOD, Mood

TILE = 80
TOP, SIDE = 24, 40  # Where in a tile the ground begins.
LAYOUT = ("ground", "ground 2", "ground 3", "ground 4", "brink", "top", "foot", "wall",
          "eave", "ceiling", "nook", "soil", "slope", "ramp", "ledge_end", "ledge")

# Which corners are in the ground: top left, top right, bottom left, bottom right.
CORNERS = {"ground": "1111", "brink": "0001", "top": "0011", "foot": "0111", "wall": "0101",
           "eave": "0100", "ceiling": "1100", "nook": "1101"}
SLOPES = {"slope": "brink", "ramp": "foot"}

_SHAPES: dict[str, tuple[Point, ...]] = {
    "brink": ((SIDE, TOP), (TILE, TOP), (TILE, TILE), (SIDE, TILE)),
    "top": ((0, TOP), (TILE, TOP), (TILE, TILE), (0, TILE)),
    "foot": ((0, TOP), (SIDE, TOP), (SIDE, 0), (TILE, 0), (TILE, TILE), (0, TILE)),
    "wall": ((SIDE, 0), (TILE, 0), (TILE, TILE), (SIDE, TILE)),
    "eave": ((SIDE, 0), (TILE, 0), (TILE, TOP), (SIDE, TOP)),
    "ceiling": ((0, 0), (TILE, 0), (TILE, TOP), (0, TOP)),
    "nook": ((0, 0), (TILE, 0), (TILE, TILE), (SIDE, TILE), (SIDE, TOP), (0, TOP)),
    "slope": ((TOP, TILE), (TILE, TOP), (TILE, TILE)),
    "ramp": ((0, TOP), (TOP, 0), (TILE, 0), (TILE, TILE), (0, TILE)),
    "ledge_end": ((SIDE, TOP), (TILE, TOP), (TILE, TOP + 16), (SIDE, TOP + 16)),
    "ledge": ((0, TOP), (TILE, TOP), (TILE, TOP + 16), (0, TOP + 16)),
}
_X, _Y = grid(TILE, TILE)


def _stones(seed: int) -> Field:
    """How light each pixel of the rock is. The stones on the border are the same in every tile,
    and symmetrical, so that any two tiles meet."""
    random = Random(seed)
    border = [(0, 6), (80, 6), (40, -5), (0, 49), (80, 49)]
    seeds = [(x, y + down, 0.5) for x, y in border for down in (-TILE, 0, TILE)]
    inner = [[(29, 30), (52, 50)], [(50, 28), (30, 50)], [(40, 38)], [(38, 26), (43, 50)]][seed % 4]
    seeds += [(x, y, random.uniform(0.1, 0.9)) for x, y in inner]
    distances = np.array([np.hypot(_X - x, (_Y - y) * 1.25) for x, y, _ in seeds])
    nearest, own = distances.min(axis=0), distances.argmin(axis=0)
    # A soft minimum over the other stones rounds each one's corners.
    gap = -5 * np.log(np.exp((nearest - distances) / 5).sum(axis=0) - 1 + 1e-6)
    heights, tones = (np.array([stone[k] for stone in seeds])[own] for k in (1, 2))
    upper = np.clip((heights - _Y) / 22, -1, 1)
    face = 0.5 + 0.22 * tones + 0.14 * upper + 0.2 * upper * step(gap, 12, 5)
    light: Field = 0.14 + (face - 0.14) * step(gap, 1.5, 4.5)
    return light


def _bricks(seed: int) -> Field:
    row = (_Y // 20).astype(int)
    x = _X + 20 * (row % 2)
    tones = np.random.default_rng(seed).random((4, 3))
    tones[1::2, ::2] = 0.5  # These cross into the next tile.
    joint = np.minimum(20 - np.abs(x % 40 - 20), 10 - np.abs(_Y % 20 - 10))
    face = 0.48 + 0.26 * tones[row, (x // 40).astype(int)] + 0.18 * step(_Y % 20, 6, 2)
    light: Field = 0.14 + (face - 0.14) * step(joint, 0.5, 2)
    return light


def _depth(name: str, rough: float) -> tuple[Field, Field]:
    """How far inside the ground each pixel is: in pixels, and as a share of the lit rim."""
    right = _X - SIDE + rough * (1 + np.sin(_Y * math.tau / 40) + np.sin(_Y * math.tau / 80))
    down, up = _Y - TOP, TOP - _Y + rough * (2 + 1.5 * np.cos(_X * math.tau / 40))
    if name in SLOPES:
        down = down + _X - (TILE if name == "slope" else 0)
    wall, floor, roof = (right, (_X - SIDE) / 40), (down, down / 56), (up, (TOP - _Y) / 24)
    if name in ("brink", "eave"):
        other = floor if name == "brink" else roof
        rounded = 14 - np.hypot(np.maximum(14 - right, 0), np.maximum(14 - other[0], 0))
        return rounded, np.minimum(wall[1], other[1])
    if name in ("foot", "nook"):
        other = floor if name == "foot" else roof
        return (np.maximum(right, other[0]),
                np.hypot(np.maximum(wall[1], 0), np.maximum(other[1], 0)))
    inside = np.full_like(_X, TILE)
    return {"wall": wall, "ceiling": roof, "top": floor, "slope": floor,
            "ramp": floor}.get(name, (inside, inside))


def _turf(mood: Mood, end: bool = False) -> Picture:
    """What covers the top of the ground. An `end` is rounded off at a brink."""
    brush, random = Brush(TILE, TILE, (0, TOP)), Random(3)
    left = SIDE - 7 if end else -TILE
    if mood is CASTLE:
        for x in (left if end else 0, 40)[end:]:
            brush.box(left if end else x, -1, TILE - left if end else 40, 19, 3)
            brush.cel(mood.turf[:1] + mood.turf[2:], 4, 1)
        return brush.picture()
    for tone, depth, shift in ((0.08, 22, 0), (0.36, 14, 10), (0.62, 5, 0)):
        for x in range(shift, TILE + 1, 20):
            drop = depth + (0 if x % TILE == 0 else random.uniform(-4, 5))
            if x - 10 >= left - 4 and mood is FELL:
                brush.ellipse((x, drop / 2 + 3), 15, drop / 2 + 3)
            elif x - 10 >= left - 4:
                brush.leaf((x, 0), 90, drop + 9, 11 / (drop + 9))
                brush.leaf((x - 7, 0), 94, drop + 3, 0.3).leaf((x + 7, 0), 86, drop + 3, 0.3)
        brush.box(left, -2, 3 * TILE, depth + 3, min(9, depth / 2 + 1))
        brush.fill(linear((0, -2), (0, depth + 8), shade(mood.turf, tone + 0.32),
                          shade(mood.turf, tone)))
    if mood is FELL:
        brush.ellipse((58, 0), 20, 5).ellipse((22 if not end else 50, 0), 16, 4).fill(mood.turf[4])
        return brush.picture()
    for x in range(max(left + 5, 2), TILE - 1, 2):
        lean = random.uniform(-24, 24) * min(1, x / 8, (TILE - x) / 8)
        brush.leaf((x, 3), lean - 90, random.uniform(6, 14), 0.17)
        brush.fill(shade(mood.turf, random.uniform(0.55, 1)))
    return brush.picture()


def _laid(turf: Picture, name: str) -> Picture:
    """The turf, moved to where the surface of that tile is."""
    rise = {"slope": _X - TILE, "ramp": _X}.get(name, 0 * _X)
    rows = (_Y + rise).astype(int)
    laid = masked(turf[np.clip(rows, 0, TILE - 1), _X.astype(int)], (rows >= 0) & (rows < TILE))
    before_wall = step(_X + 0.4 * (_Y - TOP), SIDE + 12, SIDE + 4)
    return masked(laid, before_wall) if name == "foot" else laid


def _fringe(mood: Mood, name: str) -> Picture:
    """Icicles, corbels or points of rock under a ceiling."""
    brush = Brush(TILE, TILE, (0, TOP))
    for x, length in ((13, 20), (27, 13), (53, 27), (66, 15)):
        if name == "ceiling" or (name == "eave") == (x > SIDE):
            if mood is CASTLE:
                brush.box(x // 40 * 40 + 11, -6, 18, 16, 5)
            else:
                brush.limb(course((x, -4), 90, length + 6), 8)
            brush.cel(mood.turf[:4] if mood is FELL else mood.rock[1:4], 2, 0.8)
    return brush.picture()


def _ground(mood: Mood, name: str) -> Picture:
    seed = LAYOUT.index(name)
    pixels, share = _depth(name, 0 if mood is CASTLE else 1.6)
    relief = _bricks(seed) if mood is CASTLE else _stones(seed)
    grain = noise(TILE, TILE, 3, seed, 2, stretch=2) * 0.014
    rim = step(share, 1, 0) * (0.6 if name in ("ceiling", "eave") else 1)
    if name == "eave":
        rim = np.maximum(step((_X - SIDE) / 40, 1, 0) * step(_Y, 40, 0), rim)
    if name == "nook":
        rim = rim * (0.6 + 0.4 * step(_Y, TOP, TILE))
    rock = ramp(0.03 + relief * (0.36 + 0.68 * rim) + grain, mood.rock)
    picture = masked(washed(rock, INK, 0.8 * step(pixels, 3, 1)), step(pixels, -1, 0.5))
    if name in ("ceiling", "eave", "nook"):
        return over(_fringe(mood, name), picture)
    if name not in ("top", "brink", "foot", *SLOPES):
        return picture
    turf = _turf(mood, name == "brink")
    shadow = masked(INK, 0.55 * blur(shifted(turf[..., 3], 0, 5), 1.5) * (_Y > TOP + 6))
    return over(picture, masked(_laid(shadow, name), picture[..., 3]), _laid(turf, name))


def _soil(mood: Mood) -> Picture:
    """Loose and golden in every level, so that a player knows it."""
    strata = noise(TILE, TILE, 9, 4, 3, stretch=3)
    brush, random = Brush(TILE, TILE, (0, 0)), Random(1)
    earth = ramp(0.55 + 0.2 * strata, ("#583030", "#a06840", "#d8a860"))
    brush.paste(washed(earth, mood.rock[2], 0.2))
    for _ in range(22):
        x, y, size = random.uniform(5, 75), random.uniform(5, 75), random.uniform(1.2, 3.6)
        brush.ellipse((x, y + 1.2), size * 1.2, size).fill("#50282890")
        brush.ellipse((x, y), size * 1.2, size).fill(random.choice(("#e8c080", "#b88050")))
    return brush.picture()


def _ledge(mood: Mood, end: bool) -> Picture:
    brush = Brush(TILE, TILE, (0, TOP))
    left = SIDE - 6 if end else -20
    brush.curve((0 if not end else 46, 14), (40 if not end else 62, 27), (80, 14))
    brush.stroke(INK, 1.5)
    bulb = (62 if end else 40), 32
    brush.halo(bulb, 17, mood.shine, 0.8)
    brush.ellipse(bulb, 3.4, 4.4).fill("#fffce8")
    brush.box(left, 0, 140, 16, 7)
    brush.cel(WOOD, 4)
    brush.line((max(left + 12, 10), 8), (62, 8)).stroke(WOOD[0] + "90", 1.2)
    for x in (0, TILE)[end:]:
        brush.box(x - 4, -1, 8, 18, 2)
        brush.fill("#d8b070").stroke(WOOD[0], 1.2)
    brush.box(left + 2, -2, 140, 5, 2.5).fill(mood.turf[3])
    return brush.picture()


def _tile(mood: Mood, name: str) -> Picture:
    if name.startswith("ledge"):
        return _ledge(mood, name == "ledge_end")
    return _soil(mood) if name == "soil" else _ground(mood, name)


def save_tilesets(mood: Mood, folder: Path) -> None:
    """The ground, and its copies for the planes behind. A layer's tint could not haze them."""
    image = blank(4 * TILE, 4 * TILE)
    for index, name in enumerate(LAYOUT):
        y, x = (TILE * n for n in divmod(index, 4))
        image[y:y + TILE, x:x + TILE] = _tile(mood, name)
    _save(mood, mood.name, image, folder)
    _save(mood, f"{mood.name}_far", washed(image, mix(mood.hazes[2], mood.mist, 0.1), 0.76), folder)
    cave = washed(image, mix(mood.rock[0], "#000000", 0.5), 0.66)
    cave[TILE:2 * TILE, :SIDE + 2] = 0  # The brink's turf would stick out from behind a wall.
    _save(mood, f"{mood.name}_cave", cave, folder)


def _save(mood: Mood, stem: str, image: Picture, folder: Path) -> None:
    root = tmx.document("tileset", name=stem, tilewidth=TILE, tileheight=TILE, tilecount=16,
                        columns=4)
    tmx.add(root, "transformations", hflip=1, vflip=0, rotate=0, preferuntransformed=1)
    tmx.add(root, "image", source=f"{stem}.png", width=4 * TILE, height=4 * TILE)
    for index, name in enumerate(LAYOUT):
        if name in _SHAPES and stem == mood.name:
            tile = tmx.add(root, "tile", id=index, **({"probability": 0} if name in SLOPES else {}))
            tmx.add_properties(tile, {"one_way": True} if name.startswith("ledge") else None)
            shapes = tmx.add(tile, "objectgroup", draworder="index", id=2)
            tmx.add_points(tmx.add(shapes, "object", id=1, x=0, y=0), "polygon", _SHAPES[name])

    terrain = tmx.add(tmx.add(root, "wangsets"), "wangset", name="ground", type="corner", tile=5)
    tmx.add(terrain, "wangcolor", name="ground", color=mood.turf[2], tile=5, probability=1)
    for index, name in enumerate(LAYOUT):
        if corners := CORNERS.get(SLOPES.get(name, name.split()[0])):
            clockwise = ",".join(f"0,{corners[corner]}" for corner in (1, 3, 2, 0))
            tmx.add(terrain, "wangtile", tileid=index, wangid=clockwise)
    save(image, folder / f"{stem}.png")
    tmx.write(root, folder / f"{stem}.tsx")
