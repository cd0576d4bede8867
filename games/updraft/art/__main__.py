"""Paints Updraft and lays out its levels. Every run writes the same files."""

import functools
from collections.abc import Callable
from pathlib import Path

from art.parts import paint_parts
from art.picture import Picture, palettise, resized, save, stamp
from art.sheet import Clip, save_sheet
from art.tilesets import save_collection

from . import backdrops, boss, effects, enemies, hero, levels
from .canyon import canyon_pieces
from .course import Course
from .fortress import fortress_pieces
from .interface import save_interface
from .islands import island_pieces, sails
from .theme import Theme

GAME = Path(__file__).resolve().parents[1]
PICTURES, TILES = GAME / "pictures", GAME / "levels" / "tiles"


@functools.cache
def object_tiles() -> dict[str, Picture]:
    """How each class of object looks in Tiled."""
    return {
        "ship": hero.ship(hero.BANKS["level"], 0), "swift": enemies.swift(0),
        "kite": enemies.kite(0), "hornet": enemies.hornet(0), "mine": enemies.mine(0),
        "turret": enemies.turret(22.5), "gunship": enemies.gunship(0), "leviathan": boss.body(0),
        "sunmote": effects.sunmote(0),
        **{kind: effects.power_up(kind, 0) for kind in effects.POWER_COLORS},
    }


def sprites() -> None:
    sheets = {"ship": hero.hero(), **enemies.enemies(), **boss.boss(), **effects.effects()}
    for name, clips in sheets.items():
        save_sheet(clips, PICTURES / "sprites" / f"{name}.json")
    for folder, pictures in (("shots", effects.shots()), ("particles", effects.particles())):
        for name, picture in pictures.items():
            save(picture, PICTURES / folder / f"{name}.png")
    save_collection("objects", object_tiles(), TILES, {name: {} for name in object_tiles()})


def interface() -> None:
    save_interface(PICTURES / "interface")
    close_up = [hero.ship(0.55, frame / 6, 3) for frame in range(6)]
    save_sheet({"fly": Clip(close_up, 45)}, PICTURES / "title" / "ship.json")


def _large(name: str) -> Picture:
    picture = object_tiles()[name]
    return resized(picture, picture.shape[1] * 2, picture.shape[0] * 2)


def _save_level(number: int, title: str, theme: Theme, columns: int,
                lay_out: Callable[[Course], None]) -> None:
    theme.save_backdrop(PICTURES)
    sizes = {name: (tile.shape[1], tile.shape[0]) for name, tile in object_tiles().items()}
    course = Course(title, theme, columns, sizes)
    lay_out(course)
    course.save(GAME / "levels" / f"level{number}.tmx")


def level1() -> None:
    pieces = island_pieces()
    theme = Theme("morning", "#f4ecf0", pieces, backdrops.morning(pieces))
    theme.save_tiles(TILES)
    theme.save_sails(TILES)
    mill = pieces["mill"].whole()
    save(mill, PICTURES / "title" / "island.png")
    save(sails(0), PICTURES / "title" / "sails.png")
    for x, y in pieces["mill"].sails:
        stamp(mill, sails(20), int(x) - 80, int(y) - 80)
    theme.save_preview(PICTURES, ((mill, 680, 150), (_large("ship"), 170, 230)))
    _save_level(1, "Windmill Reach", theme, 620, levels.windmill_reach)


def level2() -> None:
    pieces = canyon_pieces()
    theme = Theme("storm", "#e0c8f0", pieces, backdrops.storm())
    theme.save_tiles(TILES)
    theme.save_lightning(TILES)
    theme.save_preview(PICTURES, (
        (backdrops.lightning(3), 380, 80), (pieces["peak"].whole(), 720, 210),
        (pieces["roof"].whole(), -60, 0), (_large("ship"), 170, 330)))
    _save_level(2, "Thunder Gorge", theme, 690, levels.thunder_gorge)


def level3() -> None:
    pieces = fortress_pieces()
    theme = Theme("night", "#c8d8f0", pieces, backdrops.night(pieces))
    theme.save_tiles(TILES)
    theme.save_preview(PICTURES, ((pieces["keep"].whole(), 590, 170), (_large("ship"), 170, 230)))
    _save_level(3, "Midnight Citadel", theme, 540, levels.midnight_citadel)


def main() -> None:
    parts = {part.__name__: part for part in (sprites, interface, level1, level2, level3)}
    # The whole game, with the engine, is to fit in a download of 10 MB.
    for file in paint_parts(GAME, parts, __doc__):
        if file.stat().st_size > 10_000:
            palettise(file, 80 if file.stem in ("far", "middle", "mist") else 256)


if __name__ == "__main__":
    main()
