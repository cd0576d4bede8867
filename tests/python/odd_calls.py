"""Calls all that the package and its extension offer, with one odd argument at a time.

    odd_calls.py SETTING FOLDER [PATTERN OF NAMES]

It first looks for arguments that a function accepts, going by its annotations, so that the odd one
gets past the checks of the others. What a call leaves behind is then stepped and drawn. Any
exception is a good answer. It prints which functions it reached, as JSON, and keeps the call that
is under way in FOLDER/call.txt.
"""

import array
import ast
import faulthandler
import inspect
import json
import math
import os
import random
import re
import reprlib
import sys
from pathlib import Path

import scrollwork as sw
from grove import write_grove
from odd_settings import SETTINGS, plain_samples
from scrollwork import _core


class Unwilling:
    """Raises whatever it is asked."""

    def _refuse(self, *arguments):
        raise RuntimeError("no")

    __float__ = __index__ = __bool__ = __len__ = __getitem__ = __fspath__ = __call__ = _refuse


class Liar:
    """A sequence that is shorter than it says."""

    def __len__(self):
        return 2

    def __getitem__(self, index):
        raise IndexError


NUMBERS = [0, -1, 70_000, 2**29, -2**29, 2**31 - 1, -2**31, 2**32 - 1, 2**63 - 1, 2**64,
           1e-320, -1e15, 1e15, 1e308, -1e308, math.inf, math.nan]
TEXTS = ["", "\0", "\udc80", "{" * 300, "\U0001f409\n" * 40, b"\xff\xfe"]
OTHERS = [None, (), [], [()], object(), int, Unwilling(), Liar(), sw.Placement(),
          array.array("f", [math.nan] * 3), memoryview(bytes(24)).cast("B", (2, 3, 4)),
          memoryview(bytes(24)).cast("f")[::-2], memoryview(bytes(1)).cast("B", ())]

ALIASES = {"VecLike": "Vec2", "PointLike": "Point", "BoxLike": "Box", "RectLike": "Rect",
           "ColorLike": "Color", "FileLike": "Path", "StrPath": "Path", "StageParts": "Stage",
           "NativeGame": "Game", "Obstacles": "Ground", "ParticleSource": "Stage",
           "WidgetParent": "Widget", "_Phase": "Phase", "Mover": "Box", "TerrainShape": "Circle",
           "Buffer": "Any", "handle": "Any", "object": "Any", "sequence": "Any", "args": "Any"}

# These would rightly take for ever or end the run. Two bases are tried through their subclasses.
LEFT_OUT = re.compile(r"Game\.(run|start)|Session|load_game|_core\.(session|console|window\.close)|"
                      r"Window\.close|WidgetParent|Obstacles")
MADE_BY_THE_ENGINE = {"Array", "Audio", "Board", "Columns", "SpriteSheet", "Table", "Ui", "Widget"}
# Besides these, what gives a result is taken to change nothing.
ACTS = re.compile(r"^(Game|Ui|on_)|\.(add|carve|collect|create|fill|fire|mark|set_|spawn|text$)")
WRITES = re.compile(r"\.save(_png)?$|\.bake(_image)?$")


def makers_for(node, known):
    """Functions that make values of an annotation's type; none if this setting has none."""
    if isinstance(node, ast.BinOp):
        return makers_for(node.left, known) + makers_for(node.right, known)
    if isinstance(node, ast.Constant):
        return known["None"] if node.value is None else known["Any"]
    if not isinstance(node, ast.Subscript):
        name = ast.unparse(node)
        name = ALIASES.get(name, name)
        return known.get(name, known["Any"] if name.startswith("_") else [])
    kind = ast.unparse(node.value).lower()
    items = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
    if kind == "literal":
        return [lambda item=item: item.value for item in items]
    if kind in ("callable", "type"):
        return known[ast.unparse(node.value)]
    inner = [makers_for(item, known) for item in items]
    if kind == "optional":
        return inner[0] + known["None"]
    if not all(inner):
        return []
    if kind == "tuple":
        return [lambda turn=turn: tuple(each[turn % len(each)]() for each in inner)
                for turn in range(max(map(len, inner)))]
    return [lambda: [inner[0][i % len(inner[0])]() for i in range(3)],
            *(lambda make=make: [make()] for make in inner[0])]


def parameters_of(function, owner):
    """Each is (keyword or None, annotation, whether it has a default)."""
    if not inspect.isfunction(function):
        text = re.search(r"\((.*)\) -> ", function.__doc__)[1].replace("*args", "args: args")
        text = re.sub(r" = [^,(]*(\(.*?\))?", " = 0", re.sub(r"\w+::[\w:]*", "Any", text))
        arguments = ast.parse(f"def f({text}): ...").body[0].args
        positional = arguments.posonlyargs + arguments.args
        return [(None, each.annotation or ast.Name(owner), False) for each in positional] + [
            (each.arg, each.annotation, True) for each in arguments.kwonlyargs]
    found = []
    for name, each in inspect.signature(function).parameters.items():
        text = owner if name == "self" else each.annotation
        text = text if isinstance(text, str) else "Any"
        if name != "cls" and each.kind is not each.VAR_KEYWORD:
            found.append((name if each.kind is each.KEYWORD_ONLY else None,
                          ast.parse(text, mode="eval").body, each.default is not each.empty))
    return found


def is_ours(function):
    if inspect.isbuiltin(function):
        return " -> " in (function.__doc__ or "")
    return inspect.isfunction(function) and function.__module__.startswith("scrollwork")


def members_of(name, cls):
    """Yields the name of each member, what to call, and its parameters."""
    def find(member_name):
        member = inspect.getattr_static(cls, member_name, None)
        return getattr(member, "__func__", member)

    maker = next(filter(is_ours, map(find, ["_make", "__init__", "__new__"])), None)
    if maker and name not in MADE_BY_THE_ENGINE and not issubclass(cls, sw.Struct):
        yield name, cls, parameters_of(maker, name)[maker.__name__ == "__init__":]
    for member_name in dir(cls):
        if member_name.startswith("_") and not member_name.endswith("item__"):
            continue
        member = find(member_name)
        ways = {"": member.fget, "=": member.fset} if isinstance(member, property) else {"": member}
        for suffix, function in ways.items():
            if is_ours(function) and not (issubclass(cls, sw.Struct) and function is not member):
                yield f"{name}.{member_name}{suffix}", function, parameters_of(function, name)


def everything():
    """Yields the name of each thing to call, that thing, and its parameters."""
    for name, value in vars(sw).items():
        if inspect.isfunction(value) and not name.startswith("_"):
            yield name, value, parameters_of(value, "")
        elif isinstance(value, type) and value.__module__.startswith("scrollwork"):
            yield from members_of(name, value)
    for part_name, part in vars(_core).items():
        for name, value in vars(part).items() if inspect.ismodule(part) else ():
            if inspect.isbuiltin(value):
                yield f"_core.{part_name}.{name}", value, parameters_of(value, "")


def odd_versions(value, depth=0):
    """Values to give in place of a good one, and copies of it with odd parts."""
    is_number = isinstance(value, (int, float)) and not isinstance(value, bool)
    yield from NUMBERS if is_number else TEXTS if isinstance(value, str) else ()
    if depth == 0:
        yield from OTHERS + ([] if is_number else [-1, math.nan, "odd"])
    if isinstance(value, (tuple, list)) and value:
        remake = getattr(value, "_make", type(value))
        if all(isinstance(item, (int, float)) for item in value):
            yield from (remake([number] * len(value)) for number in NUMBERS)
        yield value[::-1]
        for at in range(len(value)) if isinstance(value, tuple) else [0]:
            for odd in odd_versions(value[at], depth + 1):
                yield remake([*value[:at], odd, *value[at + 1:]])


class Caller:
    def __init__(self, setting):
        self.setting = setting
        self.log = os.open("call.txt", os.O_WRONLY | os.O_CREAT)
        self.calls = 0
        self.leaves_something = False

    def attempt(self, name, call, keywords, values):
        """Whether the call returned."""
        self.calls += 1
        os.pwrite(self.log, f"{name}{reprlib.repr(values)}".encode(errors="replace").ljust(600), 0)
        try:
            result = call(*(value for key, value in zip(keywords, values) if key is None),
                          **{key: value for key, value in zip(keywords, values) if key})
        except Exception:
            return False
        try:
            if inspect.isfunction(result):
                result = result(lambda *arguments: None)  # It is a decorator.
            if self.leaves_something:
                self.setting.carry_on()
        except Exception:
            pass
        return True

    def make(self, makers):
        try:
            values = [make() for make in makers]
        except (AttributeError, sw.Error):
            values = None
        if values is None or self.is_spent(makers, values):
            self.setting.reset()
            return [make() for make in makers]
        return values

    def is_spent(self, makers, values):
        entity = self.setting.makers.get("Entity", [None])[0]
        return any(make is entity and value is None for make, value in zip(makers, values))

    def try_out(self, name, call, keywords, choices):
        """Whether it has found good arguments. The odd ones are tried in any case."""
        signature = call.__doc__ if inspect.isbuiltin(call) else ""
        result = getattr(call, "__annotations__", {}).get("return", signature.partition("\n")[0])
        self.leaves_something = bool(re.search(r"(^|-> )None$", str(result))
                                     or ACTS.search(name))
        chooser = random.Random(0)
        good, found = [each[0] for each in choices], False
        for turn in range(400 if any(len(each) > 1 for each in choices) else 1):
            tried = [chooser.choice(each) if turn and chooser.random() < turn / 20 else each[0]
                     for each in choices]
            if found := self.attempt(name, call, keywords, self.make(tried)):
                good = tried
                break
        for at, each in enumerate(choices):
            shapes = {type(value): value for value in self.make([good[at], *each[:4]])[::-1]}
            for odd in (odd for value in shapes.values() for odd in odd_versions(value)):
                values = self.make(good)
                values[at] = odd
                self.attempt(name, call, keywords, values)
        return found


def main(setting_name, folder, pattern=""):
    faulthandler.enable()
    os.chdir(write_grove(Path(folder)))
    sw.bake_image("tiles.png", "tiles.swb")
    plain = plain_samples()
    setting = SETTINGS[setting_name]()
    caller = Caller(setting)
    report = {"all": [], "reached": []}
    for name, call, parameters in everything():
        if LEFT_OUT.match(name) or not re.match(pattern, name):
            continue
        report["all"].append(name)
        needed = [node for _, node, has_default in parameters if not has_default]
        if not all(makers_for(node, setting.makers) for node in needed):
            continue
        if setting_name != "plain" and all(makers_for(node, plain) for node in needed):
            continue
        known = setting.makers
        if WRITES.search(name):
            known = known | {"Path": [lambda: "out.png", lambda: "spare.png"]}
        usable = [(key, each) for key, node, _ in parameters if (each := makers_for(node, known))]
        faulthandler.dump_traceback_later(120, exit=True)
        if caller.try_out(name, call, [key for key, _ in usable], [each for _, each in usable]):
            report["reached"].append(name)
        setting.reset()
    print(json.dumps(report | {"calls": caller.calls}))


if __name__ == "__main__":
    main(*sys.argv[1:])
