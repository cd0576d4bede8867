"""Where one can walk, and the shortest ways across it. Answers are the same on every machine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ._core import nav as _native
from ._glue import completes
from .geometry import BoxLike, Vec2, VecLike
from .level import Level


class NavPath(NamedTuple):
    """A shortest way: its start, each turn and its goal."""

    points: list[Vec2]
    length: float


class NavEdge(NamedTuple):
    """A side of one of a mesh's polygons. Unless it is a `wall`, it lies between two."""

    start: Vec2
    end: Vec2
    wall: bool


@completes(_native)
class NavMesh:
    """Convex polygons that cover the `walkable` areas less the `obstacles`. It never changes.

    An area is a list of closed outlines, filled even-odd, and `walls` are open lines. The mesh
    keeps `radius` from all of them. Areas join where a corner is within `weld` of another.
    """

    def __new__(cls, walkable: Sequence[Sequence[Sequence[VecLike]]], *,
                obstacles: Sequence[Sequence[Sequence[VecLike]]] = (),
                walls: Sequence[Sequence[VecLike]] = (), radius: float = 0, weld: float = 1,
                landmarks: int = 16) -> NavMesh:
        return _native.new_mesh(walkable, obstacles, walls, radius, weld, landmarks)

    @staticmethod
    def of(level: Level, *, radius: float | None = None) -> NavMesh:
        """A level's mesh, for agents of that radius or else of its property `nav_radius`."""
        return _native.level_mesh(level, radius)

    @property
    def polygon_count(self) -> int:
        """0 if there is nowhere to walk."""
        return _native.polygon_count(self)

    def locate(self, point: VecLike) -> int | None:
        """The number of a polygon that holds the point."""
        return _native.locate(self, point)

    def __contains__(self, point: VecLike) -> bool:
        return self.locate(point) is not None

    def connected(self, start: VecLike, goal: VecLike) -> bool:
        """Whether there is a path between two points, without searching for it."""
        return _native.connected(self, start, goal)

    def in_sight(self, start: VecLike, goal: VecLike) -> bool:
        """Whether the straight line between two points stays on the mesh."""
        return _native.in_sight(self, start, goal)

    def nearest(self, point: VecLike) -> Vec2 | None:
        """The point of the mesh that is nearest; None if the mesh is empty."""
        return _native.nearest(self, point)

    def nearest_reachable(self, start: VecLike, goal: VecLike) -> Vec2 | None:
        """The point nearest to `goal` that has a path from `nearest(start)`."""
        return _native.nearest_reachable(self, start, goal)

    def edges_in(self, area: BoxLike) -> list[NavEdge]:
        """The edges whose bounds touch an area."""
        return [NavEdge(*edge) for edge in _native.edges(self, area)]


@completes(_native)
class PathFinder:
    """Searches one mesh. It is costly to make, so keep it; a stage has one as `paths`."""

    def __new__(cls, mesh: NavMesh) -> PathFinder:
        return _native.new_finder(mesh)

    def find(self, start: VecLike, goal: VecLike) -> NavPath | None:
        """The shortest path; None if either end is off the mesh, or they are on separate parts."""
        path = _native.find(self, start, goal)
        return None if path is None else NavPath(*path)
