"""Saves a plan as a Tiled map, with its pictures."""

from pathlib import Path

from art.picture import Picture, blank, over, resized, save, stamp
from art.tmx import Map, Properties, Value, add, add_points, add_properties, orthogonal_map

from . import sky
from .ground import material_map
from .plan import WIDTH, Plan, Thing
from .walls import far_caves, paint

_TILE = 32


def _add_things(level: Map, name: str, things: list[Thing], **attributes: Value) -> None:
    layer = level.layer("objectgroup", name, **attributes)
    for thing in things:
        x, y = thing.points[0]
        element = level.object(layer, type=thing.kind, x=x, y=y)
        add_properties(element, thing.properties)
        if len(thing.points) == 1:
            add(element, "point")
        else:
            add_points(element, "polyline", [(px - x, py - y) for px, py in thing.points])


def whole_picture(plan: Plan, back: Picture, ground: Picture) -> Picture:
    picture = blank(*plan.size)
    hour = plan.mood.hour
    far = far_caves(plan.mood)
    for y in range(0, plan.size[1], len(far)):
        stamp(picture, far, 0, y)
    for layer in (sky.sky(hour), sky.clouds(hour), sky.mountains(hour), sky.woods(hour)):
        stamp(picture, layer, 0, 0)
    return over(picture, back, ground)


def save_level(plan: Plan, folder: Path, name: str, preview_corner: tuple[int, int]) -> None:
    level = orthogonal_map(WIDTH // _TILE, plan.size[1] // _TILE, _TILE, parallaxoriginx=320,
                           parallaxoriginy=180, backgroundcolor="#140c1c")

    def link(properties: Properties, **files: str) -> Properties:
        return {**properties, **{key: Path(file) for key, file in files.items()}}

    def image(layer_name: str, picture: Picture, properties: Properties | None = None,
              **attributes: Value) -> None:
        source = f"{name}/{layer_name}.png"
        save(picture, folder / source)
        layer = level.layer("imagelayer", layer_name, **attributes)
        add(layer, "image", source=source, width=picture.shape[1], height=picture.shape[0])
        add_properties(layer, properties)

    add_properties(level.root, link({"title": plan.title}, music=f"../music/{name}.ogg",
                                    preview=f"{name}/preview.png"))
    back, ground = paint(plan)
    hour = plan.mood.hour
    image("far_caves", far_caves(plan.mood), parallaxy=0.6, repeaty=1)
    image("sky", sky.sky(hour), parallaxy=0.8)
    image("clouds", sky.clouds(hour), {"drift_x": 3.0}, parallaxy=0.82, repeatx=1)
    image("mountains", sky.mountains(hour), parallaxy=0.85)
    image("woods", sky.woods(hour), parallaxy=0.92)
    image("back_wall", back, {"mini_map": False})
    _add_things(level, "things", plan.things)
    _add_things(level, "crew", [])
    image("terrain", ground, link({}, material_map=f"{name}/materials.png"))
    _add_things(level, "demo", plan.route, visible=0)
    level.save(folder / f"{name}.tmx")
    save(material_map(plan), folder / name / "materials.png")
    left, top = preview_corner
    view = whole_picture(plan, back, ground)[top:top + 208, left:left + 368]
    save(resized(view, 184, 104), folder / name / "preview.png")


def save_title(plan: Plan, folder: Path) -> None:
    """The sky, the clouds that drift over it, and all that is in front of those."""
    hour = plan.mood.hour
    land = blank(*plan.size)
    for layer in (sky.mountains(hour), sky.woods(hour), *paint(plan)):
        stamp(land, layer, 0, 0)
    for name, picture in (("sky", sky.sky(hour)), ("clouds", sky.clouds(hour)), ("land", land)):
        save(picture, folder / f"{name}.png")
