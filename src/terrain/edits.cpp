// Carving, filling and counting.
#include "scrollwork/core/random.hpp"

#include "core/vectorised.hpp"
#include "terrain/covered_zone.hpp"

namespace sw {
namespace {

constexpr MaterialSet every_material = ~MaterialSet{0};

std::uint64_t pixel_noise(Point pixel) {
    return mix_bits(std::uint64_t{static_cast<std::uint32_t>(pixel.y)} << 32 |
                    static_cast<std::uint32_t>(pixel.x));
}

/// The short cut of `pick_pixels` for a dig that takes all of a zone's one material.
ZoneMarks pick_everything(const ZoneView& view, CoveredZone& zone, std::int64_t& amount) {
    return vectorised([&]() SW_LOOP {
        RowBits* __restrict bits = zone.bits.data();
        const RowBits* __restrict shown = view.shown;
        const RowBits* __restrict solid = view.solid;
        ZoneMarks marks;
        std::int64_t count = 0;
        for (std::int64_t y = zone.first_row, end = zone.end_row; y < end; ++y) {
            bits[y] &= shown[y];
            count += std::popcount(bits[y] & solid[y]);
            marks.note(static_cast<int>(y), bits[y]);
        }
        amount += count;
        return marks;
    });
}

/// Leaves in a zone's bits what a dig takes, which is matter of `takes` and, with `faint`, what
/// shows but is no matter. Adds it to `amounts`.
ZoneMarks pick_pixels(const TerrainState& terrain, CoveredZone& zone, MaterialSet takes, bool faint,
                      Amounts& amounts) {
    const ZoneView view = terrain.zones.view(zone.number);
    if (faint && std::has_single_bit(view.kinds) && (view.kinds & takes) != 0) {
        const int id = std::countr_zero(view.kinds);
        if (terrain.materials[id].form != MaterialForm::liquid) {
            return pick_everything(view, zone, amounts.pixels[id]);
        }
    }
    ZoneMarks marks;
    for (int y = zone.first_row; y < zone.end_row; ++y) {
        const RowBits covered = zone.bits[y] & view.shown[y];
        const RowBits matter = covered & view.matter(y);
        RowBits taken = 0;
        for_each_bit(matter != 0 ? view.kinds & takes : 0, [&](int id) {
            const RowBits bits = matter & columns_made_of(view.materials + y * zone_side, id);
            amounts.pixels[id] += count_bits(bits);
            taken |= bits;
        });
        amounts.resisted += count_bits(covered & view.solid[y] & ~taken);
        zone.bits[y] = taken | (faint ? covered & ~matter : 0);
        marks.note(y, zone.bits[y]);
    }
    return marks;
}

void sum_up(Amounts& amounts, std::span<const Material> materials) {
    for (std::size_t id = 1; id < materials.size(); ++id) {
        amounts.total += amounts.pixels[id];
        amounts.value += amounts.pixels[id] * materials[id].value;
        amounts.deadly = amounts.deadly || (amounts.pixels[id] > 0 && materials[id].deadly);
    }
}

/// Which pixels fly, and how, follows from where they are, so it takes none of the game's random
/// numbers.
void throw_debris(const TerrainState& terrain, const CoveredZone& zone, const Dig& dig, Rect hole) {
    const ZoneView view = terrain.zones.view(zone.number);
    const Box around = to_box(hole);
    for (int y = zone.first_row; y < zone.end_row; ++y) {
        for_each_bit(zone.bits[y] & view.matter(y), [&](int x) {
            const Point pixel = zone.position * zone_side + Point{x, y};
            Random random{pixel_noise(pixel)};
            if (!random.chance(dig.debris)) return;
            const Vec2 outwards = (to_vec(pixel) - around.center()) / around.size() * 2;
            const Vec2 scatter{random.between(-0.5, 0.5), random.between(-1.2, -0.2)};
            const double speed = dig.debris_speed * random.between(0.3, 1);
            terrain.on_crumb({terrain.frame.middle_of(pixel),
                              normalized(outwards + scatter) * speed,
                              view.colors[y * zone_side + x]});
        });
    }
}

/// Solid matter gets a little grain, so that a heap of it is not a flat patch of colour.
Color plain_color(const Material& material, Point pixel) {
    if (material.form == MaterialForm::liquid) return material.color;
    const auto shade = static_cast<std::uint8_t>(255 - pixel_noise(pixel) % 4 * 10);
    return material.color * Color{shade, shade, shade, 255};
}

}  // namespace

Amounts Terrain::carve(const TerrainShape& shape, const Dig& dig) {
    Zones& zones = state_->zones;
    const Cover cover(shape, state_->frame);
    const MaterialSet takes = materials_where(state_->materials, [&](const Material& it) {
        if (it.indestructible || it.hardness > dig.power) return false;
        if (dig.only) return &it == &material(*dig.only);
        return it.form != MaterialForm::liquid || dig.liquids;
    });
    Amounts amounts;
    const auto would_change = [&](CoveredZone& zone) {
        Amounts unused;
        return pick_pixels(*state_, zone, takes, !dig.only, unused).rows != 0;
    };
    if (!secure_room(zones, cover, 0, false, would_change)) return {.refused = true};

    for_each_covered_zone(zones, cover, 0, [&](CoveredZone& zone) {
        const ZoneMarks marks = pick_pixels(*state_, zone, takes, !dig.only, amounts);
        if (marks.rows == 0) return;
        if (dig.debris > 0 && state_->on_crumb) throw_debris(*state_, zone, dig, cover.area());
        ZoneMasks& masks = zones.open_masks(zone.number);
        for (int y = zone.first_row; y < zone.end_row; ++y) {
            masks.solid[y] &= ~zone.bits[y];
            masks.shown[y] &= ~zone.bits[y];
        }
        zones.changed(zone.number, marks.area(zone.position));
        state_->flow.wake(marks.area(zone.position));
    });
    sum_up(amounts, state_->materials);
    if (amounts.total > 0) scorch(*state_, cover, dig.rim, false);
    return amounts;
}

Amounts Terrain::fill(const TerrainShape& shape, const Fill& with) {
    const auto id = static_cast<std::size_t>(with.material);
    if (id == 0 || id >= state_->materials.size()) {
        throw Error(
            "a fill needs one of the terrain's materials other than air; to make air, carve");
    }
    const Material& stuff = state_->materials[id];
    Zones& zones = state_->zones;
    const Cover cover(shape, state_->frame);
    const auto find_air = [&](CoveredZone& zone) {
        const ZoneView view = zones.view(zone.number);
        ZoneMarks marks;
        for (int y = zone.first_row; y < zone.end_row; ++y) {
            marks.note(y, zone.bits[y] &= ~view.matter(y));
        }
        return marks;
    };
    const auto would_change = [&](CoveredZone& zone) { return find_air(zone).rows != 0; };
    if (!secure_room(zones, cover, 0, true, would_change)) return {.refused = true};

    Amounts amounts;
    for_each_covered_zone(zones, cover, 0, [&](CoveredZone& zone) {
        const ZoneMarks marks = find_air(zone);
        if (marks.rows == 0) return;
        const OpenZone opened = zones.open(zone.number);
        *opened.kinds |= MaterialSet{1} << id;
        for_each_bit(marks.rows, [&](int y) {
            const RowBits bits = zone.bits[y];
            amounts.pixels[id] += count_bits(bits);
            opened.masks->shown[y] |= bits;
            opened.masks->solid[y] |= stuff.form != MaterialForm::liquid ? bits : 0;
            opened.loose[y] &= ~bits;
            opened.loose[y] |= stuff.form != MaterialForm::fixed ? bits : 0;
            zones.touch_row(opened, y);
            for_each_bit(bits, [&](int x) {
                const Point pixel = zone.position * zone_side + Point{x, y};
                const std::optional<Color> color = with.color ? with.color : cover.color_at(pixel);
                opened.colors[y * zone_side + x] = color ? *color : plain_color(stuff, pixel);
                opened.materials[y * zone_side + x] = static_cast<MaterialByte>(id);
            });
        });
        zones.changed(zone.number, marks.area(zone.position));
        state_->flow.wake(marks.area(zone.position));
    });
    sum_up(amounts, state_->materials);
    if (amounts.total > 0) scorch(*state_, cover, with.rim, true);
    return amounts;
}

Amounts Terrain::count(const TerrainShape& shape) const {
    const Zones& zones = state_->zones;
    Amounts amounts;
    for_each_covered_zone(zones, Cover(shape, state_->frame), 0, [&](CoveredZone& zone) {
        (void)pick_pixels(*state_, zone, every_material, false, amounts);
    });
    sum_up(amounts, state_->materials);
    return amounts;
}

}  // namespace sw
