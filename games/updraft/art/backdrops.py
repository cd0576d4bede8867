"""Each level's sky, and the strips that slide past it."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from art.drawing import Drawing, linear, radial
from art.noise import noise, warped
from art.picture import (Color, Picture, Point, blank, grid, masked, over, resized, stamp, step,
                         washed)
from art.shading import Ramp, blurred, glowing, ramp

from .clouds import cloud_sea, cloud_tower
from .islands import sails
from .pieces import Piece
from .rocks import crag

SKY = 1792, 736
STRIP = 1792


@dataclass(frozen=True)
class Strip:
    """An image layer that repeats across."""

    picture: Picture
    top: int  # On the screen, when the view is half way up the level.
    parallax: float  # Up and down it is at most 1.
    drift: float = 0


# From the back. The one named "mist" goes in front of the ground.
Backdrop = dict[str, Strip]


def _sky(colors: Ramp, light: Point, halo: Color, cirrus: Color, seed: int) -> Picture:
    x, y = grid(*SKY)
    sky = ramp(y / SKY[1], colors)
    distance = np.hypot(x - light[0], y - light[1])
    sky = washed(sky, halo, 0.75 * np.exp(-distance / 230))
    streaks = noise(*SKY, 30, seed, octaves=5, roughness=0.6, stretch=9)
    streaks = warped(streaks, 0, noise(*SKY, 300, seed + 1) * 34 + x * 0.07)
    patches = noise(*SKY, 150, seed + 2, stretch=3)
    return washed(sky, cirrus, 0.6 * step(streaks + patches * 0.5, 0.3, 2) * step(y, 520, 200))


def _add_towers(sky: Picture, colors: Sequence[Color], opacity: float,
                towers: Sequence[tuple[int, int, int]]) -> None:
    for x, width, height in towers:
        tower = cloud_tower(width, height, colors, x)
        tower[..., 3] *= opacity
        stamp(sky, tower, x, 640 - height, wrap=True)


def _far(piece: Piece, scale: float, haze: Color, share: float) -> Picture:
    """A piece as it looks from afar: small, pale, and paler below."""
    picture = piece.whole()
    for x, y in piece.sails:
        stamp(picture, sails(25), int(x) - 80, int(y) - 80)
    small = resized(picture, int(picture.shape[1] * scale), int(picture.shape[0] * scale))
    down = grid(small.shape[1], small.shape[0])[1] / small.shape[0]
    lamps = step(small[..., 0] - small[..., 2], 0.3, 0.6) * step(small[..., 0], 0.8, 0.95)
    return washed(small, haze, (share + (1 - share) * 0.55 * down ** 2) * (1 - 0.5 * lamps))


def _scatter(height: int, pieces: dict[str, Piece], haze: Color, share: float,
             places: Sequence[tuple[str, int, int, float]]) -> Picture:
    strip = blank(STRIP, height)
    for name, x, y, scale in places:
        stamp(strip, _far(pieces[name], scale, haze, share), x, y, wrap=True)
    return strip


def _behind_clouds(things: Picture, clouds: Picture) -> Picture:
    stamp(things, clouds, 0, len(things) - len(clouds))
    return things


def morning(pieces: dict[str, Piece]) -> Backdrop:
    sun = 430, 330
    sky = _sky({0: "#2f6cb4", 0.25: "#5ca4d4", 0.48: "#b4d4d8", 0.66: "#fcdcb0", 1: "#f8b090"},
               sun, "#fff4cc", "#fff4e4", 7)
    x, y = grid(*SKY)
    distance, angle = np.hypot(x - sun[0], y - sun[1]), np.arctan2(y - sun[1], x - sun[0])
    rays = step(np.sin(angle * 9) + np.sin(angle * 14 + 1), 0, 2) * np.exp(-distance / 330)
    sky = washed(sky, "#fffef0", 0.2 * rays + step(distance, 42, 36) + np.exp(-distance / 70))
    _add_towers(sky, ("#8c98cc", "#a8acd8", "#e0bcc8", "#ffe4c4", "#fffcec"), 0.97,
                ((1330, 560, 420), (700, 700, 540), (-120, 480, 360)))
    far = _scatter(400, pieces, "#c4bcd8", 0.72, (
        ("village", 120, 90, 0.2), ("grove", 520, 30, 0.17), ("mill", 860, 110, 0.22),
        ("tuft", 760, 70, 0.2), ("lookout", 1280, 20, 0.2), ("ledge", 1530, 120, 0.22)))
    middle = _scatter(480, pieces, "#b4b0d8", 0.6, (
        ("mill", 200, 60, 0.44), ("tuft", 470, 30, 0.36), ("village", 1000, 130, 0.42),
        ("grove", 1440, 0, 0.36)))
    return {
        "sky": Strip(sky, -8, 0.02),
        "far": Strip(_behind_clouds(far, cloud_sea(STRIP, 170, 24, (
            "#c8a8c8", "#e0b4c0", "#fcccb4", "#ffe8c4", "#fffae4"), 2)), 270, 0.08),
        "middle": Strip(_behind_clouds(middle, cloud_sea(STRIP, 230, 42, (
            "#8880bc", "#b498c8", "#ecb4b8", "#ffdcb8", "#fff8e0"), 3)), 270, 0.22, -8),
        "mist": Strip(cloud_sea(STRIP, 210, 56, (
            "#6c68ac", "#9884c0", "#e0a8b8", "#ffd8b4", "#fffae8"), 4), 640, 1.25, -60),
    }


def lightning(seed: int) -> Picture:
    random, drawing = Random(seed), Drawing(460, 520)

    def fork(x: float, y: float, lean: float, width: float) -> None:
        for _ in range(int(width * 10)):
            to = x + lean + random.uniform(-13, 13), y + random.uniform(7, 20)
            drawing.line((x, y), to).stroke("#f4f0ff", width)
            x, y = to
            if width > 1 and random.random() < 0.17:
                fork(x, y, random.choice((-11, 11)), width * 0.42)

    fork(250, 30, -2, 2.8)
    bolt = glowing(glowing(drawing.picture(), "#d0c0ff", 4, 2), "#b898ff", 20, 5)
    return masked(bolt, step(grid(460, 520)[1], 20, 90))


def _canyon_wall(height: int, size: int, haze: Color, share: float, seed: int) -> Picture:
    random, strip = Random(seed), blank(STRIP, height)
    for x in range(0, STRIP, size * 15):
        tall = int(height * random.uniform(0.55, 1))
        rock = crag(size * random.randint(11, 17), tall, (0.25, 0.5, 1, 0.92, 0.6, 0.25),
                    ("#181038", "#382868", "#7858a8", "#e8a8c0"), seed + x, size, standing=True)
        stamp(strip, rock, x + random.randrange(size * 4), height - tall, wrap=True)
    return washed(strip, haze, share + (1 - share) * (grid(STRIP, height)[1] / height) ** 2)


def storm() -> Backdrop:
    sky = _sky({0: "#1c1444", 0.3: "#443080", 0.55: "#8858a8", 0.72: "#e894a4", 1: "#ffc8a0"},
               (760, 540), "#ffa8b0", "#9c7cc8", 5)
    _add_towers(sky, ("#241c58", "#342870", "#544090", "#8c60a8", "#f0a0b0"), 0.92,
                ((60, 660, 560), (980, 760, 600)))
    roof = cloud_sea(STRIP, 230, 50, ("#140c34", "#24184c", "#3c2c70", "#5c4494", "#9070b8"), 6)
    stamp(sky, roof[::-1], 0, 0)
    return {
        "sky": Strip(sky, -8, 0.02),
        "far": Strip(_behind_clouds(_canyon_wall(340, 11, "#cc88b4", 0.7, 7), cloud_sea(
            STRIP, 130, 22, ("#8860a8", "#a070b0", "#c888b4", "#f4b0b4"), 8)), 366, 0.08),
        "middle": Strip(_behind_clouds(_canyon_wall(440, 20, "#9468ac", 0.6, 9), cloud_sea(
            STRIP, 190, 38, ("#403078", "#584090", "#8860a8", "#d094bc"), 10)), 310, 0.25, -14),
        "mist": Strip(cloud_sea(STRIP, 210, 56, (
            "#20184c", "#34286c", "#584494", "#9878c0", "#e0b8e0"), 11), 640, 1.25, -110),
    }


def _moon(radius: int) -> Picture:
    size = 2 * radius + 8
    x, y = grid(size, size)
    tone = 0.95 - 0.3 * step(noise(size, size, 34, 4, octaves=5, roughness=0.6), -0.1, 0.7)
    tone -= 0.5 * step(np.hypot(x - radius * 0.7, y - radius * 0.7), radius * 0.7, radius * 1.6)
    return masked(ramp(tone, ("#4878a0", "#a0ccd8", "#f8fff0")),
                  step(np.hypot(x - size / 2, y - size / 2), radius + 1, radius - 1))


def night(pieces: dict[str, Piece]) -> Backdrop:
    sky = _sky({0: "#060a24", 0.35: "#10204c", 0.62: "#1c4c74", 0.8: "#38889c", 1: "#58b0b0"},
               (900, 220), "#70b8d0", "#2c5888", 12)
    x, y = grid(*SKY)
    hem = y - 250 - noise(*SKY, 900, 13, octaves=3, stretch=0.3)[:1] * 60
    curtain = step(hem, 12, -8) * np.exp(np.minimum(hem, 0) / 70)
    folds = 0.6 + 0.4 * noise(*SKY, 400, 14, octaves=2, stretch=0.03)
    sky = washed(sky, "#48f0b8", 0.36 * curtain * folds * step(np.abs(x - 900), 120, 520))
    random, stars = Random(15), Drawing(*SKY)
    for _ in range(700):
        place = random.uniform(0, SKY[0]), random.triangular(0, 560, 0)
        size = random.random() ** 5
        stars.circle(place, 1.2 + 3 * size).fill(radial(place, 1.2 + 3 * size, "#ffffff",
                                                        "#c0e0ff50", "#c0e0ff00"))
    sky = over(sky, stars.picture())
    stamp(sky, _moon(112), 784, 104)
    _add_towers(sky, ("#102450", "#14305c", "#1c4470", "#347094", "#90d0d4"), 0.95,
                ((940, 640, 400), (120, 560, 340)))
    far = _scatter(400, pieces, "#2c6084", 0.72, (
        ("keep", 120, 90, 0.26), ("skiff", 420, 60, 0.2), ("deck", 640, 170, 0.24),
        ("beacon", 960, 60, 0.22), ("keep", 1250, 130, 0.2), ("skiff", 1560, 110, 0.24)))
    beams = Drawing(STRIP, 400)
    for foot, lean in ((200, 16), (720, -20), (1310, 10)):
        with beams.at((foot, 330), lean):
            beams.polygon((0, 0), (-34, -330), (34, -330))
            beams.fill(linear((0, 0), (0, -330), "#d0fff070", "#d0fff000"))
    middle = _scatter(480, pieces, "#1c4068", 0.55, (
        ("keep", 260, 90, 0.55), ("beacon", 820, 30, 0.42), ("deck", 1180, 220, 0.5)))
    return {
        "sky": Strip(sky, -8, 0.02),
        "far": Strip(_behind_clouds(over(blurred(beams.picture(), 3), far), cloud_sea(
            STRIP, 170, 24, ("#24547c", "#2c6488", "#44849c", "#88c4c4"), 16)), 270, 0.08, -6),
        "middle": Strip(_behind_clouds(middle, cloud_sea(STRIP, 230, 42, (
            "#102450", "#183864", "#2c5c84", "#5898ac", "#b0e4dc"), 17)), 270, 0.22, -40),
        "mist": Strip(cloud_sea(STRIP, 210, 56, (
            "#0a143c", "#122854", "#244c78", "#4c88a4", "#a8dcdc"), 18), 640, 1.25, -200),
    }
