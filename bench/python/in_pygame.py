"""The scenes in pygame, which draws with the processor and on whole pixels."""

import base64
import functools
import math
import zlib
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pygame
from pygame.surface import Surface

from .harness import BACKGROUND, HEIGHT, WIDTH, Scene, run, tiles_camera
from .swarm import Swarm

CHUNK_TILES = 16
CHUNK = 16 * CHUNK_TILES


def cells_of(file: Path, side: int) -> list[Surface]:
    sheet = pygame.image.load(file).convert_alpha()
    return [sheet.subsurface((x, y, side, side)).copy() for y in range(0, sheet.get_height(), side)
            for x in range(0, sheet.get_width(), side)]


def sprites(screen: Surface, assets: Path) -> Scene:
    cells = cells_of(assets / "atlas.png", 8)
    swarm = Swarm(100_000)
    pictures = [cells[i % len(cells)] for i in range(len(swarm.x))]

    def frame(number: int) -> None:
        pygame.event.pump()
        swarm.update()
        screen.fill(BACKGROUND)
        corners = zip(swarm.x.astype(int).tolist(), swarm.y.astype(int).tolist())
        screen.blits(zip(pictures, corners), False)  # type: ignore[arg-type]
        pygame.display.flip()
    return Scene(frame, swarm.checksum)


def tiles(screen: Surface, assets: Path) -> Scene:
    cells = cells_of(assets / "tileset.png", 16)
    layers = []
    for layer in ElementTree.parse(assets / "map.tmx").iter("layer"):
        gids = np.frombuffer(zlib.decompress(base64.b64decode(layer.findtext("data", ""))), "<u4")
        rows = gids.reshape(-1, int(layer.attrib["width"]))
        layers.append((rows, float(layer.get("parallaxx", 1))))

    # Blocks of tiles are put together once, which is quicker than a blit for each in every frame.
    @functools.lru_cache(maxsize=256)
    def chunk(number: int, column: int, row: int) -> Surface:
        left, top = column * CHUNK_TILES, row * CHUNK_TILES
        block = layers[number][0][top:top + CHUNK_TILES, left:left + CHUNK_TILES]
        made = Surface((CHUNK, CHUNK), pygame.SRCALPHA if number > 0 else 0)
        made.blits([(cells[gid - 1], (16 * x, 16 * y)) for y, gids in enumerate(block.tolist())
                    for x, gid in enumerate(gids) if gid], False)
        return made

    def frame(number: int) -> None:
        pygame.event.pump()
        screen.fill(BACKGROUND)
        for at, (_, parallax) in enumerate(layers):
            left, top = (math.floor(side * parallax) for side in tiles_camera(number))
            screen.blits([(chunk(at, column, row), (column * CHUNK - left, row * CHUNK - top))
                          for row in range(top // CHUNK, (top + HEIGHT) // CHUNK + 1)
                          for column in range(left // CHUNK, (left + WIDTH) // CHUNK + 1)], False)
        pygame.display.flip()
    return Scene(frame, lambda: sum(int(gids.sum()) for gids, _ in layers))


if __name__ == "__main__":
    pygame.display.init()
    display = pygame.display.set_mode((WIDTH, HEIGHT))
    scenes = {"sprites": sprites, "tiles": tiles}
    run("pygame", lambda name, assets: scenes[name](display, assets))
