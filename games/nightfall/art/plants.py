"""What grows: trees, toadstools, flowers and crystals. Each stands on the middle of its foot."""

import math
from random import Random

from art.drawing import linear
from art.picture import Picture, Point, mix

from .brush import Brush, course, shade
from .hero import lantern
from .moods import CREAM, FELL, INK, Mood, Shades


def _clump(brush: Brush, center: Point, radius: float, colors: Shades, light: float,
           random: Random) -> None:
    """Leaves that droop from the middle, lighter towards the upper right."""
    brush.ellipse(center, radius * 0.92, radius * 0.62).fill(shade(colors, light * 0.15))
    leaves = []
    for _ in range(int(radius * radius / 9)):
        angle, reach = random.uniform(0, math.tau), random.random() ** 0.5
        x, y = math.cos(angle) * reach, math.sin(angle) * reach
        leaves.append((0.5 + 0.2 * x - 0.42 * y + random.uniform(-0.1, 0.1), x, y))
    for tone, x, y in sorted(leaves):
        root = center[0] + x * radius, center[1] + y * radius * 0.66 - 4
        brush.leaf(root, 90 - 75 * x + random.uniform(-30, 30), random.uniform(11, 17), 0.36)
        brush.fill(shade(colors, round(tone * light * 7) / 7))


def tree(mood: Mood, seed: int, lanterns: int = 0) -> Picture:
    brush, random = Brush(460, 450), Random(seed)
    lean = random.choice((-1, 1))
    trunk = course((0, 10), -90 + 16 * lean, 320, -44 * lean)
    boughs = [course(trunk[fork], -90 + side * spread, length, side * random.uniform(-35, 25))
              for fork, side, spread, length in ((10, lean, 62, 160), (12, -lean, 60, 135),
                                                 (15, lean, 36, 130), (17, -lean, 36, 95))]
    for bough in (trunk, *boughs):
        _clump(brush, (bough[-1][0] * 0.85, bough[-1][1] + 12), 66, mood.leaves, 0.45, random)
    brush.limb(trunk, 25, 4)
    for side in (-1, 1):
        brush.limb(course((side * 4 + 7 * lean, -44), 90 - side * 18, 80, -side * 66), 14, 2)
    for bough in boughs:
        brush.limb(bough, 10, 2)
    brush.limb(course(trunk[7], -90 - 65 * lean, 84, 30 * lean, -420 * lean), 5, 1)
    brush.cel(mood.bark, 8, 1)
    for across in (-9, 0, 8):
        brush.line(*((x + across * (1 - k / 22), y) for k, (x, y) in enumerate(trunk[:14])))
        brush.stroke(mood.bark[0] + "70", 1.6)
    for bough in boughs[:lanterns]:
        x, y = bough[17]
        brush.line((x, y), (x, y + 52)).stroke(INK, 1.4)
        brush.halo((x, y + 70), 60, strength=0.45)
        lantern(brush, (x, y + 50), 0, 1.4)
    for bough in (trunk, *boughs[::-1]):
        x, y = bough[-1]
        for dx, dy, radius in ((0, -26, 52), (-30, 4, 38), (30, 2, 38)):
            room = 230 - radius - 14  # So that the picture's edge cuts off no leaf.
            center = min(max(x * 0.92 + dx, -room), room), y + dy
            _clump(brush, center, radius, mood.leaves, 1, random)
    return brush.picture()


def bush(mood: Mood, seed: int) -> Picture:
    brush, random = Brush(190, 96), Random(seed)
    colors = mood.turf if mood is FELL else mood.leaves if seed % 2 else mood.turf
    for x, y, radius in ((4, -42, 44), (-44, -20, 35), (46, -18, 32), (0, -12, 36)):
        _clump(brush, (x, y), radius, colors, 0.85, random)
    for _ in range(9):
        brush.circle((random.uniform(-56, 56), random.uniform(-44, -10)), 3.6)
        brush.cel(mood.blossom, 1, 0.6)
    return brush.picture()


def pine(mood: Mood, seed: int, height: int = 420) -> Picture:
    brush, random = Brush(int(height * 0.62), height), Random(seed)
    brush.limb(course((0, 4), -90, height * 0.6), height / 28, 4)
    brush.cel(mood.bark, 5, 1)
    for tier in range(7):
        foot, half = -height * (0.15 + 0.115 * tier), height * (0.27 - 0.034 * tier)
        peak = random.uniform(-3, 3), max(foot - height * 0.25, 4 - height)
        for colors, reach, lift in ((mood.leaves[:4], 1.0, 0.0), (mood.turf[1:], 0.8, 0.05)):
            hem: list[Point] = []
            for k in range(9):
                x = half * reach * (1 - k / 4)
                y = foot - height * lift + (1 - abs(k - 4) / 4) * 12 - (k % 2) * height * 0.026
                hem += [(x, y + random.uniform(-3, 3))] * (2 if lift == 0 or k % 8 == 0 else 1)
            waist = half * reach * 0.42, (peak[1] + hem[0][1]) / 2 + height * 0.025
            brush.blob(peak, peak, waist, *hem, (-waist[0], waist[1]))
            brush.cel(colors, 5, 0)
    return brush.picture()


def _toadstool(brush: Brush, mood: Mood, x: float, height: float, bend: float,
               random: Random) -> None:
    stem, radius = course((x, 6), -90 - bend / 2, height, bend * 1.1), height * 0.36 + 5
    brush.halo(stem[-3], radius * 1.35, mood.shine, 0.55)
    brush.limb(stem, height * 0.075 + 2, height * 0.04 + 1)
    brush.cel([mix(color, mood.hazes[1], 0.3) for color in CREAM], height / 40 + 1, 1)
    with brush.at(stem[-1], bend * 0.4, (radius / 100, radius / 100)):
        brush.ellipse((0, 4), 92, 19).fill(linear((0, -10), (0, 24), "#fffce8", mood.shine))
        for gill in range(-84, 85, 12):
            brush.line((gill * 0.2, 0), (gill, 4 + 19 * math.sqrt(1 - (gill / 92) ** 2)))
            brush.stroke(mood.blossom[1] + "70", 1.6)
        brush.blob((-102, 2), (-70, -44), (0, -72), (70, -44), (102, 2), (60, 2), (0, -3), (-60, 2))
        brush.cel(mood.blossom, 10, 100 / radius)
        with brush.inside():
            for across, up in ((-66, -22), (-30, -48), (-16, -20), (22, -54), (40, -24), (78, -18)):
                size = random.uniform(7, 14)
                brush.halo((across, up), size * 2.2, mood.shine, 0.5)
                brush.ellipse((across, up), size, size * 0.68).fill("#fff4e8")


def toadstools(mood: Mood, seed: int, height: int) -> Picture:
    brush, random = Brush(int(height * 1.35) + 24, int(height * 1.4) + 12), Random(seed)
    side = random.choice((-1, 1))
    for x, share, bend in ((0, 1, 22), (0.3, 0.52, 30), (-0.26, 0.3, -30)):
        _toadstool(brush, mood, side * x * height, height * share, side * bend, random)
    return brush.picture()


def crystals(mood: Mood, seed: int, height: int) -> Picture:
    brush, random = Brush(int(height * 1.5), int(height * 1.25)), Random(seed)
    brush.halo((0, -height * 0.45), height * 0.75, mood.shine, 0.55)
    dark, middle, light = mood.turf[1:4] if seed % 2 else mood.blossom
    for degrees, share in ((-26, 0.7), (22, 0.8), (-3, 1), (48, 0.45), (-52, 0.42), (10, 0.36)):
        length, half = height * share, height * (0.05 + 0.06 * share)
        with brush.at((degrees * height / 330, 8), degrees + random.uniform(-5, 5)):
            shoulder, tip = -length + half * 1.5, (half * 0.1, -length)
            brush.polygon((-half * 0.7, 0), (-half, shoulder), tip, (half, shoulder),
                          (half * 0.7, 0))
            brush.stroke(mix(dark, INK, 0.5), 2).fill(linear((0, 0), tip, dark, middle))
            brush.polygon((0, 0), (half * 0.1, shoulder + half * 0.4), tip, (half, shoulder),
                          (half * 0.7, 0)).fill(linear((0, 0), tip, middle, light, "#ffffff"))
            brush.line((-half, shoulder), (half * 0.1, shoulder + half * 0.4), tip)
            brush.stroke("#ffffff80", 1)
    return brush.picture()


def flowers(mood: Mood, seed: int) -> Picture:
    """Bells that glow, or open blossoms, in a tuft of grass."""
    brush, random = Brush(120, 100), Random(seed)
    for x in (-22, 16, -4, 28):
        bend = x * 1.4 + random.uniform(-20, 20)
        stem = course((x * 0.6, 2), -90, random.uniform(40, 72), bend,
                      math.copysign(150, bend) * (seed % 2))
        brush.line(*stem).stroke(mood.turf[1], 2)
        tip = stem[-1]
        if seed % 2:
            brush.halo((tip[0], tip[1] + 6), 22, mood.shine, 0.7)
            brush.leaf(tip, 70, 13, 0.4).leaf(tip, 110, 13, 0.4).fill(mood.shine)
            brush.leaf(tip, 90, 14, 0.4).fill("#fffce8")
        else:
            for petal in range(5):
                brush.leaf(tip, 72 * petal + x, 10, 0.5)
            brush.cel(mood.blossom, 1, 0.6)
            brush.circle(tip, 2.6).fill("#fff0a0")
    _blades(brush, mood, 30, random)
    return brush.picture()


def _blades(brush: Brush, mood: Mood, height: float, random: Random) -> None:
    for index in range(18):
        x = random.uniform(-26, 26)
        brush.limb(course((x, 2), x - 90, height * random.uniform(0.5, 1), 2 * x), 2.6, 0.2)
        brush.fill(shade(mood.turf, 0.25 + 0.035 * index))


def grass(mood: Mood, seed: int) -> Picture:
    brush = Brush(100, 40)
    _blades(brush, mood, 36, Random(seed))
    return brush.picture()


def fern(mood: Mood, seed: int) -> Picture:
    brush, random = Brush(190, 110), Random(seed)
    for index, lean in enumerate((-8, 14, -30, 34, -52, 55)):
        frond = course((0, 2), lean - 90, random.uniform(85, 108) - abs(lean) * 0.3, lean * 1.5)
        for k in range(4, 25, 2):
            for side in (-62, 62):
                brush.leaf(frond[k], lean - 90 + lean * k / 16 + side, 21 - 0.65 * k, 0.24)
        brush.fill(shade(mood.turf, 0.25 + 0.09 * index))
    return brush.picture()


def vines(mood: Mood, seed: int) -> Picture:
    """These hang from the top of their picture."""
    brush, random = Brush(110, 150, (55, 0)), Random(seed)
    for x in (-26, 24, -2):
        stem = course((x, 0), 98, random.uniform(60, 128), -18)
        brush.line(*stem).stroke(mood.leaves[1], 1.6)
        for k in range(1, 24, 2):
            brush.leaf(stem[k], 40 if k % 4 == 1 else 140, 14 - k / 4, 0.4)
            brush.fill(shade(mood.leaves, random.uniform(0.3, 0.75)))
        brush.halo(stem[-1], 20, mood.shine, 0.8)
        brush.circle(stem[-1], 3.2).fill("#fffce8")
    return brush.picture()


def roots(mood: Mood, seed: int) -> Picture:
    """These lie in the ground, with seeds of light among them."""
    brush, random = Brush(220, 170, (110, 20)), Random(seed)
    for lean in (-42, -12, 20, 48):
        root = course((lean / 5, 0), 90 + lean, random.uniform(90, 150), -lean,
                      random.choice((-330, 330)))
        brush.limb(root, 5.5).limb(course(root[8], 90 + 2 * lean, 44, -lean), 2.6)
        brush.fill(linear((0, 0), (0, 50), mood.rock[2] + "00", mood.rock[2]))
        brush.halo(root[-1], 17, mood.shine, 0.5)
        brush.circle(root[-1], 2.4).fill(mood.shine)
    return brush.picture()
