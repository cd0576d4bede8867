"""The comparison with other engines as a bar chart."""

from collections.abc import Sequence

from .peers import Comparison

_NAMES = {"love": "LÖVE", "sfml": "SFML", "godot": "Godot", "box2d": "Box2D", "plain": "plain C++"}
_COLORS = {"engine": "#e8833a", "whole": "#4f8fc9", "loading": "#5aa469", "memory": "#9578bd"}
_LEFT, _SPAN, _TOP, _ROW = 150, 430, 44, 24


def chart(comparisons: Sequence[Comparison]) -> str:
    """An SVG file's text."""
    unit = _SPAN / max(it.ratio for it in comparisons)
    bottom = _TOP + _ROW * len(comparisons)
    parts = ['<rect width="100%" height="100%" fill="#fff"/>',
             '<text x="12" y="24" font-weight="bold">How many times better Scrollwork is than the '
             'best of the others</text>']
    for number, it in enumerate(comparisons):
        y = _TOP + _ROW * number
        parts += [f'<text x="{_LEFT - 8}" y="{y + 14}" text-anchor="end">{it.scene}, {it.measure}'
                  '</text>',
                  f'<rect x="{_LEFT}" y="{y}" width="{it.ratio * unit:.1f}" height="{_ROW - 6}" '
                  f'fill="{_COLORS[it.measure]}"/>',
                  f'<text x="{_LEFT + max(it.ratio, 1) * unit + 6:.1f}" y="{y + 14}">'
                  f'{it.ratio:.1f} × {_NAMES[it.peer.split()[0]]}</text>']
    parts += [f'<path d="M{_LEFT + unit:.1f} {_TOP - 4}V{bottom}" stroke="#222" '
              'stroke-dasharray="3"/>',
              f'<text x="{_LEFT + unit:.1f}" y="{bottom + 14}" text-anchor="middle">equal</text>']
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="700" height="{bottom + 24}" '
            'font-family="sans-serif" font-size="13" fill="#222">\n' + "\n".join(parts)
            + "\n</svg>\n")
