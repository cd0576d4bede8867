"""Frontier's music and effects: a folk band in open country."""

from sound import instruments as band
from sound import noises
from sound.jingles import run
from sound.noises import grit, hiss, knock, metal, thump, whoosh
from sound.signals import Signal, glide, layered, struck, wave
from sound.song import Song
from sound.studio import effect


def title() -> Song:
    """A slow air, in D."""
    song = Song(92, beats=3, room_seconds=2.4)
    flute = song.part(band.FLUTE, 0, 0.15, 0.45, 0.12)
    fiddle = song.part(band.FIDDLE, -0.5, -0.2, 0.45)
    guitar = song.part(band.GUITAR, -5, 0.4)
    cello = song.part(band.CELLO, -8, -0.45, 0.4)
    bass = song.part(band.UPRIGHT_BASS, -6, room=0.1)
    strings = song.part(band.STRINGS, -10, room=0.6)
    drum = song.drum(noises.FRAME_DRUM, -12, room=0.4)
    shaker = song.drum(noises.SHAKER, -22, 0.5)
    opening = "a4 - d5 - - e5 | f#5 - - e5 d5 - | g5 - b5 - a5 g5 | f#5 - - - d5 e5 |"

    first = song.section("D | Bm | G | D | Bm | G | Em | A")
    first.tune(flute, opening + "f#5 - b5 - - a5 | g5 - - f#5 d5 - | b4 - e5 - f#5 g5 | e5 - .")
    middle = song.section("G | A | F#m | Bm | G | D | C | A")
    middle.tune(fiddle, """b4 - d5 - g5 - | a5 - - g5 e5 - | f#5 - a5 - c#6 - | b5 - - a5 f#5 - |
                           d6 - - b5 g5 b5 | a5 - - f#5 d5 f#5 | g5 - e5 - c5 e5 | e5 - .""")
    middle.held(strings, "f#3")
    last = song.section("D | Bm | G | D | G | D/A | A | D")
    tune = opening + "b5 - d6 - - b5 | a5 - - f#5 d5 - | e5 - - f#5 e5 c#5 | d5"
    last.tune(flute, tune)
    last.tune(fiddle, "f#4 - a4 | b4 - f#4 | b4 - d5 | a4 | d5 - g5 | f#5 - a4 | c#5 - a4 | f#4",
              force=0.55)
    last.held(strings, "f#3")
    coda = song.section("G | D/F# | Em | Asus4")
    coda.tune(guitar, "g5 - b5 - a5 g5 | f#5 - d5 | e5 - g5 - f#5 e5 | d5 - a4", force=1.6)
    for bars in (middle, last):
        bars.figure(cello, "R - T | R - F", "a2")
        bars.beat(shaker, "..xoxo")
    for bars in (first, middle, last, coda):
        bars.figure(guitar, "1 3 4 5 4 3", "d3")
        bars.figure(bass, "R", "bb1")
        bars.beat(drum, "x.....|x....o")
    return song


def level1() -> Song:
    """The road out: a walking tune, in G."""
    song = Song(112, swing=0.55)
    whistle = song.part(band.WHISTLE, 0, 0.2, 0.35)
    fiddle = song.part(band.FIDDLE, -0.5, -0.25, 0.35)
    guitar = song.part(band.GUITAR, -6, -0.4)
    banjo = song.part(band.BANJO, -9, 0.5)
    bass = song.part(band.UPRIGHT_BASS, -4, room=0.08)
    box = song.part(band.ACCORDION, -11, 0.3)
    drum = song.drum(noises.FRAME_DRUM, -11)
    brush = song.drum(noises.BRUSH, -16, 0.3)
    opening = """d5 - g5 a5 b5 - a5 g5 | e5 - g5 e5 c5 - e5 - | d5 - g5 a5 b5 - d6 b5 |
                 a5 - - b5 a5 - . . |"""
    answer = opening + """b5 - d6 b5 g5 - a5 b5 | c6 - b5 a5 g5 - e5 - |
                          d5 g5 b5 g5 a5 - f#5 - | g5 - - ."""

    first = song.section("G | C | G | D | Em | C | Am | D")
    first.tune(whistle, opening + """b5 - g5 e5 g5 - a5 b5 | c6 - g5 e5 g5 - e5 - |
                                     a5 - e5 c5 e5 - g5 - | f#5 - e5 f#5 d5 - . .""")
    again = song.section("G | C | G | D | Em | C | G D | G")
    again.tune(whistle, answer)
    again.second(fiddle, answer, -1)
    middle = song.section("Em | Bm | C | G | F | C | Am | D")
    middle.tune(fiddle, """e5 - - f#5 g5 - b5 - | f#5 - - - d5 - b4 - | c5 - - d5 e5 - g5 - |
                           d5 - - - b4 - g4 - | a4 - c5 - f5 - a5 - | g5 - - e5 c5 - e5 g5 |
                           a5 - - b5 c6 - a5 - | a5 - f#5 .""")
    middle.held(box, "g3")
    coda = song.section("C | G | Am | D")
    coda.tune(banjo, """e5 g5 e5 c5 e5 g5 a5 g5 | d5 g5 d5 b4 d5 g5 b5 g5 |
                        c5 e5 a5 e5 c6 b5 a5 g5 | f#5 a5 f#5 d5 a4 b4 c5 c#5""", force=2.4)
    for bars in (again, middle):
        bars.figure(banjo, "1 2 4 1 3 4 2 4", "g3")
    for bars in (first, again, middle, coda):
        bars.figure(guitar, "1 - X X 2 - X X", "e3", strum=0.005)
        bars.figure(bass, "R - f -", "e2")
        bars.beat(drum, "X...x..o", fill="X..ox.xx")
        bars.beat(brush, "..xo..xo")
    return song


def level2() -> Song:
    """The race: a jig, in A with a flat seventh."""
    song = Song(122, beats=2, division=6, room_seconds=1.5)
    fiddle = song.part(band.FIDDLE, 0, -0.2, hold=0.85)
    whistle = song.part(band.WHISTLE, -1, 0.3)
    box = song.part(band.ACCORDION, -2, 0.25, hold=0.8)
    banjo = song.part(band.BANJO, -6, 0.5)
    guitar = song.part(band.GUITAR, -6, -0.45)
    bass = song.part(band.UPRIGHT_BASS, -4, room=0.08)
    drum = song.drum(noises.FRAME_DRUM, -7)
    jingles = song.drum(noises.TAMBOURINE, -17, 0.45)
    low = "a4 c#5 e5 a5 - e5 | f#5 e5 c#5 e5 - c#5 | g4 b4 d5 g5 - d5 | e5 d5 b4 d5 - b4 |"
    high = "a5 - f#5 d5 f#5 a5 | a5 - e5 c#5 e5 a5 | b5 - g5 d5 g5 b5 | a5 g5 f#5 e5 - . |"
    turns = (
        ("A | A | G | G | A | D | G | Em", fiddle, None,
         low + "a4 c#5 e5 a5 - g5 | f#5 a5 f#5 d5 e5 f#5 | g5 f#5 e5 d5 b4 g4 | b4 - e5 e5 - ."),
        ("A | A | G | G | A | D | G | A", fiddle, banjo,
         low + "c#5 e5 a5 c#6 b5 a5 | f#5 a5 f#5 d5 e5 f#5 | g5 e5 d5 b4 g4 b4 | a4 - - a4 - ."),
        ("D | A | G | A | D | F#m | G | Em", whistle, None,
         high + "a5 - f#5 d6 - a5 | c#6 b5 a5 f#5 - a5 | b5 a5 g5 d5 e5 g5 | e5 - g5 b5 - ."),
        ("D | A | G | A | D | Bm | G | A", whistle, fiddle,
         high + "f#5 a5 d6 f#6 e6 d6 | d6 c#6 b5 f#5 - b5 | g5 b5 g5 d5 g5 b5 | a5 - - a5 - ."),
        ("F#m | D | A | E | F#m | D | G | E", box, None,
         """f#4 - - a4 - c#5 | d5 - - f#5 - - | e5 - - c#5 - a4 | b4 | c#5 - - f#5 - g#5 |
            a5 - - f#5 - d5 | g5 - - d5 - b4 | e5 d5 b4 g#4 a4 b4"""),
        ("A | A | G | G | A | D | G | A", whistle, box,
         low + "c#5 e5 a5 c#6 b5 a5 | d6 a5 f#5 d5 f#5 a5 | b5 g5 d5 g5 a5 b5 | a5 - e5 a5 - ."),
    )
    for chords, leader, follower, tune in turns:
        bars = song.section(chords)
        bars.tune(leader, tune)
        if follower:
            bars.tune(follower, tune, -1, 0.6)
        bars.figure(guitar, "X - X X - X", "e3", strum=0.008)
        bars.figure(bass, "R - . f - .", "e2")
        bars.beat(drum, "X.ox.o|X.oxoo", fill="XoxXxx")
        bars.beat(jingles, "...x.." if follower is None else "o.oX.o")
    return song


def level3() -> Song:
    """The last stand: a march, in D minor with a bright sixth."""
    song = Song(100, room_seconds=2.4)
    cello = song.part(band.CELLO, 0, -0.2, 0.4)
    fiddle = song.part(band.FIDDLE, 0, 0.2, 0.45)
    horn = song.part(band.HORN, -4, -0.4, 0.5)
    flute = song.part(band.FLUTE, -2, 0.35, 0.5, 0.15)
    guitar = song.part(band.GUITAR, -6, 0.45)
    strings = song.part(band.SHORT_STRINGS, -8, hold=0.6)
    bass = song.part(band.UPRIGHT_BASS, -4, room=0.1)
    pad = song.part(band.STRINGS, -9, room=0.6)
    drum = song.drum(noises.FRAME_DRUM, -7, room=0.35)
    snare = song.drum(noises.BRUSH, -14, -0.3, 0.3)
    opening = """d5 - a5 - a5 - g5 a5 | c6 - - b5 g5 - e5 - | f5 - a5 - d5 - e5 f5 |
                 e5 - - c5 a4 - - - |"""

    first = song.section("Dm | C | Dm | Am | Bb | F | G | A")
    first.tune(cello, opening + """d5 - f5 - bb5 - a5 g5 | a5 - - g5 f5 - c5 - |
                                   d5 - g5 - b5 - a5 g5 | e5 - - .""", -1)
    middle = song.section("F | C | Gm | Dm | Bb | F | Gm | Asus4 A")
    middle.tune(flute, """a5 - - - c6 - a5 g5 | g5 - - - e5 - c5 - | d5 - g5 a5 bb5 - d6 - |
                          a5 - - - f5 - d5 - | f5 - bb5 c6 d6 - f6 - | c6 - - bb5 a5 - f5 - |
                          g5 - bb5 - d6 - bb5 - | a5 - - .""")
    middle.tune(horn, "c4 f4 | e4 g4 | g4 d4 | f4 | d4 f4 | a4 f4 | g4 bb4 | d4 c#4", force=0.8)
    middle.held(pad, "f3")
    last = song.section("Dm | C | Dm | Am | Bb | G | Bb C | Dm")
    tune = opening + """f5 - bb5 - d6 - c6 bb5 | b5 - - a5 g5 - d5 - | f5 g5 f5 d5 e5 - c5 - |
                        d5 - - ."""
    last.tune(fiddle, tune)
    last.second(horn, tune, -1)
    last.held(pad, "a3", 0.8)
    last.figure(strings, "1 . 1 1 3 . 1 1 2 . 1 1 3 . 2 2", "d3")
    for bars in (first, middle, last):
        bars.figure(guitar, "1 3 4 3 5 3 4 3", "d3")
        bars.figure(bass, "R - - R F - R -", "bb1")
        bars.beat(drum, "X..ox.x.", fill="X..ox.x.x.xoXoxx")
        bars.beat(snare, "...o" if bars is first else "....X.oo..o.X.oo")
    return song


SONGS = (title, level1, level2, level3)


def cadence(chords: str, tune: str, tempo: float) -> Signal:
    song = Song(tempo)
    bars = song.section(chords)
    bars.tune(song.part(band.FIDDLE, 0, -0.2, 0.4), tune)
    bars.tune(song.part(band.FLUTE, -6, 0.3, 0.4), tune, 1)
    bars.figure(song.part(band.GUITAR, -3, 0.35), "X X | X", "f3", strum=0.012)
    bars.figure(song.part(band.UPRIGHT_BASS, -4), "R R | R", "bb1")
    return song.once()


def effects() -> dict[str, Signal]:
    voice = wave(glide(0.24, 210, 185, 120), (0.6, 0.7, 1, 0.6, 0.25, 0.3, 0.1))
    blow = layered(thump(220, 85, 0.04), 0.7 * hiss(1300, 2.4, 0.02))
    return {
        "menu_move": effect(run(band.PIZZICATO, "a4", 0.01), -23),
        "menu_choose": effect(run(band.GUITAR, "d4 a4 d5 f#5", 0.035, 0.25), -17, 0.2),
        "menu_back": effect(run(band.GUITAR, "a4 d4", 0.08), -20, 0.2),
        "win": effect(cadence("G A | D", "g4 b4 d5 b4 a4 c#5 e5 c#5 | d5 - - .", 138), -13),
        "lose": effect(cadence("Gm Am | Dm", "bb4 g4 e4 c4 | d4 - - .", 108), -15),
        "select": effect(run(band.PIZZICATO, "d5 a5", 0.045), -21, 0.15),
        "order": effect(layered(knock(620), (0.05, 0.7 * knock(830))), -22),
        "swing": effect(whoosh(0.2, 500, 1900, 1300, 600), -21),
        "hit": effect(layered(blow, 0.35 * metal(1480, 0.05)), -16, 0.12),
        "hurt": effect(layered(blow, (0.02, 0.5 * struck(voice, 0.08, 0.015))), -16, 0.12),
        "fall": effect(layered(0.3 * whoosh(0.25, 900, 300), (0.2, thump(140, 58, 0.07)),
                               (0.2, 0.45 * grit(0.3, 26, 400, 2600)), (0.37, 0.45 * blow),
                               (0.42, 0.12 * metal(1100, 0.08))), -16, 0.15),
        "alert": effect(run(band.BRASS, "d4 g#4", 0.09, 0.22), -17, 0.3),
        "pickup": effect(layered(struck(run(band.CELESTA, "a5 d6 f#6", 0.055), 0.3),
                                 0.2 * metal(3100, 0.04)), -17, 0.2),
        "checkpoint": effect(layered(run(band.WHISTLE, "e5 a5 c#6 e6", 0.065, 0.2),
                                     (0.195, 0.7 * run(band.GLOCKENSPIEL, "a6", 0.1))), -17, 0.3),
        "objective": effect(layered(0.5 * run(band.HARP, "d4 f#4 a4 d5 f#5 a5 d6", 0.045, 0.5),
                                    (0.1, run(band.HORN, "a4 d5", 0.17, 0.55))), -15, 0.35, 1.6),
        "tick": effect(knock(1350, 0.014), -21),
    }
