"""Drives the real window, under Xvfb and a window manager, with xdotool."""

import io
import json
import os
import subprocess
import time
from contextlib import contextmanager

import numpy as np
import pytest
from PIL import Image

COLUMNS, ROWS, SIDE = 200, 100, 16


def until(look, what):
    """Returns the first true value that `look` gives."""
    deadline = time.monotonic() + 60
    while time.monotonic() < deadline:
        if found := look():
            return found
        time.sleep(0.05)
    pytest.fail(f"gave up waiting for {what}")


@contextmanager
def running(*command, **options):
    process = subprocess.Popen(list(map(str, command)), **options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(10)
        except subprocess.TimeoutExpired:
            process.kill()


class Desktop:
    def __init__(self, display, folder):
        self.folder = folder
        self.env = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11",
                    "SDL_AUDIODRIVER": "dummy",
                    "XDG_DATA_HOME": str(folder), "XDG_CACHE_HOME": str(folder)}
        self.window = None

    def run(self, *command):
        return subprocess.run(list(map(str, command)), env=self.env, capture_output=True).stdout

    def xdotool(self, *words):
        return self.run("xdotool", *words).decode().strip()

    @contextmanager
    def playing(self, *command, title="Scrollwork"):
        with running(*command, env=self.env) as process:
            self.window = until(lambda: self.xdotool("search", "--onlyvisible", "--name",
                                                     title), "the window")
            self.xdotool("windowactivate", "--sync", self.window)
            yield process

    def picture(self):
        dump = io.BytesIO(self.run("xwd", "-silent", "-nobdrs", "-id", self.window))
        header = np.frombuffer(dump.read(100), ">u4")
        if len(header) < 25:  # The window is changing size.
            return np.zeros((1, 1, 3), int)
        width, height, row_bytes = header[4], header[5], header[12]
        dump.seek(header[0] + 12 * header[19])
        rows = np.frombuffer(dump.read(), np.uint8).reshape(height, row_bytes)
        depth = header[11] // 8
        return rows[:, :width * depth].reshape(height, width, depth)[..., 2::-1].astype(int)

    def cell_at(self, x, y):
        """The column and row of the map's cell at a pixel, or None before it is drawn."""
        picture = self.picture()
        if y >= picture.shape[0] or x >= picture.shape[1] or picture[y, x, 2] != 200:
            return None
        return tuple(picture[y, x, :2])

    def resting_cell(self, x, y):
        seen = []

        def has_stopped():
            seen.append(self.cell_at(x, y))
            return seen[-1] if seen[-8:] == [seen[-1]] * 8 else None
        return until(has_stopped, "the view to rest")


@pytest.fixture
def desktop(tmp_path):
    # A server that resets when its last client leaves would turn the window manager away.
    with running("Xvfb", "-displayfd", 1, "-screen", 0, "1600x900x24", "-nolisten", "tcp",
                 "-noreset", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        made = Desktop(":" + server.stdout.readline().decode().strip(), tmp_path)
        with running("openbox", env=made.env, stderr=subprocess.DEVNULL):
            until(lambda: b"window id" in made.run("xprop", "-root", "_NET_SUPPORTING_WM_CHECK"),
                  "the window manager")
            yield made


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
        assert desktop.resting_cell(8, 360) == (0, 50)

        desktop.xdotool("keydown", "Right")
        until(lambda: desktop.cell_at(8, 360)[0] > 8, "scrolling")
        desktop.xdotool("keyup", "Right")

        # What is grabbed stays under the pointer, and so does what is zoomed into.
        # A cell either way is allowed, since the view may rest on a border between two.
        def shows(x, y, cell):
            return np.abs(np.subtract(desktop.cell_at(x, y) or (-9, -9), cell)).max() <= 1

        grabbed = desktop.resting_cell(200, 300)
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
