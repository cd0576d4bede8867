#pragma once

#include <string_view>

namespace sw::test {

/// Gives any bytes to the parser of that name, and uses what it makes of them. A parser may refuse
/// them; anything else that it throws is a fault. False if there is no such parser.
bool feed_parser(std::string_view name, std::string_view bytes);

}  // namespace sw::test
