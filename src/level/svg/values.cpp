#include "level/svg/values.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <utility>

#include <fmt/format.h>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/error.hpp"

#include "core/text.hpp"
#include "level/findings.hpp"

namespace sw::svg {
namespace {

std::optional<double> take_length(std::string_view& text, double whole, double em) {
    const std::optional<double> number = take_number(text);
    if (!number) return std::nullopt;
    if (take_prefix(text, "%")) return *number * whole / 100;
    const std::string_view unit = take_while(text, is_letter);
    if (unit.empty()) return number;
    const std::array<std::pair<std::string_view, double>, 10> units{{{"px", 1},
                                                                     {"mm", 96 / 25.4},
                                                                     {"cm", 96 / 2.54},
                                                                     {"q", 96 / 101.6},
                                                                     {"in", 96},
                                                                     {"pt", 96 / 72.0},
                                                                     {"pc", 16},
                                                                     {"em", em},
                                                                     {"ex", em / 2},
                                                                     {"rem", 16}}};
    for (const auto& [name, pixels] : units) {
        if (same_letters(unit, name)) return *number * pixels;
    }
    return std::nullopt;
}

double tangent_of(double degrees) {
    const Vec2 unit = direction(degrees);
    return unit.y / unit.x;
}

/// Nothing if there is no such function with `count` arguments.
std::optional<Transform> transform_function(std::string_view name, const std::array<double, 6>& v,
                                            std::size_t count) {
    const auto is = [&](std::string_view function, std::size_t arguments) {
        return count == arguments && same_letters(name, function);
    };
    if (is("matrix", 6)) return Transform{{v[0], v[1]}, {v[2], v[3]}, {v[4], v[5]}};
    if (is("translate", 2) || is("translate", 1) || is("translateX", 1)) {
        return Transform::translation({v[0], v[1]});
    }
    if (is("translateY", 1)) return Transform::translation({0, v[0]});
    if (is("scale", 1) || is("scale", 2)) return Transform::scaling({v[0], v[count - 1]});
    if (is("scaleX", 1)) return Transform::scaling({v[0], 1});
    if (is("scaleY", 1)) return Transform::scaling({1, v[0]});
    if (is("rotate", 1) || is("rotate", 3)) {
        const Vec2 pivot{v[1], v[2]};
        return Transform::translation(pivot) * Transform::rotation(v[0]) *
               Transform::translation(-pivot);
    }
    if (is("skewX", 1) || is("skew", 1) || is("skew", 2)) {
        return Transform{{1, tangent_of(v[1])}, {tangent_of(v[0]), 1}, {}};
    }
    if (is("skewY", 1)) return Transform{{1, tangent_of(v[0])}, {0, 1}, {}};
    return std::nullopt;
}

}  // namespace

std::string_view take_until(std::string_view& text, std::string_view end) {
    const std::string_view before = text.substr(0, text.find(end));
    text.remove_prefix(std::min(text.size(), before.size() + end.size()));
    return before;
}

std::string_view take_word(std::string_view& text) {
    take_while(text, is_blank);
    return take_while(text, [](char c) { return !is_blank(c); });
}

bool has_word(std::string_view list, std::string_view word) {
    while (!list.empty()) {
        if (take_word(list) == word) return !word.empty();
    }
    return false;
}

void skip_separator(std::string_view& text) {
    take_while(text, is_blank);
    if (take_prefix(text, ",")) take_while(text, is_blank);
}

std::optional<double> take_number(std::string_view& text) {
    std::string_view rest = text;
    if (!take_prefix(rest, "-")) take_prefix(rest, "+");
    std::size_t digits = take_while(rest, is_digit).size();
    if (take_prefix(rest, ".")) digits += take_while(rest, is_digit).size();
    if (digits == 0) return std::nullopt;

    bool shrinks = false;
    if (std::string_view power = rest; take_prefix(power, "e") || take_prefix(power, "E")) {
        shrinks = take_prefix(power, "-");
        if (!shrinks) take_prefix(power, "+");
        if (!take_while(power, is_digit).empty()) rest = power;  // Otherwise it may be "em".
    }
    std::optional<double> value = parse_number(text.substr(0, text.size() - rest.size()));
    if (!value && shrinks) value = 0;  // Too small for a double.
    if (value) text = rest;
    return value;
}

double expect_number(std::string_view& text) {
    const std::optional<double> number = take_number(text);
    if (!number) unexpected_text(text, "a finite number");
    skip_separator(text);
    return *number;
}

void unexpected_text(std::string_view rest, std::string_view wanted) {
    if (rest.empty()) throw Error(fmt::format("ends where {} should follow", wanted));
    throw Error(fmt::format("has {} where {} should be", in_quotes(rest.substr(0, 16)), wanted));
}

std::optional<double> take_angle(std::string_view& text) {
    const std::optional<double> number = take_number(text);
    if (!number) return std::nullopt;
    if (take_prefix(text, "rad")) return *number * 180 / std::numbers::pi;
    if (take_prefix(text, "grad")) return *number * 0.9;
    if (take_prefix(text, "turn")) return *number * 360;
    take_prefix(text, "deg");
    return number;
}

std::optional<double> parse_length(std::string_view text, double whole, double em) {
    text = trimmed(text);
    const std::optional<double> value = take_length(text, whole, em);
    return text.empty() && value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<double> parse_share(std::string_view text) {
    const std::optional<double> value = parse_length(text, 1, 1);
    return value ? std::optional(std::clamp(*value, 0.0, 1.0)) : std::nullopt;
}

Transform parse_transform(std::string_view text, Vec2 viewport, double em) {
    Transform whole;
    text = trimmed(text);
    if (text == "none") return whole;
    for (; !text.empty(); skip_separator(text)) {
        const std::string_view start = text;
        const std::string_view name = take_while(text, is_letter);
        take_while(text, is_blank);
        if (!take_prefix(text, "(")) unexpected_text(start, "a function such as translate(X Y)");
        const bool turns = name.starts_with("rotate") || name.starts_with("skew");
        std::array<double, 6> values{};
        std::size_t count = 0;
        for (take_while(text, is_blank); !take_prefix(text, ")"); skip_separator(text)) {
            const std::string_view argument = text;
            const bool vertical = count == 1 || name.ends_with('Y');
            const std::optional<double> value =
                turns ? take_angle(text)
                      : take_length(text, vertical ? viewport.y : viewport.x, em);
            if (!value || count == values.size()) unexpected_text(argument, "a number or \")\"");
            values[count++] = *value;
        }
        const std::optional<Transform> step = transform_function(name, values, count);
        if (!step) {
            throw Error(fmt::format("has {}, but no such function takes {} numbers",
                                    in_quotes(name), count));
        }
        whole = whole * *step;
    }
    return whole;
}

std::optional<Box> parse_view_box(std::string_view text) {
    text = trimmed(text);
    if (text.empty()) return std::nullopt;
    const Vec2 corner{expect_number(text), expect_number(text)};
    const Vec2 size{expect_number(text), expect_number(text)};
    if (!text.empty()) unexpected_text(text, "its end");
    if (size.x < 0 || size.y < 0) throw Error("has a negative size");
    const Box box = Box::at(corner, size);
    return box.size().x > 0 && box.size().y > 0 ? std::optional(box) : std::nullopt;
}

Transform fit_into(Box content, Box port, std::string_view aspect) {
    const auto says = [&](std::string_view word) { return aspect.find(word) != aspect.npos; };
    Vec2 scale = port.size() / content.size();
    if (!says("none")) {
        scale.x = scale.y = says("slice") ? std::max(scale.x, scale.y) : std::min(scale.x, scale.y);
    }
    const Vec2 side{says("xMin") ? 0 : (says("xMax") ? 1 : 0.5),
                    says("YMin") ? 0 : (says("YMax") ? 1 : 0.5)};
    const Vec2 corner = port.min + (port.size() - content.size() * scale) * side;
    return Transform::translation(corner - content.min * scale) * Transform::scaling(scale);
}

}  // namespace sw::svg
