"""The synthesiser and sequencer, and the sound that the games have from them."""

import importlib
import io
import re
import subprocess
import wave
from pathlib import Path

import numpy as np
import pytest

from sound import instruments
from sound.notation import Chord, pitch_of, read_words
from sound.signals import RATE, times
from sound.song import MUSIC_LOUDNESS, Song
from sound.studio import loudness

ROOT = Path(__file__).resolve().parents[2]
GAMES = sorted(score.parents[1] for score in ROOT.glob("games/*/art/score.py"))


def decoded(file):
    output = subprocess.run(["oggdec", "-Q", "-o", "-", file], capture_output=True, check=True)
    with wave.open(io.BytesIO(output.stdout)) as sound:
        samples = np.frombuffer(sound.readframes(sound.getnframes()), "<i2")
        return samples.reshape(-1, sound.getnchannels()).T / 32768


def test_words_share_their_bar_and_are_held_across_its_line():
    words = [(word.text, word.start, word.length) for word in read_words("c4 . e4 - | - g4", 16)]
    assert words == [("c4", 0, 0.25), ("e4", 0.5, 1), ("g4", 1.5, 0.5)]


def test_a_miscounted_bar_is_named():
    with pytest.raises(ValueError, match='bar 2, "c4 d4 e4", has 3 words'):
        read_words("c4 | c4 d4 e4", 16)
    song = Song(120)
    with pytest.raises(ValueError, match="has 1 bars, for 2 of chords"):
        song.section("C | G").tune(song.part(instruments.FLUTE, 0), "c4")


def test_figures_follow_the_chord_and_its_bass():
    played = [Chord("A/C#").pitches(word, pitch_of("c4")) for word in ("X", "4", "R", "F", "f")]
    assert played == [[61, 64, 69], [73], [61], [64], [52]]


@pytest.mark.parametrize("name", [name for name in vars(instruments) if name.isupper()])
def test_an_instrument_is_in_tune_and_ends_in_silence(name):
    note = np.atleast_2d(getattr(instruments, name)(440, 1)).mean(axis=0)
    spectrum = np.abs(np.fft.rfft(note, 4 * RATE))
    assert spectrum[4 * 330:4 * 590].argmax() / 4 + 330 == pytest.approx(440, abs=4)
    assert abs(note[0]) + abs(note[-1]) < 1e-6


def test_loudness_agrees_with_the_standards_reference_tone():
    left_alone = np.stack([np.sin(2 * np.pi * 1000 * times(20)), 0 * times(20)])
    assert loudness(left_alone) == pytest.approx(-3.01, abs=0.3)


def test_a_loop_starts_with_what_rings_past_its_end():
    song = Song(120)
    song.section("C").tune(song.part(instruments.VIBES, 0), ". . . a5")
    loop = song.loop()
    assert loop.shape == (2, 2 * RATE)
    assert loop[:, :1000].std() == pytest.approx(loop[:, -1000:].std(), rel=0.4)
    assert np.array_equal(loop, song.loop())


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_song_is_committed_at_its_length_and_loudness_with_no_seam(game, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    for compose in importlib.import_module(f"games.{game.name}.art.score").SONGS:
        song, loop = compose(), decoded(game / "music" / f"{compose.__name__}.ogg")
        assert loop.shape[1] / RATE == pytest.approx(song.bars * song.beats * 60 / song.tempo, 0.01)
        assert loudness(loop) == pytest.approx(MUSIC_LOUDNESS, abs=0.5)
        bends = np.abs(np.diff(np.roll(loop, 2, axis=1), 2))
        assert bends[:, :2].max() < np.percentile(bends, 99.9), compose.__name__


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_each_sound_that_a_game_names_is_there(game):
    sources = [file for file in game.rglob("*")
               if file.suffix in (".cpp", ".hpp", ".toml", ".tmx", ".svg")]
    named = {name for file in sources
             for name in re.findall(r"(?:sounds|music)/\w+\.ogg", file.read_text("utf-8"))}
    named |= {f"sounds/menu_{name}.ogg" for name in ("move", "choose", "back")}
    assert [name for name in named if not (game / name).is_file()] == []
