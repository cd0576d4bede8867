#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/level/level.hpp"

namespace sw {

/// What is drawn for an object by someone else.
struct DraftLook {
    Box bounds;
    std::function<void(Canvas&, Vec2 offset, Color tint)> draw;
};

/// What the editor knows about a level that keeps changing, so that a view need compile nothing
/// ahead. Every layer and object of such a level has an id of its own.
class Draft {
public:
    virtual ~Draft() = default;

    /// Those that may show in `area`, in the order in which they are drawn.
    [[nodiscard]] virtual std::vector<const Object*> objects_near(int layer_id, Box area) const = 0;
    /// What an image layer shows in place of its file, or null.
    [[nodiscard]] virtual const Image* pixels_of(const ImageLink& image) const = 0;
    /// What a game will draw for an object, if that is not the object's own tile.
    [[nodiscard]] virtual std::optional<DraftLook> look_of(const Object& object) = 0;
};

}  // namespace sw
