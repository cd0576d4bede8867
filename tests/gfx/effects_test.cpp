#include <gtest/gtest.h>

#include "gfx/draw_list.hpp"
#include "gfx/shader_log.hpp"
#include "support/scratch.hpp"
#include "support/screen.hpp"

namespace sw {
namespace {

constexpr Color black = Color::rgb(0);
constexpr std::string_view negative =
    "return vec4(mix(pixel.color.rgb, 1.0 - pixel.color.rgb, pixel.amount), pixel.color.a);";

testing::AssertionResult is_about(Color found, Color wanted) {
    const int off = std::max({std::abs(found.r - wanted.r), std::abs(found.g - wanted.g),
                              std::abs(found.b - wanted.b), std::abs(found.a - wanted.a)});
    return off <= 2 ? testing::AssertionSuccess() : testing::AssertionFailure() << found;
}

/// Each test runs in the window's own framebuffer, where Mesa takes other paths, and offscreen.
struct Effects : testing::TestWithParam<bool> {
    Shader shader(std::string_view body, const std::string& above = "") {
        const std::string code = above + "vec4 shade(Pixel pixel) {\n" + std::string(body) + "\n}";
        return screen.renderer.load_shader(scratch.write(std::to_string(++files), code));
    }
    template <class Draw>
    Image frame(Draw&& draw, Display display = {.size = {160, 120}}) {
        draw(screen.renderer.begin_frame({{160, 120}, display, black, GetParam()}));
        screen.counts = screen.renderer.end_frame();
        return screen.renderer.capture();
    }

    test::Scratch scratch;
    test::Screen screen;
    int files = 0;
};

}  // namespace

INSTANTIATE_TEST_SUITE_P(On, Effects, testing::Bool(),
                         [](const auto& run) { return run.param ? "APicture" : "TheWindow"; });

TEST_P(Effects, AFlashKeepsASpritesShapeAndItsPlaceInTheBatch) {
    Image art({4, 4}, test::red);
    art.at(1, 1) = Color::transparent();
    art.at(2, 2).a = 128;
    const Picture picture = screen.renderer.pictures().add(art);
    const Image drawn = frame([&](Canvas& canvas) {
        canvas.set_layer({.sorted_by_y = true});
        canvas.draw({.picture = picture, .position = {22, 3}, .flash = Color::rgb(0x0000ff, 64)});
        canvas.draw({.picture = picture, .position = {2, 2}, .flash = {}});
        canvas.draw({.picture = picture, .position = {12, 2}});
        canvas.draw({.picture = picture, .position = {-50, 2}, .flash = {}});
    });
    EXPECT_EQ(drawn.at(0, 0), Color{});
    EXPECT_EQ(drawn.at(1, 1), black);
    EXPECT_TRUE(is_about(drawn.at(2, 2), Color::rgb(0x808080)));
    EXPECT_EQ(drawn.at(10, 0), test::red);
    EXPECT_TRUE(is_about(drawn.at(20, 1), Color::rgb(0xbf0040)));
    EXPECT_EQ(screen.counts.draw_calls, 1);
}

TEST_P(Effects, SpritesOfOneShaderShareACallWhateverTheirAmountsAndWhatLiesBetween) {
    const Shader ink = shader("return vec4(0.0, pixel.amount, 1.0, 1.0);");
    const Picture picture = screen.solid({4, 4}, test::red);
    const Image drawn = frame([&](Canvas& canvas) {
        for (int i = 0; i < 11; ++i) {
            const float amount = i % 2 == 0 ? static_cast<float>(i + 1) / 17 : 0;
            canvas.draw({.picture = picture,
                         .position = {i * 10.0 + 5, 5},
                         .shader = ink,
                         .amount = amount});
        }
    });
    for (int i = 0; i < 11; ++i) {
        const Color inked{0, static_cast<std::uint8_t>(15 * (i + 1)), 255};
        EXPECT_EQ(drawn.at(i * 10 + 5, 5), i % 2 == 0 ? inked : test::red) << i;
    }
    EXPECT_EQ(screen.counts.draw_calls, 1);
}

TEST_P(Effects, ALayersShaderTakesSpritesColumnsAndShapes) {
    const Shader invert = shader(negative);
    const Picture picture = screen.solid({4, 4}, test::red);
    const float at = 25;
    const Image drawn = frame([&](Canvas& canvas) {
        canvas.set_layer({.shader = invert, .amount = 0.75});
        canvas.draw({.picture = picture, .position = {5, 5}});
        canvas.fill({{10, 0}, {20, 10}}, test::red);
        canvas.draw(SpriteColumns{.x = {&at, 1}, .y = {&at, 1}, .pictures = {&picture, 1}});
        canvas.set_layer({});
        canvas.draw({.picture = picture, .position = {45, 5}});
    });
    for (const Point shaded : {Point{5, 5}, Point{15, 5}, Point{25, 25}}) {
        EXPECT_TRUE(is_about(drawn.at(shaded.x, shaded.y), Color::rgb(0x40bfbf)));
    }
    EXPECT_EQ(drawn.at(45, 5), test::red);
}

TEST_P(Effects, ALayersShaderTakesPatches) {
    const Shader mirror = shader("return nearby(vec2(1.0 - 2.0 * pixel.uv.x, 0.0) * pixel.size);");
    Texture texture(screen.renderer.pictures().atlas().device(), Unit::colors);
    const std::array texels{black, test::green, Color{}, black};
    texture.resize({4, 1});
    texture.upload({0, 0, 4, 1}, texels.data());
    const Image drawn = frame([&](Canvas& canvas) {
        canvas.set_layer({.shader = mirror});
        ASSERT_TRUE(canvas.list().begin_patches({&texture}, {}));
        canvas.list().add_patch({{0, 0, 20, 10}, {1, 0, 3, 1}});
    });
    EXPECT_EQ(drawn.at(5, 5), Color{});
    EXPECT_EQ(drawn.at(15, 5), test::green);
}

TEST_P(Effects, AShaderIsToldWhereAndWhenItIs) {
    Image art({16, 8});
    for (int x = 4; x < 16; ++x) art.at(x, 5) = test::red;  // Its margins are not stored.
    const Picture picture = screen.renderer.pictures().add(art);
    const auto told = [&](const std::string& pair) {
        const Shader telling = shader("return vec4(" + pair + " / 255.0, pixel.time, 1.0);");
        const auto draw = [&](Canvas& canvas) {
            canvas.set_time(7200.2);
            canvas.set_view(Transform::translation({-100, -50}));
            canvas.draw({picture, {130, 70}, {0, 0}, {1, 1}, 0, {}, {.a = 0}, telling});
        };
        return frame(draw, {.size = {80, 60}}).at(2 * 36 + 1, 2 * 25 + 1);
    };
    EXPECT_EQ(told("pixel.size"), (Color{16, 8, 51}));
    EXPECT_EQ(told("floor(pixel.uv * pixel.size)"), (Color{6, 5, 51}));
    EXPECT_EQ(told("floor(pixel.screen)"), (Color{36, 25, 51}));
    EXPECT_EQ(told("floor(pixel.world)"), (Color{136, 75, 51}));
}

TEST_P(Effects, NearbyReadsItsOwnPictureAndNoNeighbourInTheAtlas) {
    const Image art = test::gradient({8, 8});
    const Picture picture = screen.renderer.pictures().add(art);
    (void)screen.solid({8, 8}, test::blue);
    const Shader shift = shader("return nearby(by) * tint;", "uniform vec2 by; uniform vec4 tint;");
    const Image drawn = frame([&](Canvas& canvas) {
        EXPECT_TRUE(canvas.set_uniform(shift, "by", Vec2{5, -1}));
        EXPECT_TRUE(canvas.set_uniform(shift, "tint", Color{}));
        EXPECT_FALSE(canvas.set_uniform(shift, "bye", 1.0));
        canvas.draw({.picture = picture, .position = {4, 4}, .shader = shift});
    });
    EXPECT_EQ(drawn.at(1, 3), art.at(6, 2));
    EXPECT_EQ(drawn.at(7, 0), art.at(7, 0));
}

TEST_P(Effects, TheScreensShaderTakesWhatIsBelowItAndLeavesTheBars) {
    const Shader invert = shader(negative);
    const Picture picture = screen.renderer.pictures().add(test::gradient({30, 30}));
    const auto scene = [&](bool shaded) {
        const auto draw = [&](Canvas& canvas) {
            canvas.set_layer({2});
            canvas.fill({{}, {4, 4}}, test::red);
            canvas.set_layer({1});
            canvas.set_view(Transform::rotation(20));
            if (shaded) canvas.shade_screen({invert});
            canvas.set_layer({0});
            canvas.draw({.picture = picture, .position = {25, 10}});
        };
        return frame(draw, {.size = {51, 33}, .pixel_art = true});
    };
    const Image plain = scene(false);
    const Image shaded = scene(true);
    const Rect shown = letterbox({.size = {51, 33}, .pixel_art = true}, {160, 120});
    for (int y = 0; y < 120; ++y) {
        for (int x = 0; x < 160; ++x) {
            Color wanted = plain.at(x, y);
            if (shown.contains({x, y}) && wanted != test::red) {
                wanted = Color::rgb(~(wanted.r << 16 | wanted.g << 8 | wanted.b));
            }
            ASSERT_EQ(shaded.at(x, y), wanted) << x << ", " << y;
        }
    }
}

TEST_P(Effects, TheScreensShaderCountsLogicalPixelsAtAnyGrain) {
    const Shader echo = shader("return nearby(vec2(-40.0, -20.0)) * step(0.5, pixel.uv.x);");
    for (const double grain : {0.0, 2.0}) {
        const auto draw = [&](Canvas& canvas) {
            canvas.fill({{8, 8}, {16, 16}}, test::red);
            canvas.fill({{48, 28}, {52, 36}}, test::blue);
            canvas.shade_screen({.shader = echo, .grain = grain, .blend = BlendMode::add});
        };
        const Image drawn = frame(draw, {.size = {80, 60}});
        EXPECT_EQ(drawn.at(24, 24), test::red);
        EXPECT_TRUE(is_about(drawn.at(100, 64), Color::rgb(0xff00ff)));
        EXPECT_TRUE(is_about(drawn.at(108, 64), test::red));
        EXPECT_EQ(drawn.at(108, 80), black);
        EXPECT_EQ(drawn.at(112, 64).r > 40, grain > 0);  // A coarse edge is soft.
        EXPECT_EQ(screen.counts.draw_calls, grain > 0 ? 3 : 2);
    }
}

TEST_P(Effects, ATargetIsDrawnLikeAnyPictureAndKeepsItsPixels) {
    Pictures& pictures = screen.renderer.pictures();
    const Picture art = pictures.add(test::gradient({9, 7}));
    const RenderTarget target = screen.renderer.target("pad", {21, 13});
    const auto paint = [&](Canvas& canvas) {
        canvas.draw({.picture = art, .position = {1, 2}, .anchor = {0, 0}});
        canvas.fill({{12, 0}, {21, 5}}, Color::rgb(0x00ff00, 128));
    };
    const auto show = [&](Canvas& canvas) { canvas.draw({target.picture, {0, 0}, {0, 0}}); };
    const Image direct = frame(paint);
    const Image through = frame([&](Canvas& canvas) {
        canvas.draw_into(target, Color::transparent(), paint);
        show(canvas);
    });
    EXPECT_TRUE(through == direct);
    EXPECT_EQ(screen.counts.draw_calls, 2);

    pictures.release(screen.solid({200, 200}, {}));
    pictures.atlas().tidy();
    EXPECT_EQ(screen.renderer.target("pad", {21, 13}).picture, target.picture);
    const Image later = frame([&](Canvas& canvas) {
        canvas.draw_into(target, {}, [](Canvas& inner) { inner.fill({{0, 11}, {99, 99}}, {}); });
        show(canvas);
    });
    EXPECT_EQ(later.at(3, 4), direct.at(3, 4));
    EXPECT_EQ(later.at(20, 12), Color{});
    EXPECT_EQ(later.at(21, 13), black);
}

TEST_P(Effects, ATargetRefusesToBeDrawnIntoItself) {
    const RenderTarget target = screen.renderer.target("pad", {8, 8});
    frame([&](Canvas& canvas) {
        canvas.draw_into(target, test::red, [&](Canvas& inner) {
            inner.draw({.picture = target.picture});
            inner.draw_into(target, {}, [](Canvas&) { FAIL(); });
        });
    });
    EXPECT_EQ(screen.counts.refused, 2U);
    const std::string error = test::error_of([&] { return screen.renderer.target("no", {0, 8}); });
    EXPECT_NE(error.find("0 x 8"), std::string::npos);
}

TEST_P(Effects, AMistakeIsNamedWithItsLineAndTheLastGoodVersionGoesOn) {
    const auto load = [&](const std::string& code) {
        return screen.renderer.load_shader(scratch.write("own.glsl", code));
    };
    const std::string start = "uniform float level; // Süß\r\nvec4 shade(Pixel pixel) {\n";
    const Shader own = load("\xEF\xBB\xBF" + start + "return vec4(level, 0.0, 0.0, 1.0); }");
    const auto shown = [&] { return frame([&](Canvas& c) { c.shade_screen({own}); }).at(5, 5); };
    frame([&](Canvas& canvas) { canvas.set_uniform(own, "level", 1.0); });
    for (const auto& [code, said] : std::vector<std::pair<std::string, std::string>>{
             {start + "/* a\nb */ return colour; }", "own.glsl:4: `colour' undeclared"},
             {start + "return vec4(1.0)\n}", "own.glsl:4: syntax error"},
             {"\n#version 330\n" + start, "own.glsl:2: the engine supplies `#version`"},
             {"void main() {}", "own.glsl:1: the engine supplies `main`"},
             {start + "return\xC2\xA0vec4(1.0); }", "own.glsl:3: outside comments"},
             {"\nuniform int n; vec4 shade(Pixel p) { return vec4(n); }",
              "own.glsl:2: the uniform"},
             {"vec4 shade(vec4 color) { return color; }", "exactly `vec4 shade(Pixel pixel)`"},
             {"", "own.glsl: there is nothing to run"}}) {
        const std::string error = test::error_of([&, &text = code] { return load(text); });
        EXPECT_NE(error.find(said), std::string::npos) << error;
    }
    EXPECT_EQ(shown(), test::red);
    EXPECT_EQ(load(start + "return vec4(0.0, level, 0.0, 1.0); }"), own);
    EXPECT_EQ(shown(), test::green);
}

TEST(ShaderLog, TheLineIsFoundInTheLogsOfOtherDrivers) {
    for (const char* log : {"0:3(1): warning: odd\n0:12(5): error: bad", "ERROR: 0:12: bad\n",
                            "0(12) : error C1008: bad"}) {
        const Problem problem = explain_shader_log(log, "a.glsl");
        EXPECT_EQ(problem.place.line, 12) << log;
        EXPECT_TRUE(problem.cause.ends_with("bad")) << problem.cause;
    }
}

}  // namespace sw
