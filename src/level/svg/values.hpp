// The small grammars of attribute values. Errors carry no place: the caller knows the element.
#pragma once

#include <optional>
#include <string_view>

#include "scrollwork/core/geometry.hpp"

namespace sw::svg {

[[nodiscard]] constexpr bool is_blank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == '\f';
}

[[nodiscard]] constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

[[nodiscard]] constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Removes and returns the start of `text` for which `wanted` holds.
template <class Wanted>
std::string_view take_while(std::string_view& text, Wanted wanted) {
    std::size_t size = 0;
    while (size < text.size() && wanted(text[size])) ++size;
    const std::string_view taken = text.substr(0, size);
    text.remove_prefix(size);
    return taken;
}

/// Removes `start`, which is not empty, if `text` starts with it.
inline bool take_prefix(std::string_view& text, std::string_view start) {
    const bool found = !text.empty() && text[0] == start[0] && text.starts_with(start);
    if (found) text.remove_prefix(start.size());
    return found;
}

/// Removes all up to and including `end`, or else everything. Returns what came before `end`.
std::string_view take_until(std::string_view& text, std::string_view end);
/// The next run of what is not white space; empty at the end.
std::string_view take_word(std::string_view& text);
/// Whether `word` is one of the words of `list`.
[[nodiscard]] bool has_word(std::string_view list, std::string_view word);
/// Removes white space with at most one comma in it.
void skip_separator(std::string_view& text);

/// Removes a finite number. It ends where it must, so `1.5.5-2` holds three.
std::optional<double> take_number(std::string_view& text);
/// The same, with the separator after it. Throws if there is none.
double expect_number(std::string_view& text);
/// Throws: `wanted` should be where `rest` starts.
[[noreturn]] void unexpected_text(std::string_view rest, std::string_view wanted);
/// Removes a number and its CSS unit of angle, if any. Gives degrees.
std::optional<double> take_angle(std::string_view& text);

/// A number and its unit, in user units. `whole` is 100%, and `em` the font's size.
[[nodiscard]] std::optional<double> parse_length(std::string_view text, double whole, double em);
/// A number or a percentage, held to [0, 1].
[[nodiscard]] std::optional<double> parse_share(std::string_view text);
/// A list of transform functions, as an attribute or CSS writes it.
[[nodiscard]] Transform parse_transform(std::string_view text, Vec2 viewport, double em);
/// Nothing if `text` is blank or the box has no area.
[[nodiscard]] std::optional<Box> parse_view_box(std::string_view text);
/// Maps `content` into `port`, as a `preserveAspectRatio` of `aspect` says.
[[nodiscard]] Transform fit_into(Box content, Box port, std::string_view aspect);

}  // namespace sw::svg
