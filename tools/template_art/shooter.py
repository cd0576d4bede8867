"""A nebula, with drones, saucers and a mothership."""

import math
from pathlib import Path

import numpy as np

from art import tmx
from art.drawing import Drawing, linear, radial
from art.icon import save_icon
from art.noise import noise
from art.picture import Picture, masked, over, resized, save, step
from art.shading import glowing, outlined, ramp
from art.sheet import Clip

from . import figures
from .figures import INK, turns
from .maps import TILE, Level, Thing
from .scenery import HEIGHT, WIDTH

COLUMNS = 96


def ship(turn: float = 0, scale: int = 1) -> Picture:
    d = Drawing(84, 56, scale, origin=(42, 30))
    d.polygon((-30, -22), (-18, -22), (2, -6), (-22, -4)).fill("#e0553d")
    d.box(-37, -7, 12, 14, 3).fill("#6b6f99")
    d.ellipse((6, -9), 15, 12).fill(linear((0, -22), (0, -4), "#d9fbff", "#3fb4e8"))
    d.circle((6, -8), 7).fill("#ff9a55").circle((9, -10), 1.5).fill(INK)
    d.blob((39, 3), (39, 3), (16, -7), (-24, -10), (-31, 0), (-24, 11), (14, 12))
    d.fill(linear((0, -10), (0, 12), "#ffffff", "#dfe3f5", "#8f96c4"))
    with d.inside():
        d.box(22, -12, 20, 26).fill("#ff7a4d")
    d.polygon((-28, 22), (-16, 22), (8, 4), (-16, 4)).fill(linear((0, 4), (0, 22), "#ff9a55",
                                                                  "#d9453a"))
    d.circle((-20, -3), 2.2).fill((0.3, 1, 0.9, 0.6 + 0.4 * math.sin(turn)))
    return outlined(d.picture(), INK, 2 * scale)


def drone(turn: float) -> Picture:
    d = Drawing(60, 60, origin=(30, 30))
    for fin in range(3):
        with d.at((0, 0), math.degrees(turn) / 3 + 120 * fin):
            d.polygon((-9, -12), (3, -27), (10, -12)).fill("#ff5f9e")
    d.circle((0, 0), 17).fill(radial((-5, -7), 26, "#c9b8ff", "#5b3fb0"))
    d.circle((-3, 0), 9).fill("#fff6d0").circle((-6, 0), 4.5).fill("#e0204f")
    return outlined(d.picture(), INK, 2)


def saucer(turn: float, scale: int, light: str, dark: str) -> Picture:
    d = Drawing(96, 60, scale, origin=(48, 34))
    d.ellipse((0, 12), 19, 9).fill("#453a70")
    d.ellipse((0, -8), 21, 20).fill(radial((-7, -20), 34, "#eafff0", "#58d6a8", "#1f7a78"))
    d.ellipse((0, -8), 10, 9).fill("#ffffff").circle((-3, -8), 4.5).fill(INK)
    d.ellipse((0, 5), 44, 12).fill(linear((0, -7), (0, 17), light, dark))
    d.ellipse((0, 0), 27, 4).fill((1, 1, 1, 0.3))
    for lamp in range(5):
        x = 16 * lamp - 32
        d.circle((x, 10 - x * x / 260), 3).fill((1, 0.95, 0.5, 0.65 + 0.35 * math.sin(turn + lamp)))
    return outlined(d.picture(), INK, 1 + scale)


def shot(length: float, width: float, color: str) -> Picture:
    d = Drawing(int(length) + 20, int(width) + 20)
    d.box(10, 10, length, width, width / 2).fill("#ffffff").stroke(color, 3)
    return glowing(d.picture(), color, 3.5, 1.3)


def nebula() -> Picture:
    gas = noise(WIDTH, HEIGHT, 330, 4, 5, 0.55, 1.5)
    veil = noise(WIDTH, HEIGHT, 260, 9, 5, 0.55)
    return over(ramp(step(gas, gas.min(), gas.max()), ("#0b0a26", "#1b1450", "#43217a", "#93389a")),
                masked("#1f8fc4", 0.45 * step(veil, float(np.median(veil)), veil.max())))


def stars(count: int, size: float, seed: int) -> Picture:
    random = np.random.default_rng(seed)
    d = Drawing(WIDTH, HEIGHT)
    for _ in range(count):
        place = random.uniform(4, WIDTH - 4), random.uniform(4, HEIGHT - 4)
        d.circle(place, size * random.uniform(0.5, 1))
        d.fill((random.uniform(0.75, 1), 0.9, 1, random.uniform(0.35, 0.9)))
    return d.picture()


def planet() -> Picture:
    d = Drawing(2048, 420, origin=(900, 210))

    def ring(start: float) -> None:
        with d.at((0, 0), -16, (1, 0.24)):
            d.arc((0, 0), 250, start, start + 180).stroke("#9a7ab8", 34)
            d.arc((0, 0), 284, start, start + 180).stroke("#6b549a", 14)

    ring(180)
    d.circle((0, 0), 150).fill("#d98a80")
    with d.inside(), d.at((0, 0), -16):
        for y, width, color in ((-95, 22, "#e8ab90"), (-45, 30, "#b8687f"), (10, 16, "#e8ab90"),
                                (70, 34, "#a85a80")):
            d.curve((-160, y - 12), (0, y + 12), (160, y - 12)).stroke(color, width)
    d.circle((0, 0), 150).fill(radial((-70, -70), 260, (0.1, 0.07, 0.3, 0), (0.1, 0.07, 0.3, 0.3),
                                      (0.07, 0.05, 0.22, 0.97)))
    ring(0)
    return d.picture()


def paint(folder: Path) -> None:
    def spinning(frames: list[Picture]) -> dict[str, Clip]:
        return {"fly": Clip(frames, 80)}

    things = {
        "ship": Thing(spinning([ship(turn) for turn in turns(4)])),
        "drone": Thing(spinning([drone(turn) for turn in turns(6)])),
        "saucer": Thing(spinning([saucer(turn, 1, "#ffd07a", "#d0603f") for turn in turns(6)])),
        "mothership": Thing(spinning([saucer(turn, 3, "#ff8fb8", "#7a2a80") for turn in turns(6)]))}
    level = Level(folder, (COLUMNS, 11), things, {}, {
        "title": "The Violet Nebula", "scroll_first_seconds": 0.45, "scroll_least_seconds": 0.3})
    level.backdrop("nebula.jpg", nebula(), (0.04, 0))
    level.backdrop("far_stars.png", stars(260, 1.2, 1), (0.08, 0))
    level.backdrop("planet.png", planet(), (0.14, 0), 250)
    level.backdrop("near_stars.png", stars(50, 2.2, 2), (0.4, 0), 0, {"drift_x": -30.0})

    level.objects("courses")
    for name, points in (("wave", [(-180 * n, 90 * (0, -1, 0, 1)[n % 4]) for n in range(9)]),
                         ("hover", [(0, 0), (0, -170), (0, 170), (0, 0)])):
        course = level.map.object(level.layer, name=name, x=1700, y=350)
        tmx.add_points(course, "polyline", points)
    level.objects("things")
    level.put("ship", 200, 380)
    for column, y in ((19, 250), (27, 520), (36, 200), (46, 420), (55, 560), (63, 240), (71, 440)):
        for place in range(5):
            level.put("drone", column * TILE + 70 + 8 * place, y,
                      {"path": "wave", "delay_seconds": 0.35 * place})
    for column, y in ((32, 360), (42, 580), (51, 170), (60, 400), (68, 600), (76, 190), (78, 520)):
        level.put("saucer", column * TILE, y)
    level.put("mothership", (COLUMNS - 3.5) * TILE, 440, {"path": "hover", "at_end": "repeat"})
    level.save()
    save(shot(26, 7, "#4fe3ff"), folder / "sprites/bolt.png")
    save(shot(14, 14, "#ff5f7e"), folder / "sprites/orb.png")
    save(figures.heart(), folder / "sprites/heart.png")
    save_icon(resized(ship(0, 3), 222, 148), "#7a3fb0", "#1b1450", folder / "icon.png")
