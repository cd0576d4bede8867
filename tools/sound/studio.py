"""Rooms, levels and files."""

import subprocess
from pathlib import Path

import numpy as np

from .signals import (RATE, Signal, band, decibels, faded, filtered, high_pass, layered, low_pass,
                      noise, times)


def reverb(signal: Signal, seconds: float) -> Signal:
    """What a room adds, in stereo. It takes `seconds` to die away, and its treble less."""
    t = times(seconds)
    bands = ((350, 1.0, 0.9), (1100, 0.9, 1.0), (3200, 0.55, 0.7), (7500, 0.3, 0.3))
    response = np.stack([
        np.sum([gain * noise(seconds, band(centre, 1.7), seed=centre + side)
                * np.exp(-6.9 * t / (share * seconds)) for centre, share, gain in bands], axis=0)
        for side in (0, 1)])
    response = layered((0.018, faded(response, 0.02, 0.1)))
    # Scaled by its gain in the middle of the range, where most of a note is.
    gains = np.abs(np.fft.rfft(response))
    middle = band(800, 2)(np.fft.rfftfreq(response.shape[1], 1 / RATE))
    response /= np.sqrt(np.average(np.mean(gains ** 2, axis=0), weights=middle))
    length = signal.shape[-1] + response.shape[1]
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(signal, size) * np.fft.rfft(response, size))[:, :length]


def echo(signal: Signal, seconds: float) -> Signal:
    """Four repeats of a stereo signal, to the left and the right by turns."""
    dull = np.convolve(signal.mean(axis=0), np.hanning(8) / 3.5)
    sides = np.array([[1], [0.25]])
    return layered(*[(repeat * seconds, 0.45 ** (repeat - 1) * dull * sides[::(-1) ** repeat])
                     for repeat in range(1, 5)])


def _powers(signal: Signal) -> Signal:
    """Of each tenth of a second, weighted for the ear much as ITU-R BS.1770 does it."""
    size = RATE // 10
    sides = np.broadcast_to(signal, (2, signal.shape[-1]))
    tenths = np.pad(sides, ((0, 0), (0, -sides.shape[1] % size))).reshape(2, -1, size)
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    weights = high_pass(38, 1)(hertz) ** 4 * (2.5 - 1.5 * low_pass(1700)(hertz) ** 2)
    return np.asarray(np.sum(np.abs(np.fft.rfft(tenths)) ** 2 * weights, (0, 2)) * 2 / size ** 2)


def loudness(signal: Signal) -> float:
    """In about LUFS, of the stretches in which it is sounding."""
    powers = np.convolve(_powers(signal), np.full(4, 0.25))
    powers = powers[powers > powers.max() / 1000]
    return float(10 * np.log10(powers[powers > powers.mean() / 10].mean()) - 0.7)


def limited(loop: Signal, ceiling: float) -> Signal:
    """Turns a stereo loop down, smoothly, around each peak that is too high."""
    step = 128
    peaks = np.maximum.reduceat(np.abs(loop).max(axis=0), np.arange(0, loop.shape[1], step))
    gains = ceiling / np.maximum(peaks, ceiling)
    gains = np.min([np.roll(gains, shift) for shift in range(-4, 5)], axis=0)
    gains = np.mean([np.roll(gains, shift) for shift in range(-3, 4)], axis=0)
    return np.asarray(loop * np.interp(np.arange(loop.shape[1]), np.arange(len(gains)) * step,
                                       gains, period=loop.shape[1]))


def at_level(signal: Signal, level: float) -> Signal:
    """Brings its loudest tenth of a second to `level`, or as near as its peak allows."""
    gain = decibels(level + 0.7 - 10 * float(np.log10(_powers(signal).max())))
    return signal * min(gain, 0.8 / float(np.abs(signal).max()))


def effect(signal: Signal, level: float, room: float = 0, room_seconds: float = 1) -> Signal:
    """Finishes a sound that plays once. Music is at a level of -20."""
    if room:
        wet = room * reverb(signal, room_seconds)
        signal = layered(signal, wet if signal.ndim == 2 else wet[0])
    padded = filtered(layered(signal, np.zeros(signal.shape[-1] + RATE // 4)), high_pass(30))
    heights = np.abs(np.atleast_2d(padded)[:, :signal.shape[-1]]).max(axis=0)
    end = np.flatnonzero(heights > heights.max() / 700)[-1]
    return at_level(faded(padded[..., :end], 0.0005, end / RATE / 10), level)


def save(signal: Signal, file: Path, quality: float) -> None:
    """As Ogg Vorbis. The same signal always gives the same bytes."""
    sides = np.atleast_2d(signal)
    file.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(
        ["oggenc", "--quiet", "--raw", f"--raw-chan={len(sides)}", f"--raw-rate={RATE}",
         f"--quality={quality}", "--serial=1", f"--output={file}", "-"],
        input=np.round(sides.T * 32767).astype("<i2").tobytes(), check=True)
