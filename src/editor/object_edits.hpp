// What the functions that edit objects share.
#pragma once

#include <map>
#include <vector>

#include "editor/objects.hpp"

namespace sw::editor {

/// Those that exist and are not locked, from the back to the front.
[[nodiscard]] std::vector<ObjectId> editable(const LiveLevel& live, Selection ids);

/// Without the noise of arithmetic, so that files hold 16 and not 15.999999999999998.
[[nodiscard]] double tidied(double number);
[[nodiscard]] Vec2 tidied(Vec2 point);

/// Moves an object by a step in the world.
void shift(const Grid& grid, Object& object, Vec2 step);

/// Adds copies of objects whose ids are the originals', each to its layer. References among them
/// lead to the copies, and those to any other object are kept or cleared.
std::vector<ObjectId> add_copies(Document& document, std::vector<SitedObject> copies,
                                 bool keep_other_references);

}  // namespace sw::editor
