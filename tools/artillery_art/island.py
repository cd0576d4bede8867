"""The level: an island at sunset, with a peak between two tanks."""

from pathlib import Path

import numpy as np

from art import tmx
from art.drawing import Drawing, linear, radial
from art.noise import noise, wave
from art.picture import (Field, Picture, blank, grid, masked, over, palettise, save, stamp, step,
                         washed)
from art.shading import blur, ramp
from art.tilesets import save_collection

from .tanks import PAINTS, tank

WIDTH, HEIGHT, TILE = 1920, 1080, 40
SHORE = ((0, 1080), (50, 1000), (130, 770), (220, 730), (400, 735), (520, 800), (640, 790),
         (780, 600), (900, 480), (990, 470), (1090, 580), (1230, 760), (1370, 810), (1500, 715),
         (1690, 705), (1790, 750), (1870, 1000), (1920, 1080))
TANKS_AT = (310, 1600)
PINES = ((40, 0.9), (95, 0.7), (505, 0.7), (560, 1), (625, 0.8), (690, 1.1), (1215, 1),
         (1275, 0.75), (1340, 1.1), (1400, 0.7), (1830, 0.8), (1875, 1))


def sky() -> Picture:
    d = Drawing(WIDTH, HEIGHT)
    d.box(0, 0, WIDTH, HEIGHT).fill(
        linear((0, 0), (0, 820), "#2c2a6b", "#5d4a9c", "#c46fa0", "#ffa585", "#ffdc9a"))
    sun = (1330, 520)
    d.circle(sun, 520).fill(radial(sun, 520, (1, 0.93, 0.7, 0.7), (1, 0.8, 0.6, 0.18),
                                   (1, 0.8, 0.6, 0)))
    d.circle(sun, 84).fill("#fff6d8")
    random = np.random.default_rng(1)
    for x, y, size in random.uniform((0, 0, 1), (WIDTH, 300, 2.2), (90, 3)):
        d.circle((x, y), size).fill((1, 1, 1, 0.8 * (1 - y / 300)))
    return d.picture()


def clouds() -> Picture:
    d = Drawing(WIDTH, 320)
    for x, y, size in ((230, 190, 1.1), (640, 70, 0.7), (1130, 130, 0.9), (1640, 260, 1.2)):
        with d.at((x, y), 0, (size, size)):
            d.box(-170, 0, 340, 26, 13).box(-110, -22, 170, 40, 20).box(-20, 18, 230, 20, 10)
            d.fill(linear((0, -22), (0, 38), (0.85, 0.6, 0.8, 0.5), (1, 0.8, 0.7, 0.8)))
    return d.picture()


def mountains() -> Picture:
    _, y = grid(WIDTH, 560)
    picture = blank(WIDTH, 560)
    for top, seed, colors in ((10, 4, ("#c77fa6", "#ffbf9c")), (150, 9, ("#8d62a0", "#e79a9e"))):
        line = wave(WIDTH, 320, seed, 4, 0.42)
        depth = y - (top + 190 * (line - line.min()) / np.ptp(line))[None, :]
        picture = over(picture, masked(ramp((y - top) / 380, colors), step(depth, -1, 1)))
    return picture


def sea(height: int, crests: int, colors: tuple[str, str]) -> Picture:
    x, y = grid(WIDTH, height)
    depth = y - 10 - 6 * np.sin(x * crests * 2 * np.pi / WIDTH)
    water = washed(ramp(y / height, colors), "#ffe3d0", 0.8 * step(depth, 5, 3))
    return masked(water, step(depth, -1, 1))


def skyline() -> Field:
    xs, ys = zip(*SHORE)
    line = np.pad(np.interp(np.arange(WIDTH), xs, ys), 60, "edge")
    window = np.hanning(121)
    result: Field = np.convolve(line, window / window.sum(), "valid") + 4 * wave(WIDTH, 90, 2)
    return result


def pocket(x: float, y: float, wide: float, high: float) -> Field:
    xs, ys = grid(WIDTH, HEIGHT)
    distance = np.hypot((xs - x) / wide, (ys - y) / high) + 0.3 * noise(WIDTH, HEIGHT, 40, 5)
    result: Field = (distance < 1).astype(np.float32)
    return result


def pine(size: float) -> Picture:
    d = Drawing(80, 130, origin=(40, 130))
    with d.at((0, 0), 0, (size, size)):
        d.box(-4, -30, 8, 30).fill("#4a2c40")
        for foot, half in ((-26, 30), (-46, 24), (-64, 17)):
            d.polygon((-half, foot), (0, foot - 40), (half, foot))
            d.fill(linear((-half, 0), (half, 0), "#1d4a58", "#27705f", "#7fbf6a"))
    return d.picture()


def woods() -> Picture:
    line = 150 + 22 * wave(WIDTH, 380, 6)
    picture = blank(WIDTH, 480)
    for x, size in PINES:
        stamp(picture, pine(size), x - 40, round(line[x]) - 118)
    depth = grid(WIDTH, 480)[1] - line[None, :]
    hill = masked(ramp(depth / 260, ("#2f6a66", "#4a4f86")), step(depth, -1, 1))
    return washed(over(picture, hill), "#a06fa5", 0.5)


def earth(surface: Field) -> Picture:
    x, y = grid(WIDTH, HEIGHT)
    depth = y - surface[None, :]
    height = 0.7 * (y - 470) + 0.3 * depth + 22 * noise(WIDTH, HEIGHT, 120, 2, 2, stretch=3)
    soil = ramp(np.floor(height / 44) / 11,
                ("#d99362", "#b86a50", "#c47c5a", "#94505a", "#a05c5e", "#683f62", "#47305a"))
    d = Drawing(WIDTH, HEIGHT)
    for left, top, size in np.random.default_rng(3).uniform((0, 460, 2), (WIDTH, HEIGHT, 9),
                                                            (520, 3)):
        d.ellipse((left, top + 2), size, size * 0.7).fill((0.1, 0, 0.1, 0.22))
        d.ellipse((left, top), size, size * 0.7).fill((1, 0.85, 0.75, 0.2))
    # Turf is as thick on a slope as on the level, and gives way to rock above the sea.
    turf = (16 + 6 * np.abs(np.sin(x / 9))) * np.hypot(1, np.gradient(surface))[None, :]
    turf *= step(surface, 900, 800)[None, :]
    soil = washed(over(soil, d.picture()), "#3d2440", 0.5 * step(depth - turf, 9, 7))
    soil = over(soil, masked(ramp(depth / 26, ("#c4e070", "#3f9460")), step(depth - turf, 1, 0)))
    return masked(soil, step(depth, -1, 1))


def save_level(folder: Path) -> None:
    level = tmx.orthogonal_map(WIDTH // TILE, HEIGHT // TILE, TILE, parallaxoriginx=WIDTH // 2,
                               parallaxoriginy=HEIGHT // 2)
    save_collection("tanks", {team: tank(team) for team in PAINTS}, folder)
    tmx.add(level.root, "tileset", firstgid=1, source="tanks.tsx")

    def image_layer(file: str, picture: Picture, properties: tmx.Properties | None = None,
                    **attributes: tmx.Value) -> None:
        path = folder / "island" / file
        save(picture, path, thrifty=path.suffix == ".jpg")
        if path.suffix == ".png":
            palettise(path)
        layer = level.layer("imagelayer", path.stem, **attributes)
        tmx.add(layer, "image", source=f"island/{file}", width=picture.shape[1],
                height=picture.shape[0])
        tmx.add_properties(layer, properties)

    image_layer("sky.jpg", sky(), parallaxx=0.3, repeatx=1)
    image_layer("clouds.png", clouds(), {"drift_x": -6.0}, offsety=170, parallaxx=0.4, repeatx=1)
    image_layer("mountains.png", mountains(), offsety=520, parallaxx=0.6, repeatx=1)
    image_layer("woods.png", woods(), offsety=600, parallaxx=0.8, repeatx=1)
    image_layer("far_sea.png", sea(150, 24, ("#8a7cc4", "#4a4a9c")), {"drift_x": 10.0},
                offsety=950, repeatx=1)

    surface = skyline()
    sand = np.maximum(pocket(850, 745, 125, 30), pocket(1130, 830, 115, 26))
    water = pocket(960, 600, 78, 36)
    soil = earth(surface)
    depth = grid(WIDTH, HEIGHT)[1] - surface[None, :]
    image_layer("wall.png", masked(washed(soil, "#2e2040", 0.72), step(depth, 30, 34)))
    hollows = np.maximum(sand, water)
    ground = washed(soil, "#2a1f3d", 0.8 * blur(hollows, 6))
    image_layer("terrain.png", masked(ground, 1 - hollows))
    for name, paint, mask in (
            ("sand", ramp(0.5 + 0.5 * noise(WIDTH, HEIGHT, 3, 5), ("#d9a860", "#fae0a0")), sand),
            ("water", blank(WIDTH, HEIGHT, "#4fa8e8"), water)):
        image_layer(f"{name}.png", masked(paint, mask), {"terrain": True})

    tanks = level.layer("objectgroup", "tanks")
    for index, (team, x) in enumerate(zip(PAINTS, TANKS_AT)):
        height, width = tank(team).shape[:2]
        level.object(tanks, name=team, type="tank", gid=1 + index, x=x - width // 2,
                     y=round(surface[x]) - 2, width=width, height=height)
    image_layer("sea.png", sea(110, 16, ("#5a6cc0", "#23265e")), {"drift_x": -16.0}, offsety=985,
                repeatx=1)
    level.save(folder / "island.tmx")
