#pragma once

#include <memory>
#include <unordered_map>

#include "view/draft.hpp"
#include "view/object_pieces.hpp"

namespace sw {

/// Draws an object layer that is being edited. Each object is compiled by itself when it first
/// comes near the view, so a change costs that one object.
class DraftObjects {
public:
    DraftObjects(ObjectStyle style, Draft& draft) : style_(std::move(style)), draft_(draft) {}
    DraftObjects(const DraftObjects&) = delete;
    DraftObjects& operator=(const DraftObjects&) = delete;
    ~DraftObjects() = default;

    void forget(int id);
    void draw(Canvas& canvas, Vec2 offset, Color tint, bool with_shapes);

private:
    struct Compiled {
        explicit Compiled(const ObjectStyle& style) : pieces(style) {}

        std::unique_ptr<Object> shape;  ///< A copy for the pieces, since the level's own moves.
        ObjectPieces pieces;
        std::vector<Box> bounds;
        std::optional<DraftLook> look;
    };

    [[nodiscard]] const Compiled& compiled(const Object& object);

    ObjectStyle style_;
    Draft& draft_;
    std::unordered_map<int, Compiled> compiled_;  // By id.
    std::optional<Rect> window_;                  // Empty if `near_` is out of date.
    std::vector<const Compiled*> near_;
    double margin_ = 256;  // The farthest that a look has been seen to reach from its object.
};

}  // namespace sw
