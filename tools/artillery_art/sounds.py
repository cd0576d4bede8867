"""Guns, water and a fanfare."""

from pathlib import Path

from sound import instruments as band
from sound.jingles import run
from sound.noises import bubbles, explosion, grit, hiss, knock, thump
from sound.signals import layered
from sound.studio import effect, save


def save_sounds(folder: Path) -> None:
    effects = {
        "shot": effect(layered(thump(220, 55, 0.09), hiss(900, 3, 0.07)), -15),
        "blast": effect(layered(explosion(1.3), (0.15, 0.2 * grit(0.8, 50, 400, 3000))), -13),
        "splash": effect(layered(hiss(1800, 3, 0.16, 0.02), 0.4 * bubbles(0.6, 14, 250, 900)), -18),
        "turn": effect(run(band.MARIMBA, "d5 a5", 0.08), -21),
        "win": effect(run(band.MARIMBA, "g4 c5 e5 g5 e5 g5 c6", 0.11, 0.5), -14),
        "menu_move": effect(knock(620), -23),
        "menu_choose": effect(run(band.MARIMBA, "c5 g5", 0.06), -18),
    }
    for name, signal in effects.items():
        save(signal, folder / f"{name}.ogg", 2)
