"""Colours."""

from __future__ import annotations

import re
from typing import Literal, NamedTuple, TypeAlias

__all__ = ["BLACK", "TRANSPARENT", "WHITE", "BlendMode", "Color", "ColorLike"]

ColorLike: TypeAlias = tuple[int, int, int] | tuple[int, int, int, int] | str | int
BlendMode: TypeAlias = Literal["normal", "add", "multiply", "screen"]


class Color(NamedTuple):
    """An 8-bit colour with straight alpha. The default is opaque white.

    Where the engine takes one, `(r, g, b)`, `(r, g, b, a)`, `"#rrggbb"` and `0xRRGGBB` will do.
    """

    r: int = 255
    g: int = 255
    b: int = 255
    a: int = 255

    @staticmethod
    def rgb(value: int, alpha: int = 255) -> Color:
        """From 0xRRGGBB."""
        return Color(value >> 16 & 255, value >> 8 & 255, value & 255, alpha)

    @staticmethod
    def parse(text: str) -> Color:
        """Reads `#RGB`, `#RRGGBB` or, alpha first as Tiled writes it, `#AARRGGBB`."""
        digits = text.removeprefix("#")
        if not re.fullmatch("[0-9a-fA-F]*", digits) or len(digits) not in (3, 6, 8):
            raise ValueError(f"{text!r} is no colour: write #RGB, #RRGGBB or #AARRGGBB")
        value = int("".join(2 * digit for digit in digits) if len(digits) == 3 else digits, 16)
        return Color.rgb(value, value >> 24 if len(digits) == 8 else 255)

    def __mul__(self, tint: Color) -> Color:  # type: ignore[override]
        return Color(*((own * other + 127) // 255 for own, other in zip(self, tint)))

    @property
    def hex(self) -> str:
        """`#rrggbb`, or `#aarrggbb` if it is not opaque."""
        alpha = "" if self.a == 255 else f"{self.a:02x}"
        return f"#{alpha}{self.r:02x}{self.g:02x}{self.b:02x}"

    def faded(self, opacity: float) -> Color:
        """With its alpha multiplied by `opacity`, which is held to [0, 1]."""
        return self._replace(a=int(self.a * min(max(opacity, 0.0), 1.0)))

    def lerp(self, to: Color, fraction: float) -> Color:
        """That fraction of the way to another colour, held to [0, 1]."""
        share = min(max(fraction, 0.0), 1.0)
        return Color(*(round(own + (other - own) * share) for own, other in zip(self, to)))


WHITE = Color()
BLACK = Color(0, 0, 0)
TRANSPARENT = Color(0, 0, 0, 0)
