#include <limits>

#include <gmock/gmock.h>

#include "scrollwork/ui/ui.hpp"

namespace sw {

TEST(Layout, AnOffsetLeadsInwardsFromEachAnchor) {
    Ui ui;
    ui.set_screen({300, 200});
    const std::array<double, 3> xs{4, 144, 276};
    const std::array<double, 3> ys{6, 101, 184};
    for (int i = 0; i < 9; ++i) {
        const Widget bar =
            ui.bar({.anchor = static_cast<Anchor>(i), .offset = {4, 6}, .size = {20, 10}});
        EXPECT_EQ(ui.box(bar), Box::at({xs[i % 3], ys[i / 3]}, {20, 10})) << i;
    }
}

TEST(Layout, RowsAndColumnsAreAsLargeAsWhatTheyHold) {
    Ui ui;
    ui.set_screen({300, 200}, {.normal = 10});
    const Widget column = ui.column({.anchor = Anchor::bottom_right, .framed = true, .gap = 2});
    const Widget row = ui.row({.in = column, .gap = 4});
    const Widget icon = ui.image("", {.in = row, .size = {12, 12}});
    const Widget bar = ui.bar({.in = row, .size = {50, 6}});
    const Widget button = ui.button("Go", {.in = column});
    EXPECT_EQ(ui.box(column), Box::at({220, 153}, {80, 47}));
    EXPECT_EQ(ui.box(icon), Box::at({227, 160}, {12, 12}));
    EXPECT_EQ(ui.box(bar), Box::at({243, 163}, {50, 6}));
    EXPECT_EQ(ui.box(button), Box::at({227, 174}, {66, 19}));

    ui.set_screen({400, 200}, {.normal = 10});
    EXPECT_EQ(ui.box(icon).min, (Vec2{327, 160}));
}

TEST(Layout, NoValueChangesWhatLiesAtAPoint) {
    Ui ui;
    const Widget row = ui.row({.framed = true});
    const Widget label = ui.label("a", {.in = row});
    const Widget first = ui.button("b", {.in = row});
    const Widget second = ui.button("c", {.in = row});
    const Vec2 point = ui.box(second).center();
    ui.set_text(label, "a far longer text than it began with");
    ui.set_visible(first, false);
    ui.set_enabled(second, false);
    EXPECT_EQ(ui.at(point), second);
    EXPECT_EQ(ui.at(ui.box(first).center()), first);
    EXPECT_EQ(ui.at(ui.box(label).center()), row);
    EXPECT_FALSE(ui.at({900, 600}));
}

TEST(Layout, AWidgetThatIsNotThereIsLeftAlone) {
    Ui ui;
    const Widget gone = ui.label("a");
    ui.clear();
    for (const Widget widget : {gone, Widget{}, Widget{999}}) {
        ui.set_text(widget, "b");
        ui.set_value(widget, 1);
        ui.set_focus(widget);
        EXPECT_EQ(ui.text(widget), "");
        EXPECT_FALSE(ui.focus());
        EXPECT_FALSE(ui.mark(widget, {}));
    }
    EXPECT_EQ(ui.box(ui.bar({.in = {999}, .size = {5, 5}})), Box::at({}, {5, 5}));
}

TEST(Numbers, FillThePlacesOfAText) {
    Ui ui;
    const auto filled = [&](std::string_view pattern, auto... numbers) {
        const Widget label = ui.label(pattern);
        ui.set_numbers(label, numbers...);
        return std::string(ui.text(label));
    };
    EXPECT_EQ(filled("{} {06} {.2}", 75.25, 75.25, 75.25), "75 000075 75.25");
    EXPECT_EQ(filled("{time} {time.2} {time}", 75.25, 75.25, 59.99), "1:15 1:15.25 0:59");
    EXPECT_EQ(filled("{:04d} {:.1f}", 7, 0.96), "0007 1.0");
    EXPECT_EQ(filled("{} {} {03}", -3.6, -0.2, -5), "-4 0 -005");
    EXPECT_EQ(filled("{} of {}", 2), "2 of 0");
    EXPECT_EQ(filled("{x} { {}", 1), "{x} { 1");
    EXPECT_EQ(filled("{} {}", std::numeric_limits<double>::quiet_NaN(), 1e300), "? ?");
    EXPECT_EQ(ui.text(ui.label("Score {03}")), "Score 000");
}

TEST(Maps, APointOnAMapIsAPointOfTheWorld) {
    Ui ui;
    const Widget whole = ui.map({.offset = {10, 10}, .size = {100, 100}});
    const Widget window = ui.map({.offset = {200, 0}, .size = {100, 50}}, 400);
    MapScope scope{Box::at({-1000, 0}, {2000, 1000}), Box::around({0, 500}, {64, 36})};
    EXPECT_EQ(ui.world_at(whole, {35, 60}, scope), (Vec2{-500, 500}));
    EXPECT_FALSE(ui.world_at(whole, {35, 20}, scope)) << "the level is only half as high";
    EXPECT_EQ(ui.world_at(window, {275, 25}, scope), (Vec2{100, 500}));
    scope.camera = Box::around({990, 0}, {64, 36});
    EXPECT_EQ(ui.world_at(window, {300, 0}, scope), (Vec2{1000, 0})) << "it stops at the edges";
    EXPECT_EQ(ui.map_scale(scope.world), 0.25);
    EXPECT_FALSE(ui.world_at(whole, {35, 60}, {}));
}

}  // namespace sw
