"""Paints the whole land from land.svg, a strip at a time."""

import bisect
import multiprocessing
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import cairo
import numpy as np
from PIL import Image

from art.picture import Picture, to_bytes

from . import groundwork, jpeg_strips, rocks
from .brush import DUSK, Brush, Stamp, blank, rgb
from .land import COARSE, HEIGHT, WIDTH, Land, Shape, scale_at, spans
from .props import PROPS
from .scatter import peaks, scatter, stamp_for
from .wash import find_regions, ground_wash, track_wash, water_wash

STRIP = 512
PREVIEWS = {"millbrook": (4560, 5260), "amberwood": (7060, 4740), "black_keep": (14600, 1900)}
TALLEST = 300  # No stamp reaches further from its foot.


def stretched(wash: Picture) -> cairo.Pattern:
    pixels = np.ascontiguousarray(to_bytes(wash)[..., [2, 1, 0, 3]])
    pattern = cairo.SurfacePattern(cairo.ImageSurface.create_for_data(
        pixels.data, cairo.FORMAT_RGB24, WIDTH // COARSE, HEIGHT // COARSE))
    pattern.set_matrix(cairo.Matrix(1 / COARSE, 0, 0, 1 / COARSE))
    pattern.set_filter(cairo.FILTER_BILINEAR)
    pattern.set_extend(cairo.EXTEND_PAD)
    return pattern


@cache
def prop_stamp(name: str, scale: float) -> Stamp:
    return PROPS[name].stamp(scale)


def place_of(prop: Shape) -> tuple[float, float, float]:
    """Its foot and its scale."""
    left, _, right, bottom = prop.box
    scale = (right - left) / PROPS[prop.kind].size[0]
    return (left + right) / 2, bottom - 12 * scale, scale


def paint_shadow(b: Brush, prop: Shape) -> None:
    """Its outline, laid on the ground. Enlarging a small copy makes that soft."""
    x, y, scale = place_of(prop)
    small = prop_stamp(prop.kind, 0.2)
    b.glow(x, y - 4, PROPS[prop.kind].size[0] * scale * 0.42, DUSK, 0.3, 0.36)
    with b.at(x, y, scale * 5):
        b.cr.transform(cairo.Matrix(1, 0, -0.62, 0.3))
        b.cr.set_source_rgba(*rgb(0x142C48), 0.32)
        b.cr.mask_surface(small.surface, -small.foot[0], -small.foot[1])


def paint_cliff(b: Brush, cliff: Shape, ground: cairo.Pattern) -> None:
    left, _, right, bottom = cliff.box
    rng, wide = Random(round(left)), 44 * scale_at(bottom)
    b.shape(*cliff.points).fill(rgb(0x4C4450))
    columns = [(top + rng.uniform(0, 30), x, top, foot)
               for x in np.arange(left + 6, right, wide).tolist()
               for top, foot in spans(cliff.points, x)]
    for _, x, top, foot in sorted(columns):
        with b.at(x, top):
            rocks.pillar(b, rng, wide * rng.uniform(1, 1.7), foot - top + rng.uniform(0, 14),
                         rocks.CRAG)
    # The ground above hangs over the edge.
    for _, x, top, _ in columns:
        b.puff((x, top - 12), wide * rng.uniform(0.9, 1.2), rng, 0.48)
    brow = b.cr.copy_path()
    b.cr.new_path()
    for drop, alpha in (9, 0.3), (2.5, 0.7):
        with b.at(0, drop):
            b.cr.append_path(brow)
        b.fill(DUSK, alpha)
    for lift in 0, -12:
        with b.at(0, lift):
            b.cr.append_path(brow)
        b.cr.set_source(ground)
        b.cr.fill()


class Painter:
    """Works out once what all parts of the painting share."""

    def __init__(self, land: Land) -> None:
        regions = find_regions(land)
        self.land = land
        ground = ground_wash(land, regions)
        self.ground = stretched(ground)
        self.earth = stretched(track_wash(ground, regions))
        self.water = stretched(water_wash(regions))
        self.dabs = groundwork.repeating(groundwork.dabs, 768)
        self.grit = groundwork.repeating(groundwork.grit, 512)
        self.ripples = groundwork.repeating(groundwork.ripples, 896)
        self.shores = [groundwork.ragged(s.points, 34, 2.5) for s in land.shapes("land", "pond")]
        self.tracks = [groundwork.road_outline(road) for road in land.shapes("road")] + [
            groundwork.ragged(s.points, 26, 6) for s in land.shapes("yard", "square")]
        self.marks = scatter(land, regions)
        self.peaks = peaks(land)

    def paint(self, left: int, top: int, width: int, height: int,
              with_props: bool = False) -> cairo.ImageSurface:
        def near(*kinds: str) -> Iterable[Shape]:
            return (s for s in self.land.shapes(*kinds)
                    if s.box[1] - TALLEST < top + height and s.box[3] + TALLEST > top
                    and s.box[0] - TALLEST < left + width and s.box[2] + TALLEST > left)

        surface = blank(width, height)
        b = Brush(surface)
        b.cr.translate(-left, -top)
        self.coat(b, self.ground, self.dabs)
        for field in near("field"):
            groundwork.paint_field(b, field)
        groundwork.paint_tracks(b, self.tracks, self.land.shapes("road"), (self.earth, self.grit))
        self.paint_water(b)
        for kind, paint in (("square", groundwork.paint_square), ("pier", groundwork.paint_pier),
                            ("bridge", groundwork.paint_bridge),
                            ("compass", groundwork.paint_compass)):
            for shape in near(kind):
                paint(b, shape)
        for cliff in near("cliff"):
            paint_cliff(b, cliff, self.ground)
        for y, x, wide in self.peaks:
            if y - wide * 1.6 < top + height and y + wide * 0.3 > top:
                with b.at(x, y):
                    rocks.mountain(b, Random(round(x)), wide, wide * 1.15, max(0.55 - y / 2400, 0))
        for prop in near(*PROPS):
            paint_shadow(b, prop)
        first, last = (bisect.bisect(self.marks, (y,)) for y in (top - 50, top + height + TALLEST))
        for mark in self.marks[first:last]:
            if left - TALLEST < mark.x < left + width + TALLEST:
                b.put(stamp_for(mark.kind, mark.variant, mark.scale), mark.x, mark.y)
        for prop in near(*PROPS) if with_props else ():
            x, y, scale = place_of(prop)
            b.put(prop_stamp(prop.kind, round(scale, 2)), x, y)
        return surface

    @staticmethod
    def coat(b: Brush, *patterns: cairo.Pattern) -> None:
        for pattern in patterns:
            b.cr.set_source(pattern)
            b.cr.paint()

    def paint_water(self, b: Brush) -> None:
        b.cr.set_fill_rule(cairo.FILL_RULE_EVEN_ODD)
        b.box(0, 0, WIDTH, HEIGHT)
        for shore in self.shores:
            b.blob(*shore)
        with b.inside():
            self.coat(b, self.water, self.ripples)
            groundwork.paint_banks(b, self.shores, self.ground)
        b.cr.set_fill_rule(cairo.FILL_RULE_WINDING)

    def image(self, left: int, top: int, width: int, height: int, with_props: bool = False) -> Any:
        surface = self.paint(left, top, width, height, with_props)
        surface.flush()
        return Image.frombytes("RGB", (width, height), bytes(surface.get_data()), "raw", "BGRX")


_painter: Painter | None = None  # In a worker, which inherits it.


def _adopt(painter: Painter) -> None:
    global _painter
    _painter = painter


def _strip(top: int) -> bytes:
    assert _painter
    return jpeg_strips.encode(_painter.image(0, top, WIDTH, STRIP))


def write_copies(painter: Painter, painting: Path, game: Path) -> None:
    """The small copy that land.svg lies over, and the missions' previews."""
    Image.MAX_IMAGE_PIXELS = None
    small = Image.open(painting)
    small.draft("RGB", (WIDTH // 8, HEIGHT // 8))
    small.save(game / "levels" / "land_small.jpg", quality=80)
    for name, (x, y) in PREVIEWS.items():
        view = painter.image(x - 640, y - 360, 1280, 720, with_props=True)
        view.resize((480, 270), Image.Resampling.LANCZOS).save(game / "interface" / f"{name}.jpg",
                                                               quality=88)


def write_painting(painter: Painter, path: Path) -> None:
    workers = min(os.cpu_count() or 1, 4)
    with multiprocessing.get_context("fork").Pool(workers, _adopt, (painter,)) as pool:
        jpeg_strips.join(pool.imap(_strip, range(0, HEIGHT, STRIP)), HEIGHT, path)
