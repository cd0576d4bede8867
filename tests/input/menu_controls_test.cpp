#include <gmock/gmock.h>

#include "scrollwork/input/collector.hpp"

namespace sw {
namespace {

struct MenuControls : testing::Test {
    /// The actions that are pressed in the tick after a key has moved.
    std::uint32_t after(Key which, double value) {
        input.handle({Event::Kind::key, which, 0, value});
        return input.next_record().players[0].pressed_bits;
    }
    void rebind(Action action, std::string_view control) {
        Bindings bindings = input.bindings();
        bindings.rebind(0, action, parse_control(control));
        input.set_bindings(bindings);
    }

    InputCollector input;
};

}  // namespace

TEST_F(MenuControls, AreTheSameWhateverIsBound) {
    rebind(Action::fire, "key:enter");
    rebind(Action::pause, "key:down");
    rebind(Action::jump, "key:j");
    input.use_menu_controls(true);
    EXPECT_EQ(after(Key::enter, 1), action_bit(Action::jump));
    EXPECT_EQ(after(Key::down, 1), action_bit(Action::down));
    EXPECT_EQ(after(Key::j, 1), 0U);
    EXPECT_EQ(after(Key::escape, 1), action_bit(Action::pause));
}

TEST_F(MenuControls, TheGamesPauseKeyGoesBackButItsTouchButtonsDoNothing) {
    input.use_menu_controls(true);
    EXPECT_EQ(after(Key::p, 1), action_bit(Action::pause));
    input.handle({.kind = Event::Kind::touch_down, .position = {1200, 600}});
    EXPECT_EQ(input.next_record().players[0].pressed_bits, action_bit(Action::press));
}

TEST_F(MenuControls, AKeyThatIsHeldThroughAChangePressesNothing) {
    rebind(Action::fire, "key:enter");
    EXPECT_EQ(after(Key::enter, 1), action_bit(Action::fire));
    after(Key::right, 1);
    input.use_menu_controls(true);
    EXPECT_EQ(after(Key::q, 1), 0U);
    after(Key::enter, 0);
    EXPECT_EQ(after(Key::enter, 1), action_bit(Action::jump));
    input.use_menu_controls(false);
    const InputRecord back = input.next_record();
    EXPECT_FALSE(back.held(Action::fire));
    EXPECT_TRUE(back.held(Action::right));
}

}  // namespace sw
