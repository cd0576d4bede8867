#include <system_error>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "app/game_files.hpp"
#include "app/notices.hpp"
#include "cli/commands.hpp"
#include "cli/game_settings.hpp"
#include "cli/project.hpp"
#include "cli/python.hpp"

namespace sw::cli {
namespace {

using Path = std::filesystem::path;

/// Games keep their levels in `levels/`, or in a folder of that.
constexpr int deepest_level_folder = 2;

bool holds(const Path& folder, const char* name) {
    std::error_code ignored;
    return is_regular_file(folder / name, ignored);
}

/// Empty if the level belongs to no game.
Path game_folder_of(const Path& level) {
    Path folder = absolute(level).lexically_normal().parent_path();
    for (int depth = 0; depth <= deepest_level_folder; ++depth, folder = folder.parent_path()) {
        if (holds(folder, "game.toml") || (depth < 2 && is_python_game(folder))) return folder;
    }
    return {};
}

/// Only a game's own code knows its components, so that is run with `--edit`.
[[noreturn]] void edit_in_game(const char* how, const Path& game, const RunSettings& settings) {
    std::vector<std::string> words{how, to_utf8(game), "--edit"};
    if (!settings.edit->empty()) words.push_back(to_utf8(absolute(*settings.edit)));
    if (settings.frames) words.push_back(fmt::format("--frames={}", *settings.frames));
    if (!settings.screenshot.empty())
        words.push_back("--screenshot=" + to_utf8(settings.screenshot));
    if (settings.headless) words.emplace_back("--headless");
    run_python(words);
}

}  // namespace

int edit(const Path& given, RunSettings settings) {
    std::error_code ignored;
    const bool is_folder = is_directory(given, ignored);
    const bool is_game = is_folder || given.extension() == ".toml" || given.extension() == ".py";
    Path folder =
        is_game ? (is_folder ? given : absolute(given).parent_path()) : game_folder_of(given);
    settings.edit = is_game ? Path() : given;
    if (!is_game && !is_directory(absolute(given).parent_path(), ignored)) {
        throw Error({given}, "there is no such folder; make it first");
    }
    if (folder.empty()) return play({}, settings);
    if (is_python_game(given)) edit_in_game("play", given, settings);
    if (is_python_game(folder)) edit_in_game("play", folder, settings);
    if (is_cpp_project(folder)) edit_in_game("build-and-play", folder, settings);

    try {
        (void)read_game_files(Game(folder));
    } catch (const Error& error) {
        // Its game.toml may well be right, and name what only the game's own program has.
        const bool has_program = holds(folder, "CMakeLists.txt");
        if (is_game && !has_program) throw;
        Notices::warn(has_program ? Problem{{folder},
                                            "its components are in its own program; run that "
                                            "with --edit to place its prefabs and to play"}
                                  : error.problem());
        if (is_game) {
            const std::vector<Path> levels = load_settings_alone(folder / "game.toml").levels;
            settings.edit = levels.empty() ? folder / "level.tmx" : levels.front();
        }
        folder.clear();
    }
    return play(folder, settings);
}

}  // namespace sw::cli
