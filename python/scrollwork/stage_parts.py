"""The members of `Stage`, `Director` and `Entity` that lead to the engine's other modules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from ._core import audio, camera, collision, input, kit, level, nav, terrain
from ._core.game import Director, NativeGame
from ._core.stage import Entity, Stage
from ._glue import add_members
from .audio import Audio, Volumes
from .camera import Camera
from .collision import Ground, TileMasks
from .geometry import BoxLike, PointLike, RectLike, Vec2, VecLike
from .input import Devices, Input
from .level import Cell, Layer, Level, LevelObject, cell_array
from .menus import GameParts as GameParts
from .nav import NavMesh, PathFinder
from .particles import ParticleSource
from .projectiles import Projectile
from .terrain import Reaction, Stroke, Terrain

if TYPE_CHECKING:
    from .components import PointerTrail, Sight


class StageParts(ParticleSource):
    """What a `Stage` has besides its entities. It all raises `StaleError` once the level ends."""

    @property
    def input(self) -> Input:
        """Of the latest tick."""
        return input.of_stage(self)

    @property
    def camera(self) -> Camera:
        """What the level is seen through."""
        return camera.of_stage(self)

    @property
    def audio(self) -> Audio:
        """Plays the level's sounds."""
        return Audio(self)

    @property
    def level(self) -> Level:
        """The level as it was drawn, which never changes."""
        return level.of_stage(self)

    @property
    def layers(self) -> list[Layer]:
        """The level's layers, with the roles that game.toml gives to other names as well."""
        return [Layer(**fields) for fields in level.stage_layers(self)]

    def tile(self, layer: str | int, cell: PointLike) -> Cell:
        """What one cell of a layer holds now. `level.cell_at` gives the cell under a point."""
        return Cell(level.stage_tile(self, layer, cell))

    def tiles(self, layer: str | int, area: RectLike) -> memoryview:
        """A copy of a block of cells as they are now, in the shape (rows, columns)."""
        return cell_array(level.stage_tiles(self, layer, area), area)

    def set_tile(self, layer: str | int, cell: PointLike, value: int) -> bool:
        """Changes a cell's picture and collision; 0 clears it. False if there is no room left."""
        return level.set_tile(self, layer, cell, value)

    @property
    def ground(self) -> Ground:
        """What bodies collide with. It follows `set_tile`, digging and every move in time."""
        return collision.ground_of(self)

    def tile_masks(self) -> TileMasks:
        """Reads the tilesets' pictures, for collision with what is painted. Keep the result."""
        return collision.tile_masks(self)

    @property
    def terrain(self) -> Terrain:
        """The pixels of the `terrain` layers, which are part of `ground`."""
        return terrain.of_stage(self)

    @property
    def reactions(self) -> list[Reaction]:
        """Where loose matter has changed in this tick. Use them only for sound and particles."""
        return [Reaction(*each) for each in terrain.reactions(self)]

    def strokes(self, trail: PointerTrail, radius: float, *, left: bool = True,
                middle: bool = False, right: bool = False) -> list[Stroke]:
        """What the pointer has drawn in the world in this tick, with one of those buttons held.

        Call it in every tick, with a trail that is kept on the blackboard or in an entity.
        """
        buttons = bool(left) | bool(middle) << 1 | bool(right) << 2
        return [Stroke(*ends, radius) for ends in kit.strokes(self, trail, buttons)]

    @property
    def mesh(self) -> NavMesh:
        """Where one can walk, less the `collision` shapes. It is empty if nothing is walkable."""
        return nav.mesh_of(self, False)

    @property
    def walkable(self) -> NavMesh:
        """All that is walkable, whatever stands on it."""
        return nav.mesh_of(self, True)

    @property
    def paths(self) -> PathFinder:
        """Searches `mesh`."""
        return nav.finder_of(self)

    def fire(self, kind: str, position: VecLike, velocity: VecLike) -> bool:
        """Fires one projectile, at so many pixels a second. False if there is no room."""
        return kit.fire(self, kind, position, velocity)

    def fire_volley(self, kind: str, position: VecLike, *, count: int = 1,
                    pattern: Literal["spread", "aimed", "ring"] = "spread", direction: float = 0,
                    arc: float = 30, shot_speed: float = 300) -> int:
        """Fires a fan of `arc` degrees about `direction` or the way to a player, or a ring.

        Returns how many there was room for.
        """
        return kit.fire_volley(self, kind, position, pattern, count, direction, arc, shot_speed)

    @property
    def projectiles(self) -> list[Projectile]:
        """Those in flight, oldest first."""
        return [Projectile(*each) for each in kit.projectiles(self)]

    def clear_projectiles(self, team: int) -> None:
        """Removes all of a team's, with no message."""
        kit.clear_projectiles(self, team)

    def collectibles(self, area: BoxLike) -> list[tuple[Entity, Vec2]]:
        """The group and the centre of each item of a `Collectible` that an area touches."""
        return kit.collectibles(self, area)

    def collect(self, area: BoxLike, by: Entity | None = None) -> int:
        """Picks up all the items that an area touches, as a magnet would. Returns how many."""
        return kit.collect(self, area, by)

    def can_see(self, sight: Sight, start: VecLike, goal: VecLike) -> bool:
        """Whether one who stands at `start` sees one who stands at `goal`."""
        return kit.can_see(self, sight, start, goal)

    def seen_now(self, point: VecLike) -> float:
        """How clearly a point is seen through the fog, from 0 to 1. With no fog it is 1."""
        return kit.seen_now(self, point)

    def explored(self, point: VecLike) -> float:
        """How clearly it has ever been seen."""
        return kit.explored(self, point)

    def explore(self, center: VecLike, radius: float) -> None:
        """Marks a disc as explored."""
        kit.explore(self, center, radius)

    def perspective_scale(self, point: VecLike) -> float:
        """The scale that `add_perspective` gives to what stands there."""
        return kit.perspective_scale(self, point)

    def trigger_edges(self, area: BoxLike) -> list[tuple[Entity, Vec2, Vec2]]:
        """Each enabled, awake trigger in and around an area, with the ends of each of its edges."""
        return kit.trigger_edges(self, area)


class DirectorParts:
    """What a `Director` has besides its scenes."""

    @property
    def audio(self) -> Audio:
        """Plays a scene's own sounds, which go on while the level is paused."""
        return Audio(self)

    @property
    def volumes(self) -> Volumes:
        """Replays do not hold them, so let nothing in a level depend on them."""
        return Volumes(*audio.volumes(self))

    @volumes.setter
    def volumes(self, volumes: Volumes) -> None:
        audio.set_volumes(self, *volumes)

    @property
    def devices(self) -> Devices:
        """For rebinding and calibrating."""
        return input.devices_of(self)


class EntityParts:
    """What an `Entity` can do besides holding components."""

    @property
    def level_object(self) -> LevelObject | None:
        """The object that it came from; None for one that the game spawned."""
        fields = level.object_of(self)
        return None if fields is None else LevelObject(**fields)

    def pixels_touch(self, other: Entity) -> bool:
        """Whether it shares a solid pixel with another, as they are drawn now."""
        return kit.pixels_touch(self, other)

    def pixels_touch_ground(self, offset: VecLike = (0, 0)) -> bool:
        """Whether it would share a solid pixel with the painted ground if moved by `offset`."""
        return kit.pixels_touch_ground(self, offset)


add_members(Stage, StageParts)
add_members(Director, DirectorParts)
add_members(Entity, EntityParts)
add_members(NativeGame, GameParts)
