"""One installation, and the games that it writes, serve all these tests."""

import functools
import shutil
from pathlib import Path

import pytest

from outside import BUILD, ROOT, succeed


@pytest.fixture(scope="session", autouse=True)
def private_builds(tmp_path_factory):
    """Keeps the packer's builds and bakes out of the user's own cache. ccache stays where it is."""
    cache = tmp_path_factory.mktemp("cache")
    if shutil.which("ccache"):
        compiled = Path(succeed("ccache", "--get-config", "cache_dir").stdout.rstrip("\n"))
        compiled.mkdir(parents=True, exist_ok=True)
        (cache / "ccache").symlink_to(compiled)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(cache))
        yield


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """It has been moved since it was installed, to a path with a space."""
    folder = tmp_path_factory.mktemp("installed")
    succeed("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved here")


@pytest.fixture(scope="session")
def installed(prefix):
    return prefix / "bin/scrollwork"


@pytest.fixture(scope="session")
def new_game(installed, tmp_path_factory):
    """Gives the folder of a template in a language. Tests share it, and must not change it."""
    @functools.cache
    def make(template, language):
        folder = tmp_path_factory.mktemp("games") / f"My {template}"
        succeed(installed, "new", folder, f"--{language}", "--template", template)
        return folder
    return make


@pytest.fixture
def own_game(new_game, tmp_path):
    """A Python platformer that a test may change."""
    return shutil.copytree(new_game("platformer", "python"), tmp_path / "game")


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """A git URL of the working tree's code, which need not be committed."""
    folder = tmp_path_factory.mktemp("git") / "scrollwork"
    shutil.copytree(ROOT, folder, ignore=lambda parent, names: [
        name for name in names if name.startswith((".", "__pycache__"))
        or (name == "build" and parent == str(ROOT)) or name.endswith((".png", ".jpg", ".ogg"))])
    for command in (["init", "--initial-branch=main"], ["add", "--all"],
                    ["commit", "--quiet", "--no-gpg-sign", "--message=All"]):
        succeed("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *command,
                cwd=folder)
    return folder.as_uri()
