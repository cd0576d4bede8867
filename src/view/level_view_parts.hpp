// What a `LevelView` and a `DraftView` share.
#pragma once

#include <variant>
#include <vector>

#include "scrollwork/view/level_view.hpp"

#include "view/backdrops.hpp"
#include "view/draft_image.hpp"
#include "view/draft_objects.hpp"
#include "view/image_layer_view.hpp"
#include "view/object_layer_view.hpp"
#include "view/tile_layer_view.hpp"

namespace sw {

struct LayerView {
    LayerLook look;
    Vec2 drift;  ///< Pixels a second.
    bool sorted_by_y = false;
    DrawLayer shading;
    std::variant<std::monostate, TileLayerView, ObjectLayerView, ImageLayerView, const Backdrop*,
                 DraftObjects, DraftImage>
        content;

    [[nodiscard]] Color tint() const { return look.tint.faded(look.visible ? look.opacity : 0); }
};

struct LevelView::Parts {
    Parts(const Level& shown, Atlas& atlas, LevelViewSettings chosen, Draft* edited = nullptr);
    [[nodiscard]] bool is_terrain(const FlatLayer& flat) const {
        return settings.is_terrain && settings.is_terrain(flat);
    }

    void set_up(LayerView& view, const FlatLayer& flat, int number);

    /// Sets the view of a layer with the given parallax. Tiled's rule: it stays where it was
    /// drawn when the view is centred on the parallax origin.
    void look_through(Canvas& canvas, Vec2 parallax) const;
    [[nodiscard]] Vec2 offset_of(const LayerView& layer, const DrawList& list,
                                 double seconds) const;

    /// Loads what the backdrops need, and settles the frame's viewpoint.
    void stream(Canvas& canvas, const Viewpoint& wanted, double seconds);
    void load_shaders(Pictures& pictures);
    [[nodiscard]] LayerView* find(int layer) {
        return layer >= 0 && layer < std::ssize(layers) ? &layers[layer] : nullptr;
    }

    const Level& level;
    Draft* draft;
    LevelViewSettings settings;
    LevelImages images;
    TileArt art;
    Backdrops backdrops;
    ObjectArt object_art;
    std::vector<LayerView> layers;
    ScreenShader screen_shader;
    Viewpoint viewpoint;
    bool with_shapes = false;
};

}  // namespace sw
