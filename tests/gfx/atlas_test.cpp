#include "gfx/atlas.hpp"

#include <gmock/gmock.h>

#include "support/scratch.hpp"
#include "support/screen.hpp"

namespace sw {
namespace {

Image drawn_alone(test::Screen& screen, Picture picture) {
    return screen.frame(floor_to_point(screen.renderer.pictures().size(picture)),
                        [&](Canvas& canvas) {
                            canvas.draw({picture, {}, {0, 0}});
                        });
}

}  // namespace

TEST(Atlas, AFileIsSharedHoweverItsPathIsSpelt) {
    test::Screen screen;
    const test::Scratch scratch;
    save_png(test::gradient({9, 5}), scratch / "a.png");
    Pictures& pictures = screen.renderer.pictures();
    EXPECT_EQ(pictures.load(scratch / "a.png"), pictures.load(scratch / "./a.png"));
}

TEST(Atlas, PicturesSurviveGrowthNewPagesAndRepacking) {
    test::Screen screen({.max_quads = 100, .max_texture_size = 512});
    Pictures& pictures = screen.renderer.pictures();
    std::vector<Picture> all(40);
    for (int i = 0; i < 40; ++i) all[i] = pictures.add(test::gradient({60 + i, 130 - i}, i));
    EXPECT_GT(pictures.atlas().page_count(), 1);
    EXPECT_TRUE(drawn_alone(screen, all[39]) == test::gradient({99, 91}, 39));

    for (int i = 0; i < 40; ++i) {
        if (i % 13 != 0) pictures.release(all[i]);
    }
    pictures.atlas().tidy();
    EXPECT_EQ(pictures.atlas().page_count(), 1);
    for (int i = 0; i < 40; i += 13) {
        EXPECT_TRUE(drawn_alone(screen, all[i]) == test::gradient({60 + i, 130 - i}, i)) << i;
    }
}

TEST(Atlas, PicturesThatArePaintedLaterSurviveGrowthAndNewPages) {
    test::Screen screen({.max_quads = 100, .max_texture_size = 1024});
    Atlas& atlas = screen.renderer.pictures().atlas();
    std::vector<Image> images(30);
    std::vector<Picture> all(30);
    std::vector<Atlas::Unpainted> rooms;
    for (int i = 0; i < 30; ++i) {
        images[i] = test::gradient({200 + i, 230 - i}, i);
        all[i] = atlas.add({}, images[i], {images[i].area()}, {}, Atlas::Edges::dropped,
                           i < 2 ? nullptr : &rooms);
    }
    atlas.paint(rooms);
    EXPECT_GT(atlas.page_count(), 1);
    for (int i = 0; i < 30; ++i) EXPECT_TRUE(drawn_alone(screen, all[i]) == images[i]) << i;
}

TEST(Atlas, RoomThatWasNeverPaintedIsBlankAfterRepacking) {
    test::Screen screen;
    Pictures& pictures = screen.renderer.pictures();
    pictures.release(pictures.atlas().reserve({900, 900}));
    const Picture kept = pictures.atlas().reserve({600, 600});
    pictures.atlas().tidy();
    EXPECT_EQ(pictures.atlas().revision(), 1);
    EXPECT_TRUE(drawn_alone(screen, kept) == Image({600, 600}));
}

TEST(Atlas, BlankEdgesAreNotStoredButKeepTheirPlace) {
    test::Screen screen;
    Image image({50, 40});
    image.at(30, 7) = test::red;
    const Picture picture = screen.renderer.pictures().add(image);
    EXPECT_EQ(screen.renderer.pictures().atlas().placement(picture).texels.size(), (Point{3, 3}));
    EXPECT_TRUE(drawn_alone(screen, picture) == image);
}

TEST(Atlas, APictureOverTheLimitIsRefusedWithTheLimit) {
    test::Screen screen({.max_quads = 100, .max_texture_size = 256});
    EXPECT_THAT(test::error_of([&] {
                    return screen.solid({255, 2}, {});
                }),
                testing::HasSubstr("255 x 2 pixels is over this graphics driver's limit of 254"));
}

}  // namespace sw
