"""Finds the Python modules that a game needs, by reading its imports, and bundles them."""

import ast
import py_compile
import shutil
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.util import resolve_name
from pathlib import Path

from .assets import matches
from .game import Game
from .notices import Notices
from .report import Failure, files_in, warn

# The interpreter loads these by itself, or C code asks for them by name.
ALWAYS = ("encodings.aliases", "encodings.ascii", "encodings.latin_1", "encodings.utf_8",
          "encodings.utf_8_sig", "encodings.utf_16", "encodings.utf_16_le", "encodings.cp437",
          "encodings.cp1252", "encodings.unicode_escape", "encodings.raw_unicode_escape",
          "runpy", "traceback", "warnings", "copyreg", "pathlib")
# Libraries import these for self-tests, help and the network, and do without them otherwise.
ON_REQUEST = frozenset("""
    _hashlib _ssl ssl asyncio distutils doctest ensurepip idlelib lib2to3 pdb pydoc pydoc_data
    pytest readline setuptools test tkinter turtle unittest venv webbrowser
""".split())
# What these modules import only for services that a game has no use for, unless it imports them.
UNUSED_IMPORTS = {
    "importlib._bootstrap_external": ("importlib.metadata", "importlib.readers"),
    "random": ("statistics",), "runpy": ("pkgutil",),
    "warnings": ("tracemalloc",)}
# Others' packages hold plug-ins for these, which a game never loads.
DEVELOPERS_TOOLS = ("pytest", "setuptools", "mypy", "hypothesis", "Cython", "PyInstaller")
# What extension modules import, which no source shows.
HIDDEN_IMPORTS = {"datetime": ("_strptime",), "time": ("_strptime",), "_decimal": ("numbers",),
                  "_elementtree": ("pyexpat", "xml.etree.ElementPath"),
                  "numpy.random": ("secrets",)}
NOT_FOR_PLAYERS = "__pycache__ tests testing *.pyi *.pxd *.h *.c *.a *.f *.f90".split()


@dataclass(frozen=True)
class Runtime:
    """The Python that a package brings. Its minor version is that of the running one."""

    standard: Sequence[Path]  # The folders of its standard library, with its extension modules.
    site: Sequence[Path]  # Those of other packages.
    extensions: Sequence[str]  # How its extension modules' names end.


@dataclass(frozen=True)
class Module:
    name: str
    file: Path  # Source, an extension module, or the folder of a namespace package.
    root: Path  # The folder that it was found in.


def imports_of(node: ast.AST, package: str, at_once: bool = True) -> Iterator[tuple[str, bool]]:
    """Each name that code may import, and whether it surely does so when it is itself imported."""
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Import(names=names):
                yield from ((alias.name, at_once) for alias in names)
            case ast.ImportFrom(module=module, names=names, level=level):
                try:
                    base = resolve_name("." * level + (module or ""), package)
                except ImportError:
                    continue
                yield base, at_once
                yield from ((f"{base}.{alias.name}", False) for alias in names)
            case ast.Call(func=ast.Attribute(attr="import_module") | ast.Name(id="import_module"),
                          args=[ast.Constant(value=str(name))]):
                yield name, False
            case ast.If(test=ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING")):
                yield from imports_of(ast.Module(child.orelse, []), package, False)
            case _:
                is_plain = isinstance(child, ast.ClassDef)
                yield from imports_of(child, package, at_once and is_plain)


def without_self_tests(tree: ast.Module) -> ast.Module:
    """A library's module, less what runs only when it is started as a script."""
    def is_self_test(statement: ast.stmt) -> bool:
        match statement:
            case ast.If(test=ast.Compare(left=ast.Name(id="__name__"), ops=[ast.Eq()])):
                return True
            case ast.FunctionDef(name="_test" | "test" | "_main" | "main" | "_script"):
                return True
        return False
    return ast.Module([each for each in tree.body if not is_self_test(each)], [])


class Finder:
    def __init__(self, game: Game, package_parent: Path, runtime: Runtime) -> None:
        self.game = game
        self.package_parent = package_parent
        self.runtime = runtime
        self.found: dict[str, Module] = {}

    def locate(self, name: str) -> Module | None:
        top = name.split(".")[0]
        roots = [self.game.folder, *self.runtime.standard, *self.runtime.site]
        if top in self.found:
            roots = [self.found[top].root]
        elif top == "scrollwork":
            roots = [self.package_parent]
        stems = [(root, root.joinpath(*name.split("."))) for root in roots]
        for root, stem in stems:
            files = [stem / "__init__.py", *(stem.with_name(stem.name + suffix)
                                             for suffix in (*self.runtime.extensions, ".py"))]
            if file := next(filter(Path.is_file, files), None):
                return Module(name, file, root)
        # A folder of sounds or sprites is no package, though Python would take it for one.
        return next((Module(name, stem, root) for root, stem in stems
                     if stem.is_dir() and any(stem.rglob("*.py"))), None)

    def add(self, name: str) -> bool:
        """Takes a module, the packages around it and all that they import, if it exists."""
        parent = name.rpartition(".")[0]
        if name in self.found or (parent and not self.add(parent)):
            return name in self.found
        if name in self.found:
            return True
        module = self.locate(name) if name.replace(".", "_").isidentifier() else None
        if module is None:
            return False
        self.found[name] = module
        for hidden in HIDDEN_IMPORTS.get(name, ()):
            self.add(hidden)
        if module.file.suffix == ".py":
            self.follow(module)
        if module.root in self.runtime.site and not parent:
            self.add_all_of(module)
        return True

    def add_all_of(self, package: Module) -> None:
        """Another's package is taken whole, since its extensions import what no source shows."""
        folder = package.root / package.name
        for file in files_in(folder) if folder.is_dir() else ():
            inside = file.relative_to(package.root)
            is_module = file.name.endswith((".py", *self.runtime.extensions))
            if is_module and not matches(inside, NOT_FOR_PLAYERS):
                parts = (*inside.parent.parts, file.name.split(".")[0])
                self.add(".".join(parts).removesuffix(".__init__"))

    def follow(self, module: Module) -> None:
        is_own = module.root == self.game.folder
        is_engine = module.name.split(".")[0] == "scrollwork"
        try:
            tree = ast.parse(module.file.read_bytes(), str(module.file))
        except (SyntaxError, ValueError) as error:
            if not is_own:
                del self.found[module.name]
                return
            cause = error.msg if isinstance(error, SyntaxError) else error
            raise Failure(f"{module.file}:{getattr(error, 'lineno', 0) or 1}: {cause}") from None
        if is_own and any(isinstance(node, ast.Attribute) and node.attr == "arrays"
                          for node in ast.walk(tree)) and not self.add("numpy"):
            warn(f"{module.file}: stage.arrays needs NumPy, which the Python of the package lacks")
        is_foreign = module.root in self.runtime.site and not is_engine
        is_package = module.file.stem == "__init__"
        package = module.name if is_package else module.name.rpartition(".")[0]
        for name, at_once in imports_of(tree if is_own else without_self_tests(tree), package):
            if not is_own and name.startswith(UNUSED_IMPORTS.get(module.name, ())):
                continue
            top = name.split(".")[0]
            is_standard = top in sys.stdlib_module_names
            is_extra = top in ON_REQUEST or (is_engine and not is_standard)
            if not is_own and not at_once and is_extra and top != package.split(".")[0]:
                continue
            if not is_own and not is_standard and module.root in self.runtime.standard:
                continue
            is_optional = not at_once or top in DEVELOPERS_TOOLS
            if is_foreign and is_optional and not is_standard and top != module.name.split(".")[0]:
                continue
            if not self.add(name) and is_own and at_once and not is_standard:
                raise Failure(f'{module.file}: it imports "{name}", which the Python of the '
                              "package does not have; install it there")
            for hidden in HIDDEN_IMPORTS.get(name, ()) if is_own else ():
                self.add(hidden)


def find_modules(game: Game, package_parent: Path, runtime: Runtime) -> list[Module]:
    """All that main.py may come to import. `package_parent` holds the package `scrollwork`."""
    finder = Finder(game, package_parent, runtime)
    engine = [f"scrollwork.{file.stem}" for file in (package_parent / "scrollwork").glob("*.py")
              if not file.stem.startswith("__")]
    for name in (*ALWAYS, *engine, "main"):
        finder.add(name)
    for name in game.options.modules:
        if not finder.add(name) and name not in sys.builtin_module_names:
            raise Failure(f'{game.folder / "pack.toml"}: there is no module "{name}"')
    return sorted(finder.found.values(), key=lambda module: module.name)


def compile_module(source: Path, to: Path, shown_as: str) -> None:
    try:
        py_compile.compile(str(source), str(to), shown_as, doraise=True,
                           invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)
    except py_compile.PyCompileError as error:
        line = getattr(error.exc_value, "lineno", 1)
        raise Failure(f"{source}:{line}: {error.exc_value.args[0]}") from None


def bundle_modules(game: Game, modules: Sequence[Module], runtime: Runtime, data: Path,
                   library: Path) -> dict[Path, Path]:
    """Writes the game's own as bytecode among its files in `data`, and all others in `library`.

    Returns the extension modules among them: each copy, with where it came from.
    """
    extensions = {}
    for module in modules:
        inside = module.file.relative_to(module.root)
        to = (data if module.root == game.folder else library) / inside
        (to if module.file.is_dir() else to.parent).mkdir(parents=True, exist_ok=True)
        if module.file.suffix == ".py":
            compile_module(module.file, to.with_suffix(".pyc"), inside.as_posix())
        elif module.file.is_file():
            shutil.copyfile(module.file, to)
            extensions[to] = module.file
    for package in foreign_packages(modules, runtime):
        for folder in (package.root / package.name, package.root / f"{package.name}.libs"):
            for file in files_in(folder) if folder.is_dir() else ():
                inside = file.relative_to(package.root)
                if not matches(inside, [*NOT_FOR_PLAYERS, "*.py"]):
                    (library / inside).parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(file, library / inside)
    return extensions


def foreign_packages(modules: Sequence[Module], runtime: Runtime) -> list[Module]:
    """Those at the top that are neither the game's, the engine's nor the standard library's."""
    return [module for module in modules if module.root in runtime.site
            and "." not in module.name and module.name != "scrollwork"]


def note_packages(modules: Sequence[Module], runtime: Runtime, notices: Notices) -> None:
    """Adds the licences of the foreign packages: from pip's records, or else from Debian's."""
    for package in foreign_packages(modules, runtime):
        records = [record.parent for record in package.root.glob("*.dist-info/RECORD")
                   if any(line.startswith((f"{package.name}/", f"{package.name}."))
                          for line in record.read_text(encoding="utf-8").splitlines())]
        folders = [folder for record in records for folder in (record, record / "licenses")]
        if not [it for it in folders if it.is_dir() and notices.add_folder(package.name, it)]:
            notices.add_owner_of(package.file)
