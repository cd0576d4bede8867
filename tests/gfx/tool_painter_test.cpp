#include "gfx/tool_painter.hpp"

#include <gtest/gtest.h>

#include "support/screen.hpp"

namespace sw::test {
namespace {

class ToolPainting : public testing::Test {
protected:
    ToolPainting() { painter.set_sheet({1, 1}, std::array<std::uint8_t, 1>{255}); }

    void add_box(Rect box, Color color, ToolDrawing::Batch batch, Rect texels = {}) {
        batch.first = static_cast<int>(drawing.indices.size());
        batch.count = 6;
        drawing.batches.push_back(batch);
        for (const int corner : {0, 1, 2, 2, 1, 3}) {
            drawing.indices.push_back(static_cast<std::uint32_t>(drawing.corners.size() + corner));
        }
        for (const Point at : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
            drawing.corners.push_back({static_cast<float>(box.x + at.x * box.width),
                                       static_cast<float>(box.y + at.y * box.height),
                                       static_cast<float>(texels.x + at.x * texels.width),
                                       static_cast<float>(texels.y + at.y * texels.height), color});
        }
    }
    /// Over a blue screen with black bars at its sides.
    Image painted() {
        screen.renderer.begin_frame({window.size(), {.size = {120, 120}}, blue});
        screen.renderer.end_frame();
        painter.paint(drawing, window.size());
        return screen.renderer.capture();
    }

    Screen screen;
    Rect window{0, 0, 160, 120};
    ToolPainter painter{screen.renderer.pictures().atlas()};
    ToolDrawing drawing;
};

TEST_F(ToolPainting, CoversTheBarsAndKeepsToEachClip) {
    add_box(window, red, {.clip = {0, 10, 30, 20}});
    add_box({100, 100, 10, 10}, green, {.clip = window});
    const Image image = painted();
    EXPECT_EQ(image.at(0, 10), red);
    EXPECT_EQ(image.at(29, 29), red);
    EXPECT_EQ(image.at(30, 29), blue);
    EXPECT_EQ(image.at(29, 30), blue);
    EXPECT_EQ(image.at(0, 9), Color::rgb(0));
    EXPECT_EQ(image.at(109, 109), green);
    EXPECT_EQ(image.at(110, 109), blue);
}

TEST_F(ToolPainting, ShowsAPictureOfTheAtlasTexelForTexel) {
    const Image art = gradient({8, 8});
    Pictures& pictures = screen.renderer.pictures();
    const AtlasPlace place = pictures.atlas().placement(pictures.add(art));
    add_box({40, 40, 16, 16}, {}, {place.page, false, window}, place.texels);
    const Image image = painted();
    for (int at = 0; at < 16; ++at) {
        EXPECT_EQ(image.at(40 + at, 55 - at), art.at(at / 2, 7 - at / 2));
    }
}

}  // namespace
}  // namespace sw::test
