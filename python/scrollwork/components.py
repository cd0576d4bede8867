"""The engine's own components. docs/world.md and docs/movement.md say what they do."""

from __future__ import annotations

from typing import Literal

from ._core.stage import Entity
from ._declare import Asset, Polyline
from .color import Color
from .geometry import Box, Vec2, VecLike
from .structs import Struct

__all__ = [
    "Attached", "AutoScroll", "Body", "Collectible", "CrowdWalker", "Door", "Emitter", "FlightPath",
    "Gait", "Gun", "HiddenByFog", "InPerspective", "LevelRecord", "Look", "MapCamera",
    "MovingPlatform", "Name", "PathFollower", "Patroller", "Pilot", "Placement", "Platformer",
    "Player", "PointerTrail", "Records", "RidesScroll", "Scout", "ScrollPace", "Sight", "Skinned",
    "Sleepless", "Steering", "Target", "TopDown", "Trigger", "Visitor", "Volley"]

_ORIGIN = Vec2(0, 0)
_NO_LINE = Polyline(0)


class Placement(Struct, native=True):
    """Where an entity is. For a level's object, that is the middle of its feet."""

    position: Vec2 = _ORIGIN
    rotation: float = 0  # Degrees, clockwise about `position`.
    scale: Vec2 = Vec2(1, 1)
    previous: Vec2 = _ORIGIN  # The position when this tick began.

    def __init__(self, position: VecLike = _ORIGIN, rotation: float = 0, scale: VecLike = (1, 1),
                 previous: VecLike | None = None) -> None:
        super().__init__(position, rotation, scale, position if previous is None else previous)

    def teleport(self, to: VecLike) -> None:
        """Goes there with nothing drawn in between."""
        self.position = self.previous = Vec2(*to)


class Body(Struct, native=True):
    """The box that an entity fills, standing on its position."""

    size: Vec2 = _ORIGIN

    def box(self, feet: VecLike) -> Box:
        """Where it is if it stands there."""
        (x, y), (width, height) = feet, self.size
        return Box(Vec2(x - width / 2, y - height), Vec2(x + width / 2, y))


class Look(Struct, native=True):
    """What is drawn for an entity: its image if it has one, or else its tile, or else nothing."""

    image: Asset = ""  # A picture, or the JSON of an Aseprite sheet.
    clip: str = ""  # Of the sheet.
    clip_start_tick: int = 0  # The tick at which the clip began.
    cell: int = 0  # A tile of the level, stretched over the body.
    tint: Color = Color()
    layer: int = -1  # The one of `stage.layers` that it is drawn with; -1 for in front of all.
    mirrored: bool = False
    visible: bool = True
    flash: Color = Color(0, 0, 0, 0)  # Covers its colours as far as this one's alpha says.
    shader_amount: float = 1  # What the shader reads as `amount`. At 0 it is off.
    shader: Asset = ""  # A file of GLSL, in place of its layer's.

    def play(self, clip: str, tick: int) -> None:
        """Starts a clip, unless that is the one playing."""
        if self.clip != clip:
            self.clip, self.clip_start_tick = clip, tick


class Name(Struct, native=True):
    """The name of the object that an entity came from, if that had one."""

    text: str = ""


class Player(Struct, native=True):
    """Marks what a player controls. It never sleeps."""


class Sleepless(Struct, native=True):
    """Keeps an entity awake wherever it is."""


class Attached(Struct, native=True):
    """Keeps a child at an offset from its parent, turning and scaling with it."""

    offset: Vec2 = _ORIGIN


class Door(Struct, native=True):
    """Asks to leave when a player walks into it."""

    level: Asset = ""  # Empty for this level.
    spot: str = ""  # The name of an object there; empty for where its player starts.
    armed: bool = False  # No player was in it in the last tick.


class Emitter(Struct, native=True):
    """Gives off particles while its entity is awake."""

    particles: str = ""  # Their kind, in particles.toml.
    flow: float = 1  # Multiplies the kind's rate; 0 turns it off.
    nozzle: Vec2 = _ORIGIN  # From the entity's position, turning and mirroring with it.
    turn: float = 0  # Degrees added to the kind's direction.
    carry: Vec2 = _ORIGIN  # A velocity added to each one's own.
    area: Vec2 = _ORIGIN  # The size of a box to start in, if not the kind's.
    color: Color = Color()


class _Playing(Struct):
    clip: str = ""
    start: int = -1
    seconds: float = 0
    loops: bool = True


class Skinned(Struct, native=True):
    """How the skinned mesh that is an entity's Look plays its clips."""

    pixels_per_unit: float = 0  # With 0, a texel of its texture covers a pixel.
    clip_speed: float = 1
    loops: bool = True  # Otherwise the clip stays at its end.
    fade_ticks: int = 8  # How long a new clip takes to replace the last one.
    other_clip: str = ""  # Blended in, in step with the look's: a run over a walk.
    other_amount: float = 0  # From 0 to 1.
    current: _Playing = _Playing()  # The engine keeps these three.
    fading: _Playing = _Playing()
    fade_ticks_left: int = 0


class Collectible(Struct, native=True):
    """Makes a level's object a group of items that players pick up by touching them."""

    value: int = 1  # Of each item.
    columns: int = 1
    rows: int = 1
    spacing: Vec2 = _ORIGIN  # From item to item. By default they share a rectangle evenly.
    reach: Vec2 = _ORIGIN  # The size of the box in which one is touched; by default its share.
    bob: float = 0  # Pixels by which the pictures rise and fall, in a wave.
    left: int = 1  # How many of its items are still there.
    filed: bool = False  # Whether it came from the level.


# Moving. Speeds are in pixels a second.

class Steering(Struct, native=True):
    """What a controller is asked to do in this tick. A system can write it, as input does."""

    move: Vec2 = _ORIGIN  # Each from -1 to 1. Down is positive.
    jump: bool = False  # Held.


class Pilot(Struct, native=True):
    """Has one player's input write the entity's Steering."""

    player: int = 1  # From 1 to 4. With any other, nobody steers it.


class Gait(Struct, native=True):
    """Has a controller choose the Look's clip and mirror it. An empty name is never chosen."""

    idle_clip: str = "idle"
    run_clip: str = "run"
    jump_clip: str = "jump"
    fall_clip: str = "fall"
    climb_clip: str = "climb"


class Platformer(Struct, native=True):
    """Runs, jumps, drops through one-way lines and climbs ladders, as its Steering says."""

    speed: float = 150
    run_up_seconds: float = 0.1  # From rest to full speed.
    jump_height: float = 64  # Pixels, with jump held.
    jump_cut: float = 0.45  # How much of its rising speed it keeps when jump is let go.
    climb_speed: float = 90
    coyote_ticks: int = 6  # It can still jump this long after running off a ledge.
    buffer_ticks: int = 6  # A jump pressed this long before landing still counts.
    gravity: float = 1300
    max_fall_speed: float = 520
    slope_limit: float = 50  # Degrees. It slides down what is steeper.
    step_height: float = 4  # It walks up and down ledges this high.
    point: bool = False  # It collides as the middle of its feet alone.
    velocity: Vec2 = _ORIGIN  # A game may set it, for a spring or a blow.
    grounded: bool = False
    climbing: bool = False
    jumping: bool = False  # It is rising from a jump that can still be cut short.
    jump_held: bool = False
    coyote_ticks_left: int = 0
    buffer_ticks_left: int = 0
    drop_pixels_left: float = 0  # Pixels to fall before one-way lines hold it again.


class TopDown(Struct, native=True):
    """Moves any way that its Steering says, and slides along walls."""

    speed: float = 110
    run_up_seconds: float = 0.08
    corner_slip: float = 4  # It steps round a corner that it clips by so many pixels.
    point: bool = False
    velocity: Vec2 = _ORIGIN


class Patroller(Struct, native=True):
    """Walks on, and turns round at walls and ledges."""

    speed: float = 40
    leftwards: bool = False
    turns_at_ledges: bool = True
    gravity: float = 1300
    max_fall_speed: float = 520
    slope_limit: float = 50
    step_height: float = 4
    point: bool = False
    velocity_y: float = 0
    grounded: bool = False


class CrowdWalker(Struct, native=True):
    """Walks over a terrain, one ground pixel wide, which makes it cheap enough for thousands."""

    speed: float = 30
    fall_speed: float = 180
    step_height: int = 3
    height: int = 1  # The headroom that it needs.
    leftwards: bool = False
    grounded: bool = False
    turned: bool = False  # It met a wall in this tick.
    fallen: int = 0  # Pixels in its present fall.
    progress: int = 0


class MovingPlatform(Struct, native=True):
    """Makes an entity's Body ground that carries and pushes the controllers."""

    path: Polyline = _NO_LINE  # It goes round if that is closed, else there and back.
    travel: Vec2 = _ORIGIN  # With no path, it goes this far and back.
    speed: float = 40
    wait_seconds: float = 0  # At each end.
    one_way: bool = False
    progress: float = 0  # Pixels since it last set out from its start.
    wait_ticks_left: int = 0


class _Way(Struct):
    turns: list[Vec2] = [_ORIGIN] * 8
    count: int = 0
    next: int = 0
    whole: bool = False


class PathFollower(Struct, native=True):
    """Walks the shortest way across the nav mesh to its goal, or to as near as it can get."""

    speed: float = 110
    patrol: Polyline = _NO_LINE  # Whenever it has no goal, the next of these points becomes one.
    moving: bool = False
    goal: Vec2 = _ORIGIN
    heading: Vec2 = _ORIGIN  # Of its latest step, at length 1.
    patrol_stop: int = 0
    way: _Way = _Way()

    def go_to(self, point: VecLike) -> None:
        """Sets off in its next step. Giving it the goal that it is going to costs nothing."""
        if not self.moving or self.goal != point:
            self.way = _Way()
        self.goal, self.moving = Vec2(*point), True

    def stop(self) -> None:
        """Call `go_to` after this if something else has moved it."""
        self.moving = False


class FlightPath(Struct, native=True):
    """Flies an entity along the course of a line, starting from wherever the entity is."""

    path: Polyline = _NO_LINE
    speed: float = 160
    delay_seconds: float = 0  # Counts down before it sets out.
    smooth: bool = True  # It curves through the line's points.
    at_end: Literal["fly_on", "stop", "repeat", "turn_back"] = "fly_on"
    heading: Vec2 = _ORIGIN
    leg: int = 0  # It is on its way from this point to the next.
    along: float = 0
    returning: bool = False
    ended: bool = False


class RidesScroll(Struct, native=True):
    """Has an entity carried along with a view that scrolls by itself."""


# Noticing.

class Trigger(Struct, native=True):
    """An area that reports the visitors in it: its shape, or its tile layer, or else its Body."""

    shape: Polyline = _NO_LINE
    drawn_at: Vec2 = _ORIGIN
    tile_layer: int = -1
    enabled: bool = True


class Visitor(Struct, native=True):
    """Lets an entity set off triggers."""

    inside: list[Entity | None] = [None] * 8  # The triggers that it is in.


class Sight(Struct, native=True):
    """What an entity can see from its position. The ground blocks it, but for one-way lines."""

    range: float = 300
    arc: float = 360  # Degrees, from one side of what it sees to the other.
    near_range: float = 0  # This near, it also notices what is behind it.
    eye_height: float = 0
    facing: Vec2 = Vec2(1, 0)
    seen: Entity | None = None  # What `watch_for` has in sight.
    last_seen_at: Vec2 = _ORIGIN


class Scout(Struct, native=True):
    """Has an entity lift the fog from what its Sight takes in."""


class HiddenByFog(Struct, native=True):
    """Has an entity's Look be visible only while a scout sees it."""


class InPerspective(Struct, native=True):
    """Has an entity shrink with distance, and pass behind sorted props."""

    own_scale: float = 1


class PointerTrail(Struct, native=True):
    """Joins the pointer's points into strokes in the world."""

    last: Vec2 = _ORIGIN  # Where the latest stroke ended.
    down: bool = False


# Shooting.

class Target(Struct, native=True):
    """Lets projectiles of other teams hit an entity."""

    team: int = 0


class Volley(Struct, native=True):
    """Projectiles that leave together."""

    projectile: str = ""
    pattern: Literal["spread", "aimed", "ring"] = "spread"
    count: int = 1
    direction: float = 0  # Degrees, clockwise from the right.
    arc: float = 30  # Degrees from the first of a fan to the last.
    shot_speed: float = 300


class Gun(Struct, native=True):
    """Fires a Volley from the middle of an entity's body, while that is in view."""

    projectile: str = ""
    pattern: Literal["spread", "aimed", "ring"] = "spread"
    count: int = 1
    direction: float = 0
    arc: float = 30
    shot_speed: float = 300
    muzzle: Vec2 = _ORIGIN  # From the middle.
    every_seconds: float = 1
    spin: float = 0  # Degrees that the direction turns after each volley.
    firing: bool = True
    seconds_to_fire: float = 0.5  # Until it can fire.


# On the blackboard: `game.board(sw.Records)`.

class ScrollPace(Struct, native=True):
    """How long a column of tiles takes to pass."""

    first_seconds: float = 0.30
    less_seconds: float = 0.003  # Each column takes this much less than the one before.
    least_seconds: float = 0.10


class AutoScroll(Struct, native=True):
    """A view that moves right by itself. A game may change the first two fields."""

    pace: ScrollPace = ScrollPace()
    running: bool = True
    column: int = 0  # The one at the left of the view.
    fraction: float = 0  # Of the way to the next.
    step: float = 0  # Pixels that the view has moved in this tick.
    progress: float = 0  # From 0 to 1, where the view has reached the end of the level.


class MapCamera(Struct, native=True):
    """A camera that the player scrolls and zooms. A game may change the first three fields."""

    target: Vec2 = _ORIGIN
    following: bool = True  # Scrolling by hand ends that.
    zoom: float = 1  # What the camera's zoom glides to.
    press: Literal["none", "covered", "click", "drag"] = "none"
    pressed_at: Vec2 = _ORIGIN


class LevelRecord(Struct):
    """The best that a player has done in one level."""

    won: bool = False
    best_score: int = 0
    best_ticks: int = 0  # Of the quickest win.


class Records(Struct, native=True):
    """What the ready menus keep between runs."""

    levels: list[LevelRecord] = [LevelRecord()] * 100  # The first level's is at 0.
