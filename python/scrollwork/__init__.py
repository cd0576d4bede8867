"""Scrollwork: an engine for 2D scrolling games. Start with `Game`."""

# flake8: noqa: E402, F401, F403

from ._libraries import load_core as _load_core

_load_core()

from .color import *
from .geometry import *

from ._core import Error as Error, StaleError as StaleError
from ._core.game import Director as Director
from ._core.stage import Entity as Entity, Random as Random, Snapshot as Snapshot, Stage as Stage
from ._declare import (
    Asset as Asset, Float32 as Float32, Int16 as Int16, Int32 as Int32, Polyline as Polyline,
    UInt8 as UInt8, field as field)
from ._engine import *
from ._script import load_game as load_game
from .board import Board as Board
from .columns import Columns as Columns, Table as Table
from .components import *
from .game import Game as Game, Phase as Phase
from .messages import *
from .session import Session as Session
from .structs import Array as Array, Struct as Struct
from .ticks import *
