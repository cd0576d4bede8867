#include "stage/terrain_settings.hpp"

#include <algorithm>
#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "core/text.hpp"
#include "terrain/material_names.hpp"

namespace sw {
namespace {

constexpr int most_pixel_size = 64;

/// A value, and what to call it in a message.
struct TerrainValue {
    const Property* property;
    std::string key;
    Place place;

    [[nodiscard]] Error mismatch(std::string_view wanted) const {
        const std::string found = property->members.empty() ? fmt::format("\"{}\"", property->text)
                                                            : std::string("a list or a table");
        return {place, fmt::format("{} must be {}, not {}", key, wanted, found)};
    }
    [[nodiscard]] int whole(int low, int high) const {
        const double number = property->number().value_or(std::nan(""));
        if (number >= low && number <= high && number == std::floor(number)) {
            return static_cast<int>(number);
        }
        throw mismatch(fmt::format("a whole number from {} to {}", low, high));
    }
    [[nodiscard]] bool flag() const {
        if (const std::optional<bool> value = property->boolean()) return *value;
        throw mismatch("true or false");
    }
    [[nodiscard]] Color color(std::string_view text) const {
        if (const std::optional<Color> value = parse_color(trimmed(text))) return *value;
        throw Error(place,
                    fmt::format(R"({} takes colours such as "#8b5a2b", not "{}")", key, text));
    }
    [[nodiscard]] std::vector<Color> colors() const {
        std::string all = property->text;
        for (const Property& item : property->members) all += " " + item.text;
        std::replace(all.begin(), all.end(), ',', ' ');
        std::istringstream words(all);
        std::vector<Color> found;
        for (std::string word; words >> word;) found.push_back(color(word));
        return found;
    }
    [[nodiscard]] MaterialForm form() const {
        constexpr std::array<std::string_view, 3> forms{"fixed", "grains", "liquid"};
        for (std::size_t i = 0; i < forms.size(); ++i) {
            if (same_letters(forms[i], property->text)) return static_cast<MaterialForm>(i);
        }
        throw mismatch(R"("fixed", "grains" or "liquid")");
    }
};

void gather_values(const Properties& properties, const std::string& prefix,
                   const std::filesystem::path& file, std::vector<TerrainValue>& values) {
    for (const Property& property : properties) {
        const std::string key = prefix + property.name;
        if (!key.starts_with("materials.") && key != "materials") continue;
        const bool nests = property.type == PropertyType::members;
        // A material's table counts even if it is empty.
        if (!nests || std::count(key.begin(), key.end(), '.') > 0) {
            values.push_back({&property, key, {file, property.line}});
        }
        if (nests) gather_values(property.members, key + ".", file, values);
    }
}

/// The NAME and the KEY of `materials.NAME.KEY`.
std::pair<std::string, std::string> name_and_key(const TerrainValue& value) {
    const std::string rest = value.key.substr(std::min(value.key.size(), sizeof "materials"));
    const std::size_t dot = std::min(rest.find('.'), rest.size());
    const bool has_key = dot + 1 < rest.size();
    if (dot == 0 || (!has_key && value.property->type != PropertyType::members)) {
        throw Error(value.place,
                    fmt::format(R"("{}" must name a material and one of its keys, as in )"
                                "materials.gold.value",
                                value.key));
    }
    return {rest.substr(0, dot), has_key ? rest.substr(dot + 1) : ""};
}

void set_material_key(std::vector<Material>& materials, Material& material, std::string_view key,
                      const TerrainValue& value) {
    constexpr std::array<std::string_view, 10> keys{
        "form",  "hardness", "indestructible", "value", "deadly",
        "speed", "color",    "art_colors",     "meets", "becomes"};
    const auto other = [&] {
        const MaterialId id = require_material(materials, value.property->text, value.place);
        if (id == MaterialId::air) throw value.mismatch("a material other than air");
        return id;
    };
    if (key == "form") {
        material.form = value.form();
    } else if (key == "hardness") {
        material.hardness = value.whole(0, 1'000'000);
    } else if (key == "indestructible") {
        material.indestructible = value.flag();
    } else if (key == "value") {
        material.value = value.whole(-1'000'000, 1'000'000);
    } else if (key == "deadly") {
        material.deadly = value.flag();
    } else if (key == "speed") {
        material.speed = value.whole(1, Material::max_speed);
    } else if (key == "color") {
        material.color = value.color(value.property->text);
    } else if (key == "art_colors") {
        material.art_colors = value.colors();
    } else if (key == "meets") {
        material.meets = other();
    } else if (key == "becomes") {
        material.becomes = other();
    } else {
        throw Error(value.place, fmt::format(R"(a material has no "{}"{}; it has {})", key,
                                             suggestion(key, keys), fmt::join(keys, ", ")));
    }
}

/// Whether a pixel of that material could go on turning into one thing after another.
bool changes_for_ever(const std::vector<Material>& materials, std::size_t id) {
    for (int changes = 0; changes < max_materials; ++changes) {
        const Material& material = materials[id];
        if (material.form == MaterialForm::fixed || material.meets == MaterialId::air) return false;
        id = static_cast<std::size_t>(material.becomes);
    }
    return true;
}

void check_reactions(const std::vector<Material>& materials, const Place& place) {
    for (std::size_t id = 1; id < materials.size(); ++id) {
        if (!changes_for_ever(materials, id)) continue;
        throw Error(place, fmt::format(R"(what "{}" becomes leads round in a circle, so it would )"
                                       "never rest; end the chain at a material that meets nothing",
                                       materials[id].name));
    }
}

}  // namespace

void set_terrain_key(TerrainSettings& settings, const Property& value,
                     const std::filesystem::path& file) {
    const TerrainValue given{&value, "the terrain's " + value.name, {file, value.line}};
    if (value.name == "pixel_size") settings.pixel_size = given.whole(1, most_pixel_size);
    if (value.name == "walled") settings.walled = given.flag();
    if (value.name == "budget_mb") {
        settings.budget_bytes = static_cast<std::size_t>(given.whole(1, 4000)) << 20;
    }
}

void read_materials(TerrainSettings& settings, const Properties& properties,
                    const std::filesystem::path& file) {
    std::vector<Material>& materials = settings.materials;
    std::vector<TerrainValue> values;
    gather_values(properties, "", file, values);
    // All names first, since one material may refer to a later one.
    for (const TerrainValue& value : values) {
        const std::string name = name_and_key(value).first;
        const std::optional<MaterialId> known = find_material(materials, name);
        if (known == MaterialId::air) {
            throw Error(value.place, "air cannot be changed; give the material another name");
        }
        if (known) continue;
        if (materials.size() == max_materials) {
            throw Error(value.place,
                        fmt::format(R"("{}" is one material too many: there can be {}, with the )"
                                    "built-in ones; change one of those instead",
                                    name, max_materials - 1));
        }
        materials.push_back({.name = name});
    }
    for (const TerrainValue& value : values) {
        const auto [name, key] = name_and_key(value);
        if (key.empty()) continue;
        const auto id = static_cast<std::size_t>(require_material(materials, name, value.place));
        set_material_key(materials, materials[id], key, value);
    }
    check_reactions(materials, {file});
}

void check_terrain_settings(const TerrainSettings& settings) {
    const std::vector<Material>& materials = settings.materials;
    if (settings.pixel_size < 1 || settings.pixel_size > most_pixel_size) {
        throw Error(fmt::format("the terrain's pixel_size must be from 1 to {}, not {}",
                                most_pixel_size, settings.pixel_size));
    }
    if (materials.size() < built_in_materials().size() || materials.size() > max_materials) {
        throw Error(
            fmt::format("the terrain has {} materials; it needs the built-in ones, and can "
                        "have {} in all",
                        materials.size(), max_materials));
    }
    for (const Material& material : materials) {
        const auto known = [&](MaterialId id) {
            return static_cast<int>(id) < std::ssize(materials);
        };
        if (material.speed < 1 || material.speed > Material::max_speed || !known(material.meets) ||
            !known(material.becomes) || material.becomes == MaterialId::air) {
            throw Error(
                fmt::format(R"(the material "{}" needs a speed from 1 to {}, and must meet )"
                            "and become materials of the same list",
                            material.name, Material::max_speed));
        }
    }
    check_reactions(materials, {});
}

}  // namespace sw
