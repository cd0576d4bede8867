"""Frontier as it is built, with its painting."""

import json

import numpy as np
import pytest
from program import ROOT, Program
from PIL import Image

GAME = ROOT / "games/frontier"


@pytest.fixture
def frontier(scrollwork):
    return Program(scrollwork.path.with_name("frontier"))


def test_the_painting_is_whole_and_matches_the_copy_under_the_drawing(monkeypatch):
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", None)
    painting = Image.open(GAME / "painting/land.jpg")
    assert painting.size == (16384, 8192)
    painting.draft("RGB", (2048, 1024))
    copy = Image.open(GAME / "levels/land_small.jpg")
    made, kept = (np.asarray(image.reduce(32), dtype=float) for image in (painting, copy))
    assert np.abs(made - kept).max() < 24, "run tools/paint.py frontier copies"


def test_a_mission_shows_the_painting_in_few_draw_calls(frontier, tmp_path):
    stats, shot = tmp_path / "stats.json", tmp_path / "shot.png"
    result = frontier("--headless", "--demo", "--level", 1, "--frames", 40, "--stats", stats,
                      "--screenshot", shot, check=True)
    assert "warning" not in result.stderr
    assert json.loads(stats.read_text())["draw_calls_max"] <= 12
    red, green, blue = np.moveaxis(np.asarray(Image.open(shot).convert("RGB"), dtype=int), -1, 0)
    assert np.mean((green > red) & (green > blue + 30)) > 0.3, "Saltmere stands on grass"
