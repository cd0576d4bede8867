#include "scrollwork/input/control.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "core/text.hpp"
#include "input/control_names.hpp"

namespace sw {
namespace {

using ControlKind = Control::Kind;

/// A run of controls of one kind whose numbers follow each other.
struct NameRun {
    std::string_view device;
    ControlKind kind;
    std::span<const std::string_view> names;
    int first_code = 0;
    bool halves = false;  ///< Two names for each number.

    [[nodiscard]] Control control(std::size_t index) const {
        const auto offset = static_cast<int>(halves ? index / 2 : index);
        return {.kind = kind, .code = first_code + offset, .negative = halves && index % 2 == 0};
    }
};

constexpr std::array<NameRun, 8> name_runs{{
    {"key", ControlKind::key, plain_key_names, static_cast<int>(Key::a)},
    {"key", ControlKind::key, modifier_key_names, static_cast<int>(Key::left_ctrl)},
    {"mouse", ControlKind::mouse, mouse_button_names, 1},
    {"pad", ControlKind::pad_button, pad_button_names},
    {"pad", ControlKind::pad_axis, stick_half_names, 0, true},
    {"pad", ControlKind::pad_axis, trigger_names, static_cast<int>(PadAxis::left_trigger)},
    {"touch_stick", ControlKind::touch_stick, plane_half_names, 0, true},
    {"tilt", ControlKind::tilt, plane_half_names, 0, true},
}};

constexpr auto device_names = word_list("key", "mouse", "pad", "touch", "touch_stick", "tilt");

/// The device and the name of a control; both empty if it has none.
std::pair<std::string_view, std::string_view> words_for(const Control& control) {
    for (const NameRun& run : name_runs) {
        if (run.kind != control.kind) continue;
        for (std::size_t i = 0; i < run.names.size(); ++i) {
            const Control named = run.control(i);
            if (named.code == control.code && named.negative == control.negative) {
                return {run.device, run.names[i]};
            }
        }
    }
    return {};
}

/// Removes and returns what comes before the first `mark`, which is removed too.
std::string_view take_until(std::string_view& text, char mark) {
    const std::string_view head = text.substr(0, text.find(mark));
    text = trimmed(text.substr(std::min(head.size() + 1, text.size())));
    return trimmed(head);
}

Box parse_area(std::string_view text) {
    if (same_letters(text, "all")) return Control{}.area;
    const bool has_four = std::count(text.begin(), text.end(), ',') == 3;
    std::array<double, 4> edges{};
    for (double& edge : edges) edge = parse_number(take_until(text, ',')).value_or(-1);
    const Box area{{edges[0], edges[1]}, {edges[2], edges[3]}};
    const auto is_fraction = [](double edge) { return edge >= 0 && edge <= 1; };
    if (!has_four || !std::all_of(edges.begin(), edges.end(), is_fraction) ||
        !overlaps(area, area)) {
        throw Error(
            "an area is all, or LEFT,TOP,RIGHT,BOTTOM as fractions of the screen, such as "
            "0.5,0,1,1 for the right half");
    }
    return area;
}

std::string area_text(Box area) {
    if (area == Control{}.area) return "all";
    return fmt::format("{},{},{},{}", area.min.x, area.min.y, area.max.x, area.max.y);
}

Control named_control(std::string_view device, std::string_view name) {
    std::vector<std::string_view> names;
    for (const NameRun& run : name_runs) {
        if (!same_letters(run.device, device)) continue;
        for (std::size_t i = 0; i < run.names.size(); ++i) {
            if (same_letters(run.names[i], name)) return run.control(i);
            names.push_back(run.names[i]);
        }
    }
    if (names.empty()) {
        throw Error(fmt::format("there is no device \"{}\"{}; the devices are {}", device,
                                suggestion(device, device_names), fmt::join(device_names, ", ")));
    }
    const bool is_key = same_letters(device, "key");
    if (is_key && name.starts_with('#')) {
        const std::int64_t code = parse_integer(name.substr(1)).value_or(0);
        if (code > 0 && code < key_limit) return {.code = static_cast<int>(code)};
    }
    const std::string choices = is_key ? "keys have names such as a, 1, f1, space and left_shift"
                                       : fmt::format("it has {}", fmt::join(names, ", "));
    throw Error(
        fmt::format("{} has no \"{}\"{}; {}", device, name, suggestion(name, names), choices));
}

bool is_axis(const Control& control) {
    return control.kind == ControlKind::pad_axis || control.kind == ControlKind::touch_stick ||
           control.kind == ControlKind::tilt;
}

void apply_option(Control& control, std::string_view option) {
    const std::string_view name = take_until(option, '=');
    if (same_letters(name, "dead_zone") && is_axis(control)) {
        control.dead_zone = parse_number(option).value_or(-1);
        if (control.dead_zone < 0 || control.dead_zone >= 1) {
            throw Error("write a dead zone from 0 to below 1, as in dead_zone=0.2");
        }
    } else if (same_letters(name, "area") && control.kind == ControlKind::touch_stick) {
        control.area = parse_area(option);
    } else {
        throw Error(fmt::format(
            "it has no option \"{}\"; axes take dead_zone=SHARE, and touch sticks area=AREA too",
            name));
    }
}

Control read_control(std::string_view text) {
    if (text.find(':') == std::string_view::npos) {
        throw Error("write DEVICE:NAME, such as key:space, mouse:left or pad:a");
    }
    const std::string_view device = take_until(text, ':');
    if (same_letters(device, "touch"))
        return {.kind = ControlKind::touch, .area = parse_area(text)};
    Control control = named_control(device, take_until(text, ' '));
    while (!text.empty()) apply_option(control, take_until(text, ' '));
    return control;
}

}  // namespace

Control parse_control(std::string_view text) {
    try {
        return read_control(text);
    } catch (const Error& error) {
        throw Error(fmt::format("\"{}\" is not a control: {}", text, error.what()));
    }
}

std::string to_string(const Control& control) {
    if (control.kind == ControlKind::touch) return "touch:" + area_text(control.area);
    const auto [device, name] = words_for(control);
    if (name.empty()) return fmt::format("key:#{}", control.code);
    std::string text = fmt::format("{}:{}", device, name);
    if (control.area != Control{}.area) text += " area=" + area_text(control.area);
    if (control.dead_zone != Control::default_dead_zone) {
        text += fmt::format(" dead_zone={}", control.dead_zone);
    }
    return text;
}

std::string_view key_name(Key key) {
    return words_for({.code = static_cast<int>(key)}).second;
}

}  // namespace sw
