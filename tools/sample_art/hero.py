"""The hero, a fox in a scarf, as a sprite sheet with the JSON that Aseprite would export."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from art.sheet import Clip, save_sheet

from .canvas import (Picture, Point, bevel, blank, from_text, grid, outline, paint, stamp,
                     stroke)
from .palette import AMBER, CREAM, CRYSTAL, GOLD, RED, WOOD

WIDTH, HEIGHT = 24, 32
LEGEND = {"o": AMBER[4], "O": AMBER[5], "d": AMBER[3], "k": WOOD[0], "b": WOOD[1], "w": CREAM[3],
          "c": CREAM[2], "p": RED[4], "t": CRYSTAL[1], "T": CRYSTAL[2], "n": CRYSTAL[0],
          "r": RED[2], "R": RED[3], "m": RED[1], "g": GOLD[3]}
HEAD = """
    .b.......b....
    .bb.....bb....
    .Opo...odd....
    .OppOOOOdd....
    .OOOOOOOOoo...
    OOOOOooooooo..
    Ooooookoooko..
    ooooookoookoo.
    wwooookoowkwwk
    .wwwwpwwwwwww.
    ..ccwwwwwkcc..
    ....ccccc....."""
BODY = """
    RRRRRrrr
    mrrrrrrm
    .Tmmttn.
    .TTtttn.
    .Tttttn.
    .bbbgbb.
    TTttttnn"""


@dataclass(frozen=True)
class Pose:
    """Feet and the hand are offsets from where they rest; up is negative."""

    bob: int = 0
    near_foot: Point = (-2, 0)
    far_foot: Point = (2, 0)
    hand: Point = (0, 0)
    tail: float = 0
    wind: float = 0  # How far the scarf streams, from 0 to 1.
    lean: int = 0
    blink: bool = False


def _run() -> list[Pose]:
    stride = ((4, -1), (2, 0), (-1, 0), (-4, -1), (-5, -3), (-2, -4), (1, -3), (4, -3))
    return [Pose(bob=(0, 1, 0, -1)[step % 4], near_foot=foot, far_foot=stride[step - 4],
                 hand=(-foot[0] * 0.7, -1), tail=(1, 0, 1, 2)[step % 4],
                 wind=(1, 0.8, 0.7, 0.9)[step % 4], lean=1) for step, foot in enumerate(stride)]


# Each tag's poses, with how many milliseconds each is shown.
TAGS = {
    "idle": [(Pose(), 320), (Pose(tail=-1, wind=0.15), 200), (Pose(bob=1, tail=-2, wind=0.3), 320),
             (Pose(bob=1, tail=-1, wind=0.15), 200), (Pose(), 320), (Pose(blink=True), 110)],
    "run": [(pose, 70) for pose in _run()],
    "jump": [(Pose(-1, (-3, 0), (4, -3), (3, -3), tail, wind, 1), 100)
             for tail, wind in ((5, 0.2), (6, 0.35))],
    "fall": [(Pose(-1, (-3, -2), (3, -1), (-4, -4), tail, wind), 100)
             for tail, wind in ((0, 1.4), (-1, 1.65))],
}


def _leg(picture: Picture, hip: Point, foot: Point, step: int) -> None:
    x, y = 12 + foot[0], 30 + foot[1]
    knee = ((hip[0] + x) / 2 + 1, (hip[1] + y) / 2)
    paint(picture, stroke(picture, [hip, knee, (x, y - 1)], 1, 1), AMBER, step)
    stamp(picture, from_text("32. 221", {str(n): WOOD[n + step - 4] for n in (1, 2, 3)}),
          x - 1, y - 1)


def frame(pose: Pose) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    x, y = grid(picture)
    neck = 19 + pose.bob
    tip = (2, 20 + pose.tail + pose.bob)
    middle = (4, 24 + pose.tail / 2 + pose.bob)
    tail = stroke(picture, [(9, neck + 6), (6, neck + 7), middle], 1, 2.4)
    tail |= stroke(picture, [middle, (3, middle[1] - 1), tip], 2.4, 0.8)
    paint(picture, tail, AMBER, 4 + bevel(tail))
    paint(picture, tail & (np.hypot(x - tip[0], y - tip[1]) < 3), CREAM, 3)
    scarf = [(9, neck + 1), (6, neck + 1), (7 - min(pose.wind, 1) * 4, neck + 4 - pose.wind * 6)]
    paint(picture, stroke(picture, scarf, 1, 0.8), RED, 2)
    _leg(picture, (13, neck + 7), pose.far_foot, 3)
    _leg(picture, (11, neck + 7), pose.near_foot, 4)
    stamp(picture, from_text(BODY, LEGEND), 8, neck)
    hand = (11 + pose.hand[0], neck + 5 + pose.hand[1])
    paint(picture, stroke(picture, [(11, neck + 3), (11, neck + 4), hand], 1, 1), CRYSTAL, 2)
    stamp(picture, from_text("Oo od", LEGEND), hand[0] - 1, hand[1] - 1)
    head = from_text(HEAD, LEGEND)
    if pose.blink:
        head[6:8, [6, 10]] = LEGEND["o"]
        head[8, [5, 9]] = LEGEND["k"]
    stamp(picture, head, 6 + pose.lean, neck - 12)
    outline(picture, WOOD[0])
    return picture


def save_hero(folder: Path) -> None:
    save_sheet({name: Clip([frame(pose) for pose, _ in entries], [ms for _, ms in entries])
                for name, entries in TAGS.items()}, folder / "hero.json")
