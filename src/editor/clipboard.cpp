#include "editor/clipboard.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "scrollwork/core/files.hpp"

#include "editor/inheritance.hpp"
#include "editor/layers.hpp"
#include "editor/links.hpp"
#include "editor/map.hpp"
#include "editor/object_edits.hpp"
#include "level/save.hpp"
#include "level/tiled/reader.hpp"

namespace sw::editor {
namespace {

constexpr int clipboard_version = 1;
constexpr std::string_view version_key = "scrollwork_clipboard";
constexpr std::string_view origin_key = "copied_from";

/// The text is written and read as if it were this file, so that its links lead from the root.
std::filesystem::path clipboard_file() {
    return std::filesystem::current_path().root_path() / "clipboard.tmx";
}

Level read_clipboard(std::string_view text) {
    Findings findings;
    Level clip;
    try {
        clip = tiled::read_map(clipboard_file(), SourceText(text), findings);
    } catch (const Error&) {
        throw Error("the clipboard holds no objects; copy some first");
    }
    if (!findings.report().errors.empty()) {
        throw Error("the clipboard is damaged: " + findings.report().errors.front().cause);
    }
    const Property* version = find_property(clip.properties, version_key);
    if (version != nullptr && version->number() != clipboard_version) {
        throw Error(fmt::format("the clipboard has format {}, but this editor reads {}; update it",
                                version->text, clipboard_version));
    }
    return clip;
}

/// Numbers the tiles and templates of objects from the clipboard as a document does.
class Importer {
public:
    Importer(const Level& clip, Document& document) : clip_(clip), document_(document) {}

    void import(Object& object) {
        object.cell = import(object.cell);
        if (object.template_index) {
            object.template_index = import(clip_.templates[*object.template_index], object);
            const Object* base = template_of(document_.level(), object);
            object.own.cell = object.own.cell || (base != nullptr && base->cell != object.cell);
        }
        if (object.own.cell) use_tile(document_, object.cell);
        relink(object.properties);
        inherit(document_, object);
    }

private:
    Cell import(Cell cell) {
        if (cell.empty()) return {};
        const auto [tileset, id] = find_tile(clip_, cell.gid());
        if (tileset == nullptr) throw Error("the clipboard is damaged: it lacks a tileset");
        if (tileset->fault && !tileset->file.empty()) throw Error(tileset->fault->cause);
        const auto [known, is_new] = tilesets_.try_emplace(tileset);
        if (is_new) known->second = add_tileset(document_, *tileset);
        return {cell.flips() | (document_.level().tilesets[known->second].first_gid + id)};
    }

    std::size_t import(const ObjectTemplate& base, const Object& instance) {
        const Level& level = document_.level();
        for (std::size_t index = 0; index < level.templates.size(); ++index) {
            if (same_file(level.templates[index].file, base.file)) return index;
        }
        if (base.fault) throw Error(base.fault->cause);
        ObjectTemplate added = base;
        added.source = link_to(level, base.file);
        if (!instance.own.cell) added.object.cell = instance.cell;
        return document_.add_template(std::move(added));
    }

    void relink(Properties& properties) const {
        for (Property& property : properties) {
            relink(property.members);
            if (!property.file.empty()) property.text = link_to(document_.level(), property.file);
        }
    }

    const Level& clip_;
    Document& document_;
    std::map<const Tileset*, std::size_t> tilesets_;
};

}  // namespace

std::string copy_objects(const LiveLevel& live, Selection ids) {
    const Level& level = live.level();
    ObjectLayer content{.sorted_by_y = false};
    std::set<const Tileset*> needed;
    for (const ObjectId id : in_list_order(live, ids)) {
        if (live.is_drawing(live.layer_of(id))) continue;
        Object& copy = content.objects.emplace_back(live.object(id));
        copy.id = std::max(id, 0);
        copy.element = 0;
        shift(level.grid, copy, layer_shift(live, live.layer_of(id)));
        needed.insert(find_tile(level, copy.cell.gid()).tileset);
    }
    if (content.objects.empty()) return {};

    Level clip{.file = level.file, .grid = level.grid, .infinite = level.infinite};
    clip.properties = {
        {std::string(origin_key), PropertyType::string, to_utf8(absolute(level.file))},
        {std::string(version_key), PropertyType::integer, std::to_string(clipboard_version)}};
    for (const Tileset& tileset : level.tilesets) {
        if (needed.contains(&tileset)) clip.tilesets.push_back(tileset);
    }
    clip.templates = level.templates;
    clip.layers.push_back({.id = 1, .content = std::move(content)});
    return level_text(clip, clipboard_file(), {.states_defaults = false});
}

std::vector<ObjectId> paste_objects(Document& document, LayerId layer, std::string_view text,
                                    std::optional<Vec2> middle, Eye eye) {
    require_unlocked(document, layer);
    const Level clip = read_clipboard(text);
    const Level& level = document.level();
    const Step step(document, "Paste");
    Importer importer(clip, document);
    std::vector<SitedObject> copies;
    for (const FlatLayer& flat : flatten(clip)) {
        const auto* content = std::get_if<ObjectLayer>(&flat.layer->content);
        if (content == nullptr) continue;
        const Transform across =
            level.grid.object_to_world().inverse() *
            Transform::translation(flat.look.offset - layer_shift(document, layer)) *
            clip.grid.object_to_world();
        for (Object object : content->objects) {
            importer.import(object);
            if (across != Transform{}) object.position = tidied(across(object.position));
            copies.push_back({layer, std::move(object)});
        }
    }
    if (copies.empty()) throw Error("the clipboard holds no objects; copy some first");

    const Property* origin = find_property(clip.properties, origin_key);
    const bool same_level = origin != nullptr && same_file(to_path(origin->text), level.file);
    std::vector<ObjectId> ids = add_copies(document, std::move(copies), same_level);
    if (middle) move_objects(document, ids, *middle - bounds_of(document, ids, eye).center());
    return ids;
}

}  // namespace sw::editor
