"""Shots, power-ups, explosions and the pictures of particles."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from art.drawing import Drawing, linear, radial
from art.noise import cells, noise
from art.picture import Color, Picture, grid, masked, over, rgba, step
from art.shading import blur, glowing, lit, outlined, ramp
from art.sheet import Clip

from .model import Model
from .palette import AZURE, BRASS, FUR, HARM, INK, IRON, JADE, RED

_FIRE = {0: "#30243c", 0.16: "#584058", 0.3: "#a82c30", 0.48: "#f86820", 0.68: "#ffc040",
         0.86: "#fff4b0", 1: "#ffffff"}


def _dart(length: int, half: float, colors: Sequence[Color]) -> Picture:
    """A shot of the ship's, with a dark rim so that it shows against white cloud too."""
    drawing = Drawing(length + 12, int(half * 2) + 12, origin=(6, half + 6))
    for inset, color in ((0, colors[2]), (0.5, colors[4])):
        paint = linear((0, 0), (length, 0), rgba(color, 0), color, color)
        high = half * (1 - inset)
        drawing.blob((0, 0), (0, 0), (length * 0.75, -high), (length - inset * 4, 0),
                     (length * 0.75, high)).fill(paint)
    return glowing(outlined(drawing.picture(), rgba(colors[1], 0.8)), colors[2], 2, 0.8)


def _orb(radius: float) -> Picture:
    size = int(radius * 2) + 14
    drawing = Drawing(size, size, origin=(size / 2, size / 2))
    drawing.circle((0, 0), radius).stroke(HARM[0], 3)
    drawing.fill(radial((0, 0), radius, HARM[4], HARM[4], HARM[3], HARM[2], HARM[1]))
    return glowing(drawing.picture(), HARM[2], 2.2, 0.9)


def emblem(model: Model, kind: str) -> None:
    """What a power-up does, in white, within 11 pixels of the origin."""
    if kind == "energy":
        model.blob((0, 10), (0, 10), (-10, -2), (-6, -8.5), (0, -4), (0, -4), (6, -8.5), (10, -2))
    elif kind == "lance":
        model.polygon((4, -12), (-8, 2), (-1, 2), (-4, 12), (8, -3), (1, -3))
    elif kind == "spread":
        for degrees in (-36, 0, 36):
            with model.at((-10, 0), degrees):
                model.blob((1, 0), (1, 0), (14, -3), (21, 0), (21, 0), (14, 3))
    else:
        for y in (-4.5, 4.5):
            model.polygon((-9, y - 2.8), (4, y - 2.8), (11, y), (4, y + 2.8), (-9, y + 2.8))
    model.stroke(rgba(INK, 0.6), 2.4).fill("#ffffff")


def _halo(size: int, color: Color) -> Picture:
    """Too faint to collide. shaders/glow.glsl turns it into rays."""
    return _radial(size, {0.35: rgba(color, 0.42), 1: rgba(color, 0)})


POWER_COLORS = {"cannon": FUR, "spread": JADE, "lance": AZURE, "energy": RED}


def power_up(kind: str, phase: float) -> Picture:
    model, colors = Model(96, 96), POWER_COLORS[kind]
    for side in (-1, 1):
        for feather in range(3):
            with model.at((0, 0), scale=(side, 1)):
                with model.at((15, 0), 14 - 22 * feather + 18 * math.sin(phase * math.tau)):
                    length = 17 + 4 * feather
                    model.blob((0, 0), (length * 0.6, -4), (length, 0), (length * 0.6, 3.6))
                    model.solid(("#485888", "#a8c0e0", "#ffffff", "#ffffff"), 1.5, line=0.5)
    model.circle((0, 0), 19.5)
    model.solid(BRASS, 3, tone=0.15)
    model.circle((0, 0), 16).fill(radial((0, 6), 22, colors[3], colors[2], colors[1]))
    model.stroke(colors[0], 1)
    with model.at((0, 0), scale=(1 + 0.07 * math.cos(phase * math.tau),) * 2):
        emblem(model, kind)
    model.arc((0, 0), 13, 200, 250).stroke("#ffffffb0", 1.8)
    return over(_halo(96, colors[3]), model.finished())


def _star(model: Drawing, radius: float, waist: float, points: int) -> None:
    model.polygon(*(((radius, waist)[k % 2] * math.sin(math.pi * k / points),
                     -(radius, waist)[k % 2] * math.cos(math.pi * k / points))
                    for k in range(2 * points)))


def sunmote(phase: float) -> Picture:
    model = Model(52, 52)
    with model.at((0, 0), scale=(0.76 + 0.24 * math.cos(phase * math.tau), 1)):
        _star(model, 15, 7.6, 5)
        model.solid(("#a04810", "#f09010", "#ffd030", "#fff490", "#ffffff"), 4, shine=1, tone=0.05)
    return over(_halo(52, "#ffe890"), model.finished())


def explosion(size: int, age: float, seed: int) -> Picture:
    """Balls of fire that fly apart, cool to smoke and are eaten away."""
    random = Random(seed)
    x, y = grid(size, size)
    growth = 1 - (1 - age) ** 3.2
    height = np.zeros_like(x)
    for ball in range(13):
        angle = ball * 2.4
        reach = size * 0.29 * (ball / 12) ** 0.5 * (0.25 + 0.75 * growth)
        radius = size * random.uniform(0.11, 0.17) * (0.55 + 0.5 * growth)
        square = ((x - size / 2 - math.cos(angle) * reach) ** 2
                  + (y - size / 2 - math.sin(angle) * reach + age * size * 0.02) ** 2)
        height = np.maximum(height, np.sqrt(np.clip(radius ** 2 - square, 0, None)))
    lumps = 0.6 - cells(size, size, size / 11, seed)[0]
    middle = np.hypot(x - size / 2, y - size / 2) / size * 2
    body = height / (size * 0.14) + 0.3 * lumps * (height > 0)
    left = body - step(age, 0.4, 1.08) * (1.9 - middle)
    heat = 0.62 - 1.05 * age + 0.55 * body - 0.5 * middle + 0.2 * lumps
    heat = np.maximum(heat, 0.2 * lit(blur(height + lumps * size * 0.05, 1)))
    return masked(ramp(heat, _FIRE), blur(step(left, 0.03, 0.16), 0.6) * (1 - 0.5 * age ** 3))


def _radial(size: int, colors: dict[float, Color]) -> Picture:
    x, y = grid(size, size)
    return ramp(np.hypot(x - size / 2, y - size / 2) / size * 2, colors)


def _smoke() -> Picture:
    x, y = grid(40, 40)
    body = 1 - np.hypot(x - 20, y - 20) / 17 + 0.14 * noise(40, 40, 8, 3, octaves=2)
    return masked(ramp(1.1 - y / 60, ("#d0bcc8", "#ffffff")), step(body, 0, 0.4))


def particles() -> dict[str, Picture]:
    wind, spark, twinkle = Drawing(160, 5), Drawing(26, 6), Drawing(32, 32, origin=(16, 16))
    wind.ellipse((80, 2.5), 80, 1.4).fill(linear((0, 0), (160, 0), "#ffffff", "#ffffff00"))
    spark.ellipse((13, 3), 13, 2.2).fill(linear((0, 0), (26, 0), "#ffffff30", "#ffffff"))
    _star(twinkle, 15, 3, 4)
    twinkle.fill()
    cog, plate = Model(20, 20), Model(20, 20)
    cog.cog((0, 0), 8, 7)
    plate.polygon((-8, -3), (2, -6), (8, 1), (-2, 5))
    plate.solid(IRON, 2, tone=0.2)
    return {
        "wind": wind.picture(), "spark": spark.picture(), "smoke": _smoke(),
        "twinkle": glowing(twinkle.picture(), "#ffffff", 2),
        "cog": cog.finished(0.5), "plate": plate.finished(0.5),
        "glow": _radial(64, {0: "#ffffff", 0.25: "#ffffffa0", 0.6: "#ffffff28", 1: "#ffffff00"}),
        "ring": _radial(128, {0.6: "#ffffff00", 0.86: "#ffffff40", 0.94: "#ffffff",
                              1: "#ffffff00"}),
    }


def shots() -> dict[str, Picture]:
    return {"cannon": _dart(34, 4.5, FUR), "spread": _dart(22, 5.5, JADE),
            "lance": _dart(92, 6, AZURE), "orb": _orb(7), "big_orb": _orb(12)}


def effects() -> dict[str, dict[str, Clip]]:
    def burst(size: int, count: int, seed: int) -> dict[str, Clip]:
        frames = [explosion(size, frame / count, seed) for frame in range(count)]
        return {"burst": Clip(frames, 34, loops=False)}

    return {
        "power_up": {kind: Clip([power_up(kind, frame / 8) for frame in range(8)], 70)
                     for kind in POWER_COLORS},
        "sunmote": {"spin": Clip([sunmote(frame / 8) for frame in range(8)], 80)},
        "blast": burst(128, 14, 1),
        "big_blast": burst(224, 16, 2),
    }
