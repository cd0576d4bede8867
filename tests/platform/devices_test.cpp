#include <vector>

#include <SDL.h>
#include <gmock/gmock.h>

#include "scrollwork/input/collector.hpp"
#include "scrollwork/platform/window.hpp"

#include "platform/events.hpp"

namespace sw {
namespace {

class WindowDevices : public testing::Test {
protected:
    WindowDevices() {
        // An offscreen window never has the focus.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        input.set_screen({}, window.size_pixels());
    }

    static void push(SDL_Event event) { ASSERT_EQ(SDL_PushEvent(&event), 1) << SDL_GetError(); }

    InputRecord tick() {
        while (const std::optional<Event> event = window.poll()) {
            // The machine may have real gamepads.
            const bool foreign = event->kind >= Event::Kind::pad_added &&
                                 event->kind <= Event::Kind::pad_axis && event->device < first_pad;
            if (!foreign) input.handle(*event);
        }
        return input.next_record();
    }

    int plug_pad() {
        const int index =
            SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                      SDL_CONTROLLER_BUTTON_MAX, 0);
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        first_pad = std::min(first_pad, id);
        tick();
        return index;
    }

    static SDL_Joystick* pad_at(int index) {
        return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
    }

    Window window{{.size = {200, 100}, .offscreen = true}};
    InputCollector input;
    SDL_JoystickID first_pad = SDL_MAX_SINT32;
};

Vec2 tilt_of(float x, float y, float z, SDL_DisplayOrientation orientation) {
    const SDL_Event event{.sensor = {.type = SDL_SENSORUPDATE, .data = {x, y, z}}};
    return translate(event, {.orientation = orientation}).value().position;
}

MATCHER_P2(IsTilt, x, y, "") {
    return length(arg - to_vec({x, y})) < 1e-6;
}

}  // namespace

TEST_F(WindowDevices, ControllersRunOnlyOnceAskedFor) {
    tick();
    EXPECT_EQ(SDL_WasInit(SDL_INIT_JOYSTICK | SDL_INIT_SENSOR), 0U);
    const bool has_tilt = window.enable_tilt();
    EXPECT_EQ(SDL_WasInit(SDL_INIT_SENSOR) != 0, has_tilt);
}

TEST_F(WindowDevices, GamepadsArePluggedUsedAndUnplugged) {
    ASSERT_TRUE(window.enable_gamepads());
    const int first = plug_pad();
    const int second = plug_pad();
    ASSERT_TRUE(input.has_gamepad(1)) << SDL_GetError();
    SDL_JoystickSetVirtualButton(pad_at(first), SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(pad_at(second), SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    const InputRecord record = tick();
    EXPECT_TRUE(record.pressed(Action::jump));
    EXPECT_EQ(record.axes(), Vec2{});
    EXPECT_EQ(record.players[1].axes(), (Vec2{-1, 0}));

    SDL_JoystickDetachVirtual(first);
    const InputRecord after = tick();
    EXPECT_TRUE(after.released(Action::jump));
    EXPECT_TRUE(after.players[1].held(Action::left));
    EXPECT_FALSE(input.has_gamepad(0));
    plug_pad();
    EXPECT_TRUE(input.has_gamepad(0));
}

TEST_F(WindowDevices, ATouchIsThePointerAndIsNotCountedAgainAsTheMouse) {
    push({.tfinger = {.type = SDL_FINGERDOWN, .touchId = 1, .fingerId = 9, .x = 0.875, .y = 0.5}});
    push({.button = {.type = SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .button = 1}});
    const InputRecord record = tick();
    EXPECT_EQ(record.pointer, PointerPoint::at({175, 50}, PointerPoint::left_button));
    EXPECT_TRUE(record.pressed(Action::jump) && record.pressed(Action::press));
    push({.tfinger = {.type = SDL_FINGERUP, .touchId = 1, .fingerId = 9}});
    EXPECT_TRUE(tick().released(Action::press));
}

TEST_F(WindowDevices, AKeyIsReleasedWhenTheFocusGoes) {
    push({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_SPACE}}});
    EXPECT_TRUE(tick().pressed(Action::jump));
    push({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    EXPECT_TRUE(tick().released(Action::jump));
}

TEST(Tilt, FollowsThePictureAsThePhoneTurns) {
    EXPECT_THAT(tilt_of(0, 0, 9.8F, SDL_ORIENTATION_PORTRAIT), IsTilt(0, 0));
    EXPECT_THAT(tilt_of(0, 9.8F, 0, SDL_ORIENTATION_PORTRAIT), IsTilt(0, 90));
    // The phone's own right edge is lowered. In landscape, that edge is the picture's top.
    EXPECT_THAT(tilt_of(-7, 0, 7, SDL_ORIENTATION_PORTRAIT), IsTilt(45, 0));
    EXPECT_THAT(tilt_of(-7, 0, 7, SDL_ORIENTATION_LANDSCAPE), IsTilt(0, -45));
    EXPECT_THAT(tilt_of(-7, 0, 7, SDL_ORIENTATION_PORTRAIT_FLIPPED), IsTilt(-45, 0));
    EXPECT_THAT(tilt_of(-7, 0, 7, SDL_ORIENTATION_LANDSCAPE_FLIPPED), IsTilt(0, 45));
}

}  // namespace sw
