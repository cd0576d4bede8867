"""The web target: a folder that any file server can serve. docs/shipping.md describes it."""

from pathlib import Path

from ..building import build_engine, build_game
from ..cross import cross_toolchain, need_cross_tools
from ..game import Game
from ..job import Job
from ..report import Failure, step
from .site import write_site


def prepare(game: Game, runtime: Path | None) -> None:
    if game.script:
        raise Failure(f"{game.script}: only C++ games can be packed for the web, since no Python "
                      "runs there; pack this one with --target linux or --target windows")
    if runtime is not None:
        raise Failure("--runtime is for a Python game on Windows; the web needs none")
    need_cross_tools("web")


def pack(job: Job) -> list[Path]:
    toolchain = cross_toolchain(job.engine, "web", job.notices)
    job.notices.add_package("emscripten")  # Its JavaScript, and the C and C++ libraries.
    prefix = build_engine(job.engine, toolchain)
    script = build_game(job.engine, job.game, toolchain, prefix,
                        [f"-DSHIP_SCRIPT={job.engine.sources / 'cmake/ship/Web.cmake'}"])
    laid_out = job.bench / ".files"
    job.lay_out(laid_out)
    site = job.bench / f"{job.game.name}-web"
    step("Compressing")
    first_bytes = write_site(site, job.game, script, laid_out, job.assets.backdrops)
    step(f"A player downloads {first_bytes / 1e6:.1f} MB before the game starts")
    return [site]
