#include "scrollwork/platform/folders.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/files.hpp"

#include "core/user_folders.hpp"

namespace sw {
namespace {

std::filesystem::path game_folder(UserFolder kind, std::string_view game) {
    if (!is_folder_name(game)) {
        throw Error(fmt::format(
            "\"{}\" cannot name a game's folder: use letters, digits, spaces, - and _", game));
    }
    return engine_folder(kind) / to_path(game);
}

}  // namespace

std::filesystem::path user_data_folder(std::string_view game) {
    return game_folder(UserFolder::data, game);
}

std::filesystem::path user_cache_folder(std::string_view game) {
    return game_folder(UserFolder::cache, game);
}

bool is_folder_name(std::string_view name) {
    const auto is_control = [](unsigned char byte) { return byte < ' '; };
    return !name.empty() && name.back() != '.' && name.back() != ' ' &&
           name.find_first_of("/\\:*?\"<>|") == std::string_view::npos &&
           std::none_of(name.begin(), name.end(), is_control);
}

}  // namespace sw
