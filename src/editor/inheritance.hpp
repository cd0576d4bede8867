// What things take from their templates, tiles and classes, worked out again after an edit just as
// loading would.
#pragma once

#include "editor/document.hpp"

namespace sw::editor {

[[nodiscard]] bool same_properties(const Properties& a, const Properties& b);

/// Replaces the inherited properties with those of `defaults` that are not overridden.
void inherit(Properties& properties, const Properties& defaults);

/// Fills in all that is not the object's own.
void inherit(const Document& document, Object& object);

/// Marks the members in which `after` differs from `before` as its own. False if nothing differs.
bool note_overrides(const Object& before, Object& after);

/// Null if it has none, or that could not be read.
[[nodiscard]] const Object* template_of(const Level& level, const Object& object);

/// Has the level list the tilesets that only its templates linked to. It must before it uses their
/// tiles itself, or adds a tileset after them.
void list_template_tilesets(Document& document);

/// Throws if the level has no such tile, and otherwise lists its tileset if need be.
void use_tile(Document& document, Cell cell);

}  // namespace sw::editor
