// All that the simulation knows of its players: one small record for each tick.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "scrollwork/core/geometry.hpp"

namespace sw {

inline constexpr int max_players = 4;
inline constexpr int max_actions = 32;
/// Enough to keep up with a mouse that reports 1,000 times a second.
inline constexpr int max_pointer_points = 32;

/// Something that a player can do. A game's own actions follow these: see `ActionNames`.
enum class Action : std::uint8_t { left, right, up, down, jump, fire, press, pause };
inline constexpr int standard_action_count = 8;

/// The bit of `action` in a set of actions; 0 if it is beyond `max_actions`.
[[nodiscard]] constexpr std::uint32_t action_bit(Action action) {
    return static_cast<int>(action) < max_actions ? 1U << static_cast<int>(action) : 0;
}

/// One player's actions in one tick.
struct PlayerInput {
    static constexpr int full_level = 255;

    std::array<std::uint8_t, max_actions> levels{};  ///< From 0 to `full_level`.
    std::uint32_t pressed_bits = 0;
    std::uint32_t released_bits = 0;

    friend constexpr bool operator==(const PlayerInput&, const PlayerInput&) = default;

    /// From 0 to 1. Keys and buttons give one or the other; sticks and tilt give all between.
    [[nodiscard]] constexpr double value(Action action) const {
        if (action_bit(action) == 0) return 0;
        return levels[static_cast<std::size_t>(action)] / double{full_level};
    }
    [[nodiscard]] constexpr bool held(Action action) const { return value(action) > 0; }
    /// Whether this is the first tick in which it is held.
    [[nodiscard]] constexpr bool pressed(Action action) const {
        return (pressed_bits & action_bit(action)) != 0;
    }
    /// Whether this is the first tick in which it is no longer held.
    [[nodiscard]] constexpr bool released(Action action) const {
        return (released_bits & action_bit(action)) != 0;
    }
    /// Right less left, and down less up: each from -1 to 1.
    [[nodiscard]] constexpr Vec2 axes() const {
        return {value(Action::right) - value(Action::left),
                value(Action::down) - value(Action::up)};
    }
    /// `axes()`, no longer than 1, so that a diagonal is not faster.
    [[nodiscard]] Vec2 movement() const { return length(axes()) > 1 ? normalized(axes()) : axes(); }

    /// Gives an action its value for this tick, and notes a press or a release. Call it at most
    /// once a tick for each action. Any value above 0 counts as held.
    constexpr void set(Action action, double to) {
        if (action_bit(action) == 0) return;
        if (to > 0 && !held(action)) pressed_bits |= action_bit(action);
        if (!(to > 0) && held(action)) released_bits |= action_bit(action);
        const int halves = to > 0 ? static_cast<int>(std::min(to, 1.0) * 2 * full_level) : -1;
        levels[static_cast<std::size_t>(action)] =
            static_cast<std::uint8_t>(halves < 0 ? 0 : std::max((halves + 1) / 2, 1));
    }
};

/// Where the mouse or a finger was at one moment.
struct PointerPoint {
    static constexpr int steps_per_pixel = 4;
    static constexpr int max_pixels = 8191;  ///< Positions further from the origin stop here.
    static constexpr std::uint16_t left_button = 1;  ///< Or a finger.
    static constexpr std::uint16_t middle_button = 2;
    static constexpr std::uint16_t right_button = 4;

    std::int16_t x_steps = 0;
    std::int16_t y_steps = 0;
    std::uint16_t buttons = 0;

    /// From logical pixels, rounded to the nearest step.
    [[nodiscard]] static PointerPoint at(Vec2 position, std::uint16_t held_buttons = 0) {
        const auto steps = [](double pixels) {
            constexpr int limit = max_pixels * steps_per_pixel;
            const int nearest = floor_to_int(pixels * steps_per_pixel + 0.5);
            return static_cast<std::int16_t>(std::clamp(nearest, -limit, limit));
        };
        return {steps(position.x), steps(position.y), held_buttons};
    }

    friend constexpr bool operator==(PointerPoint, PointerPoint) = default;
    /// In logical pixels.
    [[nodiscard]] constexpr Vec2 position() const {
        return to_vec({x_steps, y_steps}) / steps_per_pixel;
    }
    /// Whether the left button or a finger was down.
    [[nodiscard]] constexpr bool down() const { return (buttons & left_button) != 0; }
};

/// The input of one tick. It needs no earlier record, and its bytes can be hashed and saved.
struct InputRecord {
    static constexpr int steps_per_notch = 8;

    std::array<PlayerInput, max_players> players{};
    PointerPoint pointer_before;  ///< As the tick before left it: where `points()` lead on from.
    PointerPoint pointer;         ///< As this tick leaves it.
    std::int16_t wheel_steps = 0;
    std::uint16_t point_count = 0;
    std::array<PointerPoint, max_pointer_points> point_slots{};  ///< Unused ones are zero.

    friend constexpr bool operator==(const InputRecord&, const InputRecord&) = default;

    /// The first player's. The others are in `players`.
    [[nodiscard]] constexpr double value(Action action) const { return players[0].value(action); }
    [[nodiscard]] constexpr bool held(Action action) const { return players[0].held(action); }
    [[nodiscard]] constexpr bool pressed(Action action) const { return players[0].pressed(action); }
    [[nodiscard]] constexpr bool released(Action action) const {
        return players[0].released(action);
    }
    [[nodiscard]] constexpr Vec2 axes() const { return players[0].axes(); }
    [[nodiscard]] Vec2 movement() const { return players[0].movement(); }

    /// Notches that the wheel turned away from the player.
    [[nodiscard]] constexpr double wheel() const { return wheel_steps / double{steps_per_notch}; }
    /// The pointer's path in this tick, oldest first. Empty if it did nothing.
    [[nodiscard]] constexpr std::span<const PointerPoint> points() const {
        return {point_slots.data(), std::min<std::size_t>(point_count, max_pointer_points)};
    }

    /// Moves the pointer on to `point`. False, with no change, if this tick has no more room.
    constexpr bool add_point(PointerPoint point) {
        if (point_count >= max_pointer_points) return false;
        point_slots[point_count++] = point;
        pointer = point;
        return true;
    }
    /// The record of the next tick if nobody does anything: all that is held stays held.
    [[nodiscard]] constexpr InputRecord continued() const {
        InputRecord next{.pointer_before = pointer, .pointer = pointer};
        for (std::size_t i = 0; i < players.size(); ++i) next.players[i].levels = players[i].levels;
        return next;
    }
};

static_assert(std::is_trivially_copyable_v<InputRecord>);
static_assert(std::has_unique_object_representations_v<InputRecord>, "padding would be hashed");

}  // namespace sw
