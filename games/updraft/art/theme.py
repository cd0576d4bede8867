"""A level's look: its backdrop, and its pieces as a tileset to stamp from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from art import tmx
from art.picture import Field, Picture, blank, resized, save, stamp, to_bytes

from .backdrops import Backdrop, lightning
from .islands import SAILS, sails
from .pieces import TILE, Piece

_COLUMNS = 44
_EXTRA_GID = 4001


@dataclass(frozen=True)
class Stamp:
    """A piece as global ids."""

    solid: Field
    scenery: Field
    sails: Sequence[tuple[float, float]]
    skyline: Field  # The first solid row of each column of pixels.


@dataclass
class Theme:
    name: str
    tint: str  # Of the base layer, which sets it back from what is solid.
    pieces: Mapping[str, Piece]
    backdrop: Backdrop
    stamps: dict[str, Stamp] = field(default_factory=dict)
    tilesets: list[tuple[int, str]] = field(default_factory=list)
    sails_gid: int = 0
    lightning_gid: int = 0

    def file_of(self, strip: str) -> str:
        return f"{self.name}/{strip}.{'jpg' if strip == 'sky' else 'png'}"

    def save_tiles(self, folder: Path) -> None:
        """Pieces stay whole in the tileset, so that a designer can select one and stamp it."""
        sheet = blank(_COLUMNS * TILE, 90 * TILE)
        heights = np.zeros(_COLUMNS, dtype=int)

        def place(picture: Picture) -> Field:
            rows, columns = picture.shape[0] // TILE, picture.shape[1] // TILE
            used = to_bytes(picture)[..., 3].reshape(rows, TILE, columns, TILE).max((1, 3)) > 3
            row, column = min((heights[x:x + columns].max(), x)
                              for x in range(_COLUMNS - columns + 1))
            heights[column:column + columns] = row + rows * used.any()
            stamp(sheet, picture, column * TILE, row * TILE)
            down, across = np.mgrid[row:row + rows, column:column + columns]
            return np.where(used, 1 + down * _COLUMNS + across, 0)

        for name, piece in self.pieces.items():
            self.stamps[name] = Stamp(place(piece.solid), place(piece.scenery), piece.sails,
                                      np.argmax(piece.solid[..., 3] > 0.5, axis=0))
        self._save_tileset(folder, self.name, 1, sheet[:heights.max() * TILE], (TILE, TILE))

    def _save_tileset(self, folder: Path, name: str, gid: int, image: Picture,
                      size: tuple[int, int],
                      animations: Mapping[int, Sequence[tuple[int, int]]] | None = None) -> None:
        columns, rows = image.shape[1] // size[0], image.shape[0] // size[1]
        root = tmx.document("tileset", name=name, tilewidth=size[0], tileheight=size[1],
                            tilecount=columns * rows, columns=columns)
        tmx.add(root, "image", source=f"{name}.png", width=image.shape[1], height=image.shape[0])
        for tile, frames in (animations or {}).items():
            animation = tmx.add(tmx.add(root, "tile", id=tile), "animation")
            for shown, duration in frames:
                tmx.add(animation, "frame", tileid=shown, duration=duration)
        save(image, folder / f"{name}.png")
        tmx.write(root, folder / f"{name}.tsx")
        self.tilesets.append((gid, f"{name}.tsx"))

    def save_sails(self, folder: Path) -> None:
        """One large animated tile."""
        frames = [sails(-90 * frame / 12) for frame in range(12)]
        self.sails_gid = _EXTRA_GID
        self._save_tileset(folder, "sails", _EXTRA_GID, np.concatenate(frames, axis=1),
                           (SAILS, SAILS), {0: [(n, 60) for n in range(12)]})

    def save_lightning(self, folder: Path) -> None:
        """Two bolts that flicker now and then, and the darkness between."""
        bolts = [lightning(3), lightning(8)]
        self.lightning_gid = _EXTRA_GID
        flickers = {tile: [(2, wait), (tile, 90), (2, 60), (tile, 380)]
                    for tile, wait in enumerate((1900, 3100))}
        self._save_tileset(folder, "lightning", _EXTRA_GID,
                           np.concatenate([*bolts, bolts[0] * 0], axis=1), (460, 520), flickers)

    def save_backdrop(self, folder: Path) -> None:
        for name, strip in self.backdrop.items():
            save(strip.picture, folder / self.file_of(name), thrifty=True)

    def save_preview(self, folder: Path, things: Sequence[tuple[Picture, int, int]]) -> None:
        """For the level select."""
        picture = blank(1280, 720)
        for name in ("sky", "far", "middle"):
            stamp(picture, self.backdrop[name].picture, 0, self.backdrop[name].top)
        for thing, x, y in things:
            stamp(picture, thing, x, y)
        stamp(picture, self.backdrop["mist"].picture, 0, 550)
        save(resized(picture, 384, 216), folder / self.name / "preview.jpg")
