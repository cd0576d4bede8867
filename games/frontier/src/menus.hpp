#pragma once

#include <memory>

#include "scrollwork/app/menus.hpp"

#include "art.hpp"
#include "tuning.hpp"

namespace frontier {

/// What the engine's ready menus show: the title's scene, and how a mission went.
[[nodiscard]] sw::MenuSettings menu_settings(const std::shared_ptr<const Art>& art,
                                             const Tuning& tuning);

}  // namespace frontier
