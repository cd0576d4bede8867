// How the kit's projectiles, fog, perspective, collectibles and meshes are drawn.
#include <gtest/gtest.h>

#include "scrollwork/kit/collectibles.hpp"
#include "scrollwork/kit/fog.hpp"
#include "scrollwork/kit/perspective.hpp"
#include "scrollwork/kit/projectiles.hpp"
#include "scrollwork/kit/sight.hpp"
#include "scrollwork/kit/skinned.hpp"
#include "scrollwork/view/stage_view.hpp"

#include "support/scratch.hpp"
#include "support/screen.hpp"

namespace sw::test {
namespace {

constexpr Point kit_screen{160, 120};

/// A drawing of that size, with red.png and blue.png beside it.
struct KitShow {
    KitShow() {
        save_png(Image({8, 2}, red), scratch / "red.png");
        save_png(Image({20, 20}, blue), scratch / "blue.png");
    }

    void start(const std::string& content = "") {
        const auto file = scratch.write(
            "level.svg", R"(<svg xmlns="http://www.w3.org/2000/svg" width="160" height="120">)" +
                             content + "</svg>");
        stage.emplace(std::make_shared<Level>(load_level(file)), rules,
                      StageSettings{.view_size = to_vec(kit_screen)});
        view.emplace(*stage, rules, screen.renderer.pictures());
    }
    Image frame(double fraction = 1) {
        stage->step();
        return screen.frame(kit_screen, [&](Canvas& canvas) {
            view->draw(canvas, stage->camera().viewpoint(), fraction);
        });
    }

    Scratch scratch;
    Screen screen;
    Rules rules;
    std::optional<Stage> stage;
    std::optional<StageView> view;
};

TEST(KitView, ProjectilesAreDrawnBetweenTicksInOneCall) {
    KitShow show;
    add_projectiles(show.rules, {{{.name = "log", .image = "red.png"},
                                  {.name = "dart", .image = "red.png", .turns = true}}});
    show.start();
    for (int i = 0; i < 50; ++i) fire(*show.stage, "log", {50, 20.0 + i}, {1200, 0});
    EXPECT_EQ(painted_area(show.frame(0.5)), (Rect{56, 19, 8, 51}));
    EXPECT_EQ(show.screen.counts.draw_calls, 1);

    clear_projectiles(*show.stage, 0);
    fire(*show.stage, "dart", {50, 20}, {0, 600});
    EXPECT_EQ(painted_area(show.frame()), (Rect{49, 26, 2, 8}));
}

TEST(KitView, FogIsClearThenSoftThenVeiledOrOpaque) {
    KitShow show;
    add_fog(show.rules, {.cell_pixels = 2,
                         .soft_pixels = 16,
                         .unexplored = red,
                         .remembered = blue.faded(0.4),
                         .clouds = 0});
    show.start();
    const Entity scout =
        show.stage->world().spawn(Scout{}, Sight{.range = 32}, Placement{{40, 60}});
    const Image first = show.frame();
    EXPECT_EQ(first.at(40, 60).a, 0);
    EXPECT_EQ(first.at(120, 60), red);
    for (int x = 58; x < 70; ++x) EXPECT_LT(first.at(x, 60).a, first.at(x + 1, 60).a) << x;
    show.stage->world().get<Placement>(scout).teleport({120, 60});
    EXPECT_EQ(show.frame().at(40, 60), blue.faded(0.4));
}

TEST(KitView, ACharacterPassesBehindAProp) {
    KitShow show;
    add_perspective(show.rules, {1, 1});
    show.rules.prefab("hero", InPerspective{4}, Look{.image = "red.png"});
    show.start(
        R"(<g data-name="props sorted=true"><image href="blue.png" x="40" y="40" width="20" height="20"/></g>)");
    const Entity hero = show.stage->spawn("hero", {50, 58});
    EXPECT_EQ(show.frame().at(50, 56), blue);
    show.stage->world().get<Placement>(hero).teleport({50, 62});
    EXPECT_EQ(show.frame().at(50, 56), red);
}

TEST(KitView, ThousandsOfCollectiblesTakeOneCallAndOnlyThoseInViewAreDrawn) {
    KitShow show;
    add_collectibles(show.rules);
    show.rules.prefab("coins", Collectible{.columns = 200, .rows = 400}, Look{.image = "red.png"});
    show.start(R"(<rect id="coins" width="1600" height="800" fill="none"/>)");
    show.stage->follow({});
    show.stage->camera().jump_to({80, 60});
    EXPECT_EQ(show.frame().at(12, 3), red);
    EXPECT_EQ(show.screen.counts.draw_calls, 1);
    EXPECT_EQ(show.screen.counts.quads, 21 * 61);  // With those that touch the edges.
    EXPECT_EQ(collect(*show.stage, Box::around({12, 3}, {1, 1}), {}), 1);
    const Image after = show.frame();
    EXPECT_EQ(after.at(12, 3).a, 0);
    EXPECT_EQ(after.at(12, 5), red);
    EXPECT_EQ(show.screen.counts.quads, 21 * 61 - 1);
}

/// A strip of 64 x 16 pixels that starts at (80, 80), and whose clip "curl" lifts its far end.
struct WormShow : KitShow {
    WormShow() {
        std::filesystem::copy(SW_SOURCE_DIR "/tests/animation/blender/front.glb", scratch.folder());
        add_skinned_meshes(rules);
        start();
        worm = stage->world().spawn(Placement{{80, 80}}, Look{.image = "front.glb", .clip = "none"},
                                    Skinned{});
    }
    Look& look() { return stage->world().get<Look>(worm); }
    Skinned& skinned() { return stage->world().get<Skinned>(worm); }
    int top_after(int ticks) {
        while (--ticks > 0) stage->step();
        return painted_area(frame()).y;
    }

    Entity worm;
};

TEST(KitView, AMeshShowsItsTextureMirroredOrFlashingInTheSpritesDrawCall) {
    WormShow show;
    show.stage->world().spawn(Placement{{20, 20}}, Look{.image = "blue.png"});
    const Image texture = load_image(SW_SOURCE_DIR "/tests/animation/blender/stripes.png");
    const Image plain = show.frame();
    EXPECT_EQ(show.screen.counts.draw_calls, 1);
    show.look().mirrored = true;
    const Image mirrored = show.frame();
    for_each_point(texture.area(), [&](Point at) {
        ASSERT_EQ(plain.at(80 + at.x, 64 + at.y), texture.at(at.x, at.y));
        ASSERT_EQ(mirrored.at(79 - at.x, 64 + at.y), texture.at(at.x, at.y));
    });
    show.look().flash = green;
    show.skinned().pixels_per_unit = 4;
    EXPECT_EQ(show.frame().at(65, 77), green);
    EXPECT_EQ(show.frame().at(63, 77).a, 0);
}

TEST(KitView, AMeshFadesFromClipToClipAndBlendsTwo) {
    WormShow show;
    show.skinned().fade_ticks = 0;
    const int rest = show.top_after(1);
    show.look().play("curl", 1);
    const int curled = show.top_after(15);
    EXPECT_EQ(rest, 64);
    EXPECT_NEAR(curled, 80 - 3.6778 * 16, 1);

    show.skinned().clip_speed = 0;
    show.skinned().other_clip = "none";
    show.skinned().other_amount = 0.5;
    const int half = show.top_after(1);
    EXPECT_TRUE(curled + 5 < half && half < rest - 5) << half;

    show.skinned().other_amount = 0;
    show.skinned().fade_ticks = 10;
    show.look().play("none", 20);
    EXPECT_EQ(show.top_after(5), half);
    EXPECT_EQ(show.top_after(5), rest);
}

}  // namespace
}  // namespace sw::test
