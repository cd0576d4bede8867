#pragma once

#include <cstddef>
#include <memory>

#include "scrollwork/input/bindings.hpp"
#include "scrollwork/input/event.hpp"
#include "scrollwork/input/record.hpp"

namespace sw {

/// Turns events, which come at any rate, into one record for each tick. No press and no point of a
/// drag is lost: what does not fit goes into the next tick. It allocates only to change bindings.
class InputCollector {
public:
    /// Points of a drag that can wait for ticks. Beyond that the path is cut short, and counted.
    static constexpr std::size_t max_waiting_points = 8192;

    explicit InputCollector(Bindings bindings = Bindings::standard());
    InputCollector(const InputCollector&) = delete;
    InputCollector& operator=(const InputCollector&) = delete;
    ~InputCollector();

    /// Says where the logical screen is in the window. Call it again when the window changes.
    void set_screen(const Transform& window_to_logical, Point logical_size);
    void handle(const Event& event);
    /// The record of the next tick.
    [[nodiscard]] InputRecord next_record();
    /// Internal: forgets the presses and points that wait, as after a load. What is held stays
    /// held.
    void drop_waiting();

    [[nodiscard]] const Bindings& bindings() const;
    void set_bindings(Bindings bindings);
    /// Gives the next key, mouse button or control of the player's gamepad to `Bindings::rebind`,
    /// without its acting. Escape cancels, unless the action is `pause`.
    void bind_next(int player_index, Action action);
    void cancel_bind_next();
    /// Whether `bind_next` still waits.
    [[nodiscard]] bool is_binding() const;
    /// Internal: has the directions, `jump` and `pause` come from fixed controls, so that no
    /// rebinding can lock a player out of a menu. What is held then presses nothing new.
    void use_menu_controls(bool on);

    /// Takes the way the device is held now, or at its first reading, as no tilt. That is also
    /// done at the start.
    void calibrate_tilt();
    /// Gamepads go to the first player who has none, as they are plugged in.
    [[nodiscard]] bool has_gamepad(int player_index) const;
    [[nodiscard]] std::size_t points_dropped() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sw
