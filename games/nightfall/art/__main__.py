"""Paints Nightfall and lays out its levels. Every run writes the same files."""

import functools
from collections.abc import Callable, Mapping
from pathlib import Path

from art.parts import paint_parts
from art.picture import Picture, palettise, resized, save, stamp
from art.sheet import Clip, save_sheet
from art.tilesets import save_collection

from . import caterpillar, creatures, hero, scenery, things
from .interface import save_interface
from .maps import Dresser
from .moods import CASTLE, FELL, GROTTO, MEADOW, WOODS, Mood
from .plan import read_plan
from .props import props_of
from .tiles import save_tilesets

GAME = Path(__file__).resolve().parents[1]
PICTURES, TILES = GAME / "pictures", GAME / "levels" / "tiles"
MOODS = MEADOW, WOODS, GROTTO, FELL, CASTLE

# An object is as large as its picture, unless it or its tile has a `size`.
_BODIES = {"player": "34, 62", "lantern": "80, 250", "gate": "30, 220", "sign": "340, 200",
           "spring": "60, 40", "cloud": "168, 48", "thorns": "56, 30", "snail": "62, 48",
           "caterpillar": "124, 46", "bat": "52, 52"}


@functools.cache
def _thing_tiles() -> dict[str, Picture]:
    """How each class of object looks in an editor."""
    return {"player": hero.wick(hero.Pose()), "coin": things.coin(),
            "moonstone": things.moonstone(), "heart": things.heart(),
            "lantern": things.lamp_post(), "gate": things.gate(), "sign": things.sign(),
            "spring": things.spring(), "cloud": things.cloud(), "thorns": creatures.thorns(),
            "snail": creatures.snail(0), "caterpillar": caterpillar.skin(), "bat": creatures.bat(0)}


def sprites() -> None:
    for name, clips in {"wick": hero.hero(), **creatures.creatures(), **things.things()}.items():
        save_sheet(clips, PICTURES / "sprites" / f"{name}.json")
    caterpillar.save_caterpillar(PICTURES / "sprites" / "caterpillar.glb")
    for name, picture in things.particles().items():
        save(picture, PICTURES / "particles" / f"{name}.png")
    save_collection("things", _thing_tiles(), TILES,
                    {name: {"size": _BODIES[name]} if name in _BODIES else {}
                     for name in _thing_tiles()})
    save(hero.icon(), GAME / "icon.png")


def interface() -> None:
    save_interface(PICTURES / "interface")
    save(scenery.knoll(WOODS, props_of(WOODS)), PICTURES / "title" / "knoll.png")
    poses = [hero.standing(n / 10, n == 17) for n in range(20)]
    save_sheet({"idle": Clip([hero.wick(pose, 2) for pose in poses], 110)},
               PICTURES / "title" / "wick.json")


def _preview(strips: Mapping[str, Picture], tall: Picture) -> Picture:
    picture = strips["sky"].copy()
    for name in ("clouds", "far", "middle", "near"):
        stamp(picture, strips[name], 0, 0)
    large = resized(tall, tall.shape[1] * 3 // 2, tall.shape[0] * 3 // 2)
    stamp(picture, large, 280 - large.shape[1] // 2, 740 - large.shape[0])
    return resized(picture, 384, 216)


def _paint(mood: Mood) -> None:
    props = props_of(mood)
    save_tilesets(mood, TILES)
    save_collection(f"{mood.name}_props", props, TILES)
    strips = {"sky": scenery.sky(mood), "clouds": scenery.clouds(mood),
              **scenery.strips(mood, props), "mist": scenery.mist(mood),
              "fronds": scenery.fronds(mood)}
    for name, picture in strips.items():
        save(picture, PICTURES / mood.name / f"{name}.{'jpg' if name == 'sky' else 'png'}")
    save(_preview(strips, props["tall 1"]), PICTURES / mood.name / "preview.jpg")


def levels() -> None:
    for mood in MOODS:
        plan = read_plan(Path(__file__).parent / "plans" / f"{mood.name}.txt")
        dresser = Dresser(plan, mood, _thing_tiles(), props_of(mood))
        dresser.save(GAME / "levels" / f"{mood.name}.tmx")


def main() -> None:
    parts: dict[str, Callable[[], None]] = {
        "sprites": sprites, "interface": interface,
        **{mood.name: functools.partial(_paint, mood) for mood in MOODS}, "levels": levels}
    for file in paint_parts(GAME, parts, __doc__):
        if file.stat().st_size > 12_000:
            palettise(file)


if __name__ == "__main__":
    main()
