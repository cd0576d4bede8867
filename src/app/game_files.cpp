#include "app/game_files.hpp"

#include <fmt/format.h>

#include "scrollwork/app/shipping.hpp"
#include "scrollwork/core/files.hpp"
#include "scrollwork/platform/folders.hpp"

#include "app/file_bytes.hpp"
#include "app/near_misses.hpp"
#include "app/notices.hpp"
#include "core/system.hpp"
#include "core/text.hpp"
#include "stage/cast.hpp"
#include "stage/ground_roles.hpp"

namespace sw {
namespace {

std::optional<int> view_side(const Level& level, std::string_view name) {
    const double pixels = property_number(level.properties, name);
    return is_view_side(pixels) ? std::optional(floor_to_int(pixels)) : std::nullopt;
}

/// A new tuning struct with the values of `settings`; none if the game has no such struct.
Blackboard::Part read_tuning(const Game& game, const GameSettings& settings) {
    const Blackboard::Part& tuning = game.hooks().tuning;
    if (!tuning.object) {
        if (settings.tuning.empty()) return {};
        Notices::warn({{settings.file, settings.tuning.front().line},
                       "[tuning] has no effect, since the game's code asks for no tuning values"});
        return {};
    }
    Blackboard maker;
    fill_fields(tuning.layout, maker.host(game.hooks().tuning_type), settings.tuning,
                settings.file);
    return maker.parts().front();
}

}  // namespace

void describe_level(GameFiles& files, const Level& level) {
    const std::filesystem::path& file = level.file;
    files.folder = file.has_parent_path() ? file.parent_path() : ".";
    GameSettings& settings = files.settings;
    settings.levels = {file};
    settings.title = to_utf8(file.filename()) + " - Scrollwork";
    if (is_folder_name(to_utf8(file.stem()))) settings.name = to_utf8(file.stem());
    // Many games have a "level1". A packed one must find its saves wherever it is moved.
    const std::filesystem::path owner =
        is_shipped() ? os::program_file().stem() : absolute(file).lexically_normal();
    files.saves_name = fmt::format("{}-{:08x}", settings.name, file_checksum(to_utf8(owner)));

    settings.display = {};
    // Small tiles are pixel art, which wants a closer view.
    if (!level.tilesets.empty() && level.grid.tile_size.y <= 24 && is_playable(level)) {
        settings.display = {.size = {640, 360}, .pixel_art = true};
    }
    const std::optional<int> width = view_side(level, "view_width");
    const std::optional<int> height = view_side(level, "view_height");
    files.states_display = width || height;
    Display& display = settings.display;
    display.size = {width.value_or(display.size.x), height.value_or(display.size.y)};
    if (const Property* pixel_art = find_property(level.properties, "pixel_art")) {
        display.pixel_art = pixel_art->boolean().value_or(display.pixel_art);
    }
}

bool is_playable(const Level& level) {
    const std::vector<FlatLayer> layers = flatten(level);
    bool has_player = false;
    bool has_ground = any_tile_is_ground(level);
    each_object(layers, [&](const Sited& sited) {
        const Object& object = *sited.object;
        has_player = has_player || same_letters(object.class_name, "player");
        has_ground = has_ground || ground_roles(object.class_name, object.properties).matter();
    });
    for (const FlatLayer& flat : layers) {
        for (const Role role : all_roles) has_ground = has_ground || has_role(flat, role);
    }
    return has_player && has_ground;
}

std::shared_ptr<const Level> read_level(const std::filesystem::path& file,
                                        const GameSettings& settings) {
    auto level = std::make_shared<const Level>(load_level(file, {.role_names = settings.roles}));
    for (const Problem& warning : level->warnings) Notices::warn(warning);
    return level;
}

void add_prefabs(Rules& rules, const GameSettings& settings) {
    for (const PrefabSettings& prefab : settings.prefabs) {
        for (const Property& component : prefab.components) {
            try {
                rules.prefab_from(prefab.class_name, component.name, component.members,
                                  settings.file);
            } catch (const Error& failure) {
                const auto& [place, cause] = failure.problem();
                throw Error({settings.file, place.line > 0 ? place.line : component.line}, cause);
            }
        }
    }
}

GameFiles read_game_files(const Game& game) {
    std::filesystem::path source = game.hooks().source;
    std::error_code error;
    if (std::filesystem::is_directory(source, error)) source /= "game.toml";
    GameFiles files{.rules = static_cast<const Rules&>(game), .folder = source.parent_path()};
    if (files.folder.empty()) files.folder = ".";
    if (source.extension() == ".toml") {
        files.settings = load_settings(source, game.hooks().actions);
        files.saves_name = files.settings.name;
        for (const Problem& slip : near_misses(files.settings, game)) Notices::warn(slip);
    } else if (source.empty()) {
        files.settings.actions = game.hooks().actions;
        files.saves_name = files.settings.name;
    } else {
        files.settings.actions = game.hooks().actions;
        files.only_level = read_level(source, files.settings);
        describe_level(files, *files.only_level);
        for (const Problem& slip : near_misses(*files.only_level, game, {})) Notices::warn(slip);
        if (game.hooks().free_camera && !is_playable(*files.only_level)) {
            files.rules = Rules();
            files.rules.clear_prefabs();
        }
    }
    if (!game.hooks().folder.empty()) files.folder = game.hooks().folder;
    add_prefabs(files.rules, files.settings);
    files.settings.theme.folder = files.folder;
    files.tuning = read_tuning(game, files.settings);
    return files;
}

void apply_tuning(const Game& game, const GameFiles& files) {
    const Blackboard::Part& live = game.hooks().tuning;
    for (const Field& field : files.tuning.layout.fields) {
        set_field(field, live.object.get(), get_field(field, files.tuning.object.get()));
    }
}

}  // namespace sw
