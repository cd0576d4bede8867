"""`scrollwork pack`: the steps that all targets share."""

import importlib
from pathlib import Path

from .assets import choose_assets
from .engine import Engine
from .game import read_game
from .job import Job
from .notices import Notices
from .output import deliver, workbench
from .report import size_text

TARGETS = ("linux", "windows", "web")


def pack(engine: Engine, folder: Path, target_name: str, output: Path, *,
         runtime: Path | None = None, console: bool = False) -> None:
    target = importlib.import_module(f".{target_name}", __package__)
    game = read_game(folder, console=console)
    runtime = runtime.resolve() if runtime else None
    target.prepare(game, runtime)
    with workbench(output) as bench:
        assets = choose_assets(engine, game, output)
        notices = Notices()
        notices.add_folder(game.title, game.folder)
        notices.add_folder("Scrollwork", engine.sources)
        notices.add_built_in(engine.parts / "notices", with_python=game.script is not None)
        products = target.pack(Job(engine, game, assets, notices, bench.resolve(), runtime))
        for product in deliver(products, output):
            print(f"{product}: {size_text(product)}")
