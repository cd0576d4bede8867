"""Lays a level out, and writes it as a Tiled map. Places are columns and rows of tiles."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from art import tmx
from art.picture import Point

from .islands import SAILS
from .pieces import TILE
from .theme import Theme

ROWS = 30
VIEW = 1280, 720
OBJECT_GID = 5001  # Well above any theme's tiles.

# Courses across the screen, from its right edge, in pixels.
COURSES: dict[str, Sequence[Point]] = {
    "line": ((0, 0), (-700, 0), (-1400, 0)),
    "wave": ((0, 0), (-260, -90), (-560, 90), (-860, -90), (-1160, 90), (-1400, 0)),
    "swoop": ((0, 0), (-350, 40), (-650, 260), (-950, 330), (-1400, 300)),
    "arch": ((0, 0), (-300, 190), (-650, 260), (-1000, 190), (-1400, -40)),
    "loop": ((0, 0), (-520, 0), (-720, 110), (-600, 230), (-470, 110), (-680, -10), (-1400, -30)),
}
POWER_UPS = "cannon", "spread", "lance", "energy", "sunmote"


@dataclass
class Thing:
    kind: str
    middle: Point  # In pixels.
    properties: tmx.Properties = field(default_factory=dict)
    course: int | None = None


class Course:
    def __init__(self, title: str, theme: Theme, columns: int, sizes: Mapping[str, Point]) -> None:
        """`sizes` gives the tiles of objects.tsx, in order."""
        self.title, self.theme, self.columns, self.sizes = title, theme, columns, sizes
        self.base, self.collision = np.zeros((2, ROWS, columns), dtype=np.int64)
        self.things: list[Thing] = []
        self.hubs: list[Point] = []  # Of windmills.
        self.courses: list[tuple[str, Point, Sequence[Point]]] = []
        self.hint = ""  # Shown as it starts.
        self.put("ship", 7, 14)

    def ground(self, name: str, column: int, row: int, mirrored: bool = False,
               turrets: Sequence[float] = ()) -> None:
        """Stamps a piece by its top left. Turrets stand that many columns along it."""
        piece, way = self.theme.stamps[name], -1 if mirrored else 1
        for layer, gids in ((self.base, piece.scenery), (self.collision, piece.solid)):
            for (down, across), gid in np.ndenumerate(gids[:, ::way]):
                if gid and 0 <= row + down < ROWS:
                    if layer[row + down, column + across]:
                        raise ValueError(f"{self.title}: {name} at {column} overlaps another piece")
                    layer[row + down, column + across] = gid | tmx.MIRRORED * mirrored
        for x, y in piece.sails:
            self.hubs.append((column * TILE + (len(piece.skyline) - x if mirrored else x),
                              row * TILE + y))
        for along in turrets:
            top = piece.skyline[::way][int(along * TILE)]
            self.put("turret", column + along, row + (top - 22) / TILE)

    def put(self, kind: str, column: float, row: float, **properties: tmx.Value) -> None:
        self.things.append(Thing(kind, (column * TILE, row * TILE), properties))

    def several(self, kind: str, column: float, rows: Sequence[float], gap: float = 4,
                **properties: tmx.Value) -> None:
        for index, row in enumerate(rows):
            self.put(kind, column + index * gap, row, **properties)

    def flock(self, course: str, column: float, row: float, count: int = 5,
              upwards: bool = False) -> None:
        """Swifts that follow one another along a course."""
        points = [(x, -y if upwards else y) for x, y in COURSES[course]]
        self.courses.append((course, (column * TILE, row * TILE), points))
        gap = 1 if column < 85 else 2  # The first columns pass more slowly.
        self.things += [Thing("swift", ((column + index * gap) * TILE, row * TILE),
                              course=len(self.courses) - 1) for index in range(count)]

    def wedge(self, column: float, row: float) -> None:
        """Seven swifts in a V."""
        self.courses.append(("line", (column * TILE, row * TILE), COURSES["line"]))
        self.things += [Thing("swift", ((column + 2 * abs(side)) * TILE, (row + side * 1.3) * TILE),
                              course=len(self.courses) - 1) for side in range(-3, 4)]

    def trail(self, column: float, row: float, to_row: float, count: int = 6,
              bulge: float = 0) -> None:
        """Sunmotes that show a good way to fly."""
        for index, share in enumerate(np.linspace(0, 1, count)):
            self.put("sunmote", column + index * 2,
                     row + (to_row - row) * share + bulge * math.sin(share * math.pi))

    def _add_strip(self, level: tmx.Map, name: str) -> None:
        strip = self.theme.backdrop[name]
        layer = level.layer("imagelayer", name, locked=1, offsetx=0,
                            offsety=strip.top + (ROWS * TILE - VIEW[1]) // 2, repeatx=1,
                            parallaxx=strip.parallax, parallaxy=min(strip.parallax, 1))
        tmx.add(layer, "image", source=f"../pictures/{self.theme.file_of(name)}",
                width=strip.picture.shape[1], height=strip.picture.shape[0])
        tmx.add_properties(layer, {"drift_x": strip.drift} if strip.drift else None)

    def _add_lightning(self, level: tmx.Map) -> None:
        layer = level.layer("objectgroup", "lightning", locked=1, parallaxx=0.04, parallaxy=0.04)
        for index, x in enumerate((160, 760, 1240, 1700)):
            level.object(layer, gid=self.theme.lightning_gid + index % 2, x=x, y=720, width=460,
                         height=520)

    def _add_sails(self, level: tmx.Map) -> None:
        layer = level.layer("objectgroup", "sails")
        tmx.add_properties(layer, {"mini_map": False})
        for x, y in self.hubs:
            level.object(layer, gid=self.theme.sails_gid, x=x - SAILS // 2, y=y + SAILS // 2,
                         width=SAILS, height=SAILS)

    def _add_things(self, level: tmx.Map) -> None:
        paths = level.layer("objectgroup", "flight paths", color="#ff3090")
        ids = []
        for name, (x, y), points in self.courses:
            line = level.object(paths, name=name, x=x, y=y)
            tmx.add_points(line, "polyline", points)
            ids.append(line.attrib["id"])
        layers = {name: level.layer("objectgroup", name)
                  for name in ("power-ups", "enemies", "ship")}
        tmx.add_properties(layers["power-ups"], {"shader": Path("../shaders/glow.glsl")})
        for thing in sorted(self.things, key=lambda thing: thing.middle):
            width, height = self.sizes[thing.kind]
            layer = layers["power-ups" if thing.kind in POWER_UPS else
                           "ship" if thing.kind == "ship" else "enemies"]
            element = level.object(layer, gid=OBJECT_GID + list(self.sizes).index(thing.kind),
                                   x=round(thing.middle[0] - width / 2),
                                   y=round(thing.middle[1] + height / 2),
                                   width=width, height=height)
            tmx.add_properties(element, thing.properties)
            if thing.course is not None:
                tmx.add(tmx.add(element, "properties"), "property", name="path", type="object",
                        value=ids[thing.course])

    def save(self, path: Path) -> None:
        theme = self.theme
        level = tmx.orthogonal_map(self.columns, ROWS, TILE, parallaxoriginx=VIEW[0] // 2,
                                   parallaxoriginy=ROWS * TILE // 2)
        tmx.add_properties(level.root, {
            "title": self.title, "hint": self.hint, "music": Path(f"../music/{path.stem}.ogg"),
            "preview": Path(f"../pictures/{theme.name}/preview.jpg")})
        for gid, source in (*theme.tilesets, (OBJECT_GID, "objects.tsx")):
            tmx.add(level.root, "tileset", firstgid=gid, source=f"tiles/{source}")
        self._add_strip(level, "sky")
        if theme.lightning_gid:
            self._add_lightning(level)
        self._add_strip(level, "far")
        self._add_strip(level, "middle")
        level.tile_layer("base", self.base, {"mini_map": False}, tintcolor=theme.tint)
        if self.hubs:
            self._add_sails(level)
        level.tile_layer("collision", self.collision)
        self._add_strip(level, "mist")
        self._add_things(level)
        level.save(path)
