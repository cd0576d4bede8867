// What the layers, objects and tiles of a level are made of, and where a tile's shapes lie.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "scrollwork/stage/ground.hpp"

namespace sw {

/// What one thing says about the roles that make ground. Empty where it leaves that to another.
struct GroundRoles {
    std::optional<bool> collision;
    std::optional<bool> one_way;
    std::optional<bool> ladder;

    /// These, and `outer`'s where these are silent.
    [[nodiscard]] GroundRoles within(GroundRoles outer) const {
        return {collision ? collision : outer.collision, one_way ? one_way : outer.one_way,
                ladder ? ladder : outer.ladder};
    }
    /// Empty if it is no ground.
    [[nodiscard]] std::optional<Matter> matter() const {
        if (ladder.value_or(false)) return Matter::ladder;
        if (one_way.value_or(false)) return Matter::one_way;
        if (collision.value_or(false)) return Matter::solid;
        return {};
    }
};

[[nodiscard]] GroundRoles ground_roles(const FlatLayer& layer, std::span<const RoleName> names);

/// What a tile or an object says about one role.
[[nodiscard]] std::optional<bool> stated_role(Role role, std::string_view class_name,
                                              const Properties& properties);

/// Of a tile or an object.
[[nodiscard]] GroundRoles ground_roles(std::string_view class_name, const Properties& properties);

/// Whether any tile says by itself that it is ground.
[[nodiscard]] bool any_tile_is_ground(const Level& level);

/// The size and place of a tile's picture in a cell.
struct TileFrame {
    Vec2 picture;
    Vec2 scale{1, 1};
    Vec2 offset;  ///< Of its bottom left corner, from the cell's `tile_origin`.

    /// From the picture's pixels to the world, if `tile_origin` is the world's origin.
    [[nodiscard]] Transform placed(Cell cell, Orientation orientation) const;
};

[[nodiscard]] TileFrame tile_frame(const Grid& grid, const Tileset& tileset, std::uint32_t id);

/// The corners of a cell, from its `tile_origin`. On an orthogonal grid the edges that start at
/// them are the top, right, bottom and left.
[[nodiscard]] std::vector<Vec2> cell_corners(const Grid& grid);

/// Of a `LineIndex`: small enough to hold few lines, and so large that a body seldom spans several.
[[nodiscard]] double patch_side_for(const Grid& grid);

/// Adds the shapes of one object, if it is ground.
void add_ground_outlines(const Level& level, const Object& object, GroundRoles of_layer,
                         Vec2 layer_offset, std::vector<Outline>& outlines);

/// The shapes of the level's objects that are ground.
[[nodiscard]] std::vector<Outline> ground_outlines(const Level& level,
                                                   const GroundSettings& settings);

}  // namespace sw
