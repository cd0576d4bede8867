#pragma once

#include "scrollwork/app/game.hpp"

namespace burrow {

/// The game's own actions, which game.toml binds.
struct Actions {
    sw::Action dig;
    sw::Action blast;
    sw::Action hurry;
    sw::Action look_up;
    sw::Action look_down;
};

/// The same actions however often it is called.
[[nodiscard]] inline Actions name_actions(sw::Game& game) {
    return {game.action("dig"), game.action("blast"), game.action("hurry"), game.action("look_up"),
            game.action("look_down")};
}

}  // namespace burrow
