"""Waves, noise, envelopes and filters. Time is a signal's last axis; stereo has two rows."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
Signal = NDArray[np.float64]
Response = Callable[[Signal], Signal]  # From frequencies to gains.


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def decibels(level: float) -> float:
    return float(10 ** (level / 20))


def line(seconds: float, *values: float) -> Signal:
    """Goes straight through values that are evenly spaced in time."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(values)), values)


def glide(seconds: float, *hertz: float) -> Signal:
    """The same for pitches."""
    return np.exp(line(seconds, *np.log(hertz)))


def struck(signal: Signal, decay: float, attack: float = 0.002) -> Signal:
    """Rises over `attack` seconds, and then falls by 63% in every `decay`."""
    t = times(signal.shape[-1] / RATE)
    return faded(signal * np.exp(-t / decay), attack, min(decay, 0.02))


def faded(signal: Signal, rise: float, fall: float) -> Signal:
    t = times(signal.shape[-1] / RATE)
    gate = np.minimum(t / rise, 1) * np.minimum(t[::-1] / fall, 1)
    return np.asarray(signal * np.sin(gate * np.pi / 2) ** 2)


def wave(hertz: Signal, harmonics: Sequence[float] | Signal = (1,), start: float = 0) -> Signal:
    """A tone with these heights of its harmonics, less those that are too high to be sampled."""
    size = 4096
    heights = np.asarray(harmonics)[:min(int(0.48 * RATE / hertz.max()), size // 8)]
    table = np.fft.irfft(np.concatenate([[0], -0.5j * size * heights]), size)
    place = (start + np.cumsum(hertz) / RATE) % 1 * size
    return np.interp(place, np.arange(size + 1), np.append(table, table[0]))


def modes(seconds: float, hertz: float, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """A thing that rings. Each partial is a ratio to `hertz`, a height and a decay in seconds."""
    t = times(seconds)
    total = np.zeros_like(t)
    for ratio, height, decay in partials:
        if ratio * hertz < 0.47 * RATE:
            heard = t[:round(8 * decay * RATE)]
            total[:len(heard)] += (height * np.exp(-heard / decay)
                                   * np.sin(2 * np.pi * ratio * hertz * heard))
    return faded(total, 0.001, min(0.05, seconds / 4))


def low_pass(corner: float | Signal, order: int = 2) -> Response:
    return lambda hertz: np.asarray((1 + (hertz / corner) ** (2 * order)) ** -0.5)


def high_pass(corner: float, order: int = 2) -> Response:
    return lambda hertz: np.asarray(np.sqrt(1 - low_pass(corner, order)(hertz) ** 2))


def band(centre: float | Signal, octaves: float) -> Response:
    return lambda hertz: np.asarray(np.exp(-2 * (np.log2((hertz + 1) / centre) / octaves) ** 2))


def filtered(signal: Signal, *responses: Response) -> Signal:
    """It takes the signal as a loop, so shape a sound that is not one after filtering it."""
    spectrum = np.fft.rfft(signal)
    for response in responses:
        spectrum *= response(np.fft.rfftfreq(signal.shape[-1], 1 / RATE))
    return np.asarray(np.fft.irfft(spectrum, signal.shape[-1]))


def noise(seconds: float, *responses: Response, seed: int = 0) -> Signal:
    """Filtered noise, as strong as a sine of height 1."""
    white = np.random.default_rng(seed).standard_normal(len(times(seconds)))
    coloured = filtered(white, *responses)
    return np.asarray(coloured / np.sqrt(2 * np.mean(coloured ** 2)))


def swept_noise(centres: Signal, octaves: float, seed: int = 0) -> Signal:
    """Noise in a band that follows `centres`, at a steady strength."""
    hop = 256
    count = len(centres) // hop + 2
    middles = centres[np.minimum(np.arange(count) * hop, len(centres) - 1), None]
    gains = band(middles, octaves)(np.fft.rfftfreq(2 * hop, 1 / RATE))
    phases = np.random.default_rng(seed).uniform(0, 2 * np.pi, gains.shape)
    grains = np.fft.irfft(gains * np.exp(1j * phases))
    grains *= np.sin(np.linspace(0, np.pi, 2 * hop)) / grains.std(axis=1, keepdims=True)
    return np.asarray((grains[:-1, hop:] + grains[1:, :hop]).ravel()[:len(centres)] / np.sqrt(2))


def layered(*layers: Signal | tuple[float, Signal]) -> Signal:
    """The sum of signals, each of which may come with the second at which it starts."""
    timed = [layer if isinstance(layer, tuple) else (0, layer) for layer in layers]
    placed = [(round(start * RATE), signal) for start, signal in timed]
    length = max(start + signal.shape[-1] for start, signal in placed)
    total = np.zeros((2, length) if any(signal.ndim == 2 for _, signal in placed) else length)
    for start, signal in placed:
        total[..., start:start + signal.shape[-1]] += signal
    return total


def panned(signal: Signal, pan: float) -> Signal:
    """To stereo, from -1 at the left to 1."""
    angle = (1 + pan) * np.pi / 4
    return np.asarray(signal * np.sqrt(2) * np.array([[np.cos(angle)], [np.sin(angle)]]))


def wrapped(signal: Signal, length: int) -> Signal:
    """A loop of `length` samples, in which what rings past the end is heard over the start."""
    loop = np.zeros((*signal.shape[:-1], length))
    for start in range(0, signal.shape[-1], length):
        lap = signal[..., start:start + length]
        loop[..., :lap.shape[-1]] += lap
    return loop
