"""The logo, the fonts, and the brass and enamel of the HUD and menus."""

import math
from pathlib import Path

import cairo

from art.drawing import Drawing, linear, radial
from art.font import DEJAVU, Style, save_font
from art.picture import Picture, grid, masked, over, resized, rgba, save
from art.shading import blur, lit, outlined, ramp, shadowed, shifted

from .effects import POWER_COLORS, emblem
from .hero import pilot
from .model import Model
from .palette import BRASS, CREAM, INK, RED, TEAL

_NAVY = "#1a1c48"
_FACE = DEJAVU / "DejaVuSerif-Bold.ttf"


def _letters(pen: Drawing) -> None:
    """UPDRAFT, as strokes 100 high."""
    def bowl(x: float) -> None:
        pen.line((x, 108), (x, 10), (x + 28, 10)).context.arc(x + 28, 36, 26, -math.pi / 2,
                                                              math.pi / 2)
        pen.context.line_to(x, 62)

    pen.line((0, -24), (0, 62)).context.arc_negative(35, 62, 35, math.pi, 0)
    pen.context.line_to(70, 0)
    bowl(104)
    pen.line((222, 98), (190, 98), (190, 10)).context.arc(214, 54, 44, -math.pi / 2, math.pi / 2)
    bowl(291)
    pen.line((316, 62), (349, 112))
    pen.line((377, 112), (411, 10), (419, 10), (453, 112)).line((390, 76), (440, 76))
    pen.line((484, 108), (484, 10), (540, 10)).line((484, 56), (530, 56))
    pen.line((550, 10), (650, 10)).line((591, 10), (591, 108))


def _wing(size: tuple[int, int]) -> Picture:
    model = Model(*size, origin=(128, 138))
    for degrees, length in ((150, 62), (170, 82), (190, 104), (208, 122), (226, 128)):
        with model.at((0, 0), degrees):
            model.blob((0, 0), (length * 0.55, -13), (length, 4), (length, 4), (length * 0.6, 13))
            model.solid(CREAM, 7, shine=0.2, tone=0.2)
    model.context.translate(-128, -138)
    model.blob((96, 176), (96, 176), (250, 208), (520, 194), (800, 178), (800, 178), (520, 207),
               (240, 226))
    model.solid(RED, 5, tone=0.1)
    model.blob((300, 234), (300, 234), (520, 216), (720, 200), (720, 200), (520, 225))
    model.solid(TEAL, 2, tone=0.2)
    return model.finished(2)


def logo() -> Picture:
    width, height = 860, 256
    pen = Drawing(width, height, 2, origin=(160, 66))
    pen.context.transform(cairo.Matrix(1, 0, -0.22, 1, 0, 0))
    pen.context.set_line_cap(cairo.LINE_CAP_BUTT)
    pen.context.set_line_join(cairo.LINE_JOIN_MITER)
    pen.box(-60, -24, 100, 132).box(40, 0, 700, 108)
    with pen.inside():
        _letters(pen)
        mask = pen.stroke(width=21).mask()
    y = grid(width * 2, height * 2)[1] / 2 - 66
    tone = 0.95 - 0.42 * y / 108 + 0.9 * (lit(blur(mask, 4) * 14) - 0.5)
    gold = masked(ramp(tone, ("#701c20", "#c8501c", "#f8a028", "#ffe070", "#fffce8")), mask)
    sides = [masked("#8c2428", shifted(mask, depth // 2, depth)) for depth in range(14, 0, -2)]
    word = outlined(resized(over(*sides, gold), width, height), _NAVY, 4)
    return shadowed(over(_wing((width, height)), word), "#14184870", 0, 6, 5)


def _plaque(size: int, radius: float, rim: float, top: str, bottom: str) -> Model:
    model = Model(size, size, (0, 0))
    inset = rim / 2 + 1.5
    model.box(inset, inset, size - 2 * inset, size - 2 * inset, radius)
    model.fill(linear((0, 0), (0, size), top, bottom)).stroke(rgba(INK, 0.9), rim + 2)
    model.stroke(linear((0, 0), (0, size), BRASS[4], BRASS[3], BRASS[2], BRASS[2]), rim)
    return model


def _panel() -> Picture:
    model = _plaque(60, 13, 2.6, "#262c64ec", "#14143cec")
    model.box(7.5, 7.5, 45, 45, 8).stroke(rgba(BRASS[3], 0.25), 1)
    for y in (9.5, 50.5):
        model.rivets((9.5, y), (50.5, y), 2, 1.7)
    return model.finished(0)


def _bar_fill() -> Picture:
    drawing = Drawing(18, 18)
    drawing.box(3, 3, 12, 12, 4).fill(linear((0, 3), (0, 15), "#ffffff", "#f0f0f0", "#b0b0b0"))
    return drawing.picture()


def _medal(size: int) -> Model:
    model = Model(size, size)
    model.circle((0, 0), size / 2 - 2)
    return model.solid(BRASS, 3.5, tone=0.12)


def _portrait() -> Picture:
    model = _medal(84)
    model.circle((0, 0), 35).fill(linear((0, -35), (0, 35), "#4c94d0", "#b4d4d8", "#fcdcb0"))
    model.stroke(BRASS[0], 1.2)
    with model.inside(), model.at((-3, 42), scale=(2.5, 2.5)):
        model.ellipse((-2, -2), 10, 8)
        model.solid(RED, 9)
        pilot(model, 2.5)
        model.blob((-11, -11), (-1, -10.5), (5, -10), (3, -6.5), (-7, -6.5))
        model.solid(TEAL, 4, tone=0.12, line=0.5)
    return model.finished()


def _weapon(kind: str) -> Picture:
    model, colors = _medal(40), POWER_COLORS[kind]
    model.circle((0, 0), 15).fill(radial((0, 6), 22, colors[3], colors[2], colors[1]))
    emblem(model, kind)
    return model.finished()


def _dial() -> Picture:
    model = _medal(84)
    model.circle((0, 0), 34).fill(radial((0, -8), 44, CREAM[4], CREAM[3], CREAM[2]))
    model.stroke(BRASS[0], 1.2)
    model.arc((0, 0), 28, -10, 30).stroke(RED[2], 5)
    for mark in range(13):
        with model.at((0, 0), 150 + 20 * mark):
            model.line((31, 0), (23 if mark % 3 == 0 else 27, 0)).stroke(_NAVY, 1.5)
    return model.finished()


def _needle() -> Picture:
    model = Model(60, 14)
    model.polygon((-9, -3), (28, 0), (-9, 3)).fill(RED[2])
    model.circle((0, 0), 4.5)
    return model.solid(BRASS, 3).finished(0.5)


def save_interface(folder: Path) -> None:
    pictures = {
        "logo": logo(), "panel": _panel(), "bar_fill": _bar_fill(), "portrait": _portrait(),
        "dial": _dial(), "needle": _needle(),
        "button": _plaque(44, 11, 1.4, "#38488cf0", "#202860f0").finished(0),
        "focus": _plaque(44, 11, 2.4, "#ffe888", "#f09828").finished(0),
        "bar": _plaque(18, 6, 1, "#0c0c28e8", "#20245ce8").finished(0),
        **{kind: _weapon(kind) for kind in ("cannon", "spread", "lance")},
    }
    for name, picture in pictures.items():
        save(picture, folder / f"{name}.png")
    save_font(Style(24, _FACE), folder / "text.fnt")
    save_font(Style(22, _FACE, ("#ffffff", "#ffe070"), _NAVY, 2, slant=0.15), folder / "score.fnt")
    save_font(Style(48, _FACE, ("#fffce8", "#ffe070", "#f8a028"), _NAVY, 2.5, "#14184880", (0, 3),
                    1, slant=0.15, spacing=1), folder / "heading.fnt")
