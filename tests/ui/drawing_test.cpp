#include <gmock/gmock.h>

#include "scrollwork/ui/ui.hpp"

#include "support/allocations.hpp"
#include "support/scratch.hpp"
#include "support/screen.hpp"

namespace sw {
namespace {

using test::blue;
using test::green;
using test::red;

struct HudDrawing : testing::Test {
    void dress() {
        skin.emplace(screen.renderer, theme, display);
        hud.set_screen(to_vec(display.size), theme.sizes);
        hud.set_skin(&*skin);
    }
    Image frame(int times = 1) {
        return screen.frame(display, display.size * times,
                            [&](Canvas& canvas) { hud.draw(canvas); });
    }
    /// One of each kind.
    void fill() {
        const Widget column = hud.column({.framed = true});
        score = hud.label("Score {06}", {.in = column});
        energy = hud.bar({.in = column});
        hud.button("Dig", {.in = hud.list(1, {.in = column})});
        hud.slider("Pace", {.in = column});
        hud.set_picture(hud.image("", {.in = column}), screen.solid({4, 4}, red));
        map = hud.map({.anchor = Anchor::bottom_right, .size = {64, 32}});
        picture = screen.renderer.pictures().add(test::gradient({32, 16}));
        dress();
        look_at({100, 100});
    }
    void look_at(Vec2 center) {
        hud.set_maps(picture, {{{}, {640, 320}}, Box::around(center, {80, 40})});
    }

    test::Screen screen;
    Display display{.size = {320, 180}};
    Theme theme;
    std::optional<Skin> skin;
    Ui hud;
    Widget score;
    Widget energy;
    Widget map;
    Picture picture;
};

}  // namespace

TEST_F(HudDrawing, AHudIsOneDrawCallThatIsRebuiltOnlyWhenAValueChanges) {
    fill();
    const Image first = frame();
    EXPECT_EQ(screen.counts.draw_calls, 1);
    hud.set_numbers(score, 0.2);
    hud.set_value(energy, 0);
    EXPECT_EQ(frame(), first);

    look_at({400, 200});
    hud.mark(map, {.position = {50, 50}});
    EXPECT_NE(frame(), first);
    EXPECT_EQ(screen.counts.draw_calls, 1);
    look_at({100, 100});
    EXPECT_EQ(frame(), first);
    EXPECT_EQ(hud.rebuilds(), 1U);

    hud.set_numbers(score, 7);
    hud.set_value(energy, 0.5);
    const Image changed = frame();
    EXPECT_NE(changed, first);
    EXPECT_EQ(frame(), changed);
    EXPECT_EQ(hud.rebuilds(), 2U);
}

TEST_F(HudDrawing, KeptTextSurvivesAnEmptiedGlyphCacheAndANewWindowSize) {
    fill();
    const Image first = frame();
    for (const double size : {150, 140, 130}) {
        screen.frame({2000, 900}, [&](Canvas& canvas) {
            canvas.text("ABCDEFGHIJKLMNOP\nQRSTUVWXYZ@#%&\nabcdefghijklmnop", {}, {.size = size});
        });
    }
    EXPECT_EQ(frame(), first);
    EXPECT_EQ(hud.rebuilds(), 2U);
    const Image large = frame(2);
    hud.set_skin(&*skin);
    EXPECT_EQ(frame(2), large);
}

TEST_F(HudDrawing, SettingValuesAndDrawingThemAllocatesNothing) {
    fill();
    hud.set_text(score, "Score 0123456789");
    frame();
    Canvas& canvas = screen.renderer.begin_frame({display.size, display});
    EXPECT_EQ(test::allocations_in([&] {
                  for (int i = 0; i < 20; ++i) {
                      hud.set_numbers(score, i * 7919.0 * i * i);
                      hud.set_value(energy, i / 20.0);
                      hud.set_color(energy, i % 2 == 0 ? red : blue);
                      hud.mark(map, {.position = {i * 9.0, 5}});
                      hud.tick({});
                      hud.draw(canvas);
                  }
                  hud.clear();
                  hud.label("Some other text, longer than any that a string holds in itself");
              }),
              0U);
}

TEST_F(HudDrawing, ABarFillsFromTheLeftOrTheBottom) {
    theme.colors.track = blue;
    hud.set_value(hud.bar({.size = {100, 12}, .color = red}), 0.25);
    hud.set_value(hud.bar({.offset = {0, 50}, .size = {12, 100}, .color = red}), 0.25);
    dress();
    const Image shown = frame();
    EXPECT_GT(shown.at(23, 6).r, 200);
    EXPECT_EQ(shown.at(27, 6), blue);
    EXPECT_EQ(shown.at(6, 123), blue);
    EXPECT_GT(shown.at(6, 127).r, 200);
}

TEST_F(HudDrawing, ANineSliceKeepsItsCorners) {
    const test::Scratch scratch;
    Image art({6, 6}, blue);
    art.at(1, 1) = red;
    art.at(2, 0) = art.at(3, 0) = green;
    save_png(art, theme.panel.image = scratch / "panel.png");
    theme.art_scale = 2;
    hud.group({.offset = {10, 10}, .size = {100, 50}, .framed = true});
    dress();
    const Image shown = frame();
    EXPECT_EQ(test::painted_area(shown), (Rect{10, 10, 100, 50}));
    EXPECT_EQ(shown.at(13, 13), red);
    EXPECT_EQ(shown.at(14, 13), blue);
    EXPECT_EQ(shown.at(105, 11), green);
    EXPECT_EQ(shown.at(106, 11), blue);

    theme.panel.corner = 3;
    EXPECT_THAT(test::error_of([&] { const Skin other(screen.renderer, theme, display); }),
                testing::HasSubstr("panel.png: corners of 3 pixels leave no middle"));
}

TEST_F(HudDrawing, TextShrinksToAStatedWidth) {
    hud.label("A text that is far too long for it", {.size = {60, 0}});
    dress();
    EXPECT_THAT(test::painted_area(frame()).right(),
                testing::AllOf(testing::Gt(55), testing::Lt(63)));
}

TEST_F(HudDrawing, AScrollingMapShowsWhatAClickThereWouldFind) {
    theme.colors.text = theme.colors.track = Color::transparent();
    map = hud.map({.offset = {20, 20}, .size = {90, 50}}, 180);
    picture = screen.renderer.pictures().add(test::gradient({32, 16}));
    dress();
    for (const Vec2 center : {Vec2{0, 0}, Vec2{206, 132}, Vec2{640, 320}}) {
        look_at(center);
        const Image shown = frame();
        ASSERT_EQ(test::painted_area(shown), (Rect{20, 20, 90, 50}));
        const MapScope scope{{{}, {640, 320}}, Box::around(center, {80, 40})};
        for (int i = 0; i < 50; ++i) {
            const Point at{20 + i * 89 / 49, 20 + i};
            const Vec2 world = hud.world_at(map, to_vec(at) + Vec2{0.5, 0.5}, scope).value();
            const Point texel = floor_to_point(world / 20);
            EXPECT_EQ(shown.at(at.x, at.y), test::gradient({32, 16}).at(texel.x, texel.y)) << i;
        }
    }
}

TEST_F(HudDrawing, AMapIsNotUpsetByThatOfAnotherUi) {
    fill();
    const Image alone = frame();
    Ui chart;
    chart.set_screen(to_vec(display.size));
    chart.map({.anchor = Anchor::top_right, .size = {20, 20}}, 100);
    chart.set_skin(&*skin);
    chart.set_maps(picture, {{{}, {640, 320}}, {}});
    const Image both = screen.frame(display.size, [&](Canvas& canvas) {
        hud.draw(canvas);
        chart.draw(canvas);
    });
    EXPECT_EQ(both.at(310, 170), alone.at(310, 170));
}

TEST_F(HudDrawing, AMarkerBeyondTheWindowShowsOnlyIfItStaysInside) {
    theme.colors.track = Color::transparent();
    map = hud.map({.offset = {20, 20}, .size = {90, 50}}, 180);
    dress();
    look_at({0, 0});
    hud.mark(map, {.position = {600, 60}, .color = red});
    hud.mark(map, {.position = {600, 80}, .color = green, .size = 6, .stays_inside = true});
    hud.mark(map, {.position = {100, 60}, .color = blue, .size = 6});
    const Image shown = frame();
    EXPECT_EQ(shown.at(109, 50).a, 0);
    EXPECT_EQ(shown.at(109, 60), green);
    EXPECT_EQ(shown.at(70, 50), blue);
}

}  // namespace sw
