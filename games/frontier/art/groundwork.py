"""What lies flat in the painting: brushwork, roads, fields, banks and bridges."""

import math
from collections.abc import Sequence
from random import Random

import cairo

from .brush import DUSK, INK, SUN, WHITE, Brush, Drawing, Point, blank, lit, mix, rgb
from .buildings import MASONRY, PLANK, TIMBER, courses, face
from .land import Shape, along, scale_at

DIRT = rgb(0xDDBA7E)
SOIL = rgb(0x8A6240)
ROAD_WIDTH = 88


def repeating(draw: Drawing, side: int) -> cairo.Pattern:
    """A drawing of a square, made to repeat without a seam."""
    surface = blank(side, side)
    brush = Brush(surface)
    for x in -side, 0, side:
        for y in -side, 0, side:
            with brush.at(x, y):
                draw(brush, Random(side))
    pattern = cairo.SurfacePattern(surface)
    pattern.set_extend(cairo.EXTEND_REPEAT)
    return pattern


def dabs(b: Brush, rng: Random) -> None:
    """Strokes of light and shade that suit ground of any colour."""
    for _ in range(1300):
        x, y, long = rng.uniform(0, 768), rng.uniform(0, 768), rng.uniform(8, 34)
        b.line((x, y), (x + long, y - long * rng.uniform(-0.1, 0.25))).stroke(
            rng.choice([SUN, rgb(0x205040)]), rng.uniform(4, 12), rng.uniform(0.025, 0.06))
    for _ in range(900):
        x, y = rng.uniform(0, 768), rng.uniform(0, 768)
        b.line((x, y), (x - 2, y - 5)).line((x + 4, y), (x + 5, y - 6)).stroke(
            rng.choice([SUN, rgb(0x205040)]), 1.5, 0.16)


def grit(b: Brush, rng: Random) -> None:
    for _ in range(330):
        x, y = rng.uniform(0, 512), rng.uniform(0, 512)
        b.oval(x, y, rng.uniform(8, 26), rng.uniform(3, 8)).fill(rng.choice([SUN, SOIL]), 0.11)
    for _ in range(260):
        x, y, size = rng.uniform(0, 512), rng.uniform(0, 512), rng.uniform(1.2, 3.6)
        b.oval(x + 0.8, y + 1, size * 1.3, size * 0.85).fill(SOIL, 0.55)
        b.oval(x, y, size * 1.2, size * 0.75).fill(lit(DIRT, 0.5))


def ripples(b: Brush, rng: Random) -> None:
    for _ in range(420):
        x, y, long = rng.uniform(0, 896), rng.uniform(0, 896), rng.uniform(14, 60)
        b.oval(x, y, long, long * 0.09).fill(rng.choice([WHITE, DUSK]), 0.055)
    for _ in range(60):
        x, y, long = rng.uniform(0, 896), rng.uniform(0, 896), rng.uniform(9, 17)
        for crest in x, x + long * 2:
            b.curve((crest - long, y - 4), (crest, y), (crest + long, y - 4))
        b.stroke(WHITE, 2, rng.uniform(0.2, 0.5))


def ragged(points: Sequence[Point], step: float, by: float, seed: int = 0) -> list[Point]:
    rng = Random(seed)
    return [(x + rng.uniform(-by, by), y + rng.uniform(-by, by))
            for x, y in along([*points, points[0]], step)[:-1]]


def road_outline(road: Shape) -> list[Point]:
    middle, rng = along(road.points, 22), Random(len(road.points))
    sides: tuple[list[Point], list[Point]] = [], []
    for index, (a, b) in enumerate(zip(middle, middle[1:])):
        across = (a[1] - b[1]) / math.dist(a, b), (b[0] - a[0]) / math.dist(a, b) * 0.85
        for side, sign in zip(sides, (1, -1)):
            half = sign * (ROAD_WIDTH / 2 * scale_at(a[1]) + rng.uniform(-3.5, 3.5)
                           + 4 * math.sin(index * 0.37 + sign))
            side.append((a[0] + across[0] * half, a[1] + across[1] * half))
    return sides[0] + sides[1][::-1]


def paint_tracks(b: Brush, outlines: Sequence[Sequence[Point]], roads: Sequence[Shape],
                 coats: Sequence[cairo.Pattern]) -> None:
    """All the edges first, so that tracks run into each other."""
    for color, width, alpha in (DIRT, 26, 0.16), (mix(SOIL, DUSK, 0.4), 5, 0.4):
        for outline in outlines:
            b.blob(*outline).stroke(color, width, alpha)
    for outline in outlines:
        for coat in coats:
            b.blob(*outline).cr.set_source(coat)
            b.cr.fill()
    b.cr.set_dash([120, 22, 50, 36, 210, 48])
    for road in roads:
        for side in -1, 1:
            with b.at(side * 11, side * 12):
                b.curve(*road.points).stroke(SOIL, 5, 0.2)
    b.cr.set_dash([])


def paint_square(b: Brush, square: Shape) -> None:
    """Cobbles, which thin out towards the edge."""
    left, top, right, bottom = square.box
    rng, size = Random(round(left)), scale_at(bottom)
    for row in range(int((bottom - top) / (15 * size))):
        x, y = left - rng.uniform(0, 20), top + row * 15 * size
        while x < right:
            wide = rng.uniform(20, 32) * size
            out = math.hypot((x - left) / (right - left) - 0.5, (y - top) / (bottom - top) - 0.5)
            if out * 2 < rng.uniform(0.62, 0.95) and rng.random() < 0.96:
                stone = lit(mix(MASONRY, DIRT, rng.uniform(0.1, 0.6)), rng.uniform(-0.12, 0.25))
                with b.at(x, y + rng.uniform(-1.5, 1.5), turn=rng.uniform(-0.08, 0.08)):
                    b.box(-1, 0, wide, 14.5 * size, 5).fill(lit(stone, -0.42), 0.8)
                    b.box(0, 0, wide - 2.5, 12 * size, 5).fill(stone)
            x += wide


def field_rows(field: Shape, apart: float) -> list[tuple[Point, Point]]:
    """They run the way of its first side."""
    a, b, c, d = (field.points * 2)[:4]
    count = max(round(math.dist(a, d) / apart), 1)
    shares = [(row + 0.6) / count for row in range(count)]
    return [((a[0] + (d[0] - a[0]) * t, a[1] + (d[1] - a[1]) * t),
             (b[0] + (c[0] - b[0]) * t, b[1] + (c[1] - b[1]) * t)) for t in shares]


def paint_field(b: Brush, field: Shape) -> None:
    earth = rgb(0xB98A3C) if field.properties.get("crop") == "wheat" else SOIL
    edge = ragged(field.points, 26, 2.5)
    b.blob(*edge).stroke(rgb(0x3C6C38), 26, 0.3)
    b.blob(*edge).rod(earth, 8, 0.8)
    b.blob(*edge).fill(earth)
    for row in field_rows(field, 24):
        with b.at(1, 7):
            b.line(*row).stroke(lit(earth, -0.3), 6)
        b.line(*row).stroke(lit(earth, 0.16), 8)


def paint_banks(b: Brush, shores: Sequence[Sequence[Point]], ground: cairo.Pattern) -> None:
    """On the water's side: foam, and the face of the bank where it is turned to the viewer."""
    for shore in shores:
        b.blob(*shore)
    outline = b.cr.copy_path()
    b.cr.new_path()

    def lowered(drop: float) -> Brush:
        with b.at(0, drop):
            b.cr.append_path(outline)
        return b

    lowered(12).stroke(WHITE, 64, 0.13)
    b.cr.set_dash([70, 16, 22, 12, 130, 30])
    lowered(10).stroke(WHITE, 27, 0.35)
    b.cr.set_dash([])
    lowered(10).stroke(WHITE, 18, 0.8)
    lowered(8).stroke(rgb(0x5C5444), 12)
    lowered(5).stroke(rgb(0xA4845A), 12)
    lowered(0).cr.set_source(ground)
    b.cr.set_line_width(7)
    b.cr.stroke()


def paint_bridge(b: Brush, bridge: Shape) -> None:
    """From west to east, at any slant."""
    west_first = sorted(bridge.points)
    start, near = sorted(west_first[:2], key=lambda corner: corner[1])
    end = min(west_first[-2:], key=lambda corner: corner[1])
    long, deep, rng = end[0] - start[0], near[1] - start[1], Random(1)
    with face(b, start, (1, (end[1] - start[1]) / long), (0, 1)):
        b.box(30, deep, long - 40, 62, 20).fill(DUSK, 0.3)
        side = [(0, deep), (long, deep), (long - 12, deep + 46), (12, deep + 46)]
        with b.shape(*side).inside():
            courses(b, rng, (0, deep, long, 46), lit(MASONRY, -0.18), (20, 11))
            for share in 0.36, 0.64:
                b.arch(long * share, deep + 62, long * 0.21, 46).rod(lit(MASONRY, 0.2), 9)
                b.arch(long * share, deep + 62, long * 0.21, 46).fill(rgb(0x1E4C68))
        b.shape(*side).stroke(INK, 2, 0.8)
        with b.box(0, 0, long, deep, 10).inside():
            courses(b, rng, (0, 0, long, deep), mix(MASONRY, DIRT, 0.45), (24, 14))
            b.box(0, 0, long, deep).fade((0, 0), (long, 0), (DIRT, 1), (SUN, 0.3), (SUN, 0.1),
                                         (DUSK, 0.1), (DIRT, 1))
        b.box(6, 0, long - 12, 12).fill(DUSK, 0.3)
        for y in -8, deep + 4:
            b.curve((4, y + 2), (long / 2, y - 5), (long - 4, y + 2)).rod(lit(MASONRY, 0.25), 12, 2)
            for x in 4, long / 2, long - 4:
                b.box(x - 10, y - 19, 20, 28, 4).paint(MASONRY, 2, 3)


def paint_pier(b: Brush, pier: Shape) -> None:
    left, top, right, bottom = pier.box
    rng = Random(1)
    b.box(left + 12, top + 70, right - left + 8, bottom - top - 40, 8).fill(DUSK, 0.3)
    for y in range(int(top), int(bottom), 14):
        b.box(left - rng.uniform(2, 7), y, right - left + 9, 14, 2).paint(
            lit(PLANK, rng.uniform(-0.1, 0.3)), 1.4)
    for y in range(int(bottom), int(top), -90):
        for x in left - 4, right + 4:
            b.line((x, y + 22), (x, y - 8)).rod(TIMBER, 10)
            b.oval(x, y - 9, 5, 3.5).fill(lit(PLANK, 0.4))


def paint_compass(b: Brush, compass: Shape) -> None:
    x, y = compass.box[:2]
    for radius, width in (230, 9), (200, 4):
        b.oval(x, y, radius).stroke(SUN, width, 0.6)
    for point in 1, 3, 5, 7, 0, 2, 4, 6:
        with b.at(x, y, 0.62 if point % 2 else 1, point * math.pi / 4):
            b.shape((0, 0), (-52, -52), (0, -330)).fill(SUN, 0.9)
            b.shape((0, 0), (52, -52), (0, -330)).fill(rgb(0xD8A048), 0.9)
