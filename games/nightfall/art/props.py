"""Each mood's props. The first word of a name says where a plan scatters it."""

from art.picture import Picture

from . import buildings, plants
from .brush import Brush
from .moods import CASTLE, FELL, GROTTO, MEADOW, WOODS, Mood


def props_of(mood: Mood) -> dict[str, Picture]:
    """Tall, low and small ones stand on the ground, hanging ones under it and buried ones in it."""
    low = [plants.bush(mood, 1), plants.bush(mood, 2), plants.fern(mood, 1),
           buildings.boulder(mood, 1)]
    small = [plants.flowers(mood, 1), plants.flowers(mood, 2), plants.grass(mood, 1),
             plants.flowers(mood, 3), plants.toadstools(mood, 1, 34)]
    hanging = [plants.vines(mood, 1), plants.vines(mood, 2)]
    if mood is MEADOW:
        tall = [plants.tree(mood, 1, 1), plants.tree(mood, 5), plants.tree(mood, 7, 2)]
        low += [buildings.fence(mood)]
    elif mood is WOODS:
        tall = [plants.toadstools(mood, 1, 290), plants.tree(mood, 3, 2),
                plants.toadstools(mood, 5, 220)]
        low += [plants.toadstools(mood, 2, 84)]
    elif mood is GROTTO:
        tall = [plants.crystals(mood, 2, 230), plants.toadstools(mood, 3, 200),
                plants.crystals(mood, 1, 170)]
        low[:2] = plants.crystals(mood, 3, 84), plants.crystals(mood, 4, 70)
        hanging += [plants.crystals(mood, 6, 76)[::-1]]
    elif mood is FELL:
        tall = [plants.pine(mood, 1), plants.pine(mood, 2, 330), plants.pine(mood, 3, 250)]
        low[1:3] = plants.pine(mood, 4, 130), buildings.snowman(), buildings.fence(mood)
        small = [plants.crystals(mood, 1, 40), plants.grass(mood, 1), plants.flowers(mood, 1)]
        hanging = [plants.crystals(mood, 3, 80)[::-1], plants.crystals(mood, 5, 56)[::-1]]
    else:
        tall = [buildings.tower(mood), buildings.arcade(mood), plants.tree(mood, 2, 2)]
        low = [plants.bush(mood, 1), plants.bush(mood, 3)]
        small = small[:2]
        hanging += [buildings.banner()]
    buried = ([buildings.banner()] if mood is CASTLE
              else [plants.roots(mood, 1), plants.roots(mood, 2)])
    glow = Brush(256, 256, (128, 128))
    glow.halo((0, 0), 128, mood.shine, 0.42)
    kinds = {"tall": tall, "low": low, "small": small, "hanging": hanging, "buried": buried}
    return {"house": buildings.cottage(mood), "glow": glow.picture(),
            **{f"{kind} {number}": picture for kind, pictures in kinds.items()
               for number, picture in enumerate(pictures, 1)}}
