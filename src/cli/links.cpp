#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "scrollwork/app/settings.hpp"
#include "scrollwork/core/files.hpp"
#include "scrollwork/level/roles.hpp"

#include "cli/commands.hpp"
#include "level/streamed.hpp"
#include "level/walk.hpp"

namespace sw::cli {

int links(const std::filesystem::path& file, const std::filesystem::path& settings) {
    const GameSettings game = settings.empty() ? GameSettings() : load_settings(settings);
    const Level level = load_level(file, {.role_names = game.roles});
    std::set<const ImageLink*> streamed;
    std::set<std::filesystem::path> held_whole;
    for (const FlatLayer& flat : flatten(level)) {
        const bool is_picture = std::none_of(all_roles.begin(), all_roles.end(), [&](Role role) {
            return has_role(flat, role, game.roles);
        });
        for_each_image(*flat.layer, [&](const ImageLink& image) {
            // A colour key is applied as the image is baked, which the player's machine then does.
            if (is_picture && is_large(image) && !image.color_key) {
                streamed.insert(&image);
            } else {
                held_whole.insert(image.file);
            }
        });
    }
    std::set<std::filesystem::path> backdrops;
    for_each_image(level, [&](const ImageLink& image) {
        (streamed.contains(&image) ? backdrops : held_whole).insert(image.file);
    });
    for (const std::filesystem::path& link : level_files(level)) {
        const bool is_backdrop = backdrops.contains(link) && !held_whole.contains(link);
        fmt::print("{} {}{}", is_backdrop ? "streamed" : "whole", to_utf8(link), '\0');
    }
    return 0;
}

}  // namespace sw::cli
