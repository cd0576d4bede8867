// The user's own folders, for modules that cannot use `platform`.
#pragma once

#include <cstdint>
#include <filesystem>

namespace sw {

enum class UserFolder : std::uint8_t { data, cache };

/// The folder `scrollwork` there, which is not created. Throws if the user has no home.
[[nodiscard]] std::filesystem::path engine_folder(UserFolder kind);

}  // namespace sw
