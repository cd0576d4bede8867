#include "view/object_pieces.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/level/level.hpp"
#include "scrollwork/level/outline.hpp"

#include "gfx/draw_list.hpp"
#include "level/findings.hpp"
#include "view/as_exported.hpp"

namespace sw {
namespace {

constexpr int most_repeats = 256;  // Each way.
constexpr std::size_t most_props = std::size_t{1} << 21;

int repeats(const Object& object, std::string_view name) {
    const Property* property = find_property(object.properties, name);
    const double count = property != nullptr ? property->number().value_or(1) : 1;
    return std::clamp(floor_to_int(count), 1, most_repeats);
}

/// A cell's flips, about the middle of its picture.
Transform flips_of(Cell cell, bool hexagonal) {
    const Transform mirror = Transform::scaling(
        {cell.has(Cell::flip_horizontal) ? -1.0 : 1.0, cell.has(Cell::flip_vertical) ? -1.0 : 1.0});
    if (hexagonal) {
        const int sixths =
            (cell.has(Cell::flip_diagonal) ? 1 : 0) + (cell.has(Cell::turn_120) ? 2 : 0);
        return Transform::rotation(60.0 * sixths) * mirror;
    }
    return cell.has(Cell::flip_diagonal) ? mirror * Transform{{0, 1}, {1, 0}, {}} : mirror;
}

/// How a shape from Tiled is painted. It has no colours, so only what can be walked on shows.
std::optional<ObjectPaint> stand_in_paint(const FlatLayer& layer, const Object& object,
                                          Color color) {
    const bool is_ground = has_role(layer, Role::collision) || has_role(layer, Role::one_way) ||
                           has_role(layer, Role::walkable);
    if (!is_ground || object.shape == Shape::text) return std::nullopt;
    if (is_closed(object))
        return ObjectPaint{color.faded(has_role(layer, Role::walkable) ? 0.3 : 1)};
    return ObjectPaint{.stroke = color, .stroke_width = 2};
}

}  // namespace

void ObjectPieces::add(const Object& object, std::vector<Box>& bounds) {
    if (object.shape == Shape::tile) return add_props(object, bounds);
    try {
        add_figure(object, bounds);
    } catch (const Error& error) {
        const Level& level = style_.level;
        throw Error({style_.layer.layer->borrowed ? level.geometry_file : level.file, object.line},
                    describe(object) + " is " + error.problem().cause + "; simplify it or hide it");
    }
}

void ObjectPieces::add_props(const Object& object, std::vector<Box>& bounds) {
    const Level& level = style_.level;
    const TileArt& art = style_.tile_art;
    const TileArt::Slot& tile = art.slot(art.code(object.cell.gid()));
    const Vec2 picture = art.size_of(tile.shown);
    if (tile.tileset == nullptr || picture.x <= 0 || picture.y <= 0) return;
    const Point count = style_.as_exported
                            ? Point{1, 1}
                            : Point{repeats(object, "repeat_x"), repeats(object, "repeat_y")};
    if (props_.size() + static_cast<std::size_t>(count.x * count.y) > most_props) {
        throw Error({level.file, object.line},
                    fmt::format("this object takes its layer over the limit of {} pictures; lower "
                                "repeat_x or repeat_y",
                                most_props));
    }
    const Vec2 each = object.size / to_vec(count);
    const Vec2 scale = scale_to_fill(*tile.tileset, picture, each);
    const bool isometric = level.grid.orientation == Orientation::isometric;
    const Vec2 anchor = tile.tileset->object_anchor.value_or(Vec2{isometric ? 0.5 : 0, 1});
    const Vec2 foot = level.grid.object_to_world()(object.position);

    Vec2 middle = each / 2 - anchor * object.size + to_vec(tile.tileset->offset) * scale;
    const bool hexagonal = level.grid.orientation == Orientation::hexagonal;
    if (object.cell.has(Cell::flip_diagonal) && !hexagonal) {
        middle += Vec2{1, 1} * ((each.y - each.x) / 2);
    }
    const Transform frame = Transform::translation(foot) * Transform::rotation(object.rotation);
    const Transform centered = flips_of(object.cell, hexagonal) *
                               Transform::scaling(picture * scale) *
                               Transform::translation({-0.5, -0.5});
    for_each_point({0, 0, count.x, count.y}, [&](Point copy) {
        Transform placed = frame * Transform::translation(middle + to_vec(copy) * each) * centered;
        if (style_.as_exported) {
            placed.origin +=
                exported_nudge(Transform::translation(style_.layer.look.offset) * placed, picture);
        }
        items_.push_back({Item::Kind::prop, static_cast<std::uint32_t>(props_.size())});
        props_.push_back({placed, &tile, foot, object.opacity});
        bounds.push_back(placed(Box{{0, 0}, {1, 1}}).grown({1, 1}));
    });
}

void ObjectPieces::add_figure(const Object& object, std::vector<Box>& bounds) {
    Figure figure = make_figure(style_.level, object);
    if (figure.bounds.empty()) return;
    if (style_.object_art.paints_shapes()) {
        const std::optional<ObjectPaint> paint =
            object.paint || style_.as_exported
                ? object.paint
                : stand_in_paint(style_.layer, object, style_.shape_color());
        std::size_t patch = painter_.patch_count();
        if (paint) paint_figure(figure, *paint, painter_);
        for (; patch < painter_.patch_count(); ++patch) {
            items_.push_back({Item::Kind::patch, static_cast<std::uint32_t>(patch)});
            bounds.push_back(painter_.bounds(patch).grown({16, 16}));
        }
    }
    if (object.image) figure.inside.clear();  // Shading would hide the picture.
    items_.push_back({Item::Kind::figure, static_cast<std::uint32_t>(figures_.size())});
    bounds.push_back(figure.bounds);
    figures_.push_back(std::move(figure));
}

void ObjectPieces::draw(Canvas& canvas, std::size_t piece, Vec2 offset, Color tint,
                        bool with_shapes) const {
    DrawList& list = canvas.list();
    const Item item = items_[piece];
    if (item.kind == Item::Kind::patch) return painter_.draw(list, item.index, offset, tint);
    if (item.kind == Item::Kind::figure) {
        return draw_figure(canvas, figures_[item.index], offset, tint, with_shapes);
    }
    const Prop& prop = props_[item.index];
    const Vec2 size = to_vec(list.atlas().placement(prop.tile->shown).size);
    const Transform placed{prop.placed.x_axis / size.x, prop.placed.y_axis / size.y,
                           list.snapped(prop.placed.origin) + offset};
    list.add(prop.tile->shown, placed, tint.faded(prop.opacity), prop.foot + offset);
}

void ObjectPieces::draw_figure(Canvas& canvas, const Figure& figure, Vec2 offset, Color tint,
                               bool with_shapes) const {
    const Object& object = *figure.object;
    tint = tint.faded(object.opacity);
    if (object.image)
        style_.object_art.draw(canvas.list(), *object.image, figure.position, offset, tint);
    if (object.shape == Shape::text) {
        if (with_shapes || !style_.as_exported) draw_words(canvas, figure, offset, tint);
    } else if (with_shapes) {
        draw_outline(canvas, figure, offset, style_.shape_color() * tint);
    }
}

}  // namespace sw
