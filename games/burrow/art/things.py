"""Small things that move: lanterns, gems, dynamite, the cursor, and the frames of particles."""

import math
from pathlib import Path

import numpy as np

from art.drawing import Drawing
from art.noise import cells, noise
from art.picture import Color, Picture, blank, grid, masked, over, padded, save, stamp
from art.sheet import Clip, save_sheet

from .palette import CYAN, GOLD, IRON, LAVA, PAINT, SMOKE, Ramp
from .pixels import banded, carved, crisp, from_rows, inked, numbered, shade


def glow(radius: int, color: Color, strength: float) -> Picture:
    x, y = grid(2 * radius, 2 * radius)
    fall = np.clip(1 - np.hypot(x - radius, y - radius) / radius, 0, 1) ** 1.7
    return masked(color, banded(fall * 7, 0.6) / 7 * strength)


def _haloed(thing: Picture, radius: int, color: Color, strength: float) -> Picture:
    picture = glow(radius, color, strength)
    stamp(picture, thing, radius - thing.shape[1] // 2, radius - thing.shape[0] // 2)
    return picture


def lantern(frame: int) -> Picture:
    flame = ("2oywo2 2ywwy2", "2owyo2 2ywwy2", "2oyyo2 2owwy2", "2ywyo2 2ywwo2")[frame]
    key: dict[str, Color] = {**numbered(IRON), "o": "#ff9c28", "y": "#ffe054", "w": "#ffffe8"}
    rows = f"..33.. ..22.. .3443. 332221 2oooo2 {flame} 2oyyo2 343221 .2211."
    return _haloed(inked(padded(from_rows(rows, key), 1)), 24, "#ffb850",
                   (0.6, 0.54, 0.5, 0.57)[frame])


def gem(shine: int = -9, ramp: Ramp = CYAN) -> Picture:
    rows = ("..4554433.. .455444332. 45544433322 33344422211 .334442221. ..3344221.. "
            "...34421... ....342.... .....3.....")
    picture = from_rows(rows, numbered(ramp))
    x, y = grid(11, 9)
    picture[(np.abs(x + y - shine) < 1.5) & (picture[..., 3] > 0)] = ramp[5]
    return inked(padded(picture, 1))


def _floating_gem(frame: int) -> Picture:
    bob = round(1.5 * math.sin(frame * math.tau / 12))
    return np.roll(_haloed(gem(frame * 4), 18, "#58e0f0", 0.55), bob, axis=0)


def dynamite(ramp: Ramp = PAINT) -> Picture:
    rows = (".....ff.. ....f.... ....f.... 554554554 " + "432432432 " * 2 + "kKkkKkkKk " * 2
            + "432432432 " * 3 + "321321321")
    key: dict[str, Color] = {**numbered(ramp), "f": "#dcc8a0", "k": "#2a2a3c", "K": "#6c7488"}
    return inked(padded(from_rows(rows, key), 1))


def spade() -> Picture:
    rows = ("..........ww. .........w..w .........ww.w ........wv.w. .......wv.... ...5..wv..... "
            "..554wv...... .55443....... 5544332...... 544332....... 44332........ 4322.........")
    return inked(padded(from_rows(rows, {**numbered(IRON), "w": "#dcae68", "v": "#965e30"}), 1))


def nugget() -> Picture:
    rows = "...4554... ..456543.. .34554432. 344443332. 3443335432 2333245321 .22213221."
    return inked(padded(from_rows(rows, numbered(GOLD)), 1))


def _cursor(turn: float, color: Color, tool: Picture, offset: tuple[int, int],
            radius: float = 12.5) -> Picture:
    ring = Drawing(64, 64)
    for dash in range(0, 360, 60):
        ring.arc((32, 32), radius, turn + dash, turn + dash + 30).stroke(width=1.1)
    picture = inked(masked(color, crisp(ring)), "#140c1c70")
    stamp(picture, tool, 31 + offset[0], 19 + offset[1])
    return picture


def _wheel(degrees: float) -> Picture:
    drawing = Drawing(32, 32).circle((16, 16), 13).stroke(width=2.6).circle((16, 16), 3).fill()
    for spoke in range(3):
        with drawing.at((16, 16), degrees + spoke * 60):
            drawing.line((-13, 0), (13, 0)).stroke(width=1.3)
    return inked(carved(crisp(drawing), IRON, 3, 0.7))


def _fireball(frame: int, count: int = 10, size: int = 96) -> Picture:
    age = frame / (count - 1)
    x, y = grid(size, size)
    billows = cells(size, size, 15 + 5 * age, 4)[0]
    reach = np.hypot(x - size / 2, y - size / 2 + age * 5) / (size * (0.26 + 0.2 * age ** 0.4))
    body = 1.15 - reach - billows * 0.38
    heat = 9 - age * 12 + body * 5 - billows * 4.5
    fire = np.concatenate([SMOKE[1:3], LAVA, GOLD[-2:]])
    worn = billows + noise(size, size, 8, 2) * 0.15 + body * 0.5 < 1.9 - age * 1.6
    return masked(shade(heat + 1, fire), (body > 0) & worn)


def _puff(frame: int) -> Picture:
    x, y = grid(16, 16)
    ball = np.hypot(x - 8, y - 8) + cells(16, 16, 5, 1)[0] * 2 < (4.5, 6.5, 7.5, 8, 8, 8)[frame]
    bite = np.hypot(x - 10, y - 12) < (0, 0, 0, 4, 7, 9.5)[frame]
    return masked(shade(5.3 - (x + y * 1.5) / 16, SMOKE), ball & ~bite)


def _glint(reach: int) -> Picture:
    picture = blank(9, 9)
    picture[4, 4 - reach:5 + reach] = picture[4 - reach:5 + reach, 4] = GOLD[5]
    picture[4 - reach // 3:5 + reach // 3, 4 - reach // 3:5 + reach // 3] = GOLD[6]
    return picture


def _bubble() -> Picture:
    return from_rows(".ww. w.Lw w..w .ww.", {"w": "#a8e4f8", "L": "#ffffff"})


def save_things(folder: Path) -> None:
    lit = [dynamite(), over(dynamite(), masked("#ffe0a060", dynamite()[..., 3]))]
    sheets = {
        "lantern": {"burn": Clip([lantern(n) for n in range(4)], [140, 90, 170, 110])},
        "gem": {"float": Clip([_floating_gem(n) for n in range(12)], 110)},
        "dynamite": {"fizz": Clip(lit, [160, 80])},
        "wheel": {"turn": Clip([_wheel(n * 10) for n in range(6)], 90)},
        "cursor": {
            "aim": Clip([_cursor(n * 10, "#fff0d0", spade(), (0, 0)) for n in range(6)], 110),
            "dig": Clip([_cursor(n * 15, "#ffd83c", spade(), (-d, d))
                         for n, d in enumerate((-2, 1, 3, 0))], 50),
            "spent": Clip([_cursor(0, "#f04860", spade(), (0, 0))]),
            "arm": Clip([_cursor(n * 10, "#ff7c18", dynamite(), (-4, 5), 29.5)
                         for n in range(6)], 60)},
        "fireball": {"burst": Clip([_fireball(n) for n in range(10)], 50, loops=False)},
        "puff": {"fade": Clip([_puff(n) for n in range(6)], loops=False)},
        "glint": {"wink": Clip([_glint(n) for n in (1, 2, 4, 3, 1, 0)], loops=False)}}
    for name, clips in sheets.items():
        save_sheet(clips, folder / f"{name}.json")
    save(_bubble(), folder / "bubble.png")
    save(nugget(), folder / "nugget.png")
    save(glow(30, "#ff5a14", 0.42), folder / "heat.png")
