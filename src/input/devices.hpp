#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>

#include "scrollwork/input/bindings.hpp"
#include "scrollwork/input/event.hpp"

namespace sw {

/// The state of every device, as the events so far have left it.
class Devices {
public:
    /// The positions of `event` are in logical pixels, on a screen of `screen_size`.
    void apply(const Event& event, Vec2 screen_size);

    /// From 0 to 1.
    [[nodiscard]] double value(const Binding& binding) const;
    /// The mouse, or the finger that stands in for it.
    [[nodiscard]] PointerPoint pointer() const;
    /// Whose gamepad that is.
    [[nodiscard]] std::optional<int> player_of(std::int64_t pad) const;
    [[nodiscard]] bool has_pad(int player) const;

    [[nodiscard]] std::optional<Vec2> tilt() const { return tilt_; }
    Vec2 level_tilt;  ///< The tilt that counts as none.

private:
    struct Pad {
        std::optional<std::int64_t> id;
        std::bitset<32> buttons;
        std::array<double, 6> axes{};
    };
    struct Finger {
        std::optional<std::int64_t> id;
        Vec2 start;  ///< This and `now` are in fractions of the screen.
        Vec2 now;
        Vec2 origin;  ///< Where it came down, in logical pixels.
        Vec2 stick;   ///< How far it has moved, in radii of a touch stick.
    };

    void apply_pad(const Event& event);
    void apply_touch(const Event& event, Vec2 screen_size);
    void release_all();

    std::bitset<key_limit> keys_;
    std::bitset<8> mouse_buttons_;
    std::array<Pad, max_players> pads_;
    std::array<Finger, 10> fingers_;
    std::optional<std::int64_t> pointing_finger_;
    Vec2 pointer_position_;
    std::optional<Vec2> tilt_;
};

}  // namespace sw
