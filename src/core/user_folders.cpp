#include "core/user_folders.hpp"

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"

#include "core/system.hpp"

namespace sw {
namespace {

/// The folder `below` the one that an environment variable names.
struct BaseFolder {
    const char* variable;
    const char* below = "";
};

std::filesystem::path first_base_folder(std::initializer_list<BaseFolder> choices) {
    for (const auto& [variable, below] : choices) {
        // The XDG specification has relative paths ignored.
        const std::filesystem::path base = os::path_in_environment(variable);
        if (base.is_absolute()) return base / below / "scrollwork";
    }
    throw Error(fmt::format("cannot find the user's folders: set {} to an absolute path",
                            choices.begin()->variable));
}

}  // namespace

std::filesystem::path engine_folder(UserFolder kind) {
    if (kind == UserFolder::data) {
        return first_base_folder({{"XDG_DATA_HOME"}, {"APPDATA"}, {"HOME", ".local/share"}});
    }
    return first_base_folder({{"XDG_CACHE_HOME"}, {"LOCALAPPDATA"}, {"HOME", ".cache"}});
}

}  // namespace sw
