"""Wick, the lamplighter: a rabbit in a red cloak, with a lantern and a pocket watch."""

import math
from dataclasses import dataclass

from art.drawing import radial
from art.picture import Picture, Point
from art.sheet import Clip

from .brush import Brush, course
from .moods import CREAM, FLAME, GOLD, INK, IRON, RED, WOOD

_PINK = "#f098a8"


@dataclass(frozen=True)
class Pose:
    bob: float = 0  # Pixels up.
    lean: float = 0  # Degrees forwards.
    ears: float = 0  # Degrees that they are swept back.
    flop: float = 20  # Degrees that they bend.
    cloak: float = 0  # From 0, hanging, to 1, streaming.
    ripple: float = 0
    feet: tuple[tuple[float, float, float], ...] = ((-6, 0, 0), (7, 0, 0))  # x, lift, degrees.
    hand: Point = (21, -32)
    swing: float = 0  # Degrees, of what he holds.
    eyes_shut: bool = False
    mouth_open: bool = False
    spade: bool = False


def lantern(brush: Brush, top: Point, degrees: float = 0, size: float = 1,
            lit: bool = True) -> None:
    with brush.at(top, degrees, (size, size)):
        if lit:
            brush.halo((0, 13), 24, strength=0.75)
        brush.circle((0, 2), 2.6).stroke(IRON[1], 1.3)
        brush.polygon((-6, 8), (6, 8), (4.5, 19), (-4.5, 19))
        glass = ("#ffffff", "#fff0a0", "#ffa030") if lit else ("#585890", "#303060")
        brush.fill(radial((0, 14), 8, *glass)).stroke(IRON[0], 1.2)
        brush.polygon((-7.5, 8), (0, 3.5), (7.5, 8)).box(-5, 19, 10, 2)
        brush.cel(GOLD, 0.6, 0.6)


def _ear(brush: Brush, root: Point, degrees: float, flop: float) -> None:
    spine = course(root, degrees, 37, -flop)
    widths = [3 + 4 * math.sin(math.pi * (k / 24) ** 1.3) for k in range(25)]
    for (x, y), width in zip(spine, widths):
        brush.circle((x, y), width)
    brush.cel(CREAM, 2)
    for (x, y), width in list(zip(spine, widths))[6:21]:
        brush.circle((x + 0.8, y), width - 3.6)
    brush.fill(_PINK)


def head(brush: Brush, pose: Pose) -> None:
    """Its middle is at the origin."""
    _ear(brush, (6, -11), -80 - pose.ears, pose.flop * 0.6)
    _ear(brush, (-5, -11), -100 - pose.ears, pose.flop * 1.5)
    brush.blob((-17, -2), (-9, -14), (6, -15), (16, -6), (21, 4), (14, 13), (-2, 15), (-15, 10))
    brush.cel(CREAM, 3)
    brush.ellipse((1, 7), 4.5, 3).fill(_PINK + "b0")
    brush.eye((5, -1), 3.9, pose.eyes_shut)
    brush.eye((15.5, -2.5), 2.7, pose.eyes_shut)
    brush.ellipse((15, 4), 2.4, 1.7).fill("#d85878")
    if pose.mouth_open:
        brush.ellipse((12.5, 9), 2.6, 2.8).fill(RED[0])
    else:
        brush.arc((12, 5.5), 3, 20, 140).stroke(INK, 1)


def _cloak(brush: Brush, pose: Pose) -> None:
    out, wave = pose.cloak, 3 * math.sin(pose.ripple * math.tau)
    tip = -21 - 17 * out, -11 - 15 * out + wave
    brush.blob((-8, -42), (-15 - 8 * out, -30 - 5 * out - wave), tip, tip,
               (-10 - 8 * out, -10 - 4 * out - wave / 2), (2, -12), (2, -12), (8, -26), (12, -40))
    brush.cel(RED, 4)
    with brush.inside():
        brush.curve(tip, (-10 - 8 * out, -10 - 4 * out - wave / 2), (2, -12)).stroke(GOLD[1], 4.5)
        brush.curve((-3, -36), (-8 - 4 * out, -26), (-10 - 9 * out, -17 - 4 * out))
        brush.stroke(RED[0] + "80", 1.5)


def _spade(brush: Brush, hand: Point, degrees: float) -> None:
    with brush.at(hand, degrees):
        brush.box(-1.5, -8, 3, 22, 1)
        brush.cel(WOOD, 1, 1)
        brush.blob((-7, 12), (-7, 12), (7, 12), (7, 12), (6, 23), (0, 29), (-6, 23))
        brush.cel(("#505078", "#a0a8c8", "#f0f0f8"), 2, 1)


def draw_wick(brush: Brush, pose: Pose) -> None:
    for x, lift, degrees in pose.feet:
        brush.line((x * 0.3, -16 - pose.bob), (x - 2, -5 - lift)).stroke(INK, 8).stroke(CREAM[0], 5)
        with brush.at((x, -5 - lift), degrees):
            brush.ellipse((2, 0), 8.5, 4)
            brush.cel(CREAM, 1.5)
    with brush.at((0, -12 - pose.bob), pose.lean), brush.at((0, 12)):
        brush.circle((-16, -12), 5.5)
        brush.cel(CREAM, 2)
        brush.ellipse((1, -24), 13, 15)
        brush.cel(("#183858", "#287890", "#58b8b8"), 3)
        brush.circle((9, -22), 4).fill(CREAM[2]).stroke(GOLD[1], 1.6)
        _cloak(brush, pose)
        brush.line((4, -33), pose.hand).stroke(INK, 9.5).stroke(RED[1], 7)
        if pose.spade:
            _spade(brush, pose.hand, pose.swing)
        else:
            lantern(brush, (pose.hand[0] + 3, pose.hand[1]), pose.swing - pose.lean)
        brush.circle(pose.hand, 3.8)
        brush.cel(CREAM, 1)
        brush.blob((-21, -47), (-10, -52), (14, -43), (8, -35), (-10, -36))
        brush.cel(RED, 3)
        with brush.at((3, -54), -pose.lean * 0.5):
            head(brush, pose)


def wick(pose: Pose, scale: int = 1) -> Picture:
    brush = Brush(132, 120, (66, 119), scale)
    draw_wick(brush, pose)
    return brush.picture()


def standing(phase: float, blink: bool = False) -> Pose:
    sway = math.sin(phase * math.tau)
    return Pose(bob=sway, ears=3 * math.cos(phase * math.tau), flop=22 + 6 * sway, swing=5 * sway,
                cloak=0.08, ripple=phase, eyes_shut=blink)


def _running(phase: float) -> Pose:
    angle = phase * math.tau
    feet = tuple((14 * math.cos(a), max(0.0, -11 * math.sin(a)), -28 * math.cos(a))
                 for a in (angle + math.pi, angle))
    return Pose(bob=2.5 + 2.5 * math.cos(2 * angle), lean=13, ears=34 + 7 * math.sin(2 * angle),
                flop=30 + 16 * math.cos(2 * angle), cloak=0.85, ripple=2 * phase, feet=feet,
                hand=(23, -34), swing=22 + 13 * math.sin(angle))


def hero() -> dict[str, Clip]:
    poses = {
        "idle": ([standing(n / 10, n == 17) for n in range(20)], 110),
        "run": ([_running(n / 12) for n in range(12)], 36),
        "jump": ([Pose(3, 4, 52, 40, 0.15, n / 3, ((-9, 0, 55), (10, 9, -20)), (20, -42), 15,
                       mouth_open=True) for n in range(3)], 70),
        "fall": ([Pose(1, -4, 4 + 4 * (n % 2), -22, 1.2, n / 4, ((-8, 5, 20), (11, 1, -25)),
                       (23, -42), -25) for n in range(4)], 60),
        "dig": ([Pose(-2, 16 + 7 * dip, 20 - 12 * dip, 40, 0.4, n / 6, ((-10, 0, 0), (8, 0, 0)),
                      (20 + 3 * dip, -34 + 5 * dip), -62 + 34 * dip, spade=True)
                 for n, dip in enumerate((-1, 0, 1, 1, 0.3, -0.5))], 45),
        "hurt": ([Pose(3, -22, -24, -50, 0.5, n / 2, ((2, 5, -40), (15, 10, -60)), (20, -46), -50,
                       True, True) for n in range(2)], 80),
        "cheer": ([Pose(hop, -4, 4 - hop, 10 + 4 * hop, 0.4, n / 6,
                        ((-6, hop, 3 * hop), (7, hop, 3 * hop)), (27, -52), -hop, True, True)
                   for n, hop in enumerate((0, 4, 7, 8, 6, 2))], 70),
    }
    return {name: Clip([wick(pose) for pose in frames], ms) for name, (frames, ms) in poses.items()}


def icon() -> Picture:
    brush = Brush(128, 128, (64, 64), 2)
    brush.box(-62, -62, 124, 124, 26).fill(radial((20, 60), 130, "#f8a060", "#84408c", "#201858"))
    with brush.inside():
        brush.halo((30, -24), 50, FLAME, 0.5)
        brush.circle((30, -24), 22).fill("#fff4d0")
        with brush.at((-16, 82), scale=(1.3, 1.3)):
            draw_wick(brush, Pose(hand=(33, -46), swing=-6))
    return brush.picture()
