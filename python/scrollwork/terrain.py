"""Ground that can be dug pixel by pixel. Materials are given by name, such as `soft` or `sand`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from ._core import terrain as _native
from ._glue import completes
from .collision import Obstacles
from .color import Color, ColorLike
from .geometry import Box, BoxLike, Circle, Point, RectLike, Vec2, VecLike
from .image import Image, _image


class Stroke(NamedTuple):
    """A thick line with round ends."""

    start: VecLike
    end: VecLike
    radius: float


class Stamp(NamedTuple):
    """The pixels of an image whose alpha is 128 or more, each as large as a world pixel."""

    image: Image
    center: VecLike


# A list of points is a polygon, filled by the even-odd rule.
TerrainShape: TypeAlias = Circle | Stroke | Stamp | BoxLike | Sequence[VecLike]


@dataclass(frozen=True, slots=True)
class Material:
    """What pixels are made of. `hardness` is the least power that digs it; `value` is a pixel's."""

    name: str
    form: Literal["fixed", "grains", "liquid"]
    hardness: int
    indestructible: bool
    value: int
    deadly: bool
    color: Color


@dataclass(frozen=True, slots=True)
class Amounts:
    """How many ground pixels an edit moved, or a shape holds. `amounts["sand"]` is one material's.

    `resisted` counts the solid pixels that a dig covered and left. If the budget had no room for
    an edit, it is `refused`, and nothing has changed.
    """

    pixels: dict[str, int]
    total: int
    value: int
    resisted: int
    deadly: bool
    refused: bool

    def __getitem__(self, material: str) -> int:
        return self.pixels.get(material, 0)


class Reaction(NamedTuple):
    """Says that so many `pixels` of loose matter near `position` have met what changes them."""

    position: Vec2
    material: str
    pixels: int


_SCORCH = Color(24, 14, 10, 150)


def _parts(shape: TerrainShape) -> tuple[Literal["stroke", "box", "polygon", "stamp"],
                                         Sequence[VecLike], float, Image | None]:
    if isinstance(shape, Circle):
        return "stroke", (shape.center, shape.center), shape.radius, None
    if isinstance(shape, Stroke):
        return "stroke", (shape.start, shape.end), shape.radius, None
    if isinstance(shape, Stamp):
        return "stamp", (shape.center,), 0, shape.image
    return "box" if isinstance(shape, tuple) and len(shape) == 2 else "polygon", shape, 0, None


@completes(_native)
class Terrain(Obstacles):
    """The pixels of a stage's `terrain` layers. It is false if the level has none.

    A `Vec2` is in the world; a `Point` or a `Rect` counts ground pixels from its top left corner.
    A shape is a `Circle`, a `Stroke`, a `Box`, a `Stamp` or a list of a polygon's corners.
    """

    def __bool__(self) -> bool:
        return _native.size(self).x > 0

    @property
    def size(self) -> Point:
        """In ground pixels."""
        return _native.size(self)

    @property
    def pixel_size(self) -> int:
        """World pixels along the side of a ground pixel."""
        return _native.pixel_size(self)

    @property
    def bounds(self) -> Box:
        """The part of the world that it covers. Edits and loose matter stop at its edges."""
        return _native.bounds(self)

    @property
    def materials(self) -> dict[str, Material]:
        """The built-in ones and the game's own, by name."""
        return {fields["name"]: Material(**fields) for fields in _native.materials(self)}

    @property
    def awake_zones(self) -> int:
        """How many zones hold loose matter that may still move. At 0 all is at rest."""
        return _native.awake_zones(self)

    def carve(self, shape: TerrainShape, *, power: int = 1, liquids: bool = False,
              only: str | None = None, rim: float = 0, rim_color: ColorLike = _SCORCH,
              debris: float = 0, debris_speed: float = 120) -> Amounts:
        """Removes what is no harder than `power`, or `only` one material, and says how much.

        `rim` is the width of a scorched edge. `debris` is the share of the removed pixels that fly
        off, at up to `debris_speed` pixels a second.
        """
        return Amounts(**_native.carve(self, _parts(shape), power, liquids, only, rim, rim_color,
                                       debris, debris_speed))

    def fill(self, shape: TerrainShape, material: str = "soft", *, color: ColorLike | None = None,
             rim: float = 0, rim_color: ColorLike = _SCORCH) -> Amounts:
        """Puts a material where there is air, by default in a stamp's colours or else its own."""
        return Amounts(**_native.fill(self, _parts(shape), material, color, rim, rim_color))

    def count(self, shape: TerrainShape) -> Amounts:
        """What a shape holds."""
        return Amounts(**_native.count(self, _parts(shape)))

    def pixel_at(self, point: VecLike) -> Point:
        """The ground pixel under a point, which may lie outside."""
        return _native.pixel_at(self, point)

    def solid_at(self, point: VecLike) -> bool:
        """Whether the pixel under a point is solid."""
        return _native.solid_at(self, point)

    def material_at(self, point: VecLike) -> str:
        """The name of what is there, which may be `air`."""
        return _native.material_at(self, point)

    def color_at(self, point: VecLike) -> Color:
        """The colour of the pixel under a point."""
        return _native.color_at(self, point)

    def normal_at(self, point: VecLike) -> Vec2:
        """Out of the ground, judged by a few pixels around the point. Zero far from a surface."""
        return _native.normal_at(self, point)

    def read(self, area: RectLike) -> Image:
        """The colours of a block of ground pixels, transparent outside the ground."""
        return _image(*_native.read(self, area))
