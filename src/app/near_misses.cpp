#include "app/near_misses.hpp"

#include <cstdlib>
#include <set>

#include <fmt/format.h>

#include "scrollwork/input/record.hpp"

#include "core/quote.hpp"
#include "core/text.hpp"
#include "stage/cast.hpp"

namespace sw {
namespace {

/// Layers such as "Ladders" and "Triggers" usually just hold objects of those classes.
constexpr std::array roles_of_ground{Role::collision, Role::one_way, Role::terrain, Role::walkable};

std::string letters_and_digits(std::string_view name) {
    std::string kept;
    for (const char c : name) {
        if ((c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')) kept += c;
    }
    return kept;
}

/// Whether they differ only between their words or, in a long name, by a slip of the finger.
bool is_nearly(std::string_view typed, std::string_view known) {
    const std::string ours = letters_and_digits(known);
    const std::string theirs = letters_and_digits(typed);
    if (ours.empty() || !same_letters(ours.substr(0, 1), theirs.substr(0, 1))) return false;
    if (ours.size() < 8) return same_letters(ours, theirs);
    return std::abs(std::ssize(ours) - std::ssize(theirs)) <= 1 &&
           !suggestion(theirs, std::array{std::string_view{ours}}).empty();
}

bool has_word(std::string_view name, std::string_view word) {
    for (std::size_t at = 0; at + word.size() <= name.size(); ++at) {
        if (same_letters(name.substr(at, word.size()), word)) return true;
    }
    return false;
}

/// Null if `name` has a prefab, or is like none.
const Prefab* nearly_named(std::string_view name, const Rules& rules) {
    if (rules.find_prefab(name) != nullptr) return nullptr;
    for (const Prefab& prefab : rules.prefabs()) {
        if (is_nearly(name, prefab.name)) return &prefab;
    }
    return nullptr;
}

bool is_like_player(std::string_view name) {
    constexpr std::string_view player = "player";
    return same_letters(name.substr(0, player.size()), player) ||
           (same_letters(name.substr(0, 1), "p") && std::abs(std::ssize(name) - 6) <= 1 &&
            same_letters(name.substr(name.size() - 1), "r") &&
            !suggestion(name, std::array{player}).empty());
}

class Proofreader {
public:
    Proofreader(const Level& level, std::span<const RoleName> role_names)
        : level_(level), role_names_(role_names) {}

    void read_map_property(const Property& property) {
        const Place place{level_.file, property.line};
        for (const std::string_view name : {"view_width", "view_height", "pixel_art", "music"}) {
            if (!is_nearly(property.name, name) ||
                find_property(level_.properties, name) != nullptr)
                continue;
            warn(place, fmt::format(R"(property {} does nothing (did you mean "{}"?))",
                                    in_quotes(property.name), name));
        }
        const auto ignore = [&](std::string_view wanted) {
            warn(place, fmt::format("{} is {}, not {}, and is ignored", property.name,
                                    in_quotes(property.text), wanted));
        };
        if (property.name == "pixel_art" && !property.boolean()) ignore("true or false");
        if ((property.name == "view_width" || property.name == "view_height") &&
            !is_view_side(property.number().value_or(0))) {
            ignore(fmt::format("a number from 16 to {}", PointerPoint::max_pixels));
        }
    }

    /// Where nothing is solid, a layer that has the word in its name was surely meant to be.
    void look_for_ground(std::span<const FlatLayer> layers) {
        for (const FlatLayer& flat : layers) {
            for (const Role role : roles_of_ground) {
                if (has_role(flat, role, role_names_)) return;
            }
        }
        for (const FlatLayer& flat : layers) {
            const Role role = Role::collision;
            if (has_word(flat.layer->name, to_string(role))) warn_of_role(*flat.layer, role);
        }
    }

    void warn_of_role(const Layer& layer, Role role) {
        warn({level_.file, layer.line}, fmt::format(R"(layer {} has no role (did you mean "{}"?))",
                                                    in_quotes(layer.name), to_string(role)));
    }

    void warn_of_class(const Object& object, std::string_view meant) {
        warn({level_.file, object.line},
             fmt::format(R"(class {} spawns nothing (did you mean "{}"?))",
                         in_quotes(object.class_name), meant));
    }

    void read_layer(const FlatLayer& flat) {
        const Layer& layer = *flat.layer;
        read_properties(layer.properties, {level_.file, layer.line});
        for (const Role role : roles_of_ground) {
            if (!is_nearly(layer.name, to_string(role)) || role_named(layer.name, role_names_) ||
                has_role(flat, role, role_names_)) {
                continue;
            }
            warn_of_role(layer, role);
        }
    }

    void read_properties(const Properties& properties, const Place& owner) {
        const std::string_view one_way = to_string(Role::one_way);
        for (const Property& property : properties) {
            const bool is_exact = same_letters(property.name, one_way);
            if (is_exact && !property.boolean()) {
                warn(owner, fmt::format("{} is {}, and is ignored: it should be true or false",
                                        one_way, in_quotes(property.text)));
            } else if (!is_exact && is_nearly(property.name, one_way) &&
                       !role_named(property.name, role_names_)) {
                warn(owner, fmt::format(R"(property {} does nothing (did you mean "{}"?))",
                                        in_quotes(property.name), one_way));
            }
        }
    }

    void read_class(const Object& object, const Rules& rules) {
        const std::string& name = object.class_name;
        if (level_.format == LevelFormat::svg && has_word(object.name, ": ") &&
            rules.find_prefab(name) != nullptr) {
            warn({level_.file, object.line},
                 fmt::format("a colon in {} makes no property; write key=value",
                             in_quotes(object.name)));
        }
        if (!classes_.insert(name).second) return;
        if (const Prefab* meant = nearly_named(name, rules)) warn_of_class(object, meant->name);
    }

    /// Once for each cause, since a slip is often copied many times.
    void warn(Place place, std::string cause) {
        if (causes_.insert(cause).second) problems.push_back({std::move(place), std::move(cause)});
    }

    std::vector<Problem> problems;

private:
    const Level& level_;
    std::span<const RoleName> role_names_;
    std::set<std::string_view> classes_;
    std::set<std::string> causes_;
};

}  // namespace

bool is_view_side(double pixels) {
    return pixels >= 16 && pixels <= PointerPoint::max_pixels;
}

std::vector<Problem> near_misses(const GameSettings& settings, const Rules& rules) {
    std::vector<Problem> problems;
    for (const PrefabSettings& prefab : settings.prefabs) {
        const Prefab* meant = nearly_named(prefab.class_name, rules);
        if (meant == nullptr || prefab.components.empty()) continue;
        problems.push_back({{settings.file, prefab.components.front().line},
                            fmt::format(R"(this makes a new class {} (did you mean "{}"?))",
                                        in_quotes(prefab.class_name), meant->name)});
    }
    return problems;
}

std::vector<Problem> near_misses(const Level& level, const Rules& rules,
                                 std::span<const RoleName> role_names) {
    Proofreader reader(level, role_names);
    const std::vector<FlatLayer> layers = flatten(level);
    for (const Property& property : level.properties) reader.read_map_property(property);
    for (const FlatLayer& flat : layers) reader.read_layer(flat);
    for (const Tileset& tileset : level.tilesets) {
        for (const auto& [id, tile] : tileset.tiles) {
            if (tile.properties.empty()) continue;
            const std::filesystem::path& file = tileset.file.empty() ? level.file : tileset.file;
            reader.read_properties(tile.properties, {file, tile.properties.front().line});
        }
    }
    bool has_player = false;
    const Object* only_named = nullptr;
    const Object* misspelt = nullptr;
    each_object(layers, [&](const Sited& sited) {
        const Object& object = *sited.object;
        reader.read_class(object, rules);
        if (!object.properties.empty()) {
            reader.read_properties(object.properties, {level.file, object.line});
        }
        has_player = has_player || same_letters(object.class_name, "player");
        if (object.class_name.empty() && same_letters(object.name, "player")) only_named = &object;
        if (is_like_player(object.class_name) && rules.find_prefab(object.class_name) == nullptr) {
            misspelt = &object;
        }
    });
    if (has_player) reader.look_for_ground(layers);
    if (!has_player && misspelt != nullptr) reader.warn_of_class(*misspelt, "player");
    if (!has_player && only_named != nullptr) {
        reader.warn({level.file, only_named->line},
                    R"(this object is only named "player"; make that its class to play as it)");
    }
    return std::move(reader.problems);
}

}  // namespace sw
