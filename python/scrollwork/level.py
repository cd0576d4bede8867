"""A level as it was drawn: its layers, objects, tiles and properties.

Layers, objects and tiles are copies, which stay good after their level has ended. `properties` are
plain values: `str`, `int`, `float`, `bool`, `Color`, `Path`, or a `dict` or `list` of those.
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

from ._core import level as _native
from ._glue import FileLike, completes
from .color import BlendMode, Color
from .geometry import Box, Point, PointLike, Rect, RectLike, Vec2, VecLike

Properties: TypeAlias = dict[str, Any]
Role: TypeAlias = Literal["collision", "one_way", "terrain", "walkable", "ladder", "trigger"]

_HORIZONTAL, _VERTICAL, _DIAGONAL = 1 << 31, 1 << 30, 1 << 29


class Cell(int):
    """A tile's global id with its flips, in the bits that Tiled uses. 0 is no tile."""

    __slots__ = ()

    @property
    def gid(self) -> int:
        """The id without the flips."""
        return self & (1 << 28) - 1

    @property
    def flips(self) -> tuple[bool, bool, bool]:
        """Whether it is flipped horizontally, vertically and diagonally."""
        return bool(self & _HORIZONTAL), bool(self & _VERTICAL), bool(self & _DIAGONAL)

    def flipped(self, *, horizontally: bool = False, vertically: bool = False,
                diagonally: bool = False) -> Cell:
        """With those flips turned over."""
        return Cell(self ^ _HORIZONTAL * bool(horizontally) ^ _VERTICAL * bool(vertically)
                    ^ _DIAGONAL * bool(diagonally))


@dataclass(frozen=True, slots=True)
class Layer:
    """A layer that is not a group, with what it inherits from its groups worked out.

    Its `number` counts from the back, and is what `Look.layer` and `Canvas.set_layer` take.
    """

    number: int
    name: str
    class_name: str
    kind: Literal["tiles", "objects", "image"]
    groups: list[str]
    roles: list[Role]
    visible: bool
    opacity: float
    tint: Color
    offset: Vec2
    parallax: Vec2
    blend: BlendMode
    image: Path | None
    properties: Properties


@dataclass(frozen=True, slots=True)
class LevelObject:
    """A thing on an object layer. `paths` are its outlines in the world, and `box` is theirs."""

    id: int
    name: str
    class_name: str
    layer: str
    shape: Literal["rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text",
                   "tile", "image"]
    paths: list[list[Vec2]]
    closed: bool
    box: Box
    size: Vec2
    rotation: float
    opacity: float
    visible: bool
    cell: int
    text: str
    properties: Properties

    @property
    def feet(self) -> Vec2:
        """The middle of its box's lower edge, where an entity made from it stands."""
        return Vec2(self.box.center.x, self.box.max.y)


@dataclass(frozen=True, slots=True)
class Tileset:
    """One image cut into tiles, or with no `image`, a collection of images."""

    name: str
    class_name: str
    first_gid: int
    tile_size: Point
    sheet_size: Point
    image: Path | None
    properties: Properties


@dataclass(frozen=True, slots=True)
class Tile:
    """What a tileset says of one tile.

    It shows the `area` of `image`. Its collision `shapes` are from that picture's top left corner,
    and each frame of its `animation` is a global id and a time in milliseconds.
    """

    gid: int
    id: int
    tileset: str
    class_name: str
    image: Path | None
    area: Rect
    shapes: list[list[Vec2]]
    animation: list[tuple[int, int]]
    properties: Properties


def cell_array(cells: bytearray, area: RectLike) -> memoryview:
    """Cells in reading order, as rows."""
    view = memoryview(cells)
    return view.cast("I", (area[3], area[2])) if cells else view.cast("I")


@completes(_native)
class Level:
    """A level as plain data, whatever format it came from. A layer is given by name or number."""

    @staticmethod
    def load(file: FileLike, *, flip_y: bool = False) -> Level:
        """Reads a TMX, JSON or SVG level. With `flip_y`, an SVG's y counts up from the bottom."""
        return _native.load(file, flip_y)

    @staticmethod
    def check(file: FileLike) -> tuple[list[str], list[str]]:
        """All the errors and all the warnings of a level and its images, as `file:line: cause`."""
        return _native.check(file)

    @property
    def file(self) -> Path:
        """What it was read from."""
        return _native.file(self)

    @property
    def files(self) -> list[Path]:
        """That, and every tileset, template, image and drawing that it links to."""
        return _native.files(self)

    @property
    def class_name(self) -> str:
        """The map's class."""
        return _native.class_name(self)

    @property
    def properties(self) -> Properties:
        """The map's own. Each read makes a new copy."""
        return _native.properties(self)

    @property
    def background(self) -> Color | None:
        """The colour behind all layers."""
        return _native.background(self)

    @property
    def bounds(self) -> Box:
        """The part of the world that it covers, as Tiled frames it."""
        return _native.bounds(self)

    @property
    def play_area(self) -> Box:
        """What a camera should stay in: its bounds, not widened by the offsets of backgrounds."""
        return _native.play_area(self)

    @property
    def parallax_origin(self) -> Vec2:
        """Every layer is where it was drawn when the view is centred here."""
        return _native.parallax_origin(self)

    @parallax_origin.setter
    def parallax_origin(self, origin: Vec2) -> None:
        _native.set_parallax_origin(self, origin)

    @property
    def orientation(self) -> Literal["orthogonal", "isometric", "staggered", "hexagonal",
                                     "oblique"]:
        """How its cells lie in the world."""
        return _native.orientation(self)

    @property
    def size(self) -> Point:
        """In cells. On an infinite map, tiles may lie outside it."""
        return _native.size(self)

    @property
    def tile_size(self) -> Point:
        """Of one cell, in pixels."""
        return _native.tile_size(self)

    def cell_at(self, point: VecLike) -> Point:
        """The cell under a point of the world."""
        return _native.cell_at(self, point)

    def cell_box(self, cell: PointLike) -> Box:
        """The box around a cell, in the world."""
        return _native.cell_box(self, cell)

    @property
    def layers(self) -> list[Layer]:
        """Every layer but the groups, from the back to the front."""
        return [Layer(**fields) for fields in _native.layers(self)]

    def layer(self, layer: str | int) -> Layer:
        """The first of that name, in any letter case, or that of a number."""
        return self.layers[_native.layer_number(self, layer)]

    def objects(self, *, layer: str = "", class_name: str = "",
                xpath: str = "") -> list[LevelObject]:
        """The objects of a layer or group, of a class, or that an XPath selects in an SVG.

        With no filter, all of them. They come from the back to the front, hidden ones too.
        """
        return [LevelObject(**fields) for fields in _native.objects(self, layer, class_name, xpath)]

    @property
    def tilesets(self) -> list[Tileset]:
        """By rising first id."""
        return [Tileset(**fields) for fields in _native.tilesets(self)]

    def describe_tile(self, cell: int) -> Tile | None:
        """What the tilesets say of a cell's tile; None if there is no such tile."""
        fields = _native.describe_tile(self, cell)
        return None if fields is None else Tile(**fields)

    def tile(self, layer: str | int, cell: PointLike) -> Cell:
        """What was drawn in one cell. `Stage.tile` gives what is there now."""
        return Cell(self.tiles(layer, (*cell, 1, 1)).cast("B").cast("I")[0])

    def tiles(self, layer: str | int, area: RectLike | None = None) -> memoryview:
        """A copy of a block of cells, or of the whole map, in the shape (rows, columns)."""
        area = Rect(0, 0, *self.size) if area is None else area
        return cell_array(_native.tiles(self, layer, area), area)
