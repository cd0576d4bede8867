"""Drives the editor in a real window, with mouse and keys."""

import json
import os
import signal
import xml.etree.ElementTree as ElementTree

import numpy as np
import pytest
from PIL import Image

from desktop import until

BRICK, BLANK_LEVEL = (200, 40, 160), (0x2c, 0x31, 0x3c)

COIN_GAME = """
import scrollwork as sw

game = sw.Game(__file__.removesuffix("main.py"))

@game.component
class Coin:
    value: int = 1

@game.on_touch(sw.Player, Coin)
def collect(player: sw.Entity, coin: sw.Entity) -> None:
    print("reached a coin of", coin[Coin].value, flush=True)
    coin.destroy()

game.run()
"""


class Editor:
    """Finds its way by what the window shows."""

    def __init__(self, desktop):
        self.desktop = desktop
        self.corner = self.cell_size = self.pointer = None

    def keys(self, *keys):
        self.desktop.xdotool("key", *keys)

    def enter(self, text):
        self.desktop.xdotool("type", text)
        self.keys("Return")

    def title_becomes(self, title):
        until(lambda: self.desktop.xdotool("getwindowname", self.desktop.window) == title, title)

    def box_of(self, color, within=np.s_[:, :]):
        """The left, top, right and bottom of the pixels of one colour, if there are many."""
        picture = self.desktop.picture()
        found = np.zeros(picture.shape[:2], bool)
        found[within] = (picture[within] == color).all(axis=2)
        if found.sum() < 100:
            return None
        # The edge of a letter or of a panel can have the same colour.
        rows, columns = (np.nonzero(sums > sums.max() / 2)[0]
                         for sums in (found.sum(axis=1), found.sum(axis=0)))
        return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1

    def find_level(self, columns):
        """Shows the whole of an empty level in the maximised window, and measures it."""
        def whole_level():
            self.keys("Home")
            box = self.box_of(BLANK_LEVEL, np.s_[70:-30, 310:-290])
            wide = self.desktop.picture().shape[1] == 1600
            return box if wide and box and box[2] - box[0] > 900 else None
        left, top, right, _ = until(whole_level, "the level")
        self.corner, self.cell_size = np.array([left, top]), (right - left) / columns

    def pixel(self, cell):
        return (self.corner + (np.array(cell) + 0.5) * self.cell_size).astype(int)

    def drag(self, start, end):
        """A slow window manager holds presses back, and only a relative move waits its turn."""
        if self.pointer is None:
            self.desktop.xdotool("mousemove", "--window", self.desktop.window, *start)
            self.pointer = start
        move = ("mousemove_relative", "--")
        self.desktop.xdotool(*move, *np.subtract(start, self.pointer), "mousedown", 1,
                             *move, *np.subtract(end, start), "mouseup", 1)
        self.pointer = end

    def click(self, pixel):
        self.drag(pixel, pixel)

    def shows_brick(self, cell):
        x, y = self.pixel(cell)
        return tuple(self.desktop.picture()[y, x]) == BRICK

    def add_bricks(self):
        self.keys("ctrl+t")
        self.enter("bricks.png")
        self.keys("Return")  # Cut as the level's cells are.
        left, top, _, _ = until(lambda: self.box_of(BRICK, np.s_[:, :300]), "the palette")
        self.click((left + 5, top + 5))

    def place(self, prefab, cell):
        self.keys("shift+p")
        self.enter(prefab)
        self.click(self.pixel(cell))


@pytest.fixture
def folder(tmp_path):
    made = tmp_path / "game"
    made.mkdir()
    Image.new("RGB", (32, 16), BRICK).save(made / "bricks.png")
    return made


def filled_cells(level):
    layer = ElementTree.parse(level).find("layer[@name='collision']")
    cells = np.array(layer.findtext("data").split(","), int)
    rows, columns = np.nonzero(cells.reshape(int(layer.get("height")), -1))
    return set(zip(columns.tolist(), rows.tolist()))


def test_a_level_is_built_saved_and_played_to_a_coin(scrollwork, desktop, folder):
    (folder / "main.py").write_text(COIN_GAME)
    (folder / "game.toml").write_text('title = "Coins"\nlevels = ["first.tmx"]\n')
    level, said, editor = folder / "first.tmx", folder / "said.txt", Editor(desktop)
    with said.open("w") as out, desktop.playing(scrollwork, "edit", level, stdout=out) as process:
        editor.title_becomes("first.tmx - Scrollwork editor")
        editor.keys("Return")  # The new level, as it is offered.
        until(level.exists, "its file")
        editor.find_level(80)
        editor.add_bricks()
        editor.keys("u")
        editor.drag(editor.pixel((5, 30)), editor.pixel((24, 31)))
        editor.place("player", (7, 28))
        editor.place("coin", (14, 29))
        editor.title_becomes("first.tmx* - Scrollwork editor")
        editor.keys("ctrl+s")
        editor.title_becomes("first.tmx - Scrollwork editor")
        assert filled_cells(level) == {(x, y) for x in range(5, 25) for y in (30, 31)}
        objects = json.loads(scrollwork("inspect", level, "--json", check=True).stdout)["objects"]
        assert [one["class"] for one in objects] == ["player", "coin"]

        editor.keys("F5")
        editor.title_becomes("Coins")
        desktop.xdotool("keydown", "Right")
        until(lambda: "reached a coin of 1" in said.read_text(), "the coin")
        desktop.xdotool("keyup", "Right", "key", "F2")
        editor.title_becomes("first.tmx - Scrollwork editor")
        editor.keys("ctrl+q")
        assert process.wait(30) == 0


def test_a_killed_editor_offers_its_edits_again(scrollwork, desktop, folder):
    level, editor = folder / "cave.tmx", Editor(desktop)

    def kept():
        return list(desktop.folder.rglob("*.recovery"))

    with desktop.playing(scrollwork, "edit", level) as process:
        editor.title_becomes("cave.tmx - Scrollwork editor")
        editor.keys("Return")
        until(level.exists, "its file")
        editor.find_level(80)
        editor.add_bricks()
        editor.title_becomes("cave.tmx* - Scrollwork editor")
        editor.keys("ctrl+s")
        editor.title_becomes("cave.tmx - Scrollwork editor")
        assert not kept()
        editor.keys("u")
        editor.drag(editor.pixel((10, 20)), editor.pixel((19, 20)))
        until(lambda: editor.shows_brick((15, 20)), "the bricks")
        until(kept, "the autosave")
        os.kill(process.pid, signal.SIGKILL)
        process.wait()
    assert filled_cells(level) == set()

    with desktop.playing(scrollwork, "edit", level) as process:
        editor.title_becomes("cave.tmx - Scrollwork editor")
        editor.keys("Return")  # Recover.
        editor.title_becomes("cave.tmx* - Scrollwork editor")
        editor.keys("alt+F4")
        until(lambda: not editor.box_of(BRICK, np.s_[:, :300]), "the question, which dims the rest")
        editor.keys("Return")  # Save.
        assert process.wait(30) == 0
    assert filled_cells(level) == {(x, 20) for x in range(10, 20)}
    assert not kept()


def test_one_key_opens_the_editor_in_a_game_of_its_own(scrollwork, desktop):
    editor = Editor(desktop)
    with desktop.playing(scrollwork.path.with_name("first_game")) as process:
        editor.keys("F2")
        editor.title_becomes("meadow.tmx - Scrollwork editor")
        editor.keys("F2")
        editor.title_becomes("meadow.tmx - Scrollwork")
        editor.keys("alt+F4")
        assert process.wait(30) == 0


def test_it_takes_a_screenshot_with_no_display(scrollwork, sample_level, tmp_path):
    before = sample_level.read_bytes()
    scrollwork("edit", sample_level, "--frames", 3, "--screenshot", tmp_path / "a.png",
               env={"XDG_DATA_HOME": str(tmp_path)}, check=True)
    picture = np.array(Image.open(tmp_path / "a.png").convert("RGB"))
    assert tuple(picture[2, 700]) == (0x1a, 0x1d, 0x24), "the menu bar"
    assert picture[100:600, 350:950].std() > 30, "the level"
    assert sample_level.read_bytes() == before


@pytest.mark.parametrize("name, text, cause", [
    ("broken.tmx", "<map", "broken.tmx:1"),
    ("nowhere/new.tmx", None, "no such folder"),
])
def test_a_level_that_cannot_be_opened_is_named(scrollwork, tmp_path, name, text, cause):
    if text:
        (tmp_path / name).write_text(text)
    result = scrollwork("edit", tmp_path / name, "--headless", env={"XDG_DATA_HOME": str(tmp_path)})
    assert result.returncode == 1
    assert cause in result.stderr
