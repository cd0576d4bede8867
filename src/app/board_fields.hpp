// The blackboard outlives levels, so what a level starts from has to be noted apart from it.
#pragma once

#include <string>
#include <string_view>

#include "scrollwork/world/blackboard.hpp"

namespace sw {

/// The listed fields, by name, less those that point into a level.
[[nodiscard]] std::string pack_board(const Blackboard& board);

enum class BoardFields : std::uint8_t { all, persistent_only, passing_only };

/// Puts back those of the fields that still exist and still take such a value.
void unpack_board(Blackboard& board, std::string_view bytes, BoardFields which);

/// Clears the entities and polylines, which would name strangers in another level.
void forget_level_handles(Blackboard& board);

}  // namespace sw
