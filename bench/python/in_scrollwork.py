"""The scenes through `import scrollwork`."""

import sys
from collections.abc import Callable
from pathlib import Path

import scrollwork as sw

from .harness import BACKGROUND, HEIGHT, WIDTH, Scene, run, tiles_camera


def frames_of(window: sw.Window, draw: Callable[[sw.Canvas, int], None]) -> Callable[[int], None]:
    def frame(number: int) -> None:
        window.events()
        draw(window.begin_frame(BACKGROUND), number)
        if window.end_frame().refused:
            raise sw.Error("the renderer had no room for the scene")
        window.present()
    return frame


def sprites(window: sw.Window, assets: Path) -> Scene:
    from .swarm import Swarm  # Only this scene needs NumPy.

    cells = window.renderer.load_sheet(assets / "atlas.png", (8, 8)).frames
    swarm = Swarm(100_000)
    pictures = sw.PictureColumn(cells, [i % len(cells) for i in range(len(swarm.x))])

    def draw(canvas: sw.Canvas, number: int) -> None:
        swarm.update()
        canvas.draw_columns(pictures, swarm.x, swarm.y, anchor=(0, 0))
    return Scene(frames_of(window, draw), swarm.checksum)


def tiles(window: sw.Window, assets: Path) -> Scene:
    level = sw.Level.load(assets / "map.tmx")
    level.parallax_origin = sw.Vec2(WIDTH, HEIGHT) / 2  # The layers line up at the top left.
    view = sw.LevelView(window.renderer, level)

    def draw(canvas: sw.Canvas, number: int) -> None:
        left, top = tiles_camera(number)
        view.draw(canvas, (left + WIDTH / 2, top + HEIGHT / 2))

    def checksum() -> int:
        return sum(sum(level.tiles(layer.number).cast("B").cast("I")) for layer in level.layers)
    return Scene(frames_of(window, draw), checksum)


if __name__ == "__main__":
    with sw.Window((WIDTH, HEIGHT), vsync=False, pixel_art=sys.argv[1] == "tiles") as opened:
        scenes = {"sprites": sprites, "tiles": tiles}
        run("python", lambda name, assets: scenes[name](opened, assets))
