"""Pictures as RGBA arrays, and the few brushes that everything is painted with."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw

from .palette import Ramp

Picture = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Field = NDArray[Any]
Point = tuple[float, float]


def blank(width: int, height: int) -> Picture:
    return np.zeros((height, width, 4), dtype=np.uint8)


def grid(picture: Picture) -> tuple[Field, Field]:
    """The x and the y of every pixel."""
    y, x = np.indices(picture.shape[:2], dtype=np.int32)
    return x, y


def opaque(picture: Picture) -> Mask:
    return picture[..., 3] > 0


def paint(picture: Picture, mask: Mask, ramp: Ramp, tone: ArrayLike) -> None:
    """Colours the mask with the nearest steps of the ramp, so no colour leaves the palette."""
    steps = np.floor(np.broadcast_to(tone, mask.shape)[mask] + 0.5).astype(int)
    picture[mask] = ramp[np.clip(steps, 0, len(ramp) - 1)]


def stamp(picture: Picture, sprite: Picture, x: float, y: float, wrap: bool = False) -> None:
    """Copies the sprite's visible pixels; `wrap` joins the picture's left and right edges."""
    rows, columns = np.nonzero(sprite[..., 3])
    to_x, to_y = columns + int(x), rows + int(y)
    height, width = picture.shape[:2]
    if wrap:
        to_x %= width
    keep = (to_x >= 0) & (to_x < width) & (to_y >= 0) & (to_y < height)
    picture[to_y[keep], to_x[keep]] = sprite[rows[keep], columns[keep]]


def polygon(picture: Picture, points: Sequence[Point]) -> Mask:
    image = Image.new("1", (picture.shape[1], picture.shape[0]))
    ImageDraw.Draw(image).polygon(list(points), fill=1)
    return np.array(image, dtype=bool)


def box(picture: Picture, left: int, top: int, width: int, height: int) -> Mask:
    mask = np.zeros(picture.shape[:2], dtype=bool)
    mask[top:top + height, left:left + width] = True
    return mask


def ellipse(picture: Picture, centre: Point, radius_x: float, radius_y: float) -> Mask:
    x, y = grid(picture)
    return np.asarray(np.hypot((x - centre[0]) / radius_x, (y - centre[1]) / radius_y) <= 1)


def stroke(picture: Picture, curve: ArrayLike, start: float, end: float) -> Mask:
    """A Bezier curve of three points whose radius tapers from `start` to `end`."""
    image = Image.new("1", (picture.shape[1], picture.shape[0]))
    draw = ImageDraw.Draw(image)
    a, b, c = np.array(curve, dtype=float)
    for t in np.linspace(0, 1, int(np.abs(b - a).sum() + np.abs(c - b).sum()) + 2):
        x, y = np.rint((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c)
        radius = start + (end - start) * t
        if radius < 0.75:
            draw.point((x, y), fill=1)
        else:
            draw.ellipse((x - radius + 0.5, y - radius + 0.5, x + radius, y + radius), fill=1)
    return np.array(image, dtype=bool)


def shift(mask: Mask, right: int, down: int) -> Mask:
    """The mask moved, with its edge pixels carried into the gap."""
    rows = np.clip(np.arange(mask.shape[0]) - down, 0, mask.shape[0] - 1)
    columns = np.clip(np.arange(mask.shape[1]) - right, 0, mask.shape[1] - 1)
    return mask[rows][:, columns]


def grow(mask: Mask) -> Mask:
    return mask | shift(mask, 1, 0) | shift(mask, -1, 0) | shift(mask, 0, 1) | shift(mask, 0, -1)


def bevel(mask: Mask, shadow: int = 1) -> Field:
    """+1 on the edges that face the sun, which is up and to the left, and -1 on the others."""
    lit = ~shift(mask, 0, 1) | ~shift(mask, 1, 0)
    dark = ~shift(mask, 0, -shadow) | ~shift(mask, -shadow, 0)
    return lit.astype(int) - dark


def outline(picture: Picture, colour: Ramp) -> None:
    picture[grow(opaque(picture)) & ~opaque(picture)] = colour


def from_text(text: str, legend: Mapping[str, Ramp]) -> Picture:
    """A sprite with one word a row and one letter a pixel; a dot is clear."""
    rows = text.split()
    picture = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            if letter != ".":
                picture[y, x] = legend[letter]
    return picture


def trim(picture: Picture) -> Picture:
    """Drops the clear rows above the picture."""
    return picture[int(opaque(picture).any(axis=1).argmax()):]


def save(picture: Picture, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(picture).save(path, optimize=True)
