#!/usr/bin/python3
"""Plays a game's score, games/NAME/art/score.py, into its sounds and music folders."""

import argparse
import importlib
import sys
from pathlib import Path

from sound.studio import save

ROOT = Path(__file__).resolve().parents[1]
MUSIC_QUALITY, EFFECT_QUALITY = 1, 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=sorted(score.parts[-3]
                                               for score in ROOT.glob("games/*/art/score.py")))
    parser.add_argument("tracks", nargs="*", help='only these; "sounds" stands for the effects')
    parser.add_argument("-o", dest="folder", type=Path, help="in place of the game's folder")
    arguments = parser.parse_args()
    sys.path.append(str(ROOT))
    score = importlib.import_module(f"games.{arguments.game}.art.score")
    songs = {song.__name__: song for song in score.SONGS}
    known = ["sounds", *songs]
    if unknown := [name for name in arguments.tracks if name not in known]:
        parser.error(f'there is no track "{unknown[0]}"; choose from {", ".join(known)}')

    folder = arguments.folder or ROOT / "games" / arguments.game
    for name in arguments.tracks or known:
        if name in songs:
            save(songs[name]().loop(), folder / "music" / f"{name}.ogg",
                 getattr(score, "MUSIC_QUALITY", MUSIC_QUALITY))
        else:
            for effect, signal in score.effects().items():
                save(signal, folder / "sounds" / f"{effect}.ogg", EFFECT_QUALITY)


if __name__ == "__main__":
    main()
