#pragma once

#include <unordered_map>
#include <vector>

#include "scrollwork/core/triangulate.hpp"
#include "scrollwork/stage/stage.hpp"

#include "gfx/draw_list.hpp"

namespace sw {

/// Draws the entities that have no picture, so that a level can be tried before any art exists:
/// a shape from SVG in its fill colour, and players, patrollers and platforms as boxes.
class StandIns {
public:
    explicit StandIns(const Stage& stage);

    /// `sprite` says where and how it stands.
    void draw(DrawList& list, Entity entity, const Sprite& sprite) const;

private:
    const Stage& stage_;
    std::unordered_map<const Object*, std::vector<Triangle>> fills_;  // From the feet.
};

}  // namespace sw
