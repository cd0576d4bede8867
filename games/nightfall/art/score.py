"""Nightfall's music and effects: a lullaby for celesta and harp, which each level dances to."""

from sound import instruments as band
from sound import noises
from sound.jingles import run
from sound.noises import bubble, grit, hiss, knock, thump, whoosh
from sound.signals import Signal, faded, glide, layered, struck, wave
from sound.song import Song
from sound.studio import effect

# Wick's tune, a waltz in C.
_LULLABY_CHORDS = "C | Em | F | C | Am | Em | F | G"
_LULLABY = """e5 - g5 - c6 - | b5 - - a5 g5 - | a5 - c6 - f5 - | g5 - - - e5 - |
              c5 - e5 - a5 - | g5 - - f5 e5 - | f5 - a5 - c5 - | d5 - - - . ."""
_HOME_CHORDS = "C | E7 | Am | F | C/G | G7 | C | C"
_HOME = """e5 - g5 - c6 - | d6 - - c6 b5 - | c6 - e6 - a5 - | c6 - - - a5 - |
           g5 - e5 - c6 - | b5 - a5 - b5 - | c6 | ."""


def title() -> Song:
    """The lullaby, as a music box plays it."""
    song = Song(100, beats=3, room_seconds=2.8)
    celesta = song.part(band.CELESTA, 0, 0.1, 0.55, 0.15)
    harp = song.part(band.HARP, -4, -0.3, 0.5)
    strings = song.part(band.STRINGS, -8, room=0.6)
    flute = song.part(band.FLUTE, -2, 0.2, 0.5)
    for chords, tune, lead in ((_LULLABY_CHORDS, _LULLABY, celesta), (_HOME_CHORDS, _HOME, celesta),
                               (_LULLABY_CHORDS, _LULLABY, flute)):
        bars = song.section(chords)
        bars.tune(lead, tune)
        bars.figure(harp, "R F 4 5 6 5", "c3")
        if bars.first_bar:
            bars.held(strings, "g3")
    return song


def meadow() -> Song:
    """A jig for the last of the sun."""
    song = Song(112, beats=2, division=6)
    whistle = song.part(band.WHISTLE, 0, 0.1, 0.35)
    fiddle = song.part(band.FIDDLE, -1, -0.2, 0.35)
    bells = song.part(band.GLOCKENSPIEL, -10, 0.4, 0.4)
    guitar = song.part(band.GUITAR, -5, -0.35)
    bass = song.part(band.UPRIGHT_BASS, -4, room=0.1)
    drum, shaker = song.drum(noises.FRAME_DRUM, -10), song.drum(noises.SHAKER, -18, 0.4)
    call = "e5 - g5 c6 - g5 | b5 a5 g5 e5 - g5 | a5 - c6 f5 g5 a5 | g5 - - e5 - . |"
    verses = (
        (_LULLABY_CHORDS, call + "c5 d5 e5 a5 - e5 | g5 f5 e5 b4 - e5 | f5 g5 a5 c6 b5 a5 | g5 ."),
        ("C | Em | F | C | Dm | C/G | G7 | C",
         call + "d5 f5 a5 d6 - c6 | g5 - e5 c6 - g5 | f5 e5 d5 g5 - b4 | c5 ."),
        ("F | G | Em | Am | Dm | G | F | G7",
         """a5 - - a5 g5 f5 | b5 - - d6 - b5 | g5 - - g5 f5 e5 | a5 - - c6 - a5 |
            f5 e5 d5 a5 - f5 | g5 a5 b5 d6 - b5 | c6 - a5 f5 - a5 | g5 - f5 e5 - d5"""))
    for lead, verse in ((whistle, 0), (whistle, 1), (fiddle, 2), (fiddle, 0), (whistle, 1)):
        bars = song.section(verses[verse][0])
        bars.tune(lead, verses[verse][1])
        if bars.first_bar >= 24:
            bars.tune(bells, verses[verse][1], 1)
        bars.figure(guitar, "1 2 3 4 3 2", "g3")
        bars.figure(bass, "R . . F . .", "e2")
        bars.beat(drum, "X..x.o")
        bars.beat(shaker, "xooxoo")
    return song


def woods() -> Song:
    """On tiptoe, in A minor."""
    song = Song(124, swing=0.6, room_seconds=2.1)
    clarinet = song.part(band.CLARINET, 0, 0.15, 0.35, hold=0.7)
    marimba = song.part(band.MARIMBA, -1, -0.2, 0.35, 0.2)
    plucks = song.part(band.PIZZICATO, -5, 0.35, 0.4)
    bassoon = song.part(band.BASSOON, -5, -0.1, 0.15, hold=0.55)
    block, brush = song.drum(noises.WOOD_BLOCK, -16, -0.4), song.drum(noises.BRUSH, -15, 0.2)
    creep = ("Am | E7 | Am | C | Dm | Am | B7 | E7",
             """a4 . c5 . e5 - a5 . | g#5 - e5 . b4 - . . | a4 . c5 . e5 f5 e5 c5 | g5 - - . |
                f5 . a5 . f5 e5 d5 . | e5 . a5 . e5 d5 c5 . | b4 . d#5 . f#5 . a5 . | g#5 - e5 .""")
    wonder = ("F | G | Em | Am | Dm | F | E7 | E7",
              """a5 - c6 - a5 g5 f5 . | b5 - d6 - g5 - . . | g5 - b5 - g5 f5 e5 . | a5 - c6 e5 |
                 f5 - a5 d6 - c6 a5 . | c6 - a5 f5 | e5 g#5 b5 d6 | b5 .""")
    for lead, (chords, tune) in ((clarinet, creep), (marimba, wonder), (marimba, creep)):
        bars = song.section(chords)
        bars.tune(lead, tune)
        if bars.first_bar == 16:
            bars.second(clarinet, tune)
        bars.figure(bassoon, "R . F . R . F T", "e2")
        bars.figure(plucks, ". X . X", "a3")
        bars.beat(block, "...x..x.")
        bars.beat(brush, "o.xoo.xo")
    return song


def grotto() -> Song:
    """Drops of water in a great hall, in D minor."""
    song = Song(96, room_seconds=3.4)
    vibes = song.part(band.VIBES, 0, 0.1, 0.6, 0.35)
    harp = song.part(band.HARP, -4, -0.35, 0.5, 0.2)
    choir = song.part(band.CHOIR, -8, room=0.7)
    bass = song.part(band.UPRIGHT_BASS, -5, room=0.2)
    drip, drum = song.drum(noises.DRIP, -15, 0.5, 0.7, 0.5), song.drum(noises.FRAME_DRUM, -12)
    for chords, tune in (
            ("Dm | Am | Bbmaj7 | F | Gm | Dm | Bb | A",
             """f5 - a5 d6 | c6 - - a5 e5 - - - | d5 - f5 a5 | a5 - - g5 f5 - - - |
                g5 - bb5 d6 | a5 - - f5 d5 - - - | f5 e5 d5 f5 | e5 - - ."""),
            ("Bb | C | Am | Dm | Gm7 | C | Asus4 | A7",
             """d6 - - c6 bb5 - f5 - | e5 g5 c6 e6 | e6 - - d6 c6 - a5 - | f6 - d6 . |
                d6 bb5 g5 f5 | e5 - g5 c6 | d6 - a5 e5 | c#6 - - .""")):
        bars = song.section(chords)
        bars.tune(vibes, tune)
        bars.figure(harp, "1 3 4 5 3 4 6 4", "d3")
        bars.held(choir, "a3")
        bars.figure(bass, "R - - R - - F -", "d2")
        bars.beat(drip, "..x....o.....x..")
        bars.beat(drum, "X..o..x.")
    return song


def fell() -> Song:
    """A sleigh ride under the northern lights, in E minor."""
    song = Song(132, room_seconds=2.6)
    flute = song.part(band.FLUTE, 0, 0.1, 0.5, 0.15)
    celesta = song.part(band.CELESTA, -2, -0.2, 0.5, 0.25)
    strings = song.part(band.STRINGS, -8, room=0.6)
    plucks = song.part(band.PIZZICATO, -6, 0.35, 0.4)
    bass = song.part(band.UPRIGHT_BASS, -4, room=0.1)
    sleigh = song.drum(noises.TAMBOURINE, -17, -0.4, 0.3)
    ride = ("Em | Bm | C | G | Am | Em | C | B7",
            """g5 - b5 - e6 - - - | d6 - - b5 f#5 - - - | e5 - g5 - c6 - e6 - | d6 - - c6 b5 - - - |
               a5 b5 c6 - e5 - a5 - | g5 a5 b5 - e5 - g5 - | e5 g5 c6 e6 | d#6 - b5 .""")
    lights = ("C | D | G | Em | C | D | Am | B7",
              """e6 - - g5 | f#5 a5 d6 - | d6 - - b5 | g5 b5 e6 - | e6 d6 c6 g5 | a5 - d6 - |
                 c6 b5 a5 e5 | f#5 - - .""")
    for lead, (chords, tune) in ((celesta, ride), (flute, lights), (flute, ride)):
        bars = song.section(chords)
        bars.tune(lead, tune)
        bars.held(strings, "g3")
        bars.figure(plucks, "1 3 4 3 5 3 4 3", "g3")
        bars.figure(bass, "R . F .", "e2")
        bars.beat(sleigh, "XoxoXoxo")
    return song


def castle() -> Song:
    """A waltz at midnight, in C minor, from which the lullaby breaks out."""
    song = Song(156, beats=3, room_seconds=2.6)
    fiddle = song.part(band.FIDDLE, 0, 0.15, 0.45)
    horn = song.part(band.HORN, -1, -0.2, 0.5)
    bells = song.part(band.GLOCKENSPIEL, -8, 0.4, 0.5)
    strings = song.part(band.SHORT_STRINGS, -6, -0.3, 0.4, hold=0.6)
    choir = song.part(band.CHOIR, -9, room=0.7)
    cello = song.part(band.CELLO, -5, room=0.2)
    timpani = song.part(band.TIMPANI, -9, room=0.4)
    shadow = ("Cm | Gm | Ab | Eb | Fm | Cm | D7 | G",
              """eb5 - g5 - c6 - | bb5 - - ab5 g5 - | ab5 - c6 - eb5 - | g5 - - - eb5 - |
                 c5 - f5 - ab5 - | g5 - - f5 eb5 - | d5 - f#5 - a5 - | g5 - - - . .""")
    stair = ("Ab | Bb | Gm | Cm | Fm | Ab | G | G7",
             """c5 eb5 ab5 | d5 f5 bb5 | d6 - bb5 | c6 - g5 | ab5 g5 f5 | c6 - ab5 | b5 - g5 |
                f5 eb5 d5""")
    for lead, (chords, tune) in ((fiddle, shadow), (fiddle, stair),
                                 (horn, (_LULLABY_CHORDS, _LULLABY)), (horn, shadow)):
        bars = song.section(chords)
        bars.tune(lead, tune, -1 if lead is horn else 0)
        bars.figure(strings, ". X X", "g3")
        bars.figure(cello, "R - .", "c2")
        bars.figure(timpani, "R . . | . . f", "f2")
        if lead is horn:
            bars.tune(bells, tune, 1)
            bars.held(choir, "c4")
    return song


SONGS = (title, meadow, woods, grotto, fell, castle)


def _cadence(chords: str, tune: str, tempo: float) -> Signal:
    song = Song(tempo, room_seconds=2.2)
    bars = song.section(chords)
    bars.tune(song.part(band.CELESTA, 0, room=0.5), tune)
    bars.tune(song.part(band.FLUTE, -3, 0.2, 0.5), tune)
    bars.figure(song.part(band.HARP, -4, -0.3, 0.5), "1 2 3 4 5 6 7 8 | X", "c3")
    return song.once()


def _slide(seconds: float, *hertz: float) -> Signal:
    return struck(wave(glide(seconds, *hertz), (1, 0.2, 0.08)), seconds / 2.5, 0.006)


def effects() -> dict[str, Signal]:
    chime = run(band.CELESTA, "g5 e5 c5 g4 e5 c5", 0.08)
    ticking = [(n * 0.075, 0.5 * knock(1800, 0.006)) for n in range(7)]
    return {
        "menu_move": effect(run(band.HARP, "g5", 0.03), -23),
        "menu_choose": effect(run(band.CELESTA, "c5 g5 c6", 0.06), -18, 0.3),
        "menu_back": effect(run(band.HARP, "g5 c5", 0.07), -20, 0.2),
        "win": effect(_cadence("F G | C", "a5 c6 f6 . b5 d6 g6 . | e6", 160), -14),
        "lose": effect(_cadence("Fm G | Cm", "c6 ab5 g5 d5 | c5", 130), -17),
        "jump": effect(layered(_slide(0.15, 310, 520, 700), 0.2 * whoosh(0.12, 900, 2200)), -23),
        "land": effect(layered(thump(160, 80, 0.025), 0.3 * hiss(1400, 2, 0.02)), -26),
        "stomp": effect(layered(thump(300, 90, 0.04), (0.02, bubble(420, 0.05)),
                                (0.08, 0.5 * run(band.MARIMBA, "c6 g6", 0.05))), -17, 0.15),
        "spring": effect(_slide(0.42, 130, 340, 260, 480, 400, 620, 560, 700), -18, 0.15),
        "hurt": effect(layered(_slide(0.36, 900, 760, 380, 220), thump(220, 70, 0.05)), -15),
        "dig": effect(layered(grit(0.14, 26, 500, 3500), 0.6 * thump(170, 90, 0.02)), -22),
        # The game plays it up a pentatonic scale.
        "coin": effect(struck(layered(run(band.GLOCKENSPIEL, "c6", 0.1),
                                      0.6 * run(band.CELESTA, "c5", 0.1)), 0.12), -22),
        "heart": effect(run(band.HARP, "c5 e5 g5 c6", 0.06, 0.3), -17, 0.3),
        "moonstone": effect(run(band.CELESTA, "g5 c6 d6 g6 c7 d7 g7", 0.06), -15, 0.5, 1.8),
        "lantern": effect(layered(0.4 * whoosh(0.35, 300, 1500, 700),
                                  (0.1, run(band.VIBES, "c5 g5 e6", 0.09))), -16, 0.4, 1.6),
        # A loop: bells played backwards, over a watch that races.
        "rewind": effect(faded(layered(chime[:28800][::-1], *ticking), 0.01, 0.02), -21),
    }
