#include "scrollwork/platform/folders.hpp"

#include <algorithm>

#include <SDL_stdinc.h>
#include <fmt/format.h>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

namespace sw {
namespace {

/// The folder `below` the one that an environment variable names.
struct BaseFolder {
    const char* variable;
    const char* below = "";
};

std::filesystem::path game_folder(std::initializer_list<BaseFolder> choices,
                                  std::string_view game) {
    if (!is_folder_name(game)) {
        throw Error(fmt::format(
            "\"{}\" cannot name a game's folder: use letters, digits, spaces, - and _", game));
    }
    for (const auto& [variable, below] : choices) {
        const char* value = SDL_getenv(variable);
        // The XDG specification has relative paths ignored.
        const std::filesystem::path base = to_path(value != nullptr ? value : "");
        if (base.is_absolute()) return base / below / "scrollwork" / to_path(game);
    }
    throw Error(fmt::format("cannot find the user's folders: set {} to an absolute path",
                            choices.begin()->variable));
}

}  // namespace

std::filesystem::path user_data_folder(std::string_view game) {
    return game_folder({{"XDG_DATA_HOME"}, {"APPDATA"}, {"HOME", ".local/share"}}, game);
}

std::filesystem::path user_cache_folder(std::string_view game) {
    return game_folder({{"XDG_CACHE_HOME"}, {"LOCALAPPDATA"}, {"HOME", ".cache"}}, game);
}

bool is_folder_name(std::string_view name) {
    const auto is_control = [](unsigned char byte) { return byte < ' '; };
    return !name.empty() && name.back() != '.' && name.back() != ' ' &&
           name.find_first_of("/\\:*?\"<>|") == std::string_view::npos &&
           std::none_of(name.begin(), name.end(), is_control);
}

}  // namespace sw
