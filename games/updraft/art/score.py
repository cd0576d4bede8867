"""Updraft's music and effects: bright synthesisers and brass over driving drums."""

import numpy as np

from sound import instruments as band
from sound import noises
from sound.jingles import run
from sound.noises import explosion, grit, hiss, metal, thump, whoosh
from sound.signals import Signal, faded, glide, layered, panned, struck, times, wave
from sound.song import Section, Song
from sound.studio import effect


class Rhythm:
    """The drums and bass that every track shares."""

    def __init__(self, song: Song, level: float = 0) -> None:
        self.bass = song.part(band.SYNTH_BASS, level - 3.5, room=0, hold=0.8)
        self.kick = song.drum(noises.KICK, level - 6, room=0)
        self.snare = song.drum(noises.SNARE, level - 8, room=0.3)
        self.hat = song.drum(noises.HAT, level - 17, 0.35)
        self.tom = song.drum(noises.TOM, level - 8, -0.3, 0.3)
        self.crash = song.drum(noises.CRASH, level - 12)

    def play(self, bars: Section, bass: str, kick: str, snare: str, hat: str) -> None:
        bars.figure(self.bass, bass, "bb1")
        bars.beat(self.kick, kick)
        bars.beat(self.snare, snare, fill="....X...x.ox..xX")
        bars.beat(self.hat, hat)
        bars.beat(self.tom, ".", fill="......x..x..Xx..")
        bars.accent(self.crash)


def title() -> Song:
    """A broad anthem, in D."""
    song = Song(108, room_seconds=2.3)
    rhythm = Rhythm(song, -2.5)
    brass = song.part(band.BRASS, 0, room=0.4)
    flute = song.part(band.FLUTE, -1, 0.1, 0.45, 0.2)
    horn = song.part(band.HORN, -6, -0.4, 0.5)
    bells = song.part(band.GLOCKENSPIEL, -11, 0.4, 0.5)
    strings = song.part(band.STRINGS, -7, room=0.6)
    harp = song.part(band.HARP, -6, -0.35, 0.4)
    opening = """a4 - - d5 f#5 - a5 - | a5 - - g5 e5 - c#5 - | d5 - - e5 f#5 - b5 - |
                 b5 - - a5 g5 - - - |"""

    bars = song.section("D | A/C# | Bm | G | D/F# | G | Em7 | A")
    bars.tune(flute, opening + """a5 - - f#5 d5 - f#5 a5 | b5 - - g5 d5 - g5 b5 |
                                  b5 a5 g5 - f#5 - g5 - | e5 - - .""")
    bars.figure(harp, "1 2 3 4 5 4 3 2", "a3")
    bars.held(strings, "f#3", 0.7)
    rhythm.play(bars, "R - - R - - R -", "x.....x.", ".", "..o...o.")

    bars = song.section("Bm | F#m | G | D | Em | Bm | C | Asus4 A")
    bars.tune(brass, """f#4 - - - - e4 d4 e4 | f#4 - a4 - c#5 - - - | b4 - - - - a4 g4 a4 |
                        f#4 - a4 - d5 - - - | e5 - - - - d5 b4 d5 | f#5 - d5 - b4 - - - |
                        c5 - - e5 g5 - e5 - | d5 - - - c#5 - . .""", force=0.85)
    bars.tune(bells, ". | . . a5 c#6 | . | . . f#6 a6 | . | . . d6 f#6 | g6 | a6")
    bars.figure(harp, "1 3 4 5 6 5 4 3 2 3 4 5 6 5 4 3", "a3", 0.7)
    bars.held(strings, "a3", 0.85)
    rhythm.play(bars, "R - - R R - R R", "X..x....", "..x.", "oxoxoxox")

    bars = song.section("D | A/C# | Bm | G | D/A | Asus4 A | Bb C | D")
    tune = opening + "d6 - - a5 f#5 - a5 - | e5 - - d5 c#5 - e5 - | d5 f5 e5 g5 | a5 - - ."
    bars.tune(brass, tune)
    bars.second(horn, tune, -1)
    bars.tune(bells, tune, 1)
    bars.figure(harp, "1 2 3 4 5 4 3 2", "d4")
    bars.held(strings, "a3")
    rhythm.play(bars, "R - R R R - O R", "X..xX...", ".X.X", "xoxoxoxo")
    return song


def level1() -> Song:
    """Windmill Reach: a clear morning, in G."""
    song = Song(144)
    rhythm = Rhythm(song)
    lead = song.part(band.LEAD, 0, echo=0.22)
    second = song.part(band.HOLLOW_LEAD, -7, -0.4)
    pluck = song.part(band.SYNTH_PLUCK, -8, 0.3, echo=0.3)
    pad = song.part(band.STRINGS, -9)
    bells = song.part(band.CELESTA, -2, -0.15, 0.4, 0.35)
    brass = song.part(band.BRASS, -8, -0.35)
    opening = """d5 - g5 - - a5 b5 - | a5 - - f#5 - - d5 - | e5 - g5 - - a5 b5 - |
                 c6 - - b5 - - g5 - |"""

    bars = song.section("G | D | Em | C | G | D | C | D")
    bars.tune(lead, opening + """d5 - g5 - - a5 b5 - | d6 - - a5 - - f#5 - |
                                 e5 - g5 c6 - b5 g5 - | a5 - - .""")
    bars.figure(pluck, "1 3 4 1 3 4 3 2", "g3")
    rhythm.play(bars, "R R R O R R O R", "X..xX...", ".X.X", "xoxoxoxo")

    bars = song.section("G | D | Em | C | G | B7 | C D | G")
    tune = opening + """b5 - d6 - - b5 g5 - | f#5 - - a5 - - b5 - | c6 b5 g5 e5 f#5 - a5 - |
                        g5 - - ."""
    bars.tune(lead, tune)
    bars.second(second, tune)
    bars.figure(pluck, "1 3 4 1 3 4 3 2", "g3")
    bars.held(pad, "g3")
    rhythm.play(bars, "R R R O R R O R", "X..xX..x", ".X.X", "xoxoxoxo")

    bars = song.section("C | D | Bm | Em | Am | Bm | C | Dsus4 D")
    bars.tune(lead, """e5 - - - g5 - c6 - | d6 - - - - c6 a5 - | b5 - - - f#5 - a5 - |
                       g5 - - f#5 e5 - - - | c5 - - - e5 - a5 - | b5 - - - - a5 f#5 - |
                       g5 - a5 - c6 - e6 - | d6 - - .""")
    bars.figure(brass, "X - . X - . X .", "g3")
    bars.figure(pluck, "1 2 3 4 2 3 4 5 3 4 5 6 5 4 3 2", "b3", 0.8)
    bars.held(pad, "c4")
    rhythm.play(bars, "R O R O R O R O", "XXXX", ".X.X", "oXoXoXoX")

    bars = song.section("Em | C | G | D | Em | C | F | D")
    bars.tune(bells, """b5 - e6 - - f#6 g6 - | e6 - - c6 - - g5 - | g5 - b5 - - c6 d6 - | a5 |
                        b5 - e6 - - f#6 g6 - | g6 - - e6 - - c6 - | a5 - c6 - f6 - e6 - | d6""")
    bars.tune(second, "b4 | c5 | d5 | - - . . | g4 | g4 | a4 | a4 - c5 -")
    bars.held(pad, "g3")
    rhythm.play(bars, "R - - R - - R -", "X..x....", "..x.", "xoooxoooxoooxooo")
    return song


def level2() -> Song:
    """Thunder Gorge: a gallop through a storm, in E minor."""
    song = Song(152, room_seconds=2.1)
    rhythm = Rhythm(song)
    lead = song.part(band.HOLLOW_LEAD, 0, echo=0.25)
    brass = song.part(band.BRASS, -1, -0.15, 0.4)
    rain = song.part(band.PIZZICATO, -9, 0.45, echo=0.3)
    chop = song.part(band.SHORT_STRINGS, -8, hold=0.6)
    pad = song.part(band.STRINGS, -8, room=0.5)
    thunder = song.drum(noises.THUNDER, -7, room=0.4)
    gallop = "R - R R R - R R R - R R O - R R"
    opening = "e5 - - b4 e5 f#5 g5 - | f#5 - e5 - d5 - b4 - | e5 - - c5 e5 f#5 g5 - |"

    bars = song.section("Em | Bm | C | D | Em | G | Am | B")
    bars.tune(lead, opening + """a5 - - - f#5 - d5 - | b5 - - g5 e5 g5 b5 - | d6 - b5 - g5 - b5 - |
                                 c6 - b5 a5 - g5 e5 - | f#5 - - .""")
    bars.figure(chop, "X . . X . . X .", "g3")
    bars.accent(thunder)
    rhythm.play(bars, gallop, "X...X..x", ".X.X", "x.oox.oox.oox.oo")

    bars = song.section("Em | Bm | C | D | Am | Em | C B | Em")
    tune = opening + """a5 - - - d6 - - - | c6 - - b5 a5 - e5 - | b5 - - a5 g5 - e5 - |
                        g5 - e5 - f#5 - d#5 - | e5 - - ."""
    bars.tune(lead, tune)
    bars.tune(brass, tune, -1, 0.55)
    bars.figure(chop, "X . . X . . X .", "g3")
    bars.figure(rain, "6 4 5 3 4 2 3 1 6 4 5 3 4 2 3 1", "e4")
    rhythm.play(bars, gallop, "X...X..x", ".X.X", "x.oox.oox.oox.oo")

    bars = song.section("Am | Em | F | C | Am | Em | F | B7")
    bars.tune(brass, """a4 - - - - b4 c5 - | b4 - g4 e4 | a4 - - - - c5 f5 - | e5 - c5 g4 |
                        c5 - - - - d5 e5 - | g5 - e5 b4 | c5 - f5 a5 | f#5 - d#5 -""")
    bars.figure(rain, "6 4 5 3 4 2 3 1 6 4 5 3 4 2 3 1", "e4")
    bars.held(pad, "e3")
    bars.accent(thunder)
    bars.accent(thunder, 4)
    rhythm.play(bars, "R - - R R - - R", "X..xx...", "..X.", "xoxo")

    bars = song.section("C | D | G | Em | C | D | Bsus4 | B")
    tune = """g5 - - e5 g5 a5 c6 - | a5 - - f#5 a5 b5 d6 - | d6 - - b5 - - g5 - |
              b5 - - - g5 - e5 - | e6 - - d6 c6 - g5 - | d6 - - c6 a5 - f#5 - | b5 |
              - - f#5 d#5"""
    bars.tune(lead, tune)
    bars.second(brass, tune, -1)
    bars.held(pad, "b3")
    rhythm.play(bars, gallop, "XXXX", ".X.X", "oXoXoXoX")
    return song


def level3() -> Song:
    """Midnight Citadel: a raid by moonlight, in C minor."""
    song = Song(132, room_seconds=2.6)
    rhythm = Rhythm(song)
    lead = song.part(band.LEAD, 0, room=0.4, echo=0.3)
    bells = song.part(band.CELESTA, -1, 0, 0.5, 0.35)
    pluck = song.part(band.SYNTH_PLUCK, -8, -0.3, echo=0.35)
    choir = song.part(band.CHOIR, -7, room=0.7)
    horn = song.part(band.HORN, -5, 0.35, 0.5)
    open_hat = song.drum(noises.OPEN_HAT, -17, -0.3)
    clockwork = "1 4 3 4 2 4 3 4 1 4 3 4 5 4 3 2"
    opening = """g5 - - - c6 - d6 eb6 | - - d6 - c6 - g5 - | ab5 - - - c6 - eb6 - |
                 d6 - - bb5 - - f5 - |"""

    bars = song.section("Cm | Cm/Bb | Ab | Bb | Fm | Cm | Db | G")
    bars.tune(bells, opening + """f5 - - - ab5 - bb5 c6 | - - bb5 - g5 - eb5 - | f5 - ab5 db6 |
                                  b5 - g5 -""")
    bars.figure(pluck, clockwork, "g3")
    bars.held(choir, "g3", 0.7)
    rhythm.play(bars, ". R . R . R . R", "XXXX", ".", "oxoxoxox")

    bars = song.section("Cm | Cm/Bb | Ab | Bb | Fm | Cm | Ab G | Cm")
    tune = opening + "f6 - - - eb6 - d6 c6 | eb6 - - - d6 - c6 g5 | ab5 c6 b5 d6 | c6 - - ."
    bars.tune(lead, tune, -1)
    bars.tune(bells, tune, force=0.5)
    bars.figure(pluck, clockwork, "g3")
    bars.beat(open_hat, ".x.x.x.x")
    rhythm.play(bars, "R . R R R . R R R . R R R . O R", "XXXX", ".X.X", "xo.oxo.oxo.oxo.o")

    bars = song.section("Ab | Bb | Gm | Cm | Fm | Bb | Eb | G")
    bars.tune(lead, """eb5 - - ab5 - - c6 - | bb5 - - f5 - - d5 - | d5 - - g5 - - bb5 - |
                       g5 - - eb5 - - c5 - | c5 - - f5 - - ab5 - | bb5 - - c6 - - d6 - |
                       eb6 - - bb5 - - g5 - | d6 - b5 -""")
    bars.tune(horn, "c4 | d4 - f4 - | g4 - d4 - | eb4 | f4 - ab4 - | f4 | g4 - bb4 - | g4")
    bars.figure(pluck, clockwork, "c4", 0.8)
    bars.held(choir, "bb3")
    bars.beat(open_hat, ".x.x.x.x")
    rhythm.play(bars, "R O R O R O R O", "XXXX", ".X.X", "xo.oxo.oxo.oxo.o")

    bars = song.section("Ab | Fm | Gsus4 | G")
    bars.tune(horn, "c4 - - - eb4 - g4 ab4 | - - g4 - f4 - c4 - | d4 | - - b3 -", force=1.4)
    bars.figure(pluck, clockwork, "g3")
    bars.held(choir, "g3")
    rhythm.play(bars, "R", "X...", ".", "oooo")
    return song


def boss() -> Song:
    """The Leviathan: the title's rising figure, turned to D minor and hurried."""
    song = Song(168, room_seconds=1.6)
    rhythm = Rhythm(song, 0.5)
    brass = song.part(band.BRASS, 0, -0.1)
    lead = song.part(band.LEAD, -0.5, 0.1, echo=0.2)
    saws = song.part(band.SHORT_STRINGS, -5, hold=0.7)
    choir = song.part(band.CHOIR, -7, room=0.6)
    timpani = song.part(band.TIMPANI, -7, 0.25, 0.4)

    bars = song.section("Dm | Dm | Eb | Dm | Dm | Dm | Bb | A")
    riff = "d4 d4 a4 d4 d4 bb4 a4 f4 | d4 d4 a4 d4 f4 e4 d4 c#4 |"
    bars.tune(saws, riff + "eb4 eb4 bb4 eb4 eb4 c5 bb4 g4 | a4 f4 d4 a4 f4 d4 e4 f4 |" + riff
              + "d4 d4 bb4 d4 f4 bb4 d5 bb4 | c#5 a4 e4 a4 c#5 e5 c#5 a4", force=2)
    bars.figure(brass, "X . . X . . . . | .", "f3", 0.6)
    bars.figure(timpani, "R . . R . . R .", "f2")
    rhythm.play(bars, "R R R R R R R R", "X..x..x.", ".X.X", "xoxoxoxo")

    opening = "a4 - - d5 f5 - a5 - | bb5 - - a5 g5 - eb5 - | f5 - - e5 d5 - a4 - |"
    for chords, tune, doubled in (
            ("Dm | Eb | Dm | C | Bb | Gm | Edim | A",
             opening + """c5 - e5 g5 | f5 - - d5 f5 - bb5 - | bb5 - - a5 g5 - d5 - |
                          e5 g5 bb5 g5 | a5 - - .""", False),
            ("Dm | Eb | Dm | F | Gm | Bb | A | Dm",
             opening + """c5 - f5 a5 | bb5 - - g5 bb5 - d6 - | d6 - - c6 bb5 - f5 - |
                          e5 a5 c#6 e6 | d6 - - .""", True)):
        bars = song.section(chords)
        bars.tune(brass, tune, -1 if doubled else 0, 0.7 if doubled else 1)
        if doubled:
            bars.tune(lead, tune)
        bars.figure(saws, "1 1 3 1 1 4 3 2", "a3")
        rhythm.play(bars, "R R O R R O R O", "X.xxX..x", ".X.X", "xoxoxoxo")

    bars = song.section("Gm | Dm | Eb | Bb | Gm | Edim | Asus4 | A")
    bars.tune(lead, """d6 - bb5 g5 | a5 - f5 d5 | eb5 g5 bb5 eb6 | d6 | bb5 - g5 d5 | e5 g5 bb5 - |
                       a5 e5 a5 d6 | c#6 bb5 a5 g5 f5 e5 d5 c#5""")
    bars.held(choir, "a3")
    bars.figure(timpani, "R . . . . . R R", "f2")
    rhythm.play(bars, "R - - R R - R R", "X..xx...", "..X.", "xxxx")
    return song


SONGS = (title, level1, level2, level3, boss)


def fanfare(chords: str, tune: str, tempo: float) -> Signal:
    song = Song(tempo)
    bars = song.section(chords)
    bars.tune(song.part(band.BRASS, 0, room=0.4), tune)
    bars.tune(song.part(band.GLOCKENSPIEL, -10, 0.3), tune, 1)
    bars.held(song.part(band.HORN, -4, -0.3, 0.4), "a3")
    bars.figure(song.part(band.TIMPANI, -6), "R R | R", "f2")
    return song.once()


def zap(seconds: float, *hertz: float) -> Signal:
    return struck(wave(glide(seconds, *hertz), (1, 0.25, 0.3, 0.08, 0.1)), seconds / 3.5)


def effects() -> dict[str, Signal]:
    buzz = 1 + 0.6 * np.sin(2 * np.pi * 38 * times(0.45))
    siren = faded(wave(glide(0.42, 420, 640, 700, 660), (1, 0.5, 0.5, 0.2, 0.15)), 0.02, 0.08)
    wreck = [panned(layered(explosion(2.2, seed), (0.17, 0.5 * explosion(0.8, seed + 2))), pan)
             for seed, pan in ((1, -0.6), (2, 0.6))]
    return {
        "menu_move": effect(run(band.SYNTH_PLUCK, "a5", 0.02), -23),
        "menu_choose": effect(run(band.SYNTH_PLUCK, "d5 a5 d6", 0.055, 0.12), -17, 0.25),
        "menu_back": effect(run(band.SYNTH_PLUCK, "a5 d5", 0.07), -20, 0.2),
        "win": effect(fanfare("Bb C | D", "d5 . d5 f5 e5 . e5 g5 | a5", 150), -13),
        "lose": effect(fanfare("Gm A | Dm", "bb4 g4 e4 c#4 | d4", 132), -15),
        # The guns fire several times a second, so they are soft and short.
        "shot": effect(layered(zap(0.11, 1500, 620, 380), 0.2 * hiss(3000, 2, 0.008)), -23),
        "spread": effect(layered(zap(0.13, 1100, 330), (0.014, 0.7 * zap(0.12, 1450, 450)),
                                 (0.028, 0.5 * zap(0.1, 1850, 600))), -22),
        "lance": effect(layered(zap(0.26, 2600, 900, 760, 700), 0.7 * zap(0.26, 520, 180),
                                0.3 * whoosh(0.2, 5500, 2500)), -21, 0.15),
        "enemy_shot": effect(layered(zap(0.17, 300, 520, 250, 170),
                                     0.5 * thump(300, 140, 0.02)), -23),
        "hit": effect(layered(0.5 * metal(1250, 0.022), hiss(2000, 2, 0.012),
                              thump(420, 220, 0.015)), -23),
        "hurt": effect(layered(zap(0.45, 480, 170, 90) * buzz, 0.8 * explosion(0.4, 5),
                               0.4 * metal(410, 0.1)), -14),
        "scrape": effect(layered(grit(0.22, 70, 900, 5000, thinning=1.2),
                                 0.5 * whoosh(0.26, 500, 260), 0.25 * metal(1900, 0.07)), -18),
        "explosion_small": effect(explosion(0.6), -17, 0.15),
        "explosion_large": effect(layered(*wreck), -11, 0.25, 1.8),
        "power_up": effect(layered(run(band.LEAD, "d5 f#5 a5 d6 f#6 a6", 0.05, 0.16),
                                   (0.25, 0.6 * run(band.GLOCKENSPIEL, "d7", 0.1))), -16, 0.3),
        "energy": effect(struck(run(band.CELESTA, "a5 e6", 0.05), 0.15), -19),
        # The game plays it up a pentatonic scale, which from G suits the first two levels' keys.
        "sunmote": effect(struck(layered(run(band.CELESTA, "g5", 0.1),
                                         0.5 * run(band.GLOCKENSPIEL, "g6", 0.1)), 0.09), -21),
        "alarm": effect(layered(siren, (0.5, siren), (1, siren)), -16, 0.25),
    }


MUSIC_QUALITY = 0  # The whole game is to fit in a download of 10 MB.
