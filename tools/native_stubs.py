#!/usr/bin/python3
"""Writes the stubs of src/python/parts from the signatures in the built extension.

mypy then checks the package's calls against the real C++ types. Run it after changing a binding:

    PYTHONPATH=build/python tools/native_stubs.py
"""

import importlib
import re
import textwrap
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parents[1]
STUBS = ROOT / "python/scrollwork/_core"

BUILT_IN = {"Tuple": "tuple", "List": "list", "Dict": "dict"}
# An argument takes more than a result is.
TAKEN = {"List": "Sequence", "Vec2": "VecLike", "Point": "PointLike", "Rect": "RectLike",
         "Box": "BoxLike", "Color": "ColorLike", "Path": "FileLike", "Stage": "StageParts",
         "Director": "DirectorParts", "Entity": "EntityParts", "NativeGame": "GameParts"}
# Those of all other names are the modules that define them.
HOMES = {"collections.abc": "Callable Sequence", "pathlib": "Path",
         "typing": "Any Literal Optional", ".._glue": "FileLike", "..color": "ColorLike",
         "..geometry": "BoxLike PointLike RectLike VecLike", "..particles": "ParticleSource",
         ".parts": "DirectorParts EntityParts GameParts StageParts", ".stage": "Entity"}
NAME = re.compile(r'(?<!")\b[A-Z]\w*')


def part_names() -> list[str]:
    sources = (file.read_text(encoding="utf-8") for file in ROOT.glob("src/python/parts/*.cpp"))
    return sorted({name for text in sources for name in re.findall(r'Part \w+\("(\w+)"', text)})


def renamed(text: str, names: dict[str, str]) -> str:
    return NAME.sub(lambda found: names.get(found[0], found[0]), text)


def function_stub(signature: str) -> str:
    name, arguments, result = re.findall(r"(\w+)\((.*)\) -> (.*)", signature)[0]
    arguments = renamed(arguments, BUILT_IN | TAKEN) + (", /" if arguments else "")
    parts = f"def {name}({arguments}) -> {renamed(result, BUILT_IN)}: ..."
    # Lines may break only after a comma, which is always inside brackets.
    unbroken = re.sub(r"(?<!,) ", "~", parts)
    return textwrap.fill(unbroken, 100, subsequent_indent=" " * 8).replace("~", " ")


def import_lines(used: set[str], own: set[str]) -> Iterator[str]:
    package = importlib.import_module("scrollwork")
    homes = {name: home for home, names in HOMES.items() for name in names.split()}
    imports: dict[str, list[str]] = {}
    for name in sorted(used | own):
        home = homes.get(name) or getattr(package, name).__module__.replace("scrollwork", ".")
        imports.setdefault(home, []).append(f"{name} as {name}" if name in own else name)
    for home in sorted(imports, key=lambda home: (home.startswith("."), home)):
        line = f"from {home} import {', '.join(imports[home])}"
        if len(line) > 100:
            line = f"from {home} import (\n" + "".join(f"    {n},\n" for n in imports[home]) + ")"
        yield line


def stub_of(part: ModuleType) -> str:
    members = {name: value for name, value in vars(part).items() if not name.startswith("_")}
    classes = {name for name, value in members.items() if isinstance(value, type)}
    opaque = {name for name in classes if not members[name].__doc__}
    body = [f"class {name}: ..." for name in sorted(opaque)]
    body += [function_stub(members[name].__doc__) for name in sorted(members.keys() - classes)]
    used = set(NAME.findall("\n".join(body))) - opaque - {"None"}
    heading = "# Written by tools/native_stubs.py."
    return "\n".join([heading, "", *import_lines(used, classes - opaque), "", *body, ""])


def all_stubs() -> dict[Path, str]:
    return {STUBS / f"{name}.pyi": stub_of(importlib.import_module(f"scrollwork._core.{name}"))
            for name in part_names()}


if __name__ == "__main__":
    for stub, text in all_stubs().items():
        stub.write_text(text, encoding="utf-8")
