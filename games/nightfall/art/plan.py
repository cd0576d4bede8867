"""Reads a plan: a level typed as scenes, which stand side by side on their lowest rows.

    #    ground       / \\  a slope      =  a ledge      %  loose earth     .  a cave
    P    the player   G  the gate       L  a lantern    T  a spring        ^  thorns
    S    a snail      C  a caterpillar  B  a bat        M  a cloud, which goes along - or up :
    A    ground that goes up out of sight
    o    coins        *  a moonstone    +  a heart      h  a house         t  a tall prop

Lines that begin with `;` give the title, and then what the sign of each digit says.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from art.picture import Field
from art.tmx import MIRRORED

from .tiles import CORNERS, LAYOUT, SLOPES

_SKY_ROWS = 6  # Above the highest thing.
_TILE_OF = {corners: name for name, corners in CORNERS.items()}
_SLOPE_OF = {corner: slope for slope, corner in SLOPES.items()}


@dataclass(frozen=True)
class Plan:
    title: str
    signs: dict[str, str]
    cells: Field  # Of characters. The middle of each lies near a corner of the map's tiles.

    def where(self, characters: str) -> Field:
        return np.isin(self.cells, list(characters))

    def each(self, characters: str) -> Iterator[tuple[int, int]]:
        """Columns and rows, from the left."""
        for column, row in np.argwhere(self.where(characters).T).tolist():
            yield column, row

    @property
    def solid(self) -> Field:
        return self.where("#/\\")

    @property
    def soil(self) -> Field:
        """With all that is buried in it."""
        rows = (re.sub("%[o*+]+%", lambda run: "%" * len(run[0]), "".join(row))
                for row in self.cells)
        return np.array([[cell == "%" for cell in row] for row in rows])

    @property
    def caves(self) -> Field:
        """A thing is in a cave if the cell before it is."""
        caves, things = self.where(".%"), ~self.where(" #/\\")
        for _ in range(6):
            caves |= things & (np.roll(caves, 1, axis=1) | np.roll(caves, -1, axis=1))
        return caves


def read_plan(path: Path) -> Plan:
    header, *scenes = (part.splitlines() for part in path.read_text("utf-8").split("\n\n"))
    rows = max(len(scene) for scene in scenes) + _SKY_ROWS
    scenes = [[""] * (rows - len(scene)) + scene for scene in scenes]
    blocks = [[list(line.ljust(max(map(len, scene)))) for line in scene] for scene in scenes]
    cells = np.concatenate(blocks, axis=1)
    cells[np.maximum.accumulate(cells[::-1] == "A")[::-1]] = "#"
    return Plan(header[0][2:], {line[2]: line[4:] for line in header[1:]}, cells)


def gid_of(name: str, mirrored: bool = False) -> int:
    return LAYOUT.index(name) + 1 | MIRRORED * mirrored


def edged(solid: Field, slopes: Field | None = None) -> Field:
    """The tiles that Tiled's terrain brush would lay, with slopes under the marked cells."""
    gids = np.zeros((solid.shape[0] - 1, solid.shape[1] - 1), dtype=np.int64)
    for row, column in np.ndindex(gids.shape):
        corners = solid[row:row + 2, column:column + 2].astype(int)
        for mirrored, seen in ((True, corners[:, ::-1]), (False, corners)):
            if name := _TILE_OF.get("".join(map(str, seen.flat))):
                high = row + (name == "brink"), column + (not mirrored)
                if slopes is not None and slopes[high]:
                    name = _SLOPE_OF.get(name, name)
                gids[row, column] = gid_of(name, mirrored)
        if corners.any() and not gids[row, column]:
            raise ValueError(f"two corners of ground touch at column {column}, row {row}")
    return gids


def ground_tiles(plan: Plan) -> Field:
    gids, ledges = edged(plan.solid, plan.where("/\\")), plan.where("=")
    left, right = ledges[1:, :-1], ledges[1:, 1:]
    gids[left & right] = gid_of("ledge")
    gids[right & ~left] = gid_of("ledge_end")
    gids[left & ~right] = gid_of("ledge_end", mirrored=True)
    return gids
