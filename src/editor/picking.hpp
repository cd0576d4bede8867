// Finding objects by where they show. Hidden and locked ones are never picked.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "editor/live_level.hpp"

namespace sw::editor {

/// The middle of the view, if layers are shown with their parallax.
using Eye = std::optional<Vec2>;

/// A layer's look as the editor shows it.
[[nodiscard]] LayerLook shown_look(const LiveLevel& live, LayerId layer, bool with_parallax);
/// From a layer's own pixels to where they show in the world: its offset, and its parallax.
[[nodiscard]] Vec2 layer_shift(const LiveLevel& live, LayerId layer, Eye eye = {});

/// Where an object shows. Unlike `object_paths`, it gives a text's box.
[[nodiscard]] std::vector<std::vector<Vec2>> outline_of(const LiveLevel& live, ObjectId id,
                                                        Eye eye = {});
/// The box around those outlines.
[[nodiscard]] Box bounds_of(const LiveLevel& live, std::span<const ObjectId> ids, Eye eye = {});

/// Those under a point or within `slack` of it, from the front to the back.
[[nodiscard]] std::vector<ObjectId> objects_at(const LiveLevel& live, Vec2 point, double slack,
                                               Eye eye = {});
/// Those that a box touches, from the back to the front. One that surrounds it is left out.
[[nodiscard]] std::vector<ObjectId> objects_in(const LiveLevel& live, Box box, Eye eye = {});

/// Those of `ids` that exist, each once, from the back to the front.
[[nodiscard]] std::vector<ObjectId> in_list_order(const LiveLevel& live,
                                                  std::span<const ObjectId> ids);

[[nodiscard]] double distance_to_segment(Vec2 point, Vec2 from, Vec2 to);

/// The nearest corner of a cell, or of one of `parts` by `parts` pieces of it.
[[nodiscard]] Vec2 snapped(const Grid& grid, Vec2 point, int parts = 1);

}  // namespace sw::editor
