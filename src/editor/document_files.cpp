// What a document takes from other files than the level's own.
#include <algorithm>

#include "editor/document.hpp"
#include "editor/inheritance.hpp"
#include "editor/links.hpp"
#include "level/svg/reader.hpp"
#include "level/tiled/reader.hpp"
#include "level/walk.hpp"

namespace sw::editor {

void Document::replace_drawing(std::vector<Layer> fresh) {
    std::vector<Layer>& all = level_.layers;
    const auto first = std::find_if(all.begin(), all.end(),
                                    [&](const Layer& each) { return is_drawing(each.id); });
    std::for_each(first, all.end(), [&](const Layer& old) { forget(old); });
    // A layer that keeps its name stays chosen, and hidden if the user hid it.
    for (Layer& each : fresh) {
        const auto old = std::find_if(first, all.end(), [&](const Layer& other) {
            return other.id < 0 && other.name == each.name;
        });
        if (old != all.end() && each.id == 0) each.id = std::exchange(old->id, 0);
        if (hidden_drawings_.contains(each.name)) each.look.visible = false;
    }
    all.erase(first, all.end());
    for (Layer& each : fresh) adopt(all.emplace_back(std::move(each)));
    index_layers();
}

void Document::show_drawing(LayerId id, bool visible) {
    Layer& own = own_layer(id);
    if (own.look.visible == visible) return;
    own.look.visible = visible;
    if (visible) {
        hidden_drawings_.erase(own.name);
    } else {
        hidden_drawings_.insert(own.name);
    }
    index_layers();
    note_change();
    tell(&Follower::level_changed);
}

void Document::load_geometry(bool keep_on_failure) {
    Level map{.file = level_.file, .grid = level_.grid, .properties = level_.properties};
    try {
        Findings findings;
        svg::add_geometry(map, load_settings(), findings);
        if (!findings.report().errors.empty()) throw Error(findings.report().errors.front());
    } catch (const Error& error) {
        problems_.push_back(error.problem());
        if (keep_on_failure) return;
        map.layers.clear();
    }
    replace_drawing(std::move(map.layers));
    level_.geometry_file = std::move(map.geometry_file);
    level_.drawing = std::move(map.drawing);
}

void Document::reload_svg_level() {
    Level fresh = load_level(level_.file, load_settings());
    if (fresh.format != LevelFormat::svg) throw Error({level_.file}, "it is no longer a drawing");
    std::vector<Layer> drawn = std::exchange(fresh.layers, std::move(level_.layers));
    level_ = std::move(fresh);
    replace_drawing(std::move(drawn));
}

void Document::reload_art(const std::filesystem::path& file) {
    const auto measure = [&](ImageLink& image) {
        if (!same_file(image.file, file)) return;
        // The history holds differences from the pixels that were read, so those have to stay.
        const Painting* painting = find_painting(image);
        if (painting != nullptr && painting->touched) return;
        image.size = link_to_image(level_, file).size;
        paintings_.erase(image.file);
    };
    for_each_layer(level_.layers, [&](Layer& each) {
        if (auto* content = std::get_if<ImageLayer>(&each.content)) measure(content->image);
    });
    for (Tileset& tileset : level_.tilesets) {
        if (same_file(tileset.file, file)) {
            Tileset fresh = link_to_tileset(level_, file);
            fresh.first_gid = tileset.first_gid;
            fresh.source = tileset.source;
            fresh.from_template = tileset.from_template;
            fresh.link_extras = tileset.link_extras;
            tileset = std::move(fresh);
            follow_tileset(tileset);
        }
        measure(tileset.image);
        for (auto& [id, tile] : tileset.tiles) {
            const bool whole = tile.area == Rect{0, 0, tile.image.size.x, tile.image.size.y};
            measure(tile.image);
            if (whole) tile.area = {0, 0, tile.image.size.x, tile.image.size.y};
        }
    }
}

void Document::follow_tileset(const Tileset& tileset) {
    for_each_layer(level_.layers, [&](Layer& each) {
        auto* content = std::get_if<ObjectLayer>(&each.content);
        if (content == nullptr) return;
        for (Object& thing : content->objects) {
            if (find_tile(level_, thing.cell.gid()).tileset == &tileset) inherit(*this, thing);
        }
    });
}

void Document::reload(std::span<const std::filesystem::path> changed) {
    const std::vector<std::filesystem::path> linked = level_files(level_);
    bool any = false;
    for (const std::filesystem::path& file : changed) {
        const auto is_it = [&](const std::filesystem::path& one) { return same_file(one, file); };
        if (std::none_of(linked.begin(), linked.end(), is_it)) continue;
        if (is_it(level_.file) && level_.format != LevelFormat::svg) continue;
        any = true;
        try {
            if (level_.format == LevelFormat::svg) {
                reload_svg_level();
                break;
            }
            if (!is_it(level_.geometry_file)) reload_art(file);
            if (!level_.geometry_file.empty()) load_geometry(true);  // It may show that image.
        } catch (const Error& error) {
            problems_.push_back(error.problem());
        }
    }
    if (!any) return;
    index_reaches();
    note_change();
    tell(&Follower::level_changed);
}

std::vector<Problem> Document::take_problems() {
    return std::exchange(problems_, {});
}

const Properties& Document::class_defaults(std::string_view use, const std::string& name) const {
    const auto [entry, is_new] = class_defaults_.try_emplace({std::string(use), name});
    if (!is_new || name.empty()) return entry->second;
    // The reader completes a level that holds one of each with that class.
    Findings findings;
    tiled::Reader reader{findings};
    Level& sample = reader.level;
    sample.file = level_.file;
    sample.class_name = name;
    const Layer& holder = sample.layers.emplace_back(
        Layer{.class_name = name, .content = ObjectLayer{{Object{.class_name = name}}}});
    tiled::apply_project(reader);
    const Object& thing = std::get<ObjectLayer>(holder.content).objects.front();
    return entry->second = use == "map"     ? sample.properties
                           : use == "layer" ? holder.properties
                                            : thing.properties;
}

}  // namespace sw::editor
