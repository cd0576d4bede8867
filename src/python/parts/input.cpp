#include "scrollwork/input/collector.hpp"

#include "python/parts/parts.hpp"

namespace sw::python {
namespace {

using PointerState = std::tuple<Vec2, int>;

/// Python counts players from 1, as levels do.
int player_index(int player) {
    within(player, 1, max_players, "the player");
    return player - 1;
}

const PlayerInput& input_of(const InputRecord& input, int player) {
    return input.players[player_index(player)];
}

PointerState pointer_state(PointerPoint point) {
    return {point.position(), point.buttons};
}

void bind_record(py::module_& module) {
    using In = const InputRecord&;
    def(module, "new_input", [] { return InputRecord{}; });
    def(module, "continued", [](In input) { return input.continued(); });
    def(module, "of_stage", [](const Stage& stage) {
        return Typed<"Input">{share(std::make_shared<const InputRecord>(stage.input()))};
    });
    def(module, "value",
        [](In input, Action action, int player) { return input_of(input, player).value(action); });
    def(module, "pressed", [](In input, Action action, int player) {
        return input_of(input, player).pressed(action);
    });
    def(module, "released", [](In input, Action action, int player) {
        return input_of(input, player).released(action);
    });
    def(module, "axes", [](In input, int player) { return input_of(input, player).axes(); });
    def(module, "movement",
        [](In input, int player) { return input_of(input, player).movement(); });
    def(module, "set_action", [](InputRecord& input, Action action, Real value, int player) {
        input.players[player_index(player)].set(action, value);
    });
    def(module, "pointer", [](In input, bool before) {
        return pointer_state(before ? input.pointer_before : input.pointer);
    });
    def(module, "points", [](In input) {
        std::vector<PointerState> points;
        for (const PointerPoint point : input.points()) points.push_back(pointer_state(point));
        return points;
    });
    def(module, "add_point", [](InputRecord& input, Vec2 position, std::uint16_t buttons) {
        return input.add_point(PointerPoint::at(position, buttons));
    });
    def(module, "wheel", [](In input) { return input.wheel(); });
    def(module, "set_wheel", [](InputRecord& input, Real notches) {
        const double steps = within(notches, -1000, 1000, "the wheel") * input.steps_per_notch;
        input.wheel_steps = static_cast<std::int16_t>(std::lround(steps));
    });
}

void bind_devices(py::module_& module) {
    def(module, "devices_of",
        [](const Director& director) -> InputCollector& { return director.devices(); });
    def(module, "controls", [](const InputCollector& devices, Action action, int player) {
        std::vector<std::string> names;
        for (const Control& control : devices.bindings().controls(player_index(player), action)) {
            names.push_back(to_string(control));
        }
        return names;
    });
    def(module, "bind",
        [](InputCollector& devices, Action action, const std::vector<std::string>& names,
           int player) {
            std::vector<Control> controls;
            controls.reserve(names.size());
            for (const std::string& name : names) controls.push_back(parse_control(name));
            Bindings bindings = devices.bindings();
            bindings.set(player_index(player), action, controls);
            devices.set_bindings(std::move(bindings));
        });
    def(module, "rebind",
        [](InputCollector& devices, Action action, const std::string& control, int player) {
            Bindings bindings = devices.bindings();
            bindings.rebind(player_index(player), action, parse_control(control));
            devices.set_bindings(std::move(bindings));
        });
    def(module, "bind_next", [](InputCollector& devices, Action action, int player) {
        devices.bind_next(player_index(player), action);
    });
    def(module, "cancel_bind_next", [](InputCollector& devices) { devices.cancel_bind_next(); });
    def(module, "calibrate_tilt", [](InputCollector& devices) { devices.calibrate_tilt(); });
    def(module, "is_binding", [](const InputCollector& devices) { return devices.is_binding(); });
    def(module, "has_gamepad", [](const InputCollector& devices, int player) {
        return devices.has_gamepad(player_index(player));
    });
}

void bind_input(py::module_& module) {
    declare<InputRecord, InputCollector>(module);
    bind_record(module);
    bind_devices(module);
}

const Part input_part("input", bind_input);

}  // namespace
}  // namespace sw::python
