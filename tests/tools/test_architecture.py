"""The table of modules in docs/architecture.md says what the code does."""

import re
from pathlib import Path

from linters import layering

ROOT = Path(__file__).resolve().parents[2]


def table():
    rows = re.findall(r"^\| `(\w+)` \|[^|]*\|([a-z_, ]*)\|$",
                      (ROOT / "docs/architecture.md").read_text(), re.MULTILINE)
    return {module: set(re.findall(r"\w+", uses)) for module, uses in rows}


def test_each_row_reaches_the_modules_that_the_build_allows():
    allowed = layering.allowed_modules(ROOT)
    only_linked = {"editor_key", "shipped"}  # They have no headers.
    assert table().keys() == allowed.keys()
    for module, uses in table().items():
        stated = {module}.union(*(allowed[used] for used in uses))
        assert stated - only_linked == allowed[module] - only_linked, module


def test_each_module_includes_something_of_all_that_its_row_names():
    for module, uses in table().items():
        files = [*ROOT.glob(f"src/{module}/**/*.?pp"), *ROOT.glob(f"include/scrollwork/{module}/*")]
        text = "".join(file.read_text(encoding="utf-8") for file in files)
        assert uses <= set(re.findall(r'#include "(?:scrollwork/)?(\w+)/', text)), module
