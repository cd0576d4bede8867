#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/level/level.hpp"

#include "cli/commands.hpp"
#include "cli/game_settings.hpp"
#include "level/streamed.hpp"
#include "level/walk.hpp"

namespace sw::cli {
namespace {

void print_link(std::string_view use, const std::filesystem::path& file) {
    fmt::print("{} {}{}", use, to_utf8(file), '\0');
}

void print_named_files(const Properties& properties) {
    for (const Property& property : properties) {
        if (!property.file.empty()) print_link("named", property.file);
        print_named_files(property.members);
    }
}

void print_named_files(const Level& level) {
    print_named_files(level.properties);
    for (const Tileset& tileset : level.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) print_named_files(tile.properties);
    }
    for_each_layer(level.layers, [](const Layer& layer) {
        print_named_files(layer.properties);
        if (const auto* things = std::get_if<ObjectLayer>(&layer.content)) {
            for (const Object& object : things->objects) print_named_files(object.properties);
        }
    });
}

}  // namespace

int links(const std::filesystem::path& file, const std::filesystem::path& settings) {
    const GameSettings game = settings.empty() ? GameSettings() : load_settings_alone(settings);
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
        if (image.fault)
            throw Error(*image.fault);  // Play would go on, with a hole in the picture.
        (streamed.contains(&image) ? backdrops : held_whole).insert(image.file);
    });
    for (const std::filesystem::path& link : level_files(level)) {
        const bool is_backdrop = backdrops.contains(link) && !held_whole.contains(link);
        print_link(is_backdrop ? "streamed" : "whole", link);
    }
    print_named_files(level);
    return 0;
}

}  // namespace sw::cli
