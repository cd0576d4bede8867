"""Crags: piles of faceted shards, standing or hanging."""

from collections.abc import Sequence
from random import Random

import cairo
import numpy as np

from art.drawing import Drawing, linear
from art.noise import noise, warped
from art.picture import Color, Field, Picture, grid, masked, step
from art.shading import blur, ramp, shifted

# How far a crag reaches from its root, from 0 to 1, at evenly spaced places across it.
Profile = Sequence[float]


def _grey(tone: float) -> Color:
    return tone, tone, tone, 1


def _shard(drawing: Drawing, half: float, length: float, tone: float, random: Random) -> None:
    """Its tip is at the origin, and its root `length` above."""
    def vary(value: float) -> float:
        return value * random.uniform(0.6, 1.4)

    tip, left, right = (random.uniform(-0.4, 0.4) * half, 0), -vary(half * 1.3), -vary(half * 1.3)
    shape = [(-half * 1.15, -length), (-half, vary(left * 1.8)), (-half * 0.72, left),
             (tip[0] - half * 0.3, -vary(half * 0.2)), tip, (half * 0.7, right),
             (half, vary(right * 1.8)), (half * 1.15, -length)]
    fade = (0, -length * 0.45), (0, -length)
    for spread in (2, 5, 9):
        drawing.context.set_operator(cairo.OPERATOR_ATOP)
        drawing.polygon(*((x + spread * 0.7, y + spread) for x, y in shape))
        drawing.fill(linear(*fade, "#00000024", "#00000000"))
    drawing.context.set_operator(cairo.OPERATOR_OVER)
    drawing.polygon(*shape).fill(_grey(tone))
    with drawing.inside():
        ridge, back = random.uniform(-0.5, 0) * half, random.uniform(0.25, 0.6) * half
        drawing.polygon((-2 * half, -length), (vary(ridge), -length), (ridge, left), tip,
                        (-2 * half, 0)).fill(_grey(tone + 0.17))
        drawing.polygon((2 * half, -length), (vary(back), -length), (back, right), tip,
                        (2 * half, 0)).fill(_grey(tone - 0.13))
        drawing.polygon((-half, left * 0.8), (ridge, left), (back, right), (half, right * 0.7),
                        (half, 1), (-half, 1)).fill("#0000001c")
        for _ in range(int(length / 34)):
            y = -random.uniform(half, length)
            crack = (-half * 1.2, y + vary(3)), (ridge, y + vary(6)), (vary(back), y + vary(3))
            drawing.line(*crack).stroke("#00000034", 1.4)
            drawing.line(*((x, y + 1.5) for x, y in crack)).stroke("#ffffff18", 1.2)


def _shards(width: int, height: int, profile: Profile, size: float, seed: int) -> Picture:
    """Grey shards that hang from the top, the longest at the back."""
    random = Random(seed)
    drawing = Drawing(width, height)
    places = np.linspace(size * 1.3, width - size * 1.3, len(profile))
    tiers = max(3, round(height / size / 2.6))
    for tier in range(tiers):
        share = 1 - tier / tiers
        xs = list(np.linspace(places[0], places[-1], int(width / size / (1 + 0.6 * (tier > 0)))))
        random.shuffle(xs)
        for x in xs:
            reach = float(np.interp(x, places, profile)) * (height - 6)
            length = reach * (share - random.uniform(0, 1 if tier else 0.7) / tiers)
            if length < size * 0.6:
                continue
            tone = 0.3 + 0.26 * (1 - share) + 0.2 * (0.5 - x / width) + random.uniform(-0.05, 0.05)
            with drawing.at((x, length)):
                _shard(drawing, size * random.uniform(0.6, 1.1), length + size, tone, random)
    return drawing.picture()


def crag(width: int, height: int, profile: Profile, colors: Sequence[Color], seed: int,
         size: float = 22, standing: bool = False) -> Picture:
    """Rooted along its top edge, or along its bottom if it is `standing`."""
    shards = _shards(width, height, profile, size, seed)
    sway = noise(width, height, size * 1.6, seed, octaves=3) * size * 0.13
    shards = warped(shards, sway, 0)
    if standing:
        shards = shards[::-1]
    mask: Field = blur(shards[..., 3], 0.5)
    tone = blur(shards[..., 0] * shards[..., 3], 0.5) / np.maximum(mask, 0.01)
    strata = noise(width, height, 9, seed + 1, octaves=2, stretch=9)
    tone += 0.022 * strata + 0.035 * noise(width, height, 46, seed + 2, octaves=2)
    tone += 0.3 * (1 - blur(shifted(mask, 3, 2 if standing else 0), 1))
    tone += 0.14 * (1 - blur(shifted(mask, 10, 0), 8))
    if standing:
        tone += 0.3 - 0.55 * step(grid(width, height)[1], 0, height * 1.1)
    return masked(ramp(tone, colors), mask)
