#include <gmock/gmock.h>

#include "scrollwork/ui/ui.hpp"

namespace sw {
namespace {

/// A menu, and the hands that work it.
struct Navigation : testing::Test {
    UiEvent hold(Action action, double value = 1) {
        input = input.continued();
        input.players[0].set(action, value);
        return ui.tick(input);
    }
    UiEvent tap(Action action) {
        const UiEvent event = hold(action);
        hold(action, 0);
        return event;
    }
    UiEvent point(Vec2 at, bool down = false) {
        input = input.continued();
        input.add_point(PointerPoint::at(at, down ? PointerPoint::left_button : 0));
        return ui.tick(input);
    }
    void add_buttons(Widget parent, int count) {
        while (count-- > 0) buttons.push_back(ui.button("Button", {.in = parent}));
    }
    [[nodiscard]] Vec2 middle(int button) const { return ui.box(buttons[button]).center(); }

    Ui ui;
    InputRecord input;
    std::vector<Widget> buttons;
};

}  // namespace

TEST_F(Navigation, TheFocusSkipsWhatCannotBeChosenAndWraps) {
    add_buttons(ui.column(), 4);
    ui.set_enabled(buttons[1], false);
    ui.set_visible(buttons[2], false);
    EXPECT_EQ(tap(Action::down).kind, UiEvent::Kind::moved);
    EXPECT_TRUE(tap(Action::jump).chose(buttons[3]));
    EXPECT_EQ(tap(Action::left).kind, UiEvent::Kind::none);
    EXPECT_EQ(tap(Action::down).widget, buttons[0]);
    EXPECT_EQ(tap(Action::up).widget, buttons[3]);
    EXPECT_EQ(tap(Action::pause).kind, UiEvent::Kind::back);
}

TEST_F(Navigation, AGridIsWalkedAsItLies) {
    const Widget grid = ui.column();
    for (int row = 0; row < 3; ++row) add_buttons(ui.row({.in = grid}), 3);
    for (const auto& [action, reached] : {std::pair{Action::right, 1},
                                          {Action::down, 4},
                                          {Action::right, 5},
                                          {Action::right, 5},
                                          {Action::down, 8},
                                          {Action::down, 2}}) {
        tap(action);
        EXPECT_EQ(ui.focus(), buttons[reached]);
    }
}

TEST_F(Navigation, AHeldKeyRepeatsAfterAWhileAndStopsAtTheEnd) {
    add_buttons(ui.column(), 4);
    std::vector<int> moves;
    for (int tick = 0; tick < 60; ++tick) {
        if (hold(Action::down).kind == UiEvent::Kind::moved) moves.push_back(tick);
    }
    EXPECT_THAT(moves, testing::ElementsAre(0, 22, 27));
}

TEST_F(Navigation, WhatWasHeldBeforeItOpenedDoesNothing) {
    add_buttons(ui.column(), 2);
    input.players[0].set(Action::down, 1);
    input.players[0].set(Action::jump, 1);
    input.add_point(PointerPoint::at(middle(1), PointerPoint::left_button));
    for (int tick = 0; tick < 30; ++tick) EXPECT_EQ(hold(Action::down).kind, UiEvent::Kind::none);
    EXPECT_EQ(point(middle(1)).kind, UiEvent::Kind::none);
}

TEST_F(Navigation, AStickMustBePushedFirmly) {
    add_buttons(ui.column(), 3);
    EXPECT_EQ(hold(Action::down, 0.2).kind, UiEvent::Kind::none);
    EXPECT_EQ(hold(Action::down, 0.7).widget, buttons[1]);
    EXPECT_EQ(hold(Action::down, 1).kind, UiEvent::Kind::none);
}

TEST_F(Navigation, AClickBeginsAndEndsOnOneButton) {
    add_buttons(ui.column(), 3);
    EXPECT_EQ(point(middle(1)).widget, buttons[1]);
    point(middle(1), true);
    EXPECT_NE(point(middle(2)).kind, UiEvent::Kind::chosen);

    // A tap of a finger, within one tick, where touch is bound to `jump` too.
    input = input.continued();
    input.add_point(PointerPoint::at(middle(0), PointerPoint::left_button));
    input.add_point(PointerPoint::at(middle(0)));
    input.players[0].set(Action::jump, 1);
    EXPECT_TRUE(ui.tick(input).chose(buttons[0]));
}

TEST_F(Navigation, ASliderFollowsKeysAndADrag) {
    const Widget slider = ui.slider("Volume", {.offset = {100, 100}});
    ui.set_value(slider, 0.95);
    EXPECT_TRUE(tap(Action::right).changed(slider));
    EXPECT_FALSE(tap(Action::right).changed(slider));
    tap(Action::left);
    EXPECT_EQ(ui.value(slider), 0.95);

    const Box box = ui.box(slider);
    point(box.min + Vec2{5, 5}, true);
    point(box.min + Vec2{5, 5});
    EXPECT_EQ(ui.value(slider), 0.95) << "a click on its name only gives it the focus";
    EXPECT_TRUE(point(lerp(box.min, box.max, 0.71), true).changed(slider));
    EXPECT_EQ(ui.value(slider), 0.5);
    point({0, 0}, true);
    EXPECT_EQ(ui.value(slider), 0);
}

TEST_F(Navigation, AListScrollsToTheFocusBeforeItIsLeft) {
    const Widget column = ui.column();
    const Widget list = ui.list(3, {.in = column});
    add_buttons(list, 6);
    add_buttons(column, 1);
    const Vec2 top = middle(0);
    for (int i = 1; i <= 5; ++i) {
        EXPECT_EQ(tap(Action::down).widget, buttons[i]);
        EXPECT_TRUE(ui.box(list).contains(middle(i)));
    }
    EXPECT_EQ(ui.at(top), buttons[3]);
    EXPECT_EQ(tap(Action::down).widget, buttons[6]);
    EXPECT_EQ(tap(Action::up).widget, buttons[5]);
}

TEST_F(Navigation, TheWheelAndADragScrollAndChooseNothing) {
    add_buttons(ui.list(3, {.offset = {0, 200}}), 9);
    const Vec2 top = middle(0);
    const Vec2 pitch = middle(1) - top;
    point(top);
    input = input.continued();
    input.wheel_steps = -2 * InputRecord::steps_per_notch;
    ui.tick(input);
    EXPECT_EQ(ui.at(top), buttons[2]);
    EXPECT_EQ(ui.focus(), buttons[2]);

    point(top + pitch * 2, true);
    point(top, true);
    EXPECT_NE(point(top).kind, UiEvent::Kind::chosen);
    EXPECT_EQ(ui.at(top), buttons[4]);
}

TEST_F(Navigation, TheScrollBarFollowsThePointer) {
    const Widget list = ui.list(3);
    add_buttons(list, 9);
    const Vec2 top = middle(0);
    const Vec2 foot = ui.box(list).max - Vec2{2, 2};
    point(foot, true);
    EXPECT_EQ(ui.at(top), buttons[6]);
    point({foot.x, foot.y / 2}, true);
    EXPECT_EQ(ui.at(top), buttons[3]);
}

TEST_F(Navigation, AMenuWithNoControlStillGoesBack) {
    ui.label("Credits");
    EXPECT_EQ(tap(Action::jump).kind, UiEvent::Kind::none);
    EXPECT_EQ(tap(Action::down).kind, UiEvent::Kind::none);
    EXPECT_EQ(tap(Action::pause).kind, UiEvent::Kind::back);
}

}  // namespace sw
