"""Houses, towers and ruins, each standing on the origin."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

import cairo

from . import plants
from .brush import DUSK, INK, SUN, Brush, Color, Point, lit, mix, rgb

PLASTER = rgb(0xF4E4BE)
TIMBER = rgb(0x6B442C)
PLANK = rgb(0xA8764A)
MASONRY = rgb(0xB4AC9E)
SLATE = rgb(0x55739E)
TILE = rgb(0xC8553A)
THATCH = rgb(0xDDB055)
LAMP = rgb(0xFFD870)
BLOOD = rgb(0xB02E2E)


@contextmanager
def face(b: Brush, corner: Point, across: Point, down: Point) -> Iterator[None]:
    """Draws flat on a slanted surface, given where a step across and a step down lead."""
    b.cr.save()
    b.cr.transform(cairo.Matrix(*across, *down, *corner))
    yield
    b.cr.restore()


def courses(b: Brush, rng: Random, box: tuple[float, float, float, float], color: Color,
            block: Point = (22, 13), sag: float = 0) -> None:
    """Covers a box with stones or tiles, from the bottom up. With `sag` they go round a tower."""
    left, top, width, height = box
    b.box(left, top, width, height + sag).fill(lit(color, -0.45))
    for row in range(int(height / block[1]) + 1, -2, -1):
        x = left - row % 2 * block[0] / 2
        while x < left + width:
            wide = block[0] * rng.uniform(0.8, 1.2)
            side = (x + wide / 2 - left) / width * 2 - 1
            with face(b, (x, top + row * block[1] + sag * (1 - side * side)),
                      (1, -side * sag * 4 / width), (0, 1)):
                b.box(0.5, 0, wide - 1, block[1] - 1, 2.5).fill(lit(color, rng.uniform(-.13, .16)))
                b.line((3, 1.5), (wide - 4, 1.5)).stroke(SUN, 1.2, 0.25)
            x += wide


def window(b: Brush, x: float, y: float, shutter: Color) -> None:
    b.box(x - 16, y, 32, 20).paint(shutter, 1.2)
    b.box(x - 9, y - 1, 18, 22, 2).paint(LAMP, 2)
    b.line((x, y), (x, y + 20)).line((x - 9, y + 10), (x + 9, y + 10)).stroke(TIMBER, 1.8)
    b.box(x - 13, y + 21, 26, 5).paint(TIMBER, 1)
    for i in range(5):
        b.oval(x - 10 + i * 5, y + 20 - i % 2 * 2, 2.8).fill(rgb(0xE0485A if i % 2 else 0x5C9C3C))


def door(b: Brush, x: float, foot: float, wide: float, tall: float) -> None:
    b.arch(x, foot, wide + 9, tall + 5).paint(MASONRY)
    b.arch(x, foot, wide, tall).paint(rgb(0x84502E), 1.6, 3)
    for share in -0.2, 0.2:
        b.line((x + wide * share, foot), (x + wide * share, foot - tall + 4)).stroke(INK, 1, 0.5)
    b.oval(x + wide * 0.32, foot - tall * 0.42, 1.8).fill(LAMP)


def wall(b: Brush, rng: Random, wide: float, tall: float, color: Color, gable: float = 0) -> None:
    """Half-timbered on a stone footing, rising from the origin to the right."""
    outline = [(0, 0), (0, -tall), (wide / 2, -tall - gable), (wide, -tall), (wide, 0)]
    with b.shape(*outline).inside():
        b.shape(*outline).fill(color)
        bays = round(wide / 48)
        for bay in range(bays + 1):
            b.line((bay * wide / bays, 0), (bay * wide / bays, -tall - gable))
        for y in range(72, int(tall + gable), 52):
            b.line((0, -y), (wide, -y)).line((0, -y), (wide / bays, -y - 52))
            b.line((wide, -y), (wide - wide / bays, -y - 52))
        b.stroke(TIMBER, 5.5)
        with b.box(0, -17, wide, 17).inside():
            courses(b, rng, (0, -17, wide, 17), MASONRY, (17, 9))
        b.shape(*outline).fade((0, -tall), (0, -tall + 34), (DUSK, 0 if gable else 0.5), (DUSK, 0))
    b.shape(*outline).stroke(INK, 2.2)


def roof(b: Brush, rng: Random, wide: float, long: float, color: Color) -> None:
    outline = [(0, 0), (0, 0), (wide / 2, 5), (wide, 0), (wide, 0), (wide, long), (wide, long),
               (wide / 2, long + 2), (0, long), (0, long)]
    b.blob(*outline).stroke(INK, 4.5)
    with b.blob(*outline).inside():
        if color == THATCH:
            b.blob(*outline).fill(color)
            for _ in range(700):
                x, y = rng.uniform(0, wide), rng.randrange(5) * long / 4.6 + rng.uniform(-6, 8)
                b.line((x, y), (x + rng.uniform(-1, 1), y + 13)).stroke(
                    mix(color, rng.choice([SUN, TIMBER]), rng.uniform(0.1, 0.5)), 1.6)
        else:
            courses(b, rng, (0, 0, wide, long), color, (15, 13))
        b.blob(*outline).fade((0, 0), (wide * 0.4, long * 1.3), (SUN, 0.25), (SUN, 0), (DUSK, 0.25))
    b.curve((0, 0), (wide / 2, 5), (wide, 0)).rod(lit(color, -0.2), 6)


def house(b: Brush, rng: Random, wide: float, tall: float, cover: Color,
          color: Color = PLASTER) -> None:
    along, back, deep, rise = (0.97, 0.07), (0.44, -0.5), 112, 60
    start = -(wide * along[0] + deep * back[0]) / 2, -wide * along[1]

    def spot(x: float, z: float, up: float) -> Point:
        return start[0] + x * along[0] + z * back[0], start[1] + x * along[1] + z * back[1] - up

    with face(b, spot(wide, 0, 0), back, (0, 1)):
        wall(b, rng, deep, tall, lit(color, -0.34), rise)
        window(b, deep / 2, -58, lit(cover, -0.4))
    with face(b, start, along, (0, 1)):
        wall(b, rng, wide, tall, color)
        bays = round(wide / 48)
        for bay in range(bays):
            x = (bay + 0.5) * wide / bays
            if bay == bays // 2:
                door(b, x, 0, 28, 52)
            else:
                window(b, x, -52, rgb(0x3F8578))
            if tall > 100:
                window(b, x, -105, rgb(0x3F8578))
    ridge, eave = spot(-12, deep / 2, tall + rise + 3), spot(-12, -10, tall - 6)
    b.line(spot(wide + 10, deep / 2, tall + rise), spot(wide + 10, deep + 8, tall - 8)).rod(
        lit(cover, -0.4), 7)
    with face(b, ridge, along, ((eave[0] - ridge[0]) / 104, (eave[1] - ridge[1]) / 104)):
        roof(b, rng, wide + 22, 104, cover)
    x, y = spot(wide * 0.22, deep * 0.4, tall + rise * 0.8)
    with b.box(x - 11, y - 40, 22, 42).inside():
        courses(b, rng, (x - 11, y - 40, 22, 42), MASONRY, (12, 8))
    b.box(x - 11, y - 40, 22, 42).stroke(INK, 2)
    b.box(x - 14, y - 45, 28, 8, 2).paint(MASONRY, 1.8)
    with b.at(*spot(4, -4, 0), 0.7):
        plants.bush(b, rng, plants.GREEN, rgb(0xFFE9F0))


def drum(b: Brush, rng: Random, foot: float, top: float, tall: float, color: Color) -> None:
    """A round wall, `foot` and `top` in radius."""
    outline = [(-foot, 0), (-foot, 0), (-foot * 0.6, foot * 0.27), (foot * 0.6, foot * 0.27),
               (foot, 0), (foot, 0), (top, -tall), (top, -tall), (top * 0.6, top * 0.27 - tall),
               (-top * 0.6, top * 0.27 - tall), (-top, -tall), (-top, -tall)]
    wide = max(foot, top)
    with b.blob(*outline).inside():
        courses(b, rng, (-wide, -tall, wide * 2, tall), color, (19, 13), wide * 0.3)
        b.blob(*outline).fade((-wide, 0), (wide, 0), (SUN, 0.1), (SUN, 0.2), (DUSK, 0.1),
                              (DUSK, 0.6))
    b.blob(*outline).stroke(INK, 2.2)


def cone(b: Brush, rng: Random, radius: float, tall: float, color: Color) -> None:
    outline = [(0, -tall), (0, -tall), (radius * 0.45, -tall * 0.42), (radius, 0), (radius, 0),
               (radius * 0.55, radius * 0.27), (-radius * 0.55, radius * 0.27), (-radius, 0),
               (-radius, 0), (-radius * 0.45, -tall * 0.42)]
    with b.blob(*outline).inside():
        courses(b, rng, (-radius, -tall, radius * 2, tall), color, (13, 11), radius * 0.3)
        b.blob(*outline).fade((-radius, 0), (radius, 0), (SUN, 0.35), (SUN, 0), (DUSK, 0.7))
    b.blob(*outline).stroke(INK, 2.2)


def pennant(b: Brush, x: float, y: float, color: Color) -> None:
    b.blob((x, y - 34), (x, y - 34), (x + 15, y - 33), (x + 34, y - 24), (x + 34, y - 24),
           (x + 14, y - 21), (x, y - 17), (x, y - 17)).paint(color, 1.4)
    b.line((x, y), (x, y - 36)).rod(TIMBER, 2, 1)


def tower(b: Brush, rng: Random, tall: float, cover: Color, color: Color = MASONRY,
          entrance: bool = True) -> None:
    with b.at(0, -14):
        drum(b, rng, 54, 45, tall, color)
        if entrance:
            door(b, -6, 16, 28, 52)
        b.arch(-8, -tall * 0.55, 12, 28).paint(LAMP, 2.5)
        with b.at(0, -tall + 6):
            drum(b, rng, 50, 56, 28, color)
        with b.at(0, -tall - 22):
            cone(b, rng, 66, 88, cover)
        pennant(b, 0, -tall - 106, BLOOD if cover != TILE else SLATE)


def rampart(b: Brush, rng: Random, wide: float, tall: float, color: Color) -> None:
    left, teeth = -wide / 2, round(wide / 40)
    b.box(left, -tall - 22, wide, 30).paint(lit(color, 0.1), 2)
    outline = [(left, 0.0)]
    for tooth in range(teeth):
        x, step = left + tooth * wide / teeth, wide / teeth
        outline += [(x, -tall - 14), (x + step * 0.6, -tall - 14), (x + step * 0.6, -tall + 4),
                    (x + step, -tall + 4)]
    outline.append((wide / 2, 0))
    with b.shape(*outline).inside():
        courses(b, rng, (left, -tall - 14, wide, tall + 14), color)
        b.shape(*outline).fade((0, -tall), (0, 0), (DUSK, 0), (DUSK, 0.4))
    b.shape(*outline).stroke(INK, 2.2)


def keep(b: Brush, rng: Random) -> None:
    stone, cover = rgb(0x8C8A98), rgb(0x5A3C5E)
    with b.at(0, -70, 1.15):
        tower(b, rng, 230, cover, stone, False)
    with b.at(0, -50):
        rampart(b, rng, 250, 170, lit(stone, -0.1))
    with b.at(0, -8):
        rampart(b, rng, 360, 115, stone)
        b.arch(0, 0, 92, 104).paint(lit(stone, 0.25), 2)
        with b.arch(0, 0, 72, 92).inside():
            b.box(-40, -95, 80, 95).fade((0, -90), (0, 0), (INK, 1), (rgb(0xD8622C), 1))
            for i in range(-3, 4):
                b.line((i * 11, -95), (i * 11, -30)).line((-40, i * 9 - 66), (40, i * 9 - 66))
            b.stroke(INK, 2.6)
        for x in -88, 88:
            b.shape((x - 17, -104), (x + 17, -104), (x + 17, -40), (x, -26), (x - 17, -40)).paint(
                BLOOD, 1.8, 3)
            b.shape((x - 9, -84), (x, -72), (x + 9, -84), (x, -52)).fill(PLASTER)
    for x in -190, 190:
        with b.at(x, 0):
            tower(b, rng, 175, cover, stone, False)


def windmill(b: Brush, rng: Random, turn: float) -> None:
    with b.at(0, -16):
        drum(b, rng, 60, 40, 150, PLASTER)
        door(b, -4, 17, 28, 52)
        with b.at(0, -146):
            cone(b, rng, 54, 66, TILE)
    for sail in range(4):
        with b.at(-4, -172, turn=(sail + turn) * math.pi / 2):
            b.box(2, -128, 32, 100).paint(rgb(0xFFF6DE), 1.8)
            for rung in range(6):
                b.line((0, -128 + rung * 20), (34, -128 + rung * 20))
            b.line((18, -128), (18, -28)).stroke(PLANK, 1.8)
            b.line((0, 0), (0, -132)).rod(TIMBER, 4)
    b.oval(-4, -172, 8).paint(PLANK, 1.8, 2)


def ivy(b: Brush, rng: Random, x: float, y: float, long: float) -> None:
    for _ in range(int(long * 0.6)):
        b.oval(x + rng.gauss(0, 6), y - rng.random() ** 1.5 * long, 4, 3).paint(
            plants.tone(plants.GREEN, rng.uniform(0.3, 0.9)), 0.6)


def ruin(b: Brush, rng: Random, heights: list[int], opening: float = 0) -> None:
    """A broken wall, with one height for each stone of its length."""
    left = -len(heights) * 11.0
    outline = [(left, 0.0)]
    for index, high in enumerate(heights):
        outline += [(left + index * 22, -high * 13.0), (left + index * 22 + 22, -high * 13.0)]
    outline.append((-left, 0))
    for depth in range(12, -1, -2):
        with b.at(depth * 0.7, -depth):
            b.shape(*outline).paint(lit(MASONRY, -0.12), 4 if depth == 12 else 0)
    with b.shape(*outline).inside():
        courses(b, rng, (left, -max(heights) * 13, -left * 2, max(heights) * 13), MASONRY)
        b.shape(*outline).fade((0, -60), (0, 0), (plants.DEEP[1], 0), (plants.DEEP[0], 0.45))
    b.shape(*outline).stroke(INK, 2)
    if opening:
        b.arch(0, 0, opening + 22, opening * 1.45 + 11).paint(lit(MASONRY, 0.3), 1.6)
        b.arch(0, 2, opening, opening * 1.45).paint(lit(MASONRY, -0.45), 2)
        b.cr.set_operator(cairo.OPERATOR_CLEAR)
        b.arch(4, 9, opening - 10, opening * 1.45 - 2).fill(INK)
        b.cr.set_operator(cairo.OPERATOR_OVER)
    ivy(b, rng, left + 16, 0, heights[0] * 13)


def column(b: Brush, rng: Random, tall: float, whole: bool) -> None:
    marble = rgb(0xDDD5C2)
    b.box(-24, -16, 48, 18, 2).paint(marble, 1.8, 4)
    top = [(16.0, -tall), (-16.0, -tall)] if whole else [
        (16, -tall + 14), (6, -tall + 4), (0, -tall + 9), (-8, -tall), (-16, -tall + 5)]
    b.shape((-17, -14), (17, -14), *top).paint(marble, 1.8, 7)
    for x in -9, -1, 7:
        b.line((x, -18), (x, -tall + 14)).stroke(DUSK, 1.4, 0.25)
    if whole:
        b.box(-21, -tall - 6, 42, 9, 4).paint(marble, 1.8, 2)
        b.box(-25, -tall - 17, 50, 12, 2).paint(marble, 1.8, 3)
    ivy(b, rng, -8, -4, tall * 0.55)
