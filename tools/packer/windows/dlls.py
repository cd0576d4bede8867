"""Takes from a Windows Python the DLLs that the bundled part of it links."""

import json
import re
import shutil
from pathlib import Path

from ..notices import Notices
from ..programs import run
from ..report import files_in

# Windows has had the C library since version 10, though conda brings a copy.
PART_OF_WINDOWS = re.compile(r"api-ms-win-.*|ucrtbase\.dll")
DLL_FOLDERS = (".", "DLLs", "Library/bin")


def imported_dlls(binary: Path) -> list[str]:
    headers = run(["x86_64-w64-mingw32-objdump", "--private-headers", binary], env={"LC_ALL": "C"})
    return [name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)]


def bundle_dlls(runtime: Path, home: Path, notices: Notices) -> None:
    """Adds to `home` what the binaries in it need. One that `runtime` lacks is Windows's own."""
    offered = {file.name.lower(): file for folder in DLL_FOLDERS
               for file in (runtime / folder).glob("*.dll")
               if not PART_OF_WINDOWS.fullmatch(file.name.lower())}
    waiting = [file for file in files_in(home) if file.suffix.lower() in (".dll", ".pyd")]
    present = {file.name.lower() for file in waiting}
    while waiting:
        for name in imported_dlls(waiting.pop()):
            if name in offered and name not in present:
                present.add(name)
                waiting.append(shutil.copyfile(offered[name], home / offered[name].name))
                note_conda_package(runtime, offered[name], notices)


def note_conda_package(runtime: Path, dll: Path, notices: Notices) -> None:
    """conda leaves licences in its cache. Python's own installer has all in one, at the top."""
    for file in sorted(runtime.glob("conda-meta/*.json")):
        record = json.loads(file.read_bytes())
        files = [name.replace("\\", "/") for name in record.get("files", ())]
        if dll.relative_to(runtime).as_posix() not in files:
            continue
        licences = Path(record.get("extracted_package_dir", runtime), "info/licenses")
        texts = [text for text in files_in(licences)
                 if text.is_file() and text.suffix.lower() not in (".rtf", ".docx")]
        for text in texts:
            notices.add_file(f"{record['name']}: {text.name}", text)
        if not texts:
            notices.lacks(f"{dll.name} ({record.get('license', 'licence unknown')})")
