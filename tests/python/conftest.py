"""Fixtures for the tests of the Python module."""

import pytest

import scrollwork as sw
from grove import write_grove
from yard import Scripts, write_game


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))


@pytest.fixture
def folder(tmp_path):
    """A game's files: two levels, each a floor with a player, three coins and a far bat."""
    return write_game(tmp_path / "game")


@pytest.fixture
def game(folder):
    """A game of those files, to which nothing has been added."""
    return sw.Game(folder)


@pytest.fixture
def scripts(folder):
    """Runs Python in that folder, in processes of its own."""
    with Scripts(folder) as runner:
        yield runner


@pytest.fixture
def grove(tmp_path):
    """Another game's files, with tiles, terrain, art and sound."""
    return write_grove(tmp_path / "grove")


@pytest.fixture
def stage(grove):
    """The first level of that game, before its first tick."""
    with sw.Game(grove).start() as session:
        yield session.stage
