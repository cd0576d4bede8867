"""Refuses the names of files that Linux allows and Windows does not."""

import re
from collections.abc import Iterable

from ..report import Failure

FORBIDDEN_LETTER = re.compile(r'[\x00-\x1f<>:"\\|?*]')
DEVICE = re.compile(r"(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$)", re.IGNORECASE)


def name_problem(name: str) -> str | None:
    if letter := FORBIDDEN_LETTER.search(name):
        return f"Windows allows no {letter[0]!r} in a name"
    if re.search("[\ud800-\udfff]", name):
        return "the name is not UTF-8"
    if name.endswith((".", " ")):
        return "Windows allows no dot or space at the end of a name"
    if device := DEVICE.match(name):
        return f'Windows keeps the name "{device[1]}" for a device'
    return None


def check_names(files: Iterable[str]) -> None:
    """`files` are paths inside a package."""
    seen: dict[str, str] = {}
    problems = []
    for file in files:
        if problem := next(filter(None, map(name_problem, file.split("/"))), None):
            problems.append(f"{file}: {problem}; rename it")
        elif file.lower() in seen:
            problems.append(f"{file}: to Windows, this is the same file as {seen[file.lower()]}; "
                            "rename one")
        seen[file.lower()] = file
    if problems:
        raise Failure("\n".join(problems))
