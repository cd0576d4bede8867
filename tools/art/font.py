"""Turns a TrueType face into styled lettering, and into a bitmap font in BMFont's text format."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from .picture import Color, Picture, blank, grid, masked, save
from .shading import Ramp, outlined, ramp, shadowed

DEJAVU = Path("/usr/share/fonts/truetype/dejavu")
CHARACTERS = "".join(map(chr, range(32, 127))) + "×·–…←↑→↓"
_FINENESS = 4  # Glyphs are drawn this many times too large, so that hinting does not bend them.
_PAGE_WIDTH = 512


@dataclass(frozen=True)
class Style:
    size: int
    face: Path = DEJAVU / "DejaVuSans-Bold.ttf"
    colors: Ramp = ("#ffffff", "#ffffff")  # From the top of a capital down to the baseline.
    outline: Color = "#000000"
    outline_width: float = 0
    shadow: Color = "#00000080"
    shadow_offset: tuple[int, int] = (0, 0)
    shadow_blur: float = 0
    slant: float = 0  # Pixels to the right for each pixel above the baseline.
    spacing: int = 0  # Further pixels between the glyphs of a font.

    @property
    def margin(self) -> int:
        return math.ceil(self.outline_width + max(abs(n) for n in self.shadow_offset)
                         + 3 * self.shadow_blur + self.size * (abs(self.slant) + 0.2))


def _face(style: Style) -> Any:
    return ImageFont.truetype(str(style.face), style.size * _FINENESS,
                              layout_engine=ImageFont.Layout.BASIC)


def _metrics(style: Style) -> tuple[int, int]:
    """How far the baseline is from the top of a line, and how high a line is."""
    ascent, descent = (round(length / _FINENESS) for length in _face(style).getmetrics())
    return ascent, ascent + descent


def lettering(text: str, style: Style) -> Picture:
    """One line of text, with `style.margin` all round it."""
    face, (ascent, line_height) = _face(style), _metrics(style)
    width = math.ceil(face.getlength(text) / _FINENESS) + 2 * style.margin
    height, baseline = line_height + 2 * style.margin, ascent + style.margin
    large = Image.new("L", (width * _FINENESS, height * _FINENESS))
    ImageDraw.Draw(large).text((style.margin * _FINENESS, baseline * _FINENESS), text, 255, face,
                               anchor="ls")
    shear = 1, style.slant, -style.slant * baseline * _FINENESS, 0, 1, 0
    large = large.transform(large.size, Image.Transform.AFFINE, shear)
    capital = -face.getbbox("H", anchor="ls")[1] / _FINENESS
    colors = ramp(1 + (grid(width, height)[1] - baseline) / capital, style.colors)
    picture = masked(colors, np.asarray(large.reduce(_FINENESS)) / 255)
    if style.outline_width:
        picture = outlined(picture, style.outline, style.outline_width)
    if style.shadow_offset != (0, 0) or style.shadow_blur:
        picture = shadowed(picture, style.shadow, *style.shadow_offset, style.shadow_blur)
    return picture


def _kerning_lines(style: Style, characters: str) -> list[str]:
    face = _face(style)
    alone = {character: face.getlength(character) for character in characters}
    pairs = ((a, b, round((face.getlength(a + b) - alone[a] - alone[b]) / _FINENESS))
             for a in characters for b in characters)
    return [f"kerning first={ord(a)} second={ord(b)} amount={n}" for a, b, n in pairs if n]


def save_glyphs(glyphs: Mapping[str, tuple[Picture, int]], path: Path, size: int,
                metrics: tuple[int, int], margin: int, kernings: Sequence[str] = ()) -> None:
    """Writes a font of ready pictures, each with `margin` all round it, and with its advance.

    `metrics` are how far the baseline is from the top of a line, and how high a line is.
    """
    ascent, line_height = metrics
    page = blank(_PAGE_WIDTH, len(glyphs) * (line_height + 2 * margin + 1))
    x = y = bottom = 0
    entries = []
    for character, (picture, advance) in glyphs.items():
        rows, columns = np.nonzero(picture[..., 3] > 0.01)
        left, top, width, height = 0, 0, 0, 0
        if len(rows):
            left, top, width, height = columns.min(), rows.min(), columns.ptp() + 1, rows.ptp() + 1
        if x + width > _PAGE_WIDTH:
            x, y = 0, bottom + 1
        page[y:y + height, x:x + width] = picture[top:top + height, left:left + width]
        entries.append(f"char id={ord(character)} x={x} y={y} width={width} height={height} "
                       f"xoffset={left - margin} yoffset={top - margin} "
                       f"xadvance={advance} page=0 chnl=15")
        x, bottom = x + width + 1, max(bottom, y + height)
    lines = [f'info face="{path.stem}" size={size} bold=0 italic=0 charset="" unicode=1 '
             "stretchH=100 smooth=1 aa=1 padding=0,0,0,0 spacing=1,1",
             f"common lineHeight={line_height} base={ascent} scaleW={_PAGE_WIDTH} scaleH={bottom} "
             "pages=1 packed=0",
             f'page id=0 file="{path.stem}.png"', f"chars count={len(entries)}", *entries,
             f"kernings count={len(kernings)}", *kernings]
    save(page[:bottom], path.with_suffix(".png"))
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")


def save_font(style: Style, path: Path, characters: str = CHARACTERS) -> None:
    """Writes `path`, which ends in .fnt, and its one page beside it."""
    face = _face(style)
    glyphs = {character: (lettering(character, style),
                          round(face.getlength(character) / _FINENESS) + style.spacing)
              for character in characters}
    save_glyphs(glyphs, path, style.size, _metrics(style), style.margin,
                _kerning_lines(style, characters))
