"""Icons for windows and packages."""

from pathlib import Path

from .drawing import Drawing, radial
from .picture import Color, Picture, padded, palettise, save, stamp
from .shading import shadowed


def save_icon(figure: Picture, light: Color, dark: Color, path: Path) -> None:
    """Centres a figure of up to about 220 pixels on a rounded square of 256."""
    d = Drawing(256, 256)
    picture = d.box(8, 8, 240, 240, 54).fill(radial((128, 90), 190, light, dark)).picture()
    figure = padded(figure, 12)
    rows, columns = (figure[..., 3] > 0.5).nonzero()
    stamp(picture, shadowed(figure, (0, 0, 0, 0.3), 0, 5, 3),
          128 - int(columns.min() + columns.max()) // 2, 128 - int(rows.min() + rows.max()) // 2)
    save(picture, path)
    palettise(path)
