#include "ui/number_text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <optional>

#include <fmt/format.h>

namespace sw::ui {
namespace {

struct NumberPlace {
    bool is_time = false;
    int digits = 1;
    int decimals = 0;
};

bool take_word(std::string_view& text, std::string_view word) {
    if (!text.starts_with(word)) return false;
    text.remove_prefix(word.size());
    return true;
}

int take_count(std::string_view& text, int most) {
    int count = 0;
    for (; !text.empty() && text.front() >= '0' && text.front() <= '9'; text.remove_prefix(1)) {
        count = std::min(count * 10 + (text.front() - '0'), most);
    }
    return count;
}

/// Takes a place from the front of `text`, if one is there. It also reads `{:06d}` and `{:.1f}`.
std::optional<NumberPlace> take_place(std::string_view& text) {
    std::string_view rest = text;
    if (!take_word(rest, "{")) return std::nullopt;
    take_word(rest, ":");
    NumberPlace place{.is_time = take_word(rest, "time")};
    place.digits = std::max(take_count(rest, 20), 1);
    if (take_word(rest, ".")) place.decimals = take_count(rest, 6);
    if (!take_word(rest, "}") && !take_word(rest, "d}") && !take_word(rest, "f}")) {
        return std::nullopt;
    }
    text = rest;
    return place;
}

void append_number(NumberPlace place, double number, std::string& out) {
    std::int64_t unit = 1;
    for (int i = 0; i < place.decimals; ++i) unit *= 10;
    // A clock does not show a second before it has passed.
    const double steps =
        std::abs(number) * static_cast<double>(unit) + (place.is_time ? 1e-6 : 0.5);
    if (!(steps < 9e18)) {
        out += '?';
        return;
    }
    const auto [whole, fraction] = std::lldiv(static_cast<std::int64_t>(steps), unit);
    if (number < 0 && steps >= 1) out += '-';
    const auto end = std::back_inserter(out);
    if (place.is_time) {
        fmt::format_to(end, "{:0{}}:{:02}", whole / 60, place.digits, whole % 60);
    } else {
        fmt::format_to(end, "{:0{}}", whole, place.digits);
    }
    if (place.decimals > 0) fmt::format_to(end, ".{:0{}}", fraction, place.decimals);
}

}  // namespace

void fill_in_numbers(std::string_view pattern, std::span<const double> numbers, std::string& out) {
    for (std::size_t next = 0; !pattern.empty();) {
        if (const std::optional<NumberPlace> place = take_place(pattern)) {
            append_number(*place, next < numbers.size() ? numbers[next] : 0, out);
            ++next;
        } else {
            out += pattern.front();
            pattern.remove_prefix(1);
        }
    }
}

}  // namespace sw::ui
