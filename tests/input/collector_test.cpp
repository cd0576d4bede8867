#include "scrollwork/input/collector.hpp"

#include <gmock/gmock.h>

#include "scrollwork/core/random.hpp"

#include "support/allocations.hpp"

namespace sw {
namespace {

class Collector : public testing::Test {
protected:
    using Kind = Event::Kind;

    Collector() { input.set_screen({}, {1000, 500}); }

    void key(Key which, double value) { input.handle({Kind::key, which, 0, value}); }
    void tap(Key which) {
        key(which, 1);
        key(which, 0);
    }
    void click(double value, Vec2 at) { input.handle({Kind::pointer_button, {}, 1, value, at}); }
    void point(Kind kind, Vec2 at, int id = 0) {
        input.handle({.kind = kind, .position = at, .device = id});
    }
    void plug(int pad) { input.handle({.kind = Kind::pad_added, .device = pad}); }
    void button(int pad, PadButton which, double value) {
        input.handle(
            {.kind = Kind::pad_button, .value = value, .device = pad, .pad_button = which});
    }
    void axis(PadAxis which, double value) {
        input.handle({.kind = Kind::pad_axis, .value = value, .pad_axis = which});
    }
    InputRecord tick() { return input.next_record(); }
    /// One letter a tick: Pressed, Held, Released or nothing.
    std::string story(Action action, int ticks) {
        std::string letters;
        for (int i = 0; i < ticks; ++i) {
            const InputRecord now = tick();
            letters += now.pressed(action)    ? 'P'
                       : now.released(action) ? 'R'
                       : now.held(action)     ? 'H'
                                              : '.';
        }
        return letters;
    }

    InputCollector input;
};

}  // namespace

TEST_F(Collector, PressesShorterThanATickAreAllSeen) {
    tap(Key::space);
    tap(Key::space);
    key(Key::space, 1);
    EXPECT_EQ(story(Action::jump, 7), "PRPRPHH");
    key(Key::space, 0);
    tap(Key::space);
    EXPECT_EQ(story(Action::jump, 4), "RPR.");
}

TEST_F(Collector, AnActionIsHeldWhileAnyOfItsControlsIs) {
    key(Key::left, 1);
    key(Key::a, 1);
    key(Key::left, 0);
    EXPECT_EQ(story(Action::left, 2), "PH");
    key(Key::up, 1);
    EXPECT_NEAR(length(tick().movement()), 1, 1e-12);
}

TEST_F(Collector, RandomPressesAndDragsArriveWholeAndInOrder) {
    Random random{7};
    int presses = 0;
    bool down = false;
    std::vector<PointerPoint> sent{PointerPoint::at({}, 1)};
    std::vector<PointerPoint> seen;
    click(1, {});
    for (int round = 0; round < 500; ++round) {
        for (int i = round < 400 ? random.below(60) : 0; i > 0; --i) {
            const Vec2 at = to_vec({static_cast<int>(sent.size() % 900) + 1, random.below(500)});
            point(Kind::pointer_move, at);
            sent.push_back(PointerPoint::at(at, 1));
            if (!random.chance(0.02)) continue;
            down = !down;
            key(Key::x, down ? 1 : 0);
            presses += down ? 1 : 0;
        }
        const InputRecord record = tick();
        seen.insert(seen.end(), record.points().begin(), record.points().end());
        presses -= record.pressed(Action::fire) ? 1 : 0;
    }
    EXPECT_EQ(presses, 0);
    EXPECT_TRUE(seen == sent);
    EXPECT_EQ(input.points_dropped(), 0U);
}

TEST_F(Collector, HoveringKeepsOnlyTheLastPlaceButAStrokeKeepsItsEnd) {
    input.set_screen(Transform::scaling({0.5, 0.5}) * Transform::translation({-100, 0}),
                     {320, 180});
    for (const double x : {110, 120, 130}) point(Kind::pointer_move, {x, 9});
    click(1, {130, 9});
    click(0, {140, 9});
    for (const double x : {150, 160}) point(Kind::pointer_move, {x, 9});
    const InputRecord record = tick();
    EXPECT_THAT(record.points(),
                testing::ElementsAre(PointerPoint::at({15, 4.5}), PointerPoint::at({15, 4.5}, 1),
                                     PointerPoint::at({20, 4.5}), PointerPoint::at({30, 4.5})));
    EXPECT_TRUE(record.pressed(Action::press));
    EXPECT_EQ(tick().pointer.position(), (Vec2{30, 4.5}));
}

TEST_F(Collector, AFullQueueCountsWhatItDropsAndStillEndsTheStroke) {
    click(1, {});
    for (int i = 1; i < 10'000; ++i) point(Kind::pointer_move, to_vec({i % 100, i / 100}));
    click(0, {5, 5});
    EXPECT_EQ(input.points_dropped(), 10'001 - InputCollector::max_waiting_points);
    for (int i = 0; i < 300; ++i) tick();
    EXPECT_EQ(tick().pointer, PointerPoint::at({5, 5}));
}

TEST_F(Collector, SmallTurnsOfTheWheelAddUp) {
    double total = 0;
    for (int i = 0; i < 32; ++i) {
        input.handle({.kind = Kind::wheel, .value = -1.0 / 32});
        total += tick().wheel();
    }
    EXPECT_EQ(total, -1);
}

TEST_F(Collector, LosingFocusReleasesEverything) {
    key(Key::right, 1);
    click(1, {3, 4});
    button(0, PadButton::a, 1);
    point(Kind::touch_down, {600, 400});
    const InputRecord before = tick();
    input.handle({Kind::focus_lost});
    const InputRecord after = tick();
    EXPECT_EQ(after.players[0].released_bits, before.players[0].pressed_bits);
    EXPECT_TRUE(after.released(Action::jump) && after.released(Action::fire));
    EXPECT_FALSE(after.pointer.down());
    EXPECT_TRUE(input.has_gamepad(0));
}

TEST_F(Collector, DroppingWhatWaitsKeepsWhatIsHeld) {
    tap(Key::x);
    key(Key::space, 1);
    input.drop_waiting();
    const InputRecord record = tick();
    EXPECT_EQ(record.players[0].pressed_bits, 0U);
    EXPECT_TRUE(record.held(Action::jump) && !record.held(Action::fire));
}

TEST_F(Collector, GamepadsGoToTheFirstFreePlayer) {
    for (const int pad : {10, 11, 12, 13, 14}) plug(pad);
    button(11, PadButton::a, 1);
    button(14, PadButton::x, 1);
    InputRecord expected;
    expected.players[1].set(Action::jump, 1);
    EXPECT_TRUE(tick() == expected);

    input.handle({.kind = Kind::pad_removed, .device = 11});
    EXPECT_TRUE(tick().players[1].released(Action::jump));
    EXPECT_FALSE(input.has_gamepad(1));
    button(14, PadButton::x, 1);
    EXPECT_TRUE(tick().players[1].pressed(Action::fire));
}

TEST_F(Collector, SticksHaveDeadZonesAndFullDiagonals) {
    axis(PadAxis::left_x, 0.24);
    EXPECT_EQ(tick().axes(), Vec2{});
    axis(PadAxis::left_x, -0.625);
    EXPECT_NEAR(tick().axes().x, -0.5, 0.003);
    axis(PadAxis::left_x, 1);
    axis(PadAxis::left_y, 0.2);
    EXPECT_FALSE(tick().held(Action::down));
    axis(PadAxis::left_y, 1);
    EXPECT_NEAR(length(tick().axes()), 1, 0.005);
    axis(PadAxis::left_trigger, 1);
    axis(PadAxis::right_trigger, 1);
    EXPECT_EQ(tick().value(Action::fire), 1);
}

TEST_F(Collector, OneThumbSteersWhileAnotherJumps) {
    point(Kind::touch_down, {480, 400}, 5);
    point(Kind::touch_move, {600, 400}, 5);
    point(Kind::touch_down, {1100, 400}, 6);  // On the bar beside the screen.
    InputRecord record = tick();
    EXPECT_EQ(record.axes(), (Vec2{1, 0}));
    EXPECT_TRUE(record.pressed(Action::jump));
    EXPECT_FALSE(record.held(Action::fire));
    EXPECT_EQ(record.pointer, PointerPoint::at({600, 400}, 1));
    point(Kind::touch_up, {600, 400}, 5);
    record = tick();
    EXPECT_TRUE(record.released(Action::right) && record.held(Action::jump));
}

TEST_F(Collector, TiltCountsFromHowTheDeviceIsHeld) {
    Bindings bindings;
    bindings.add(0, Action::down, parse_control("tilt:y+ dead_zone=0"));
    input.set_bindings(bindings);
    point(Kind::tilt, {0, 175});
    EXPECT_FALSE(tick().held(Action::down));
    point(Kind::tilt, {0, -175});
    EXPECT_NEAR(tick().value(Action::down), 0.5, 0.003);
    input.calibrate_tilt();
    EXPECT_TRUE(tick().released(Action::down));
}

TEST_F(Collector, TiltCountsAfreshWhenAMenuCloses) {
    Bindings bindings;
    bindings.add(0, Action::down, parse_control("tilt:y+ dead_zone=0"));
    input.set_bindings(bindings);
    point(Kind::tilt, {0, 0});
    input.use_menu_controls(true);
    point(Kind::tilt, {0, 50});
    input.use_menu_controls(false);
    EXPECT_FALSE(tick().held(Action::down));
    point(Kind::tilt, {0, 60});
    EXPECT_NEAR(tick().value(Action::down), 0.5, 0.003);
}

TEST_F(Collector, TheNextPressIsBoundWithoutActing) {
    input.bind_next(0, Action::fire);
    point(Kind::pointer_move, {1, 1});
    EXPECT_TRUE(input.is_binding());
    key(Key::k, 1);
    EXPECT_FALSE(input.is_binding());
    EXPECT_EQ(story(Action::fire, 2), "..");
    key(Key::k, 0);
    tap(Key::x);
    tap(Key::k);
    EXPECT_EQ(story(Action::fire, 4), "PR..");

    input.bind_next(0, Action::fire);
    tap(Key::escape);
    EXPECT_EQ(story(Action::pause, 2), "..");
    tap(Key::k);
    EXPECT_EQ(story(Action::fire, 2), "PR");
}

TEST_F(Collector, OnlyAFreshFirmPushOfThePlayersOwnGamepadIsBound) {
    axis(PadAxis::left_y, 1);
    input.bind_next(0, Action::jump);
    axis(PadAxis::left_y, 0.9);
    axis(PadAxis::right_y, -0.3);
    button(1, PadButton::b, 1);
    EXPECT_TRUE(input.is_binding());
    axis(PadAxis::right_y, -0.8);
    EXPECT_EQ(to_string(input.bindings().controls(0, Action::jump).back()), "pad:right_y-");
}

TEST_F(Collector, EventsAndTicksAllocateNothing) {
    Random random{1};
    const auto play = [&] {
        for (int i = 0; i < 5000; ++i) {
            input.handle({.kind = static_cast<Kind>(random.below(static_cast<int>(Kind::tilt) + 1)),
                          .key = static_cast<Key>(random.below(600)),
                          .button = random.below(10),
                          .value = random.between(-1, 1),
                          .position = {random.between(-1e4, 1e4), random.between(0, 500)},
                          .device = random.below(12),
                          .pad_button = static_cast<PadButton>(random.below(40)),
                          .pad_axis = static_cast<PadAxis>(random.below(8))});
            if (i % 10 == 0) tick();
        }
    };
    EXPECT_EQ(test::allocations_in(play), 0U);
    EXPECT_GT(test::allocations_in([] { return Bindings::standard(); }), 0U);
}

}  // namespace sw
