#pragma once

#include <vector>

#include "scrollwork/view/level_view.hpp"

#include "kit/item_field.hpp"
#include "view/look_art.hpp"

namespace sw {

/// Stands in for an item of that size that has no picture.
void draw_plain_coin(Canvas& canvas, const Sprite& sprite, Vec2 size);

/// Draws the collectibles of the regions in view, each as one quad of the frame's batch.
class ItemView {
public:
    /// Loads their images.
    ItemView(const Stage& stage, LookArt& art, const LevelView& level, const Pictures& pictures);

    /// Each in the layer of its look, but no higher than `front`.
    void draw(Canvas& canvas, int front, double fraction);

private:
    /// What a style shows in this frame.
    [[nodiscard]] Sprite sprite_of(const ItemField::Style& style, double tick) const;

    const Stage& stage_;
    LookArt& art_;
    const LevelView& level_;
    const ItemField* field_;
    std::vector<int> layers_;
    Vec2 margin_;  // How far beyond its centre a picture can reach.
};

}  // namespace sw
