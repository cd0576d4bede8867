#pragma once

#include "scrollwork/view/level_view.hpp"

#include "view/draft.hpp"

namespace sw {

/// A `LevelView` of a level that is being edited. It has to be made afresh only when layers or
/// tilesets come, go or change in more than their looks. Layers do not drift in it, and the map's
/// shader is left out.
class DraftView {
public:
    DraftView(const Level& level, Pictures& pictures, Draft& draft,
              const StreamSettings& streaming);

    [[nodiscard]] LevelView& level_view() { return view_; }

    void set_look(int layer, const LayerLook& look);
    /// Says that an object has come, gone or changed.
    void forget_object(int layer, int id);
    /// Says that a part of an image from `Draft::pixels_of` has changed.
    void repaint(const Image& pixels, Rect area);
    /// Whether the level has gained its first picture or lost its last, which changes how all of
    /// its shapes are drawn.
    [[nodiscard]] bool is_outdated() const;
    /// With the shaders that could not be loaded, and so are left out.
    [[nodiscard]] std::vector<Problem> take_problems();

private:
    LevelView view_;
    std::vector<Problem> problems_;
};

}  // namespace sw
