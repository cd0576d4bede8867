"""The painting's first coat: the colours of ground and water, and the light on the hills."""

from dataclasses import dataclass

import numpy as np

from art.noise import noise
from art.picture import Field, Picture, step, washed
from art.shading import blur, ramp, shifted

from .land import COARSE, HEIGHT, WIDTH, Land

COOL = np.array([0.36, 0.52, 0.66, 1], dtype=np.float32)  # What shade leaves of each channel.


@dataclass(frozen=True)
class Regions:
    """How much each coarse square is of each kind, from 0 to 1."""
    dry: Field
    shore: Field  # Falls from 1 inland, through a half at the water's edge, to 0.
    sand: Field
    autumn: Field
    heath: Field
    snow: Field
    wood: Field
    bloom: Field


def mottle(size: float, seed: int, octaves: int = 3) -> Field:
    return noise(WIDTH // COARSE, HEIGHT // COARSE, size / COARSE, seed, octaves, 0.55, 1.6)


def soft(field: Field, pixels: float) -> Field:
    return blur(field, pixels / COARSE)


def find_regions(land: Land) -> Regions:
    dry = land.mask("land") * (1 - land.mask("pond"))
    ragged, shore = mottle(200, 1, 5), soft(dry, 40)
    return Regions(
        dry, shore,
        sand=step(soft(dry, 130) + ragged * 0.07, 0.775, 0.762) * step(soft(dry, 420), 0.8, 0.74),
        autumn=step(soft(land.mask("autumn"), 300) + ragged * 0.12, 0.25, 0.75),
        heath=step(soft(land.mask("heath"), 300) + ragged * 0.12, 0.25, 0.75),
        snow=step(soft(land.mask("snow"), 260) + ragged * 0.26, 0.49, 0.505),
        wood=land.mask("wood"), bloom=mottle(380, 2, 2))


def banded(field: Field, bands: float) -> Field:
    """Partly in steps, as if laid on in several coats."""
    level = field * bands
    result: Field = (np.floor(level) + step(level % 1, 0.42, 0.58)) / bands * 0.6 + field * 0.4
    return result


def sunlight(land: Land) -> Field:
    """From -1 on slopes that face away from the sun, to 1."""
    height = soft(land.mask("hill"), 85) * 19 + mottle(520, 3, 2) * 3.6
    down, across = np.gradient(height)
    return banded(np.clip(across * 1.3 + down * 1.7 + mottle(70, 4, 2) * 0.06, -1, 1), 3.5)


def ground_wash(land: Land, regions: Regions) -> Picture:
    tone = banded(0.5 + mottle(420, 5, 4) * 0.3, 6)
    ground = ramp(tone, ["#5f9c45", "#7fb548", "#9cc653", "#bcd366"])
    fallow = ramp(tone, ["#6c8436", "#8e9a3a", "#b4a840", "#d0ac4c"])
    ground = washed(ground, fallow, regions.autumn)
    moor = washed(ramp(tone, ["#587c60", "#6f9468", "#8ca874", "#a9b784"]), "#94749c",
                  step(regions.bloom + mottle(60, 6, 2) * 0.2, 0.1, 0.45) * 0.55)
    ground = washed(ground, moor, regions.heath)
    ground = washed(ground, "#8c8c90", soft(land.mask("mountains"), 90) * 0.9)
    ground = washed(ground, ramp(tone, ["#ccdaee", "#e4edf8", "#f8fbff"]), regions.snow)
    ground = washed(ground, "#4c8448", step(regions.shore, 0.95, 0.6) * 0.4 * (1 - regions.snow))
    ground = washed(ground, ramp(regions.shore, {0.5: "#cdb07c", 0.8: "#efd9a0", 1: "#f4e2ac"}),
                    regions.sand)

    light, cliffs = sunlight(land), land.mask("cliff")
    light += soft(shifted(cliffs, 0, -14), 60) * 0.9 - soft(shifted(cliffs, 4, 7), 30) * 1.1
    ground = washed(ground, "#fff6b8", light * 0.36 * (1 - regions.snow * 0.8))
    shade = np.clip(-light, 0, 1) * 0.55 + soft(shifted(regions.wood, 2, 1), 26) * 0.9
    cool = washed(ground * COOL, "#5c78b0", regions.snow * 0.6)
    return washed(ground, cool, shade)


def track_wash(ground: Picture, regions: Regions) -> Picture:
    """Bare earth takes a little of the ground's light, and turns to slush in the snow."""
    earth = washed(ground, "#e8be80", 0.8 - regions.heath * 0.2)
    return washed(earth, "#a8a0a8", regions.snow * 0.75)


def water_wash(regions: Regions) -> Picture:
    depth = 1 - regions.shore * 0.7 - soft(regions.dry, 210) * 0.62 + mottle(300, 7) * 0.045
    return ramp(banded(depth, 8), {0: "#8fdcd0", 0.3: "#52bcc8", 0.6: "#3a9cbe", 0.85: "#2c7cac",
                                   1.1: "#235f98"})
