import numpy as np
from program import Program
from PIL import Image


def last_frame(scrollwork, tmp_path, example, keys, frames):
    (tmp_path / "keys").write_text(keys)
    done = Program(scrollwork.path.with_name(example))(
        "--headless", "--frames", frames, "--input", tmp_path / "keys",
        "--screenshot", tmp_path / "a.png", check=True)
    assert done.stderr == ""
    return np.asarray(Image.open(tmp_path / "a.png").convert("RGB")).astype(int)


def pixels_of(frame, color):
    return (frame == color).all(axis=2).sum()


def test_the_particles_example_fills_the_air_with_petals(scrollwork, tmp_path):
    petal = (0xff, 0xd6, 0xe4)
    early, late = (last_frame(scrollwork, tmp_path, "particles", "", n) for n in (1, 90))
    assert pixels_of(late, petal) > pixels_of(early, petal) + 100


def test_the_shaders_example_glows_and_keeps_a_trail(scrollwork, tmp_path):
    plain, shaded = (last_frame(scrollwork, tmp_path, example, "0 right 1", 40)[130:]
                     for example in ("first_game", "shaders"))
    assert 1 < (shaded - plain)[..., 0].mean() < 40
    trail = last_frame(scrollwork, tmp_path, "shaders", "0 right 1", 40)[:130]
    assert pixels_of(trail, (0xff, 0, 0xff)) > 12
