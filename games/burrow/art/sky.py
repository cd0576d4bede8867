"""The sky at each hour, with its clouds and its hills."""

import numpy as np

from art.noise import cells, noise, wave
from art.picture import Picture, blank, grid, masked, over, washed
from art.shading import ramp as blend

from .palette import Ramp, ramp
from .pixels import banded, shade
from .plan import WIDTH

HEIGHT = 216
# The sky from the top, clouds, mountains and woods, and where the sun or the moon is.
_HOURS: dict[str, tuple[tuple[str, ...], Ramp, Ramp, Ramp, tuple[int, int]]] = {
    "morning": (("#2c6cc8", "#54a4e8", "#a0dcf0", "#fff0c8"), ramp("8cb4e4 b4d4f4 e0f0fc ffffff"),
                ramp("5c84c0 6c98cc 8cb4dc b8d0ec f4f8ff"), ramp("2c6468 3c8078 58a088"),
                (430, 92)),
    "dusk": (("#30246c", "#8c3c8c", "#f06c6c", "#ffd078"), ramp("6c3880 a84c88 f07c80 ffc090"),
             ramp("54306c 683878 904884 c0648c ffb098"), ramp("281c48 382454 543064"), (392, 140)),
    "night": (("#080a24", "#141c4c", "#303068", "#904060"), ramp("1c2050 2c3468 48548c 7c88b8"),
              ramp("181c44 202650 303864 485080 98a4d0"), ramp("0c1028 121834 1c2848"), (484, 88))}


def sky(hour: str) -> Picture:
    colors, *_, (sun_x, sun_y) = _HOURS[hour]
    x, y = grid(WIDTH, HEIGHT)
    picture = blend(banded(y / 170 * 16, 0.6) / 16, colors)
    away = np.hypot(x - sun_x, y - sun_y)
    halo = banded(np.clip(1 - away / 80, 0, 1) ** 2 * 6, 0.5) / 6
    if hour != "night":
        return washed(washed(picture, "#fff0b0", halo * 0.7), "#fffce8", away < 17)
    stars = np.random.default_rng(5).random((2, *x.shape))
    picture = washed(picture, "#e0e8ff", (stars[0] > 0.996) * stars[1] * (1 - y / 170))
    moon = shade(1.3 + noise(WIDTH, HEIGHT, 6, 2) - (x - sun_x) / 22, ramp("a4b0d8 d4dcf4 f8fcff"))
    return over(washed(picture, "#6878c0", halo * 0.6), masked(moon, away < 16))


def clouds(hour: str) -> Picture:
    random = np.random.default_rng(8)
    picture = blank(WIDTH, 130)
    x, y = grid(WIDTH, 130)
    fluff = cells(WIDTH, 130, 7, 2, 1.4)[0]
    for middle, base, half in ((80, 52, 52), (290, 92, 74), (430, 44, 36), (566, 108, 56)):
        for across in random.permutation(np.linspace(-1, 1, 11)):
            radius = half * 0.3 * (1.25 - abs(across)) * random.uniform(0.8, 1.15) + 2
            dx, dy = (x - middle - across * half) / 1.35, y - base + radius * 0.6
            tone = 2.2 - (dy + dx * 0.3) / radius - fluff * 0.7 - (y > base - 4) * 0.7
            inside = (np.hypot(dx, dy) + fluff * 3 < radius + 2) & (y < base)
            picture = over(picture, masked(shade(tone, _HOURS[hour][1]), inside))
    return picture


def mountains(hour: str) -> Picture:
    picture = blank(WIDTH, HEIGHT)
    x, y = grid(WIDTH, HEIGHT)
    crags = noise(HEIGHT, WIDTH, 9, 3, 3, stretch=2).T
    for peak, top in ((40, 96), (600, 92), (470, 112), (250, 84), (160, 112), (330, 126),
                      (540, 128)):
        down = y - top
        inside = down > np.abs(x - peak) * 0.72 + wave(WIDTH, 14, peak, 3) * 4
        sunny = x - peak + crags * (3 + down * 0.35) > down * 0.1
        snow = y + crags * 9 < 114
        tone = np.where(snow, 3 + sunny, 0.4 + sunny * 1.2 + np.clip((y - 150) / 30, 0, 1) * ~sunny)
        picture = over(picture, masked(shade(tone, _HOURS[hour][2], 0.4), inside))
    return picture


def woods(hour: str) -> Picture:
    random = np.random.default_rng(6)
    picture = blank(WIDTH, HEIGHT)
    x, y = grid(WIDTH, HEIGHT)
    for tone, base, tall in ((2, 168, 12), (1, 180, 18), (0, 194, 25)):
        hill = base + wave(WIDTH, 90, tone) * 9
        mask = y > hill
        for foot in random.integers(0, WIDTH, 110 - tall * 3):
            down = y - hill[foot] + tall * random.uniform(0.6, 1.1)
            mask |= np.abs(x - foot - 0.5) < np.minimum(down * 0.26 + down % 4 * 0.45 - 0.6, 8)
        picture[mask] = _HOURS[hour][3][tone]
    return picture
