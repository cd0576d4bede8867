#include "scrollwork/terrain/terrain.hpp"

#include <fmt/core.h>

#include "core/chunk_window.hpp"
#include "terrain/material_names.hpp"
#include "terrain/state.hpp"

namespace sw {

RowBits TerrainState::solid_row(Point first) const {
    const Rect area = zones.area();
    const auto word = [&](int column) -> RowBits {
        const Point zone{column, zone_of(first).y};
        if (!area.contains({column * zone_side, first.y})) return walled ? whole_row : 0;
        const RowBits beyond = walled ? columns_from(area.width - column * zone_side) : 0;
        return zones.solid(zones.number(zone))[within_zone(first.y)] | beyond;
    };
    const int column = zone_of(first).x;
    const int skipped = within_zone(first.x);
    if (skipped == 0) return word(column);
    return word(column) >> skipped | word(column + 1) << (zone_side - skipped);
}

MaterialId TerrainState::material_at(Point pixel) const {
    if (!zones.area().contains(pixel)) return walled ? MaterialId::indestructible : MaterialId::air;
    const ZoneView view = zones.view(zones.number(zone_of(pixel)));
    const int x = within_zone(pixel.x);
    const int y = within_zone(pixel.y);
    if ((view.matter(y) >> x & 1) == 0) return MaterialId::air;
    return static_cast<MaterialId>(material_of(view.materials[y * zone_side + x]));
}

Vec2 TerrainState::normal_near(Vec2 point) const {
    // Away from the middle of the solid pixels in a disc about the nearest corner between pixels.
    constexpr int reach = 6;
    constexpr std::array<int, reach> half_widths{6, 6, 5, 5, 4, 2};
    const Point center = floor_to_point(point + Vec2{0.5, 0.5});
    Point sum;
    for (int down = -reach; down < reach; ++down) {
        const int half = half_widths[down < 0 ? -1 - down : down];
        const RowBits bits = solid_row({center.x - reach, center.y + down});
        for_each_run(bits & columns_between(reach - half, reach + half), [&](int x, int count) {
            sum = sum + Point{2 * (x - reach) + count, 2 * down + 1} * count;
        });
    }
    return normalized(to_vec(Point{} - sum));
}

Terrain::Terrain(std::unique_ptr<TerrainState> state) : state_(std::move(state)) {}

Terrain::~Terrain() = default;

Point Terrain::size() const {
    return state_->zones.area().size();
}

int Terrain::pixel_size() const {
    return state_->frame.pixel_size;
}

Box Terrain::bounds() const {
    return {state_->frame.origin, state_->frame.to_world(to_vec(size()))};
}

Point Terrain::pixel_at(Vec2 point) const {
    return floor_to_point(state_->frame.to_ground(point));
}

std::span<const Material> Terrain::materials() const {
    return state_->materials;
}

const Material& Terrain::material(MaterialId id) const {
    const auto place = static_cast<std::size_t>(id);
    return state_->materials[place < state_->materials.size() ? place : 0];
}

MaterialId Terrain::material_named(std::string_view name) const {
    return require_material(state_->materials, name, {});
}

bool Terrain::solid_at(Vec2 point) const {
    return state_->solid(pixel_at(point));
}

MaterialId Terrain::material_at(Vec2 point) const {
    return state_->material_at(pixel_at(point));
}

Color Terrain::color_at(Vec2 point) const {
    const Point pixel = pixel_at(point);
    Color color;
    read({pixel.x, pixel.y, 1, 1}, {&color, 1});
    return color;
}

Vec2 Terrain::normal_at(Vec2 point) const {
    return state_->normal_near(state_->frame.to_ground(point));
}

int Terrain::awake_zones() const {
    return state_->flow.awake_count();
}

void Terrain::read(Rect area, std::span<Color> colors) const {
    if (area.area() > std::ssize(colors)) {
        throw Error(fmt::format("{} x {} pixels of the terrain do not fit in room for {}",
                                area.width, area.height, colors.size()));
    }
    std::fill_n(colors.begin(), area.area(), Color::transparent());
    const Zones& zones = state_->zones;
    const Rect inside = intersection(area, zones.area());
    for_each_point(zones_under(inside), [&](Point zone) {
        const ZoneView view = zones.view(zones.number(zone));
        const Rect part = intersection(inside, zone_area(zone));
        const int left = within_zone(part.x);
        for (int y = part.y; y < part.bottom(); ++y) {
            const Color* from = view.colors + within_zone(y) * zone_side;
            Color* to =
                &colors[static_cast<std::size_t>(y - area.y) * area.width + part.x - area.x];
            const RowBits shown = view.shown[within_zone(y)];
            for_each_run(shown & columns_between(left, left + part.width),
                         [&](int x, int count) { std::copy_n(from + x, count, to + (x - left)); });
        }
    });
}

std::optional<Rect> Terrain::next_change(std::uint64_t& seen) const {
    return state_->zones.next_change(seen);
}

}  // namespace sw
