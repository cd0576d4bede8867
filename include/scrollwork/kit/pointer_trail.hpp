#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "scrollwork/core/fields.hpp"
#include "scrollwork/input/record.hpp"
#include "scrollwork/stage/camera.hpp"
#include "scrollwork/terrain/edit.hpp"

namespace sw {

/// One tick's strokes, oldest first.
struct Strokes {
    std::array<Stroke, max_pointer_points> slots;
    std::size_t count = 0;

    [[nodiscard]] const Stroke* begin() const { return slots.data(); }
    [[nodiscard]] const Stroke* end() const { return slots.data() + count; }
};

/// Joins the pointer's points into strokes in the world. They have no gap, however fast the pointer
/// moves or the camera scrolls under it. Keep one on the blackboard or in a component.
struct PointerTrail {
    Vec2 last;  ///< Where the latest stroke ended.
    bool down = false;

    /// What has been drawn in this tick with any of `buttons` held. Call it in every tick.
    [[nodiscard]] Strokes follow(const InputRecord& input, const Camera& camera, double radius,
                                 std::uint16_t buttons = PointerPoint::left_button);

    void fields(Fields& list) {
        list("last", last);
        list("down", down);
    }
};

}  // namespace sw
