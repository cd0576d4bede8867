#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scrollwork/input/record.hpp"

namespace sw {

/// The names of a game's actions: the standard ones, then its own in the order they were added.
class ActionNames {
public:
    /// The action of that name, which is new if there was none. Throws if the name is not made of
    /// letters, digits and `_`, or if there are `max_actions` already.
    Action add(std::string_view name);

    [[nodiscard]] std::optional<Action> find(std::string_view name) const;
    /// Throws, with the nearest name, if there is no such action.
    [[nodiscard]] Action at(std::string_view name) const;
    /// Empty if there is no such action.
    [[nodiscard]] std::string_view name(Action action) const;
    /// By the actions' numbers.
    [[nodiscard]] std::span<const std::string> all() const { return names_; }

    friend bool operator==(const ActionNames&, const ActionNames&) = default;

private:
    std::vector<std::string> names_{"left", "right", "up",    "down",
                                    "jump", "fire",  "press", "pause"};
};

}  // namespace sw
