"""What a target is given.

A target is a module of this package, named as `--target` names it, with two functions:

    def prepare(game: Game, runtime: Path | None) -> None
        Fails at once if a tool is missing, or if this game cannot be packed for the target.

    def pack(job: Job) -> list[Path]
        Makes the packages, files or folders, in `job.bench`, and returns them.
"""

from dataclasses import dataclass
from pathlib import Path

from .assets import Assets, check_gathered, copy_assets
from .engine import Engine
from .game import Game
from .notices import Notices


@dataclass(frozen=True)
class Job:
    engine: Engine
    game: Game
    assets: Assets  # Checked already.
    notices: Notices  # Holds the game's own, and what is built into the engine for every target.
    bench: Path  # An empty folder, which is removed afterwards.
    runtime: Path | None  # --runtime

    def lay_out(self, folder: Path) -> None:
        """Writes `data/`, which holds `icon.png` too, and LICENCES.txt. Add all notices first.

        A shipped C++ program looks for `data/` beside itself.
        """
        copy_assets(self.engine, self.game, self.assets, folder / "data")
        self.notices.write(folder / "LICENCES.txt")
        check_gathered(self.engine, self.game, folder / "data")
