"""The skies, and the strips of land that slide before them."""

import math
from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from art.drawing import linear, radial
from art.noise import noise, warped, wave
from art.picture import (Field, Picture, Point, blank, grid, masked, mix, over, resized, stamp,
                         step, washed)
from art.shading import blur, lit, ramp, shifted

from . import buildings
from .brush import Brush, course, shade
from .moods import CASTLE, FELL, GROTTO, MEADOW, WOODS, Mood

SCREEN = 1280, 720
WIDTH, HEIGHT = 1920, 720  # Of a strip, which repeats across.
SIZES = {"sky": SCREEN, "clouds": (WIDTH, 400), "far": (WIDTH, HEIGHT), "middle": (WIDTH, HEIGHT),
         "near": (WIDTH, HEIGHT), "mist": (WIDTH, 300), "fronds": (WIDTH, 170)}
_X, _Y = grid(WIDTH, HEIGHT)


def _moon(brush: Brush, center: Point, radius: float) -> None:
    brush.halo(center, radius * 3.6, "#c8c0ff", 0.7)
    brush.circle(center, radius).fill(radial(center, radius, "#fffcec", "#fff8e4", "#f0e4dc"))
    size = int(2 * radius)
    seas = step(noise(size, size, radius / 2.4, 5, 5, 0.6), 0, 0.6)
    with brush.inside():
        brush.paste(masked("#b0a0c860", seas), (center[0] - radius, center[1] - radius))


def _rays(source: Point, color: str, strength: float) -> Picture:
    x, y = grid(*SCREEN)
    turn = (np.arctan2(y - source[1], x - source[0]) / math.tau % 1 * 2047).astype(int)
    beams = step(wave(2048, 22, 3, 2)[turn], -0.2, 0.7)
    return masked(color, strength * beams * step(np.hypot(x - source[0], y - source[1]), 1100, 0))


def _aurora(seed: int, height: float, colors: Sequence[str]) -> Picture:
    y = grid(*SCREEN)[1]
    above = height + 110 * wave(SCREEN[0], 300, seed, 2) - y
    folds = 0.75 + 0.3 * wave(SCREEN[0], 16, seed, 3) + 0.45 * wave(SCREEN[0], 240, seed + 1)
    return masked(ramp(above / 210, colors),
                  0.85 * folds * step(above, -16, 10) * np.exp(-np.maximum(above, 0) / 95))


def sky(mood: Mood) -> Picture:
    brush, random = Brush(*SCREEN, (0, 0)), Random(1)
    brush.paste(ramp(grid(*SCREEN)[1] / 560, mood.sky))
    for _ in range({MEADOW: 30, WOODS: 160, GROTTO: 0}.get(mood, 520)):
        x, y = random.uniform(0, SCREEN[0]), random.uniform(0, 1) ** 1.5 * 420
        light = (1.0, 1.0, 1.0, (1 - y / (150 if mood is MEADOW else 440)) * random.uniform(0.4, 1))
        if random.random() < 0.05:
            brush.star((x, y), random.uniform(4, 8), 4, 0.18).fill(light)
        else:
            brush.circle((x, y), random.uniform(0.5, 1.3)).fill(light)
    if mood is MEADOW:
        brush.paste(_rays((860, 270), "#fff0b8", 0.2))
        brush.halo((860, 270), 520, "#ffe090", 0.9)
        brush.circle((860, 270), 74).fill(radial((860, 270), 74, "#fffff0", "#fffce0", "#fff0b0"))
    elif mood is WOODS:
        _moon(brush, (420, 150), 58)
        brush.paste(_rays((380, -200), "#ffc8e8", 0.14))
    elif mood is GROTTO:
        brush.paste(_rays((820, -260), "#b0fff0", 0.5))
    elif mood is FELL:
        brush.paste(_aurora(4, 170, ("#70a0ff", "#b060f0", "#6030c0")))
        brush.paste(_aurora(9, 250, ("#a0ffc8", "#30e0b0", "#4080e0", "#9050e0")))
    else:
        _moon(brush, (820, 230), 170)
    return brush.picture()


def clouds(mood: Mood) -> Picture:
    """Long banks, lit from below by the sun or from above by the moon."""
    height = SIZES["clouds"][1]
    y = _Y[:height]
    body = noise(WIDTH, height, 46, 11, 2, stretch=6)
    body += 0.3 * noise(WIDTH, height, 15, 5, 3, 0.55, 2)
    body = warped(body, 22 * noise(WIDTH, height, 30, 2), 0)
    body = body - (0.36 if mood is MEADOW else 0.56) - step(y, 70, 0) - 1.2 * step(y, 250, height)
    towards = 7 if mood in (MEADOW, WOODS) else -7
    tone = 0.56 + 1.1 * (body - shifted(body, 0, -towards)) - 0.45 * body + (y - 180) / 700
    return masked(ramp(blur(tone, 1.2, wrap=True), mood.clouds), 0.92 * step(body, -0.04, 0.24))


def _hazed(picture: Picture, mood: Mood, depth: int, share: float, mist_from: float) -> Picture:
    """Sinks a strip into the air of that depth, all but its lights."""
    shining = step(picture[..., :3].max(axis=-1), 0.975, 0.995) * step(picture[..., 3], 0.8, 1)
    sunk = washed(picture, mood.hazes[depth], share * (1 - 0.85 * shining))
    solid = step(picture[..., 3], 0.6, 1)
    sunk = washed(sunk, mood.mist, 0.45 * solid * (1 - shifted(solid, -2, 3)))
    mist = step(_Y + 26 * noise(WIDTH, HEIGHT, 60, depth, 2, stretch=5), mist_from, mist_from + 260)
    return washed(sunk, mood.mist, mist * (0.85, 0.62, 0.3)[depth])


def _mountains(mood: Mood, foot: float, rise: float, seed: int) -> Picture:
    peaks = 1 - np.abs(wave(WIDTH, 330, seed)) * 2 - 0.3 * np.abs(wave(WIDTH, 90, seed + 1, 4))
    below = _Y - (foot - rise * peaks)
    ridges = -np.abs(noise(WIDTH, HEIGHT, 150, seed, 4, 0.45, 0.6))
    light = lit(60 * ridges + 0.9 * rise * peaks * step(below, 260, -60), (0.8, -0.3, 0.5))
    snow = step(below + 90 * ridges, 130, 60) * (mood is FELL)
    picture = washed(ramp(0.25 + 0.6 * step(light, 0.3, 0.7), mood.rock),
                     ramp(step(light, 0.25, 0.7), mood.turf), snow)
    return masked(picture, step(below, -1, 1))


def _hill(mood: Mood, line: Field) -> Picture:
    below = _Y - line
    return masked(ramp(0.55 - below / 150, mood.turf), step(below, -1, 1))


def _plant(strip: Picture, line: Field, kinds: Sequence[Picture], count: int, size: float,
           seed: int) -> None:
    """Stands pictures along a skyline, in several sizes and facing either way."""
    random = Random(seed)
    for index in range(count):
        kind, scale = kinds[index % len(kinds)], size * random.uniform(0.7, 1.15)
        picture = resized(kind, int(kind.shape[1] * scale), int(kind.shape[0] * scale))
        x = int((index + random.uniform(0.1, 0.9)) * WIDTH / count)
        stamp(strip, picture[:, ::random.choice((1, -1))], x - picture.shape[1] // 2,
              int(line[x] + 22 * scale + 4) - picture.shape[0], wrap=True)


def _cavern(mood: Mood, reach: float, seed: int) -> Picture:
    """Stalactites and stalagmites, some of which have met."""
    teeth = [np.maximum(wave(WIDTH, 70, seed + k, 3, 0.45), 0) ** 1.5 for k in (0, 1)]
    columns = step(wave(WIDTH, 130, seed + 2), 0.2, 0.95) ** 2
    x = (_X + 7 * noise(WIDTH, HEIGHT, 22, seed, 2, stretch=3)).astype(int) % WIDTH
    roof = (reach * 0.5 + 260 * teeth[0] + 420 * columns)[x] - _Y
    floor = _Y - (HEIGHT - reach * 1.5 - 200 * teeth[1] - 360 * columns)[x]
    mask = step(np.maximum(roof, floor), -3, 3)
    light = lit(blur(mask, 14, wrap=True) * 60 + 9 * noise(WIDTH, HEIGHT, 90, seed, 2, stretch=0.4),
                (0.8, -0.2, 0.5))
    tone = 0.2 + 0.22 * (step(light, 0.3, 0.34) + step(light, 0.58, 0.62) + step(light, 0.8, 0.84))
    glow_worms = step(noise(WIDTH, HEIGHT, 4, seed), 1.42, 1.55) * step(roof, 0, 30)
    return masked(washed(ramp(tone, mood.rock), mood.shine, glow_worms), mask)


def strips(mood: Mood, props: Mapping[str, Picture]) -> dict[str, Picture]:
    """The far, middle and near scenery, of the same things that stand in the level."""
    tall = [picture for name, picture in props.items() if name.startswith("tall")]
    lines = [foot + rise * wave(WIDTH, size, seed, 2, 0.3) for foot, rise, size, seed
             in ((390, 44, 330, 4), (455, 56, 380, 7), (570, 50, 420, 12))]
    far, middle, near = (blank(WIDTH, HEIGHT) for _ in range(3))
    if mood is CASTLE:
        _plant(far, lines[0], [buildings.castle(mood, 1)], 4, 0.5, 1)
        _plant(middle, lines[1], [buildings.castle(mood, 2), tall[0], tall[0]], 6, 0.8, 5)
    else:
        _plant(far, lines[0], tall, 44, 0.3 if mood is WOODS else 0.13, 1)
        _plant(middle, lines[1], tall, 13, 0.5 if mood is WOODS else 0.36, 2)
    if mood in (MEADOW, FELL):
        stamp(far, resized(buildings.castle(mood, 1), 253, 275), 330, int(lines[0][456]) - 255)
        _plant(middle, lines[1], [props["house"]], 4, 0.3, 8)
    _plant(near, lines[2], tall, 5, 0.95 if mood is WOODS else 0.8, 3)
    _plant(near, lines[2], [props["low 1"], props["low 2"]], 20, 0.8, 4)
    far, middle, near = (over(strip, _hill(mood, line))
                         for strip, line in zip((far, middle, near), lines))
    if mood is GROTTO:
        far, middle, near = (over(_cavern(mood, reach, seed), strip) for strip, reach, seed
                             in ((far, 190, 2), (middle, 100, 21), (near, 30, 33)))
    far = _hazed(far, mood, 0, 0.82, 310)
    if mood not in (GROTTO, WOODS):
        peaks = _mountains(mood, 380, 190 if mood is FELL else 110, 6)
        peaks = washed(peaks, mix(mood.hazes[0], mood.sky[3], 0.3), 0.4 if mood is FELL else 0.85)
        far = over(washed(peaks, mood.mist, 0.9 * step(_Y, 280, 470)), far)
    return {"far": far, "middle": _hazed(middle, mood, 1, 0.8, 390),
            "near": _hazed(near, mood, 2, 0.8, 480)}


def fronds(mood: Mood) -> Picture:
    """Dark leaves that pass in front of everything, along the foot of the level."""
    brush, random = Brush(*SIZES["fronds"], (0, SIZES["fronds"][1])), Random(5)
    for middle in (150, 420, 900, 1120, 1640):
        for _ in range(13):
            lean = random.uniform(-48, 48)
            stem = course((middle + lean * 1.6, 8), lean * 0.6 - 90, random.uniform(60, 150), lean)
            brush.limb(stem, 3)
            for k in range(6, 25, 3) if random.random() < 0.6 else ():
                for side in (-45, 45):
                    brush.leaf(stem[k], lean * (0.6 + k / 24) - 90 + side, 32 - 0.7 * k, 0.26)
            brush.fill(shade(("#080414", mood.rock[0]), random.random()))
    return brush.picture()


def mist(mood: Mood) -> Picture:
    """It drifts between the background plane and the ground."""
    height = SIZES["mist"][1]
    rise = _Y[:height] / height + 0.1 * noise(WIDTH, height, 60, 8, 3, stretch=4)
    return masked(mix(mood.hazes[1], mood.mist, 0.4), 0.7 * step(rise, 0.1, 1.1))


def knoll(mood: Mood, props: Mapping[str, Picture]) -> Picture:
    """What Wick stands on in the title screen."""
    brush, random = Brush(640, 620, (0, 0)), Random(2)

    def height_at(x: float) -> float:
        return 490 + ((x - 170) / 470) ** 2 * 150

    for name, x in (("tall 2", 70), ("low 1", 60), ("low 5", 440), ("small 1", 350)):
        picture = props[name]
        brush.paste(picture, (x - picture.shape[1] // 2, round(height_at(x)) + 12 - len(picture)))
    brush.polygon((0, 640), *((x, height_at(x)) for x in range(0, 641, 10)))
    brush.fill(linear((0, 490), (0, 620), mood.turf[1], mood.rock[1], mood.rock[0]))
    for row in range(6, -1, -1):
        for x in range(0, 640, 3):
            root = x, height_at(x) + 7 * row + random.uniform(2, 10)
            brush.leaf(root, random.uniform(-110, -65), random.uniform(9, 18), 0.18)
            brush.fill(shade(mood.turf, 0.8 - 0.12 * row + random.uniform(-0.1, 0.1)))
    return brush.picture()
