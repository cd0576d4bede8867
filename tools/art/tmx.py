"""Writes XML in the form that Tiled saves."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping, Sequence
from pathlib import Path

from .picture import Field, Point

Value = bool | int | float | str | Path  # As a property, a path is a link to a file.
Properties = Mapping[str, Value]
MIRRORED = 0x80000000


def _text(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)


def document(tag: str, /, **attributes: Value) -> ET.Element:
    return ET.Element(tag, {"version": "1.8", "tiledversion": "1.8.2"},
                      **{name: _text(value) for name, value in attributes.items()})


def add(parent: ET.Element, tag: str, /, **attributes: Value) -> ET.Element:
    return ET.SubElement(parent, tag, {name: _text(value) for name, value in attributes.items()})


def add_properties(parent: ET.Element, properties: Properties | None) -> None:
    if not properties:
        return
    element = add(parent, "properties")
    for name, value in sorted(properties.items()):
        type_name = "file" if isinstance(value, Path) else type(value).__name__
        kind = {} if isinstance(value, str) else {"type": type_name}
        add(element, "property", name=name, **kind, value=value)


def add_points(parent: ET.Element, tag: str, points: Sequence[Point]) -> None:
    """Makes an object a "polygon" or a "polyline", whose points count from the object's place."""
    add(parent, tag, points=" ".join(f"{x:g},{y:g}" for x, y in points))


def write(root: ET.Element, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    ET.indent(root, " ")
    text = ET.tostring(root, encoding="unicode").replace(" />", "/>")
    path.write_text(f'<?xml version="1.0" encoding="UTF-8"?>\n{text}\n', encoding="utf-8")


def orthogonal_map(columns: int, rows: int, tile_size: int, **attributes: Value) -> "Map":
    """The usual kind. Add its properties and tilesets to `root` before any layer."""
    return Map(orientation="orthogonal", renderorder="right-down", width=columns, height=rows,
               tilewidth=tile_size, tileheight=tile_size, infinite=0, **attributes)


class Map:
    """A map that is built from its rearmost layer forwards, and numbers its layers and objects."""

    def __init__(self, **attributes: Value) -> None:
        self.root = document("map", **attributes)
        self._layers = 0
        self._objects = 0

    def layer(self, tag: str, name: str, /, **attributes: Value) -> ET.Element:
        self._layers += 1
        return add(self.root, tag, id=self._layers, name=name, **attributes)

    def tile_layer(self, name: str, gids: Field, properties: Properties | None = None,
                   **attributes: Value) -> None:
        layer = self.layer("layer", name, width=gids.shape[1], height=gids.shape[0], **attributes)
        add_properties(layer, properties)
        rows = ",\n".join(",".join(map(str, row)) for row in gids.tolist())
        add(layer, "data", encoding="csv").text = f"\n{rows}\n"

    def object(self, layer: ET.Element, /, **attributes: Value) -> ET.Element:
        self._objects += 1
        return add(layer, "object", id=self._objects, **attributes)

    def save(self, path: Path) -> None:
        self.root.set("nextlayerid", str(self._layers + 1))
        self.root.set("nextobjectid", str(self._objects + 1))
        write(self.root, path)
