"""What a level is made of, before it is painted: materials, furniture, lights and objects."""

from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from art.drawing import Drawing
from art.noise import noise, warped, wave
from art.picture import Field, Picture, Point, grid, step
from art.tmx import Properties, Value

from . import props
from .palette import IRON, LAMPLIGHT, Ramp
from .pixels import crisp

WIDTH = 640
SURFACE = 192


class Stuff(IntEnum):
    AIR = 0
    SOIL = 1
    ROCK = 2
    BEDROCK = 3
    ORE = 4
    SAND = 5
    WATER = 6
    LAVA = 7


@dataclass(frozen=True)
class Mood:
    """The colours of a level."""

    hour: str  # Names its sky.
    strata: tuple[Ramp, ...]
    crystal: Ramp
    daylight: tuple[float, float, float]
    gloom: tuple[float, float, float]  # The colour of the dark, far back.


@dataclass(frozen=True)
class Thing:
    """An object of the map."""

    kind: str
    points: tuple[Point, ...]
    properties: Properties = field(default_factory=dict)


class Plan:
    """Each call is laid over the earlier ones."""

    def __init__(self, height: int, seed: int, mood: Mood, title: str = "") -> None:
        self.size, self.seed, self.mood, self.title = (WIDTH, height), seed, mood, title
        self.random = np.random.default_rng(seed)
        self.x, self.y = grid(*self.size)
        self.furniture: list[tuple[Picture, Point]] = []  # On the back wall, by their feet.
        self.fossils: list[tuple[Picture, Point]] = []
        self.trees: list[float] = []
        self.lights: list[tuple[Point, float, tuple[float, ...]]] = []
        self.things: list[Thing] = []
        self.route: list[Thing] = []
        self.vistas = np.zeros_like(self.x, dtype=bool)  # Where the back wall opens.
        self._wobble = [noise(*self.size, 11, seed + n, 2) * 3 for n in (1, 2)]
        self.skyline = SURFACE + wave(WIDTH, 70, seed) * 7 * step(self.x[0], 230, 300)
        self.stuff = np.where(self.y > self.skyline, Stuff.SOIL, Stuff.AIR)

    def wall_in(self) -> None:
        """Bedrock down both sides and along the bottom, with a crag on each side at the top."""
        edge = np.minimum(self.x, WIDTH - self.x) + noise(*self.size, 34, self.seed, 3) * 7
        crag = 46 - np.maximum(SURFACE - 26 - self.y, 0) * 0.9
        floor = self.size[1] - self.y + self._wobble[0] * 2 < 30
        self.stuff[(edge < crag) | floor] = Stuff.BEDROCK

    def _rough(self, mask: Field, amount: float = 1) -> Field:
        return warped(mask, self._wobble[0] * amount, self._wobble[1] * amount)

    def mass(self, stuff: Stuff, *corners: Point) -> None:
        self.stuff[self._rough(crisp(Drawing(*self.size).polygon(*corners).fill()), 1.3)] = stuff

    def lump(self, stuff: Stuff, x: float, y: float, half_width: float, half_height: float) -> None:
        inside = np.hypot((self.x - x) / half_width, (self.y - y) / half_height) < 1
        self.stuff[self._rough(inside)] = stuff

    def vein(self, x: float, y: float) -> None:
        """A knot of ore, on a seam that thins out into the soil."""
        across, down = self.x - x, self.y - y
        seam = np.abs(across + down * np.sign(x - WIDTH / 2) * 0.25) < 15 - np.abs(down) * 0.3
        self.stuff[self._rough(seam, 2) & (self.stuff == Stuff.SOIL)] = Stuff.ORE
        self.lump(Stuff.ORE, x, y, 24, 16)

    def hopper(self, x: float, bottom: float, half_width: float, height: float) -> None:
        """Sand in a pocket that is steep enough to empty, under a little air."""
        up = (bottom - self.y) / height
        dome = np.sqrt(np.clip(1 - ((up - 0.6) / 0.45) ** 2, 0, 1))
        belly: Field = np.where(up < 0.6, 0.25 + up * 1.25, dome) * half_width
        inside = self._rough((np.abs(self.x - x) < belly) & (up > 0))
        self.stuff[inside] = Stuff.AIR
        self.flood(inside, Stuff.SAND, bottom - height * 0.8)

    def cave(self, left: float, right: float, floor: float, height: float,
             tilt: float = 0) -> Field:
        """A vault whose floor is `tilt` lower at the right. A high one opens onto a vista."""
        across = (self.x - (left + right) / 2) / (right - left) * 2
        ground = floor + tilt * (across + 1) / 2 + np.abs(wave(WIDTH, 16, int(floor), 2)) * 2.4
        up = np.abs((ground - 8 - self.y) / (height - 8))
        power = 2.6 if height > 80 else 4
        vault = np.abs(across) ** power + up ** power
        drips = np.clip(wave(WIDTH, 5, int(floor)), 0, 1.1) ** 2 * np.clip(height - 40, 0, 90) / 4
        roofed = warped(self._rough(vault < 1, 1.4), 0, -drips * step(np.abs(across), 0.8, 0.5))
        inside: Field = roofed & (self.y < ground)
        self.stuff[inside] = Stuff.AIR
        if height > 80:
            self.vistas |= self._rough((vault < 0.55) & (self.y < ground - 26), 3)
        return inside

    def flood(self, where: Field, stuff: Stuff, level: float) -> None:
        self.stuff[where & (self.y > level)] = stuff

    def basin(self, left: float, right: float, floor: float, depth: float, freeboard: int) -> None:
        """Lava in a dip of a floor, with banks that can be walked."""
        bed = floor + np.minimum(np.minimum(self.x - left, right - self.x) * 1.1, depth)
        inside = (self.y > floor - 1) & (self.y < bed + self._wobble[1] * (self.y > floor + 14))
        self.stuff[inside] = Stuff.AIR
        self.flood(inside, Stuff.LAVA, floor + freeboard)

    def put(self, picture: Picture, x: float, y: float) -> None:
        self.furniture.append((picture, (x, y + 1)))

    def add(self, kind: str, x: float, y: float, **properties: Value) -> None:
        self.things.append(Thing(kind, ((x, y),), properties))

    def lantern(self, x: float, y: float, chain: int = 6) -> None:
        links = props.struts((3, chain), [((1.5, 0), (1.5, chain))], 1, IRON)
        self.put(links, x, y - 5)
        self.add("lantern", x, y + 24)
        self.lights.append(((x, y), 84, LAMPLIGHT))

    def timbers(self, floor: float, height: int, *middles: float) -> None:
        """Pit props, with a lantern on every other one."""
        for number, x in enumerate(middles):
            self.put(props.pit_prop(50, height, int(x)), x, floor + 1)
            if number % 2 == 0:
                self.lantern(x, floor - height + 18)

    def crystals(self, x: float, y: float, size: int, hanging: bool = False) -> None:
        cluster = props.crystals(self.mood.crystal, size, int(x + y))
        self.put(cluster[::-1] if hanging else cluster, x, y + (size if hanging else 2))
        self.lights.append(((x, y + size * (0.5 if hanging else -0.5)), 30 + 2.2 * size,
                            tuple(self.mood.crystal[3, :3] * 0.9)))

    def tree(self, x: int, size: int) -> None:
        self.put(props.tree(size, x), x, self.skyline[x] + 3)
        self.trees.append(x)

    def pithead(self, x: float, **orders: Value) -> None:
        self.add("orders", x, SURFACE - 60, **orders)
        self.put(props.headframe(), x, SURFACE + 1)
        self.lights.append(((x, SURFACE - 10), 60, LAMPLIGHT))
        self.add("hatch", x, SURFACE)
        self.add("wheel", x - 54, SURFACE - 97)
        self.add("emitter", x + 25, SURFACE - 66, particles="chimney")

    def lift(self, x: float, floor: float) -> None:
        """The way out, on a footing that cannot be dug from under it."""
        footing = (np.abs(self.x - x) < 30 - (self.y - floor) / 2) & (self.y > floor)
        self.stuff[footing & (self.y < floor + 14)] = Stuff.BEDROCK
        self.put(props.lift(), x, floor)
        self.lights.append(((x, floor - 16), 110, LAMPLIGHT))
        self.add("lift", x, floor)

    def gem(self, x: float, floor: float) -> None:
        self.add("gem", x, floor + 7)

    def hint(self, x: float, y: float, words: str, *guide: Point) -> None:
        self.add("hint", x, y, words=words)
        if guide:
            self.things.append(Thing("guide", guide))

    def demo(self, *points: Point, after: int = 0, wait: int = 0) -> None:
        """The demo's next stroke or, given one point, its next blast."""
        timing = {name: value for name, value in (("after", after), ("wait", wait)) if value}
        self.route.append(Thing("", points, timing))
