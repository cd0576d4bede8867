"""What lies behind the ground, and the light that falls on both."""

import numpy as np

from art.noise import noise, warped, wave
from art.picture import Field, Picture, blank, grid, masked, over, step, washed
from art.shading import blur, shifted

from .ground import cobbles, paint_ground, strata, verge
from .palette import INK, LAVALIGHT
from .pixels import banded, color_of, relief, stand
from .plan import SURFACE, WIDTH, Mood, Plan, Stuff


def _lamplight(plan: Plan) -> Field:
    """Red, green and blue for each pixel. Each light falls off in a few woven bands."""
    total = np.zeros((*plan.stuff.shape, 3), np.float32)
    for (x, y), reach, color in plan.lights:
        rows = slice(max(int(y - reach), 0), int(y + reach))
        near = np.clip(1 - np.hypot(plan.x[rows] - x, plan.y[rows] - y) / reach, 0, 1)
        total[rows] += (banded(near ** 1.7 * 8, 0.5) / 8)[..., None] * color
    heat = np.clip(blur((plan.stuff == Stuff.LAVA).astype(np.float32), 26) * 3.4, 0, 1)
    result: Field = total + (banded(heat ** 0.7 * 8, 0.5) / 8)[..., None] * LAVALIGHT
    return result


def _ambient(plan: Plan) -> Field:
    """Daylight at the top, and below it a light that dims towards the sides."""
    day = (banded(step(plan.y, SURFACE + 70, SURFACE) * 5, 0.6) / 5)[..., None]
    side = step(np.abs(plan.x - WIDTH / 2) + noise(*plan.size, 60, 9) * 40, 130, 360)
    dim = (banded(side * 4, 0.6) / 4)[..., None] * (0.3, 0.32, 0.2)
    result: Field = day * plan.mood.daylight + (1 - day) * (0.96 - dim)
    return result


def _back_wall(plan: Plan, light: Field) -> Picture:
    solid = (plan.stuff > Stuff.AIR) & (plan.stuff < Stuff.WATER)
    rough = noise(*plan.size, 9, plan.seed + 11, 2)
    tone = warped(cobbles(plan.size, 15, 2.2, plan.seed + 12), rough * 3, rough) * 0.75
    tone += relief(blur((~plan.vistas).astype(np.float32), 2)) * 12
    # Only the caves that are there from the start have a shadow under their roofs.
    tone -= blur(shifted(solid, 3, 7).astype(np.float32), 4) * 1.7
    level = np.clip(banded(tone + 3.6), 0, 6)[..., None]
    hues = np.array([ramp[3] for ramp in plan.mood.strata])
    wall = hues[strata(plan)[0] % len(hues)]
    albedo = (wall[..., :3] * 0.75 + 0.1) * (0.3 + level * 0.19)
    gloom = (np.array(plan.mood.gloom) + (0.22, 0.06, 0.3)) / 2 * (0.2 + level * 0.07)
    wall[..., :3] = albedo * (0.22 + light * 0.66) + gloom
    wall = washed(wall, INK, (blur(plan.vistas * 1.0, 1.5) > 0.1) * 0.55)
    return masked(wall, (plan.y > plan.skyline + 1) & ~plan.vistas)


def paint(plan: Plan) -> tuple[Picture, Picture]:
    """The back wall with all that stands before it, and the ground."""
    light, ambient = _lamplight(plan), _ambient(plan)
    furniture = verge(plan)
    for picture, (x, y) in plan.furniture:
        stand(furniture, picture, x, y)
    dusk = np.where(plan.y[..., None] > SURFACE + 20, (0.62, 0.62, 0.74), plan.mood.daylight)
    # What is bright gives its own light, as windows and crystals do.
    own = step(furniture[..., :3].max(axis=-1, keepdims=True), 0.86, 0.96)
    furniture[..., :3] *= np.maximum(np.minimum(dusk + light * 0.7, 1.1), own)
    back = washed(_back_wall(plan, light), INK, shifted(furniture[..., 3], 2, 2) * 0.35)
    ground = paint_ground(plan)
    fixed = (plan.stuff > Stuff.AIR) & (plan.stuff < Stuff.SAND)
    ground[fixed, :3] = (ground[..., :3] * (ambient + light * 0.6) + light * 0.09)[fixed]
    return over(back, furniture), ground


def far_caves(mood: Mood) -> Picture:
    """Ranks of dripstones in a haze, which repeat downwards."""
    height = 240
    x, y = grid(WIDTH, height)
    haze = np.array(mood.gloom)
    picture = blank(WIDTH, height)
    picture[..., 3] = 1
    mist = banded(4 + noise(WIDTH, height, 70, 3, 2) * 2.5, 0.7)
    picture[..., :3] = haze * (1.75 + mist[..., None] * 0.13)
    random = np.random.default_rng(2)
    for rank, (count, dark) in enumerate(((22, 1.9), (13, 1.4), (5, 0.9))):
        # Shelves of rock, with spikes that hang from them and rise to meet those.
        shelf = (y + rank * 74 + wave(WIDTH, 70, rank, 3) * 16) % height - height / 2
        reach = np.full(x.shape, 3.0 + rank * 3)
        for middle in random.uniform(0, WIDTH, count * 2):
            long, half = random.uniform(20, 100), random.uniform(7, 13) + rank * 3
            across = np.abs(x[:1] - middle) / half
            spike = long * np.clip(1 - across, 0, 1) ** 1.8 + 9 * np.clip(1 - across / 3, 0, 1) ** 2
            reach = np.maximum(reach, spike * np.where(shelf > 0, 1, random.uniform(0.2, 1.2)) + 4)
        mask = warped(np.abs(shelf) < reach, noise(WIDTH, height, 4, rank) * 1.2, 0)
        rim = mask & ~shifted(mask, 2, 0)
        picture[mask, :3] = haze * dark
        picture[rim, :3] = haze * (dark + 0.3)
    sparks = np.random.default_rng(1).random(x.shape) > 0.9988
    return washed(picture, color_of(mood.crystal, 4), sparks * 0.6)
