#pragma once

#include <span>
#include <string>
#include <string_view>

namespace sw::ui {

/// Appends `pattern` with its places filled from `numbers`, or with 0 where they run out. Braces
/// that hold anything else than `Ui::label` describes stay as they are.
void fill_in_numbers(std::string_view pattern, std::span<const double> numbers, std::string& out);

}  // namespace sw::ui
