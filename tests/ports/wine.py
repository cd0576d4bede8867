"""A Windows of the tests' own: a fresh wine prefix on a display that nobody sees."""

import os
import pty
import re
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path, PureWindowsPath

import pytest

SCREEN = "1600x900"


def until(look, what):
    """Returns the first true value that `look` gives."""
    deadline = time.monotonic() + 40
    while time.monotonic() < deadline:
        if found := look():
            return found
        time.sleep(0.1)
    pytest.fail(f"gave up waiting for {what}")


class Wine:
    def __init__(self, prefix, display):
        self.drive = prefix / "drive_c"
        self.env = {"PATH": os.environ["PATH"], "HOME": str(prefix), "DISPLAY": display,
                    "LC_ALL": "C.UTF-8", "WINEPREFIX": str(prefix), "WINEDEBUG": "-all",
                    "SDL_AUDIODRIVER": "dummy",
                    # No offer to download .NET or a browser, and no entries in the real menus.
                    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}

    @property
    def app_data(self):
        return next(self.drive.glob("users/*/AppData/Roaming"))

    def name_of(self, path):
        """A path of this machine as Windows programs know it."""
        if path.is_relative_to(self.drive):
            return str(PureWindowsPath("C:/", path.relative_to(self.drive)))
        return str(PureWindowsPath("Z:/", path))

    def command(self, *words):
        return ["wine", *(self.name_of(it) if isinstance(it, Path) else str(it) for it in words)]

    def __call__(self, *words, status=0):
        """Runs a Windows program to its end. Returns what it printed, on either stream."""
        result = subprocess.run(self.command(*words), env=self.env, cwd=self.drive, timeout=600,
                                stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, encoding="utf-8", errors="replace")
        assert result.returncode == status, result.stdout
        return result.stdout

    def in_console(self, batch_file):
        """What a batch file shows in a console."""
        ours, theirs = pty.openpty()
        shown = b""
        with subprocess.Popen(["setsid", "--ctty", *self.command("cmd", "/c", batch_file.name)],
                              env=self.env, cwd=batch_file.parent, stdin=theirs, stdout=theirs,
                              stderr=theirs):
            os.close(theirs)
            with suppress(OSError):  # That is how a terminal ends.
                while more := os.read(ours, 4096):
                    shown += more
        os.close(ours)
        return re.sub(r"\x1b\[[?0-9;]*[A-Za-z]", "", shown.decode(errors="replace"))

    @contextmanager
    def running(self, *words):
        # Under wine, Python cannot start on the files in which pytest captures output.
        with subprocess.Popen(self.command(*words), env=self.env, cwd=self.drive,
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT) as process:
            try:
                yield process
            finally:
                process.kill()

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *words], env=self.env, capture_output=True,
                              text=True).stdout.strip()

    def window(self, title):
        return until(lambda: self.xdotool("search", "--onlyvisible", "--name", f"^{title}$"),
                     f'the window "{title}"')

    def size_of(self, window):
        return self.xdotool("getwindowgeometry", window).rpartition(" ")[2]

    def press(self, keys):
        """Gives the program time to act on them, too."""
        self.xdotool("key", "--delay", "100", keys, "sleep", "1")

    def install(self, setup, folder):
        # NSIS takes the rest of the line for the folder, and no quotes.
        self(setup, "/S", *f"/D={self.name_of(folder)}".split(" "))

    def uninstall(self, folder, name):
        self(folder / "uninstall.exe", "/S")
        # It goes on in a copy of itself, whose last step this is.
        until(lambda: name not in self.installed(), "the uninstaller")

    def installed(self):
        """The list of Windows's "Apps & features", as text."""
        return self("uninstaller", "--list")

    def shortcuts(self):
        return sorted(file.stem for file in self.app_data.rglob("*.lnk"))


@contextmanager
def fresh_wine(prefix):
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", f"{SCREEN}x24"], text=True,
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        wine = Wine(prefix, f":{server.stdout.readline().strip()}")
        try:
            # Its services would otherwise inherit a program's pipes, and keep them open.
            for step in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
                subprocess.run(step, env=wine.env, check=True, stdout=subprocess.DEVNULL,
                               stderr=subprocess.DEVNULL)
            yield wine
        finally:
            subprocess.run(["wineserver", "--kill"], env=wine.env)
            server.terminate()
