#include "scrollwork/collision/broad_phase.hpp"
#include "scrollwork/collision/pixel_mask.hpp"
#include "scrollwork/stage/tile_masks.hpp"

#include "python/parts/number_array.hpp"
#include "python/parts/obstacles.hpp"

SW_PYTHON_CLASS(sw::PixelMask, "PixelMask");
SW_PYTHON_CLASS(sw::TileMasks, "TileMasks");
SW_PYTHON_ENUM(sw::Matter, "solid", "one_way", "ladder");

namespace sw::python {
namespace {

/// A box's corners, or a circle's centre twice and its radius.
using MovingShape = std::tuple<Vec2, Vec2, std::optional<Real>>;
using HitValues = std::tuple<double, Vec2, bool, Vec2>;
using LineValues = std::vector<std::tuple<Vec2, Vec2, Vec2, bool>>;
using OutlineValues = std::tuple<std::vector<std::vector<Vec2>>, bool, Matter>;

/// Calls `query` with a `Box` or a `Circle`.
template <class Query>
auto with_shape(const MovingShape& shape, const Query& query) {
    const auto& [low, high, radius] = shape;
    if (radius) return query(Circle{low, within(*radius, 0, 1e9, "the radius")});
    if (Box{low, high}.empty()) throw py::value_error("a box's min must not lie beyond its max");
    return query(Box{low, high});
}

OneWay one_way_rule(bool holds) {
    return holds ? OneWay::holds : OneWay::ignored;
}

std::optional<HitValues> hit_values(const std::optional<Hit>& hit) {
    if (!hit) return std::nullopt;
    return HitValues{hit->fraction, hit->normal, hit->one_way, hit->smooth_normal};
}

template <class Index>
LineValues lines_of(const Index& index, Box area) {
    std::vector<Line> lines;
    index.lines_in(area, lines);
    LineValues values;
    for (const Line& line : lines)
        values.emplace_back(line.from, line.to, line.normal, line.one_way);
    return values;
}

LineIndex make_line_index(const std::vector<OutlineValues>& given) {
    constexpr double farthest = 16'000'000;
    std::vector<Outline> outlines;
    for (const auto& [paths, closed, matter] : given) {
        for (const std::vector<Vec2>& path : paths) {
            for (const Vec2 point : path) {
                within(std::max(std::abs(point.x), std::abs(point.y)), 0, farthest, "a coordinate");
            }
        }
        outlines.push_back({paths, closed, matter});
    }
    return LineIndex(outlines);
}

std::vector<Box> boxes_in(const Typed<"Any">& given) {
    std::vector<Box> boxes;
    if (PyObject_CheckBuffer(given.object.ptr()) == 0) {
        boxes = converted<std::vector<Box>>(given.object, "an array or a list of boxes");
    } else {
        const NumberArray array(given.object, 4, "the boxes");
        std::vector<double> sides(4 * array.rows());
        array.copy_to(sides.data());
        for (auto side = sides.begin(); side != sides.end(); side += 4) {
            boxes.push_back({{side[0], side[1]}, {side[2], side[3]}});
        }
    }
    for (const Box& box : boxes) {
        for (const double side : {box.min.x, box.min.y, box.max.x, box.max.y}) {
            within(side, -1e10, 1e10, "a box's side");
        }
    }
    return boxes;
}

std::vector<std::tuple<int, int>> pair_values(std::span<const BoxPair> pairs) {
    std::vector<std::tuple<int, int>> values;
    values.reserve(pairs.size());
    for (const auto [first, second] : pairs) {
        values.emplace_back(static_cast<int>(first), static_cast<int>(second));
    }
    return values;
}

void bind_queries(py::module_& module) {
    using In = const AnyGround&;
    def(module, "sweep", [](In ground, const MovingShape& shape, Vec2 step, bool one_way) {
        return hit_values(with_shape(shape, [&](auto body) {
            return obstacles_in(ground).sweep(body, step, one_way_rule(one_way));
        }));
    });
    def(module, "raycast", [](In ground, Vec2 from, Vec2 step, bool one_way) {
        return hit_values(obstacles_in(ground).raycast(from, step, one_way_rule(one_way)));
    });
    def(module, "slide", [](In ground, const MovingShape& shape, Vec2 step, bool one_way) {
        const Slide result = with_shape(shape, [&](auto body) {
            return slide(obstacles_in(ground), body, step, one_way_rule(one_way));
        });
        return std::tuple(result.moved, result.normal);
    });
    def(module, "overlaps", [](In ground, const MovingShape& shape) {
        return with_shape(shape, [&](auto body) { return obstacles_in(ground).overlaps(body); });
    });
    def(module, "ladder_at", [](In ground, Vec2 at) { return obstacles_in(ground).ladder_at(at); });
    def(module, "way_out", [](In ground, Box box, Real reach) {
        return way_out(obstacles_in(ground), finite_box(box), reach);
    });
}

void bind_masks(py::module_& module) {
    using In = const PixelMask&;
    def(module, "new_mask", [](const Image& image, std::optional<Rect> area, int min_alpha) {
        const Rect part = area.value_or(image.area());
        within(std::min(part.width, part.height), 0, max_image_side, "a side of the area");
        within(static_cast<double>(part.area()), 0, max_image_pixels, "the area");
        return PixelMask(image.pixels(), image.size().x, part, min_alpha);
    });
    def(module, "mask_size", [](In mask) { return mask.size(); });
    def(module, "solid_area", [](In mask) { return mask.solid_area(); });
    def(module, "mask_any", [](In mask, Rect area) { return mask.any(area); });
    def(module, "flipped", [](In mask, bool across, bool up) { return mask.flipped(across, up); });
    def(module, "masks_overlap", [](In a, In b, Point at) { return overlaps(a, {}, b, at); });

    def(module, "tile_masks", [](const Stage& stage) {
        const auto masks = std::make_shared<const TileMasks>(stage);
        return Typed<"TileMasks">{refer_to(*masks, link_of(stage), masks)};
    });
    def(module, "tiles_any", [](const TileMasks& tiles, Rect area) {
        within(static_cast<double>(area.area()), 0, max_image_pixels, "the area");
        return tiles.any(area);
    });
    def(module, "tiles_overlap",
        [](const TileMasks& tiles, In mask, Point corner) { return tiles.overlaps(mask, corner); });
}

void bind_collision(py::module_& module) {
    declare<Ground, LineIndex, PixelMask, TileMasks>(module);
    bind_queries(module);
    bind_masks(module);
    def(module, "ground_of", [](const Stage& stage) -> const Ground& { return stage.ground(); });
    def(module, "fixed", [](const Ground& ground) -> const LineIndex& { return ground.fixed(); });
    def(module, "ground_lines", lines_of<Ground>);
    def(module, "carried", [](const Ground& ground, Box body, bool standing) {
        return ground.carried(finite_box(body), standing);
    });
    def(module, "new_index", make_line_index);
    def(module, "index_lines", lines_of<LineIndex>);
    def(module, "solid_at", [](const LineIndex& index, Vec2 at) { return index.solid_at(at); });
    def(module, "pairs",
        [](const Typed<"Any">& boxes) { return pair_values(BroadPhase().pairs(boxes_in(boxes))); });
    def(module, "pairs_between", [](const Typed<"Any">& firsts, const Typed<"Any">& seconds) {
        return pair_values(BroadPhase().pairs_between(boxes_in(firsts), boxes_in(seconds)));
    });
}

const Part collision_part("collision", bind_collision);

}  // namespace

const Obstacles& obstacles_in(const AnyGround& ground) {
    if (const auto* found = object_if<const Ground>(ground.object)) return *found;
    if (const auto* found = object_if<const Terrain>(ground.object)) return *found;
    if (const auto* found = object_if<const LineIndex>(ground.object)) return *found;
    wrong_type(ground.object, "a Ground, a Terrain or a LineIndex");
}

}  // namespace sw::python
