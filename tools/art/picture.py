"""Pictures as numpy arrays: making, combining and saving them."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

# Rows x columns x RGBA, from 0 to 1, with straight alpha.
Picture = NDArray[Any]
# One number for each pixel or cell: a mask, a height, a distance.
Field = NDArray[Any]
Point = tuple[float, float]
# "#rrggbb", "#rrggbbaa", or red, green, blue and alpha from 0 to 1.
Color = str | tuple[float, float, float, float]


def rgba(color: Color, opacity: float = 1) -> tuple[float, float, float, float]:
    if isinstance(color, str):
        red, green, blue, alpha = (n / 255 for n in bytes.fromhex(color[1:].ljust(8, "f")))
    else:
        red, green, blue, alpha = color
    return red, green, blue, alpha * opacity


def mix(first: Color, second: Color, share: float) -> Color:
    """The colour `share` of the way from `first` to `second`."""
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(rgba(first), rgba(second)))
    return red, green, blue, alpha


def blank(width: int, height: int, color: Color = "#00000000") -> Picture:
    return np.full((height, width, 4), rgba(color), dtype=np.float32)


def grid(width: int, height: int) -> tuple[Field, Field]:
    """The x and the y of each pixel's middle."""
    y, x = np.mgrid[:height, :width].astype(np.float32) + 0.5
    return x, y


def step(field: ArrayLike, low: float, high: float) -> Field:
    """0 at `low` and 1 at `high`, which may be the smaller, with a smooth rise between."""
    share: Field = np.clip((np.asarray(field) - low) / (high - low), 0, 1)
    return share * share * (3 - 2 * share)


def masked(paint: Picture | Color, mask: Field) -> Picture:
    """A picture or a flat colour, seen through `mask`."""
    result = paint.copy() if isinstance(paint, np.ndarray) else blank(len(mask.T), len(mask), paint)
    result[..., 3] *= np.clip(mask, 0, 1)
    return result


def washed(picture: Picture, paint: Picture | Color, share: Field | float) -> Picture:
    """Moves the colours towards `paint` and keeps the alpha: haze, shade, a patch of moss."""
    target = paint if isinstance(paint, np.ndarray) else np.array(rgba(paint), dtype=np.float32)
    result = picture.copy()
    result[..., :3] += (target[..., :3] - result[..., :3]) * np.clip(share, 0, 1)[..., None]
    return result


def premultiplied(picture: Picture) -> Picture:
    result = picture.astype(np.float32)
    result[..., :3] *= result[..., 3:]
    return result


def straight(picture: Picture) -> Picture:
    """Undoes `premultiplied`."""
    result = picture.copy()
    result[..., :3] /= np.maximum(result[..., 3:], 1e-6)
    return np.clip(result, 0, 1, out=result)


def over(back: Picture, *fronts: Picture) -> Picture:
    """Pictures of one size, piled from the back."""
    result = premultiplied(back)
    for front in fronts:
        result = premultiplied(front) + result * (1 - front[..., 3:])
    return straight(result)


def stamp(picture: Picture, front: Picture, x: int, y: int, wrap: bool = False) -> None:
    """Paints `front` with its top left at (x, y). `wrap` joins the left and right edges."""
    height, width = picture.shape[:2]
    for left in (x % width, x % width - width) if wrap else (x,):
        x0, x1 = max(left, 0), min(left + front.shape[1], width)
        y0, y1 = max(y, 0), min(y + front.shape[0], height)
        if x0 < x1 and y0 < y1:
            part = front[y0 - y:y1 - y, x0 - left:x1 - left]
            picture[y0:y1, x0:x1] = over(picture[y0:y1, x0:x1], part)


def padded(picture: Picture, margin: int) -> Picture:
    return np.pad(picture, ((margin, margin), (margin, margin), (0, 0)))


def resized(picture: Picture, width: int, height: int) -> Picture:
    planes = [Image.fromarray(plane.copy()).resize((width, height), Image.Resampling.LANCZOS)
              for plane in np.moveaxis(premultiplied(picture), -1, 0)]
    return straight(np.stack([np.asarray(plane) for plane in planes], axis=-1))


def to_bytes(picture: Picture) -> Picture:
    """From 0 to 255, with clear pixels black so that they compress. Bytes stay as they are."""
    if picture.dtype == np.uint8:
        return picture
    result: Picture = np.rint(np.clip(picture, 0, 1) * 255).astype(np.uint8)
    result[result[..., 3] == 0] = 0
    return result


def to_image(picture: Picture) -> Any:
    """As a PIL image."""
    return Image.fromarray(np.ascontiguousarray(to_bytes(picture)))


def from_image(image: Any) -> Picture:
    return np.asarray(image.convert("RGBA"), dtype=np.float32) / 255


def load(path: Path) -> Picture:
    return from_image(Image.open(path))


def save(picture: Picture, path: Path, bits: int = 8, thrifty: bool = False) -> None:
    """Writes a PNG or a JPEG. With 6 `bits` a channel, a painted PNG is about a third smaller.

    A `thrifty` JPEG is nearly half as large, and suits what is soft, such as a sky.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    if bits < 8:
        picture = np.rint(picture * (2 ** bits - 1)) / (2 ** bits - 1)
    if path.suffix == ".jpg":
        to_image(picture).convert("RGB").save(path, **(
            {"quality": 88, "optimize": True} if thrifty else {"quality": 92, "subsampling": 0}))
    else:
        to_image(picture).save(path, optimize=True)


def palettise(path: Path, colors: int = 256) -> None:
    """Rewrites a PNG in its best colours, which makes a painting about a quarter as large."""
    image = Image.open(path).convert("RGBA")
    image.quantize(colors, Image.Quantize.LIBIMAGEQUANT).save(path, optimize=True)
