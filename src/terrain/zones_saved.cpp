// The hash of the zones that have changed, and their part of a save. Neither depends on where in
// the pools a zone lies, or on what is left under pixels that no longer show.
#include <fmt/core.h>

#include "core/digest.hpp"
#include "terrain/material_names.hpp"
#include "terrain/zones.hpp"

namespace sw {
namespace {

/// The colour, and the material if the pixel is matter.
std::uint64_t pixel_code(const ZoneView& view, int x, int y) {
    const Color color = view.colors[y * zone_side + x];
    const bool is_matter = (view.matter(y) >> x & 1) != 0;
    const std::uint64_t material = is_matter ? view.materials[y * zone_side + x] : 0;
    return material << 32 | std::uint32_t{color.a} << 24 | std::uint32_t{color.b} << 16 |
           std::uint32_t{color.g} << 8 | color.r;
}

Color color_in_code(std::uint64_t code) {
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(code >> shift); };
    return {byte(0), byte(8), byte(16), byte(24)};
}

}  // namespace

std::uint64_t Zones::hash_zone(int zone) const {
    const ZoneMasks& masks = masks_[shares_[zone].masks - 1];
    Digest solid(zone);
    Digest shown;
    for (int y = 0; y < zone_side; ++y) {
        solid.add(masks.solid[y]);
        shown.add(masks.shown[y]);
    }
    solid.add(shown.value());
    if (shares_[zone].paint == 0) return solid.value();

    const ZoneView painted = view(zone);
    std::uint64_t sum = 0;
    for (int y = 0; y < zone_side; ++y) {
        for_each_bit(masks.shown[y], [&](int x) {
            sum += mix_bits(pixel_code(painted, x, y) * zone_pixels + y * zone_side + x);
        });
    }
    return solid.add(sum).value();
}

std::uint64_t Zones::hash() const {
    for (const std::uint32_t place : stale_) {
        Known& known = known_[place];
        hash_ -= known.hash;
        known.hash = known.tenant.stamp != 0 ? hash_zone(static_cast<int>(known.tenant.zone)) : 0;
        known.stale = false;
        hash_ += known.hash;
    }
    stale_.clear();
    return hash_;
}

void Zones::save(ByteWriter& writer, std::span<const Material> materials) const {
    writer.number(size_.x);
    writer.number(size_.y);
    writer.number(std::ssize(materials));
    for (const Material& material : materials) writer.text(material.name);
    writer.number(tally_->masks);
    for (std::size_t place = 0; place < tally_->masks; ++place) {
        const auto zone = static_cast<int>(tenants_[place].zone);
        writer.number(zone);
        writer.number(shares_[zone].paint != 0);
        const ZoneView pixels = view(zone);
        // Like rows, and like pixels, differ by nothing, which takes one byte.
        RowBits above = 0;
        for (int y = 0; y < zone_side; above = pixels.shown[y++]) {
            writer.number(static_cast<std::int64_t>(pixels.shown[y] ^ above));
        }
        if (shares_[zone].paint == 0) continue;
        writer.number(pixels.kinds);
        std::uint64_t before = 0;
        for (int y = 0; y < zone_side; ++y) {
            for_each_bit(pixels.shown[y], [&](int x) {
                const std::uint64_t code = pixel_code(pixels, x, y);
                writer.number(static_cast<std::int64_t>(code ^ before));
                before = code;
            });
        }
    }
}

void Zones::load_paint(ByteReader& reader, int zone, std::span<const Material> materials,
                       const std::array<MaterialByte, max_materials>& ids_now) {
    const OpenZone opened = open(zone);
    *opened.kinds = 0;
    for_each_bit(reader.number(0, ~MaterialSet{0}), [&](int saved) {
        if (ids_now[saved] != 0) *opened.kinds |= MaterialSet{1} << ids_now[saved];
    });
    std::uint64_t code = 0;
    for (int y = 0; y < zone_side; ++y) {
        touch_row(opened, y);
        opened.masks->solid[y] = opened.loose[y] = 0;
        for_each_bit(opened.masks->shown[y], [&](int x) {
            code ^= static_cast<std::uint64_t>(reader.number());
            const auto byte = static_cast<MaterialByte>(code >> 32);
            const int id = ids_now[material_of(byte)];
            opened.colors[y * zone_side + x] = color_in_code(code);
            opened.materials[y * zone_side + x] =
                static_cast<MaterialByte>((byte & scorched_flag) | id);
            if (material_of(byte) == 0) return;
            if ((*opened.kinds >> id & 1) == 0) {
                throw Error("the saved terrain has a material that this level no longer has");
            }
            if (materials[id].form != MaterialForm::liquid) opened.masks->solid[y] |= column_bit(x);
            if (materials[id].form != MaterialForm::fixed) opened.loose[y] |= column_bit(x);
        });
    }
}

void Zones::load(ByteReader& reader, std::span<const Material> materials) {
    const Point size{reader.count(), reader.count()};
    if (size != size_) {
        throw Error(fmt::format("the saved terrain is {} x {} pixels, but this level's is {} x {}",
                                size.x, size.y, size_.x, size_.y));
    }
    // By name, since a later version of the game may number its materials otherwise.
    std::array<MaterialByte, max_materials> ids_now{};
    for (int saved = 0, all = reader.count(max_materials); saved < all; ++saved) {
        const std::optional<MaterialId> id = find_material(materials, reader.text());
        ids_now[saved] = static_cast<MaterialByte>(id.value_or(MaterialId::air));
    }
    for (int left = reader.count(count()); left > 0; --left) {
        const int zone = reader.count(count() - 1);
        const bool painted = reader.count(1) != 0;
        if (!has(room_for(zone, painted))) {
            throw Error(
                "the saved terrain has more changes than there is room for; raise the "
                "terrain's budget_mb");
        }
        const Rect inside = intersection(zone_area(position(zone)), area());
        ZoneMasks& masks = open_masks(zone);
        if (!painted && shares_[zone].paint != 0) drop_paint(zone);
        const ZoneView drawn = drawn_.view(zone);
        RowBits shown = 0;
        for (int y = 0; y < zone_side; ++y) {
            shown ^= static_cast<RowBits>(reader.number());
            reader.expect((shown & columns_from(y < inside.height ? inside.width : 0)) == 0);
            masks.shown[y] = painted ? shown : shown & drawn.shown[y];
            masks.solid[y] = shown & drawn.solid[y];
        }
        if (painted) load_paint(reader, zone, materials, ids_now);
        changed(zone, inside);
    }
}

}  // namespace sw
