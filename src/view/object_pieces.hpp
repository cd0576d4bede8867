#pragma once

#include <vector>

#include "view/figure.hpp"
#include "view/object_art.hpp"
#include "view/tile_art.hpp"

namespace sw {

/// What the objects of one layer are drawn with.
struct ObjectStyle {
    const Level& level;
    FlatLayer layer;
    const TileArt& tile_art;
    const ObjectArt& object_art;
    bool as_exported = false;

    [[nodiscard]] const ObjectLayer& content() const {
        return std::get<ObjectLayer>(layer.layer->content);
    }
    [[nodiscard]] Color shape_color() const {
        return content().color.value_or(Color::rgb(0xa0a0a4));
    }
};

/// Objects compiled into pieces that are culled one by one: props, images, text and shapes.
class ObjectPieces {
public:
    /// The style must outlive it.
    explicit ObjectPieces(const ObjectStyle& style)
        : style_(style), painter_(style.object_art.fade()) {}

    /// Adds an object's pieces, and a box for each to `bounds`. One that is no tile must outlive
    /// it.
    void add(const Object& object, std::vector<Box>& bounds);
    void draw(Canvas& canvas, std::size_t piece, Vec2 offset, Color tint, bool with_shapes) const;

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

    void add_props(const Object& object, std::vector<Box>& bounds);
    void add_figure(const Object& object, std::vector<Box>& bounds);
    void draw_figure(Canvas& canvas, const Figure& figure, Vec2 offset, Color tint,
                     bool with_shapes) const;

    const ObjectStyle& style_;
    std::vector<Prop> props_;
    std::vector<Figure> figures_;
    ShapePainter painter_;
    std::vector<Item> items_;
};

}  // namespace sw
