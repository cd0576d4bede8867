#include "view/object_layer_view.hpp"

#include <algorithm>

#include "scrollwork/level/outline.hpp"

#include "gfx/draw_list.hpp"

namespace sw {
namespace {

constexpr int most_repeats = 256;  // Each way.

int repeats(const Object& object, std::string_view name) {
    const Property* property = find_property(object.properties, name);
    const double count = property != nullptr ? property->number().value_or(1) : 1;
    return std::clamp(floor_to_int(count), 1, most_repeats);
}

/// A cell's flips, about the middle of its picture.
Transform flips_of(Cell cell) {
    const Transform mirror = Transform::scaling(
        {cell.has(Cell::flip_horizontal) ? -1.0 : 1.0, cell.has(Cell::flip_vertical) ? -1.0 : 1.0});
    return cell.has(Cell::flip_diagonal) ? mirror * Transform{{0, 1}, {1, 0}, {}} : mirror;
}

TextStyle style_of(const Object& object, Color tint) {
    const ObjectText& text = object.text;
    constexpr std::array across{Align::left, Align::center, Align::right, Align::justify};
    constexpr std::array down{VerticalAlign::top, VerticalAlign::center, VerticalAlign::bottom};
    TextStyle style;
    style.size = text.pixel_size;
    style.color = text.color * tint;
    style.align = across[static_cast<std::size_t>(text.horizontal)];
    style.vertical_align = down[static_cast<std::size_t>(text.vertical)];
    style.box = object.size;
    style.wrap = text.wrap;
    style.bold = text.bold;
    style.italic = text.italic;
    style.underline = text.underline;
    style.strikeout = text.strikeout;
    style.kerning = text.kerning;
    return style;
}

}  // namespace

ObjectLayerView::ObjectLayerView(const Level& level, const FlatLayer& layer, const TileArt& art,
                                 const LevelViewSettings& settings)
    : as_exported_(settings.as_exported) {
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
            add_figure(level, *object, bounds);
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
    const Vec2 each = object.size / to_vec(count);
    const Vec2 scale = scale_to_fill(*tile.tileset, picture, each);
    const bool isometric = level.grid.orientation == Orientation::isometric;
    const Vec2 anchor = tile.tileset->object_anchor.value_or(Vec2{isometric ? 0.5 : 0, 1});
    const Vec2 foot = level.grid.object_to_world()(object.position);

    Vec2 middle = each / 2 - anchor * object.size + to_vec(tile.tileset->offset) * scale;
    if (object.cell.has(Cell::flip_diagonal)) middle += Vec2{1, 1} * ((each.y - each.x) / 2);
    const Transform frame = Transform::translation(foot) * Transform::rotation(object.rotation);
    const Transform centered = flips_of(object.cell) * Transform::scaling(picture * scale) *
                               Transform::translation({-0.5, -0.5});
    for_each_point({0, 0, count.x, count.y}, [&](Point copy) {
        const Transform placed =
            frame * Transform::translation(middle + to_vec(copy) * each) * centered;
        items_.push_back({true, static_cast<std::uint32_t>(props_.size())});
        props_.push_back({placed, &tile, foot, object.opacity});
        bounds.push_back(placed(Box{{0, 0}, {1, 1}}).grown({1, 1}));
    });
}

void ObjectLayerView::add_figure(const Level& level, const Object& object,
                                 std::vector<Box>& bounds) {
    Figure figure{&object, object_paths(level, object, {})};
    Box box = Box::none();
    for (const std::vector<Vec2>& path : figure.paths) {
        for (const Vec2 point : path) box = merged(box, point);
    }
    if (box.empty()) return;
    if (is_closed(object)) figure.inside = triangulate(figure.paths);
    double reach = 16;
    if (object.shape == Shape::text) {  // Text can run out of its box, by an em a byte at most.
        const auto bytes = static_cast<double>(object.text.words.size());
        reach = length(object.size) + object.text.pixel_size * 1.2 * (bytes + 1);
    }
    items_.push_back({false, static_cast<std::uint32_t>(figures_.size())});
    figures_.push_back(std::move(figure));
    bounds.push_back(box.grown({reach, reach}));
}

void ObjectLayerView::draw(Canvas& canvas, Vec2 offset, Color tint, bool with_shapes) {
    DrawList& list = canvas.list();
    for (const std::uint32_t number : culled_.near(list.visible() + -offset)) {
        const Item item = items_[number];
        if (!item.is_prop) {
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
    if (object.shape == Shape::text) {
        if (as_exported_ && !with_shapes) return;
        canvas.text(object.text.words, figure.paths.front().front() + offset,
                    style_of(object, tint), object.rotation);
        return;
    }
    if (!with_shapes) return;
    const Color color = shape_color_ * tint;
    for (const auto& [a, b, c] : figure.inside) {
        canvas.fill_triangle(a + offset, b + offset, c + offset, color.faded(0.25));
    }
    const double pixel = canvas.pixel_size();
    for (const std::vector<Vec2>& path : figure.paths) {
        if (path.size() == 1) canvas.fill_circle(path.front() + offset, 4 * pixel, color);
        for (std::size_t i = is_closed(object) ? 0 : 1; i < path.size(); ++i) {
            const Vec2 from = path[(i + path.size() - 1) % path.size()];
            canvas.line(from + offset, path[i] + offset, color, 2 * pixel);
        }
    }
}

}  // namespace sw
