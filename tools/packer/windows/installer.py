"""Makes GAME-setup.exe with NSIS."""

import re
import shutil
import tempfile
from pathlib import Path, PureWindowsPath

from ..game import Game
from ..programs import run
from ..report import files_in, step
from .names import FORBIDDEN_LETTER, name_problem
from .resources import version_numbers, version_texts

UNINSTALLER = "uninstall.exe"
TEMPLATE = Path(__file__).with_name("installer.nsi")


def make_installer(game: Game, folder: Path, icon: Path) -> Path:
    """Writes it beside `folder`, all of which it installs."""
    step("Writing the installer")
    setup = folder.with_name(f"{game.name}-setup.exe")
    # The script names what it reads by fixed names, since NSIS cannot quote every path.
    with tempfile.TemporaryDirectory(dir=folder.parent) as name:
        work = Path(name)
        (work / "files").symlink_to(folder)
        shutil.copyfile(icon, work / "game.ico")
        (work / "setup.nsi").write_text(installer_script(game, folder), encoding="utf-8-sig")
        run(["makensis", "-V2", "-NOCONFIG", "setup.nsi"], cwd=work, env={"LC_ALL": "C.UTF-8"})
        (work / "setup.exe").rename(setup)
    return setup


def installer_script(game: Game, folder: Path) -> str:
    def installed(path: Path) -> str:
        return f'"$INSTDIR\\{escaped(str(PureWindowsPath(path.relative_to(folder))))}"'

    files = files_in(folder)
    # Each before the one that holds it.
    folders = sorted(filter(Path.is_dir, folder.rglob("*")), reverse=True)
    shortcut = FORBIDDEN_LETTER.sub("", game.title.replace("/", " ")).strip(". ")
    words = {
        "name": game.name,
        "title": escaped(game.title),
        "shortcut": escaped(shortcut) if shortcut and not name_problem(shortcut) else game.name,
        "release": game.options.release,
        "publisher": escaped(game.options.publisher),
        "numbers": ".".join(map(str, version_numbers(game.options.release))),
        # These are never expanded, so a dollar sign stands for itself.
        "version_keys": "\n".join(f'VIAddVersionKey {key} "{quotable(text)}"'
                                  for key, text in version_texts(game).items()),
        "kilobytes": str(sum(file.stat().st_size for file in files) // 1024),
        "uninstaller": UNINSTALLER,
        "removals": "\n".join([*(f"    Delete {installed(file)}" for file in files),
                               *(f"    RMDir {installed(each)}" for each in folders)]),
    }
    return re.sub(r"@(\w+)@", lambda word: words[word[1]], TEMPLATE.read_text(encoding="utf-8"))


def quotable(text: str) -> str:
    """The preprocessor would expand ${NAME} and $%NAME%, even after another dollar sign."""
    return " ".join(text.splitlines()).translate(
        {ord("{"): "${U+7B}", ord("%"): "${U+25}", ord('"'): '$\\"'})


def escaped(text: str) -> str:
    """For between quotes, where a dollar sign would start a variable."""
    return quotable(text.replace("$", "$$"))
