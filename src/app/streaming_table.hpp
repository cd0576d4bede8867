#pragma once

#include "scrollwork/view/streaming.hpp"

#include "app/setting.hpp"

namespace sw {

/// Reads `[streaming]` of game.toml.
[[nodiscard]] StreamSettings read_streaming(const Setting& table);

}  // namespace sw
