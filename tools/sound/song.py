"""The sequencer: a song is parts that play in sections, one section after another."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from .instruments import Instrument
from .notation import Chord, Word, hertz_of, pitch_of, read_words
from .signals import RATE, Signal, decibels, filtered, high_pass, layered, panned, wrapped
from .studio import echo, limited, loudness, reverb

MUSIC_LOUDNESS = -20.0


@dataclass
class Note:
    start: float  # In bars, like its length.
    length: float
    pitch: int
    force: float


@dataclass
class Part:
    instrument: Instrument
    level: float  # Its loudness while it plays, in decibels from the other parts'.
    pan: float
    room: float  # How much of it goes to the reverb.
    echo: float
    hold: float  # The share of each note's length for which it is held.
    notes: list[Note] = field(default_factory=list)


class Section:
    """Some bars over one run of chords."""

    def __init__(self, chords: str, first_bar: int, steps: int) -> None:
        self.first_bar, self.steps = first_bar, steps
        self.bars = chords.count("|") + 1
        self.chords = [(word, Chord(word.text)) for word in read_words(chords, steps)]

    def chord_at(self, bar: float) -> Chord:
        return [chord for word, chord in self.chords if word.start <= bar + 1e-6][-1]

    def tune(self, part: Part, text: str, octave: int = 0, force: float = 1) -> None:
        for word in self._whole(text):
            self._add(part, word, pitch_of(word.text) + 12 * octave, force)

    def second(self, part: Part, text: str, octave: int = 0) -> None:
        """A second voice for a tune: the nearest tone of the chord that is well below it."""
        for word in self._whole(text):
            upper = pitch_of(word.text)
            tones = self.chord_at(word.start).tones(upper - 12)
            lower = max(tone for tone in tones if upper - tone >= 3 and upper - tone != 6)
            self._add(part, word, lower + 12 * octave, 1)

    def held(self, part: Part, lowest: str, force: float = 1) -> None:
        """Each chord, for as long as it lasts."""
        for word, chord in self.chords:
            for pitch in chord.pitches("X", pitch_of(lowest)):
                self._add(part, word, pitch, force)

    def figure(self, part: Part, text: str, lowest: str, force: float = 1,
               strum: float = 0) -> None:
        """Repeats a pattern that follows the chords; `Chord.pitches` has its words."""
        for word in self._repeated(text):
            pitches = self.chord_at(word.start).pitches(word.text, pitch_of(lowest))
            for string, pitch in enumerate(pitches):
                self._add(part, Word("", word.start + string * strum, word.length), pitch, force)

    def beat(self, part: Part, strokes: str, fill: str = "", force: float = 1) -> None:
        """Repeats strokes, a letter each: `X` hard, `x` plain, `o` soft. `fill` is the last bar."""
        words = list(self._repeated(" ".join(strokes)))
        if fill:
            words = [word for word in words if word.start < self.bars - 1]
            words += [Word(word.text, word.start + self.bars - 1, word.length)
                      for word in read_words(" ".join(fill), self.steps)]
        for word in words:
            self._add(part, word, 0, force * {"X": 1, "x": 0.7, "o": 0.4}[word.text])

    def accent(self, part: Part, bar: int = 0) -> None:
        """One stroke, at the start of a bar."""
        self._add(part, Word("", bar, 1), 0, 1)

    def _whole(self, text: str) -> list[Word]:
        if (bars := text.count("|") + 1) != self.bars:
            raise ValueError(f'"{text.strip()[:30]}..." has {bars} bars, for {self.bars} of chords')
        return read_words(text, self.steps)

    def _repeated(self, text: str) -> Iterator[Word]:
        words = read_words(text, self.steps)
        for bar in range(0, self.bars, text.count("|") + 1):
            yield from (Word(word.text, bar + word.start, word.length)
                        for word in words if bar + word.start < self.bars)

    def _add(self, part: Part, word: Word, pitch: int, force: float) -> None:
        part.notes.append(Note(self.first_bar + word.start, word.length, pitch, force))


class Song:
    def __init__(self, tempo: float, beats: int = 4, division: int = 4, swing: float = 0.5,
                 room_seconds: float = 1.8) -> None:
        """A beat has up to `division` steps, and its first half takes the share `swing` of it."""
        self.tempo, self.beats, self.steps = tempo, beats, beats * division
        self.swing, self.room_seconds = swing, room_seconds
        self.parts: list[Part] = []
        self.sections: list[Section] = []

    @property
    def bars(self) -> int:
        return sum(section.bars for section in self.sections)

    def part(self, instrument: Instrument, level: float, pan: float = 0, room: float = 0.3,
             echo: float = 0, hold: float = 0.92) -> Part:
        self.parts.append(Part(instrument, level, pan, room, echo, hold))
        return self.parts[-1]

    def drum(self, sound: Signal, level: float, pan: float = 0, room: float = 0.15,
             echo: float = 0) -> Part:
        return self.part(lambda hertz, seconds: sound, level, pan, room, echo)

    def section(self, chords: str) -> Section:
        self.sections.append(Section(chords, self.bars, self.steps))
        return self.sections[-1]

    def loop(self) -> Signal:
        """The song in stereo, with all that rings past its end heard over its start."""
        length = _quick_length(self.bars * self.beats * 60 / self.tempo * RATE)
        mix = wrapped(self._mixed(length / RATE), length)
        mix = filtered(mix, high_pass(38))
        return limited(mix * decibels(MUSIC_LOUDNESS - loudness(mix)), 0.7)

    def once(self) -> Signal:
        """The song as a jingle, which rings out."""
        return self._mixed(self.bars * self.beats * 60 / self.tempo)

    def _mixed(self, seconds: float) -> Signal:
        beat_seconds = seconds / (self.bars * self.beats)
        dry, room, echoes = np.zeros((3, 2, round((seconds + 4) * RATE)))
        for seed, part in enumerate(self.parts):
            played = self._played(part, beat_seconds, seed)[:, :dry.shape[1]]
            played *= decibels(part.level - loudness(played))
            for bus, share in ((dry, 1), (room, part.room), (echoes, part.echo)):
                bus[:, :played.shape[1]] += share * played
        echoes = echo(echoes, (0.75 if self.swing == 0.5 else 1) * beat_seconds)
        return layered(dry, echoes, reverb(layered(room, 0.5 * echoes), self.room_seconds))

    def _played(self, part: Part, beat_seconds: float, seed: int) -> Signal:
        def seconds_at(bar: float) -> float:
            beat, share = divmod(bar * self.beats, 1)
            return beat_seconds * (beat + float(np.interp(share, (0, 0.5, 1), (0, self.swing, 1))))

        @functools.cache
        def sound_of(pitch: int, seconds: float) -> Signal:
            return panned(part.instrument(hertz_of(pitch), seconds), part.pan)

        # No player is quite even, and each leans on the beat.
        random = np.random.default_rng(seed)
        layers = []
        for note in part.notes:
            start = seconds_at(note.start)
            held = round(part.hold * (seconds_at(note.start + note.length) - start), 3)
            lean = 1 if round(note.start * self.beats, 3) % 1 == 0 else 0.87
            layers.append((start + random.uniform(0, 0.005),
                           note.force * lean * random.uniform(0.9, 1) * sound_of(note.pitch, held)))
        return layered(*layers)


def _quick_length(samples: float) -> int:
    """The nearest length that has only small factors, for which filtering is quick."""
    lengths = (2 ** a * 3 ** b * 5 ** c * 7 ** d
               for a in range(22) for b in range(9) for c in range(7) for d in range(4))
    return int(min((abs(length - samples), length) for length in lengths)[1])
