// A zone is 64 x 64 ground pixels, so that one word holds a bit for each pixel of a row.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "scrollwork/terrain/terrain.hpp"

namespace sw {

inline constexpr int zone_side = Terrain::zone_side;
inline constexpr int zone_pixels = zone_side * zone_side;

/// Bit x stands for the pixel in column x.
using RowBits = std::uint64_t;
using ZoneBits = std::array<RowBits, zone_side>;
inline constexpr RowBits whole_row = ~RowBits{0};

/// Bit n stands for the material whose id is n.
using MaterialSet = std::uint32_t;

/// A pixel's material, and whether it has been scorched.
using MaterialByte = std::uint8_t;
inline constexpr MaterialByte scorched_flag = 0x80;

[[nodiscard]] constexpr int material_of(MaterialByte byte) {
    return byte & (max_materials - 1);
}

/// The pixels of a zone, or of a piece of art that fits in one, wherever they are kept. Digging
/// only clears bits of `solid` and `shown`, so the rest means nothing where `shown` is clear.
struct ZoneView {
    const RowBits* solid = nullptr;
    const RowBits* shown = nullptr;  ///< Matter, and pixels that are too faint to be any.
    const RowBits* loose = nullptr;
    const MaterialByte* materials = nullptr;  ///< Rows are `zone_side` apart, as are the colours'.
    const Color* colors = nullptr;
    MaterialSet kinds = 0;  ///< All that it holds, and perhaps some that it once did.

    [[nodiscard]] RowBits matter(int y) const { return solid[y] | (loose[y] & shown[y]); }
};

/// All that a `ZoneView` points to, in one piece.
struct ZonePixels {
    ZoneBits solid;
    ZoneBits shown;
    ZoneBits loose;
    std::array<MaterialByte, zone_pixels> materials;
    std::array<Color, zone_pixels> colors;
    MaterialSet kinds;

    [[nodiscard]] ZoneView view() const {
        return {solid.data(), shown.data(), loose.data(), materials.data(), colors.data(), kinds};
    }
};

[[nodiscard]] constexpr Point zone_of(Point pixel) {
    return {pixel.x >> 6, pixel.y >> 6};
}

/// From the corner of its zone.
[[nodiscard]] constexpr int within_zone(int coordinate) {
    return coordinate & (zone_side - 1);
}

[[nodiscard]] constexpr Rect zone_area(Point zone) {
    return {zone.x * zone_side, zone.y * zone_side, zone_side, zone_side};
}

[[nodiscard]] constexpr Rect zones_under(Rect pixels) {
    if (pixels.empty()) return {};
    const Point first = zone_of(pixels.corner());
    const Point last = zone_of({pixels.right() - 1, pixels.bottom() - 1});
    return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

[[nodiscard]] constexpr Rect widened(Rect area, int by) {
    return {area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

[[nodiscard]] constexpr RowBits column_bit(int x) {
    return RowBits{1} << x;
}

/// The columns from `first` on, which may lie on either side of the row.
[[nodiscard]] constexpr RowBits columns_from(int first) {
    return first >= zone_side ? 0 : whole_row << std::max(first, 0);
}

/// Those from `first` up to, but not including, `end`.
[[nodiscard]] constexpr RowBits columns_between(int first, int end) {
    return columns_from(first) & ~columns_from(end);
}

/// Moves the bits right by less than a row's width, or left if `by` is negative.
[[nodiscard]] constexpr RowBits shifted_row(RowBits bits, int by) {
    return by >= 0 ? bits << by : bits >> -by;
}

/// `std::popcount` is a call into a library unless the processor is known to have an instruction.
[[nodiscard]] constexpr int count_bits(RowBits bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/// Calls `visit(n)` for each bit that is set, lowest first.
template <class Visit>
void for_each_bit(std::uint64_t bits, Visit&& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

/// Calls `visit(first, count)` for each run of set bits, lowest first.
template <class Visit>
void for_each_run(RowBits bits, Visit&& visit) {
    while (bits != 0) {
        const int first = std::countr_zero(bits);
        visit(first, std::countr_one(bits >> first));
        bits &= bits + column_bit(first);
    }
}

/// The columns of a row whose byte names that material, eight at a time.
[[nodiscard]] inline RowBits columns_made_of(const MaterialByte* row, int material) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t ones = 0x0101010101010101;
    RowBits bits = 0;
    for (int x = 0; x < zone_side; x += 8) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, row + x, sizeof eight);
        const std::uint64_t differences = (eight & ones * (max_materials - 1)) ^ ones * material;
        const std::uint64_t equal = ~(differences + ones * 0x7f) >> 7 & ones;
        bits |= equal * 0x0102040810204080 >> 56 << x;
    }
    return bits;
}

/// The box around the pixels of a zone that have been noted.
struct ZoneMarks {
    RowBits columns = 0;
    std::uint64_t rows = 0;

    void note(int y, RowBits bits) {
        columns |= bits;
        rows |= std::uint64_t{bits != 0} << y;
    }
    /// In ground pixels. Something must have been noted.
    [[nodiscard]] Rect area(Point zone) const {
        const int left = std::countr_zero(columns);
        const int top = std::countr_zero(rows);
        return {zone.x * zone_side + left, zone.y * zone_side + top,
                zone_side - std::countl_zero(columns) - left,
                zone_side - std::countl_zero(rows) - top};
    }
};

/// The materials for which `test(const Material&)` holds. Air is never among them.
template <class Test>
[[nodiscard]] MaterialSet materials_where(std::span<const Material> materials, Test test) {
    MaterialSet set = 0;
    for (std::size_t id = 1; id < materials.size(); ++id) {
        if (test(materials[id])) set |= MaterialSet{1} << id;
    }
    return set;
}

}  // namespace sw
