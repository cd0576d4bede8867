"""The canvas and its art, in a bare window and in a game."""

import array

import numpy
import pytest

import scrollwork as sw
from grove import BLUE, GREEN, RED, pixel


@pytest.fixture(scope="class")
def window():
    with sw.Window((64, 64), offscreen=True, pixel_art=True) as opened:
        yield opened


def drawn(window, draw):
    draw(window.begin_frame())
    window.end_frame()
    return window.capture()


def lit(image):
    """The rectangle around all that is not black."""
    rows, columns = numpy.asarray(image.pixels)[:, :, :3].any(axis=2).nonzero()
    return columns.min(), rows.min(), columns.ptp() + 1, rows.ptp() + 1


class TestInAWindow:
    def test_a_sprite_is_anchored_scaled_turned_and_tinted(self, window, grove):
        strip = window.renderer.load(grove / "tiles.png")
        assert strip.size == (24, 8)
        assert lit(drawn(window, lambda c: c.draw(strip, (32, 32), scale=2))) == (8, 24, 48, 16)
        turned = drawn(window, lambda c: c.draw(strip, (8, 0), anchor=(0, 0), rotation=90))
        assert [turned[4, y] for y in (4, 12, 20)] == [RED, GREEN, BLUE]
        tinted = drawn(window, lambda c: c.draw(strip, (12, 4), scale=(-1, 1), tint="#0000ff"))
        assert [tinted[x, 4] for x in (4, 12, 20)] == [BLUE, sw.BLACK, sw.BLACK]
        assert drawn(window, lambda c: c.draw(strip, (12, 4), flash=sw.WHITE))[4, 4] == sw.WHITE

    @pytest.mark.parametrize("draw, area", [
        (lambda c: c.fill(((2, 3), (6, 9))), (2, 3, 4, 6)),
        (lambda c: c.outline(((2, 3), (6, 9)), width=2), (1, 2, 6, 8)),
        (lambda c: c.line((2, 4), (12, 4), width=2), (2, 3, 10, 2)),
        (lambda c: c.lines([(2, 4), (12, 4), (12, 9)], width=2), (2, 3, 11, 6)),
        (lambda c: c.fill_circle((20, 20), 10), (10, 10, 20, 20)),
        (lambda c: c.outline_circle((20, 20), 9, width=2), (10, 10, 20, 20)),
        (lambda c: c.fill_triangle((0, 0), (8.2, 0), (0, 8.2)), (0, 0, 8, 8))])
    def test_a_shape_covers_its_pixels(self, window, draw, area):
        assert lit(drawn(window, draw)) == area

    def test_layers_and_the_view_say_where_things_go(self, window):
        def draw(canvas):
            canvas.view = sw.Transform.scaling((2, 2))
            assert (canvas.visible, canvas.pixel_size) == (((0, 0), (32, 32)), 0.5)
            canvas.set_layer(canvas.layer + 1, blend="add")
            canvas.fill(((0, 0), (4, 4)), RED)
            canvas.set_layer(0)
            canvas.fill(((0, 0), (4, 4)), BLUE)
        assert drawn(window, draw)[7, 7] == (255, 0, 255, 255)

    def test_text_lies_where_it_is_measured(self, window, grove):
        font = window.renderer.load_font(grove / "blocks.fnt")

        def draw(canvas):
            assert canvas.measure("AAA", font=font, size=8, align="right") == ((-24, 0), (0, 8))
            canvas.text("AAA", (40, 10), font=font, size=8, align="right")
        image = drawn(window, draw)
        assert lit(image) == (16, 10, 24, 8) and image[20, 12] == GREEN

    @pytest.mark.parametrize("column", [
        list, lambda v: array.array("f", v), lambda v: numpy.array(v, numpy.int16),
        lambda v: numpy.array([v, v], float).T[:, 1], lambda v: numpy.float32(v[::-1])[::-1]])
    def test_columns_of_any_type_draw_as_single_sprites_do(self, window, grove, column):
        frames = window.renderer.load_sheet(grove / "tiles.png", (8, 8)).frames
        x, y, which = [4, 30, 9], [4, 20, 50], [2, 0, 1]

        def one_by_one(canvas):
            for i in range(3):
                canvas.draw(frames[which[i]], (x[i] + 1, y[i]))
        pictures = sw.PictureColumn(frames, column(which))
        assert drawn(window, one_by_one) == drawn(window, lambda canvas: canvas.draw_columns(
            pictures, column(x), column(y), origin=(1, 0)))

    def test_columns_may_change_or_go_once_they_are_given(self, window):
        white = window.renderer.add(sw.Image((2, 2), sw.WHITE))

        def draw(canvas):
            x = array.array("f", [1, 5])
            canvas.draw_columns(white, x, [1, 1], tints=numpy.uint8([RED, GREEN]))
            x[0] = 9
            canvas.draw_columns(sw.PictureColumn([white], [0, 0]), x, [5, 5], tint=BLUE)
            x.extend([0] * 100_000)
        image = drawn(window, draw)
        assert [image[x, 1] for x in (1, 5, 9)] == [RED, GREEN, sw.BLACK] and image[9, 5] == BLUE

    def test_columns_that_do_not_fit_are_refused(self, window):
        white = window.renderer.add(sw.Image((2, 2), sw.WHITE))
        canvas = window.begin_frame()
        with pytest.raises(ValueError, match="2 of x, but 1 of y"):
            canvas.draw_columns(white, [1, 2], [1])
        with pytest.raises(ValueError, match=r"shape \(n, 4\), not \(1, 3\)"):
            canvas.draw_columns(white, [1], [1], tints=numpy.uint8([[1, 2, 3]]))
        with pytest.raises(TypeError, match="plain numbers"):
            canvas.draw_columns(white, numpy.zeros(1, ">f4"), [1])
        with pytest.raises(IndexError, match="no picture 1 among 1"):
            sw.PictureColumn([white], [0, 1])
        window.end_frame()

    def test_a_shader_reads_its_uniforms(self, window, grove):
        ink = window.renderer.load_shader(grove / "ink.glsl")

        def draw(canvas):
            assert canvas.set_uniform(ink, "ink", BLUE) and canvas.set_uniform(ink, "mixed", (1, 0))
            assert canvas.set_uniform(ink, "alpha", 0) and not canvas.set_uniform(ink, "other", 1)
            canvas.shade_screen(ink)
        assert drawn(window, draw)[30, 30] == (255, 0, 255, 255)

    def test_a_target_keeps_its_pixels_and_outlives_an_exception(self, window):
        target = window.renderer.target("radar", (8, 8))

        def fail(inner):
            inner.fill(((0, 0), (4, 8)), RED)
            raise KeyError("midway")

        def draw(canvas):
            with pytest.raises(KeyError):
                canvas.draw_into(target, fail, clear=BLUE)
            canvas.draw_into(target, lambda inner: inner.fill(((0, 0), (1, 8)), GREEN))
        drawn(window, draw)
        image = drawn(window, lambda canvas: canvas.draw(target, (4, 4)))
        assert [image[x, 0] for x in (0, 2, 6)] == [GREEN, RED, BLUE]

    def test_a_sheet_plays_its_clip(self, window, grove):
        sheet = window.renderer.load_sheet(grove / "tiles.json")
        assert [drawn(window, lambda c: c.draw(sheet.at("blink", at), (4, 4)))[4, 4]
                for at in (0, 0.1)] == [GREEN, BLUE]
        with pytest.raises(KeyError, match="blink"):
            sheet.at("wink", 0)

    def test_a_level_is_drawn_without_being_played(self, window, grove):
        level = sw.Level.load(grove / "grove.tmx")
        view = sw.LevelView(window.renderer, level)
        assert lit(drawn(window, lambda canvas: view.draw(canvas, (32, 40)))) == (0, 40, 64, 8)
        whole = sw.draw_level(window.renderer, level, (0, 0, 160, 64))
        assert (whole[0, 50], whole[100, 40], whole[0, 0]) == (RED, BLUE, sw.TRANSPARENT)

    def test_a_pool_of_particles_shows_its_burst(self, window, grove):
        pool = sw.Particles(window.renderer, grove / "particles.toml")
        pool.burst("sparks", (10, 10), count=7)
        pool.step()
        assert len(pool) == 7 and drawn(window, pool.draw)[10, 10] == GREEN
        pool.burst("spraks", (0, 0))
        with pytest.raises(sw.Error, match="spraks"):
            pool.step()


def test_a_game_loads_art_from_its_folder_and_draws_over_the_level(grove):
    game, art = sw.Game(grove), {}
    game.load_art(lambda renderer: art.update(dot=renderer.load("dot.png")))
    game.draw(lambda stage, canvas: canvas.draw(art["dot"], (30, 50)))
    game.system(lambda stage: stage.speck((40, 10), BLUE, scale=3))
    game.system(lambda stage: stage.burst("sparks", (20, 20)))
    with game.start(draw=True) as session:
        session.step()
        frame = session.frame
        assert [pixel(frame, *at) for at in [(30, 50), (36, 50), (20, 20)]] == [GREEN, RED, GREEN]
        assert pixel(frame, 40, 10).b > 200
