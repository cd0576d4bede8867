#include "view/object_layer_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scrollwork/level/outline.hpp"
#include "scrollwork/level/roles.hpp"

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

ObjectLayerView::ObjectLayerView(const Level& level, const FlatLayer& layer, const TileArt& art,
                                 const ObjectArt& object_art, const LevelViewSettings& settings)
    : object_art_(object_art),
      as_exported_(settings.as_exported),
      offset_(layer.look.offset),
      painter_(object_art.fade()) {
    const auto& content = std::get<ObjectLayer>(layer.layer->content);
    shape_color_ = content.color.value_or(Color::rgb(0xa0a0a4));
    std::vector<const Object*> objects;
    for (const Object& object : content.objects) {
        const bool live = settings.is_live && settings.is_live(object);
        if (object.visible && !live) objects.push_back(&object);
    }
    if (content.sorted_by_y) {
        std::stable_sort(objects.begin(), objects.end(), [](const Object* a, const Object* b) {
            return a->position.y < b->position.y;
        });
    }
    std::vector<Box> bounds;
    for (const Object* object : objects) {
        if (object->shape == Shape::tile) {
            add_props(level, *object, art, bounds);
        } else {
            try {
                add_figure(level, layer, *object, bounds);
            } catch (const Error& error) {
                throw Error(
                    {layer.layer->borrowed ? level.geometry_file : level.file, object->line},
                    describe(*object) + " is " + error.problem().cause +
                        "; simplify it or hide it");
            }
        }
    }
    culled_ = CulledList(bounds);
}

void ObjectLayerView::add_props(const Level& level, const Object& object, const TileArt& art,
                                std::vector<Box>& bounds) {
    const TileArt::Slot& tile = art.slot(art.code(object.cell.gid()));
    const Vec2 picture = art.size_of(tile.shown);
    if (tile.tileset == nullptr || picture.x <= 0 || picture.y <= 0) return;
    const Point count = as_exported_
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
        if (as_exported_) {
            placed.origin += exported_nudge(Transform::translation(offset_) * placed, picture);
        }
        items_.push_back({Item::Kind::prop, static_cast<std::uint32_t>(props_.size())});
        props_.push_back({placed, &tile, foot, object.opacity});
        bounds.push_back(placed(Box{{0, 0}, {1, 1}}).grown({1, 1}));
    });
}

void ObjectLayerView::add_figure(const Level& level, const FlatLayer& layer, const Object& object,
                                 std::vector<Box>& bounds) {
    Figure figure = make_figure(level, object);
    if (figure.bounds.empty()) return;
    if (object_art_.paints_shapes()) {
        const std::optional<ObjectPaint> paint = object.paint || as_exported_
                                                     ? object.paint
                                                     : stand_in_paint(layer, object, shape_color_);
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

void ObjectLayerView::draw(Canvas& canvas, Vec2 offset, Color tint, bool with_shapes) {
    DrawList& list = canvas.list();
    for (const std::uint32_t number : culled_.near(list.visible() + -offset)) {
        const Item item = items_[number];
        if (item.kind == Item::Kind::patch) {
            painter_.draw(list, item.index, offset, tint);
            continue;
        }
        if (item.kind == Item::Kind::figure) {
            draw_figure(canvas, figures_[item.index], offset, tint, with_shapes);
            continue;
        }
        const Prop& prop = props_[item.index];
        const Vec2 size = to_vec(list.atlas().placement(prop.tile->shown).size);
        const Transform placed{prop.placed.x_axis / size.x, prop.placed.y_axis / size.y,
                               list.snapped(prop.placed.origin) + offset};
        list.add(prop.tile->shown, placed, tint.faded(prop.opacity), prop.foot + offset);
    }
}

void ObjectLayerView::draw_figure(Canvas& canvas, const Figure& figure, Vec2 offset, Color tint,
                                  bool with_shapes) const {
    const Object& object = *figure.object;
    tint = tint.faded(object.opacity);
    if (object.image) object_art_.draw(canvas.list(), *object.image, figure.position, offset, tint);
    if (object.shape == Shape::text) {
        if (with_shapes || !as_exported_) draw_words(canvas, figure, offset, tint);
    } else if (with_shapes) {
        draw_outline(canvas, figure, offset, shape_color_ * tint);
    }
}

}  // namespace sw
