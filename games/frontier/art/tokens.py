"""Small pictures about their middles: missiles, marks on the ground, and particles."""

from functools import partial
from random import Random

from .brush import INK, WHITE, Brush, Color, Drawing, lit, rgb
from .buildings import BLOOD, PLASTER
from .figures import STEEL
from .furniture import GOLD, sparkle


def arrow(b: Brush, rng: Random) -> None:
    b.line((-15, 0), (12, 0)).rod(PLASTER, 1.6, 0.8)
    b.shape((10, -3.5), (19, 0), (10, 3.5)).paint(STEEL, 1)
    b.shape((-19, -4), (-10, 0), (-19, 4), (-16, 0)).paint(BLOOD, 0.8)


def bolt(b: Brush, rng: Random) -> None:
    b.glow(0, 0, 22, rgb(0x30C0FF), 1, 0.55, 0.4)
    b.blob((-20, 0), (-20, 0), (4, -5.5), (11, 0), (4, 5.5)).fill(WHITE)


def ring(b: Brush, rng: Random, color: Color) -> None:
    b.oval(0, 0, 30, 13).fill(color, 0.2)
    b.oval(0, 1, 30, 13).stroke(INK, 4.5, 0.3)
    b.oval(0, 0, 30, 13).stroke(color, 2.8)


def alert(b: Brush, rng: Random) -> None:
    b.shape((-6, -17), (6, -17), (3, 4), (-3, 4)).oval(0, 12, 4.5).paint(GOLD, 2.4, 1.5)


def puff(b: Brush, rng: Random) -> None:
    b.puff((0, 0), 21, rng, lobes=7).fill(rgb(0xCCC8D4))
    b.puff((-2, -3), 17, rng, lobes=7).fill(WHITE)


def leaf(b: Brush, rng: Random) -> None:
    b.blob((-8, 0), (-8, 0), (0, -4), (8, 0), (8, 0), (0, 4)).paint(WHITE, 0.6)


def gauge(b: Brush, rng: Random, share: float, color: Color) -> None:
    b.box(-24, -4.5, 48, 9, 4).fill(INK)
    b.box(-22, -2.5, 44 * share + 2, 5, 2).fade((0, -3), (0, 3), (lit(color, 0.4), 1), (color, 1))


TOKENS: dict[str, tuple[Drawing, int, int]] = {
    "arrow": (arrow, 42, 10), "bolt": (bolt, 44, 24), "alert": (alert, 20, 40),
    "ring": (partial(ring, color=rgb(0xFFF8D0)), 68, 34),
    "red_ring": (partial(ring, color=rgb(0xFF5040)), 68, 34),
    "puff": (puff, 52, 48), "sparkle": (lambda b, _: sparkle(b, 0, 0, 15), 32, 32),
    "leaf": (leaf, 18, 10),
}
