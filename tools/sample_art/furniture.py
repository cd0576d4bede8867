"""Small things: woodwork, lamps, flowers and mushrooms."""

import numpy as np

from .canvas import (Picture, bevel, blank, box, ellipse, from_text, grid, grow, outline, paint,
                     polygon, shift, stamp, stroke)
from .palette import CREAM, EARTH, GOLD, LEAF, MOSS, RED, STONE, VIOLET, WATER, WOOD, Ramp

WOOD_LEGEND = {str(step): colour for step, colour in enumerate(WOOD)}


def timber(picture: Picture, left: int, top: int, width: int, height: int) -> None:
    """A board with a dark edge, and grain along its length."""
    x, y = grid(picture)
    board = box(picture, left, top, width, height)
    along, across = (x, y) if width > height else (y, x)
    paint(picture, grow(board), WOOD, 1)
    paint(picture, board, WOOD, 3.6 + bevel(board) * 1.3 - ((along + across * 7) % 13 < 3) * 0.6)


def fence() -> Picture:
    picture = blank(56, 24)
    timber(picture, 1, 7, 54, 2)
    timber(picture, 1, 14, 54, 2)
    for left, top in ((4, 2), (19, 4), (34, 2), (48, 3)):
        timber(picture, left, top, 3, 24)
    return picture


def signpost() -> Picture:
    picture = blank(26, 30)
    timber(picture, 10, 1, 3, 29)
    board = polygon(picture, [(1, 4), (19, 4), (24, 9), (19, 14), (1, 14)])
    paint(picture, grow(board), WOOD, 1)
    paint(picture, board, WOOD, 4.6 + bevel(board) * 1.2)
    arrow = box(picture, 5, 9, 10, 1) | polygon(picture, [(14, 6), (17, 9), (14, 12)])
    paint(picture, arrow, WOOD, 1)
    return picture


def lamp_post() -> Picture:
    """The lantern hangs in the cell to the right of the post and three above its foot."""
    picture = blank(32, 56)
    paint(picture, stroke(picture, [(9, 17), (12, 10), (18, 6)], 1, 1), WOOD, 2)
    timber(picture, 6, 1, 4, 55)
    timber(picture, 3, 4, 24, 3)
    return picture


def plank(kind: str) -> Picture:
    """A platform tile: "left", "middle" or "right"."""
    picture = from_text("""
        6666566166656661 5545555155554551 4444344144344441 3333333133333331
        1111111111111111 2322232222322232 0000000000000000""", WOOD_LEGEND)
    tile = blank(16, 16)
    if kind != "middle":
        brace = stroke(tile, [(2, 14), (6, 11), (12, 6)], 1.2, 1.2) | box(tile, 1, 6, 3, 10)
        paint(tile, brace, WOOD, 2 + bevel(brace))
    if kind == "right":
        tile = tile[:, ::-1].copy()
    stamp(tile, picture, 0, 0)
    return tile


def rope_rail(cells: int) -> Picture:
    """A bridge's posts, with rope sagging between them."""
    picture = blank(cells * 16 + 8, 24)
    for left in range(2, cells * 16, 32):
        for top, step in ((6, 5), (7, 2), (14, 3)):
            rope = stroke(picture, [(left, top), (left + 17, top + 8), (left + 34, top)], 0.5, 0.5)
            paint(picture, rope, WOOD, step)
    for left in range(2, cells * 16 + 3, 32):
        timber(picture, left, 3, 3, 21)
    return picture


def ladder() -> Picture:
    rail, rung = ".1531......1531. ", ".15466666665431. .15333333333331. .14311111111421. "
    return from_text((rail * 2 + rung + rail * 3) * 2, WOOD_LEGEND)


def banner() -> Picture:
    picture = blank(22, 44)
    x, y = grid(picture)
    cloth = (np.abs(x - 10.5) < 8) & (y > 1) & (y < 35 + np.abs(x - 10.5))
    paint(picture, cloth, RED, 1.4 + np.sin(x * 0.9 + y / 14) * 0.6 - (y < 6))
    sun = np.abs(x - 10.5) + np.abs(y - 18) * 0.7
    paint(picture, cloth & ((sun < 2) | (np.abs(sun - 4.6) < 0.6) | (y == 30)), GOLD, 2.9 - x / 16)
    timber(picture, 1, 1, 20, 2)
    return picture


def glow(radius: int, colour: Ramp) -> Picture:
    """Rings of faint light to lay behind a flame."""
    picture = blank(radius * 2, radius * 2)
    x, y = grid(picture)
    nearness = np.maximum(1 - np.hypot(x - radius + 0.5, y - radius + 0.5) / radius, 0)
    picture[:] = colour
    picture[..., 3] = np.array([0, 9, 20, 34, 54, 76])[np.ceil(nearness * 5).astype(int)]
    return picture


def grass_tuft(seed: int, height: int) -> Picture:
    rng = np.random.default_rng(seed)
    tile = blank(16, 16)
    for step in (3, 4, 3, 4, 5, 5, 6):
        foot, top = rng.uniform(4, 11), 16 - height * rng.uniform(0.55, 1)
        curve = [(foot, 16), (foot, top + 2), (foot + (foot - 7) * 0.9, top)]
        paint(tile, stroke(tile, curve, 0.9, 0.1), LEAF, step)
    return tile


def flowers(seed: int, kind: str) -> Picture:
    """A tile of "daisy", "poppy", "lupin" or "buttercup"."""
    head, ramp = {
        "daisy": (".a.a. aaoab .bab.", CREAM), "poppy": (".ab. bbbc bxcc .cc.", RED),
        "lupin": (".a. .b. abc .bc abc bcc .c.", VIOLET), "buttercup": (".a. abc .c.", GOLD[:5]),
    }[kind]
    bloom = from_text(head, {"a": ramp[-1], "b": ramp[-2], "c": ramp[-3], "o": GOLD[3],
                             "x": EARTH[1]})
    rng = np.random.default_rng(seed)
    tile = grass_tuft(seed, 7)
    for x, y in zip((3, 8, 12), rng.permutation([1, 4, 7])):
        paint(tile, stroke(tile, [(x, y + 2), (x, 12), (4 + x / 2, 16)], 0.5, 0.5), LEAF, 4)
        stamp(tile, bloom, x - bloom.shape[1] // 2, y)
    return tile


def mushrooms(cap: Ramp) -> Picture:
    tile = blank(16, 16)
    x, y = grid(tile)
    for middle, rim, radius in ((6, 8, 5), (12, 12, 2.7)):
        one = blank(16, 16)
        paint(one, (np.abs(x - middle) < radius / 3) & (y > rim), CREAM, 2 - (x - middle) * 0.8)
        dome = ellipse(one, (middle, rim), radius + 0.4, radius) & (y <= rim)
        paint(one, dome, cap, 2 + bevel(dome))
        paint(one, dome & ((x * 3 + y * 5) % 11 == 0), CREAM, 3)
        outline(one, STONE[0])
        stamp(tile, one, 0, 0)
    return tile


def reeds() -> Picture:
    picture = blank(24, 34)
    for foot, tip, top in ((8, 1, 14), (14, 22, 12), (10, 7, 18), (13, 16, 16)):
        blade = stroke(picture, [(foot, 34), (foot, top + 4), (tip, top)], 1, 0.2)
        paint(picture, blade, LEAF, 3 + foot % 3)
    for foot, top in ((8, 6), (12, 1), (16, 9)):
        paint(picture, box(picture, foot, top, 1, 34), LEAF, 5)
        head = box(picture, foot - 1, top + 2, 3, 7)
        paint(picture, head, WOOD, 3 + bevel(head))
    return picture


def pond_bed(cells: int) -> Picture:
    """Weed, sunken stones and fish, dim with depth, to lay over water that is `cells` wide."""
    rng = np.random.default_rng(cells)
    picture = blank(cells * 16, 48)
    width = picture.shape[1]
    for foot in rng.uniform(16, width - 16, 16):
        top = rng.uniform(18, 34)
        curve = [(foot, 48), (foot + rng.uniform(-7, 7), top + 8), (foot + rng.uniform(-3, 3), top)]
        paint(picture, stroke(picture, curve, 1.2, 0.4), MOSS, rng.integers(3, 6))
    for x in rng.permutation(np.arange(6, width, 9)):
        bed = min(48, 17 + x, 17 + width - x)
        stone = ellipse(picture, (x, bed), rng.uniform(5, 9), rng.uniform(3, 8))
        paint(picture, grow(stone), WATER, 0)
        paint(picture, stone, WATER, 1 + (bevel(stone) > 0))
    fish = from_text("a..abbb. .abbbbcb a..aaaa.", {"a": RED[2], "b": RED[3], "c": RED[0]})
    stamp(picture, fish, width * 0.25, 20)
    stamp(picture, fish[:, ::-1], width * 0.72, 25)
    lily = from_text("....b.b.... ...abbba... ....aaa.... .eeeeee.ee. ddddddddddd",
                     {"a": RED[4], "b": CREAM[3], "d": LEAF[3], "e": LEAF[5]})
    for place, first_row in ((0.16, 0), (0.24, 3), (0.8, 0)):
        stamp(picture, lily[first_row:], width * place, 5 + first_row)
    return picture


def roots(seed: int) -> Picture:
    rng = np.random.default_rng(seed)
    picture = blank(84, 52)
    x, y = grid(picture)
    sway = np.rint(np.sin(y / 3.5 + x / 9) * y / 22).astype(int)
    for spread in (-36, 30, -13, 10):
        knee = (42 + spread * rng.uniform(0.5, 0.9), rng.uniform(10, 20))
        tip = (42 + spread * rng.uniform(0.9, 1.1), 52 - abs(spread) * rng.uniform(0.3, 0.7))
        root = stroke(picture, [(42 + spread / 5, 0), knee, tip], 4.5, 0.4)
        root = root[y, np.clip(x + sway, 0, 83)]
        paint(picture, grow(root) | shift(root, 1, 2), WOOD, 0)
        paint(picture, root, WOOD, 3.4 + bevel(root) - y / 26)
    return picture


def trestle(cells: int) -> Picture:
    """The legs of a platform that is `cells` wide."""
    picture = blank(cells * 16, 96)
    right = cells * 16 - 5
    for top in (16, 56):
        for ends in ((3, right), (right, 3)):
            curve = [(ends[0], top), (cells * 8, top + 14), (ends[1], top + 28)]
            paint(picture, stroke(picture, curve, 1, 1), WOOD, 1)
    for left in (1, right):
        leg = box(picture, left, 0, 4, 96)
        paint(picture, leg, WOOD, 1.6 + bevel(leg))
    return picture
