"""Where programs are measured: a display of their own, the scenes' files, and private folders."""

import json
import os
import subprocess
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ROOT / "build/bin"
FOLDER = ROOT / "build/figures"
# Mesa then checks each call and draws nothing. Its thread would leak and crash on buffer updates.
NO_DRAWING = {"GALLIUM_NOOP": "1", "GALLIUM_THREAD": "0"}

Result = dict[str, Any]


class Rig:
    def __init__(self, display: str, build: Path = ROOT / "build") -> None:
        """With no display, programs draw offscreen."""
        private = {f"XDG_{kind}_HOME": str(FOLDER / "home") for kind in ("CACHE", "CONFIG", "DATA")}
        unusual = "WAYLAND_DISPLAY", "PYTHONDONTWRITEBYTECODE", *NO_DRAWING
        self._env = {name: value for name, value in os.environ.items() if name not in unusual}
        self._env |= {**private, "LIBGL_ALWAYS_SOFTWARE": "1", "SDL_AUDIODRIVER": "dummy",
                      "PYTHONPATH": str(build / "python"), "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        self._env |= {"DISPLAY": display} if display else {"SDL_VIDEODRIVER": "offscreen"}
        (FOLDER / "home").mkdir(parents=True, exist_ok=True)

    def run(self, *command: object, draws: bool = True) -> str:
        """Gives what it prints, and ends the measuring if it fails."""
        words = list(map(str, command))
        done = subprocess.run(words, env=self._env if draws else self._env | NO_DRAWING, cwd=ROOT,
                              capture_output=True, text=True, errors="replace")
        if done.returncode != 0:
            sys.exit(f"{' '.join(words)} failed:\n{(done.stdout + done.stderr)[-2000:]}")
        return done.stdout

    def scene(self, program: list[object], scene: str, frames: int, *, draws: bool,
              screenshot: Path | None = None) -> list[Result]:
        output = self.run(*program, scene, frames, self.assets(), screenshot or "-", draws=draws)
        return [json.loads(line) for line in output.splitlines() if line.startswith("{")]

    def assets(self) -> Path:
        script = ROOT / "bench/make_assets.py"
        folder = FOLDER / f"assets-{zlib.crc32(script.read_bytes()):08x}"
        if not (folder / "complete").exists():
            self.run(sys.executable, script, folder)
            (folder / "complete").touch()
        return folder


@contextmanager
def open_rig() -> Iterator[Rig]:
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"],
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        assert server.stdout is not None
        yield Rig(":" + server.stdout.readline().strip())
    finally:
        server.terminate()
        server.wait()
