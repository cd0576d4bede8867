"""The small things of villages and camps, and those that the party fights over."""

import math
from random import Random

from . import rocks
from .brush import DUSK, INK, SUN, WHITE, Brush, Color, lit, mix, polar, rgb
from .buildings import (BLOOD, LAMP, MASONRY, PLANK, PLASTER, SLATE, THATCH, TILE, TIMBER, drum,
                        pennant)

IRON = rgb(0x585866)
GOLD = rgb(0xF6C343)


def well(b: Brush, rng: Random) -> None:
    with b.at(0, -8):
        drum(b, rng, 30, 30, 26, MASONRY)
        b.oval(0, -26, 30, 11).paint(lit(MASONRY, 0.3), 2)
        b.oval(0, -26, 21, 6.5).paint(rgb(0x24506E))
        b.line((-26, -24), (-26, -74)).line((26, -24), (26, -74)).line((-26, -58), (26, -58)).rod(
            TIMBER, 4)
        b.line((0, -58), (0, -46)).stroke(INK, 1.3)
        b.box(-5, -47, 10, 10, 2).paint(PLANK, 1.3)
        b.shape((-40, -66), (-28, -94), (28, -94), (40, -66)).paint(TILE, 2, 4)
        b.line((-35, -76), (35, -76)).line((-31, -85), (31, -85)).stroke(INK, 1, 0.4)


def haystack(b: Brush, rng: Random) -> None:
    b.blob((-40, 0), (-34, -36), (0, -68), (34, -36), (40, 0), (0, 7)).paint(THATCH, 2, 8)
    for _ in range(60):
        y = rng.uniform(-58, -6)
        x = rng.uniform(-1, 1) * min(y + 66, 32)
        b.line((x, y), (x * 1.12, y + 8)).stroke(rng.choice([SUN, TIMBER]), 1.2, 0.45)
    b.line((0, -66), (1, -80)).rod(TIMBER, 2.5, 1)


def barrels(b: Brush, rng: Random) -> None:
    b.box(0, -40, 36, 36, 2).paint(lit(PLANK, 0.15), 1.8, 3)
    b.line((3, -37), (33, -7)).box(4, -36, 28, 28).stroke(TIMBER, 2)
    for x, y in (-26, -7), (-4, 3):
        with b.at(x, y):
            b.blob((-11, 0), (-15, -16), (-11, -32), (11, -32), (15, -16), (11, 0)).paint(
                PLANK, 1.8, 4)
            for hoop in -8, -22:
                b.curve((-14, hoop), (0, hoop + 3), (14, hoop)).stroke(IRON, 2.5)
            b.oval(0, -32, 11, 4).paint(lit(PLANK, 0.3), 1.3)


def stall(b: Brush, rng: Random) -> None:
    b.line((-46, -4), (-46, -78)).line((46, -4), (46, -78)).rod(TIMBER, 4)
    b.box(-50, -32, 100, 32, 2).paint(PLANK, 2, 4)
    for i in range(22):
        b.oval(-42 + i * 4, -34 - i % 2 * 5, 4.6).paint(
            [rgb(0xE0483A), rgb(0x9CC84A), rgb(0xF4A63A)][i // 8], 1)
    for i in range(7):
        x = -56 + i * 16
        b.shape((x * 0.85, -104), ((x + 16) * 0.85, -104), (x + 16, -72), (x + 13, -64),
                (x + 3, -64), (x, -72)).paint(PLASTER if i % 2 else SLATE, 1.4)


def signpost(b: Brush, rng: Random) -> None:
    b.line((0, 0), (0, -64)).rod(TIMBER, 5)
    for y, side in (-54, 1), (-36, -1):
        with b.at(0, y, side, turn=-0.07 * side):
            b.shape((-14, -7), (20, -7), (29, 0), (20, 7), (-14, 7)).paint(lit(PLANK, 0.3), 1.6, 2)
            b.line((-8, 0), (16, 0)).stroke(TIMBER, 1.8)


def lamp(b: Brush, rng: Random) -> None:
    b.glow(15, -66, 22, LAMP, 0.7)
    b.line((0, 0), (0, -88)).line((-3, -82), (17, -82)).rod(TIMBER, 4)
    b.shape((9, -74), (15, -80), (21, -74), (19, -59), (11, -59)).paint(LAMP, 2)


def tent(b: Brush, rng: Random, hide: Color) -> None:
    b.line((-12, -122), (6, -92)).line((12, -122), (-6, -92)).rod(TIMBER, 3.5)
    outline = [(0, -106), (0, -106), (30, -52), (74, -8), (74, -8), (34, 4), (-34, 4), (-74, -8),
               (-74, -8), (-30, -52)]
    b.blob(*outline).paint(hide, 2.2, 13)
    with b.blob(*outline).inside():
        b.line(*((x * 10, -30 - x % 2 * 11 - abs(x) * 1.5) for x in range(-8, 9))).stroke(
            BLOOD, 4.5, 0.9)
        for x in -44, 40:
            b.curve((0, -106), (x * 0.45, -48), (x, 4)).stroke(INK, 1.3, 0.45)
    b.blob((-4, -62), (-4, -62), (16, 4), (16, 4), (-24, 4), (-24, 4)).paint(rgb(0x33232A))
    b.shape((-4, -62), (-24, 4), (-33, -14)).paint(lit(hide, 0.35))


def palisade(b: Brush, rng: Random) -> None:
    for i in range(9):
        x, tall = -64 + i * 16, rng.uniform(58, 76)
        b.shape((x - 8, 0), (x - 8, -tall + 15), (x + rng.uniform(-2, 2), -tall),
                (x + 8, -tall + 15), (x + 8, 0), (x, 3)).paint(
            lit(PLANK, rng.uniform(-0.3, 0)), 2, 4)
    b.line((-72, -24), (72, -27)).rod(TIMBER, 4)


def totem(b: Brush, rng: Random) -> None:
    b.line((0, 0), (0, -104)).line((-22, -80), (22, -80)).rod(TIMBER, 4.5)
    b.shape((-18, -79), (18, -79), (18, -30), (9, -40), (1, -24), (-8, -40), (-18, -32)).paint(
        BLOOD, 1.6, 3)
    b.shape((-9, -68), (0, -58), (9, -68), (0, -44)).fill(PLASTER)
    for side in -1, 1:
        b.curve((side * 7, -104), (side * 18, -108), (side * 19, -121)).rod(PLASTER, 3)
    b.blob((-10, -104), (0, -111), (10, -104), (5, -88), (-5, -88)).paint(PLASTER, 1.5, 2)
    b.oval(-4, -100, 2.6).oval(4, -100, 2.6).fill(INK)


def menhir(b: Brush, rng: Random) -> None:
    rocks.boulder(b, rng, 27, 104, rocks.MOSS)
    b.glow(-2, -40, 22, rgb(0x7FF0E0), 0.45)
    b.line((-3, -56), (-3, -24)).line((-3, -56), (6, -48), (-3, -41), (6, -30)).stroke(
        rgb(0xB6FFF2), 2.2)


def boat(b: Brush, rng: Random) -> None:
    b.oval(6, 2, 92, 14).fill(DUSK, 0.25)
    b.curve((-92, 0), (0, 12), (92, 0)).stroke(WHITE, 2.5, 0.7)
    b.line((0, -20), (0, -170)).rod(TIMBER, 4.5)
    b.blob((4, -160), (4, -160), (52, -110), (68, -48), (68, -48), (4, -44), (4, -44)).paint(
        rgb(0xFFF6DE), 1.8, 6)
    b.blob((-5, -146), (-5, -146), (-42, -96), (-76, -44), (-76, -44), (-8, -50), (-8, -50)).paint(
        rng.choice([TILE, GOLD, SLATE]), 1.8, 5)
    b.blob((-88, -42), (-88, -42), (0, -28), (86, -38), (86, -38), (58, 0), (-56, 0)).paint(
        PLANK, 2.2, 6)
    b.curve((-82, -32), (0, -19), (80, -29)).stroke(PLASTER, 3.5)
    pennant(b, 0, -156, BLOOD)


def flame(b: Brush, phase: float, size: float) -> None:
    with b.at(0, 0, size):
        b.glow(0, -16, 38, rgb(0xFFB040), 0.5)
        for color, scale in (rgb(0xE8482A), 1), (rgb(0xFFA22E), 0.74), (rgb(0xFFF2A8), 0.44):
            for x, tall, lag in (-8, 26, 0.3), (8, 29, 0.65), (0, 42, 0):
                wave = (phase + lag) * math.tau
                tip = (x * 1.2 + math.sin(wave) * 5) * scale, -(tall + math.cos(wave) * 5) * scale
                b.blob(tip, tip, ((x + 8) * scale, -11 * scale), (x * scale * 0.6, 1),
                       ((x - 8) * scale, -11 * scale)).fill(color)


def campfire(b: Brush, rng: Random, phase: float) -> None:
    for i in sorted(range(8), key=lambda i: math.sin(i * math.tau / 8)):
        with b.at(*polar((0, -8), i * math.tau / 8, 25, 0.42)):
            rocks.boulder(b, rng, 8, 10)
    b.line((-15, -8), (13, -17)).line((15, -8), (-13, -17)).rod(TIMBER, 5)
    with b.at(0, -12):
        flame(b, phase, 0.95)


def beacon(b: Brush, rng: Random, phase: float | None) -> None:
    with b.at(0, -8):
        drum(b, rng, 36, 34, 14, MASONRY)
        b.oval(0, -14, 34, 11).paint(lit(MASONRY, 0.3), 2)
        with b.at(0, -14):
            drum(b, rng, 20, 15, 52, MASONRY)
    for x in -16, -5, 7, 17:
        b.line((x * 0.5, -82), (x, -104)).rod(TIMBER, 4)
    if phase is not None:
        with b.at(0, -90):
            flame(b, phase, 1.45)
    b.blob((-29, -93), (-29, -93), (0, -88), (29, -93), (29, -93), (16, -72), (-16, -72)).paint(
        IRON, 2, 4)
    b.curve((-28, -92), (0, -87), (28, -92)).rod(GOLD, 2.5, 1)


def banner(b: Brush, rng: Random, phase: float, cloth: Color) -> None:
    rocks.boulder(b, rng, 15, 14)
    wave = [(i * 10.0, math.sin(i * 0.9 - phase * math.tau) * i * 1.1) for i in range(7)]
    b.shape(*((x, y - 128) for x, y in wave), (46, wave[5][1] - 108),
            *((x, y - 88) for x, y in reversed(wave))).paint(cloth, 1.8, 4)
    with b.at(22, wave[2][1] - 108):
        b.shape(*(polar((0, 0), i * math.pi / 4, 4 if i % 2 else 11) for i in range(8))).fill(WHITE)
    b.line((0, -8), (0, -134)).rod(PLANK, 4)
    b.oval(0, -138, 5).paint(GOLD, 1.4)


def chest(b: Brush, rng: Random, phase: float | None) -> None:
    """Shut and glinting, or with no phase open and empty."""
    if phase is None:
        b.box(-25, -50, 50, 26, 6).paint(lit(TIMBER, -0.2), 2)
        b.box(-24, -31, 48, 10).paint(INK)
    else:
        b.glow(0, -18, 44, LAMP, 0.4 + 0.2 * math.sin(phase * math.tau), 0.7)
        b.box(-26, -42, 52, 30, 10).paint(rgb(0xB0642E), 2, 3)
    b.box(-26, -24, 52, 26, 3).paint(rgb(0x94502A), 2, 3)
    for x in -19, 13:
        b.box(x, -24 if phase is None else -41, 6, 26 if phase is None else 43).paint(GOLD, 1.1)
    b.box(-5, -27, 10, 12, 3).paint(GOLD, 1.3)
    if phase is not None:
        sparkle(b, 17, -38, 1 + 9 * math.sin(phase * math.pi) ** 2)


def sparkle(b: Brush, x: float, y: float, size: float) -> None:
    b.shape(*(polar((x, y), i * math.pi / 4, size * (0.22 if i % 2 else 1))
              for i in range(8))).fill(WHITE)


def potion(b: Brush, rng: Random, phase: float) -> None:
    b.oval(1, 0, 11, 4).fill(DUSK, 0.3)
    with b.at(0, -18 + math.sin(phase * math.tau) * 3):
        b.glow(0, 0, 24, rgb(0xFF8090), 0.55)
        b.box(-4, -19, 8, 12, 2).paint(mix(WHITE, SLATE, 0.3), 1.4)
        b.box(-5, -23, 10, 6, 2).paint(PLANK, 1.3)
        b.oval(0, 0, 11).paint(rgb(0xF0405A), 1.7, 2.5)
        b.oval(-4, -4, 2.4, 3.2).fill(WHITE, 0.9)


def coin(b: Brush, rng: Random, phase: float) -> None:
    b.oval(1, 0, 8, 3).fill(DUSK, 0.3)
    wide = 2 + 8 * abs(math.cos(phase * math.pi))
    b.oval(0, -17, wide, 10.5).paint(GOLD, 1.6, 1.6)
    b.oval(0, -17, wide * 0.55, 6).stroke(rgb(0xB87A1E), 1.4)
