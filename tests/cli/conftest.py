"""Fixtures for the tests that drive the built programs."""

import os
from pathlib import Path

import pytest

from program import ROOT, Program


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keeps what the programs bake out of the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def scrollwork():
    """The `scrollwork` command: the file that $SCROLLWORK names, or else the release build's."""
    path = Path(os.environ.get("SCROLLWORK", ROOT / "build/bin/scrollwork")).resolve()
    if not path.is_file():
        pytest.fail(f"{path} is not built; run ./test", pytrace=False)
    return Program(path)


@pytest.fixture(scope="session")
def sample_level():
    return ROOT / "examples/sample/meadow.tmx"
