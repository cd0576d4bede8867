#include <gtest/gtest.h>

#include "app/settings.hpp"
#include "flight.hpp"

namespace updraft {
namespace {

using Kind = sw::Event::Kind;

/// Gives the events to the bindings of game.toml, and their records to the first level.
void expect_to_climb_and_fire(std::initializer_list<sw::Event> events) {
    sw::InputCollector devices(sw::load_settings(GAME_FOLDER / "game.toml").bindings);
    devices.set_screen({}, {1280, 720});
    Flight flight({.no_draw = true, .level = 1});
    const double start = middle_of(flight.stage(), flight.stage().player()).y;
    for (const sw::Event& event : events) devices.handle(event);
    for (int tick = 0; tick < 15; ++tick) flight.stage().step(devices.next_record());

    // It is at full speed within a few ticks: 110 pixels would be with no delay at all.
    EXPECT_NEAR(start - middle_of(flight.stage(), flight.stage().player()).y, 95, 10);
    EXPECT_FALSE(sw::projectiles(flight.stage()).empty());
}

TEST(Controls, KeysSteerAndFire) {
    expect_to_climb_and_fire({{.kind = Kind::key, .key = sw::Key::up, .value = 1},
                              {.kind = Kind::key, .key = sw::Key::space, .value = 1}});
}

TEST(Controls, AGamepadSteersAndFires) {
    expect_to_climb_and_fire(
        {{.kind = Kind::pad_added},
         {.kind = Kind::pad_axis, .value = -1, .pad_axis = sw::PadAxis::left_y},
         {.kind = Kind::pad_button, .value = 1, .pad_button = sw::PadButton::a}});
}

TEST(Controls, OneFingerSteersAndFires) {
    expect_to_climb_and_fire({{.kind = Kind::touch_down, .position = {900, 500}},
                              {.kind = Kind::touch_move, .position = {900, 400}}});
}

TEST(Controls, TiltSteersWhileAFingerFires) {
    expect_to_climb_and_fire({{.kind = Kind::tilt, .position = {0, 30}},
                              {.kind = Kind::tilt, .position = {0, 5}},
                              {.kind = Kind::touch_down, .position = {900, 500}}});
}

}  // namespace
}  // namespace updraft
