"""The crew: one set of poses, put together from typed parts, in four sets of colours."""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from art.drawing import Drawing
from art.picture import Color, Picture, blank, grid, masked, over, stamp
from art.sheet import Clip, save_sheet

from .pixels import banded, crisp, from_rows, inked

SIZE = 32
_KEY = {"d": "#b86a14", "h": "#eca820", "H": "#ffd83c", "W": "#fffbd0", "g": "#6c7488",
        "L": "#ffffff", "s": "#d88868", "S": "#ffc8a0", "n": "#f08070", "e": "#20142c",
        "k": "#4a2c24", "K": "#86522e", "y": "#ffe054", "u": "#8a6240", "U": "#c09a64"}
# Beard, then overalls, then shirt: each dark and light.
_CREW = ("b4481c f08034 2450a0 3c84dc a82830 e85048", "a8a8c0 f4f4fc 207048 3cac60 b07830 e8b860",
         "4a2c28 80503a a82c34 e4504c a0a8c0 f0f0f8", "c89030 ffe490 6038a8 9868e4 208890 48c8c0")
_HELMET = "...hHHHh... ..hHWWHHhgL .hHHWHHHhgL .hhHHHHhhg. ddddddddddd "
_FACE = _HELMET + ".bbsSSSeS.. .bbsSSSeSnn .bBBsSSSSnn ..bBBBBBBB. ...bBBBBB.. .....bBb..."
_GASP = _HELMET + ".bbsSSLeS.. .bbsSSLeSnn .bBBsSSSSnn ..bBBBBeeB. ...bBBBeeB. .....bBBb.."
_BODY = ".rRRRRR. rroOOOOO ooOOOOOO .ooOOOo."
_SACK = "..yWy.. .yyhyy. .uUUUu. uUUUUUu uUUUUUu uuUUUuu .uuuuu."

Offset = tuple[int, int]


@dataclass(frozen=True)
class Pose:
    """Feet count from under the body, and hands from the shoulder."""

    feet: tuple[Offset, Offset] = ((-2, 0), (2, 0))
    hand: Offset = (0, 2)
    far_hand: Offset | None = None
    lift: int = 0
    lean: int = 0
    face: str = _FACE
    pick: float | None = None  # Degrees, clockwise from the right.
    sack: bool = False


def pickaxe(size: int, grip: tuple[float, float], degrees: float, scale: float = 1) -> Picture:
    handle, head = Drawing(size, size), Drawing(size, size)
    with handle.at(grip, degrees, (scale, scale)), head.at(grip, degrees, (scale, scale)):
        handle.line((-1, 0), (10, 0)).stroke(width=1.2)
        head.blob((7.5, -5), (7.5, -5), (11, 0), (7.5, 5), (7.5, 5), (8.8, 0)).fill()
        head.stroke(width=0.5)
    return over(masked("#bc8444", crisp(handle)), masked("#d8e0e4", crisp(head)))


def _figure(pose: Pose, key: dict[str, Color]) -> Picture:
    picture = blank(SIZE, SIZE)
    x, ground = SIZE // 2, SIZE - 1
    hips = ground - 2 - pose.lift

    def put(rows: str, left: int, top: int) -> None:
        stamp(picture, from_rows(rows, key), left, top)

    def arm(hand: Offset, sleeve: str, skin: str) -> None:
        for share in (0, 0.35, 0.7):
            put(sleeve, x - 2 + round(hand[0] * share), hips - 4 + round(hand[1] * share))
        put(skin, x - 2 + hand[0], hips - 4 + hand[1])

    if pose.far_hand:
        arm(pose.far_hand, "rr rr", "SS ss")
    if pose.pick is not None:
        grip = x - 1 + pose.hand[0], hips - 3 + pose.hand[1]
        picture = over(picture, pickaxe(SIZE, grip, pose.pick))
    if pose.sack:
        put(_SACK, x - 10, hips - 8)
    for (dx, dy), leg in zip(pose.feet, ("oo. oo. kkk", "OO. OO. KKK")):
        put(leg, x - 1 + dx, ground - 3 + dy)
    put(_BODY, x - 4, hips - 4)
    put(pose.face, x - 5 + pose.lean, hips - 13 + abs(pose.lean) // 2)
    arm(pose.hand, "RR rR", "SS sS")
    return inked(picture)


def _stride(frame: int, sack: bool) -> Pose:
    turn = frame * math.tau / 8
    swing, raised = round(2.8 * math.cos(turn)), round(1.4 * math.sin(turn))
    return Pose(feet=((-swing, min(-raised, 0)), (swing, min(raised, 0))), lift=abs(raised),
                hand=(-1, 0) if sack else (-round(swing * 0.7), 2), sack=sack)


def clips(number: int) -> dict[str, Clip]:
    outfit = {letter: f"#{color}" for letter, color in zip("bBoOrR", _CREW[number].split())}
    key: dict[str, Color] = {**_KEY, **outfit}
    flail = [Pose(((-3, -n), (3, n - 1)), (-5, -3 - 2 * n), (8, -5 + 2 * n), face=_GASP)
             for n in (0, 1)]
    hack = [Pose(hand=hand, pick=angle, lean=lean, feet=((-3, 0), (2, 0))) for hand, angle, lean in
            (((0, -1), -130, -1), ((-1, -2), -155, -2), ((4, -2), -60, 0), ((4, 0), -5, 2))]
    cheer = [Pose(((-2, -n), (2, -n)), (-5, -2 - n), (8, -2 - n), lift=n, face=_GASP)
             for n in (0, 3, 4, 2)]
    poses: dict[str, tuple[list[Pose], int | list[int]]] = {
        "walk": ([_stride(n, False) for n in range(8)], 60),
        "carry": ([_stride(n, True) for n in range(8)], 60),
        "flail": (flail, 90), "hack": (hack, [80, 120, 50, 150]), "cheer": (cheer, 90)}
    return {name: Clip([_figure(pose, key) for pose in run], ms)
            for name, (run, ms) in poses.items()}


def _ghost(frame: int) -> Picture:
    hem = ("LLwLLLwLL. L..LL..L..", "wLLLwLLLw. .LL..LL...")[frame]
    picture = blank(15, 18)
    rows = ("...yyyyy... ..y.....y.. ...yyyyy... ........... ...LLLLL... ..LLLLLLL.. "
            ".wLLeLLeLL. .wLLeLLeLL. LwLLLLLLLLL LwLLLeeLLLL .wLLLLLLLL. .wLLLLLLLL. .")
    stamp(picture, from_rows(rows + hem.replace(" ", " ."), {**_KEY, "w": "#a8c8f0"}), 2, 1)
    return inked(picture, "#38488090")


def beam() -> Picture:
    """The light of a helmet lamp, on a picture that stands where the miner does."""
    x, y = grid(112, 36)
    x, y = x - 60, y - 22
    cone = np.clip(1.3 - np.abs(y - 0.08 * x) / (2 + 0.26 * np.abs(x)), 0, 1) * (x > 0)
    return masked("#ffc860", banded(cone * np.clip(1 - x / 50, 0, 1) * 5, 0.5) * 0.085)


def save_miners(folder: Path) -> None:
    for number in range(len(_CREW)):
        save_sheet(clips(number), folder / f"miner{number + 1}.json")
    save_sheet({"rise": Clip([_ghost(0), _ghost(1)], 160)}, folder / "ghost.json")
    save_sheet({"shine": Clip([beam()])}, folder / "beam.json")
