"""The Python code of a package, for any target."""

import shutil
from pathlib import Path

from .job import Job
from .modules import Runtime, bundle_modules, compile_module, find_modules, note_packages
from .report import step

START = "_start_game"  # Run it with `python -m`.


def add_python_code(job: Job, runtime: Runtime, core: Path, data: Path,
                    library: Path) -> dict[Path, Path]:
    """Writes the game's modules to `data`, and all that they need to `library`, as bytecode.

    `core` is the engine's extension module, as linked for shipping. Returns the extension modules:
    each copy, with where it came from.
    """
    modules = find_modules(job.game, job.engine.sources / "python", runtime)
    step(f"Bundling {len(modules)} Python modules")
    extensions = bundle_modules(job.game, modules, runtime, data, library)
    note_packages(modules, runtime, job.notices)

    extensions[library / "scrollwork" / core.name] = core
    shutil.copyfile(core, library / "scrollwork" / core.name)

    start = job.bench / f"{START}.py"
    text = Path(__file__).with_name("start_game.py").read_text(encoding="utf-8")
    start.write_text(text.replace("HAS_CONSOLE = False",
                                  f"HAS_CONSOLE = {job.game.options.console}"), encoding="utf-8")
    compile_module(start, library / f"{START}.pyc", start.name)
    start.unlink()
    return extensions
