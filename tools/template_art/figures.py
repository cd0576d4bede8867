"""The characters and pickups that the templates share."""

import math
from collections.abc import Callable

from art.drawing import Drawing, linear, radial
from art.picture import Picture
from art.shading import glowing, outlined
from art.sheet import Clip

INK = "#2a1f3d"
Hat = Callable[[Drawing], None]


def sprout(d: Drawing) -> None:
    d.curve((0, 0), (-1, -5), (-3, -8)).stroke("#3f9b4b", 2.5)
    d.blob((-3, -8), (-9, -14), (-17, -11), (-11, -5)).fill("#6fd35f")
    d.blob((-2, -7), (2, -14), (10, -13), (6, -6)).fill("#8fe36f")


def helmet(d: Drawing) -> None:
    d.arc((0, 11), 19, 180, 360).fill(linear((0, -8), (0, 11), "#ffe37a", "#f0a92e"))
    d.box(-23, 8, 48, 5, 2.5).fill("#d98a1f")
    d.circle((12, 1), 6).fill("#6b5a7a").circle((13, 1), 4).fill("#fffbe0")


def hood(d: Drawing) -> None:
    d.blob((-15, 8), (-15, 8), (-9, -6), (-14, -14), (-14, -14), (4, -9), (15, 8), (15, 8))
    d.fill(linear((-10, -14), (10, 8), "#9b7bff", "#5b43c4"))
    d.ellipse((0, 8), 24, 4.5).fill("#4a35a8").circle((3, 0), 2.5).fill("#ffe37a")


def pip(hat: Hat = sprout, stride: float = 0, squash: float = 0, lift: float = 0, lean: float = 0,
        blink: bool = False, scale: int = 1) -> Picture:
    """The hero, facing right. `stride` swings the feet, from -1 to 1."""
    d = Drawing(72, 80, scale, origin=(36, 78))
    d.ellipse((-3 - 10 * stride, -4 - lift / 2), 8, 4.5).fill("#8a3d2e")
    with d.at((0, -5 - lift), lean, (1 + squash, 1 - squash)):
        d.blob((0, -46), (17, -38), (22, -17), (14, -1), (-14, -1), (-22, -17), (-17, -38))
        d.fill(radial((6, -34), 42, "#ffc27a", "#ff8f4d", "#d9553a"))
        d.ellipse((6, -11), 12, 9).fill("#fff0d6")
        d.ellipse((-12 + 5 * stride, -15), 5, 7.5).fill("#e3633d")
        for x in (3, 15):
            if blink:
                d.line((x - 3, -27), (x + 3, -27)).stroke(INK, 2)
            else:
                d.ellipse((x, -28), 3.2, 4.8).fill(INK).circle((x + 1, -30), 1.3).fill("#ffffff")
        d.ellipse((-4, -21), 3.5, 2).fill("#ff6b6b").arc((9, -23), 3, 30, 150).stroke(INK, 1.5)
        with d.at((0, -46)):
            hat(d)
    d.ellipse((4 + 10 * stride, -4 - lift / 3), 8, 4.5).fill("#b04f36")
    return outlined(d.picture(), INK, 2 * scale)


def turns(count: int) -> list[float]:
    return [math.tau * step / count for step in range(count)]


def hero(hat: Hat) -> dict[str, Clip]:
    breaths = [pip(hat, squash=0.03 * math.sin(turn)) for turn in turns(6)]
    return {"idle": Clip([*breaths, *breaths[:5], pip(hat, blink=True)], 130),
            "run": Clip([pip(hat, math.sin(turn), 0, 3 * abs(math.sin(turn)), 7)
                         for turn in turns(8)], 55),
            "jump": Clip([pip(hat, 0.7, -0.1, 2, 4)]),
            "fall": Clip([pip(hat, -0.6, 0.05, 3, -4)])}


def slime(light: str, dark: str) -> dict[str, Clip]:
    def frame(squash: float) -> Picture:
        d = Drawing(68, 52, origin=(34, 50))
        with d.at((0, 0), 0, (1 + squash, 1 - squash)):
            d.blob((0, -38), (17, -28), (26, -7), (18, 0), (-18, 0), (-26, -7), (-17, -28))
            d.fill(radial((-5, -28), 40, light, dark))
            d.ellipse((-11, -27), 5, 3).fill((1, 1, 1, 0.7))
            for side in (-1, 1):
                d.circle((8 * side, -16), 5.5).fill("#ffffff").circle((7 * side, -15), 3).fill(INK)
                d.line((13 * side, -24), (3 * side, -20)).stroke(INK, 2.2)
        return outlined(d.picture(), INK, 2)
    return {"idle": Clip([frame(0.1 * math.sin(turn)) for turn in turns(8)], 80)}


def coin() -> dict[str, Clip]:
    def frame(turn: float) -> Picture:
        d = Drawing(44, 44, origin=(22, 22))
        with d.at((0, 0), 0, (max(abs(math.cos(turn / 2)), 0.2), 1)):
            d.circle((0, 0), 15).fill(linear((-10, -14), (10, 14), "#fff3a8", "#ffc233", "#e8891c"))
            d.circle((0, 0), 10).stroke("#d97f18", 2).box(-2, -6, 4, 12, 2).fill("#fffbe0")
        return outlined(d.picture(), "#7a3f12", 2)
    return {"spin": Clip([frame(turn) for turn in turns(8)], 90)}


def gem_picture(bob: float = 0, scale: int = 1) -> Picture:
    d = Drawing(60, 60, scale, origin=(30, 30 + bob))
    d.polygon((-9, -13), (9, -13), (17, -3), (0, 17), (-17, -3)).fill("#35c9e8")
    d.polygon((-9, -13), (9, -13), (6, -3), (-6, -3)).fill("#e4fdff")
    d.polygon((-9, -13), (-6, -3), (-17, -3)).fill("#9af0ff")
    d.polygon((-6, -3), (6, -3), (0, 17)).fill("#6fe3fa")
    d.polygon((6, -3), (17, -3), (0, 17)).fill("#2091cf")
    return glowing(outlined(d.picture(), "#16406e", 2 * scale), "#9af0ff", 4 * scale, 0.9)


def gem() -> dict[str, Clip]:
    return {"shine": Clip([gem_picture(3 * math.sin(turn)) for turn in turns(10)], 110)}


def heart() -> Picture:
    d = Drawing(40, 40, origin=(20, 21))
    d.blob((0, -7), (0, -7), (8, -14), (16, -6), (11, 5), (0, 15), (0, 15), (-11, 5), (-16, -6),
           (-8, -14)).fill(radial((-6, -8), 26, "#ff9aa8", "#f0375b"))
    d.ellipse((-8, -7), 3, 2).fill("#ffffff")
    return outlined(d.picture(), INK, 2)
