// The tools that paint: tiles, terrain sets and ground.
#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "editor/terrain_brush.hpp"
#include "editor_ui/marks.hpp"
#include "editor_ui/tools.hpp"
#include "editor_ui/widgets.hpp"

namespace sw::editor_ui {
namespace {

constexpr std::size_t most_previewed_cells = 4096;

Vec2 shift_of_layer(const Desk& desk) {
    const LayerId layer = desk.draft->layer;
    return layer != 0 ? editor::layer_shift(desk.document(), layer, desk.eye()) : Vec2{};
}

/// Each stroke draws other variants, and its preview the same ones.
std::uint64_t stroke_seed(const Desk& desk) {
    return desk.document().steps_done();
}

editor::TileStamp stamp_in_hand(const Desk& desk) {
    if (desk.mode == Mode::eraser) return editor::eraser(desk.habits.eraser_side);
    editor::TileStamp stamp = desk.draft->stamp;
    stamp.random = desk.habits.random;
    stamp.seed = stroke_seed(desk);
    return stamp;
}

editor::TerrainBrush terrain_in_hand(const Desk& desk, const Pointer& pointer) {
    const Draft& draft = *desk.draft;
    if (draft.terrain_set >= draft.terrain_sets.size()) return {};
    const editor::TerrainSet& set = draft.terrain_sets[draft.terrain_set];
    const bool whole_cells = (set.kind == editor::TerrainSet::Kind::corner) == pointer.ctrl;
    return {&set, std::min(draft.terrain, static_cast<int>(set.terrains.size())), whole_cells,
            stroke_seed(desk)};
}

void mark_cells(const Desk& desk, Rect cells, Color color) {
    const Grid& grid = desk.level().grid;
    const Vec2 shift = shift_of_layer(desk);
    if (grid.orientation == Orientation::orthogonal || cells.area() > 1024) {
        return mark_box(desk, grid.bounds(cells) + shift, color);
    }
    for (int at = 0; at < cells.area(); ++at) {
        std::vector<Vec2> corners =
            editor::cell_outline(grid, cells.corner() + Point{at % cells.width, at / cells.width});
        for (Vec2& corner : corners) corner += shift;
        mark_path(desk, corners, true, color);
    }
}

void preview_cells(const Desk& desk, std::span<const editor::PlacedCell> cells) {
    const Level& level = desk.level();
    const Transform to_screen =
        desk.draft->view.to_screen() * Transform::translation(shift_of_layer(desk));
    for (const auto& [at, cell] : cells.first(std::min(cells.size(), most_previewed_cells))) {
        const Tileset* tileset = find_tile(level, cell.gid()).tileset;
        if (tileset == nullptr) continue;
        const Picture picture = desk.draft->picture.tile_picture(cell.gid());
        const Vec2 pixels = desk.pictures().size(picture);
        if (pixels.x <= 0 || pixels.y <= 0) continue;
        const Vec2 size = tileset->drawn_at_grid_size ? to_vec(level.grid.tile_size) : pixels;
        const Vec2 middle =
            level.grid.tile_origin(at) + to_vec(tileset->offset) + Vec2{size.x, -size.y} / 2;
        put_picture(*ImGui::GetBackgroundDrawList(), desk.pictures(), picture,
                    to_screen * Transform::translation(middle) *
                        editor::flip_transform(level.grid.orientation, cell) *
                        Transform::scaling(size / pixels) * Transform::translation(-pixels / 2),
                    Color{}.faded(0.85));
    }
}

/// A gesture over the block from the pressed cell to the one under the pointer.
Gesture drag_block(Desk& desk, const Pointer& pressed, std::string step,
                   const std::function<void(Rect)>& paint) {
    const auto block = [&desk, first = cell_under(desk, pressed.world)](const Pointer& now) {
        return editor::block_between(first, cell_under(desk, now.world));
    };
    return {.step = std::move(step),
            .restarts = true,
            .apply = [block, paint](const Pointer& now) { paint(block(now)); },
            .show =
                [&desk, block](const Pointer& now) {
                    const Rect cells = block(now);
                    mark_cells(desk, cells, ink::accent);
                    mark_measure(now, fmt::format("{} × {}", cells.width, cells.height));
                }};
}

Gesture brush_stroke(Desk& desk, const Pointer& pressed, LayerId layer) {
    Draft& draft = *desk.draft;
    if (!pressed.shift || !draft.stroke_end) draft.stroke_end = cell_under(desk, pressed.world);
    return {.step = desk.mode == Mode::eraser ? "Erase tiles" : "Paint tiles",
            .apply = [&desk, layer, stamp = stamp_in_hand(desk)](const Pointer& now) {
                const Point to = cell_under(desk, now.world);
                const Point from = *std::exchange(desk.draft->stroke_end, to);
                editor::paint_stroke(desk.document(), layer, stamp, from, to);
            }};
}

Gesture terrain_stroke(Desk& desk, const Pointer& pressed, LayerId layer) {
    const editor::TerrainBrush brush = terrain_in_hand(desk, pressed);
    if (brush.set == nullptr) throw Error("This level's tilesets have no terrain sets");
    if (pressed.shift) {
        return drag_block(desk, pressed, "Paint terrain", [&desk, layer, brush](Rect cells) {
            editor::paint_terrain(desk.document(), layer, brush, cells);
        });
    }
    return {.step = "Paint terrain",
            .apply = [&desk, layer, brush, last = pressed.world](const Pointer& now) mutable {
                const Vec2 shift = shift_of_layer(desk);
                const Vec2 from = std::exchange(last, now.world) - shift;
                editor::paint_terrain(desk.document(), layer, brush, from, now.world - shift);
            }};
}

void take_tiles(Desk& desk, LayerId layer, Rect cells, bool cuts) {
    Draft& draft = *desk.draft;
    editor::TileStamp picked = editor::pick_tiles(desk.document(), layer, cells);
    const auto tile = std::find_if(picked.cells.begin(), picked.cells.end(),
                                   [](const editor::PlacedCell& one) { return !one.cell.empty(); });
    if (tile == picked.cells.end()) {
        // One click means the tile that is seen there, on whichever layer it is.
        const std::span<const FlatLayer> layers = desk.document().layers();
        for (auto flat = layers.rbegin(); flat != layers.rend() && cells.area() == 1; ++flat) {
            const auto* tiles = std::get_if<TileLayer>(&flat->layer->content);
            if (tiles == nullptr || !flat->look.visible || flat->layer->id == layer ||
                tiles->cells.at(cells.corner()).empty()) {
                continue;
            }
            set_layer(desk, flat->layer->id);
            say(desk, fmt::format("That tile is on the layer \"{}\"", flat->layer->name));
            return take_tiles(desk, flat->layer->id, cells, cuts);
        }
        return set_mode(desk, Mode::eraser);
    }
    if (const Tileset* tileset = find_tile(desk.level(), tile->cell.gid()).tileset) {
        draft.tileset = static_cast<std::size_t>(tileset - desk.level().tilesets.data());
    }
    draft.stamp = std::move(picked);
    desk.habits.random = false;
    desk.reveals_tile = true;
    if (cuts) editor::paint_block(desk.document(), layer, editor::eraser(), cells);
    if (desk.mode != Mode::rectangle && desk.mode != Mode::fill) set_mode(desk, Mode::brush);
}

}  // namespace

Point cell_under(const Desk& desk, Vec2 world) {
    return desk.level().grid.cell_at(world - shift_of_layer(desk));
}

Gesture capture_tiles(Desk& desk, const Pointer& pointer) {
    const LayerId layer = desk.draft->layer;
    (void)editor::tile_layer(desk.document(), layer);
    const auto block = std::make_shared<Rect>();
    Gesture gesture =
        drag_block(desk, pointer, "Cut tiles", [block](Rect cells) { *block = cells; });
    gesture.finish = [&desk, layer, block](const Pointer& now) {
        take_tiles(desk, layer, *block, now.shift);
    };
    return gesture;
}

std::optional<Gesture> press_on_tiles(Desk& desk, const Pointer& pointer) {
    if (desk.mode == Mode::picker) return capture_tiles(desk, pointer);
    const LayerId layer = working_layer(desk);
    if (desk.mode == Mode::terrain) return terrain_stroke(desk, pointer, layer);
    const editor::TileStamp stamp =
        desk.mode == Mode::eraser && pointer.shift ? editor::eraser() : stamp_in_hand(desk);
    if (stamp.cells.empty()) throw Error("Choose a tile in the palette first");
    if (desk.mode == Mode::fill) {
        const Rect seen = desk.level().grid.cells_with_origin_in(desk.draft->view.visible());
        editor::flood_fill(desk.document(), layer, stamp, cell_under(desk, pointer.world), seen);
        return std::nullopt;
    }
    if (desk.mode == Mode::brush || (desk.mode == Mode::eraser && !pointer.shift)) {
        return brush_stroke(desk, pointer, layer);
    }
    return drag_block(desk, pointer,
                      desk.mode == Mode::eraser ? "Erase tiles" : "Paint a rectangle",
                      [&desk, layer, stamp](Rect cells) {
                          editor::paint_block(desk.document(), layer, stamp, cells);
                      });
}

void hover_on_tiles(Desk& desk, const Pointer& pointer) {
    const Draft& draft = *desk.draft;
    if (!layer_holds<TileLayer>(desk, draft.layer)) return;
    const Point at = cell_under(desk, pointer.world);
    std::vector<editor::PlacedCell> cells;
    Rect covered{at.x, at.y, 1, 1};
    if (desk.mode == Mode::terrain) {
        const editor::TerrainBrush brush = terrain_in_hand(desk, pointer);
        const Vec2 point = pointer.world - shift_of_layer(desk);
        if (brush.set != nullptr) {
            cells = editor::terrain_stroke(desk.document(), draft.layer, brush, point, point);
        }
    } else if (desk.mode != Mode::picker) {
        const editor::TileStamp stamp = stamp_in_hand(desk);
        const bool is_line = desk.mode == Mode::brush && pointer.shift && draft.stroke_end;
        for (const Point step :
             editor::line_of_cells(desk.level().grid, is_line ? *draft.stroke_end : at, at)) {
            if (cells.size() > most_previewed_cells) break;
            for (const editor::PlacedCell& one : editor::stamp_at(desk.level(), stamp, step)) {
                cells.push_back(one);
                if (step == at) covered = merged(covered, Rect{one.at.x, one.at.y, 1, 1});
            }
        }
    }
    preview_cells(desk, cells);
    const bool erases =
        desk.mode == Mode::eraser || (desk.mode == Mode::terrain && draft.terrain == 0);
    mark_cells(desk, covered, erases ? ink::danger : ink::accent);
}

Gesture press_on_ground(Desk& desk, const Pointer& pointer, bool opposite) {
    const LayerId layer = working_layer(desk);
    editor::GroundBrush brush = desk.habits.ground;
    brush.erases = brush.erases != opposite;
    if (desk.habits.ground_texture.size() != Point{}) brush.texture = &desk.habits.ground_texture;
    if (!desk.draft->stamp.cells.empty()) brush.tile = desk.draft->stamp.cells.front().cell;
    if (!brush.erases && brush.tile.empty() && layer_holds<TileLayer>(desk, layer)) {
        throw Error("This ground is made of tiles: choose one in the palette first");
    }
    return {.step = brush.erases ? "Erase ground" : "Paint ground",
            .apply =
                [&desk, layer, brush, last = pointer.world](const Pointer& now) mutable {
                    const Vec2 shift = shift_of_layer(desk);
                    const Vec2 from = std::exchange(last, now.world) - shift;
                    editor::paint_ground(desk.document(), layer, brush, from, now.world - shift);
                },
            .show = [&desk](const Pointer& now) { hover_on_ground(desk, now); }};
}

void hover_on_ground(Desk& desk, const Pointer& pointer) {
    const auto radius = static_cast<float>(desk.habits.ground.radius * desk.draft->view.zoom);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    list.AddCircle(to_im(pointer.screen), radius, packed(ink::backdrop), 48, px(3));
    list.AddCircle(to_im(pointer.screen), radius,
                   packed(desk.habits.ground.erases ? ink::danger : Color{}), 48, px(1));
    desk.gui.show_cursor(Cursor::cross);
}

}  // namespace sw::editor_ui
