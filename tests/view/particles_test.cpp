#include "scrollwork/view/particles.hpp"

#include <gtest/gtest.h>

#include "support/scratch.hpp"
#include "support/screen.hpp"

namespace sw {
namespace {

using Range = ParticleKind::Range;

struct LooseParticles : testing::Test {
    Particles& make(std::vector<ParticleKind> kinds, int room = 4096) {
        ParticleSettings settings{.file = "particles.toml", .room = room};
        settings.kinds.insert(settings.kinds.end(), kinds.begin(), kinds.end());
        return particles.emplace(settings, screen.renderer);
    }
    Image after(int ticks, double fraction = 1) {
        while (ticks-- > 0) particles->step();
        return screen.frame({100, 100}, [&](Canvas& canvas) { particles->draw(canvas, fraction); });
    }
    Rect area_after(int ticks, double fraction = 1) {
        return test::painted_area(after(ticks, fraction));
    }

    test::Screen screen;
    std::optional<Particles> particles;
};

}  // namespace

TEST_F(LooseParticles, OneMovesSmoothlyBetweenTicksAndEndsWithItsLife) {
    make({{.name = "dot", .life = {0.11}, .speed = {480}, .direction = 0, .spread = 0}})
        .add(Burst{"dot", {10, 50}});
    EXPECT_EQ(area_after(1, 0), (Rect{8, 48, 4, 4}));
    EXPECT_EQ(area_after(0, 0.5), (Rect{12, 48, 4, 4}));
    EXPECT_EQ(area_after(0, 1), (Rect{16, 48, 4, 4}));
    EXPECT_EQ(area_after(5), (Rect{56, 48, 4, 4}));
    EXPECT_EQ(area_after(1), Rect{});
    after(1);
    EXPECT_EQ(particles->use().used, 0);
}

TEST_F(LooseParticles, GravityAndDragFollowTheirFormulas) {
    make({{.name = "stone", .life = {9}, .gravity = {0, 120}},
          {.name = "puff", .life = {9}, .drag = 2}});
    particles->add(Particle{.kind = "stone", .position = {50, 10}});
    EXPECT_NEAR(area_after(60).y + 2, 10 + 120 / 2.0, 1.5);
    particles->clear();
    particles->add(Particle{.kind = "puff", .position = {10, 50}, .velocity = {100, 0}});
    EXPECT_NEAR(area_after(60).x + 2, 10 + 100 / 2.0 * (1 - std::exp(-2)), 1.5);
}

TEST_F(LooseParticles, SizeColourAndOpacityGoThroughTheirSteps) {
    make({{.name = "ember",
           .size = Range{10},
           .scale = {1, 3},
           .color = {test::red, test::green, test::blue},
           .opacity = {1, 1, 0}}})
        .add(Burst{"ember", {50, 50}});
    EXPECT_EQ(after(0).at(50, 50), test::red);
    const Image halfway = after(30);
    EXPECT_EQ(test::painted_area(halfway), (Rect{40, 40, 20, 20}));
    EXPECT_GE(halfway.at(50, 50).g, 253);
    const Color late = after(15).at(50, 50);
    EXPECT_NEAR(late.a, 127, 2);
    EXPECT_NEAR(late.b, 127, 4);
}

TEST_F(LooseParticles, ABurstKeepsToItsDirectionSpreadAndArea) {
    make({{.name = "fan", .count = {500}, .speed = {60}, .spread = 90, .size = Range{2}}});
    particles->add(Burst{.kind = "fan", .position = {10, 50}, .direction = 0});
    const Rect arc = area_after(40);
    EXPECT_NEAR(arc.x, 10 + 40 * std::sqrt(0.5) - 1, 1);
    EXPECT_NEAR(arc.right(), 51, 1);
    EXPECT_NEAR(arc.height, 80 * std::sqrt(0.5) + 2, 2);
    particles->clear();
    particles->add(Burst{.kind = "fan", .position = {50, 50}, .area = {40, 10}, .tint = test::red});
    EXPECT_EQ(area_after(0), (Rect{29, 44, 42, 12}));
    EXPECT_EQ(after(0).at(50, 50), test::red);
}

TEST_F(LooseParticles, AStretchedOneTrailsBehindItAndASpinningOneTurns) {
    make({{.name = "streak", .size = Range{2}, .stretch = 0.1},
          {.name = "chip", .size = Range{20}, .spin = {90}}});
    particles->add(Particle{.kind = "streak", .position = {50, 10}, .velocity = {0, 120}});
    EXPECT_EQ(area_after(30), (Rect{49, 57, 2, 14}));
    particles->clear();
    particles->add(Burst{"chip", {50, 50}});
    EXPECT_NEAR(area_after(30).width, 20 * std::sqrt(2), 2);
}

TEST_F(LooseParticles, FramesAreSpreadOverALifeOrChosenByHand) {
    const test::Scratch scratch;
    Image strip({2, 1}, test::red);
    strip.at(1, 0) = test::blue;
    save_png(strip, scratch / "strip.png");
    make({{.name = "flip", .image = scratch / "strip.png", .frame_size = {1, 1}}});
    particles->add(Particle{.kind = "flip", .position = {20, 20}, .scale = 6});
    particles->add(Particle{.kind = "flip", .position = {60, 20}, .frame = 1, .scale = 6});
    const Image early = after(25);
    EXPECT_EQ(early.at(17, 17), test::red);
    EXPECT_EQ(early.at(60, 20), test::blue);
    EXPECT_EQ(after(10).at(20, 20), test::blue);
}

TEST_F(LooseParticles, AScoreRisesAndFades) {
    make({}).add(Particle{.position = {50, 80}, .text = "+", .number = 250});
    const Image written = screen.frame({100, 100}, [](Canvas& canvas) {
        canvas.text("+250", {50, 80},
                    {.align = Align::center, .vertical_align = VerticalAlign::center});
    });
    EXPECT_TRUE(after(0) == written);
    const Image late = after(50);
    EXPECT_LT(test::painted_area(late).y, test::painted_area(written).y - 20);
    for (const Color pixel : late.pixels()) ASSERT_LT(pixel.a, 80);
}

TEST_F(LooseParticles, EachBlendModeTakesOneDrawCallHoweverTheyAreMixed) {
    make({{.name = "fire",
           .with = {"smoke"},
           .color = {Color::rgb(0x100000)},
           .blend = BlendMode::add},
          {.name = "smoke",
           .shape = ParticleKind::Shape::disc,
           .with = {"fire"},
           .size = Range{12},
           .color = {test::blue}}});
    for (int i = 0; i < 5; ++i) {
        particles->add(Burst{"fire", {50, 50}});
        particles->add(Speck{{10, 10}, {}, test::green});
    }
    const Image frame = after(0);
    EXPECT_EQ(frame.at(50, 50), Color::rgb(0x5000ff));
    EXPECT_EQ(frame.at(10, 10), test::green);
    EXPECT_EQ(screen.counts.draw_calls, 2);
}

TEST_F(LooseParticles, WindFillsTheViewWhereverThatGoes) {
    make({{.name = "wind", .count = {400}, .fills_view = true, .size = Range{2}}})
        .add(Burst{.kind = "wind", .velocity = {-900, 0}});
    for (const double x : {0.0, 70.0, 1e7}) {
        particles->step();
        const Image frame = screen.frame({100, 100}, [&](Canvas& canvas) {
            canvas.set_view(Transform::translation({-x, 0}));
            particles->draw(canvas);
        });
        EXPECT_EQ(test::painted_area(frame), frame.area());
        EXPECT_GT(screen.counts.quads, 360U);
    }
}

TEST(Particles, TheyMayOutlastTheirRenderer) {
    const test::Scratch scratch;
    save_png(Image({2, 2}, test::red), scratch / "dot.png");
    std::optional<Particles> particles;
    {
        test::Screen screen;
        particles.emplace(ParticleSettings{.kinds = {{.name = "a", .image = scratch / "dot.png"},
                                                     {.shape = ParticleKind::Shape::glow}}},
                          screen.renderer);
        particles->add(Burst{"a"});
    }
    EXPECT_EQ(particles->use().used, 1);  // It is the sanitizers that watch its end.
}

TEST_F(LooseParticles, AFullPoolCountsWhatItRefusesAndAWrongNameIsToldOnce) {
    make({{.name = "sparks"}}, 10).add(Burst{.kind = "sparks", .count = 25});
    particles->add(Speck{});
    EXPECT_EQ(particles->use().used, 10);
    EXPECT_EQ(particles->use().refused, 16);
    particles->add(Burst{"spakrs"});
    particles->add(Burst{"spakrs"});
    const std::vector<Problem> problems = particles->take_problems();
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_NE(problems[0].cause.find(R"(did you mean "sparks")"), std::string::npos);
}

}  // namespace sw
