// Objects as text: a small TMX map that has the tilesets and templates that they need.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/objects.hpp"

namespace sw::editor {

[[nodiscard]] std::string copy_objects(const LiveLevel& live, Selection ids);

/// Adds them to a layer of any level, with their middle at a point, or else where they were. It
/// gains the tilesets and templates that it lacks. References among them lead to the copies, and
/// those to other objects are kept only in the level that they came from.
std::vector<ObjectId> paste_objects(Document& document, LayerId layer, std::string_view text,
                                    std::optional<Vec2> middle = {}, Eye eye = {});

}  // namespace sw::editor
