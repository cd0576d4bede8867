"""A few effects for each template."""

from collections.abc import Callable
from pathlib import Path

from sound import instruments as band
from sound.jingles import run
from sound.noises import bubble, explosion, grit, hiss, knock, thump
from sound.signals import Signal, glide, layered, struck, wave
from sound.studio import effect, save

EFFECTS: dict[str, Callable[[], Signal]] = {
    "menu_move": lambda: effect(knock(780), -23),
    "menu_choose": lambda: effect(run(band.MARIMBA, "g5 d6", 0.06), -18),
    "win": lambda: effect(run(band.MARIMBA, "c5 e5 g5 c6 g5 c6 e6", 0.1, 0.4), -14),
    "hurt": lambda: effect(layered(struck(wave(glide(0.35, 520, 140), (1, 0.5, 0.3)), 0.12),
                                   thump(180, 70, 0.04)), -15),
    "collect": lambda: effect(struck(run(band.GLOCKENSPIEL, "b5 e6", 0.06), 0.18), -19),
    "bounce": lambda: effect(bubble(240, 0.05), -16),
    "shot": lambda: effect(struck(wave(glide(0.14, 1500, 420), (1, 0.3)), 0.04), -26),
    "blast": lambda: effect(explosion(0.6), -16),
    "dig": lambda: effect(layered(grit(0.12, 30, 400, 3000), hiss(600, 2, 0.03, 0.008)), -23),
}
EVERYWHERE = ("menu_move", "menu_choose", "win", "hurt")
OWN = {"platformer": ("collect", "bounce"), "shooter": ("shot", "blast"),
       "digger": ("collect", "dig"), "topdown": ("collect",)}


def save_sounds(template: str, folder: Path) -> None:
    for name in (*EVERYWHERE, *OWN[template]):
        save(EFFECTS[name](), folder / f"{name}.ogg", 2)
