"""Writes a template's level, with a tileset that shows each class of object in an editor."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from art import tmx
from art.picture import Field, Picture, palettise, save
from art.sheet import Clip, save_sheet
from art.tilesets import Tileset, save_collection

TILE = 64


@dataclass(frozen=True)
class Thing:
    """A class of object."""

    clips: Mapping[str, Clip]
    properties: tmx.Properties = field(default_factory=dict)


def cropped(picture: Picture) -> Picture:
    """To its solid part, down to its feet. That is the size of an object's body."""
    rows, columns = (picture[..., 3] > 0.9).nonzero()
    margin = min(columns.min(), picture.shape[1] - 1 - columns.max())
    return picture[rows.min():, margin:picture.shape[1] - margin]


def cells(plan: str) -> Field:
    """The letters of a plan that is typed out, by row and column."""
    return np.array([list(row) for row in plan.split()])


def places(plan: Field, letter: str) -> Iterator[tuple[float, float]]:
    """The middle of the foot of each cell with this letter, from the left."""
    for column, row in np.argwhere(plan.T == letter):
        yield (column + 0.5) * TILE, (row + 1.0) * TILE


class Level:
    def __init__(self, folder: Path, size: Sequence[int], things: Mapping[str, Thing],
                 props: Mapping[str, Picture], properties: tmx.Properties) -> None:
        self.folder = folder
        self.map = tmx.orthogonal_map(size[0], size[1], TILE, parallaxoriginx=640,
                                      parallaxoriginy=360)
        tmx.add_properties(self.map.root, properties)
        self.pictures = dict(props)
        classes: dict[str, tmx.Properties] = {}
        for name, thing in things.items():
            save_sheet(thing.clips, folder / "sprites" / f"{name}.json")
            clip = next(iter(thing.clips))
            self.pictures[name] = cropped(thing.clips[clip].frames[0])
            classes[name] = {"image": Path(f"../sprites/{name}.json"), "clip": clip,
                             **thing.properties}
        save_collection("things", self.pictures, folder / "levels", classes)
        tmx.add(self.map.root, "tileset", firstgid=1, source="things.tsx")

    def tileset(self) -> Tileset:
        tmx.add(self.map.root, "tileset", firstgid=101, source="tiles.tsx")
        return Tileset("tiles", 101, 8, TILE)

    def backdrop(self, file: str, picture: Picture, parallax: tuple[float, float], top: int = 0,
                 properties: tmx.Properties | None = None) -> None:
        path = self.folder / "backdrops" / file
        save(picture, path)
        if path.suffix == ".png":
            palettise(path)
        layer = self.map.layer("imagelayer", path.stem, offsetx=0, offsety=top,
                               parallaxx=parallax[0], parallaxy=parallax[1], repeatx=1)
        tmx.add(layer, "image", source=f"../backdrops/{file}", width=picture.shape[1],
                height=picture.shape[0])
        tmx.add_properties(layer, properties)

    def objects(self, name: str, properties: tmx.Properties | None = None) -> None:
        self.layer = self.map.layer("objectgroup", name)
        tmx.add_properties(self.layer, properties)

    def put(self, name: str, x: float, y: float, properties: tmx.Properties | None = None) -> None:
        """Stands a thing or a prop there, on the latest layer of objects."""
        height, width = self.pictures[name].shape[:2]
        tmx.add_properties(self.map.object(
            self.layer, gid=1 + list(self.pictures).index(name), x=float(x - width // 2),
            y=float(y), width=width, height=height), properties)

    def put_all(self, plan: Field, names: Mapping[str, str], lift: float = 0) -> None:
        for letter, name in names.items():
            for x, y in places(plan, letter):
                self.put(name, x, y - lift)

    def save(self) -> None:
        self.map.save(self.folder / "levels/level1.tmx")
