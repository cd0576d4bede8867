// Reading text without regard to the user's locale.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace sw {

/// Without the white space at either end.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Without the UTF-8 byte order mark, if it starts with one.
[[nodiscard]] std::string_view without_bom(std::string_view text);

/// Compares, ignoring the case of ASCII letters.
[[nodiscard]] bool same_letters(std::string_view a, std::string_view b);

/// The whole of `text`, less white space around it, as a finite decimal number.
[[nodiscard]] std::optional<double> parse_number(std::string_view text);

/// The whole of `text`, less white space around it, as a decimal integer.
[[nodiscard]] std::optional<std::int64_t> parse_integer(std::string_view text);

/// Removes the first code point from non-empty `text`. A byte that is not UTF-8 gives U+FFFD.
char32_t take_code_point(std::string_view& text);

/// ` (did you mean "NAME"?)` for the name nearest to `wrong`, or nothing if none is near.
[[nodiscard]] std::string suggestion(std::string_view wrong,
                                     std::span<const std::string_view> names);

/// Half a surrogate pair gives U+FFFD.
[[nodiscard]] std::string utf16_to_utf8(std::u16string_view units);

}  // namespace sw
