"""The upright things that land.svg places by name, and that characters pass behind."""

from dataclasses import dataclass
from functools import partial

from . import buildings, furniture, plants, rocks
from .brush import Drawing, Stamp, rgb, stamp


@dataclass(frozen=True)
class Prop:
    draw: Drawing
    size: tuple[int, int]
    seed: int = 1

    def stamp(self, scale: float = 1) -> Stamp:
        return stamp(self.draw, self.size, self.seed, scale)


TREE = 200, 224
PROPS = {
    "oak": Prop(partial(plants.broadleaf, leaves=plants.GREEN), TREE),
    "lime": Prop(partial(plants.broadleaf, leaves=plants.LIME), TREE, 2),
    "cherry": Prop(partial(plants.broadleaf, leaves=plants.BLOSSOM), TREE, 3),
    "beech": Prop(partial(plants.broadleaf, leaves=plants.AMBER), TREE, 4),
    "maple": Prop(partial(plants.broadleaf, leaves=plants.RUST), TREE, 5),
    "poplar": Prop(partial(plants.poplar, leaves=plants.LIME), (120, 230)),
    "birch": Prop(partial(plants.poplar, leaves=plants.GOLD), (120, 230), 2),
    "fir": Prop(plants.fir, (150, 224)),
    "snowy_fir": Prop(partial(plants.fir, snowy=True), (150, 224), 2),
    "dead_tree": Prop(plants.dead_tree, (170, 170), 4),
    "boulder": Prop(partial(rocks.boulder, wide=44, tall=58), (110, 84), 3),
    "mossy_rock": Prop(partial(rocks.boulder, wide=36, tall=44, cap=rocks.MOSS), (90, 70), 5),
    "menhir": Prop(furniture.menhir, (70, 130)),
    "cottage": Prop(partial(buildings.house, wide=150, tall=76, cover=buildings.THATCH),
                    (250, 230)),
    "house": Prop(partial(buildings.house, wide=150, tall=80, cover=buildings.TILE), (250, 236)),
    "inn": Prop(partial(buildings.house, wide=196, tall=128, cover=buildings.SLATE), (300, 286)),
    "barn": Prop(partial(buildings.house, wide=196, tall=84, cover=buildings.THATCH,
                         color=rgb(0xC4664A)), (300, 244)),
    "tower": Prop(partial(buildings.tower, tall=170, cover=buildings.SLATE), (150, 344)),
    "lighthouse": Prop(partial(buildings.tower, tall=230, cover=buildings.TILE,
                               color=buildings.PLASTER), (150, 404)),
    "keep": Prop(buildings.keep, (530, 540)),
    "rampart": Prop(partial(buildings.rampart, wide=240, tall=84, color=rgb(0x8C8A98)), (250, 124)),
    "arch": Prop(partial(buildings.ruin, heights=[8, 11, 12, 13, 13, 12, 10, 6], opening=84),
                 (206, 200)),
    "ruin": Prop(partial(buildings.ruin, heights=[7, 8, 8, 6, 4, 4, 2]), (184, 134)),
    "column": Prop(partial(buildings.column, tall=128, whole=True), (64, 162)),
    "stump_of_column": Prop(partial(buildings.column, tall=66, whole=False), (64, 86)),
    "well": Prop(furniture.well, (90, 122)),
    "haystack": Prop(furniture.haystack, (96, 98)),
    "barrels": Prop(furniture.barrels, (90, 62)),
    "stall": Prop(furniture.stall, (120, 120)),
    "signpost": Prop(furniture.signpost, (66, 84)),
    "lamp": Prop(furniture.lamp, (80, 106)),
    "tent": Prop(partial(furniture.tent, hide=rgb(0xD2B080)), (160, 140)),
    "palisade": Prop(furniture.palisade, (154, 94)),
    "totem": Prop(furniture.totem, (56, 140)),
}
