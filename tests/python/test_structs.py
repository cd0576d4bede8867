import copy
import dataclasses
import enum
import inspect
import math
import typing
from typing import ClassVar, Literal

import pytest

import scrollwork as sw
from scrollwork import _declare, components, messages


class Mood(enum.Enum):
    CALM = "c"
    ANGRY = "a"


class Purse(sw.Struct):
    gold: int = 3


class Bat(sw.Struct):
    LIMIT: ClassVar[int] = 9

    speed: float = 40
    mood: Mood = Mood.CALM
    side: Literal["left", "right"] = "right"
    prey: sw.Entity | None = None
    route: sw.Polyline
    home: sw.Vec2 = sw.Vec2(1, 2)
    tint: sw.Color = sw.Color(1, 2, 3)
    cry: str = "eek"
    skin: sw.Asset = ""
    small: sw.UInt8 = 0
    tame: bool = False
    marks: list[int] = [1, 2, 3]
    purse: Purse = Purse(gold=7)

    def is_fast(self):
        return self.speed > 50


def test_a_struct_starts_with_its_defaults_and_takes_keywords():
    bat = Bat(60, cry="grüß", marks=[4, 5, 6])
    assert (bat.speed, bat.cry, bat.marks, bat.home, bat.purse.gold) == (
        60, "grüß", [4, 5, 6], (1, 2), 7)
    assert bat.mood is Mood.CALM and bat.side == "right" and bat.prey is None
    assert bat.is_fast() and Bat.LIMIT == 9


def test_lists_and_inner_structs_are_views():
    bat = Bat()
    bat.marks[-1] = 9
    bat.purse.gold += 1
    assert bat.marks[1:] == [2, 9] and bat.purse.gold == 8
    with pytest.raises(IndexError):
        bat.marks[3] = 0
    with pytest.raises(ValueError, match="has 3 items"):
        bat.marks = [1]


def test_a_named_tuple_is_stored_by_its_members():
    class Room(sw.Struct):
        walls: sw.Box = sw.Box(sw.Vec2(0, 0), sw.Vec2(4, 3))
        cells: list[sw.Point] = [sw.Point(1, 2)] * 2

    room = Room(cells=[(5, 6), (7, 8)])
    room.walls = ((1, 1), (2, 2))
    assert room.walls.max.x == 2 and repr(room.cells) == "[Point(x=5, y=6), Point(x=7, y=8)]"


def test_a_copy_is_equal_and_apart():
    bat = Bat(speed=1)
    for other in (bat.copy(), copy.copy(bat), copy.deepcopy(bat)):
        assert other == bat
        other.speed = 2
        assert other != bat and bat.speed == 1


@pytest.mark.parametrize("field, value, error, words", [
    ("speed", "fast", TypeError, "bat.speed takes a number, not 'fast'"),
    ("speed", math.nan, ValueError, "NaN"),
    ("small", 256, ValueError, "from 0 to 255"),
    ("marks", [1.5, 2, 3], TypeError, "declare the field as a float"),
    ("marks", [2**70, 2, 3], OverflowError, "too"),
    ("side", "up", ValueError, 'one of "left", "right"'),
    ("home", (1, math.inf), ValueError, "finite"),
    ("home", (1, 2, 3), TypeError, "pair of numbers"),
    ("tint", (0, 0, 300), ValueError, "0 to 255"),
    ("tame", "yes", TypeError, "True or False"),
    ("prey", 3, TypeError, "an Entity or None"),
    ("sped", 3, AttributeError, "sped"),
])
def test_a_bad_value_says_what_the_field_takes(field, value, error, words):
    bat = Bat()
    with pytest.raises(error, match=words):
        setattr(bat, field, value)
    assert bat == Bat()


def test_a_misspelt_keyword_gets_a_suggestion():
    with pytest.raises(TypeError, match='did you mean "speed"'):
        Bat(sped=3)


def test_what_the_engine_cannot_store_is_refused_by_name():
    with pytest.raises(TypeError, match="things: the engine cannot store a dict"):
        class Bag(sw.Struct):
            things: dict


def test_a_subclass_adds_fields_and_changes_defaults():
    class Hoard(Purse):
        gold = 100
        gems: int = 2

    assert repr(Hoard()) == "Hoard(gold=100, gems=2)"


def test_a_plain_class_or_a_dataclass_becomes_a_struct(game):
    @game.component
    @dataclasses.dataclass
    class BigCoin:
        value: int = 4

        def doubled(self):
            return 2 * self.value

    game.prefab("coin", BigCoin(value=6))
    with game.start() as session:
        assert [coin.doubled() for _, coin in session.stage.each(BigCoin)] == [12, 10, 12]


def test_a_level_fills_fields_from_properties(game):
    game.component(Bat)
    with game.start() as session:
        stage = session.stage
        bat = stage.find("far")[Bat]
        assert bat.mood is Mood.ANGRY and bat.prey == stage.player
        assert stage.points(bat.route) == [(10, 20), (40, 60)]


NATIVE = [getattr(module, name) for module in (components, messages) for name in module.__all__]


@pytest.mark.parametrize("struct", NATIVE, ids=lambda struct: struct.__name__)
def test_the_engines_structs_are_declared_as_the_engine_has_them(struct):
    source = vars(components if struct.__module__.endswith("components") else messages)
    text = inspect.getsource(struct)
    plain = {}
    exec(text.replace("(Struct, native=True)", "").replace("(Struct)", ""), dict(source), plain)
    defaults = vars(plain[struct.__name__])
    declared = [leaf for name, hint in typing.get_type_hints(struct, include_extras=True).items()
                if not name.startswith("_")
                for leaf in _declare.leaves(name, hint, defaults.get(name, _declare.MISSING))]

    def summary(leaves):
        return [(leaf.name, leaf.choices, leaf.default,
                 "int" if "int" in leaf.kind else leaf.kind.rstrip("3264")) for leaf in leaves]

    assert summary(declared) == summary(struct._leaves)


def test_a_field_without_a_type_is_refused_but_a_constant_is_not():
    with pytest.raises(TypeError, match="`health: int = 100`"):
        class Tank(sw.Struct):
            health = 100

    class Truck(sw.Struct):
        WHEELS = 6
        doors: ClassVar[int] = 2

    assert (Truck().WHEELS, Truck().doors, repr(Truck())) == (6, 2, "Truck()")
