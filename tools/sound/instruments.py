"""Instruments. Each makes a note from its frequency and the seconds for which it is held."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from .signals import Signal, band, faded, low_pass, modes, noise, panned, times, wave

Instrument = Callable[[float, float], Signal]


@dataclass(frozen=True)
class Sustained:
    """Anything that is blown, bowed or held on a key."""

    slope: float = 1  # Harmonic n is 1 / n ** slope high.
    even: float = 1  # A factor on the even harmonics: near 0 is hollow.
    cutoff: float = 3000  # Hertz, at its brightest.
    mellow: float = 0.5  # The share of that which is left once the note has settled.
    settle: float = 0.3  # Seconds.
    formants: Sequence[tuple[float, float]] = ()  # Resonances, as hertz and gain.
    attack: float = 0.02
    release: float = 0.1
    sustain: float = 0.8
    vibrato: float = 0  # Cents.
    scoop: float = 0  # Cents from which it slides up to the note.
    detunes: Sequence[float] = (0,)  # Cents, for each of several players.
    spread: float = 0  # How far apart they sit.
    breath: float = 0

    def __call__(self, hertz: float, seconds: float) -> Signal:
        t = times(seconds + self.release)
        random = np.random.default_rng(round(hertz))
        numbers = np.arange(1, 97, dtype=np.float64)
        heights = numbers ** -self.slope * np.where(numbers % 2 == 0, self.even, 1)
        for centre, gain in self.formants:
            heights *= 1 + gain * band(centre, 0.5)(numbers * hertz)
        bright = heights * low_pass(self.cutoff)(numbers * hertz)
        dark = heights * low_pass(self.cutoff * self.mellow)(numbers * hertz)
        fresh = np.exp(-t / self.settle)
        edge = fresh * np.minimum(t / (2 * self.attack), 1)

        total = np.zeros((2, len(t)))
        for seat, detune in enumerate(self.detunes):
            swell = np.clip((t - 0.12) / 0.3, 0, 1)
            cents = (detune - self.scoop * np.exp(-t / 0.03)
                     + self.vibrato * swell * np.sin(2 * np.pi * random.uniform(5, 5.8) * t))
            pitch, start = hertz * 2 ** (cents / 1200), random.random()
            tone = wave(pitch, dark, start) + edge * wave(pitch, bright - dark, start)
            # One of two is weaker, or they would cancel each other as they beat.
            weight = 0.45 if seat == 1 and len(self.detunes) == 2 else 1
            total += weight * panned(tone, self.spread * (-1) ** seat)
        if self.breath:
            air = noise(seconds + self.release, band(2.5 * hertz, 1.6), seed=round(hertz))
            total += self.breath * air * (0.5 + 2 * np.exp(-t / 0.04))
        level = (self.sustain + (1 - self.sustain) * fresh) / np.linalg.norm(dark)
        return faded(total * level, self.attack, self.release)


@dataclass(frozen=True)
class Plucked:
    """A string, whose higher harmonics die first."""

    decay: float = 0.8  # Seconds, of the fundamental at 220 Hz.
    damping: float = 0.3
    slope: float = 1.3
    place: float = 0.2  # Along the string.
    ring: float = 0.15  # Seconds that it takes to be stopped.
    pick: float = 0.05

    def __call__(self, hertz: float, seconds: float) -> Signal:
        decay = self.decay * (220 / hertz) ** 0.35
        length = min(seconds + self.ring, 6 * decay)
        partials = [(n * (1 + 3e-5 * n * n),
                     np.sin(np.pi * n * self.place) / np.sin(np.pi * self.place) / n ** self.slope
                     / (1 + (n * hertz / 5000) ** 2),
                     decay / (1 + self.damping * (n - 1) ** 1.3)) for n in range(1, 25)]
        click = noise(length, band(min(6 * hertz, 3500), 2), seed=round(hertz))
        tone = modes(length, hertz, partials) + self.pick * click * np.exp(-times(length) / 0.006)
        return faded(tone, 0.002, self.ring)


@dataclass(frozen=True)
class Mallet:
    """A bar or a bell, which rings however briefly it is held."""

    partials: Sequence[tuple[float, float, float]]
    tremolo: float = 0

    def __call__(self, hertz: float, seconds: float) -> Signal:
        length = 4.5 * max(decay for _, _, decay in self.partials)
        tone = modes(length, hertz, self.partials)
        return np.asarray(tone * (1 - self.tremolo * np.sin(np.pi * 4.5 * times(length)) ** 2))


LEAD = Sustained(even=0.55, cutoff=4200, mellow=0.55, attack=0.008, release=0.07, vibrato=16,
                 scoop=25, detunes=(-3, 7), spread=0.15)
HOLLOW_LEAD = replace(LEAD, even=0.12, cutoff=3600, scoop=50)
SYNTH_BASS = Sustained(even=0.8, cutoff=1500, mellow=0.25, settle=0.08, attack=0.004, release=0.03,
                       sustain=0.65)
SYNTH_PLUCK = Sustained(even=0.5, cutoff=5000, mellow=0.15, settle=0.07, attack=0.003, release=0.1,
                        sustain=0.2, detunes=(-7, 7), spread=0.5)
STRINGS = Sustained(cutoff=2600, mellow=0.85, attack=0.25, release=0.45, sustain=1, vibrato=7,
                    detunes=(-9, 8, -2, 3), spread=0.75)
SHORT_STRINGS = replace(STRINGS, attack=0.012, release=0.08, sustain=0.4, settle=0.1, mellow=0.5)
CHOIR = replace(STRINGS, slope=1.5, cutoff=2800, formants=((620, 4), (1050, 2.5), (2700, 2)),
                vibrato=14, breath=0.03)
BRASS = Sustained(slope=0.8, cutoff=3400, mellow=0.45, settle=0.4, attack=0.03, vibrato=9, scoop=45,
                  detunes=(-4, 6), spread=0.3)
HORN = replace(BRASS, cutoff=1300, mellow=0.65, attack=0.05, release=0.16, scoop=25, vibrato=5)
TUBA = Sustained(slope=0.6, cutoff=750, mellow=0.45, settle=0.14, attack=0.02, release=0.06,
                 sustain=0.6, scoop=50)
FLUTE = Sustained(slope=2.2, even=0.9, cutoff=4500, mellow=0.7, attack=0.035, release=0.08,
                  sustain=0.9, vibrato=14, scoop=15, breath=0.035)
WHISTLE = replace(FLUTE, slope=2.6, even=0.5, attack=0.015, release=0.04, scoop=60)
CLARINET = Sustained(slope=1.05, even=0.1, cutoff=2400, mellow=0.75, attack=0.022, release=0.06,
                     sustain=0.9, vibrato=6, scoop=20, breath=0.012)
BASSOON = replace(CLARINET, slope=0.8, even=0.9, cutoff=1400, formants=((480, 2.5), (1150, 1)))
FIDDLE = Sustained(slope=1.15, cutoff=4200, mellow=0.8, attack=0.03, release=0.07, sustain=0.9,
                   formants=((290, 1.2), (500, 1.5), (1100, 0.5), (2600, 1.2)), vibrato=20,
                   scoop=30, breath=0.015)
CELLO = replace(FIDDLE, cutoff=2000, attack=0.08, release=0.2, vibrato=14, scoop=10)
ACCORDION = Sustained(slope=0.95, even=0.6, cutoff=2800, mellow=0.9, attack=0.025, release=0.05,
                      sustain=0.95, detunes=(-3, 11), spread=0.3)

HARP = Plucked(decay=0.8, damping=0.55, slope=1.8, place=0.33, ring=0.7, pick=0.02)
GUITAR = Plucked(decay=0.9, damping=0.22, slope=1.5, place=0.17, ring=0.25)
BANJO = Plucked(decay=0.28, damping=0.1, slope=1.35, place=0.11, ring=0.15, pick=0.3)
PIZZICATO = Plucked(decay=0.16, damping=0.4, slope=1.5, place=0.27, ring=0.25)
UPRIGHT_BASS = Plucked(decay=0.45, damping=0.4, slope=1.45, place=0.22, ring=0.07, pick=0.1)

MARIMBA = Mallet(((1, 1, 0.22), (4, 0.35, 0.05), (9.9, 0.1, 0.015)))
VIBES = Mallet(((1, 1, 0.6), (4, 0.2, 0.18), (10, 0.04, 0.04)), tremolo=0.3)
GLOCKENSPIEL = Mallet(((1, 1, 0.4), (2.76, 0.2, 0.1), (5.4, 0.08, 0.04)))
CELESTA = Mallet(((1, 1, 0.45), (2, 0.25, 0.25), (3, 0.08, 0.12), (4.02, 0.12, 0.06)))
TIMPANI = Mallet(((1, 1, 0.35), (1.5, 0.55, 0.25), (1.98, 0.35, 0.2), (2.44, 0.2, 0.1),
                  (0.6, 0.5, 0.05), (3.6, 0.2, 0.03), (5.3, 0.15, 0.015)))
