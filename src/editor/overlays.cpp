#include "editor/overlays.hpp"

#include <algorithm>

#include "scrollwork/level/outline.hpp"

#include "core/chunk_window.hpp"
#include "editor/lattice.hpp"
#include "editor/live_collision.hpp"
#include "editor/live_mesh.hpp"
#include "view/workings.hpp"

namespace sw::editor {
namespace {

/// How many of the display's pixels the shorter side of a cell takes.
double cell_pixels(const Canvas& canvas, const Grid& grid) {
    return std::min(grid.tile_size.x, grid.tile_size.y) / canvas.pixel_size();
}

/// Those that may show, on a layer with that shift.
Rect cells_in_view(const Canvas& canvas, const Level& level, Vec2 shift) {
    const Grid& grid = level.grid;
    const Vec2 margin = to_vec(grid.tile_size) + Vec2{1, 1} * length(to_vec(grid.skew));
    const Rect cells = grid.cells_with_origin_in(canvas.visible().grown(margin) + -shift);
    return level.infinite ? cells : intersection(cells, {0, 0, grid.size.x, grid.size.y});
}

/// On grids whose cells line up: from a cell's coordinates to its first corner in the world.
Transform corners_to_world(const Grid& grid, Vec2 shift) {
    const Vec2 origin = grid.tile_origin({0, 0});
    const Vec2 first = cell_outline(grid, {0, 0})[grid.orientation == Orientation::isometric];
    return {grid.tile_origin({1, 0}) - origin, grid.tile_origin({0, 1}) - origin, first + shift};
}

bool is_trigger_prefab(const Rules& rules, const Object& object) {
    const Prefab* prefab = rules.find_prefab(object.class_name);
    return prefab != nullptr &&
           std::any_of(prefab->parts.begin(), prefab->parts.end(), [&](const Prefab::Part& part) {
               return rules.components()[static_cast<std::size_t>(part.id)].layout.name ==
                      "trigger";
           });
}

void draw_trigger_cells(Canvas& canvas, const Level& level, const TilePlane& plane, Vec2 offset) {
    if (cell_pixels(canvas, level.grid) < 3) return;
    for_each_point(cells_in_view(canvas, level, offset), [&](Point at) {
        if (plane.at(at).empty()) return;
        const Vec2 size = to_vec(level.grid.tile_size);
        canvas.outline(Box::at(level.grid.tile_origin(at) + offset - Vec2{0, size.y}, size),
                       trigger_color, 2 * canvas.pixel_size());
    });
}

}  // namespace

void draw_grid(Canvas& canvas, const Level& level, Color color, Vec2 shift) {
    const Grid& grid = level.grid;
    const double pixel = canvas.pixel_size();
    const bool lines_up =
        grid.orientation != Orientation::staggered && grid.orientation != Orientation::hexagonal;
    const double least_pixels = lines_up ? 4 : 10;
    const Color faded = color.faded(cell_pixels(canvas, grid) / least_pixels - 1);
    const Rect cells = faded.a > 0 ? cells_in_view(canvas, level, shift) : Rect{};
    if (!lines_up) {
        // Each cell draws half of its sides, and its neighbours the rest.
        std::vector<Vec2> corners = cell_outline(grid, {0, 0});
        const Vec2 origin = grid.tile_origin({0, 0});
        for_each_point(cells, [&](Point at) {
            const Vec2 way = grid.tile_origin(at) - origin + shift;
            for (std::size_t i = 0; i < 3; ++i) {
                canvas.line(corners[i] + way, corners[i + 1] + way, faded, pixel);
            }
        });
        const Box rim = grid.bounds({0, 0, grid.size.x, grid.size.y}) + shift;
        if (!level.infinite) canvas.outline(rim, color, 2 * pixel);
        return;
    }
    const Transform map = corners_to_world(grid, shift);
    const auto corner = [&](int x, int y) { return map(to_vec({x, y})); };
    for (int x = cells.x; !cells.empty() && x <= cells.right(); ++x) {
        canvas.line(corner(x, cells.y), corner(x, cells.bottom()), faded, pixel);
    }
    for (int y = cells.y; !cells.empty() && y <= cells.bottom(); ++y) {
        canvas.line(corner(cells.x, y), corner(cells.right(), y), faded, pixel);
    }
    const auto [width, height] = grid.size;
    const std::array rim{corner(0, 0), corner(width, 0), corner(width, height), corner(0, height)};
    if (!level.infinite) canvas.lines(rim, color, 2 * pixel, true);
}

struct Overlays::Parts {
    Parts(const LiveLevel& shown, const Rules* game)
        : live(shown), rules(game), collision(shown, is_live()), mesh(shown, is_live()) {}

    [[nodiscard]] std::function<bool(const Object&)> is_live() const {
        return [game = rules](const Object& object) {
            return game != nullptr && game->find_prefab(object.class_name) != nullptr;
        };
    }

    const LiveLevel& live;
    const Rules* rules;
    LiveCollision collision;
    LiveMesh mesh;
    bool has_drawn_mesh = false;
};

Overlays::Overlays(const LiveLevel& live, const Rules* rules)
    : parts_(std::make_unique<Parts>(live, rules)) {}

Overlays::~Overlays() = default;

bool Overlays::draw_collision(Canvas& canvas) {
    const bool with_normals = cell_pixels(canvas, parts_->live.level().grid) >= 8;
    return parts_->collision.for_each_line(
        canvas.visible(), [&](const Line& line) { draw_ground_line(canvas, line, with_normals); });
}

void Overlays::draw_triggers(Canvas& canvas) const {
    const LiveLevel& live = parts_->live;
    for (const FlatLayer& flat : live.layers()) {
        const bool has_the_role = has_role(flat, Role::trigger, live.load_settings().role_names);
        const Vec2 offset = flat.look.offset;
        if (const auto* tiles = std::get_if<TileLayer>(&flat.layer->content)) {
            if (has_the_role) draw_trigger_cells(canvas, live.level(), tiles->cells, offset);
        }
        for (const Object* object : live.objects_near(flat.layer->id, canvas.visible() + -offset)) {
            const Property* says = find_property(object->properties, "trigger");
            const bool is_trigger =
                (says != nullptr ? says->boolean().value_or(has_the_role) : has_the_role) ||
                (parts_->rules != nullptr && is_trigger_prefab(*parts_->rules, *object));
            if (!is_trigger) continue;
            for (const std::vector<Vec2>& path : object_paths(live.level(), *object, offset)) {
                canvas.lines(path, trigger_color, 2 * canvas.pixel_size(), is_closed(*object));
            }
        }
    }
}

void Overlays::draw_mesh(Canvas& canvas, bool in_step) {
    if (!std::exchange(parts_->has_drawn_mesh, true)) parts_->mesh.wait();
    if (!in_step) parts_->mesh.update();
    draw_nav_mesh(canvas, parts_->mesh.mesh());
}

std::vector<Problem> Overlays::take_problems() {
    return parts_->mesh.take_problems();
}

}  // namespace sw::editor
