// Placing and changing objects. Points are in the world, as `picking.hpp` gives them. Ids of
// objects that are gone, or on locked layers, are passed over.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "scrollwork/stage/rules.hpp"

#include "editor/document.hpp"
#include "editor/lattice.hpp"
#include "editor/picking.hpp"

namespace sw::editor {

using Selection = std::span<const ObjectId>;

/// An object that shows a tile, at the tile's size.
[[nodiscard]] Object tile_object(const Level& level, Cell cell);
/// One of a prefab's class: a tile of that class if there is one, or else a box as large as the
/// prefab's body, or as `size`, or as a cell.
[[nodiscard]] Object prefab_object(const Level& level, const Prefab& prefab, Vec2 size = {});

/// Adds an object with the middle of its feet at a point.
ObjectId place_object(Document& document, LayerId layer, Object object, Vec2 feet, Eye eye = {});
/// Adds a polygon or a polyline through `points`, or a point at the first. Any other shape, text
/// too, fills the box between the first and the last.
ObjectId place_shape(Document& document, LayerId layer, Shape shape, std::span<const Vec2> points,
                     Eye eye = {});
void remove_objects(Document& document, Selection ids);
/// The copies, which refer to each other as the originals do.
std::vector<ObjectId> duplicate_objects(Document& document, Selection ids, Vec2 step = {});

/// Changes any members of an object but its id. A value that differs from its template's overrides
/// that, and what it takes from its tile and class follows those.
void change_object(Document& document, ObjectId id, const std::function<void(Object&)>& change);
/// Drops all that overrides their templates.
void reset_to_template(Document& document, Selection ids);
/// Makes what they take from their templates their own.
void detach_from_template(Document& document, Selection ids);

void move_objects(Document& document, Selection ids, Vec2 step);
/// Clockwise.
void rotate_objects(Document& document, Selection ids, Vec2 pivot, double degrees, Eye eye = {});
/// Along axes that are turned by `degrees`. A negative factor also mirrors.
void scale_objects(Document& document, Selection ids, Vec2 pivot, Vec2 factors, double degrees = 0,
                   Eye eye = {});
/// Mirrors or turns them together, about the middle of their bounds.
void flip_objects(Document& document, Selection ids, Flip flip, Eye eye = {});
/// Moves each so that its position is `snapped`.
void snap_objects(Document& document, Selection ids, int parts = 1);

/// `forward` and `backward` go past the nearest object that overlaps, so that it always shows.
enum class Reorder { to_front, forward, backward, to_back };

void reorder_objects(Document& document, Selection ids, Reorder how);
/// They keep their ids, and their places in the world.
void move_to_layer(Document& document, Selection ids, LayerId layer);

// The points of a polygon or polyline are numbered as in `outline_of`.

void move_point(Document& document, ObjectId id, std::size_t index, Vec2 to, Eye eye = {});
/// The new point gets that index.
void insert_point(Document& document, ObjectId id, std::size_t index, Vec2 at, Eye eye = {});
/// Throws if too few would be left.
void remove_point(Document& document, ObjectId id, std::size_t index);
/// Makes a rectangle, an ellipse or a capsule a polygon, so that it has points to move.
void make_polygons(Document& document, Selection ids);

}  // namespace sw::editor
