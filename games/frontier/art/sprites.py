"""Writes the props, and the sheets of all that moves."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import cairo
import numpy as np
from PIL import Image

from art.picture import Picture, save, straight
from art.sheet import Clip, save_sheet

from . import buildings, figures, furniture, tokens
from .brush import DUSK, Brush, Drawing, rgb, stamp
from .figures import Pose
from .props import PROPS

Figure = Callable[[Brush, Pose], None]


def picture_of(surface: cairo.ImageSurface) -> Picture:
    surface.flush()
    bgra = np.frombuffer(surface.get_data(), np.uint8).reshape(surface.get_height(), -1, 4)
    return straight(bgra[..., [2, 1, 0, 3]].astype(np.float32) / 255)


def squeeze(path: Path) -> None:
    """Gives a PNG a palette, which makes it about a third as large."""
    Image.open(path).quantize(256, Image.Quantize.LIBIMAGEQUANT).save(path, optimize=True)


def frame(draw: Drawing, size: Sequence[float], scale: float = 1, below: float = 12) -> Picture:
    return picture_of(stamp(draw, size, 1, scale, below).surface)


def centered(draw: Drawing, width: int, height: int) -> Picture:
    return frame(draw, (width, height), below=height / 2)


def cycle(count: int) -> list[float]:
    return [index / count for index in range(count)]


def figure_clips(figure: Figure, size: tuple[int, int], scale: float) -> dict[str, Clip]:
    def clip(poses: list[Pose], frame_ms: int, loops: bool = True) -> Clip:
        def drawing(pose: Pose) -> Drawing:
            return lambda b, _: figure(b, pose)

        return Clip([frame(drawing(pose), size, scale, 12 / scale) for pose in poses], frame_ms,
                    loops)

    step_ms = round(62 * math.sqrt(scale))
    return {"idle": clip([Pose(breath=t) for t in cycle(4)], 220),
            "walk": clip([Pose(stride=t) for t in cycle(8)], step_ms),
            "walk_away": clip([Pose(stride=t, away=True) for t in cycle(8)], step_ms),
            "strike": clip([Pose(strike=s) for s in (-0.5, -1, -0.9, 1, 0.8, 0.3)], 65, False),
            "fall": clip([Pose(fallen=f) for f in (0.15, 0.5, 0.9, 1)], 70, False)}


def person(costume: figures.Costume) -> Figure:
    return lambda b, pose: figures.person(b, costume, pose)


def looped(draw: Callable[[Brush, Random, float], None], size: tuple[int, int], count: int = 8,
           frame_ms: int = 90) -> Clip:
    def drawing(phase: float) -> Drawing:
        return lambda b, rng: draw(b, rng, phase)

    return Clip([frame(drawing(phase), size) for phase in cycle(count)], frame_ms)


def gauge_clips(color: int) -> dict[str, Clip]:
    return {str(tenths): Clip([centered(partial(tokens.gauge, share=(tenths + 0.5) / 10,
                                                color=rgb(color)), 52, 12)])
            for tenths in range(10)}


def mill(b: Brush, rng: Random, turn: float) -> None:
    b.glow(40, -14, 104, DUSK, 0.5, 0.25, 0.5)
    buildings.windmill(b, rng, turn)


def write_sprites(folder: Path) -> None:
    for name, prop in PROPS.items():
        save(picture_of(prop.stamp().surface), folder / "props" / f"{name}.png")
        squeeze(folder / "props" / f"{name}.png")

    cast = {"knight": (person(figures.KNIGHT), 1.1), "ranger": (person(figures.RANGER), 1.05),
            "mage": (person(figures.MAGE), 1.05), "raider": (person(figures.RAIDER), 0.95),
            "archer": (person(figures.ARCHER), 0.95), "warlord": (person(figures.WARLORD), 2.0),
            "wolf": (figures.wolf, 1.05)}
    sheets = {name: figure_clips(figure, (140, 104), scale)
              for name, (figure, scale) in cast.items()}
    for name, figure in (("sheep", figures.sheep), ("farmer", person(figures.FARMER)),
                         ("maid", person(figures.MAID))):
        clips = figure_clips(figure, (96, 92), 0.92)
        sheets[name] = {clip: replace(clips[clip], frame_ms=220 if clip == "idle" else 110)
                        for clip in ("idle", "walk", "walk_away")}

    def banner(cloth: int) -> Clip:
        return looped(lambda b, rng, t: furniture.banner(b, rng, t, rgb(cloth)), (132, 160))

    cold = Clip([frame(partial(furniture.beacon, phase=None), (116, 184))])
    shut = looped(furniture.chest, (92, 66), frame_ms=120)
    sheets |= {
        "beacon": {"waiting": cold, "ready": cold, "done": looped(furniture.beacon, (116, 184))},
        "chest": {"waiting": Clip(shut.frames[:1]), "ready": shut,
                  "done": Clip([frame(partial(furniture.chest, phase=None), (92, 66))])},
        "banner": {"waiting": banner(0x8C8494), "ready": banner(0xF6B52E),
                   "done": banner(0x3568C8)},
        "campfire": {"idle": looped(furniture.campfire, (80, 84))},
        "potion": {"idle": looped(furniture.potion, (52, 62), frame_ms=120)},
        "coin": {"idle": looped(furniture.coin, (28, 44))},
        "hero_gauge": gauge_clips(0x8CE060),
        "foe_gauge": gauge_clips(0xF04C3C),
        "windmill": {"idle": looped(mill, (292, 326), 15, 80)},
    }
    for name, clips in sheets.items():
        save_sheet(clips, folder / f"{name}.json")
        squeeze(folder / f"{name}.png")
    for name, (draw, width, height) in tokens.TOKENS.items():
        save(centered(draw, width, height), folder / f"{name}.png")
