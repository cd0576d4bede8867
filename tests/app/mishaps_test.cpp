// What happens to a running game. tests/cli/test_mishaps.py has what needs a desktop or a disk.
#include <SDL.h>
#include <gtest/gtest.h>

#include "small_game.hpp"

namespace sw {
namespace {

class Mishaps : public testing::Test {
protected:
    static void push(SDL_Event event) { ASSERT_EQ(SDL_PushEvent(&event), 1) << SDL_GetError(); }
    [[nodiscard]] std::int64_t tick() { return session.director().stage()->tick(); }

    test::SmallGame small;
    Session session{small.game, {.headless = true, .frames = 1000}};
};

TEST_F(Mishaps, AStallOfAnHourCostsAQuarterOfASecondAndLeavesNoDebt) {
    session.frame(3600);
    EXPECT_EQ(tick(), 15);
    test::run_frames(session, 3);
    EXPECT_EQ(tick(), 18);
}

TEST_F(Mishaps, UnpluggingAGamepadPausesAndLetsGoOfWhatItHeld) {
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0) << SDL_GetError();
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const int pad = SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0);
    session.frame();
    SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(pad)),
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    test::run_frames(session, 4);
    const Vec2 feet = test::feet_of(session);
    EXPECT_EQ(feet.x, 28);

    SDL_JoystickDetachVirtual(pad);
    test::run_frames(session, 10);
    EXPECT_EQ(tick(), 5);

    push({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_RETURN}}});
    test::run_frames(session, 4);
    EXPECT_EQ(tick(), 8);
    EXPECT_EQ(test::feet_of(session), feet);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

}  // namespace
}  // namespace sw
