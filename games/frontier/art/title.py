"""The title screen: the party camps on a height at dawn, and looks over the land."""

from functools import partial
from pathlib import Path
from random import Random

from art.picture import save
from art.sheet import Clip, save_sheet

from . import buildings, figures, furniture, plants, rocks
from .brush import DUSK, SUN, WHITE, Brush, Color, Drawing, Point, blank, mix, rgb
from .props import PROPS
from .sprites import centered, cycle, frame, picture_of, squeeze

HAZE = rgb(0xE8D4C0)


def cloud(b: Brush, rng: Random) -> None:
    heaps = [(x, 34 - (1 - abs(x) / 210) * rng.uniform(14, 46), 20 + (1 - abs(x) / 210) * 30)
             for x in range(-180, 181, 36)]
    with b.box(-250, -70, 500, 118).inside():
        for color, lift, size in (rgb(0xE4BCC4), 0, 1), (rgb(0xFFF0E0), 6, 0.84):
            for x, y, radius in heaps:
                b.puff((x - lift, y - lift), radius * size, rng, 0.8, 7).fill(color)


def far_off(b: Brush, draw: Drawing, spot: Point, scale: float, haze: float, seed: int = 1) -> None:
    with b.at(*spot, scale), b.box(-300, -560, 600, 600).inside():
        b.glow(24, 0, 110, DUSK, 0.3, 0.2, 0.3)
        b.cr.push_group()
        draw(b, Random(seed))
        b.wash(HAZE, haze)
        b.cr.pop_group_to_source()
        b.cr.paint()


def hill(b: Brush, skyline: list[Point], top: Color, foot: Color, deep: float = 150) -> None:
    y = min(y for _, y in skyline)
    b.curve(*skyline).stroke(mix(foot, DUSK, 0.3), 3, 0.5)
    b.curve(*skyline).cr.line_to(skyline[-1][0], 720)
    b.cr.line_to(skyline[0][0], 720)
    b.fade((0, y), (0, y + deep), (top, 1), (foot, 1))


def grove(b: Brush, rng: Random, kinds: list[str], center: Point, wide: float, scale: float,
          haze: float) -> None:
    spots = [(center[1] + rng.uniform(-40, 40) * scale, center[0] + rng.uniform(-wide, wide))
             for _ in range(int(wide / scale / 22))]
    for y, x in sorted(spots):
        far_off(b, PROPS[rng.choice(kinds)].draw, (x, y), scale * rng.uniform(0.8, 1.1), haze,
                rng.randrange(99))


def distance(b: Brush, rng: Random) -> None:
    b.box(0, 0, 1280, 400).fade((0, 0), (0, 400), (rgb(0x3C64A8), 1), (rgb(0x7C9CD0), 1),
                                (rgb(0xF0C4B4), 1), (rgb(0xFFE8B0), 1))
    b.glow(250, 350, 520, SUN, 0.8, 0.6)
    for x, y, wide, haze in ((80, 385, 150, 0.7), (330, 385, 130, 0.7), (540, 385, 190, 0.6),
                             (900, 380, 210, 0.55), (1250, 385, 220, 0.5), (720, 400, 210, 0.3),
                             (1090, 405, 230, 0.25)):
        with b.at(x, y):
            rocks.mountain(b, rng, wide, wide * 0.95, haze)
    b.box(0, 320, 1280, 90).fade((0, 320), (0, 400), (HAZE, 0), (HAZE, 0.9))
    hill(b, [(-20, 388), (200, 372), (480, 392), (760, 386), (950, 352), (1120, 372), (1300, 384)],
         rgb(0xB4C4A0), rgb(0x8CAC90), 90)
    far_off(b, buildings.keep, (950, 362), 0.27, 0.3)
    for x, y in (820, 388), (1100, 380), (1230, 392), (130, 388), (520, 402):
        grove(b, rng, ["fir"], (x, y), 66, 0.15, 0.4)


def valley(b: Brush, rng: Random) -> None:
    hill(b, [(-20, 424), (180, 440), (430, 420), (700, 432), (1000, 418), (1300, 436)],
         rgb(0xC8D078), rgb(0x78A858))
    b.blob((700, 431), (700, 431), (730, 432), (730, 432), (690, 452), (790, 482), (660, 540),
           (620, 720), (620, 720), (300, 720), (300, 720), (520, 540), (700, 484), (650, 452)).fade(
        (0, 430), (0, 640), (rgb(0xFFF0D0), 1), (rgb(0x7CC8D8), 1), (rgb(0x3A9CBE), 1))
    for _ in range(26):
        y = rng.uniform(530, 700)
        x = 600 - (y - 530) * 0.75 + rng.uniform(-1, 1) * (y - 490) * 0.45
        b.line((x, y), (x + rng.uniform(10, 34), y)).stroke(WHITE, 2, 0.45)
    for x, y in (880, 440), (1050, 438), (1210, 456):
        grove(b, rng, ["beech", "maple", "birch"], (x, y), 84, 0.24, 0.22)
    grove(b, rng, ["oak", "lime", "poplar"], (90, 456), 120, 0.26, 0.22)
    far_off(b, partial(buildings.windmill, turn=0.35), (600, 452), 0.3, 0.16)
    for name, x, y in (("oak", 450, 462), ("inn", 512, 474), ("cottage", 432, 488),
                       ("house", 574, 492), ("cherry", 500, 506), ("poplar", 384, 500)):
        far_off(b, PROPS[name].draw, (x, y), 0.3, 0.12)
    hill(b, [(-20, 530), (150, 548), (330, 620), (440, 730)], rgb(0x80B050), rgb(0x2C6448))
    grove(b, rng, ["oak", "lime"], (50, 600), 130, 0.6, 0.04)


def height(b: Brush, rng: Random) -> None:
    hill(b, [(540, 740), (640, 650), (800, 596), (1040, 566), (1300, 548)], rgb(0x4C8C44),
         rgb(0x245444), 200)
    for y, x in sorted((rng.uniform(590, 726), rng.uniform(600, 1280)) for _ in range(190)):
        if y > 590 + max(1000 - x, 0) ** 2 / 1500:
            with b.at(x, y, 1.5):
                if rng.random() < 0.12:
                    plants.flowers(b, rng, rng.choice([WHITE, rgb(0xFFE25A)]))
                else:
                    plants.tuft(b, rng, plants.DEEP[1], plants.LIME[1 if y > 650 else 2])
    far_off(b, PROPS["oak"].draw, (1262, 612), 1.9, 0)
    far_off(b, PROPS["mossy_rock"].draw, (700, 690), 1.2, 0)
    b.glow(990, 672, 260, rgb(0xFFC060), 0.4, 0.3)
    b.box(0, 0, 1280, 720).fade((0, 400), (0, 720), (DUSK, 0), (DUSK, 0.05), (DUSK, 0.35))


def camp(b: Brush, rng: Random, phase: float) -> None:
    for costume, x, y, side in ((figures.RANGER, 30, -62, -1), (figures.KNIGHT, -140, -36, 1),
                                (figures.MAGE, 150, -22, -1)):
        with b.at(x, y, 2.2 * side):
            figures.person(b, costume, figures.Pose(breath=phase + x * 0.002))
    with b.at(0, 0, 1.5):
        furniture.campfire(b, rng, phase * 2 % 1)


def write_title(folder: Path) -> None:
    surface = blank(1280, 720)
    brush, rng = Brush(surface), Random(4)
    for part in distance, valley, height:
        part(brush, rng)
    save(picture_of(surface), folder / "vista.jpg")
    save(centered(cloud, 480, 130), folder / "cloud.png")
    frames = [frame(partial(camp, phase=phase), (440, 270)) for phase in cycle(10)]
    save_sheet({"idle": Clip(frames)}, folder / "camp.json")
    squeeze(folder / "camp.png")
