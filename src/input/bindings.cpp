#include "scrollwork/input/bindings.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "input/binding_rules.hpp"

namespace sw {
namespace {

struct StandardBinding {
    Action action;
    std::array<std::string_view, 3> shared;  ///< For the first player alone.
    std::array<std::string_view, 2> pad;
};

constexpr std::array<StandardBinding, standard_action_count> standard_bindings{{
    {Action::left,
     {"key:left", "key:a", "touch_stick:x- area=0,0,0.5,1"},
     {"pad:dpad_left", "pad:left_x-"}},
    {Action::right,
     {"key:right", "key:d", "touch_stick:x+ area=0,0,0.5,1"},
     {"pad:dpad_right", "pad:left_x+"}},
    {Action::up,
     {"key:up", "key:w", "touch_stick:y- area=0,0,0.5,1"},
     {"pad:dpad_up", "pad:left_y-"}},
    {Action::down,
     {"key:down", "key:s", "touch_stick:y+ area=0,0,0.5,1"},
     {"pad:dpad_down", "pad:left_y+"}},
    {Action::jump, {"key:space", "key:z", "touch:0.75,0.25,1,1"}, {"pad:a"}},
    {Action::fire,
     {"key:x", "key:left_ctrl", "touch:0.5,0.25,0.75,1"},
     {"pad:x", "pad:right_trigger"}},
    {Action::press, {"mouse:left", "touch:all"}, {}},
    {Action::pause, {"key:escape", "key:p", "touch:0.9,0,1,0.15"}, {"pad:start"}},
}};

/// One kind stands for all that are on the same device. Keyboard and mouse count as one.
Control::Kind device_of(const Control& control) {
    switch (control.kind) {
        case Control::Kind::mouse: return Control::Kind::key;
        case Control::Kind::pad_axis: return Control::Kind::pad_button;
        case Control::Kind::touch_stick: return Control::Kind::touch;
        default: return control.kind;
    }
}

}  // namespace

void check_bindable(int player_index, Action action) {
    if (player_index < 0 || player_index >= max_players || action_bit(action) == 0) {
        throw Error(fmt::format(
            "cannot bind action {} of player {}: actions go from 0 to {}, and players from 0 to {}",
            static_cast<int>(action), player_index, max_actions - 1, max_players - 1));
    }
}

bool same_source(const Binding& a, const Binding& b) {
    const Control& p = a.control;
    const Control& q = b.control;
    const bool on_pad = p.kind == Control::Kind::pad_button || p.kind == Control::Kind::pad_axis;
    return p.kind == q.kind && p.code == q.code && p.negative == q.negative && p.area == q.area &&
           (!on_pad || a.player_index == b.player_index);
}

Bindings Bindings::standard() {
    Bindings bindings;
    const auto add_all = [&](int player_index, Action action,
                             std::span<const std::string_view> texts) {
        for (const std::string_view text : texts) {
            if (!text.empty()) bindings.add(player_index, action, parse_control(text));
        }
    };
    for (const auto& [action, shared, pad] : standard_bindings) {
        add_all(0, action, shared);
        for (int player_index = 0; player_index < max_players; ++player_index)
            add_all(player_index, action, pad);
    }
    return bindings;
}

void Bindings::add(int player_index, Action action, const Control& control) {
    check_bindable(player_index, action);
    const Binding binding{player_index, action, control};
    if (std::find(all_.begin(), all_.end(), binding) == all_.end()) all_.push_back(binding);
}

void Bindings::set(int player_index, Action action, std::span<const Control> controls) {
    std::erase_if(all_, [&](const Binding& b) {
        return b.player_index == player_index && b.action == action;
    });
    for (const Control& control : controls) add(player_index, action, control);
}

void Bindings::rebind(int player_index, Action action, const Control& control) {
    const auto on_device_for = [&](const Binding& owner) {
        return [owner, device = device_of(control)](const Binding& b) {
            return b.player_index == owner.player_index && b.action == owner.action &&
                   device_of(b.control) == device;
        };
    };
    const Binding wanted{player_index, action, control};
    const auto first = std::find_if(all_.begin(), all_.end(), on_device_for(wanted));
    const std::optional<Control> replaced =
        first != all_.end() ? std::optional(first->control) : std::nullopt;
    std::erase_if(all_, on_device_for(wanted));

    for (auto other = all_.begin(); other != all_.end();) {
        const bool clashes = other->action != Action::press && same_source(*other, wanted);
        if (!clashes) {
            ++other;
        } else if (replaced &&
                   std::count_if(all_.begin(), all_.end(), on_device_for(*other)) == 1) {
            (other++)->control = *replaced;
        } else {
            other = all_.erase(other);
        }
    }
    add(player_index, action, control);
}

std::vector<Control> Bindings::controls(int player_index, Action action) const {
    std::vector<Control> found;
    for (const Binding& b : all_) {
        if (b.player_index == player_index && b.action == action) found.push_back(b.control);
    }
    return found;
}

bool Bindings::uses(Control::Kind kind) const {
    return std::any_of(all_.begin(), all_.end(),
                       [&](const Binding& b) { return b.control.kind == kind; });
}

}  // namespace sw
