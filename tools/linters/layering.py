"""Checks that code uses only the modules and libraries that its layer allows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])(.+?)[>"]')
STANDARD_HEADER = re.compile(r"[a-z_0-9]+")
COMMENT_OR_TEXT = re.compile(
    r"""R"(\w*)\(.*?\)\1"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|//[^\n]*|/\*.*?\*/""", re.DOTALL)

# Each library, the one module that may call it, and how a use of it looks.
CONFINED = [
    ("OpenGL", "gfx", re.compile(r"\be?gl[A-Z]\w*\s*\(|<(?:GL\w*|EGL)/|\bSDL_opengl")),
    ("SDL", "platform", re.compile(r"\bSDL_\w|<SDL")),
]


def direct_uses(build_file: str) -> set[str]:
    """The modules that a CMakeLists.txt names after USES, or links to a program."""
    text = re.sub(r"#.*", "", build_file)
    listed = re.search(r"\bUSES\b([a-z_0-9\s]*)", text)
    return set(listed[1].split() if listed else []) | set(re.findall(r"scrollwork::(\w+)", text))


def allowed_modules(root: Path) -> dict[str, set[str]]:
    """For each module: itself, what it uses, and what those use in turn."""
    uses = {file.parent.name: direct_uses(file.read_text(encoding="utf-8"))
            for file in root.glob("src/*/CMakeLists.txt")}
    allowed = {}
    for module in uses:
        reached = {module}
        while more := {used for name in reached for used in uses.get(name, ())} - reached:
            reached |= more
        allowed[module] = reached
    return allowed


def module_of(file: Path) -> str | None:
    match file.parts:
        case ("src", module, _, *_) | ("include", "scrollwork", module, _, *_):
            return module
    return None


def include_problem(file: Path, header: str, angled: bool,
                    allowed: Mapping[str, set[str]]) -> str | None:
    public = header.startswith("scrollwork/")
    used = header.removeprefix("scrollwork/").split("/")[0]
    module = module_of(file)
    if file.parts[0] == "include" and not public:
        if not (angled and STANDARD_HEADER.fullmatch(header)):
            return f"a public header may include only public and standard headers, not {header}"
    if module is not None and ".." in header.split("/"):
        return f'name {header} from src/ or include/, without ".."'
    if used not in allowed or (angled and not public):
        return None
    if module is None and not public:
        return f"{header} is internal; use the headers under include/scrollwork"
    if module is not None and used not in allowed.get(module, {module}):
        return f"{module} may not use {used}; see the table of modules in docs/architecture.md"
    return None


def file_problems(root: Path, file: Path, allowed: Mapping[str, set[str]]) -> Iterator[str]:
    text = (root / file).read_text(encoding="utf-8")
    code = COMMENT_OR_TEXT.sub(lambda found: "\n" * found[0].count("\n"), text)
    for number, (line, bare) in enumerate(zip(text.split("\n"), code.split("\n")), 1):
        if "#" in bare and (include := INCLUDE.match(line)):
            if problem := include_problem(file, include[2], include[1] == "<", allowed):
                yield f"{file}:{number}: {problem}"
        for library, owner, use in CONFINED:
            if module_of(file) != owner and use.search(bare):
                yield f"{file}:{number}: only the module {owner} may use {library}"


def check(root: Path, files: Sequence[Path]) -> list[str]:
    """The problems in `files`. Tests and benchmarks may look inside any module."""
    allowed = allowed_modules(root)
    problems = [f"src/{module}/CMakeLists.txt: {module} and {other} use each other"
                for module in sorted(allowed) for other in sorted(allowed[module])
                if module < other and module in allowed.get(other, ())]
    for file in files:
        if file.parts[0] not in ("tests", "bench"):
            problems += file_problems(root, file, allowed)
    return problems
