// The terrain as an obstacle. The sides of solid pixels that face the air are taken for lines, so
// bodies meet them by the same rules as the rest of the ground.
#include "core/chunk_window.hpp"
#include "terrain/state.hpp"

namespace sw {
namespace {

/// How far a body goes, in ground pixels, between looks at what lies around its way.
constexpr double stretch_pixels = 24;

/// The pixels that share more than an edge with a box, which is counted in ground pixels.
Rect pixels_inside(Box box) {
    const Point first = floor_to_point(box.min);
    const Point end = Point{} - floor_to_point(-box.max);
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

Box in_ground(const TerrainState& terrain, Box box) {
    return {terrain.frame.to_ground(box.min), terrain.frame.to_ground(box.max)};
}

/// Whether those pixels are sure to be all solid or all air, by their zones alone.
std::optional<bool> uniform_solidity(const TerrainState& terrain, Rect pixels) {
    const Zones& zones = terrain.zones;
    const Rect inside = intersection(pixels, zones.area());
    bool all_air = inside == pixels || !terrain.walled;
    bool all_solid = inside == pixels || terrain.walled;
    for_each_point(zones_under(inside), [&](Point zone) {
        const RowBits* rows = zones.solid(zones.number(zone));
        all_air = all_air && rows == Zones::all_air.data();
        all_solid = all_solid && rows == Zones::all_solid.data();
    });
    return all_air || all_solid ? std::optional(all_solid) : std::nullopt;
}

/// Calls `visit(Rect)` for blocks of `area` that fit in a word with a pixel to spare on each side.
template <class Visit>
void for_each_block(Rect area, Visit&& visit) {
    constexpr int side = zone_side - 2;
    for (int y = area.y; y < area.bottom(); y += side) {
        for (int x = area.x; x < area.right(); x += side) {
            visit(intersection({x, y, side, side}, area));
        }
    }
}

/// Calls `visit(const Line&)` for the open sides of a block's pixels that do not face along `step`.
template <class Visit>
void for_each_face(const TerrainState& terrain, Rect block, Vec2 step, Visit&& visit) {
    if (uniform_solidity(terrain, widened(block, 1))) return;
    const int left = block.x - 1;
    const RowBits own = columns_between(1, block.width + 1);
    const auto face = [&](Point from, Point to, Vec2 normal) {
        visit(Line{terrain.frame.to_world(to_vec({left + from.x, from.y})),
                   terrain.frame.to_world(to_vec({left + to.x, to.y})), normal});
    };
    RowBits above = terrain.solid_row({left, block.y - 1});
    RowBits row = terrain.solid_row({left, block.y});
    for (int y = block.y; y < block.bottom(); ++y) {
        const RowBits below = terrain.solid_row({left, y + 1});
        const RowBits solid = row & own;
        for_each_run(step.y > 0 ? solid & ~above : 0, [&](int x, int count) {
            face({x, y}, {x + count, y}, {0, -1});
        });
        for_each_run(step.y < 0 ? solid & ~below : 0, [&](int x, int count) {
            face({x + count, y + 1}, {x, y + 1}, {0, 1});
        });
        for_each_bit(step.x > 0 ? solid & ~(row << 1) : 0, [&](int x) {
            face({x, y + 1}, {x, y}, {-1, 0});
        });
        for_each_bit(step.x < 0 ? solid & ~(row >> 1) : 0, [&](int x) {
            face({x + 1, y}, {x + 1, y + 1}, {1, 0});
        });
        above = row;
        row = below;
    }
}

/// The part of a step, as two fractions, during which a box is within reach of `room`.
std::pair<double, double> time_within(Box room, Box box, Vec2 step) {
    double enter = 0;
    double leave = 1;
    for (double Vec2::*axis : {&Vec2::x, &Vec2::y}) {
        const double low = room.min.*axis - box.max.*axis;
        const double high = room.max.*axis - box.min.*axis;
        if (step.*axis == 0) {
            if (low > 0 || high < 0) return {1, 0};
        } else {
            enter = std::max(enter, std::min(low / step.*axis, high / step.*axis));
            leave = std::min(leave, std::max(low / step.*axis, high / step.*axis));
        }
    }
    return {enter, leave};
}

/// The earliest of `hit_on(const Line&)` for a body that fits in `bounds`.
template <class HitOn>
std::optional<Hit> first_hit(const TerrainState& terrain, Box bounds, Vec2 step, HitOn hit_on) {
    const Box box = in_ground(terrain, bounds).grown({1.0 / 64, 1.0 / 64});
    const Vec2 way = step / terrain.frame.pixel_size;
    const double distance = std::max(std::abs(way.x), std::abs(way.y));
    if (box.empty() || !std::isfinite(way.x + way.y + box.size().x + box.size().y)) return {};
    const Rect faced = widened(terrain.zones.area(), 1);
    const auto [enter, leave] = time_within(to_box(faced), box, way);
    if (distance == 0 || enter > leave) return {};

    std::optional<Hit> best;
    Line met;
    // A long body goes its own length at a time, or it would look at the same pixels over and over.
    const double own_length = std::abs(way.x) > std::abs(way.y) ? box.size().x : box.size().y;
    const int stretches =
        floor_to_int((leave - enter) * distance / std::max(stretch_pixels, own_length)) + 1;
    for (int i = 0; i < stretches; ++i) {
        const double from = enter + (leave - enter) * i / stretches;
        const double to = enter + (leave - enter) * (i + 1) / stretches;
        const Rect swept = pixels_inside(merged(box + way * from, box + way * to));
        for_each_block(intersection(swept, faced), [&](Rect block) {
            for_each_face(terrain, block, step, [&](const Line& line) {
                const std::optional<Hit> hit = hit_on(line);
                if (!hit || earlier(best, hit) == best) return;
                best = hit;
                met = line;
            });
        });
        if (best && best->fraction <= to) break;
    }
    if (!best) return {};

    // The slope is judged at the middle of what the body touches of that face.
    const Box there = bounds + step * best->fraction;
    const Box face = met.bounds();
    const Vec2 contact = (face.nearest(there.min) + face.nearest(there.max)) / 2;
    const Vec2 smooth = terrain.normal_near(terrain.frame.to_ground(contact));
    best->smooth_normal = dot(smooth, best->normal) > 0 ? smooth : best->normal;
    return best;
}

/// Whether any pixel of `area` is solid among the columns that `columns(left, y)` gives.
template <class Columns>
bool any_solid(const TerrainState& terrain, Rect area, Columns columns) {
    bool found = false;
    for_each_block(intersection(area, terrain.zones.area()), [&](Rect block) {
        if (found || uniform_solidity(terrain, block) == std::optional(false)) return;
        for (int y = block.y; y < block.bottom() && !found; ++y) {
            const RowBits solid = terrain.solid_row({block.x, y}) & ~columns_from(block.width);
            found = solid != 0 && (solid & columns(block.x, y)) != 0;
        }
    });
    return found;
}

bool reaches_wall(const TerrainState& terrain, Rect area) {
    return terrain.walled && intersection(area, terrain.zones.area()) != area;
}

}  // namespace

std::optional<Hit> Terrain::sweep(Box box, Vec2 step, OneWay /*one_way*/) const {
    return first_hit(*state_, box, step,
                     [&](const Line& line) { return sw::sweep(line, box, step); });
}

std::optional<Hit> Terrain::sweep(Circle circle, Vec2 step, OneWay /*one_way*/) const {
    return first_hit(*state_, circle.bounds(), step,
                     [&](const Line& line) { return sw::sweep(line, circle, step); });
}

std::optional<Hit> Terrain::raycast(Vec2 from, Vec2 step, OneWay /*one_way*/) const {
    return first_hit(*state_, {from, from}, step,
                     [&](const Line& line) { return sw::raycast(line, from, step); });
}

bool Terrain::overlaps(Box box) const {
    if (box.empty()) return false;
    const Box core = box.grown({-contact_skin, -contact_skin});
    const Rect area = pixels_inside(in_ground(*state_, core));
    if (!area.empty()) {
        return reaches_wall(*state_, area) ||
               any_solid(*state_, area, [](int, int) { return whole_row; });
    }
    // It is flat and lies between two pixels, so it is only inside if both are solid.
    const auto shifted = [&](int x, int y) {
        const Rect side{area.x - x, area.y - y, std::max(area.width, 1), std::max(area.height, 1)};
        return reaches_wall(*state_, side) ||
               any_solid(*state_, side, [](int, int) { return whole_row; });
    };
    const int left = area.width <= 0 ? 1 : 0;
    const int up = area.height <= 0 ? 1 : 0;
    return shifted(0, 0) && shifted(left, 0) && shifted(0, up) && shifted(left, up);
}

bool Terrain::overlaps(Circle circle) const {
    if (!(circle.radius > 2 * contact_skin)) return overlaps(circle.bounds());
    const Vec2 center = state_->frame.to_ground(circle.center);
    const double radius = (circle.radius - contact_skin) / pixel_size();
    const Rect area = pixels_inside(Circle{center, radius}.bounds());
    if (area.empty()) return false;
    return reaches_wall(*state_, area) || any_solid(*state_, area, [&](int left, int y) {
               const double down = center.y - std::clamp<double>(center.y, y, y + 1);
               const double half = std::sqrt(std::max(radius * radius - down * down, 0.0));
               return columns_between(floor_to_int(center.x - half) - left,
                                      -floor_to_int(-center.x - half) - left);
           });
}

}  // namespace sw
