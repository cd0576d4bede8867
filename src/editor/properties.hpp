#pragma once

#include <string_view>

#include "editor/document.hpp"

namespace sw::editor {

/// What has properties.
struct Owner {
    enum class Kind { map, layer, object };

    Kind kind = Kind::map;
    int id = 0;
};

[[nodiscard]] const Properties& properties_of(const LiveLevel& live, Owner owner);

/// Adds one, or replaces or overrides that of its name. Throws if its text does not fit its type.
/// The text of a file is a link from the level's folder.
void set_property(Document& document, Owner owner, Property property);
/// The value of its template, tile or class shows again, if there is one.
void remove_property(Document& document, Owner owner, std::string_view name);

}  // namespace sw::editor
