"""Short runs of notes, for effects."""

import numpy as np

from .instruments import Instrument
from .notation import hertz_of, pitch_of
from .signals import Signal, layered


def run(instrument: Instrument, notes: str, step: float, last: float = 0) -> Signal:
    """Notes `step` seconds apart, in mono. The last is held for `last`, if that is given."""
    pitches = [pitch_of(note) for note in notes.split()]
    lengths = [step] * (len(pitches) - 1) + [last or step]
    played = layered(*[(index * step, instrument(hertz_of(pitch), length))
                       for index, (pitch, length) in enumerate(zip(pitches, lengths))])
    return played if played.ndim == 1 else np.asarray(played.mean(axis=0))
