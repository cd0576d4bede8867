"""Drives the real window, under Xvfb and a window manager, with xdotool."""

import json

import numpy as np
import pytest
from PIL import Image

from desktop import until

COLUMNS, ROWS, SIDE = 200, 100, 16


def cell_at(desktop, x, y):
    """The column and row of the map's cell at a pixel, or None before it is drawn."""
    picture = desktop.picture()
    if y >= picture.shape[0] or x >= picture.shape[1] or picture[y, x, 2] != 200:
        return None
    return tuple(picture[y, x, :2])


def resting_cell(desktop, x, y):
    seen = []

    def has_stopped():
        seen.append(cell_at(desktop, x, y))
        return seen[-1] if seen[-8:] == [seen[-1]] * 8 else None
    return until(has_stopped, "the view to rest")


@pytest.fixture
def painted_map(tmp_path):
    """A map in which a cell's red and green are its column and row."""
    rows, columns = np.mgrid[:ROWS * SIDE, :COLUMNS * SIDE] // SIDE
    pixels = np.dstack([columns, rows, np.full_like(rows, 200)]).astype(np.uint8)
    Image.fromarray(pixels).save(tmp_path / "cells.png", compress_level=1)
    size = f'width="{COLUMNS}" height="{ROWS}"'
    tile = f'tilewidth="{SIDE}" tileheight="{SIDE}"'
    cells = ",".join(map(str, range(1, COLUMNS * ROWS + 1)))
    (tmp_path / "map.tmx").write_text(
        f'<map orientation="orthogonal" {size} {tile}><tileset firstgid="1" name="a" {tile}>'
        f'<image source="cells.png"/></tileset><layer name="a" {size}>'
        f'<data encoding="csv">{cells}</data></layer></map>')
    return tmp_path / "map.tmx"


def test_keys_dragging_and_the_wheel_move_the_free_camera(scrollwork, desktop, painted_map):
    stats = painted_map.with_name("stats.json")
    with desktop.playing(scrollwork, "play", painted_map, "--stats", stats) as process:
        assert resting_cell(desktop, 8, 360) == (0, 50)

        desktop.xdotool("keydown", "Right")
        until(lambda: cell_at(desktop, 8, 360)[0] > 8, "scrolling")
        desktop.xdotool("keyup", "Right")

        # What is grabbed stays under the pointer, and so does what is zoomed into.
        # A cell either way is allowed, since the view may rest on a border between two.
        def shows(x, y, cell):
            return np.abs(np.subtract(cell_at(desktop, x, y) or (-9, -9), cell)).max() <= 1

        grabbed = resting_cell(desktop, 200, 300)
        desktop.xdotool("mousemove", "--window", desktop.window, 200, 300, "mousedown", 1,
                        "mousemove", "--window", desktop.window, 270, 500, "mouseup", 1)
        until(lambda: shows(270, 500, grabbed), "the drag")
        desktop.xdotool("click", "--repeat", 4, 4)
        until(lambda: shows(270 + 960, 500, (grabbed[0] + 30, grabbed[1])), "twice the zoom")
        assert shows(270, 500, grabbed)

        desktop.xdotool("key", "Escape")
        assert process.wait(30) == 0
    assert json.loads(stats.read_text())["draw_calls_max"] == 1


def test_the_map_fills_a_resized_or_full_screen_window(scrollwork, desktop, painted_map):
    def is_filled_at(width, height):
        picture = desktop.picture()
        return picture.shape[:2] == (height, width) and (picture[..., 2] == 200).all()

    with desktop.playing(scrollwork, "play", painted_map):
        until(lambda: is_filled_at(1280, 720), "the first frame")
        desktop.xdotool("windowsize", desktop.window, 701, 803)
        until(lambda: is_filled_at(701, 803), "the new size")
        desktop.xdotool("key", "F11")
        until(lambda: is_filled_at(1600, 900), "full screen")
        desktop.xdotool("key", "F11")
        until(lambda: is_filled_at(701, 803), "the window again")


def test_a_run_played_by_hand_replays(scrollwork, desktop, tmp_path, sample_level):
    tape, by_hand, again = tmp_path / "run.replay", tmp_path / "a.json", tmp_path / "b.json"
    with desktop.playing(scrollwork, "play", sample_level, "--record", tape,
                         "--stats", by_hand) as process:
        until(lambda: desktop.picture().std() > 20, "the first frame")
        desktop.xdotool("keydown", "Right", "sleep", 0.5, "key", "space", "sleep", 0.5,
                        "keyup", "Right", "key", "alt+F4")
        assert process.wait(30) == 0
    scrollwork("play", sample_level, "--no-draw", "--replay", tape, "--stats", again, check=True)
    first, second = json.loads(by_hand.read_text()), json.loads(again.read_text())
    assert first["player"]["x"] > 410
    assert (first["hash"], first["player"]) == (second["hash"], second["player"])
