"""The characters: puppets that face right, posed for each frame."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from .brush import DUSK, INK, WHITE, Brush, Color, lit, polar, rgb
from .buildings import BLOOD, PLANK, PLASTER, THATCH, TIMBER
from .furniture import GOLD, IRON

STEEL = rgb(0xCBD6E2)
LEATHER = rgb(0x74492E)
SKIN = rgb(0xF8CBA0)
GOBLIN = rgb(0x93B548)
BLUE = rgb(0x3568C8)
FOREST = rgb(0x1F8A70)
VIOLET = rgb(0x8A48C0)


@dataclass(frozen=True)
class Pose:
    stride: float | None = None  # Through one pair of steps, from 0 to 1.
    breath: float = 0
    strike: float = 0  # From -1, wound up, to 1, followed through.
    fallen: float = 0
    away: bool = False  # Seen from behind.


@dataclass(frozen=True)
class Costume:
    coat: Color
    skin: Color
    head: Callable[[Brush, bool], None]
    weapon: Callable[[Brush, float], None]
    cape: Color | None = None
    shield: bool = False
    robe: bool = False
    girth: float = 1


def visage(b: Brush, skin: Color, away: bool, fierce: bool = False) -> None:
    b.oval(0, 0, 14, 13).paint(skin, 1.6, 1.6)
    if away:
        return
    for x in 1.5, 9.5:
        b.oval(x, 1, *((2.9, 2.5) if fierce else (1.8, 2.8))).fill(rgb(0xFFE65A) if fierce else INK)
        b.oval(x + 0.5, 1 if fierce else 0, 1.1 if fierce else 0.7).fill(INK if fierce else WHITE)
    if fierce:
        b.line((-2, -3.5), (4, -1)).line((12.5, -3.5), (7.5, -1)).stroke(INK, 1.8)
        b.curve((0, 7), (6, 8.5), (11, 6.5)).stroke(INK, 1.5)
        for x in 2, 9:
            b.shape((x - 1.5, 8), (x, 3.5), (x + 1.5, 8)).paint(WHITE, 0.5)
    else:
        b.oval(-2.5, 5.5, 2.8, 1.7).fill(rgb(0xF0806E), 0.55)
        b.curve((3.5, 7), (6, 8.2), (8.3, 7)).stroke(INK, 1)


def helmet(b: Brush, away: bool) -> None:
    b.blob((2, -16), (-2, -27), (-15, -27), (-24, -13), (-24, -13), (-11, -17)).paint(
        rgb(0xE8443A), 1.4, 1.6)
    visage(b, STEEL if away else SKIN, away)
    b.blob((-15, 8), (-15, -8), (0, -17), (14, -10), (15.5, -3), (15.5, -3), (-4, -4), (-4, -4),
           (-6, 11), (-6, 11)).paint(STEEL, 1.6, 2)
    b.curve((-15, -3), (0, -6), (15, -4.5)).rod(GOLD, 2, 0.7)


def hood(b: Brush, away: bool) -> None:
    b.blob((-25, -4), (-25, -4), (-10, -16), (6, -17), (16, -7), (13, 11), (-4, 15),
           (-14, 5)).paint(FOREST, 1.6, 2)
    if not away:
        with b.at(2.5, 1.5, 0.86):
            visage(b, SKIN, away)
            b.blob((-14, 6), (-12, -9), (2, -14), (13, -7), (14, -2), (14, -2), (6, -6), (6, -6),
                   (-6, -2)).paint(rgb(0xE8762C), 1.3)
        b.curve((-8, 7), (-9, 15), (-6, 22)).rod(rgb(0xE8762C), 4, 1.1)
    b.blob((-5, -13), (-5, -13), (-13, -20), (-15, -29), (-15, -29), (-6, -22)).paint(PLASTER, 1.1)


def wizard_hat(b: Brush, away: bool) -> None:
    visage(b, rgb(0xE4E4EE) if away else SKIN, away)
    if not away:
        b.blob((-12, 0), (-3, 7), (6, 5.5), (14, 5), (12, 15), (5, 25), (5, 25), (-7, 15)).paint(
            rgb(0xF2F2F8), 1.3, 1.5)
        b.oval(6.5, 4.5, 2.8, 2.3).paint(rgb(0xF4A888), 0.7)
    b.oval(0, -8, 23, 6).paint(lit(VIOLET, -0.15))
    b.blob((-12, -9), (-12, -9), (-8, -25), (-18, -33), (-18, -33), (0, -33), (12, -9), (12, -9),
           (0, -7)).paint(VIOLET, 1.6, 2.2)
    b.curve((-11, -12), (0, -10), (11, -12)).stroke(GOLD, 3)


def goblin_head(b: Brush, away: bool, cap: Color = IRON) -> None:
    for side in -1, 1:
        b.blob((side * 9, -5), (side * 26, -11), (side * 26, -11), (side * 13, 6)).paint(
            GOBLIN, 1.4)
    visage(b, GOBLIN, away, True)
    b.shape((-3, -14), (0, -24), (4, -14)).paint(STEEL if cap == IRON else cap, 1.2)
    b.blob((-14, -4), (-14, -4), (-8, -14), (7, -14), (14, -5), (14, -5), (0, -6)).paint(
        cap, 1.5, 2)


def horned_head(b: Brush, away: bool) -> None:
    with b.at(2, 3, 0.86):
        for side in -1, 1:
            b.blob((side * 9, -12), (side * 19, -15), (side * 21, -29), (side * 21, -29),
                   (side * 25, -11), (side * 12, -4)).paint(PLASTER, 1.4, 1.5)
        visage(b, rgb(0x8C9CB0), away, True)
        b.blob((-15, -2), (-15, -2), (-9, -15), (8, -15), (15, -4), (15, -4), (0, -5)).paint(
            rgb(0x3C3A4A), 1.5, 2)
        b.curve((-14, -4), (0, -7), (14, -5)).stroke(GOLD, 2)


def straw_hat(b: Brush, away: bool) -> None:
    visage(b, LEATHER if away else SKIN, away)
    b.oval(0, -8, 22, 5.5).paint(THATCH)
    b.arch(0, -8, 22, 13).paint(THATCH, 1.6, 2)


def kerchief(b: Brush, away: bool) -> None:
    b.curve((-10, 2), (-14, 11), (-11, 20)).rod(GOLD, 5, 1.1)
    visage(b, GOLD if away else SKIN, away)
    b.blob((-15, 5), (-15, 5), (-11, -11), (4, -15), (14, -5), (14, -5), (-2, -6)).paint(
        WHITE, 1.4, 2)


def pitchfork(b: Brush, strike: float) -> None:
    with b.at(0, 0, turn=0.25):
        b.line((0, 20), (0, -38)).curve((-5, -38), (-4, -27), (4, -27), (5, -38)).rod(PLANK, 2, 1)


def basket(b: Brush, strike: float) -> None:
    b.curve((-7, 9), (0, -1), (7, 9)).rod(PLANK, 1.5, 0.8)
    b.oval(-3, 7, 3.5).oval(3, 7, 3.5).paint(BLOOD, 0.9)
    b.shape((-9, 8), (9, 8), (6, 17), (-6, 17)).paint(THATCH, 1.3, 1.5)


def swung(draw: Callable[[Brush], None]) -> Callable[[Brush, float], None]:
    def weapon(b: Brush, strike: float) -> None:
        if strike > 0.5:
            b.blob((-6, -40), (-6, -40), (22, -30), (36, 4), (36, 4), (16, -20)).fill(WHITE, 0.75)
        with b.at(0, 0, turn=0.5 + strike * 1.3):
            draw(b)
    return weapon


def sword(b: Brush) -> None:
    b.shape((-2.8, -5), (-3, -28), (0, -34), (3, -28), (2.8, -5)).paint(rgb(0xF0F6FF), 1.3, 1.5)
    b.line((-6, -5), (6, -5)).line((0, -4), (0, 5)).rod(GOLD, 2.2, 1)


def hatchet(b: Brush) -> None:
    b.line((0, 5), (0, -25)).rod(TIMBER, 2.6, 1)
    b.blob((0, -23), (0, -23), (11, -28), (11, -28), (13, -20), (10, -11), (10, -11),
           (0, -17)).paint(STEEL, 1.3, 1.5)


def club(b: Brush) -> None:
    for x, y in (-10, -29), (10, -27), (0, -42), (-8, -19), (8, -17):
        b.shape((0, -22), (x, y), (0, -31)).paint(STEEL, 1)
    b.blob((-2, 6), (-3, -10), (-6.5, -28), (0, -36), (6.5, -28), (3, -10), (2, 6)).paint(
        TIMBER, 1.4, 2)


def bow(b: Brush, strike: float) -> None:
    pull = -6 + min(strike, 0) * 10
    with b.at(3, -2, turn=0 if strike else 0.25):
        b.line((-6, -20), (pull, 0), (-6, 20)).stroke(PLASTER, 1)
        b.curve((-6, -20), (1, -11), (2, 0), (1, 11), (-6, 20)).rod(PLANK, 2.6, 1.1)
        if strike < 0:
            b.line((pull, 0), (pull + 27, 0)).rod(PLASTER, 1.3, 0.7)


def staff(b: Brush, strike: float) -> None:
    with b.at(2, 0, turn=0.28 + strike * 0.4):
        b.line((0, 19), (0, -27)).rod(PLANK, 2.8, 1.1)
        b.glow(0, -33, 13 + abs(strike) * 9, rgb(0x7FF0FF), 0.8)
        b.shape((0, -41), (5, -33), (0, -26), (-5, -33)).paint(rgb(0xB8F8FF), 1.1)


def person(b: Brush, costume: Costume, pose: Pose) -> None:
    walking = pose.stride is not None
    cycle = (pose.stride or 0) * math.tau
    swing = math.sin(cycle)
    bob = -abs(math.cos(cycle)) * 3 if walking else math.sin(pose.breath * math.tau) * 0.9
    wide = 10 * costume.girth

    def cape() -> None:
        trail = (9 + math.sin(cycle * 2) * 3) if walking else 3 + bob
        if costume.cape:
            b.blob((-wide + 1, -37), (wide * 0.7, -37), (wide * 0.7, -11), (-wide - trail, -10),
                   (-wide - trail, -10)).paint(costume.cape, 1.5, 2.5)

    def weapon_arm() -> None:
        hand = wide + 6 + pose.strike * 5 - swing * 3, -24 - max(-pose.strike, 0) * 7
        b.line((wide * 0.9, -30), hand).rod(lit(costume.coat, -0.15), 5.5 * costume.girth)
        with b.at(*hand):
            costume.weapon(b, pose.strike)
        b.oval(*hand, 3.5).paint(costume.skin, 1.2)

    b.oval(2 - pose.fallen * 16, 0, 19 * costume.girth + pose.fallen * 14, 6).fill(DUSK, 0.3)
    lean = 0.08 * walking + pose.strike * 0.13 - pose.fallen * 1.5
    with b.at(pose.strike * 4 + pose.fallen * 14, -pose.fallen * (wide + 3), turn=lean):
        if not pose.away:
            with b.at(0, bob):
                cape()
        for side in 1, -1:
            lift = max(math.cos(cycle) * side, 0) * 5 * walking
            x = side * (wide * 0.45 * (1 - 0.6 * walking) + swing * 9)
            b.line((side * wide * 0.4, -16 + bob), (x, -4 - lift)).rod(rgb(0x4C4054), 5.5)
            b.oval(x + 1.5, -2.5 - lift, 5.6, 3.6).paint(LEATHER, 1.4)
        with b.at(0, bob):
            if pose.away:
                weapon_arm()
            hem = -5 if costume.robe else -13
            b.blob((-wide * 0.8, -37), (wide * 0.8, -37), (wide * 1.15, hem), (wide * 1.15, hem),
                   (0, hem + 2), (-wide * 1.15, hem), (-wide * 1.15, hem)).paint(costume.coat, 1.6,
                                                                                 2.6)
            b.curve((-wide, -21), (0, -19.5), (wide, -21)).stroke(lit(LEATHER, -0.3), 3.4)
            b.box(1, -22.5, 5, 5, 1).paint(GOLD, 0.7)
            hand = -wide * 0.8 + swing * 5, -21
            b.line((-wide * 0.7, -32), hand).rod(costume.coat, 5.5 * costume.girth)
            b.oval(*hand, 3.5).paint(costume.skin, 1.2)
            if pose.away:
                cape()
            with b.at(1, -48, turn=swing * 0.04):
                costume.head(b, pose.away)
            if not pose.away:
                weapon_arm()
            if costume.shield and not pose.away:
                with b.at(hand[0], hand[1] - 3):
                    b.blob((-9, -9), (-9, -9), (0, -11), (9, -9), (9, -9), (7, 5), (0, 13), (0, 13),
                           (-7, 5)).paint(BLUE, 1.8, 2)
                    b.line((0, -8), (0, 9)).line((-6, -2), (6, -2)).stroke(GOLD, 2.6)


def legs(b: Brush, pose: Pose, color: Color, apart: float, long: float) -> None:
    for x, lag, light in (-apart + 4, 0.2, -0.3), (apart + 4, 0.7, -0.3), (-apart, 0, 0), (
            apart, 0.5, 0):
        swing = 0 if pose.stride is None else math.sin((pose.stride + lag) * math.tau) * 0.7
        b.line((x, -long - 2), polar((x, -long - 2), math.pi / 2 + swing, long)).rod(
            lit(color, light), 4.4)


def wolf(b: Brush, pose: Pose) -> None:
    fur, wag = rgb(0x6C7088), math.sin((pose.stride or pose.breath) * math.tau)
    b.oval(2, 0, 30, 7).fill(DUSK, 0.3)
    with b.at(pose.strike * 9, -max(pose.strike, 0) * 6, squash=1 - pose.fallen * 0.55,
              turn=0 if pose.stride is None else wag * 0.08):
        legs(b, pose, fur, 14, 17)
        b.blob((-18, -29), (-30, -33 + wag * 2), (-42, -30 + wag * 5), (-42, -30 + wag * 5),
               (-30, -21)).paint(fur, 1.5, 2)
        b.blob((-22, -26), (-8, -34), (4, -36), (8, -42), (8, -42), (21, -32), (17, -15), (-2, -16),
               (-17, -15)).paint(fur, 1.6, 3)
        with b.at(21, -33 + wag * 0.8, turn=pose.strike * 0.2):
            for x in 2, -5:
                b.shape((x - 4, -6), (x - 2, -19), (x + 5, -7)).paint(lit(fur, -0.2), 1.4)
            b.shape((0, 4), (16, 6 + abs(pose.strike) * 8), (0, 11)).paint(rgb(0xD8D8E0), 1.3)
            b.blob((-12, 7), (-12, 7), (-8, -7), (5, -8), (10, -2), (20, 1), (18, 6), (3, 8)).paint(
                lit(fur, 0.15), 1.5, 2)
            b.oval(19, 1.5, 2.5).fill(INK)
            b.shape((2, -4), (8, -1.5), (3, 0)).paint(rgb(0xFFD84A), 0.8)
            b.shape((11, 6), (12.5, 11), (14, 6)).fill(WHITE)


def sheep(b: Brush, pose: Pose) -> None:
    dark = rgb(0x4A3E48)
    b.oval(2, 0, 22, 6).fill(DUSK, 0.3)
    legs(b, pose, dark, 9, 10)
    for x, y in (-12, -25), (0, -29), (10, -25), (-11, -17), (8, -16), (-2, -19):
        b.oval(x, y, 9).rod(PLASTER, 0.1, 1.5)
    for x, y in (-11, -17), (8, -16), (-2, -19), (10, -25), (-12, -25), (0, -29):
        b.oval(x, y, 9).fill(lit(WHITE, 0.2 if y < -20 else -0.12))
    with b.at(21, -24 if pose.stride is not None else -11 + math.sin(pose.breath * math.tau) * 2):
        b.oval(0, 0, 7.5, 6.5).oval(-6, -3, 4.5, 2.2).paint(dark, 1.2)
        b.oval(2, -1.5, 1.4).fill(WHITE)


KNIGHT = Costume(STEEL, STEEL, helmet, swung(sword), BLUE, shield=True, girth=1.1)
RANGER = Costume(rgb(0xC09050), SKIN, hood, bow, FOREST, girth=0.9)
MAGE = Costume(VIOLET, SKIN, wizard_hat, staff, robe=True)
FARMER = Costume(rgb(0x6C94B4), SKIN, straw_hat, pitchfork)
MAID = Costume(rgb(0xD8707C), SKIN, kerchief, basket, robe=True, girth=0.9)
RAIDER = Costume(BLOOD, GOBLIN, goblin_head, swung(hatchet))
ARCHER = Costume(rgb(0x4A3A48), GOBLIN, lambda b, away: goblin_head(b, away, BLOOD), bow, BLOOD,
                 girth=0.9)
WARLORD = Costume(rgb(0x4C4A5C), rgb(0x8C9CB0), horned_head, swung(club), BLOOD, girth=1.5)
