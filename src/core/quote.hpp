#pragma once

#include <string>
#include <string_view>

namespace sw {

/// Text from a file, fit for a message: in quotes, on one line, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace sw
