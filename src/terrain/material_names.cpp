#include "terrain/material_names.hpp"

#include <fmt/format.h>

#include "core/text.hpp"

namespace sw {

std::optional<MaterialId> find_material(std::span<const Material> materials,
                                        std::string_view name) {
    for (std::size_t id = 0; id < materials.size(); ++id) {
        if (same_letters(materials[id].name, name)) return static_cast<MaterialId>(id);
    }
    return {};
}

MaterialId require_material(std::span<const Material> materials, std::string_view name,
                            const Place& place) {
    if (const std::optional<MaterialId> id = find_material(materials, name)) return *id;
    std::vector<std::string_view> names;
    for (const Material& material : materials.subspan(1)) names.push_back(material.name);
    throw Error(place, fmt::format(R"(there is no material "{}"{}; use one of {}, or add it to )"
                                   "the materials of game.toml or of the level",
                                   name, suggestion(name, names), fmt::join(names, ", ")));
}

}  // namespace sw
