"""Puts the layers in order and saves the map with everything that it uses."""

from pathlib import Path

from art.tilesets import Tileset, save_collection
from art.tmx import MIRRORED, Map, Value, add, add_properties

from . import animated, landscape, props, sky, tile_layers
from .canvas import Picture, save
from .layout import (COLUMNS, FLOOR, HEIGHT, ROWS, START, TILE, VIEW_HEIGHT, VIEW_WIDTH,
                     height_at)
from .palette import RED, ZENITH

# The column and row of each coin's cell.
COINS = ((31, 37), (34, 36), (37, 37), (49, 35), (52, 34), (55, 33), (65, 33), (68, 32), (74, 33),
         (86, 27), (87, 27), (91, 24), (92, 24), (110, 30), (113, 29), (129, 20), (136, 17),
         (129, 36), (138, 35), (148, 33), (158, 34), (168, 22), (178, 32), (195, 36), (199, 36),
         (215, 33))
RICH_COINS = ((60, 30), (98, 21), (143, 32), (147, 14), (235, 30))


def _add_backdrop(level: Map, folder: Path) -> None:
    # `top` is the picture's place on the screen when the view is at the bottom of the map. As
    # the view rises the layers move apart, so each reaches well below the top of the next.
    for name, picture, top, parallax_x, parallax_y, drift in (
            ("sky", sky.sky(VIEW_WIDTH, VIEW_HEIGHT), 0, 0.0, 0.0, 0.0),
            ("high_clouds", sky.streaked_clouds(), 8, 0.03, 0.02, -2.0),
            ("clouds", sky.heaped_clouds(), 10, 0.06, 0.04, -5.0),
            ("mountains", landscape.mountains(), 62, 0.1, 0.06, 0.0),
            ("birds", sky.birds(), 72, 0.15, 0.08, 9.0),
            ("hills", landscape.hills(), 108, 0.2, 0.1, 0.0),
            ("far_forest", landscape.far_forest(), 172, 0.32, 0.15, 0.0),
            ("mist", sky.mist(), 190, 0.4, 0.18, 4.0),
            ("forest", landscape.near_forest(), 176, 0.5, 0.22, 0.0)):
        source = f"backdrop/{name}.png"
        save(picture, folder / source)
        layer = level.layer("imagelayer", name, offsetx=0, offsety=HEIGHT - VIEW_HEIGHT + top,
                            parallaxx=parallax_x, parallaxy=parallax_y, repeatx=1)
        add(layer, "image", source=source, width=picture.shape[1], height=picture.shape[0])
        add_properties(layer, {"drift_x": drift} if drift else None)


def _add_props(level: Map, name: str, placed: list[props.Prop], pictures: dict[str, Picture],
               first_gid: int, **attributes: Value) -> None:
    layer = level.layer("objectgroup", name, draworder="index", **attributes)
    for prop in placed:
        height, width = pictures[prop.name].shape[:2]
        gid = first_gid + list(pictures).index(prop.name) + MIRRORED * prop.mirrored
        level.object(layer, gid=gid, x=round(prop.x - width / 2), y=round(prop.y), width=width,
                     height=height)


def _add_things(level: Map, coin: int, rich_coin: int) -> None:
    layer = level.layer("objectgroup", "things")
    player = level.object(layer, name="player", type="player", x=START * TILE - 6,
                          y=int(height_at(FLOOR, START * TILE)) - 24, width=12, height=24)
    add_properties(player, {"image": "hero.json", "jump_height": 56.0, "speed": 130.0})
    for x in (-TILE, COLUMNS * TILE):
        level.object(layer, name="edge", type="collision", x=x, y=0, width=TILE, height=HEIGHT)
    for cells, gid, properties in ((COINS, coin, None), (RICH_COINS, rich_coin, {"value": 5})):
        for column, row in cells:
            add_properties(level.object(layer, type="coin", gid=gid, x=column * TILE,
                                        y=(row + 1) * TILE, width=TILE, height=TILE), properties)


def save_level(folder: Path) -> None:
    ground = Tileset("ground", 1, columns=32, tile_size=TILE)
    collision = tile_layers.collision(ground)
    scenery = Tileset("scenery", ground.end_gid, columns=32, tile_size=TILE)
    turf = tile_layers.turf(scenery)
    ladders, plants = tile_layers.ladders(scenery), tile_layers.plants(scenery)
    back_wall = tile_layers.back_wall(scenery)
    moving = Tileset("animated", scenery.end_gid, columns=16, tile_size=TILE)
    falls, ponds, foam = tile_layers.water(moving)
    lights = tile_layers.lights(moving)
    coin, rich_coin = (moving.animate(animated.coin(gem), 90).item() for gem in (None, RED))
    pictures = props.pictures()

    level = Map(orientation="orthogonal", renderorder="right-down", width=COLUMNS, height=ROWS,
                tilewidth=TILE, tileheight=TILE, infinite=0, parallaxoriginx=VIEW_WIDTH // 2,
                parallaxoriginy=HEIGHT - VIEW_HEIGHT // 2, backgroundcolor=f"#{ZENITH}")
    add_properties(level.root,
                   {"view_width": VIEW_WIDTH, "view_height": VIEW_HEIGHT, "pixel_art": True})
    for sheet in (ground, scenery, moving):
        sheet.save(folder)
        add(level.root, "tileset", firstgid=sheet.first_gid, source=f"{sheet.name}.tsx")
    save_collection("props", pictures, folder)
    add(level.root, "tileset", firstgid=moving.end_gid, source="props.tsx")

    def add_props(name: str, placed: list[props.Prop], **attributes: Value) -> None:
        _add_props(level, name, placed, pictures, moving.end_gid, **attributes)

    _add_backdrop(level, folder)
    add_props("far_props", props.far())
    level.tile_layer("back_wall", back_wall)
    level.tile_layer("waterfalls", falls)
    add_props("props", props.behind())
    level.tile_layer("ponds", ponds)
    add_props("pond_life", props.pond_life())
    level.tile_layer("foam_and_flames", foam + lights)
    level.tile_layer("decoration", plants)
    level.tile_layer("collision", *collision)
    add_props("buried", props.buried())
    level.tile_layer("turf", *turf)
    level.tile_layer("ladder", ladders)
    _add_things(level, coin, rich_coin)
    add_props("front_props", props.in_front())
    add_props("foreground", props.foreground(), parallaxx=props.FOREGROUND_PARALLAX,
              parallaxy=props.FOREGROUND_PARALLAX)
    level.save(folder / "meadow.tmx")
