#pragma once

#include <span>
#include <vector>

#include "scrollwork/input/control.hpp"
#include "scrollwork/input/record.hpp"

namespace sw {

/// One control that gives one player's action its value.
struct Binding {
    int player_index = 0;  ///< From 0. A gamepad's control is on this player's own gamepad.
    Action action = Action::left;
    Control control;

    friend constexpr bool operator==(const Binding&, const Binding&) = default;
};

/// Which controls give which actions. An action with several takes the highest value. A
/// `player_index` counts from 0, as `InputRecord::players` does.
class Bindings {
public:
    /// The standard actions on keyboard, mouse and touch for the first player, and on a gamepad
    /// for each.
    [[nodiscard]] static Bindings standard();

    /// Adds a control to those of an action. Throws if the player or the action is out of range.
    void add(int player_index, Action action, const Control& control);
    /// Replaces all the controls of an action. None leaves it unbound.
    void set(int player_index, Action action, std::span<const Control> controls);
    /// As an options menu wants it: `control` replaces the action's others on the same device, and
    /// is taken from any action but `press` that had it. One that is left with nothing on that
    /// device gets what was replaced.
    void rebind(int player_index, Action action, const Control& control);

    [[nodiscard]] std::vector<Control> controls(int player_index, Action action) const;
    [[nodiscard]] std::span<const Binding> all() const { return all_; }
    /// Whether any control is of this kind, so that its device is worth starting.
    [[nodiscard]] bool uses(Control::Kind kind) const;

private:
    std::vector<Binding> all_;
};

}  // namespace sw
