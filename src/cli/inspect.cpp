#include "cli/inspect.hpp"

#include <array>
#include <cstdio>
#include <unordered_set>

#include <fmt/format.h>

#include "scrollwork/kit/kit.hpp"
#include "scrollwork/level/level.hpp"
#include "scrollwork/stage/ground.hpp"

#include "cli/commands.hpp"
#include "level/walk.hpp"

namespace sw::cli {
namespace {

void keep_picked(Level& level, const ObjectFilter& filter) {
    std::unordered_set<const Object*> picked;
    for (const PickedObject& each : pick_objects(level, filter)) picked.insert(each.object);
    for_each_layer(level.layers, [&](Layer& layer) {
        auto* content = std::get_if<ObjectLayer>(&layer.content);
        if (content == nullptr) return;
        std::vector<Object> kept;
        for (Object& object : content->objects) {
            if (picked.contains(&object)) kept.push_back(std::move(object));
        }
        content->objects = std::move(kept);
    });
}

}  // namespace

std::string_view orientation_word(Orientation orientation) {
    constexpr std::array words{"orthogonal", "isometric", "staggered", "hexagonal", "oblique"};
    return words.at(static_cast<std::size_t>(orientation));
}

std::string_view kind_word(const Layer& layer) {
    constexpr std::array words{"tiles", "objects", "image", "group"};
    return words.at(layer.content.index());
}

std::vector<std::string_view> role_words(const FlatLayer& layer) {
    std::vector<std::string_view> words;
    for (const Role role : all_roles) {
        if (has_role(layer, role)) words.push_back(to_string(role));
    }
    return words;
}

std::size_t count_tiles(const TilePlane& plane) {
    std::size_t count = 0;
    for (const Point chunk : plane.chunks()) {
        for (const Cell cell : *plane.find_chunk(chunk)) count += cell.empty() ? 0 : 1;
    }
    return count;
}

LineCounts count_lines(const Level& level) {
    Rules rules;
    add_kit(rules);
    const auto is_live = [&](const Object& object) {
        return rules.find_prefab(object.class_name) != nullptr;
    };
    return Ground(level, {.is_live = is_live}).fixed().count_lines();
}

int inspect(const std::filesystem::path& level, bool json, const ObjectFilter& filter) {
    Level loaded = load_level(level);
    keep_picked(loaded, filter);
    for (const Problem& warning : loaded.warnings) fmt::print(stderr, "{}\n", to_warning(warning));
    const std::string text = json ? level_json(loaded) : level_listing(loaded);
    if (std::fwrite(text.data(), text.size(), 1, stdout) != 1 || std::fflush(stdout) != 0) {
        throw Error("cannot write to standard output");
    }
    return 0;
}

}  // namespace sw::cli
