#include "editor/inheritance.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "editor/links.hpp"
#include "level/same_text.hpp"
#include "level/tiled/inherited.hpp"

namespace sw::editor {
namespace {

void add_inherited(Properties& properties, const Properties& others) {
    for (const Property& other : others) {
        if (find_property(properties, other.name) != nullptr) continue;
        properties.emplace_back(other).inherited = true;
    }
}

void inherit_template(Object& object, const Object& base) {
    Object::Own& own = object.own;
    // A file has no way to state these values, so the template's show through them.
    own.name = own.name && !object.name.empty();
    own.size = own.size && object.size.x != 0 && object.size.y != 0;
    own.cell = own.cell && !object.cell.empty();
    own.shape = own.shape && object.shape != Shape::rectangle && object.shape != Shape::tile;
    tiled::take_from_template(object, base);
    add_inherited(object.properties, base.properties);
}

}  // namespace

bool same_properties(const Properties& a, const Properties& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const auto& p, const auto& q) {
        return p.name == q.name && p.type == q.type && p.text == q.text &&
               p.custom_type == q.custom_type && p.inherited == q.inherited &&
               same_properties(p.members, q.members);
    });
}

void inherit(Properties& properties, const Properties& defaults) {
    std::erase_if(properties, [](const Property& property) { return property.inherited; });
    add_inherited(properties, defaults);
}

const Object* template_of(const Level& level, const Object& object) {
    if (!object.template_index) return nullptr;
    const ObjectTemplate& base = level.templates.at(*object.template_index);
    return base.fault ? nullptr : &base.object;
}

void inherit(const Document& document, Object& object) {
    inherit(object.properties, {});
    object.own.class_name = object.own.class_name && !object.class_name.empty();
    if (!object.own.class_name) object.class_name.clear();
    if (const Object* base = template_of(document.level(), object)) {
        inherit_template(object, *base);
    }
    if (!object.cell.empty()) {
        const Tile* tile =
            tiled::take_from_tile(object, find_tile(document.level(), object.cell.gid()));
        if (tile != nullptr) add_inherited(object.properties, tile->properties);
    } else if (object.shape == Shape::tile) {
        object.shape = Shape::rectangle;
    }
    add_inherited(object.properties, document.class_defaults("object", object.class_name));
}

bool note_overrides(const Object& before, Object& after) {
    bool any = before.position != after.position;
    const auto note = [&](bool differs, bool& own) {
        own = own || differs;
        any = any || differs;
    };
    Object::Own& own = after.own;
    note(before.name != after.name, own.name);
    note(before.class_name != after.class_name, own.class_name);
    note(before.size != after.size, own.size);
    note(before.rotation != after.rotation, own.rotation);
    note(before.opacity != after.opacity, own.opacity);
    note(before.visible != after.visible, own.visible);
    note(before.cell != after.cell, own.cell);
    note(before.shape != after.shape || before.points != after.points ||
             !same_text(before.text, after.text),
         own.shape);
    return any || !same_properties(before.properties, after.properties);
}

void list_template_tilesets(Document& document) {
    const Level& level = document.level();
    for (std::size_t index = 0; index < level.tilesets.size(); ++index) {
        if (!level.tilesets[index].from_template) continue;
        Tileset listed = level.tilesets[index];
        listed.from_template = false;
        if (!listed.file.empty()) listed.source = link_to(level, listed.file);
        document.set_tileset(index, std::move(listed));
    }
}

void use_tile(Document& document, Cell cell) {
    if (cell.empty()) return;
    const auto [tileset, id] = find_tile(document.level(), cell.gid());
    if (tileset == nullptr || (tileset->picture(id).image == nullptr && !tileset->fault)) {
        throw Error(fmt::format("this level has no tile {}; choose another", cell.gid()));
    }
    if (tileset->from_template) list_template_tilesets(document);
}

}  // namespace sw::editor
