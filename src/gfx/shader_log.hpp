// Finding a game's mistakes in its own shader file, whichever driver compiles it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "scrollwork/core/error.hpp"

namespace sw {

/// The file's code without its comments, on the same lines. Throws if it has no function `shade`,
/// or has what the engine supplies itself.
[[nodiscard]] std::string prepare_shader(std::string_view source,
                                         const std::filesystem::path& file);

/// The first error in a driver's log, with its line.
[[nodiscard]] Problem explain_shader_log(std::string_view log, const std::filesystem::path& file);

/// Where a whole word first stands outside comments; 0 if nowhere.
[[nodiscard]] int line_of_word(std::string_view source, std::string_view word);

}  // namespace sw
