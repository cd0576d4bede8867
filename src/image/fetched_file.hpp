#pragma once

#include <filesystem>
#include <memory>

#include "scrollwork/image/baked.hpp"

namespace sw {

/// A baked picture whose bytes a web page fetches as they are needed. Null for any other file, and
/// outside a browser.
[[nodiscard]] std::unique_ptr<ByteStore> open_fetched(const std::filesystem::path& file);

}  // namespace sw
