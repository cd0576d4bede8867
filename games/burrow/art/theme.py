"""The fonts, the logo, and the timber and brass of the HUD and menus."""

from pathlib import Path

import numpy as np

from art.drawing import Drawing
from art.font import save_glyphs
from art.noise import cells, noise
from art.picture import Field, Picture, blank, grid, masked, over, padded, save, stamp
from art.shading import blur, grown, shifted

from . import miners, things
from .glyphs import GLYPHS
from .palette import CLAY, GOLD, GRASS, INK, IRON, WOOD, Ramp, ramp
from .pixels import carved, color_of, crisp, fattened, from_rows, inked, numbered, relief, shade

_MARGIN = 3
_CHALK = ramp("b8a8b0 d8ccc8 f0e8e0 ffffff")


def _doubled(mask: Field) -> Field:
    """Twice the size, with its stairs smoothed into slopes."""
    result = np.kron(mask, np.ones((2, 2), bool))
    for row, column in np.ndindex(2, 2):
        dx, dy = 1 - 2 * column, 1 - 2 * row
        corner = shifted(mask, dx, 0) & shifted(mask, 0, dy)
        result[row::2, column::2] |= corner & ~shifted(mask, dx, dy)
    return result


def _glyph(rows: list[str], large: bool) -> tuple[Picture, int]:
    mask = np.zeros((13, len(rows[0]) + 2), bool)
    mask[2:2 + len(rows), 1:-1] = [[letter == "#" for letter in row] for row in rows]
    scale = 2 if large else 1
    mask = np.pad(_doubled(mask) if large else mask, _MARGIN)[:, scale:]
    if large:
        mask |= shifted(mask, 1, 0)
    fill = shade(4.2 - (grid(*mask.shape[::-1])[1] - _MARGIN) / scale / 3.2, _CHALK)
    edge = fattened(mask)
    shadow = edge | shifted(edge, 0, 1) if large else edge
    return over(masked(INK, shadow), masked(fill, mask)), (len(rows[0]) + 1) * scale + large


def _frame(size: int, rings: list[tuple[Ramp, int, int]], middle: str) -> Picture:
    """Rings from the outside in, each with its tone at the top left and at the bottom right."""
    x, y = grid(size, size)
    inset = np.minimum(np.minimum(x, y), size - np.maximum(x, y)).astype(int)
    picture = blank(size, size, middle)
    for number, (colors, lit, shaded) in enumerate(rings):
        picture[inset == number] = colors[np.where(x + y < size, lit, shaded)][inset == number]
    picture[::size - 1, ::size - 1] = 0
    return picture


def _studded(picture: Picture, rows: str, colors: Ramp, inset: int) -> Picture:
    stud = from_rows(rows, numbered(colors))
    for x in (inset, picture.shape[1] - len(stud) - inset):
        for y in (inset, picture.shape[0] - len(stud) - inset):
            stamp(picture, stud, x, y)
    return picture


def _board(colors: Ramp, nails: Ramp) -> Picture:
    """A plank. The rows that a tall button stretches have no grain."""
    x, y = grid(64, 22)
    grain = np.clip(3.7 - y / 16 + noise(64, 22, 1.4, 4, stretch=9) * 1.3, 2, 4)
    grain[9:13] = 3
    edge = np.select([y < 2, y > 20, (y < 3) | (x < 2), (y > 19) | (x > 62)], [6, 0, 5, 1], grain)
    picture = inked(padded(shade(edge, colors)[1:-1, 1:-1], 1))
    return _studded(picture, "54 41", nails, 4)


def _boxes() -> dict[str, Picture]:
    timber = [(IRON, 0, 0), (WOOD, 5, 1), (WOOD, 3, 3), (WOOD, 2, 4), (IRON, 0, 0)]
    fill = blank(6, 6)
    fill[1:5, 1:5] = _CHALK[[3, 2, 2, 0], None]
    return {
        "panel": _studded(_frame(24, timber, "#261a2e"),
                          ".00000. 0554430 0543320 0435220 0432120 0322210 .00000.", IRON, 0),
        "button": _board(ramp("24121a 48261e 5e3622 6e4026 7e4c2a 965e30 bc8444"), IRON),
        "focus": _board(ramp("4a2212 8c4c14 c47c18 d88c1c e8a020 ffd040 fff8b0"), GOLD),
        "bar": _frame(6, [(IRON, 0, 2)], "#100a18"), "bar_fill": fill}


def _letters(width: int, height: int) -> Field:
    """BURROW, in fat strokes, with a ring for its O."""
    drawing = Drawing(width, height)
    for x, degrees, letter in zip((22, 70, 119, 166, 211, 263), (-5, 2, -2, 3, 0, 4), "BURROW"):
        with drawing.at((x, 26), degrees):
            if letter in "BR":
                drawing.line((0, 50), (0, 0), (13, 0)).arc((13, 12.5), 12.5, -90, 90)
                drawing.line((13, 25), (0, 25))
            if letter == "B":
                drawing.arc((16, 37.5), 12.5, -90, 90).line((16, 50), (0, 50))
            elif letter == "R":
                drawing.line((12, 26), (27, 50))
            elif letter == "U":
                drawing.line((0, 0), (0, 36)).arc((14, 36), 14, 0, 180).line((28, 36), (28, 0))
            elif letter == "O":
                drawing.ellipse((18, 25), 20, 25)
            else:
                drawing.line((0, 0), (9, 50), (23, 18), (37, 50), (46, 0))
            drawing.stroke(width=14)
    return crisp(drawing)


def logo() -> Picture:
    size = 336, 100
    mask = _letters(*size)
    x, y = grid(*size)
    bevel = relief(blur(mask.astype(np.float32), 1.6)) * 9
    seam = 52 + noise(*size, 14, 3, 2) * 5
    cracks = cells(*size, 11, 5, 1.5)[1] < 0.045
    face = np.where((y < seam)[..., None], shade(4.9 - y / 27 + bevel, GOLD, 0.4),
                    shade(6.4 - y / 28 + bevel - cracks * 1.2 - (y < seam + 2) * 2, CLAY, 0.3))
    depth = np.max([shifted(mask, n // 3, n) for n in range(7)], axis=0)
    tops = grown(mask & ~shifted(mask, 0, 3) & (y < 27), 1.4)
    turf = carved(tops + noise(*size, 2, 1) * 0.3 > 0.7, GRASS, 3.6)
    picture = over(masked(INK, grown(depth, 2.5) > 0.5), masked(shade(1 + cracks, CLAY), depth),
                   masked(face, mask), inked(turf, color_of(GRASS, 0)))
    tunnel = (np.hypot((x - 229) / 13, (y - 51) / 18) < 1)
    picture = over(picture, masked(shade((y - 30) / 13, GOLD[:3], 0.5), tunnel))
    stamp(picture, miners.clips(0)["hack"].frames[2], 211, 36)
    return picture


def _icons() -> dict[str, Picture]:
    def icon(rows: str, colors: Ramp) -> Picture:
        return inked(padded(from_rows(rows, numbered(colors)), 1))

    return {
        "miner": miners.clips(0)["walk"].frames[0][15:29, 10:23], "spade": things.spade(),
        "dynamite": things.dynamite(), "gem": things.gem(), "ore": things.nugget(),
        "lift": icon("444444444 333333333 .2.....2. .3..5..3. .3.555.3. .35555531 .3..5..3. "
                     ".3..5..3. 444444444", GRASS),
        "clock": icon("..55554.. .5550544. 555505444 555505443 555500043 555544443 554444433 "
                      ".4444333. ..43333..", IRON),
        "pause": icon("555..555 " + "544..544 " * 3 + "433..433 " * 3 + "222..222", GOLD),
        "hurry": icon("5....5.... 55...55... 454..454.. 4444.4444. 4443344433 3333.3333. "
                      "332..332.. 22...22... 2....2....", GOLD)}


def save_theme(folder: Path) -> None:
    for name, picture in {**_boxes(), **_icons(), "logo": logo()}.items():
        save(picture, folder / f"{name}.png")
    for name, scale in (("text", 1), ("heading", 2)):
        glyphs = {letter: _glyph(rows, scale == 2) for letter, rows in GLYPHS.items()}
        save_glyphs(glyphs, folder / f"{name}.fnt", 12 * scale, (9 * scale, 12 * scale), _MARGIN)
