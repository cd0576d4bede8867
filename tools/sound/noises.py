"""Sounds with no tune: the stuff of effects, and the drums that are made of it."""

import numpy as np

from .signals import (Signal, band, faded, glide, high_pass, layered, line, modes, noise, struck,
                      swept_noise, times, wave)


def thump(high: float, low: float, decay: float) -> Signal:
    """A skin or a blow, whose pitch drops at once."""
    t = times(6 * decay)
    return struck(wave(low + (high - low) * np.exp(-t / (decay / 4)), (1, 0.2, 0.06)), decay, 0.001)


def hiss(centre: float, octaves: float, decay: float, attack: float = 0.001,
         seed: int = 0) -> Signal:
    return struck(noise(attack + 6 * decay, band(centre, octaves), seed=seed), decay, attack)


def metal(hertz: float, decay: float) -> Signal:
    ratios = (1, 1.007, 1.59, 2.32, 2.76, 3.41, 4.25, 5.4)
    return modes(5 * decay, hertz, [(ratio, 1 / ratio, decay / ratio ** 0.8) for ratio in ratios])


def knock(hertz: float, decay: float = 0.025) -> Signal:
    """On wood."""
    partials = ((1, 1, decay), (2.57, 0.4, decay / 2), (4.2, 0.2, decay / 4))
    return layered(modes(7 * decay, hertz, partials), 0.3 * hiss(3 * hertz, 2, 0.003))


def whoosh(seconds: float, *centres: float, octaves: float = 1.2) -> Signal:
    return faded(swept_noise(glide(seconds, *centres), octaves), 0.4 * seconds, 0.6 * seconds)


def grit(seconds: float, count: int, low: float, high: float, seed: int = 0,
         thinning: float = 1.8) -> Signal:
    """Pebbles, sparks or debris. With a `thinning` of 1 they do not die away."""
    random = np.random.default_rng(seed)
    return layered(*[
        (seconds * share ** thinning,
         random.uniform(0.3, 1) * (1 - 0.9 * share) ** (thinning - 1)
         * hiss(low * (high / low) ** random.random(), 0.9, random.uniform(0.002, 0.007),
                seed=int(random.integers(1 << 30))))
        for share in random.random(count)])


def bubble(hertz: float, decay: float = 0.03) -> Signal:
    return struck(wave(glide(5 * decay, hertz, 2.2 * hertz)), decay)


def bubbles(seconds: float, count: int, low: float, high: float, seed: int = 0) -> Signal:
    random = np.random.default_rng(seed)
    return layered(*[(seconds * share, (1 - 0.8 * share) * bubble(random.uniform(low, high), 0.018))
                     for share in random.random(count)])


def explosion(seconds: float, seed: int = 0) -> Signal:
    """The longer it is, the deeper."""
    depth = seconds ** -0.35
    roar = swept_noise(depth * glide(seconds, 1500, 330, 170, 120, 90), 3, seed)
    body = layered(struck(roar, seconds / 5), 0.9 * thump(170 * depth, 52 * depth, seconds / 8),
                   0.7 * hiss(2500, 3, 0.025, seed=seed))
    return layered(np.tanh(1.5 * body), (0.06, 0.2 * grit(0.7 * seconds, 30, 700, 4000, seed)))


def _cymbal(seed: int) -> Signal:
    return layered(hiss(6500, 1.8, 0.45, seed=seed), 0.7 * hiss(3500, 2.5, 0.12, seed=seed + 2))


KICK = layered(np.tanh(1.5 * thump(170, 52, 0.075)), 0.12 * hiss(2500, 2, 0.005))
SNARE = layered(0.8 * thump(260, 185, 0.04), 0.75 * hiss(3000, 3, 0.055))
BRUSH = layered(0.25 * thump(220, 180, 0.03), hiss(3500, 2.5, 0.05, 0.008))
HAT = struck(noise(0.12, high_pass(7000, 4)), 0.018, 0.001)
OPEN_HAT = struck(noise(0.4, high_pass(6500, 4), seed=1), 0.075, 0.001)
SHAKER = hiss(6500, 1.3, 0.022, 0.018)
TAMBOURINE = layered(hiss(8000, 0.8, 0.05), 0.4 * metal(5200, 0.06), (0.012, hiss(7000, 0.5, 0.03)))
CRASH = np.stack([_cymbal(0), _cymbal(1)])
TOM = layered(thump(190, 115, 0.1), 0.15 * hiss(1200, 2, 0.012))
FRAME_DRUM = layered(thump(135, 76, 0.09), 0.35 * thump(260, 170, 0.04), 0.2 * hiss(900, 2, 0.015))
WOOD_BLOCK = knock(950)
ANVIL = layered(metal(1760, 0.14), 0.5 * hiss(4000, 2, 0.004))
DRIP = bubble(1150, 0.022)
THUNDER = np.stack([faded(swept_noise(glide(3, 420, 130, 75), 2.2, seed)
                          * line(3, 1, 0.5, 0.8, 0.35, 0.45, 0.2, 0.1), 0.03, 1.5)
                    for seed in (0, 1)])
