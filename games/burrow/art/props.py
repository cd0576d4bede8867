"""What miners have built and left, and what grows: painted once into a level's back wall."""

import cmath

import numpy as np

from art.drawing import Drawing
from art.noise import cells, noise
from art.picture import Color, Picture, Point, blank, grid, masked, over, padded, stamp

from .palette import GOLD, GRASS, IRON, PAINT, ROCK, WOOD, Ramp
from .pixels import carved, color_of, crisp, from_rows, inked, numbered, relief, shade, stand


def plank(width: int, height: int, seed: int = 0, ramp: Ramp = WOOD, tone: float = 3) -> Picture:
    """A board with its grain along its length, and an outline."""
    long, short = max(width, height), min(width, height)
    grain = noise(long, short, 1.5, seed, stretch=8) * 0.9 + tone
    grain[0] += 1.2
    grain[-1] -= 1.2
    return inked(padded(shade(grain if width >= height else grain.T, ramp), 1))


def struts(size: tuple[int, int], lines: list[tuple[Point, Point]], width: float,
           ramp: Ramp = WOOD) -> Picture:
    drawing = Drawing(*size)
    for line in lines:
        drawing.line(*line).stroke(width=width)
    return inked(carved(crisp(drawing), ramp, 2.6 + 0.5 * noise(*size, 3, 5), 0.7))


def pit_prop(width: int, height: int, seed: int) -> Picture:
    """Two posts and a lintel."""
    right = width - 8
    picture = struts((width, height), [((8, 18), (20, 5)), ((right, 18), (right - 12, 5))], 3)
    for x in (4, width - 11):
        stamp(picture, plank(5, height, seed + x), x, 2)
    stamp(picture, plank(width - 2, 5, seed), 0, 0)
    for x in (5, width - 10):
        stamp(picture, from_rows("34443 25232 23222 11111", numbered(IRON)), x, 2)
    return picture


def ladder(height: int) -> Picture:
    rungs: list[tuple[Point, Point]] = [((2, y), (12, y)) for y in range(4, height, 6)]
    return over(struts((14, height), rungs, 1.6),
                struts((14, height), [((x, 0), (x, height)) for x in (3, 11)], 2))


def rails(width: int) -> Picture:
    picture = blank(width, 4)
    for x in range(0, width, 8):
        stamp(picture, from_rows("4433 2221", numbered(WOOD)), x, 2)
    picture[0], picture[1] = IRON[4], IRON[1]
    return picture


def crate() -> Picture:
    picture = blank(16, 16)
    for x in (0, 5, 10):
        stamp(picture, plank(4, 14, x, tone=2), x, 0)
    picture = over(picture, struts((16, 16), [((3, 12), (13, 3))], 2.5))
    for y in (0, 12):
        stamp(picture, plank(14, 2, y, tone=3.5), 0, y)
    return picture


def barrel() -> Picture:
    x, y = grid(16, 18)
    body = (np.abs(x - 8) < 6.9 - (y - 9.5) ** 2 / 38) & (y > 1)
    light = 3.8 - np.abs(x - 6) / 2.6
    return inked(over(masked(shade(light - (x % 3 < 1) * 0.8, WOOD), body),
                      masked(shade(light, IRON), body & (np.abs(np.abs(y - 9.5) - 4.5) < 1))))


def cart() -> Picture:
    heap, tub, wheels = (Drawing(32, 24) for _ in range(3))
    heap.ellipse((16, 9), 11, 7).fill()
    tub.polygon((3, 8), (29, 8), (26, 19), (6, 19)).fill()
    wheels.circle((10, 20), 3).circle((22, 20), 3).fill()
    x, y = grid(32, 24)
    plates = 2.6 + (y < 10) * 1.4 - (np.abs(y - 10.5) < 1) + ((x % 5 < 1) & (y // 1 == 13)) * 2
    return over(inked(carved(crisp(heap), GOLD, 5 - cells(32, 24, 4, 2)[0] * 4)),
                inked(carved(crisp(tub), PAINT, plates - 0.6)), inked(carved(crisp(wheels), IRON)))


def signpost() -> Picture:
    """It warns of a drop."""
    picture = blank(19, 24)
    stamp(picture, plank(2, 22), 8, 2)
    stamp(picture, plank(17, 11, 3, tone=4), 0, 0)
    skull = ".00000. 0000000 0..0..0 0..0..0 000.000 .00000. .0.0.0."
    stamp(picture, from_rows(skull, {"0": "#621a26"}), 6, 3)
    return picture


def crystals(ramp: Ramp, size: int, seed: int) -> Picture:
    """A cluster that fans out from its foot."""
    random = np.random.default_rng(seed)
    picture = blank(2 * size, size + 4)
    for lean in (-48, 44, -22, 24, 0):
        long = size * (1 - abs(lean) / 95) * random.uniform(0.8, 1)
        half = 1.5 + long / 8
        shard = blank(2 * size, size + 4)
        turn = lean + random.uniform(-7, 7)
        for tone, corners in (
                (2, ((-half, 4), (-half, half - long), (0, -long - 1), (half, half - long),
                     (half, 4))),
                (3, ((-half, 4), (-half, half - long), (0, -long - 1), (half / 3, half - long),
                     (half / 3, 4))),
                (4, ((-half, 0), (-half, half - long), (0, -long - 1), (-half / 3, half - long))),
                (5, ((-half, half - long), (0, -long - 1), (0, half * 1.3 - long)))):
            drawing = Drawing(2 * size, size + 4)
            with drawing.at((size + lean * size / 160, size + 3), turn):
                drawing.polygon(*corners).fill()
            shard[crisp(drawing)] = ramp[tone]
        picture = over(picture, inked(shard, color_of(ramp, 0)))
    return picture


def mushrooms(ramp: Ramp) -> Picture:
    key: dict[str, Color] = {**numbered(ramp), "s": "#dcc8a0", "t": "#8a7068"}
    return inked(padded(from_rows(
        "..3443....... .345543...... 33443353..... 22222222..... ...st...344.. ...st..35433. "
        "...st..22222. .4.st....s... 333st....s... .s.st....s...", key), 1))[:-1]


def foliage(width: int, height: int, seed: int, ramp: Ramp = GRASS) -> Picture:
    """A crown of leaves, heaped from clumps."""
    random = np.random.default_rng(seed)
    picture = blank(width, height)
    x, y = grid(width, height)
    leaves = cells(width, height, 4, seed, 1.3)[0]
    clumps = [cmath.rect((number / 25) ** 0.5, number * 2.4) for number in range(26)]
    for clump in sorted(clumps, key=lambda clump: -clump.imag):
        across, down = clump.real, clump.imag
        radius = height * random.uniform(0.17, 0.24)
        dx = (x - width / 2 - across * (width / 2 - radius - 3)) / radius
        dy = (y - height / 2 - down * (height / 2 - radius - 3)) / radius
        tone = 3.6 - 0.6 * dx - 1.1 * dy - down * 0.9 - across * 0.4 - leaves * 1.5
        picture = over(picture, masked(shade(tone, ramp), np.hypot(dx, dy) + leaves / 3 < 1.15))
    return inked(picture, color_of(ramp, 0))


def tree(size: int, seed: int, ramp: Ramp = GRASS) -> Picture:
    width, height = size + 10, size * 5 // 4
    trunk = Drawing(width, height, origin=(width / 2, height))
    trunk.polygon((-11, 0), (-5, -7), (-3, -size * 0.7), (3, -size * 0.7), (5, -8), (12, 0)).fill()
    for side in (-1, 1):
        trunk.curve((0, -size / 4), (side * 9, -size * 0.42), (side * 20, -size * 0.6))
        trunk.stroke(width=4)
    bark = 2.2 + noise(height, width, 2, seed, stretch=5).T
    picture = inked(carved(crisp(trunk), WOOD, bark, 2))
    stamp(picture, foliage(width, size * 5 // 6, seed, ramp), 0, 0)
    return picture


def fence(width: int) -> Picture:
    picture = blank(width + 4, 14)
    for y in (2, 7):
        stamp(picture, plank(width, 2, y), 1, y)
    for x in range(2, width, 14):
        stamp(picture, plank(2, 14, x, tone=3.6), x, 0)
    return picture


def _doorway(width: int, height: int) -> Picture:
    x, y = grid(width, height)
    glow = 0.4 + 4.4 * np.clip(1 - np.hypot((x - width / 2) * 1.3, y - height) / height, 0, 1)
    return inked(padded(shade(glow, GOLD, 0.6), 1))[:-1]


def headframe() -> Picture:
    """The tower and the winding house, whose door is at the middle of the foot."""
    size = 200, 132
    levels = (26, 50, 76, 104, 132)
    half = [9 + (y - 26) * 0.13 for y in levels]
    braces: list[tuple[Point, Point]] = [
        ((46 + side * half[n], levels[n]), (46 - side * half[n + 1], levels[n + 1]))
        for n in range(4) for side in (-1, 1)]
    braces += [((46 - w, y), (46 + w, y)) for w, y in zip(half, levels)]
    legs: list[tuple[Point, Point]] = [((37, 26), (23, 132)), ((55, 26), (69, 132)),
                                       ((54, 30), (112, 120))]
    picture = over(struts(size, braces, 2, PAINT), struts(size, legs, 4, PAINT))
    cable = Drawing(*size).line((54, 7), (104, 86)).line((32.5, 18), (32.5, 132)).stroke(width=1)
    picture = over(picture, masked("#2a2a3c", crisp(cable)))
    stamp(picture, plank(40, 3, 1, IRON), 25, 26)
    _, edge, own = cells(12, 34, 4, 3, 1.5)
    stamp(picture, inked(padded(shade(2.4 + own + relief(np.minimum(edge, 0.2)) * 9, ROCK), 1)),
          118, 66)
    for top in range(96, 132, 5):
        stamp(picture, plank(72, 4, top), 63, top)
    x, y = grid(*size)
    roof = (np.abs(x - 100) < 28 + (y - 78) * 0.8) & (y > 78) & (y < 99)
    slates = 3.4 - (y - 78) % 5 * 0.45 - ((x + (y - 78) // 5 * 3) % 7 < 1) + noise(*size, 5, 1) / 2
    picture = over(picture, inked(masked(shade(slates, ROCK), roof)))
    stand(picture, _doorway(16, 24), 100, 132)
    stand(picture, pit_prop(30, 28, 2)[:7], 100, 108)
    for middle in (77, 123):
        pane = _doorway(9, 16)[6:]
        pane[[0, 5, -1]] = pane[:, 5] = WOOD[0]
        stand(picture, pane, middle, 119)
    return picture


def lift() -> Picture:
    """The cage that takes miners home."""
    picture = blank(48, 58)
    stand(picture, _doorway(30, 38), 24, 58)
    lattice: list[tuple[Point, Point]] = [((x, 20), (x + lean, 36)) for x in range(6, 44, 8)
                                          for lean in (-8, 8) if 4 < x + lean < 44]
    picture = over(picture, masked("#4a2212", struts((48, 58), lattice, 0.8)[..., 3] * 0.35))
    for x in (4, 38):
        stamp(picture, plank(4, 42, x, IRON), x, 16)
    stamp(picture, plank(44, 5, 1, PAINT), 1, 14)
    stamp(picture, plank(27, 11, 1, IRON, 0.6), 10, 2)
    word = ("4444.4...4.444.44444 4.....4.4...4....4.. 444....4....4....4.. "
            "4.....4.4...4....4.. 4444.4...4.444...4..")
    stamp(picture, from_rows(word, {"4": "#94f0a0"}), 15, 6)
    return picture
