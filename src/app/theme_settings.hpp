#pragma once

#include "scrollwork/ui/theme.hpp"

#include "app/setting.hpp"

namespace sw {

/// The table `[theme]` of a game.toml. Throws at the first mistake, of which a missing file is one.
[[nodiscard]] Theme read_theme(const Setting& table);

}  // namespace sw
