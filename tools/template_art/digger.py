"""A hill to dig into, with gems, gold, sand, water and lava."""

from pathlib import Path

import numpy as np

from art import tmx
from art.drawing import Drawing
from art.icon import save_icon
from art.noise import cells, noise, wave
from art.picture import Field, Picture, blank, grid, masked, over, palettise, save, step, washed
from art.shading import blur, lit, ramp

from . import figures, scenery
from .maps import TILE, Level, Thing

WIDTH, HEIGHT = 20 * TILE, 28 * TILE
GEMS = ((700, 560), (330, 800), (860, 1010), (470, 1290), (900, 1600))
# Each is the middle and the two radii of a blob.
POCKETS = {
    "indestructible": ((150, 560, 80, 52), (1090, 800, 95, 60), (150, 1130, 90, 66),
                       (1130, 1330, 85, 70), (620, 1700, 110, 50)),
    "valuable": ((520, 600, 40, 24), (930, 500, 46, 24), (560, 930, 50, 26), (730, 1230, 52, 28),
                 (230, 1330, 46, 30), (660, 1480, 56, 28), (1120, 1660, 60, 34)),
    "sand": ((880, 690, 110, 50), (340, 1060, 80, 44)),
    "water": ((1130, 560, 100, 52), (120, 890, 80, 50)),
    "lava": ((1090, 1110, 110, 46), (220, 1580, 150, 58)),
}
# The engine's own, by which it reads a material map.
MATERIAL_COLORS = {"soft": "#8b5a2b", "indestructible": "#202030", "valuable": "#ffd700",
                   "sand": "#e0c080", "water": "#3070e0", "lava": "#ff5010"}


def pockets(material: str) -> Field:
    x, y = grid(WIDTH, HEIGHT)
    wobble = 0.2 * noise(WIDTH, HEIGHT, 50, len(material))
    distance = np.min([np.hypot((x - left) / wide, (y - top) / high)
                       for left, top, wide, high in POCKETS[material]], axis=0)
    result: Field = (distance + wobble < 1).astype(np.float32)
    return result


def look_of(material: str, mask: Field) -> Picture:
    match material:
        case "indestructible":
            relief = blur(mask, 13) * 34 + 2.5 * noise(WIDTH, HEIGHT, 30, 1)
            return ramp(lit(relief), ("#33334f", "#767a9e", "#d3d6e6"))
        case "valuable":
            return ramp(lit(-6 * cells(WIDTH, HEIGHT, 16, 1)[0]), ("#b8620f", "#ffc233", "#fffbd0"))
        case "sand":
            return ramp(0.5 + 0.5 * noise(WIDTH, HEIGHT, 3, 5), ("#d9b064", "#fae6a8"))
        case "lava":
            return ramp(0.5 + 0.5 * noise(WIDTH, HEIGHT, 14, 6), ("#e8381a", "#ff7a1f", "#ffd24a"))
    return blank(WIDTH, HEIGHT, "#45a5ee")


def pebbles() -> Picture:
    random = np.random.default_rng(3)
    d = Drawing(WIDTH, HEIGHT)
    for _ in range(520):
        x, y, size = random.uniform(0, WIDTH), random.uniform(0, HEIGHT), random.uniform(2, 9)
        d.ellipse((x, y + 2), size, size * 0.7).fill((0.1, 0, 0.1, 0.22))
        d.ellipse((x, y), size, size * 0.7).fill((1, 0.9, 0.8, 0.2))
    return d.picture()


def earth(surface: Field) -> tuple[Picture, Picture, Picture]:
    """The ground, its material map, and the wall behind it."""
    _, y = grid(WIDTH, HEIGHT)
    depth = y - surface[None, :]
    strata = np.floor((depth + 45 * noise(WIDTH, HEIGHT, 170, 2, 2, stretch=2)) / 150) / 10
    soil = over(ramp(strata, ("#b57a4d", "#a0603f", "#a86a52", "#80485a", "#634070", "#453866")),
                pebbles())
    inside = (depth > 0).astype(np.float32)
    wall = masked(washed(soil, "#1f1530", 0.62), step(depth, 8, 12))
    turf = 20 + 6 * np.abs(np.sin(np.arange(WIDTH) / 7))[None, :]
    ground = washed(soil, "#5f3a35", 0.6 * step(depth - turf, 8, 6))
    grass = ramp(depth / 26, ("#a4e86b", "#45ab52"))
    ground = over(ground, masked(grass, step(depth - turf, 1, 0)))
    materials = blank(WIDTH, HEIGHT, MATERIAL_COLORS["soft"])
    for material in POCKETS:
        mask = pockets(material)
        paint = look_of(material, mask)
        ground = over(washed(ground, "#2a1f3d", 0.7 * blur(mask, 5)), masked(paint, mask))
        materials = over(materials, masked(MATERIAL_COLORS[material], mask))
    return masked(ground, inside), masked(materials, inside), wall


def paint(folder: Path) -> None:
    things = {"player": Thing(figures.hero(figures.helmet), {
                  "speed": 230, "jump_height": 130, "gravity": 2000, "max_fall_speed": 900,
                  "step_height": 14, "slope_limit": 60}),
              "gem": Thing(figures.gem())}
    props = {"tree": scenery.tree(), "blossom": scenery.tree(scenery.BLOSSOM),
             "bush": scenery.bush(), "flowers": scenery.flowers()}
    level = Level(folder, (WIDTH // TILE, HEIGHT // TILE), things, props, {"title": "Gem Hill"})
    level.backdrop("sky.jpg", scenery.sky("#6a7fe0", "#ffc2b0", "#ffe9b8", (900, 190)), (1, 0.6))
    level.backdrop("clouds.png", scenery.clouds(4)[:, ::-1], (1, 0.7), -60, {"drift_x": -8.0})
    level.backdrop("peaks.png", scenery.ridge(300, 180, 120, 7, "#a58fd0", "#f5cfc4", 3),
                   (1, 0.8), 190)
    surface = 370 + 30 * wave(WIDTH, 320, 3)
    ground, materials, wall = earth(surface)
    level.backdrop("wall.png", wall, (1, 1))
    level.objects("scenery")
    for name, x in (("tree", 110), ("bush", 230), ("flowers", 520), ("flowers", 860),
                    ("bush", 1010), ("blossom", 1150)):
        level.put(name, x, round(surface[x]) + 8)

    for name, picture in (("ground", ground), ("materials", materials)):
        save(picture, folder / f"levels/{name}.png")
        palettise(folder / f"levels/{name}.png")
    layer = level.map.layer("imagelayer", "terrain")
    tmx.add(layer, "image", source="ground.png", width=WIDTH, height=HEIGHT)
    tmx.add_properties(layer, {"material_map": Path("materials.png"), "walled": True})
    level.objects("things")
    for x, y in GEMS:
        level.put("gem", x, y)
    level.put("player", 400, round(surface[370:430].min()) - 2)
    level.save()
    save_icon(figures.pip(figures.helmet, scale=3), "#c98a5a", "#5a3560", folder / "icon.png")
