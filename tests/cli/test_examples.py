"""The programs under examples/."""

import numpy as np
from program import ROOT, Program
from PIL import Image


def test_the_first_game_is_short_and_scores_coins(scrollwork, tmp_path):
    assert len((ROOT / "examples/first_game.cpp").read_text().splitlines()) <= 40
    first_game = Program(scrollwork.path.with_name("first_game"))

    def score_after(keys):
        (tmp_path / "keys").write_text(keys)
        first_game("--headless", "--frames", 100, "--input", tmp_path / "keys",
                   "--screenshot", tmp_path / "a.png", check=True)
        corner = np.asarray(Image.open(tmp_path / "a.png").convert("RGB"))[:60, :200]
        return (corner == 255).all(axis=2)

    idle = score_after("")
    assert idle.sum() > 300
    assert (score_after("0 left 1") == idle).all()
    assert (score_after("0 right 1") != idle).any()
