// The blackboard outlives levels, so what a level starts from has to be noted apart from it.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "scrollwork/stage/rules.hpp"
#include "scrollwork/world/blackboard.hpp"

namespace sw {

/// The listed fields, by name, less those that point into a level.
[[nodiscard]] std::string pack_board(const Blackboard& board);

enum class BoardFields : std::uint8_t { all, persistent_only, passing_only };

/// Puts back those of the fields that still exist and still take such a value.
void unpack_board(Blackboard& board, std::string_view bytes, BoardFields which);

/// The fields that new code starts differently.
class BoardDefaults {
public:
    /// `fresh` is as the new rules have furnished it.
    BoardDefaults(const Rules& old_rules, const Blackboard& fresh);
    /// Gives its new default to each field that holds its old one, unless it is persistent.
    void renew(Blackboard& board) const;

private:
    std::map<std::string, std::string> before_;
    std::map<std::string, std::string> after_;
};

/// Clears the entities and polylines, which would name strangers in another level.
void forget_level_handles(Blackboard& board);

}  // namespace sw
