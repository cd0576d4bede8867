"""Collects pictures into Tiled tilesets and writes them out."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .picture import Field, Picture, Point, save, to_bytes
from .tmx import Properties, add, add_points, add_properties, document, write


@dataclass
class Tile:
    picture: Picture
    shape: tuple[Point, ...] = ()
    one_way: bool = False
    frame_count: int = 0  # An animation shows this tile and those that follow it.
    frame_ms: int = 0


class Tileset:
    """A tileset with one image. Equal tiles are kept once."""

    def __init__(self, name: str, first_gid: int, columns: int, tile_size: int) -> None:
        self.name = name
        self.tile_size = tile_size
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
        key = (to_bytes(picture).tobytes(), shape)
        if key not in self._known:
            self._known[key] = self.first_gid + len(self.tiles)
            self.tiles.append(Tile(picture, shape, one_way))
        return self._known[key]

    def cut(self, picture: Picture,
            shapes: dict[tuple[int, int], tuple[Point, ...]] | None = None) -> Field:
        """Cuts a painting into tiles, and gives the global id of each cell; 0 where it is clear."""
        cells = self._cells(to_bytes(picture))
        gids = np.zeros(cells.shape[:2], dtype=int)
        for row, column in np.argwhere(cells[..., 3].any(axis=(2, 3))):
            gids[row, column] = self.add(cells[row, column], (shapes or {}).get((column, row), ()))
        return gids

    def animate(self, frames: Sequence[Picture], frame_ms: int) -> Field:
        """Cuts an animation into animated tiles, and gives the global id of each cell."""
        cells = [self._cells(frame) for frame in frames]
        gids = np.zeros(cells[0].shape[:2], dtype=int)
        for row, column in np.ndindex(gids.shape):
            gids[row, column] = self.first_gid + len(self.tiles)
            tiles = [Tile(frame[row, column]) for frame in cells]
            tiles[0].frame_count, tiles[0].frame_ms = len(frames), frame_ms
            self.tiles += tiles
        return gids

    def save(self, folder: Path) -> None:
        count = self.end_gid - self.first_gid
        size = self.tile_size
        image = np.zeros((count // self.columns * size, self.columns * size, 4), dtype=np.uint8)
        root = document("tileset", name=self.name, tilewidth=size, tileheight=size,
                        tilecount=count, columns=self.columns)
        add(root, "image", source=f"{self.name}.png", width=image.shape[1], height=image.shape[0])
        for index, tile in enumerate(self.tiles):
            self._cells(image)[divmod(index, self.columns)] = to_bytes(tile.picture)
            if tile.shape or tile.one_way or tile.frame_count:
                _describe(add(root, "tile", id=index), index, tile)
        save(image, folder / f"{self.name}.png")
        write(root, folder / f"{self.name}.tsx")

    def _cells(self, picture: Picture) -> Picture:
        """A view of the picture that is indexed by row and column."""
        size = self.tile_size
        return picture.reshape(-1, size, picture.shape[1] // size, size, 4).swapaxes(1, 2)


def _describe(element: ET.Element, index: int, tile: Tile) -> None:
    if tile.one_way:
        add_properties(element, {"one_way": True})
    if tile.shape:
        group = add(element, "objectgroup", draworder="index", id=2)
        add_points(add(group, "object", id=1, x=0, y=0), "polygon", tile.shape)
    if tile.frame_count:
        animation = add(element, "animation")
        for frame in range(tile.frame_count):
            add(animation, "frame", tileid=index + frame, duration=tile.frame_ms)


def save_collection(name: str, pictures: Mapping[str, Picture], folder: Path,
                    classes: Mapping[str, Properties] | None = None, bits: int = 8) -> None:
    """Writes a tileset with one image a tile, numbered in the dictionary's order.

    A tile that `classes` lists has its name as its class, and those properties.
    """
    root = document("tileset", name=name, tilewidth=max(p.shape[1] for p in pictures.values()),
                    tileheight=max(p.shape[0] for p in pictures.values()),
                    tilecount=len(pictures), columns=0)
    add(root, "grid", orientation="orthogonal", width=1, height=1)
    for index, (stem, picture) in enumerate(pictures.items()):
        source = f"{name}/{stem}.png"
        tile = add(root, "tile", id=index)
        if classes and stem in classes:
            tile.set("type", stem)
            add_properties(tile, classes[stem])
        add(tile, "image", width=picture.shape[1], height=picture.shape[0], source=source)
        save(picture, folder / source, bits)
    write(root, folder / f"{name}.tsx")
