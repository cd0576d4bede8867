// Carrying a running game over to a newer version of its code.
#pragma once

#include "scrollwork/app/game.hpp"

namespace sw {

/// Makes `running` a copy of `newer`, but for its tools. Its scenes stay where they are in memory,
/// and one that `newer` lacks closes itself.
void take_code(Game& running, const Game& newer);

/// Whether the same objects become entities on two stages of one level.
[[nodiscard]] bool have_same_cast(const Stage& a, const Stage& b);

/// Gives `to`, which has just loaded, the state of `from`, which has the same cast. Where the new
/// code starts an object differently, that wins, unless play has changed the value too. To go on,
/// `from` must restore a snapshot, which mends its history and its caches.
void carry_world(Stage& from, Stage& to);

}  // namespace sw
