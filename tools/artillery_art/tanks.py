"""The tanks, their barrel and their shell."""

from pathlib import Path

from art.drawing import Drawing, linear, radial
from art.icon import save_icon
from art.picture import Picture, save
from art.shading import outlined

INK = "#241a38"
PAINTS = {"red": ("#ffa58a", "#f0504a", "#a32847"), "blue": ("#a5e6ff", "#3fa2f0", "#2a56b0")}


def hull(d: Drawing, team: str) -> None:
    """It stands on the origin, and its barrel turns about (0, -38)."""
    light, middle, dark = PAINTS[team]
    d.box(-15, -53, 13, 8, 3).fill(dark)
    d.blob((-24, -28), (-24, -28), (-18, -44), (0, -49), (18, -44), (24, -28), (24, -28))
    d.fill(linear((-6, -50), (4, -26), light, middle, dark))
    d.polygon((-42, -16), (-34, -31), (34, -31), (42, -16))
    d.fill(linear((0, -32), (0, -14), light, middle, middle, dark))
    d.box(-9, -26, 18, 4, 2).fill("#fff3dc")
    d.box(-41, -20, 82, 19, 9.5).fill("#37304d")
    for x in (-30, -15, 0, 15, 30):
        d.circle((x, -10.5), 6.2).fill("#a9a3c2").circle((x, -10.5), 2.4).fill("#4d4568")


def gun(d: Drawing) -> None:
    """It points up from the origin."""
    steel = linear((-6, 0), (6, 0), "#d9d5ea", "#8a84a8", "#544d70")
    d.box(-4.5, -46, 9, 46).fill(steel)
    d.box(-6.5, -52, 13, 11, 2).fill(steel)


def tank(team: str) -> Picture:
    d = Drawing(88, 56, origin=(44, 55))
    hull(d, team)
    return outlined(d.picture(), INK, 2)


def barrel() -> Picture:
    d = Drawing(18, 54, origin=(9, 54))
    gun(d)
    return outlined(d.picture(), INK, 2)


def shell() -> Picture:
    d = Drawing(18, 18, origin=(9, 9))
    d.circle((0, 0), 6.5).fill(radial((-2, -2), 9, "#ffffff", "#ffd76a", "#f07a2a"))
    return outlined(d.picture(), INK, 2)


def emblem() -> Picture:
    d = Drawing(108, 108, scale=2, origin=(54, 94))
    with d.at((0, -38), 50):
        gun(d)
    hull(d, "red")
    return outlined(d.picture(), INK, 4)


def save_sprites(folder: Path) -> None:
    save(barrel(), folder / "sprites/barrel.png")
    save(shell(), folder / "sprites/shell.png")
    save_icon(emblem(), "#ffd08a", "#7a4a9a", folder / "icon.png")
