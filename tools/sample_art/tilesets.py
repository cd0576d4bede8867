"""Collects pictures into Tiled tilesets and writes them out."""

import xml.etree.ElementTree as ET
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .canvas import Field, Picture, Point, blank, save
from .layout import TILE
from .tmx import add, add_properties, document, write


@dataclass
class Tile:
    picture: Picture
    shape: tuple[Point, ...] = ()
    one_way: bool = False
    frame_count: int = 0  # An animation shows this tile and those that follow it.
    frame_ms: int = 0


class Sheet:
    """A tileset with one image. Equal tiles are kept once."""

    def __init__(self, name: str, first_gid: int, columns: int) -> None:
        self.name = name
        self.first_gid = first_gid
        self.columns = columns
        self.tiles: list[Tile] = []
        self._known: dict[tuple[bytes, tuple[Point, ...]], int] = {}

    @property
    def end_gid(self) -> int:
        """The first global id after the image's last row."""
        return self.first_gid + -(-len(self.tiles) // self.columns) * self.columns

    def add(self, picture: Picture, shape: tuple[Point, ...] = (), one_way: bool = False) -> int:
        """The tile's global id."""
        key = (picture.tobytes(), shape)
        if key not in self._known:
            self._known[key] = self.first_gid + len(self.tiles)
            self.tiles.append(Tile(picture, shape, one_way))
        return self._known[key]

    def cut(self, picture: Picture,
            shapes: dict[tuple[int, int], tuple[Point, ...]] | None = None) -> Field:
        """Cuts a painting into tiles, and gives the global id of each cell; 0 where it is clear."""
        cells = _cells(picture)
        gids = np.zeros(cells.shape[:2], dtype=int)
        for row, column in np.argwhere(cells[..., 3].any(axis=(2, 3))):
            gids[row, column] = self.add(cells[row, column], (shapes or {}).get((column, row), ()))
        return gids

    def animate(self, frames: Sequence[Picture], frame_ms: int) -> Field:
        """Cuts an animation into animated tiles, and gives the global id of each cell."""
        cells = [_cells(frame) for frame in frames]
        gids = np.zeros(cells[0].shape[:2], dtype=int)
        for row, column in np.ndindex(gids.shape):
            gids[row, column] = self.first_gid + len(self.tiles)
            tiles = [Tile(frame[row, column]) for frame in cells]
            tiles[0].frame_count, tiles[0].frame_ms = len(frames), frame_ms
            self.tiles += tiles
        return gids

    def save(self, folder: Path) -> None:
        count = self.end_gid - self.first_gid
        image = blank(self.columns * TILE, count // self.columns * TILE)
        root = document("tileset", name=self.name, tilewidth=TILE, tileheight=TILE,
                        tilecount=count, columns=self.columns)
        add(root, "image", source=f"{self.name}.png", width=image.shape[1], height=image.shape[0])
        for index, tile in enumerate(self.tiles):
            _cells(image)[divmod(index, self.columns)] = tile.picture
            if tile.shape or tile.one_way or tile.frame_count:
                _describe(add(root, "tile", id=index), index, tile)
        save(image, folder / f"{self.name}.png")
        write(root, folder / f"{self.name}.tsx")


def _cells(picture: Picture) -> Picture:
    """A view of the picture that is indexed by row and column."""
    return picture.reshape(-1, TILE, picture.shape[1] // TILE, TILE, 4).swapaxes(1, 2)


def _describe(element: ET.Element, index: int, tile: Tile) -> None:
    if tile.one_way:
        add_properties(element, {"one_way": True})
    if tile.shape:
        group = add(element, "objectgroup", draworder="index", id=2)
        add(add(group, "object", id=1, x=0, y=0), "polygon",
            points=" ".join(f"{x:g},{y:g}" for x, y in tile.shape))
    if tile.frame_count:
        animation = add(element, "animation")
        for frame in range(tile.frame_count):
            add(animation, "frame", tileid=index + frame, duration=tile.frame_ms)


def save_collection(name: str, pictures: dict[str, Picture], folder: Path) -> None:
    """Writes a tileset with one image a tile, numbered in the dictionary's order."""
    root = document("tileset", name=name, tilewidth=max(p.shape[1] for p in pictures.values()),
                    tileheight=max(p.shape[0] for p in pictures.values()),
                    tilecount=len(pictures), columns=0)
    add(root, "grid", orientation="orthogonal", width=1, height=1)
    for index, (stem, picture) in enumerate(pictures.items()):
        source = f"{name}/{stem}.png"
        add(add(root, "tile", id=index), "image", width=picture.shape[1], height=picture.shape[0],
            source=source)
        save(picture, folder / source)
    write(root, folder / f"{name}.tsx")
