#include "hand.hpp"

#include "yard.hpp"

namespace burrow {
namespace {

using Hands = Yard;
using Kind = sw::Event::Kind;

constexpr sw::Vec2 dynamite_button{20, 305};

TEST_F(Hands, the_spade_is_worn_by_just_what_it_digs) {
    const sw::Box area{{100, floor}, {540, floor + 30}};
    const auto before = terrain().count(area).total;
    drag({200, floor + 14}, {300, floor + 14});
    const auto dug = before - terrain().count(area).total;
    EXPECT_GT(dug, 100 * 22);
    EXPECT_EQ(shift().orders.spade - shift().spade, dug);
}

TEST_F(Hands, a_worn_out_spade_stops_in_mid_stroke) {
    shift().spade = 1000;
    drag({200, floor + 14}, {500, floor + 14});
    EXPECT_EQ(shift().spade, 0);
    EXPECT_FALSE(terrain().solid_at({210, floor + 14}));
    EXPECT_TRUE(terrain().solid_at({260, floor + 14}));
}

TEST_F(Hands, rock_needs_dynamite_and_bedrock_stands_that_too) {
    put(sw::MaterialId::hard, {{280, 80}, {300, floor}});
    put(sw::MaterialId::indestructible, {{300, 80}, {320, floor}});
    drag({270, 100}, {330, 100});
    EXPECT_TRUE(terrain().solid_at({290, 100}));
    drag({300, 100}, {300, 100}, 3);
    play(1.3);
    EXPECT_TRUE(terrain().solid_at({290, 100}));
    play(0.3);
    EXPECT_FALSE(terrain().solid_at({290, 100}));
    EXPECT_TRUE(terrain().solid_at({310, 100}));
    EXPECT_EQ(shift().dynamite, shift().orders.dynamite - 1);
}

TEST_F(Hands, there_is_no_blast_without_a_stick) {
    shift().dynamite = 0;
    drag({300, floor}, {300, floor}, 3);
    play(2);
    EXPECT_TRUE(terrain().solid_at({300, floor + 5}));
    EXPECT_EQ(shift().dynamite, 0);
}

TEST_F(Hands, a_gamepad_steers_digs_and_blasts) {
    send({.kind = Kind::pad_added});
    const sw::Vec2 start = stage().board<Hand>().position;
    ASSERT_TRUE(terrain().solid_at(start + sw::Vec2{40, 24}));
    send({.kind = Kind::pad_button, .value = 1, .pad_button = sw::PadButton::a});
    send({.kind = Kind::pad_axis, .value = 1, .pad_axis = sw::PadAxis::left_x});
    send({.kind = Kind::pad_axis, .value = 0.7, .pad_axis = sw::PadAxis::left_y});
    play(1);
    EXPECT_FALSE(terrain().solid_at(start + sw::Vec2{40, 24}));
    send({.kind = Kind::pad_button, .value = 1, .pad_button = sw::PadButton::x});
    EXPECT_EQ(shift().dynamite, shift().orders.dynamite - 1);
}

TEST_F(Hands, a_finger_digs_and_arms_dynamite_by_its_button) {
    const auto swipe = [&](sw::Vec2 from, sw::Vec2 to) {
        send({.kind = Kind::touch_down, .position = from});
        send({.kind = Kind::touch_move, .position = to});
        send({.kind = Kind::touch_up, .position = to});
    };
    swipe({150, floor + 14}, {200, floor + 14});
    EXPECT_FALSE(terrain().solid_at({175, floor + 14}));
    const int spade = shift().spade;
    swipe(dynamite_button, dynamite_button);
    swipe({300, floor + 14}, {400, floor + 14});
    play(2);
    EXPECT_EQ(shift().spade, spade);
    EXPECT_TRUE(terrain().solid_at({300, floor + 14}));
    EXPECT_FALSE(terrain().solid_at({400, floor + 14}));
}

TEST_F(Hands, a_drag_that_starts_on_the_hud_digs_nothing) {
    drag({320, 8}, {320, floor + 14});
    EXPECT_EQ(shift().spade, shift().orders.spade);
}

TEST_F(Hands, no_stick_is_spent_on_the_hud) {
    drag({320, 8}, {320, 8}, 3);
    drag(dynamite_button, dynamite_button);
    ASSERT_TRUE(stage().board<Hand>().armed);
    drag({300, floor}, {320, 8});
    EXPECT_FALSE(stage().board<Hand>().armed);
    EXPECT_EQ(shift().dynamite, shift().orders.dynamite);
}

TEST_F(Hands, a_flick_from_the_ground_to_a_button_only_digs) {
    sw::InputRecord flick;
    flick.add_point(sw::PointerPoint::at({200, floor + 14}, sw::PointerPoint::left_button));
    flick.add_point(sw::PointerPoint::at(dynamite_button, sw::PointerPoint::left_button));
    stage().step(flick);
    EXPECT_FALSE(stage().board<Hand>().armed);
    EXPECT_FALSE(terrain().solid_at({200, floor + 14}));
}

TEST_F(Hands, the_pause_button_stops_the_clock) {
    drag({622, 14}, {622, 14});
    const int ticks = shift().ticks;
    play(1);
    EXPECT_EQ(shift().ticks, ticks);
}

TEST_F(Hands, what_is_done_in_a_menu_digs_nothing) {
    send({.kind = Kind::pad_added});
    mouse({150, 100}, 1, true);
    director().push("pause");
    play(0.2);
    mouse({500, floor + 14}, 1, false);
    const int ticks = shift().ticks;
    send({.kind = Kind::pad_button, .value = 1, .pad_button = sw::PadButton::a});
    play(0.2);
    EXPECT_LT(shift().ticks, ticks);
    EXPECT_EQ(shift().spade, shift().orders.spade);
}

TEST_F(Hands, the_view_follows_the_crew_down_but_not_back_from_a_look_ahead) {
    spawn_miner(stage(), {400, 308});
    play(1.5);
    EXPECT_NEAR(stage().camera().center.y, 346, 5);
    send({.kind = Kind::wheel, .value = -8});
    play(3);
    EXPECT_NEAR(stage().camera().center.y, 346 + 8 * 48, 5);
}

TEST_F(Hands, a_press_on_the_map_moves_the_view) {
    drag({614, 345}, {614, 345});
    play(2);
    EXPECT_GT(stage().camera().center.y, 900);
}

TEST_F(Hands, a_restart_gives_back_the_ground_and_the_tools) {
    drag({380, 200}, {420, 220});
    drag({300, 100}, {300, 100}, 3);
    ASSERT_FALSE(terrain().solid_at({400, 210}));
    director().restart(sw::cut);
    play(0.1);
    EXPECT_TRUE(terrain().solid_at({400, 210}));
    EXPECT_EQ(shift().spade, shift().orders.spade);
    EXPECT_EQ(shift().dynamite, shift().orders.dynamite);
}

}  // namespace
}  // namespace burrow
