"""Four thousand fireflies from NumPy arrays, in one draw call, under a glow."""
import numpy as np

import scrollwork as sw

game = sw.Game("sample/meadow.tmx")
# They are only seen, so they need not be part of the state.
home_x, home_y, phase = np.random.default_rng(1).random((3, 4000)) * [[3840], [590], [np.pi * 2]]


class Art:
    spark: sw.Picture
    glow: sw.Shader


art = Art()


@game.load_art
def load(renderer: sw.Renderer) -> None:
    art.spark = renderer.add(sw.Image((2, 2), "#f4ff60"))
    art.glow = renderer.load_shader("sample/shaders/glow.glsl")


@game.draw
def draw(stage: sw.Stage, canvas: sw.Canvas) -> None:
    turn = phase + stage.seconds
    tints = np.full((len(turn), 4), 255, np.uint8)
    tints[:, 3] = 128 + 127 * np.sin(3 * turn)
    canvas.draw_columns(art.spark, home_x + 14 * np.cos(turn), home_y + 6 * np.sin(2 * turn),
                        tints=tints)
    canvas.set_uniform(art.glow, "warmth", "#ffc080")
    canvas.shade_screen(art.glow, grain=4, blend="add")


game.run()
