"""Turns a plan into a Tiled map, and dresses it with scenery and props."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping
from pathlib import Path
from random import Random

import numpy as np

from art import tmx
from art.noise import noise, wave
from art.picture import Field, Picture

from .moods import GROTTO, Mood
from .plan import Plan, edged, gid_of, ground_tiles
from .scenery import SCREEN, SIZES
from .tiles import SIDE, TILE, TOP

_FAR_GID, _CAVE_GID, _THINGS_GID, _PROPS_GID = 17, 33, 49, 65
_THINGS = {"^": "thorns", "T": "spring", "L": "lantern", "G": "gate", "*": "moonstone",
           "+": "heart", "S": "snail", "C": "caterpillar", "B": "bat"}


def _foot(column: float, row: float) -> tuple[float, float]:
    """The middle of the bottom of a plan's cell."""
    return column * TILE, row * TILE + TOP


def _widened(mask: Field) -> Field:
    wide = np.pad(mask, 1)
    rows, columns = mask.shape
    result: Field = np.any([wide[y:y + rows, x:x + columns] for y, x in np.ndindex(3, 3)], axis=0)
    return result


class Dresser:
    """Builds the map from its rearmost layer forwards."""

    def __init__(self, plan: Plan, mood: Mood, things: Mapping[str, Picture],
                 props: Mapping[str, Picture]) -> None:
        self.plan, self.mood = plan, mood
        self.pictures = {**things, **props}
        self.gids = {name: first + index for first, names in ((_THINGS_GID, things),
                                                              (_PROPS_GID, props))
                     for index, name in enumerate(names)}
        self.random = Random(plan.title)
        self.rows, self.columns = (n - 1 for n in plan.cells.shape)
        self.lowest_view = self.rows * TILE - SCREEN[1]
        self.map = tmx.orthogonal_map(self.columns, self.rows, TILE, backgroundcolor=mood.sky[0],
                                      parallaxoriginx=SCREEN[0] // 2,
                                      parallaxoriginy=self.lowest_view + SCREEN[1] // 2)

    def save(self, path: Path) -> None:
        name = self.mood.name
        tmx.add_properties(self.map.root, {
            "title": self.plan.title, "music": Path(f"../music/{name}.ogg"),
            "preview": Path(f"../pictures/{name}/preview.jpg"), "weather": self.mood.weather})
        for gid, tileset in ((1, name), (_FAR_GID, f"{name}_far"), (_CAVE_GID, f"{name}_cave"),
                             (_THINGS_GID, "things"), (_PROPS_GID, f"{name}_props")):
            tmx.add(self.map.root, "tileset", firstgid=gid, source=f"tiles/{tileset}.tsx")
        self._strip("sky", 0, 0)
        self._strip("clouds", 0.03, 0.02, drift=-9)
        self._strip("far", 0.07, 0.04)
        self._strip("middle", 0.18, 0.09)
        self._strip("near", 0.36, 0.18)
        self._background()
        self._strip("mist", 0.7, 0.45, drift=-22)
        self._caves()
        self._props()
        soil = np.where(self.plan.soil, gid_of("soil"), 0)
        self.map.tile_layer("loose earth", soil[1:, 1:], {"terrain": True}, offsetx=SIDE,
                            offsety=TOP)
        self.map.tile_layer("ground", ground_tiles(self.plan),
                            {"collision": True, "shuffle": "1-4"})
        self._trimmings()
        self._things()
        self._strip("fronds", 1.35, 1.2)
        self.map.save(path)

    def _strip(self, name: str, across: float, down: float, drift: int = 0) -> None:
        width, height = SIZES[name]
        top = 0 if name == "clouds" else SCREEN[1] - height
        if self.mood is GROTTO and height == SCREEN[1]:
            down = 0  # Its roof must stay at the top of the view.
        layer = self.map.layer("imagelayer", name, offsetx=0, offsety=self.lowest_view + top,
                               parallaxx=across, parallaxy=down, repeatx=1, locked=1)
        kind = "jpg" if name == "sky" else "png"
        tmx.add(layer, "image", source=f"../pictures/{self.mood.name}/{name}.{kind}", width=width,
                height=height)
        tmx.add_properties(layer, {"drift_x": drift} if drift else None)

    def _plane(self, name: str, first_gid: int, gids: Field, **attributes: float) -> None:
        self.map.tile_layer(name, np.where(gids, gids + first_gid - 1, 0),
                            {"shuffle": f"{first_gid}-{first_gid + 3}"}, **attributes)

    def _put(self, layer: ET.Element, name: str, x: float, y: float, scale: float = 1,
             mirrored: bool = False) -> ET.Element:
        """Stands a picture on a point."""
        height, width = (round(n * scale) for n in self.pictures[name].shape[:2])
        return self.map.object(layer, gid=self.gids[name] | tmx.MIRRORED * mirrored,
                               x=round(x - width / 2), y=round(y), width=width, height=height)

    def _scatter(self, layer: ET.Element, kind: str, x: float, y: float, size: float = 1) -> None:
        """One of the props of a kind. Those that do not stand have their top at the point."""
        name = self.random.choice([name for name in self.pictures if name.startswith(kind)])
        scale = size * self.random.uniform(0.85, 1.08)
        drop = len(self.pictures[name]) * scale if kind in ("hanging", "buried") else 0
        self._put(layer, name, x, y + drop, scale, self.random.random() < 0.5)

    def _background(self) -> None:
        """Hills of the level's own tiles, which nothing touches."""
        heights = np.clip(np.rint(1.8 + 1.7 * wave(self.columns // 3 + 1, 2, len(self.plan.title))),
                          0, 3).repeat(3)[:self.columns + 1]
        solid = np.arange(self.rows + 1)[:, None] > self.rows - heights
        steps = np.abs(np.diff(heights, prepend=0)) + np.abs(np.diff(heights, append=0))
        self._plane("background", _FAR_GID, edged(solid, solid & (steps == 1)), parallaxx=0.6,
                    parallaxy=0.4, offsety=TILE // 2)  # So that no hill is level with the ground.

    def _caves(self) -> None:
        """The back wall of each cave, and pillars of rock before it."""
        caves, solid = self.plan.caves, self.plan.solid
        roofed = np.maximum.accumulate(solid, axis=0)
        wall = caves | (_widened(caves) & solid & np.roll(roofed, 1, axis=0))
        wall |= solid & _widened(caves) & ~np.roll(self.plan.where(" "), 1, axis=0)
        self._plane("deep cave", _CAVE_GID, _edged_loosely(wall))
        pillars = wall & (noise(self.columns + 1, 1, 1.5, 3) > 0.25)
        self._plane("cave", _CAVE_GID, _edged_loosely(pillars))

    def _props(self) -> None:
        layer, plan = self.map.layer("objectgroup", "props"), self.plan
        for column, row in plan.each("."):
            if plan.solid[min(row + 1, self.rows), column] and column % 4 == 0:
                self._put(layer, "glow", *_foot(column, row + 2.2), 2)
        for column, row in plan.each("th"):
            x, y = _foot(column, row + int(np.argmax(plan.solid[row + 1:, column])))
            if plan.cells[row, column] == "h":
                self._put(layer, "house", x, y + 4)
            else:
                self._scatter(layer, "tall", x, y + 6)
        busy = _widened(plan.where("^TG123456789"))
        for column, row in plan.each("#"):
            inland = plan.where("#")[row, max(column - 1, 0):column + 2].all()
            if not plan.solid[row - 1, column] and inland and not busy[row - 1, column]:
                x, y = _foot(column + self.random.uniform(-0.3, 0.3), row - 1)
                if self.random.random() < 0.3:
                    self._scatter(layer, "low", x, y + 5)
                if self.random.random() < 0.6:
                    self._scatter(layer, "small", x + 20, y + 3)
            if row < self.rows and plan.cells[row + 1, column] in " ." and inland:
                if self.random.random() < 0.5:
                    self._scatter(layer, "hanging", *_foot(column, row - 0.1), 0.85)

    def _trimmings(self) -> None:
        layer, deep = self.map.layer("objectgroup", "trimmings"), self.plan.where("#")
        for column, row in self.plan.each("#"):
            room = deep[row:row + 3, max(column - 1, 0):column + 2]
            if room.all() and self.random.random() < (0.05 if deep[row - 1, column] else 0.2):
                self._scatter(layer, "buried", *_foot(column, row - 0.65))
                room[:] = False

    def _things(self) -> None:
        plan = self.plan
        coins, layer = (self.map.layer("objectgroup", name) for name in ("coins", "things"))
        left = plan.where("o")
        for column, row in plan.each("o"):
            if left[row, column]:
                wide = int(np.argmin(left[row, column:]))
                high = int(np.argmin(left[row:, column:column + wide].all(axis=1)))
                left[row:row + high, column:column + wide] = False
                self._coins(coins, column, row, wide, high)
        for digit, text in plan.signs.items():
            for cell in plan.each(digit):
                tmx.add_properties(self._put(layer, "sign", *_foot(*cell)), {"text": text})
        for column, row in plan.each("M"):
            across = int(np.argmin(plan.where("-")[row, column + 1:]))
            up = int(np.argmin(plan.where(":")[row - 1::-1, column]))
            cloud = self._put(layer, "cloud", *_foot(column, row - 0.4))
            tmx.add_properties(cloud, {"travel": f"{across * TILE}, {-up * TILE}"})
        for character, name in _THINGS.items():
            for cell in plan.each(character):
                self._put(layer, name, *_foot(*cell))
        self._put(self.map.layer("objectgroup", "hero"), "player", *_foot(*next(plan.each("P"))))

    def _coins(self, layer: ET.Element, column: int, row: int, wide: int, high: int) -> None:
        x, y = _foot(column + (wide - 1) / 2, row + (high - 1) / 2 - 0.5)
        columns, rows = wide * 3 // 2, high * 3 // 2
        if columns * rows == 1:
            self._put(layer, "coin", x, y + 24)
            return
        group = self.map.object(layer, type="coin", x=round(x - 24 * columns),
                                y=round(y - 24 * rows), width=48 * columns, height=48 * rows)
        tmx.add_properties(group, {"columns": columns, "rows": rows})


def _edged_loosely(mask: Field) -> Field:
    """Fills in wherever two corners would touch."""
    mask = mask.copy()
    for row, column in np.ndindex(mask.shape[0] - 1, mask.shape[1] - 1):
        corners = mask[row:row + 2, column:column + 2]
        if corners.sum() == 2 and corners[0, 0] == corners[1, 1]:
            corners[:] = True
    return edged(mask)
