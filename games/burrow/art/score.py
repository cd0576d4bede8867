"""Burrow's music and effects: a colliery band, with mallets and anvils, in a large cave."""

import numpy as np

from sound import instruments as band
from sound import noises
from sound.jingles import run
from sound.noises import bubble, bubbles, explosion, grit, hiss, knock, metal, thump, whoosh
from sound.signals import (Signal, faded, glide, high_pass, layered, noise, panned, struck, times,
                           wave)
from sound.song import Song
from sound.studio import effect


def title() -> Song:
    """The miners' march, in F."""
    song = Song(116, swing=0.62, room_seconds=1.9)
    clarinet = song.part(band.CLARINET, 0, 0.1, hold=0.8)
    whistle = song.part(band.WHISTLE, -1, 0.2, 0.45)
    horn = song.part(band.HORN, -1, -0.3, hold=0.8)
    marimba = song.part(band.MARIMBA, -6, 0.45)
    tuba = song.part(band.TUBA, -3.5, room=0.1, hold=0.7)
    banjo = song.part(band.BANJO, -8, -0.45)
    drum = song.drum(noises.KICK, -10)
    brush = song.drum(noises.BRUSH, -13, 0.25)
    anvil = song.drum(noises.ANVIL, -14, 0.55, 0.6)
    opening = """c5 - f5 - f5 g5 a5 f5 | c5 - a4 - c5 - . . | d5 - f5 - bb5 a5 g5 f5 |
                 a5 - f5 - c5 - . . |"""

    first = song.section("F | F | Bb | F | Gm | F | G7 | C7")
    first.tune(clarinet, opening + """bb4 - d5 - g5 f5 e5 d5 | c5 - f5 - a5 - f5 - |
                                      g5 a5 g5 f5 d5 - b4 - | c5 - e5 g5 c6 . . .""")
    middle = song.section("Dm | A7 | Dm | D7 | Gm | Dm | G7 | C7")
    middle.tune(horn, """d4 - - e4 f4 - d4 - | e4 - c#4 - a3 - . . | d4 - - e4 f4 - a4 - |
                         f#4 - a4 - c5 - . . | bb4 - - a4 g4 - bb4 - | a4 - - g4 f4 - d4 - |
                         b3 d4 g4 f4 | e4 - c4 .""")
    middle.tune(marimba, """. | . . . . . e5 g5 a5 | . | . . . . . f#5 a5 d6 | . | . | . |
                            . . . . g5 a5 bb5 b5""", force=1.3)
    last = song.section("F | F | Bb | F | Bb Bdim7 | F/C D7 | Gm C7 | F")
    tune = opening + """d5 f5 bb5 - b5 - ab5 - | a5 - c6 a5 f#5 - d5 - | g5 a5 bb5 g5 e5 - g5 - |
                        f5 - c5 - f5 . . ."""
    last.tune(whistle, tune)
    last.second(clarinet, tune, -1)
    last.tune(marimba, tune)
    for bars in (first, middle, last):
        bars.figure(tuba, "R . f . | R . f R", "e2")
        bars.figure(banjo, ". . X . . . X X", "a3", strum=0.004)
        bars.beat(drum, "x.x.")
        bars.beat(brush, "..X..oXo", fill="x.xoxoX.")
        bars.beat(anvil, "....|...x")
    return song


def level1() -> Song:
    """First Shift: off to work, in C."""
    song = Song(128, swing=0.6, room_seconds=2.0)
    marimba = song.part(band.MARIMBA, 0, -0.1, echo=0.12)
    flute = song.part(band.FLUTE, -1, 0.25, 0.4)
    bassoon = song.part(band.BASSOON, -2, -0.3, hold=0.65)
    bass = song.part(band.UPRIGHT_BASS, -3, room=0.08)
    plucks = song.part(band.PIZZICATO, -8, 0.4)
    reeds = song.part(band.ACCORDION, -11, -0.4)
    bells = song.part(band.GLOCKENSPIEL, -8, 0.5, 0.5)
    drum = song.drum(noises.KICK, -11)
    shaker = song.drum(noises.SHAKER, -18, 0.4)
    block = song.drum(noises.WOOD_BLOCK, -15, -0.5, 0.5)
    opening = """e5 g5 . e5 c5 . g4 . | a4 c5 . e5 a5 . . . | f5 a5 . f5 d5 . a4 . |
                 b4 d5 . f5 g5 . . . |"""

    first = song.section("C | Am | Dm | G7 | C | E7 | Am D7 | G7")
    first.tune(marimba, opening + """e5 g5 . e5 c6 . g5 . | g#5 b5 . g#5 e5 . d5 . |
                                     c5 e5 a5 . f#5 a5 c6 . | b5 . g5 . f5 e5 d5 .""")
    again = song.section("C | Am | Dm | G7 | C C7 | F Fm | C/G G7 | C")
    tune = opening + """e5 g5 c6 - bb5 - g5 - | a5 - c6 - ab5 - f5 - | g5 e5 c5 e5 d5 - b4 - |
                        c5 - - ."""
    again.tune(flute, tune)
    again.second(marimba, tune)
    middle = song.section("F | Fm | C | A7 | Dm | G7 | Em A7 | Dm G7")
    middle.tune(flute, """a5 - - - - g5 f5 a5 | c6 - - - ab5 - - - | g5 - - - - f5 e5 g5 |
                          c#6 - - - a5 - - - | d6 - - c6 a5 - f5 - | b5 - - a5 g5 - d5 - |
                          e5 g5 b5 - a5 - e5 - | f5 a5 d6 - b5 - . .""")
    middle.held(reeds, "g3")
    middle.figure(marimba, "1 3 2 4 3 2 3 2", "a3", 0.4)
    below = song.section("Am | E7 | Am | C7 | F | C | D7 | G7")
    below.tune(bassoon, """c4 e4 . c4 a3 . e3 . | g#3 b3 . d4 e4 . . . | c4 e4 . c4 a3 . e4 . |
                           g4 e4 . c4 bb3 . . . | a3 c4 . f4 a4 . f4 . | g4 e4 . c4 g3 . c4 . |
                           d4 f#4 a4 f#4 d4 . c4 . | b3 . d4 . g4 . . .""")
    below.tune(bells, ". | . . . . . b5 e6 . | . | . . . . . g6 c6 . | . | . | . | . . g6 f6")
    for bars in (first, again, middle, below):
        bars.figure(bass, "R T F T" if bars is middle else "R - . . f - . R", "e2")
        bars.figure(plucks, ". X . X", "g3")
        bars.beat(drum, "x.x.")
        bars.beat(shaker, "xoXoxoXo")
        bars.beat(block, "..x...x.|..x..ox.", fill="x.xx.xX.")
    return song


def level2() -> Song:
    """Crystal Sump: a waltz among dripping water, in A minor."""
    song = Song(138, beats=3, room_seconds=3.2)
    celesta = song.part(band.CELESTA, 0, 0.1, 0.55, 0.2)
    vibes = song.part(band.VIBES, -5, 0.4, 0.5)
    clarinet = song.part(band.CLARINET, -0.5, -0.2, 0.45)
    harp = song.part(band.HARP, -7, -0.45, 0.45)
    bass = song.part(band.UPRIGHT_BASS, -4, room=0.12)
    plucks = song.part(band.PIZZICATO, -9, 0.35, 0.4)
    choir = song.part(band.CHOIR, -10, room=0.8)
    drip = song.drum(noises.DRIP, -16, 0.6, 0.9, 0.6)
    brush = song.drum(noises.BRUSH, -18, -0.3)
    drum = song.drum(noises.FRAME_DRUM, -13, room=0.4)
    opening = "e5 - a5 b5 c6 - | b5 - a5 - e5 - | f#5 - a5 b5 d6 - | a5 |"
    question = opening + "f5 - a5 b5 c6 - | e6 - c6 - g5 - | a5 - f5 e5 d5 f5 | e5"
    answer = opening + "c6 - a5 c6 f6 - | e6 - c6 - a5 - | b5 - g#5 e5 d6 b5 | a5"

    first = song.section("Am | Am | D | D | F | C | Dm | E")
    first.tune(celesta, question)
    second = song.section("Am | Am | D | D | F | Am | E7 | Am")
    second.tune(celesta, answer)
    second.tune(clarinet, "c4 | e4 | d4 - e4 | f#4 | a4 - f4 | e4 | d4 - b3 | c4", force=0.55)
    rising = song.section("F | G | Em | Am | Dm | G | C | C7")
    rising.tune(clarinet, """a4 - c5 | d5 - - c5 b4 - | g4 - b4 | c5 - - b4 a4 - | f4 a4 d5 |
                             g5 - - f5 d5 - | e5 | - d5 c5""")
    falling = song.section("F | Fm | C | A7 | Dm | Bb | Esus4 | E")
    falling.tune(clarinet, """a5 - f5 | ab5 - - g5 f5 - | g5 - e5 | c#5 - - d5 e5 - | f5 d5 a4 |
                              d5 - - c5 bb4 - | b4 | - - .""")
    falling.tune(celesta, ". | . | . | . | . | . | e6 b5 a5 e5 a5 b5 | g#5 b5 e6", force=0.6)
    last = song.section("Am | Am | D | D | F | Am | E7 | Am")
    last.tune(celesta, answer)
    last.second(vibes, answer)
    last.tune(clarinet, answer, -1, 0.6)
    for bars in (rising, falling, last):
        bars.figure(harp, "1 2 3 4 5 3", "a3")
        bars.held(choir, "g3")
    for bars in (first, second, rising, falling, last):
        bars.figure(bass, "R - . | R - F", "bb1")
        bars.figure(plucks, ". X X", "a3")
        bars.beat(drum, "x..")
        bars.beat(brush, "..x.xo")
        bars.beat(drip, "...x..|......|.o...x|......")
    return song


def level3() -> Song:
    """Ember Deep: the forge at the bottom of the mine, in G minor."""
    song = Song(124, room_seconds=2.7)
    bassoon = song.part(band.BASSOON, 0, -0.15, hold=0.6)
    horn = song.part(band.BRASS, 0, 0.1, 0.45)
    clarinet = song.part(band.CLARINET, -1, 0.3, 0.4, hold=0.7)
    marimba = song.part(band.MARIMBA, -7, -0.45)
    tuba = song.part(band.TUBA, -3.5, room=0.1, hold=0.6)
    strings = song.part(band.SHORT_STRINGS, -9, hold=0.5)
    choir = song.part(band.CHOIR, -7, room=0.7)
    timpani = song.part(band.TIMPANI, -8, room=0.4)
    drum = song.drum(noises.FRAME_DRUM, -8, room=0.35)
    anvil = song.drum(noises.ANVIL, -13, 0.5, 0.6)
    steam = song.drum(noises.OPEN_HAT, -19, -0.5, 0.4)
    opening = """g4 . g4 bb4 d5 - c#5 d5 | bb4 . g4 . d4 - . . | eb4 . g4 bb4 eb5 - d5 eb5 |
                 d5 . a4 . f#4 - . . |"""

    first = song.section("Gm | Gm | Eb | D | Cm | Gm | A7 | D")
    first.tune(bassoon, opening + """c5 . eb5 c5 g4 - a4 c5 | bb4 . d5 bb4 g4 - . . |
                                     a4 c#5 e5 c#5 a4 - g4 - | f#4 . a4 . d4 - . .""", -1)
    again = song.section("Gm | Gm | Eb | D | Cm | Gm | Ab D | Gm")
    tune = opening + """eb5 . g5 eb5 c5 - d5 eb5 | d5 . g5 d5 bb4 - . . | c5 eb5 ab5 - f#5 - d5 - |
                        g5 . d5 . g4 - . ."""
    again.tune(clarinet, tune)
    again.tune(bassoon, tune, -1, 0.6)
    anthem = song.section("Bb | F | Cm | Gm | Eb | Bb | Cm | D")
    anthem.tune(horn, """f4 - bb4 - - c5 d5 - | c5 - - - a4 - f4 - | g4 - c5 - - d5 eb5 - |
                         d5 - - - bb4 - g4 - | bb4 - eb5 - - f5 g5 - | f5 - d5 bb4 |
                         eb5 - - d5 c5 - g4 - | a4 - - .""")
    anthem.held(choir, "f3")
    anthem.figure(timpani, "R . . . . . R R", "f2")
    chase = song.section("Gm | Ab | Gm | Ab | Cm | Eb | Dsus4 | D")
    chase.tune(clarinet, """g5 . d5 . bb4 c5 d5 . | . | g5 . d5 . bb4 c5 d5 . | . |
                            c5 d5 eb5 g5 c6 - g5 - | bb5 - g5 - eb5 - g5 - | a5 | f#5 - - .""")
    chase.tune(bassoon, """. | ab3 . eb3 . c3 eb3 ab3 . | . | c4 . ab3 . eb3 ab3 c4 . | eb4 c4 |
                           g3 bb3 | a3 | d4 c4 bb3 a3""")
    chase.held(choir, "g3", 0.7)
    for bars in (again, anthem, chase):
        bars.figure(marimba, "1 3 2 3 1 3 2 3 1 3 2 3 4 3 2 3", "g3")
        bars.beat(steam, "...x...x")
    for bars in (first, again, anthem, chase):
        bars.figure(tuba, "R . . R F . R .", "bb1")
        bars.figure(strings, ". X . X", "g3")
        bars.beat(drum, "X..ox.x.", fill="X..xx.x.xoxoXxXx")
        bars.beat(anvil, ".x.X|.x..")
    return song


SONGS = (title, level1, level2, level3)


def flourish(chords: str, tune: str, tempo: float) -> Signal:
    song = Song(tempo, swing=0.6)
    bars = song.section(chords)
    bars.tune(song.part(band.CLARINET, 0, 0.15), tune)
    bars.tune(song.part(band.MARIMBA, -4, 0.4), tune, 1)
    bars.held(song.part(band.HORN, -5, -0.35, hold=0.75), "a3")
    bars.figure(song.part(band.TUBA, -3, hold=0.7), "R R | R", "e2")
    return song.once()


def in_cave(signal: Signal, level: float, room: float = 0.25) -> Signal:
    return effect(signal, level, room, 1.4)


def effects() -> dict[str, Signal]:
    quaver = 1 + 0.03 * np.sin(2 * np.pi * 11 * times(0.55))
    wail = faded(wave(glide(0.55, 700, 930, 760, 520, 330) * quaver, (1, 0.4, 0.15)), 0.02, 0.25)
    stutter = 1 + 0.8 * np.sin(2 * np.pi * 31 * times(0.45))
    creak = faded(wave(glide(0.45, 150, 215, 190, 280), [0.3, 0.5, 1, 0.8, 0.9, 0.4, 0.3, 0.2])
                  * stutter, 0.08, 0.1)
    rockfall = [panned(layered(explosion(1.7, seed), (0.3, 0.25 * grit(1.2, 60, 300, 2200, seed))),
                       pan) for seed, pan in ((3, -0.5), (4, 0.5))]
    return {
        "menu_move": effect(knock(880), -23),
        "menu_choose": in_cave(run(band.MARIMBA, "f5 a5 c6", 0.06), -17),
        "menu_back": in_cave(run(band.MARIMBA, "c5 f4", 0.08), -19),
        "win": effect(flourish("Bb C7 | F", "d5 f5 d5 f5 e5 g5 c5 e5 | f5 - - .", 150), -13),
        "lose": effect(flourish("Bbm C7 | Fm", "db5 bb4 g4 e4 | f4 - - .", 120), -15),
        "dig": effect(layered(grit(0.13, 36, 400, 3200), 0.8 * hiss(650, 2.2, 0.035, 0.008),
                              0.7 * thump(190, 95, 0.025)), -21),
        "clink": in_cave(layered(metal(2150, 0.06), hiss(4500, 2, 0.004), 0.5 * knock(620)), -19),
        "fuse": effect(faded(layered(0.3 * noise(1.5, high_pass(3800)),
                                     grit(1.45, 110, 1800, 8000, thinning=1)), 0.03, 0.15), -22),
        "blast": effect(layered(*rockfall), -11, 0.35, 2.2),
        "ore": in_cave(struck(run(band.GLOCKENSPIEL, "c6 g6 c7", 0.045), 0.3), -18),
        "splash": in_cave(layered(hiss(1900, 2.6, 0.08, 0.012), 0.9 * bubble(190, 0.05),
                                  (0.07, 0.5 * bubbles(0.4, 14, 450, 1500))), -17),
        "sizzle": in_cave(layered(hiss(5200, 1.8, 0.17, 0.02), 0.9 * grit(0.7, 60, 1500, 7000),
                                  0.4 * bubbles(0.3, 4, 130, 260)), -19, 0.15),
        "miner_lost": in_cave(wail, -16, 0.35),
        "miner_saved": in_cave(layered(run(band.WHISTLE, "c6 f6 a6", 0.06, 0.11),
                                       run(band.MARIMBA, "c5 f5 a5", 0.06)), -17),
        "hatch": in_cave(layered(0.6 * metal(900, 0.03), (0.07, 0.16 * creak),
                                 (0.35, 0.2 * whoosh(0.2, 300, 700)), (0.54, knock(170, 0.05)),
                                 (0.54, thump(130, 70, 0.06)),
                                 (0.66, 0.35 * knock(190, 0.04))), -17),
    }
