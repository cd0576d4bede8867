"""A real desktop: Xvfb, a window manager, and xdotool to drive them."""

import io
import os
import subprocess
import time
from contextlib import contextmanager

import numpy as np
import pytest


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
    def playing(self, *command, title="Scrollwork", **options):
        with running(*command, env=self.env, **options) as process:
            # xdotool cannot read the title of a program that has set its locale, as Python does.
            self.window = until(lambda: self.xdotool("search", "--onlyvisible", "--name", title)
                                or self.xdotool("search", "--onlyvisible", "--pid", process.pid),
                                "the window")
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
