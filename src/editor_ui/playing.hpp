// Going between the editor and the game, and what is shown over the game.
#pragma once

#include <optional>

#include "editor_ui/desk.hpp"

namespace sw::editor_ui {

/// Opens the editor on the level being played. If another has unsaved edits, it asks about those.
void start_editing(Desk& desk);
/// Plays the level as it now is, from its start or with the player's feet there.
void play(Desk& desk, std::optional<Vec2> feet);
/// Lets the game go on as it was if the level has not changed, and else from the player's place.
void go_on_playing(Desk& desk);

/// The running game's entities and blackboard, beside it.
void show_live_panel(Desk& desk);

}  // namespace sw::editor_ui
