// Opening, saving and leaving levels, with the questions that keep work from being lost.
#pragma once

#include <filesystem>
#include <functional>

#include "editor_ui/desk.hpp"

namespace sw::editor_ui {

using Then = std::function<void()>;

/// Replaces the desk's level without asking, and offers any work on it that a crash left. If there
/// is no such file, it asks what the new level is to be like. Throws if it cannot be read.
void open_level(Desk& desk, const std::filesystem::path& file);
/// Replaces the desk's level with one that no file holds yet.
void open_new_level(Desk& desk, Level level);
/// Calls `then` once the level has no unsaved edits, or the user has given them up. `leaving`
/// completes "Save ... before".
void when_settled(Desk& desk, const std::string& leaving, const Then& then);

/// Each calls `then` only if the level was saved.
void save(Desk& desk, const Then& then = {});
void save_as(Desk& desk, const Then& then = {});
void revert(Desk& desk);
void ask_for_level(Desk& desk);
void ask_for_new_level(Desk& desk);
/// Asks what the level in `file` is to be like; with no `file`, also for its name.
void plan_new_level(Desk& desk, const std::filesystem::path& file);
void ask_to_quit(Desk& desk);

/// Once a frame: autosaves and, while editing, follows the files that other programs save.
void look_after_files(Desk& desk);
[[nodiscard]] LoadSettings load_settings_of(const Desk& desk);

}  // namespace sw::editor_ui
