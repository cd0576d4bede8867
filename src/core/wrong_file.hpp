// Why a file is not what its name promises, for when reading it has failed.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "scrollwork/core/error.hpp"

namespace sw {

/// What to add to "no such file", such as that its name is in another case; empty if nothing.
[[nodiscard]] std::string advice_on_missing(const std::filesystem::path& file);

/// Throws if text shows the marks of a merge, a download, a word processor or a failed disk.
void refuse_if_mangled(std::string_view text, const std::filesystem::path& file);

/// Returns what `parse` does. If that fails on mangled text, the error says so instead.
template <class Parse>
auto parse_or_explain(std::string_view text, const std::filesystem::path& file, Parse&& parse) {
    try {
        return parse();
    } catch (const Error&) {
        refuse_if_mangled(text, file);
        throw;
    }
}

}  // namespace sw
