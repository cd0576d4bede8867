#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sw {

/// Decodes `digits` where they lie, and returns the bytes. It skips white space and does not insist
/// on padding. An error carries no place.
[[nodiscard]] std::string_view decode_base64(std::span<char> digits);

/// On one line, with padding.
[[nodiscard]] std::string encode_base64(std::string_view bytes);

}  // namespace sw
