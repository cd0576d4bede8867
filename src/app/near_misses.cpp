#include "app/near_misses.hpp"

#include <cstdlib>
#include <set>

#include <fmt/format.h>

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

class Proofreader {
public:
    Proofreader(const Level& level, std::span<const RoleName> role_names)
        : level_(level), role_names_(role_names) {}

    void read_layer(const FlatLayer& flat) {
        const Layer& layer = *flat.layer;
        read_properties(layer.properties, {level_.file, layer.line});
        for (const Role role : roles_of_ground) {
            if (!is_nearly(layer.name, to_string(role)) || role_named(layer.name, role_names_) ||
                has_role(flat, role, role_names_)) {
                continue;
            }
            warn({level_.file, layer.line},
                 fmt::format(R"(layer {} has no role (did you mean "{}"?))", in_quotes(layer.name),
                             to_string(role)));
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
        if (!classes_.insert(name).second || rules.find_prefab(name) != nullptr) return;
        for (const Prefab& prefab : rules.prefabs()) {
            if (!is_nearly(name, prefab.name)) continue;
            return warn({level_.file, object.line},
                        fmt::format(R"(class {} spawns nothing (did you mean "{}"?))",
                                    in_quotes(name), prefab.name));
        }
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

std::vector<Problem> near_misses(const Level& level, const Rules& rules,
                                 std::span<const RoleName> role_names) {
    Proofreader reader(level, role_names);
    const std::vector<FlatLayer> layers = flatten(level);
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
    each_object(layers, [&](const Sited& sited) {
        const Object& object = *sited.object;
        reader.read_class(object, rules);
        if (!object.properties.empty()) {
            reader.read_properties(object.properties, {level.file, object.line});
        }
        has_player = has_player || same_letters(object.class_name, "player");
        if (object.class_name.empty() && same_letters(object.name, "player")) only_named = &object;
    });
    if (!has_player && only_named != nullptr) {
        reader.warn({level.file, only_named->line},
                    R"(this object is only named "player"; make that its class to play as it)");
    }
    return std::move(reader.problems);
}

}  // namespace sw
