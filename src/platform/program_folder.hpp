#pragma once

#include <filesystem>

namespace sw {

/// The folder of the running program, with links resolved. Throws if the system does not tell.
[[nodiscard]] std::filesystem::path program_folder();

}  // namespace sw
