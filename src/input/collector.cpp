#include "scrollwork/input/collector.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "input/binding_rules.hpp"
#include "input/control_names.hpp"
#include "input/devices.hpp"
#include "input/record_builder.hpp"

namespace sw {
namespace {

/// How far an axis must be pushed to be chosen, which a worn stick at rest is not.
constexpr double deliberate_push = 0.6;

/// The control that `event` presses, if it is one that a player can choose.
std::optional<Control> pressed_control(const Event& event) {
    using Kind = Control::Kind;
    if (std::abs(event.value) < deliberate_push) return std::nullopt;
    switch (event.kind) {
        case Event::Kind::key:
            if (event.key == Key::none) return std::nullopt;
            return Control{Kind::key, static_cast<int>(event.key)};
        case Event::Kind::pointer_button:
            if (event.button > static_cast<int>(mouse_button_names.size())) return std::nullopt;
            return Control{Kind::mouse, event.button};
        case Event::Kind::pad_button:
            return Control{Kind::pad_button, static_cast<int>(event.pad_button)};
        case Event::Kind::pad_axis:
            return Control{Kind::pad_axis, static_cast<int>(event.pad_axis), event.value < 0};
        default: return std::nullopt;
    }
}

Bindings menu_bindings() {
    constexpr std::array<std::pair<Action, std::array<std::string_view, 5>>, 6> table{{
        {Action::left, {"key:left", "key:a", "pad:dpad_left", "pad:left_x-"}},
        {Action::right, {"key:right", "key:d", "pad:dpad_right", "pad:left_x+"}},
        {Action::up, {"key:up", "key:w", "pad:dpad_up", "pad:left_y-"}},
        {Action::down, {"key:down", "key:s", "pad:dpad_down", "pad:left_y+"}},
        {Action::jump, {"key:enter", "key:keypad_enter", "key:space", "key:z", "pad:a"}},
        {Action::pause, {"key:escape", "key:backspace", "pad:b", "pad:start"}},
    }};
    Bindings bindings;
    for (const auto& [action, controls] : table) {
        for (const std::string_view control : controls) {
            if (!control.empty()) bindings.add(0, action, parse_control(control));
        }
    }
    return bindings;
}

}  // namespace

struct InputCollector::State {
    /// The binding that `event` makes for `awaited`, if it makes one.
    [[nodiscard]] std::optional<Binding> choice(const Event& event) const {
        const std::optional<Control> control = awaited ? pressed_control(event) : std::nullopt;
        if (!control) return std::nullopt;
        const bool on_pad =
            event.kind == Event::Kind::pad_button || event.kind == Event::Kind::pad_axis;
        if (on_pad && devices.player_of(event.device) != awaited->player_index) return std::nullopt;
        // A stick that was pushed before the wait began must first come back.
        Binding pushed{awaited->player_index, awaited->action, *control};
        pushed.control.dead_zone = deliberate_push;
        if (devices.value(pushed) > 0) return std::nullopt;
        return Binding{awaited->player_index, awaited->action, *control};
    }

    /// Whether one of the game's bindings works in a menu too.
    [[nodiscard]] bool works_in_menus(const Binding& binding) const {
        const auto takes_it = [&](const Binding& fixed) { return same_source(binding, fixed); };
        return (binding.action == Action::press || binding.action == Action::pause) &&
               std::none_of(menu.all().begin(), menu.all().end(), takes_it);
    }

    /// If `switched`, an action that is held only now waits to be let go.
    void update_actions(bool switched = false) {
        if (muted && devices.value(*muted) <= 0) muted.reset();
        std::array<std::array<double, max_actions>, max_players> values{};
        const auto take = [&](const Binding& binding) {
            if (awaited || (muted && same_source(binding, *muted))) return;
            double& value = values[binding.player_index][static_cast<std::size_t>(binding.action)];
            value = std::max(value, devices.value(binding));
        };
        for (const Binding& binding : bindings.all()) {
            if (!in_menu || works_in_menus(binding)) take(binding);
        }
        if (in_menu) std::for_each(menu.all().begin(), menu.all().end(), take);
        for (int player = 0; player < max_players; ++player) {
            for (int action = 0; action < max_actions; ++action) {
                Hold& hold = holds[player][action];
                if (values[player][action] <= 0) {
                    hold = Hold::none;
                } else if (hold == Hold::none) {
                    hold = switched ? Hold::ignored : Hold::counted;
                }
                builder.set_value(player, static_cast<Action>(action),
                                  hold == Hold::counted ? values[player][action] : 0);
            }
        }
    }

    enum class Hold : std::uint8_t { none, counted, ignored };

    Bindings bindings;
    Bindings menu = menu_bindings();
    bool in_menu = false;
    std::array<std::array<Hold, max_actions>, max_players> holds{};
    Devices devices;
    RecordBuilder builder{max_waiting_points};
    Transform window_to_logical;
    Vec2 screen_size{1280, 720};
    bool calibrating = true;
    std::optional<Binding> awaited;  ///< The player and action of `bind_next`.
    std::optional<Binding> muted;    ///< What ended that wait, until it is let go.
};

InputCollector::InputCollector(Bindings bindings) : state_(std::make_unique<State>()) {
    state_->bindings = std::move(bindings);
}

InputCollector::~InputCollector() = default;

void InputCollector::set_screen(const Transform& window_to_logical, Point logical_size) {
    state_->window_to_logical = window_to_logical;
    state_->screen_size = to_vec({std::max(logical_size.x, 1), std::max(logical_size.y, 1)});
}

void InputCollector::handle(const Event& event) {
    State& state = *state_;
    const std::optional<Binding> choice = state.choice(event);
    if (choice) {
        const bool cancels = event.key == Key::escape && choice->action != Action::pause;
        if (!cancels) state.bindings.rebind(choice->player_index, choice->action, choice->control);
        state.awaited.reset();
        state.muted = choice;
    }

    Event logical = event;
    if (event.kind != Event::Kind::tilt) logical.position = state.window_to_logical(event.position);
    state.devices.apply(logical, state.screen_size);
    if (state.calibrating) calibrate_tilt();

    if (event.kind == Event::Kind::wheel) state.builder.turn_wheel(event.value);
    PointerPoint pointer = state.devices.pointer();
    if (state.muted && state.muted->control.kind == Control::Kind::mouse) pointer.buttons = 0;
    state.builder.move_pointer(pointer);
    if (event.kind != Event::Kind::pointer_move) state.update_actions();
}

InputRecord InputCollector::next_record() {
    return state_->builder.next_record();
}

void InputCollector::drop_waiting() {
    state_->builder.drop_waiting();
}

const Bindings& InputCollector::bindings() const {
    return state_->bindings;
}

void InputCollector::set_bindings(Bindings bindings) {
    state_->bindings = std::move(bindings);
    state_->update_actions();
}

void InputCollector::bind_next(int player_index, Action action) {
    check_bindable(player_index, action);
    state_->awaited = Binding{player_index, action};
    state_->update_actions();
}

void InputCollector::cancel_bind_next() {
    state_->awaited.reset();
    state_->update_actions();
}

bool InputCollector::is_binding() const {
    return state_->awaited.has_value();
}

void InputCollector::use_menu_controls(bool on) {
    if (std::exchange(state_->in_menu, on) == on) return;
    // A phone is held anew for each bout of play, and has often been turned since the game began.
    if (const std::optional<Vec2> tilt = state_->devices.tilt(); tilt && !on) {
        state_->devices.level_tilt = *tilt;
    }
    state_->update_actions(true);
}

void InputCollector::calibrate_tilt() {
    const std::optional<Vec2> tilt = state_->devices.tilt();
    state_->calibrating = !tilt;
    if (!tilt) return;
    state_->devices.level_tilt = *tilt;
    state_->update_actions();
}

bool InputCollector::has_gamepad(int player_index) const {
    return state_->devices.has_pad(player_index);
}

std::size_t InputCollector::points_dropped() const {
    return state_->builder.points_dropped();
}

}  // namespace sw
