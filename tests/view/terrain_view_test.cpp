#include "scrollwork/view/terrain_view.hpp"

#include <gmock/gmock.h>

#include "scrollwork/view/stage_view.hpp"

#include "support/allocations.hpp"
#include "support/optimised.hpp"
#include "support/plain_ground.hpp"
#include "support/screen.hpp"

namespace sw::test {
namespace {

Transform looking_from(Point corner) {
    return Transform::translation(-to_vec(corner));
}

/// How many pixels of a frame differ from the part of the ground that it should show.
int pixels_unlike(const Image& frame, const Image& ground, Point corner, int pixel_size) {
    int unlike = 0;
    for_each_point(frame.area(), [&](Point at) {
        const Point from{floor_div(at.x + corner.x, pixel_size),
                         floor_div(at.y + corner.y, pixel_size)};
        const Color wanted =
            ground.area().contains(from) ? ground.at(from.x, from.y) : Color::transparent();
        const Color seen = frame.at(at.x, at.y);
        // A translucent colour loses its last bits on the way through the GPU.
        const int slack = wanted.a == 255 ? 0 : 2;
        unlike += seen.a != wanted.a ||
                  (seen.a > 0 && std::max({std::abs(seen.r - wanted.r), std::abs(seen.g - wanted.g),
                                           std::abs(seen.b - wanted.b)}) > slack);
    });
    return unlike;
}

TEST(TerrainView, ItShowsAPlainGridsPixelsWhileTheGroundIsEditedAndScrolled) {
    Screen screen;
    for (const int pixel_size : {1, 2}) {
        Random random{9};
        SpeckledGround ground(random, {333, 200}, pixel_size);
        const auto stage = stage_of(ground.level);
        TerrainView view(stage->terrain(), screen.renderer.pictures());
        Point corner;
        const auto unlike = [&](const Image& wanted) {
            const Image frame = screen.frame({150, 100}, [&](Canvas& canvas) {
                canvas.set_view(looking_from(corner));
                EXPECT_EQ(allocations_in([&] { view.draw(canvas); }), 0);
            });
            return pixels_unlike(frame, wanted, corner, pixel_size);
        };
        const Image at_first = ground.plain.picture();
        for (int round = 0; round < (optimised ? 80 : 10); ++round) {
            if (round % 3 == 0) {
                corner = Point{random.below(300), random.below(190)} * pixel_size - Point{41, 41};
            }
            // Every other one is in view.
            const Box area =
                round % 2 == 0 ? Box::at(to_vec(corner), {150, 100}) : stage->terrain().bounds();
            const RandomEdit edit(random, area, pixel_size);
            (void)edit.apply(stage->terrain());
            (void)edit.apply(ground.plain);
            ASSERT_EQ(unlike(ground.plain.picture()), 0) << round;
            EXPECT_EQ(screen.counts.draw_calls, 1);
        }
        stage->restart();
        EXPECT_EQ(unlike(at_first), 0);
        for (int tick = 0; tick < 5; ++tick) stage->step();
        EXPECT_EQ(unlike(picture_of(stage->terrain())), 0);
    }
}

TEST(TerrainView, OnlyWhatHasChangedInViewIsUploadedAndOnlyOnce) {
    Screen screen;
    const Scratch scratch;
    const auto stage = stage_of(image_ground(scratch, Image({1000, 128}, green)));
    TerrainView view(stage->terrain(), screen.renderer.pictures());
    Image frame;
    const auto uploaded = [&](Point corner) {
        frame = screen.frame({100, 100}, [&](Canvas& canvas) {
            canvas.set_view(looking_from(corner));
            view.draw(canvas);
            view.draw_uploads(canvas);
        });
        return view.uploads().pixels;
    };
    EXPECT_EQ(uploaded({}), 4 * 64 * 64);
    for (int i = 0; i < 20; ++i) EXPECT_EQ(uploaded({}), 0);
    for (int x = 10; x < 20; ++x) stage->terrain().carve(Box::at(to_vec({x, 10}), {1, 3}));
    stage->terrain().carve(Circle{{500, 50}, 40});
    EXPECT_EQ(uploaded({}), 30);
    EXPECT_EQ(view.uploads().zones, 1);
    EXPECT_NE(frame.at(40, 40), green);
    EXPECT_EQ(frame.at(70, 40), green);
    EXPECT_EQ(uploaded({60, 0}), 2 * 64 * 64);
}

TEST(TerrainView, AViewWiderThanATextureShowsEveryFewPixels) {
    Screen screen({.max_quads = 100, .max_texture_size = 256});
    const auto stage = airy_stage({1600, 160});
    TerrainView view(stage->terrain(), screen.renderer.pictures());
    for (const double right : {800, 1600}) {
        stage->terrain().fill(Box{{160, 80}, {right, 160}}, {.color = red});
        const Image frame = screen.frame({100, 10}, [&](Canvas& canvas) {
            canvas.set_view(Transform::scaling({1.0 / 16, 1.0 / 16}));
            view.draw(canvas);
        });
        EXPECT_EQ(painted_area(frame), (Rect{10, 5, static_cast<int>(right) / 16 - 10, 5}));
    }
}

TEST(TerrainView, AStageShowsItsTerrainInTheLayersPlace) {
    Screen screen;
    const Scratch scratch;
    Level level = image_ground(scratch, Image({40, 40}, green));
    const auto picture_layer = [&](Point size, Color color, const std::string& name) {
        return Layer{.content = ImageLayer{linked(scratch, Image(size, color), name)}};
    };
    level.layers.insert(level.layers.begin(), picture_layer({40, 40}, blue, "back.png"));
    level.layers.push_back(picture_layer({10, 40}, red, "front.png"));
    const auto stage = stage_of(level);
    StageView view(*stage, Rules(), screen.renderer.pictures());
    stage->terrain().carve(Box{{30, 0}, {40, 40}});
    const Image frame = screen.frame({40, 40}, [&](Canvas& canvas) {
        view.draw(canvas, {.center = {20, 20}}, 1);
    });
    EXPECT_THAT((std::array{frame.at(5, 9), frame.at(20, 9), frame.at(35, 9)}),
                testing::ElementsAre(red, green, blue));
}

}  // namespace
}  // namespace sw::test
