#pragma once

#include <vector>

#include "scrollwork/view/level_view.hpp"

#include "view/culled_list.hpp"
#include "view/figure.hpp"
#include "view/object_art.hpp"
#include "view/tile_art.hpp"

namespace sw {

/// Draws the objects of a layer that never move: props, images, text and shapes.
class ObjectLayerView {
public:
    ObjectLayerView(const Level& level, const FlatLayer& layer, const TileArt& art,
                    const ObjectArt& object_art, const LevelViewSettings& settings);

    void draw(Canvas& canvas, Vec2 offset, Color tint, bool with_shapes);

private:
    /// A tile object, or one repeat of it, compiled for the batch.
    struct Prop {
        Transform placed;  ///< From the unit square.
        const TileArt::Slot* tile;
        Vec2 foot;
        double opacity;
    };
    /// In drawing order.
    struct Item {
        enum class Kind : std::uint8_t { prop, figure, patch };

        Kind kind;
        std::uint32_t index;
    };

    void add_props(const Level& level, const Object& object, const TileArt& art,
                   std::vector<Box>& bounds);
    void add_figure(const Level& level, const FlatLayer& layer, const Object& object,
                    std::vector<Box>& bounds);
    void draw_figure(Canvas& canvas, const Figure& figure, Vec2 offset, Color tint,
                     bool with_shapes) const;

    const ObjectArt& object_art_;
    bool as_exported_;
    Vec2 offset_;  // The layer's, without its drift.
    Color shape_color_;
    std::vector<Prop> props_;
    std::vector<Figure> figures_;
    ShapePainter painter_;
    std::vector<Item> items_;
    CulledList culled_;
};

}  // namespace sw
