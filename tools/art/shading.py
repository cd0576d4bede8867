"""Colour ramps, blurs, light, outlines and glows."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from .picture import Color, Field, Picture, masked, over, premultiplied, rgba, straight

# Evenly spaced colours, or colours by their place from 0 to 1.
Ramp = Sequence[Color] | Mapping[float, Color]


def ramp(field: Field, colors: Ramp) -> Picture:
    """Colours each value of `field`, from 0 to 1."""
    stops = colors.items() if isinstance(colors, Mapping) else zip(np.linspace(0, 1, len(colors)),
                                                                   colors)
    places, values = zip(*((place, rgba(color)) for place, color in stops))
    channels = [np.interp(field, places, channel) for channel in zip(*values)]
    return np.stack(channels, axis=-1).astype(np.float32)


def blur(field: Field, radius: float, wrap: bool = False) -> Field:
    """A Gaussian blur with a deviation of `radius`. `wrap` joins opposite edges."""
    margin = 0 if wrap else math.ceil(3 * radius)
    for _ in range(2):
        length = field.shape[1]
        spare = 0 if wrap else -(length + 2 * margin) % 32  # Round lengths transform faster.
        wide = np.pad(field, ((0, 0), (margin, margin + spare)), mode="edge")
        kernel = np.exp(-2 * (np.pi * radius * np.fft.rfftfreq(wide.shape[1], 1.0)) ** 2)
        field = np.fft.irfft(np.fft.rfft(wide) * kernel, wide.shape[1])[:, margin:margin + length].T
    return field.astype(np.float32)


def blurred(picture: Picture, radius: float, wrap: bool = False) -> Picture:
    planes = np.moveaxis(premultiplied(picture), -1, 0)
    return straight(np.stack([blur(plane, radius, wrap) for plane in planes], axis=-1))


def shifted(field: Field, dx: int, dy: int) -> Field:
    """A field or a picture moved right and down. Its edges repeat into the gap."""
    height, width = field.shape[:2]
    rows = np.clip(np.arange(height) - dy, 0, height - 1)
    result: Field = field[rows][:, np.clip(np.arange(width) - dx, 0, width - 1)]
    return result


def grown(mask: Field, radius: float) -> Field:
    """A mask made `radius` pixels fatter, with a smooth edge."""
    result = mask.astype(np.float32)
    reach = math.ceil(radius)
    for dy in range(-reach, reach + 1):
        for dx in range(-reach, reach + 1):
            cover = min(1.0, radius + 1 - math.hypot(dx, dy))
            if cover > 0:
                result = np.maximum(result, shifted(mask, dx, dy) * np.float32(cover))
    return result


def lit(height: Field, light: tuple[float, float, float] = (-0.5, -0.7, 0.5)) -> Field:
    """How squarely a relief faces the light, from 0 to 1. `light` points at it; z is at the eye."""
    down, across = np.gradient(height)
    x, y, z = np.array(light, dtype=np.float32) / math.hypot(*light)
    result: Field = np.clip((z - across * x - down * y) / np.hypot(1, np.hypot(across, down)), 0, 1)
    return result


def outlined(picture: Picture, color: Color, width: float = 1) -> Picture:
    """This and the next two keep the picture's size, so leave a margin."""
    return over(masked(color, grown(picture[..., 3], width)), picture)


def glowing(picture: Picture, color: Color, radius: float, strength: float = 1) -> Picture:
    return over(masked(color, blur(picture[..., 3], radius) * strength), picture)


def shadowed(picture: Picture, color: Color, dx: int, dy: int, radius: float = 0) -> Picture:
    return over(masked(color, blur(shifted(picture[..., 3], dx, dy), radius)), picture)
