#include "level/svg/context.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "level/svg/values.hpp"

namespace sw::svg {
namespace {

Vec2 origin_of_transform(const Context& context) {
    std::string_view words = context.style.transform_origin;
    std::string_view across = take_word(words);
    std::string_view down = take_word(words);
    if (across == "top" || across == "bottom" || down == "left" || down == "right") {
        std::swap(across, down);
    }
    const auto along = [&](std::string_view word, double whole) {
        if (word == "right" || word == "bottom") return whole;
        if (word == "center" || word.empty()) return whole / 2;
        return parse_length(word, whole, context.style.font_size).value_or(0);
    };
    return {along(across, context.viewport.x), along(down, context.viewport.y)};
}

}  // namespace

std::optional<double> Context::length(const char* name, double whole) const {
    const std::string_view text = trimmed((*element)[name]);
    if (text.empty() || text == "auto") return std::nullopt;
    const std::optional<double> value = parse_length(text, whole, style.font_size);
    if (!value) throw Error(fmt::format("{} is {}, not a finite length", name, in_quotes(text)));
    return value;
}

std::optional<double> Context::extent(const char* name, double whole) const {
    const std::optional<double> value = length(name, whole);
    if (value.value_or(0) < 0) {
        throw Error(fmt::format("{} is {:g}, but cannot be negative", name, *value));
    }
    return value;
}

Vec2 Context::point(const char* x, const char* y) const {
    return {length(x, viewport.x).value_or(0), length(y, viewport.y).value_or(0)};
}

Vec2 Context::size(Vec2 otherwise) const {
    return {extent("width", viewport.x).value_or(otherwise.x),
            extent("height", viewport.y).value_or(otherwise.y)};
}

Transform own_transform(const Context& context) {
    const Style& style = context.style;
    if (style.transform.empty()) return {};
    const Transform own = in_attribute("transform", [&] {
        return parse_transform(style.transform, context.viewport, style.font_size);
    });
    if (style.transform_origin.empty()) return own;
    const Vec2 origin = origin_of_transform(context);
    return Transform::translation(origin) * own * Transform::translation(-origin);
}

std::optional<Box> view_box_of(const Element& element) {
    return in_attribute("viewBox", [&] { return parse_view_box(element["viewBox"]); });
}

void enter_viewport(Context& context, Box port) {
    const Element& element = *context.element;
    const std::optional<Box> content = view_box_of(element);
    context.to_world =
        context.to_world * (content ? fit_into(*content, port, element["preserveAspectRatio"])
                                    : Transform::translation(port.min));
    context.viewport = content.value_or(port).size();
}

}  // namespace sw::svg
