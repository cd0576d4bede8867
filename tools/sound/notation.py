"""Reads tunes and chords.

Bars are separated by `|`, and the words of a bar share it equally. `-` holds the word before it,
and `.` is a rest. So `c5 - e5 g5 | c6` is a half note, two quarters and a whole.
"""

import re
from dataclasses import dataclass

LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "dim": (0, 3, 6), "sus2": (0, 2, 7), "sus4": (0, 5, 7),
    "6": (0, 4, 7, 9), "m6": (0, 3, 7, 9), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11), "dim7": (0, 3, 6, 9),
}


@dataclass
class Word:
    text: str
    start: float  # In bars, like its length.
    length: float


def read_words(text: str, steps: int) -> list[Word]:
    """A bar has `steps` words, or any number that divides that."""
    words: list[Word] = []
    for number, bar in enumerate(text.split("|")):
        texts = bar.split()
        if not texts or steps % len(texts):
            raise ValueError(f'bar {number + 1}, "{" ".join(texts)}", has {len(texts)} words, '
                             f"which does not divide {steps}")
        for index, word in enumerate(texts):
            if word == "-" and words:
                words[-1].length += 1 / len(texts)
            else:
                words.append(Word(word, number + index / len(texts), 1 / len(texts)))
    return [word for word in words if word.text != "."]


def _degree(name: str) -> int:
    return LETTERS[name[0].lower()] + {"": 0, "#": 1, "b": -1}[name[1:]]


def pitch_of(note: str) -> int:
    """As MIDI counts them: `c4` is 60."""
    if not re.fullmatch(r"[a-g][#b]?\d", note):
        raise ValueError(f'"{note}" is not a note such as c4, f#5 or bb2')
    return _degree(note[:-1]) + 12 * (int(note[-1]) + 1)


def hertz_of(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


class Chord:
    """Such as `F#m7` or `A/C#`."""

    def __init__(self, name: str) -> None:
        found = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
        if not found or found[2] not in QUALITIES:
            raise ValueError(f'"{name}" is not a chord such as C, F#m7 or A/C#')
        self.degrees = [(_degree(found[1]) + step) % 12 for step in QUALITIES[found[2]]]
        self.bass = _degree(found[3] or found[1]) % 12

    def tones(self, lowest: int) -> list[int]:
        """Three octaves of it. Chords that start from one pitch lead smoothly to each other."""
        return [pitch for pitch in range(lowest, lowest + 36) if pitch % 12 in self.degrees]

    def pitches(self, word: str, lowest: int) -> list[int]:
        """What a word of a figure plays.

        `X` is the whole chord, and a digit one of its tones, counted upwards. `R` is its bass,
        and `O` the octave above that. `T` and `F` are its third and fifth, and `f` is the fifth
        below the bass.
        """
        if word == "X":
            return self.tones(lowest)[:len(self.degrees)]
        if word.isdigit():
            return [self.tones(lowest)[int(word) - 1]]
        bass = lowest + (self.bass - lowest) % 12
        third, fifth = (bass + (degree - bass) % 12 for degree in self.degrees[1:3])
        return [{"R": bass, "O": bass + 12, "T": third, "F": fifth, "f": fifth - 12}[word]]
