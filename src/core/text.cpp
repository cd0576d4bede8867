#include "core/text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

#ifndef __cpp_lib_to_chars
#include <locale>
#include <sstream>
#endif

namespace sw {
namespace {

char lower_ascii(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

template <class Number>
std::optional<Number> parse_all(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
    Number value{};
#ifndef __cpp_lib_to_chars
    if constexpr (std::is_floating_point_v<Number>) {
        std::istringstream stream{std::string(text)};
        stream.imbue(std::locale::classic());
        return stream >> value && stream.eof() ? std::optional(value) : std::nullopt;
    } else
#endif
    {
        const char* end = text.data() + text.size();
        const auto [stop, error] = std::from_chars(text.data(), end, value);
        return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
    }
}

/// How many letters must be added, removed, changed or swapped with the next to turn `a` into `b`,
/// ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const auto same = [&](std::size_t i, std::size_t j) {
        return lower_ascii(a[i - 1]) == lower_ascii(b[j - 1]);
    };
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j - 1] + (same(i, j) ? 0 : 1), above[j] + 1, row[j - 1] + 1});
            if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\f\v";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return text.substr(0, 0);
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string_view without_bom(std::string_view text) {
    return text.starts_with("\xef\xbb\xbf") ? text.substr(3) : text;
}

bool same_letters(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char p, char q) { return lower_ascii(p) == lower_ascii(q); });
}

std::optional<double> parse_number(std::string_view text) {
    const std::optional<double> value = parse_all<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parse_integer(std::string_view text) {
    return parse_all<std::int64_t>(text);
}

char32_t take_code_point(std::string_view& text) {
    constexpr char32_t replacement = 0xfffd;
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    if (lead < 0xc2 || lead > 0xf4) return replacement;
    const std::size_t tail = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    if (text.size() < tail) return replacement;
    char32_t code = lead & (0x3f >> tail);
    for (std::size_t i = 0; i < tail; ++i) {
        if ((text[i] & 0xc0) != 0x80) return replacement;
        code = code << 6 | (text[i] & 0x3f);
    }
    const bool overlong = (tail == 2 && code < 0x800) || (tail == 3 && code < 0x10000);
    if (overlong || code > 0x10ffff || (code >= 0xd800 && code < 0xe000)) return replacement;
    text.remove_prefix(tail);
    return code;
}

std::string suggestion(std::string_view wrong, std::span<const std::string_view> names) {
    std::size_t least = std::max<std::size_t>(2, wrong.size() / 3) + 1;
    std::string_view nearest;
    for (const std::string_view name : names) {
        const std::size_t distance = edit_distance(wrong, name);
        if (distance < least && distance < std::max(wrong.size(), name.size())) {
            least = distance;
            nearest = name;
        }
    }
    return nearest.empty() ? "" : " (did you mean \"" + std::string(nearest) + "\"?)";
}

std::string utf16_to_utf8(std::u16string_view units) {
    std::string text;
    for (std::size_t i = 0; i < units.size(); ++i) {
        std::uint32_t code = units[i];
        if (code >> 10 == 0x36 && i + 1 < units.size() && units[i + 1] >> 10 == 0x37) {
            code = 0x10000 + ((code & 0x3ff) << 10 | (units[++i] & 0x3ff));
        } else if (code >> 11 == 0x1b) {
            code = 0xfffd;
        }
        const int tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
        text += static_cast<char>((tail == 0 ? 0 : 0xff80 >> tail) | code >> (6 * tail));
        for (int shift = 6 * (tail - 1); shift >= 0; shift -= 6) {
            text += static_cast<char>(0x80 | (code >> shift & 0x3f));
        }
    }
    return text;
}

}  // namespace sw
