"""A small game's files, and a way to run scripts on them."""

import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import scrollwork as sw

ROOT = Path(__file__).resolve().parents[2]
PACKAGES = Path(sw.__file__).parents[1]
COMMAND = PACKAGES.parent / "bin/scrollwork"

LEVEL = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="400" height="15" tilewidth="16" tileheight="16"
     backgroundcolor="#204060">
 <objectgroup id="1" name="collision">
  <object id="1" x="0" y="200" width="6400" height="40"/>
 </objectgroup>
 <objectgroup id="2" name="things">
  <object id="2" name="hero" type="player" x="34" y="176" width="12" height="24"/>
  <object id="3" name="first" type="coin" x="96" y="184" width="8" height="16"/>
  <object id="4" name="second" type="coin" x="136" y="184" width="8" height="16">
   <properties><property name="value" type="int" value="5"/></properties>
  </object>
  <object id="5" name="third" type="coin" x="176" y="184" width="8" height="16"/>
  <object id="6" name="far" type="bat" x="5000" y="100" width="8" height="8">
   <properties>
    <property name="mood" value="angry"/>
    <property name="prey" type="object" value="2"/>
    <property name="route" type="object" value="7"/>
   </properties>
  </object>
  <object id="7" name="route" x="10" y="20"><polyline points="0,0 30,40"/></object>
 </objectgroup>
</map>
"""

SETTINGS = """name = "yard"
levels = ["one.tmx", "two.tmx"]

[display]
size = [320, 240]

[rewind]
seconds = 5
"""

# What the scripts of the tests start with.
PRELUDE = """\
import scrollwork as sw
game = sw.Game()
game.board.score = 0
@game.component
class Coin:
    value: int = 1
"""


def write_game(folder):
    folder.mkdir()
    (folder / "game.toml").write_text(SETTINGS)
    for name in ("one.tmx", "two.tmx"):
        (folder / name).write_text(LEVEL)
    return folder


class Scripts:
    def __init__(self, folder):
        self.folder = folder
        self.log = folder.parent / "log.txt"
        self.env = {name: value for name, value in os.environ.items()
                    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "PYTHONDONTWRITEBYTECODE")}
        self.env |= {"PYTHONPATH": str(PACKAGES), "SDL_AUDIODRIVER": "dummy"}
        self._started = []

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for process in self._started:
            process.kill()
            process.wait()

    def write(self, code, name="main.py", prelude=PRELUDE):
        (self.folder / name).write_text(prelude + textwrap.dedent(code))
        return self.folder / name

    def run(self, code, *flags):
        return self.call(sys.executable, self.write(code), *flags)

    def call(self, *words):
        return subprocess.run(list(map(str, words)), env=self.env, capture_output=True, text=True,
                              timeout=60)

    def start(self, *flags, **env):
        """Starts main.py, with all its output going to `log`."""
        with self.log.open("w") as log:
            self._started.append(subprocess.Popen(
                [sys.executable, "-u", self.folder / "main.py", *map(str, flags)],
                env=env | self.env, stdout=log, stderr=log))
        return self._started[-1]

    def wait_for(self, text, times=1):
        """Gives the log once it holds that text."""
        deadline = time.monotonic() + 60
        while (log := self.log.read_text()).count(text) < times:
            if self._started[-1].poll() is not None:
                log = self.log.read_text()
                assert log.count(text) >= times, log
            assert time.monotonic() < deadline, log
            time.sleep(0.02)
        return log
