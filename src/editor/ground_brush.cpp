#include "editor/ground_brush.hpp"

#include "scrollwork/core/files.hpp"

#include "core/chunk_window.hpp"
#include "core/text.hpp"
#include "editor/layers.hpp"
#include "editor/picking.hpp"
#include "editor/tiles.hpp"
#include "level/findings.hpp"
#include "stage/live_terrain.hpp"

namespace sw::editor {
namespace {

/// Calls `visit(from, to, box)` for short pieces of a stroke, so that a long slanting one does not
/// cost the whole box around it.
template <class Visit>
void for_each_dab(Vec2 from, Vec2 to, double radius, Visit&& visit) {
    const int count = std::min(floor_to_int(length(to - from) / (2 * radius + 32)), 1 << 16) + 1;
    for (int i = 0; i < count; ++i) {
        const Vec2 a = lerp(from, to, static_cast<double>(i) / count);
        const Vec2 b = lerp(from, to, static_cast<double>(i + 1) / count);
        visit(a, b, merged(Box{a, a}, b).grown({radius, radius}));
    }
}

void paint_ground_tiles(Document& document, LayerId layer, const GroundBrush& brush, Vec2 from,
                        Vec2 to) {
    if (!brush.erases && brush.tile.empty()) throw Error("choose a tile to paint this ground with");
    const Grid& grid = document.level().grid;
    const Cell cell = brush.erases ? Cell{} : brush.tile;
    // Even the smallest brush paints the cells that it passes over.
    paint_stroke(document, layer, {{{{}, cell}}}, grid.cell_at(from), grid.cell_at(to));
    for_each_dab(from, to, brush.radius, [&](Vec2 a, Vec2 b, Box box) {
        const Rect near = intersection(grid.cells_with_origin_in(box.grown(to_vec(grid.tile_size))),
                                       paintable_cells(document.level()));
        check_block_size(near);
        std::vector<PlacedCell> cells;
        for_each_point(near, [&](Point at) {
            if (distance_to_segment(cell_middle(grid, at), a, b) > brush.radius) return;
            cells.push_back({at, cell});
        });
        lay_cells(document, layer, std::move(cells));
    });
}

const ImageLink& image_of(const LiveLevel& live, LayerId layer) {
    return std::get<ImageLayer>(live.layer(layer).content).image;
}

/// Gives the layer a PNG of its own, unless it links to one that can be written as it is seen.
void make_paintable(Document& document, LayerId layer) {
    const ImageLink& image = image_of(document, layer);
    if (image.fault) throw Error(*image.fault);
    if (image.empty()) {
        throw Error(describe(document.layer(layer)) +
                    " has no image to paint on; give it one, or add a ground layer");
    }
    if (same_letters(to_utf8(image.file.extension()), ".png") && !image.color_key) return;
    document.change_layer(layer, [&](Layer& changed) {
        ImageLink& link = std::get<ImageLayer>(changed.content).image;
        link = document.add_painting(load_image(link), changed.name);
    });
}

}  // namespace

bool is_ground(const LiveLevel& live, LayerId layer) {
    return live.number_of(layer) >= 0 &&
           is_terrain_layer(live.flat(layer), live.load_settings().role_names);
}

void paint_ground(Document& document, LayerId layer, const GroundBrush& brush, Vec2 from, Vec2 to) {
    require_unlocked(document, layer);
    if (!is_ground(document, layer)) {
        throw Error(describe(document.layer(layer)) +
                    " is not ground; choose an image or tile layer with the role terrain");
    }
    if (!(brush.radius >= 0)) throw Error("a brush needs a radius of 0 or more");
    const Step step(document, brush.erases ? "Erase ground" : "Paint ground");
    if (std::holds_alternative<TileLayer>(document.layer(layer).content)) {
        return paint_ground_tiles(document, layer, brush, from, to);
    }
    make_paintable(document, layer);
    const Image* texture = brush.texture;
    if (texture != nullptr && texture->area().empty()) texture = nullptr;
    const auto color_at = [&](Point pixel, Color old) {
        if (brush.erases) return old.a == 0 ? old : Color::transparent();
        if (texture == nullptr) return brush.color;
        return texture->at(pixel.x % texture->size().x, pixel.y % texture->size().y);
    };
    for_each_dab(from, to, brush.radius, [&](Vec2 a, Vec2 b, Box box) {
        const auto paint = [&](Point pixel, std::span<Color> run) {
            for (Color& color : run) {
                if (distance_to_segment(to_vec(pixel) + Vec2{0.5, 0.5}, a, b) <= brush.radius) {
                    color = color_at(pixel, color);
                }
                ++pixel.x;
            }
        };
        document.change_pixels(image_of(document, layer), chunks_touching(box, {1, 1}), paint);
    });
}

}  // namespace sw::editor
