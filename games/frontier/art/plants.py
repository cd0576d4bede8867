"""Trees, bushes, grass and flowers, each standing on the origin."""

import math
from random import Random

from .brush import INK, WHITE, Brush, Color, lit, mix, polar, rgb

Leaves = tuple[Color, Color, Color]  # In shade, in between and in the sun.
GREEN = rgb(0x1F5240), rgb(0x478F3C), rgb(0xB4D455)
LIME = rgb(0x2F6339), rgb(0x72A83A), rgb(0xDCE46A)
DEEP = rgb(0x173F3E), rgb(0x2F7546), rgb(0x86BB58)
AMBER = rgb(0x7C3F26), rgb(0xDB8A28), rgb(0xFFDB63)
RUST = rgb(0x5C2230), rgb(0xBF4A2B), rgb(0xFAA04B)
GOLD = rgb(0x6C5A26), rgb(0xC7AC34), rgb(0xFBEE82)
BLOSSOM = rgb(0x8F4A70), rgb(0xE893AC), rgb(0xFFE6E2)
NEEDLES = rgb(0x14333C), rgb(0x27614F), rgb(0x72AC6C)
HEATHER = rgb(0x453460), rgb(0x85589A), rgb(0xD59ED0)
BARK = rgb(0x7A5236)
SNOW = rgb(0xF4F8FF)


def tone(leaves: Leaves, light: float) -> Color:
    light = min(max(light, 0), 1) * 2
    return mix(leaves[0], leaves[1], light) if light < 1 else mix(leaves[1], leaves[2], light - 1)


def crown(b: Brush, rng: Random, leaves: Leaves, y: float, across: float, down: float,
          clump: float) -> None:
    """Clumps of leaves on a ball, each lit as a part of the ball and as a ball of its own."""
    spots = []
    for ring, count in (1.0, 11), (0.58, 7), (0.15, 2):
        start = rng.random() * 6
        for i in range(count):
            u, v = polar((0, 0), start + i * math.tau / count, ring * rng.uniform(0.85, 1.08))
            spots.append((u, v, clump * rng.uniform(0.85, 1.2), rng.random()))
    for u, v, radius, seed in spots:
        b.puff((u * across, y + v * down), radius, Random(seed)).stroke(
            mix(leaves[0], INK, 0.6), 4)
    for u, v, radius, seed in sorted(spots, key=lambda s: -s[1] * 0.6 - math.hypot(*s[:2])):
        x, top = u * across, y + v * down
        light = 0.46 - u * 0.17 - v * 0.27
        b.puff((x, top), radius, Random(seed)).fill(tone(leaves, light - 0.2))
        b.puff((x - radius * 0.1, top - radius * 0.18), radius * 0.8, rng).fill(tone(leaves, light))
        b.puff((x - radius * 0.24, top - radius * 0.36), radius * 0.48, rng, 0.75, 7).fill(
            tone(leaves, light + 0.16))
        for _ in range(5):
            with b.at(*polar((x - 3, top - 4), rng.random() * 7, radius * rng.random() * 0.8),
                      turn=rng.uniform(-1, 0)):
                b.oval(0, 0, 3.2, 1.7).fill(tone(leaves, light + rng.choice([0.3, 0.3, -0.15])))


def trunk(b: Brush, rng: Random, height: float, girth: float, bark: Color) -> None:
    lean = rng.uniform(-5, 5)
    b.blob((-girth * 2, 2), (-girth * 2, 2), (-girth, -12), (lean - girth * 0.8, -height),
           (lean + girth * 0.8, -height), (girth, -12), (girth * 2, 3), (girth * 2, 3),
           (girth * 0.6, 2), (0, 7), (0, 7), (-girth * 0.7, 2)).paint(bark, 2, girth * 0.6)
    for _ in range(4):
        x, y = rng.uniform(-0.6, 0.6) * girth, rng.uniform(-30, -4)
        b.line((x, y), (x + 1, y - 11)).stroke(INK, 1.2, 0.4)


def broadleaf(b: Brush, rng: Random, leaves: Leaves) -> None:
    trunk(b, rng, 80, 11, BARK)
    b.oval(0, -52, 11, 16).fill(INK, 0.4)
    crown(b, rng, leaves, -116, rng.uniform(54, 62), rng.uniform(44, 52), 27)


def poplar(b: Brush, rng: Random, leaves: Leaves) -> None:
    trunk(b, rng, 70, 6, rgb(0xE4DCC8))
    crown(b, rng, leaves, -118, 26, 62, 22)


def bush(b: Brush, rng: Random, leaves: Leaves, berries: Color | None = None) -> None:
    with b.at(0, 0, 0.62):
        crown(b, rng, leaves, -28, rng.uniform(28, 40), 15, 19)
    for _ in range(9 if berries else 0):
        b.oval(rng.uniform(-24, 24), rng.uniform(-30, -8), 2.4).paint(berries or WHITE, 0.7)


def fir(b: Brush, rng: Random, snowy: bool = False) -> None:
    trunk(b, rng, 40, 7, lit(BARK, -0.2))
    height, spread = rng.uniform(178, 204), rng.uniform(56, 66)
    for tier in range(6):
        foot = -26 - tier * (height - 62) / 5
        wide, tip = spread * (1 - tier * 0.148), max(foot - 62, -height)
        hem = [(wide * (1 - i / 5) + rng.uniform(-2, 2),
                foot + math.sin(i * math.pi / 10) * 11 - i % 2 * 9) for i in range(11)]
        outline = [(0, tip), (wide * 0.45, foot - 24), *hem, (-wide * 0.45, foot - 24)]
        b.shape(*outline).stroke(mix(NEEDLES[0], INK, 0.6), 3.4)
        light = 0.1 + tier * 0.045
        b.shape(*outline).fade((-wide, 0), (wide, 0), (tone(NEEDLES, light + 0.75), 1),
                               (tone(NEEDLES, light + 0.3), 1), (tone(NEEDLES, light - 0.1), 1))
        with b.shape(*outline).inside():
            for x, y in hem[::2]:
                b.line((x * 0.6, y - 20), (x * 0.92, y - 4)).stroke(
                    tone(NEEDLES, 0.72 - x / wide * 0.4), 2.2, 0.7)
            if snowy:
                b.shape((0, tip - 9), *((x * 1.15, y - 9 - rng.random() * 5) for x, y in hem)).fade(
                    (-wide, 0), (wide, 0), (WHITE, 1), (SNOW, 1), (rgb(0x8FA6D0), 1))
            if tier < 5:
                b.oval(3, foot - 30, wide, 19).fill(NEEDLES[0], 0.45)


def dead_tree(b: Brush, rng: Random) -> None:
    limbs = []

    def grow(x: float, y: float, angle: float, length: float, width: float) -> None:
        end = polar((x, y), angle, length)
        limbs.append(((x, y), end, width))
        for side in (-1, 1) if width > 2.5 else ():
            grow(*end, angle + side * rng.uniform(0.25, 0.7), length * rng.uniform(0.6, 0.8),
                 width * 0.62)

    grow(0, -8, -math.pi / 2, 52, 14)
    wood = rgb(0x6E5E58)
    for color, extra in (mix(wood, INK, 0.8), 3.0), (wood, 0):
        for start, end, width in limbs:
            b.line(start, end).stroke(color, width + extra)
    trunk(b, rng, 44, 8, wood)


def tuft(b: Brush, rng: Random, dark: Color, light: Color, height: float = 13) -> None:
    for blade in range(7):
        x = (blade - 3) * 2.4 + rng.uniform(-1, 1)
        tall = height * rng.uniform(0.6, 1.1) * (1 - abs(x) / 18)
        b.blob((x - 1.5, 0), (x * 1.2 - 1, -tall * 0.6), (x * 1.9, -tall), (x * 1.9, -tall),
               (x + 1.5, 0)).fill(mix(dark, light, blade % 2 * rng.uniform(0.5, 1)))


def flowers(b: Brush, rng: Random, petal: Color) -> None:
    for _ in range(rng.randint(3, 6)):
        x, y = rng.uniform(-20, 20), rng.uniform(-22, -6)
        b.line((x, y), (x + 1, y + 7)).stroke(GREEN[0], 1.3, 0.7)
        for i in range(5):
            b.oval(*polar((x, y), i * math.tau / 5, 2.5, 0.8), 1.9).fill(petal)
        b.oval(x, y, 1.4).fill(rgb(0xF2A92C))


def reeds(b: Brush, rng: Random) -> None:
    tuft(b, rng, DEEP[1], LIME[2], 34)
    for x in -6, 2, 8:
        top = rng.uniform(-40, -28)
        b.line((x * 0.4, 0), (x, top)).stroke(DEEP[1], 1.3)
        b.line((x, top), (x * 1.1, top - 7)).stroke(rgb(0x6B3F26), 3.6)


def toadstools(b: Brush, rng: Random) -> None:
    for x, size in (-7, 0.7), (5, 1.0):
        with b.at(x, rng.uniform(-4, 0), size):
            b.line((0, 0), (0, -7)).rod(rgb(0xF3E6C8), 3, 0.9)
            b.blob((-8, -7), (-4, -13), (4, -13), (8, -7)).paint(rgb(0xD8402F), 1)
            b.oval(-3, -10, 1.3).oval(3, -11, 1.1).fill(WHITE)


def litter(b: Brush, rng: Random) -> None:
    for _ in range(9):
        with b.at(rng.uniform(-24, 24), rng.uniform(-26, 0), turn=rng.random() * 3):
            b.oval(0, 0, 3.8, 1.9).fill(tone(rng.choice([AMBER, RUST]), rng.uniform(0.4, 0.9)))
