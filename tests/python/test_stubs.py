"""The types and the docstrings say what the module does."""

import ast
import importlib
import inspect
import re

import pytest

import native_stubs
import scrollwork as sw
from scrollwork import stage_parts

WRITTEN_BY_HAND = sorted({file.stem for file in native_stubs.STUBS.glob("*.pyi")}
                         - {*native_stubs.part_names(), "parts"})


def test_the_stubs_of_the_plain_functions_are_their_signatures():
    stubs = native_stubs.all_stubs()
    assert len(stubs) > 10
    for file, text in stubs.items():
        assert file.read_text() == text, "run tools/native_stubs.py"


def shape_of(arguments):
    """What a caller must know: each parameter's keyword, if any, and whether it can be left out."""
    positional = [None] * len(arguments.posonlyargs) + [each.arg for each in arguments.args]
    required = len(positional) - len(arguments.defaults)
    return ([(name, at >= required) for at, name in enumerate(positional)], bool(arguments.vararg),
            [(each.arg, default is not None)
             for each, default in zip(arguments.kwonlyargs, arguments.kw_defaults)])


def real_shape(function):
    """The same from the signature that pybind11 puts in a docstring; None if there is none."""
    found = re.match(r"\w+\((.*)\) -> ", function.__doc__ or "")
    if found is None:
        return None
    text = found[1]
    while text != (flat := re.sub(r"\[[^][]*\]|\([^()]*\)|<[^<>]*>", "", text)):
        text = flat
    parts = [re.sub(r":[^=]*", "", part).split("=") for part in text.split(",") if part]
    text = ", ".join(name + "=0" * len(default) for name, *default in parts)
    return shape_of(ast.parse(f"def f({text}): ...").body[0].args)


def signature_faults(label, stub, function, is_method):
    real = real_shape(function)
    if real is None:
        return
    written = shape_of(stub.args)
    skipped = int(is_method and stub.name != "__new__"), int(is_method)
    real_names, written_names = real[0][skipped[0]:], written[0][skipped[1]:]
    names_fit = len(real_names) == len(written_names) and all(
        given[1] == taken[1] and given[0] in (None, taken[0])
        for given, taken in zip(written_names, real_names))
    if not names_fit or real[1:] != written[1:]:
        yield f"{label} takes {real}, but its stub says {written}"


def stub_faults(label, body, real):
    declared = {}
    for node in body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef, ast.AnnAssign)):
            declared.setdefault(getattr(node, "name", None) or node.target.id, []).append(node)
    is_class = inspect.isclass(real)
    added = {name for part in vars(stage_parts).values()
             if inspect.isclass(part) and part.__name__.endswith("Parts") for name in dir(part)}
    for name, value in vars(real).items():
        is_known = name in declared or (is_class and name in added) or inspect.ismodule(value)
        if not is_known and not name.startswith("__") and name != "_make":
            yield f"{label}.{name} has no stub"
    for name, (stub, *more) in declared.items():
        member = inspect.getattr_static(real, "_make" if name == "__new__" else name, None)
        member = getattr(member, "__func__", member)
        if member is None:
            if name != "__new__" and not (name.startswith("_") and not is_class):
                yield f"{label}.{name} does not exist"
        elif isinstance(stub, ast.ClassDef):
            yield from stub_faults(f"{label}.{name}", stub.body, member)
        elif isinstance(stub, ast.AnnAssign) or "property" in map(ast.unparse, stub.decorator_list):
            can_be_set = bool(more) or isinstance(stub, ast.AnnAssign)
            if not inspect.isdatadescriptor(member) or (
                    isinstance(member, property) and (member.fset is not None) != can_be_set):
                yield f"{label}.{name} is not the property that its stub says"
        elif not callable(member):
            yield f"{label}.{name} cannot be called"
        elif not more:
            yield from signature_faults(f"{label}.{name}", stub, member, is_class)


@pytest.mark.parametrize("part", WRITTEN_BY_HAND)
def test_a_stub_that_is_written_by_hand_has_the_modules_names_and_parameters(part):
    module = importlib.import_module(f"scrollwork._core.{part}".removesuffix(".__init__"))
    stub = ast.parse((native_stubs.STUBS / f"{part}.pyi").read_text())
    assert list(stub_faults(part, stub.body, module)) == []


@pytest.mark.parametrize("member", [
    "def below(self, limit: int): ...", "def below(self, count: int = 1): ...",
    "def below(self, *, count: int): ...", "def below(self): ...", "below: int"])
def test_a_wrong_stub_is_noticed(member):
    faults = stub_faults("Random", ast.parse(member).body, sw.Random)
    assert [fault for fault in faults if fault.startswith("Random.below ")]


def public_things():
    for name, value in vars(sw).items():
        is_ours = getattr(value, "__module__", "").startswith("scrollwork")
        if name.startswith("_") or not is_ours:
            continue
        if inspect.isfunction(value) or inspect.isclass(value):
            yield name, value
        for member_name in dir(value) if inspect.isclass(value) else ():
            member = inspect.getattr_static(value, member_name)
            member = getattr(member, "__func__", member)
            is_field = issubclass(value, sw.Struct) and not inspect.isfunction(member)
            if not member_name.startswith("_") and not is_field and (
                    inspect.isroutine(member) or isinstance(member, property)):
                yield f"{name}.{member_name}", member


def own_words(thing):
    """Its docstring, less the signature that pybind11 or a dataclass makes up."""
    text = thing.__doc__ or ""
    name = getattr(thing, "__name__", None)
    return (text.partition("\n")[2] if text.startswith(f"{name}(") else text).strip()


def test_all_that_is_public_has_a_docstring():
    things = dict(public_things())
    assert {"Canvas.text", "Stage.spawn", "Stage.camera", "add_fog"} <= things.keys()
    assert [name for name, thing in things.items()
            if not own_words(thing) and not isinstance(thing, type(tuple.index))] == []
