"""The habits of pixel art: few tones, hard edges, a light from the top left and a dark outline."""

from collections.abc import Mapping

import numpy as np

from art.drawing import Drawing
from art.picture import Color, Field, Picture, blank, masked, over, rgba, stamp
from art.shading import blur, shifted

from .palette import INK, Ramp

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) - 7.5) / 16


def banded(field: Field, dither: float = 0) -> Field:
    """Whole numbers, with a woven edge `dither` wide between each and the next."""
    height, width = field.shape
    weave = np.tile(_BAYER, (height // 4 + 1, width // 4 + 1))[:height, :width]
    result: Field = np.rint(field + weave * dither).astype(int)
    return result


def shade(tone: Field, ramp: Ramp, dither: float = 0) -> Picture:
    """Each pixel in the ramp's colour of that number."""
    result: Picture = ramp[np.clip(banded(tone, dither), 0, len(ramp) - 1)]
    return result


def crisp(drawing: Drawing) -> Field:
    result: Field = drawing.mask() >= 0.5
    return result


def fattened(mask: Field) -> Field:
    """One pixel more on each of the four sides."""
    result: Field = np.max([shifted(mask, dx, dy) for dx, dy in
                            ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))], axis=0)
    return result


def inked(picture: Picture, color: Color = INK) -> Picture:
    """With an outline, for which it needs a margin."""
    return over(masked(color, fattened(picture[..., 3] > 0.5)), picture)


def relief(height: Field) -> Field:
    """Above 0 where a surface faces the light, and below where it faces away."""
    down, across = np.gradient(height.astype(np.float32))
    result: Field = 0.55 * across + 0.85 * down
    return result


def carved(mask: Field, ramp: Ramp, tone: Field | float = 3, roundness: float = 1) -> Picture:
    """A shape in one material, bevelled by about `roundness` pixels."""
    light = relief(blur(mask.astype(np.float32), roundness)) * 4.5 * roundness
    return masked(shade(tone + light, ramp), mask)


def from_rows(rows: str, key: Mapping[str, Color]) -> Picture:
    """A picture typed out, a word for each row. What is not in `key` is clear."""
    words = rows.split()
    picture = blank(max(map(len, words)), len(words))
    for y, word in enumerate(words):
        for x, letter in enumerate(word):
            picture[y, x] = rgba(key.get(letter, "#00000000"))
    return picture


def color_of(ramp: Ramp, tone: int) -> Color:
    red, green, blue, alpha = map(float, ramp[tone])
    return red, green, blue, alpha


def numbered(ramp: Ramp) -> dict[str, Color]:
    """A key for `from_rows`, in which digits are the ramp's tones."""
    return {str(tone): color_of(ramp, tone) for tone in range(len(ramp))}


def stand(picture: Picture, thing: Picture, x: float, y: float) -> None:
    """Paints `thing` with the middle of its foot at (x, y)."""
    stamp(picture, thing, round(x) - thing.shape[1] // 2, round(y) - thing.shape[0])
