"""Machines and creatures, made of flat shapes that are puffed up and lit."""

import math
from collections.abc import Sequence

import cairo
import numpy as np

from art.drawing import Drawing, radial
from art.picture import Color, Picture, Point, grid, masked, over, resized, rgba, step
from art.shading import blur, lit, outlined, ramp, shifted

from .palette import BRASS, HARM, INK

FINENESS = 2  # A model is drawn this many times too large.


class Model(Drawing):
    """A drawing whose shapes can also be made `solid`."""

    def __init__(self, width: int, height: int, origin: Point | None = None) -> None:
        super().__init__(width, height, FINENESS, origin or (width / 2, height / 2))
        self.size = width, height

    def solid(self, colors: Sequence[Color], depth: float = 4, shine: float = 0.5,
              tone: float = 0, line: float = 0.8) -> "Model":
        """Paints the latest shape as a body whose edges curve away over `depth` pixels."""
        context, radius = self.context, depth * FINENESS / 2
        path, matrix = context.copy_path(), context.get_matrix()
        context.save()
        context.identity_matrix()
        left, top, right, bottom = (round(n) for n in context.path_extents())
        margin = math.ceil(radius) + 8
        left, top = left - margin, top - margin
        width, height = right - left + margin, bottom - top + margin

        alone = Drawing(width, height, origin=(-left, -top))
        alone.context.transform(matrix)
        alone.context.append_path(path)
        mask = alone.fill().mask()
        relief = np.sqrt(np.clip(blur(mask, radius) * 2 - 0.9, 0, None)) * radius * 2.2
        relief = blur(relief, 1)
        light = 0.1 + 0.66 * lit(relief, (-0.3, -0.72, 0.62)) + tone
        light += 0.16 * (0.5 - grid(width, height)[1] / height)
        light += 0.2 * step(lit(relief, (0.2, 1, 0.05)), 0.55, 0.95)  # Thrown back by the clouds.
        light += shine * 0.42 * step(lit(relief, (-0.25, -0.55, 0.8)), 0.95, 0.995)

        context.set_operator(cairo.OPERATOR_ATOP)
        self.paste(masked(INK, blur(shifted(mask, 1, 3), 2) * 0.5), (left, top))
        context.set_operator(cairo.OPERATOR_OVER)
        self.paste(masked(ramp(light, colors), mask), (left, top))
        context.restore()
        self.stroke(rgba(colors[0], 0.85), line)
        return self

    def rivets(self, start: Point, end: Point, count: int, radius: float = 1) -> None:
        for x, y in np.linspace(start, end, count):
            self.circle((x + 0.3, y + 0.5), radius * 1.15).fill(rgba(INK, 0.6))
            self.circle((x, y), radius).fill(radial((x - 0.4, y - 0.4), radius * 1.5,
                                                    BRASS[4], BRASS[2]))

    def cog(self, center: Point, radius: float, teeth: int, degrees: float = 0,
            colors: Sequence[Color] = BRASS) -> None:
        corners = [(radius * (1 if k % 4 < 2 else 0.78), math.tau * k / teeth / 4)
                   for k in range(teeth * 4)]
        with self.at(center, degrees):
            self.polygon(*((r * math.cos(a), r * math.sin(a)) for r, a in corners))
            self.solid(colors, max(1.2, radius / 8), line=0.6)
            self.circle((0, 0), radius * 0.48).stroke(rgba(colors[0], 0.7), radius * 0.2)
            self.circle((0, 0), radius * 0.16).fill(colors[0])

    def lens(self, center: Point, radius: float, colors: Sequence[Color] = HARM) -> None:
        """A glowing glass in a brass ring."""
        x, y = center
        self.circle(center, radius * 1.3 + 0.4)
        self.solid(BRASS, radius * 0.4 + 0.5)
        self.circle(center, radius).fill(radial(center, radius * 1.15, *colors[::-1]))
        self.circle((x - radius * 0.35, y - radius * 0.4), radius * 0.22).fill("#ffffffe0")

    def propeller(self, center: Point, radius: float, phase: float) -> None:
        """Seen edge on: a blur, and the blades at one moment."""
        self.ellipse(center, radius * 0.17, radius).fill("#fff4dc58")
        self.ellipse(center, radius * 0.11, radius * (0.3 + 0.7 * abs(math.cos(phase * math.pi))))
        self.fill("#fff4dcc8")

    def finished(self, outline: float = 1) -> Picture:
        picture = self.picture()
        if outline:
            solid = masked(picture, step(picture[..., 3], 0.85, 1))
            picture = over(outlined(solid, rgba(INK, 0.9), outline * FINENESS), picture)
        return resized(picture, *self.size)
