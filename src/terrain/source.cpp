#include "terrain/source.hpp"

#include "core/bulk_memory.hpp"
#include "core/chunk_window.hpp"
#include "core/laid_over.hpp"

namespace sw {
namespace {

/// The columns in which a row is visible at all, and those in which its alpha is 128 or more.
struct AlphaBits {
    RowBits shown = 0;
    RowBits dense = 0;
};

AlphaBits alpha_bits(const Color* row, int width) {
    // Most rows are all ground or all air, which a loop that vectorises can tell.
    std::uint32_t all = ~0U;
    std::uint32_t any = 0;
    for (int x = 0; x < width; ++x) {
        std::uint32_t word = 0;
        std::memcpy(&word, row + x, sizeof word);
        all &= word;
        any |= word;
    }
    if (any >> 24 == 0) return {};
    if (all >> 31 != 0) return {columns_between(0, width), columns_between(0, width)};
    AlphaBits bits;
    for (int x = 0; x < width; ++x) {
        bits.shown |= RowBits{row[x].a > 0} << x;
        bits.dense |= RowBits{row[x].a >= 128} << x;
    }
    return bits;
}

MaterialSet kinds_in(const PatchArt& art, const ZoneBits& shown) {
    if (art.materials == nullptr) return MaterialSet{1} << static_cast<int>(art.material);
    MaterialSet kinds = 0;
    for (int y = 0; y < art.size.y; ++y) {
        for_each_bit(shown[y], [&](int x) {
            kinds |= MaterialSet{1} << static_cast<int>(art.materials[y * art.stride + x]);
        });
    }
    return kinds;
}

}  // namespace

void TerrainSource::Release::operator()(std::byte* block) const {
    free_bulk(block, bytes);
}

TerrainSource::TerrainSource(Point size, std::span<const Material> materials)
    : size_(size),
      zone_counts_(zones_under({0, 0, size.x, size.y}).size()),
      loose_(materials_where(materials, [](auto& it) { return it.form != MaterialForm::fixed; })),
      liquids_(
          materials_where(materials, [](auto& it) { return it.form == MaterialForm::liquid; })),
      zones_(static_cast<std::size_t>(zone_counts_.x) * zone_counts_.y) {}

template <class T>
T* TerrainSource::take(std::size_t count) {
    const std::size_t bytes = (count * sizeof(T) + 63) / 64 * 64;
    if (blocks_.empty() || block_used_ + bytes > blocks_.back().get_deleter().bytes) {
        // Small levels take little, and large ones soon take huge pages.
        const std::size_t size = std::size_t{1 << 16} << std::min<std::size_t>(blocks_.size(), 6);
        blocks_.emplace_back(static_cast<std::byte*>(allocate_bulk(size)), Release{size});
        block_used_ = 0;
    }
    block_used_ += bytes;
    return reinterpret_cast<T*>(blocks_.back().get() + block_used_ - bytes);
}

const MaterialByte* TerrainSource::all_of(MaterialId material) {
    const MaterialByte*& bytes = uniform_[static_cast<std::size_t>(material)];
    if (bytes == nullptr) {
        auto* made = take<MaterialByte>(zone_pixels);
        std::fill_n(made, zone_pixels, static_cast<MaterialByte>(material));
        bytes = made;
    }
    return bytes;
}

std::optional<TerrainSource::PatchId> TerrainSource::add_patch(const PatchArt& art) {
    const auto [width, height] = art.size;
    ZoneBits shown{};
    ZoneBits dense{};
    for (int y = 0; y < height; ++y) {
        const AlphaBits bits = alpha_bits(art.colors + y * art.stride, width);
        shown[y] = bits.shown;
        dense[y] = bits.dense;
    }
    if (shown == ZoneBits{}) return {};

    const MaterialSet kinds = kinds_in(art, shown);
    const MaterialByte* materials = nullptr;
    if (std::has_single_bit(kinds)) {
        materials = all_of(static_cast<MaterialId>(std::countr_zero(kinds)));
    } else {
        auto* own = take<MaterialByte>(height * zone_side);
        std::fill_n(own, height * zone_side, 0);
        for (int y = 0; y < height; ++y) {
            std::memcpy(own + y * zone_side, art.materials + y * art.stride, width);
        }
        materials = own;
    }

    auto* masks = take<RowBits>(3 * height);
    auto* colors = take<Color>(height * zone_side);
    for (int y = 0; y < height; ++y) {
        const auto columns_of = [&](MaterialSet set) {
            RowBits bits = 0;
            for_each_bit(set & kinds,
                         [&](int id) { bits |= columns_made_of(materials + y * zone_side, id); });
            return bits;
        };
        const RowBits liquid = columns_of(liquids_) & shown[y];
        masks[y] = dense[y] & ~liquid;
        masks[height + y] = shown[y];
        masks[2 * height + y] = liquid | (columns_of(loose_) & dense[y]);
        Color* row = colors + y * zone_side;
        std::memcpy(row, art.colors + y * art.stride, width * sizeof(Color));
        std::fill(row + width, row + zone_side, Color::transparent());
        if (art.tint == Color{}) continue;
        for (int x = 0; x < width; ++x) row[x] = row[x] * art.tint;
    }
    patches_.push_back(
        {{masks, masks + height, masks + 2 * height, materials, colors, kinds}, art.size});
    return static_cast<PatchId>(patches_.size() - 1);
}

void TerrainSource::place(PatchId id, Point corner) {
    const Patch& patch = patches_[static_cast<std::size_t>(id)];
    const Rect area =
        intersection({corner.x, corner.y, patch.size.x, patch.size.y}, {0, 0, size_.x, size_.y});
    for_each_point(zones_under(area), [&](Point zone) {
        const Point offset = corner - zone * zone_side;
        const auto number = static_cast<std::uint32_t>(placings_.size());
        placings_.push_back(
            {id, 0, static_cast<std::int8_t>(offset.x), static_cast<std::int8_t>(offset.y)});
        Pile& pile = zones_[zone.y * zone_counts_.x + zone.x];
        (pile.first == 0 ? pile.first : placings_[pile.last].next) = number;
        pile.last = number;
        const bool is_all = pile.first == number && offset == Point{} && patch.size.y == zone_side;
        pile.whole = is_all ? static_cast<std::uint32_t>(id) + 1 : 0;
        pile.kinds |= patch.view.kinds;
    });
}

const ZoneView* TerrainSource::ready_made(int zone) const {
    static constexpr ZoneBits no_bits{};
    static constexpr std::array<MaterialByte, zone_pixels> air{};
    static const std::array<Color, zone_pixels> colors;
    static const ZoneView blank{no_bits.data(), no_bits.data(), no_bits.data(), air.data(),
                                colors.data()};
    const Pile& pile = zones_[zone];
    if (pile.first == 0) return &blank;
    return pile.whole != 0 ? &patches_[pile.whole - 1].view : nullptr;
}

template <class Visit>
void TerrainSource::for_each_patch(int zone, Visit&& visit) const {
    for (std::uint32_t at = zones_[zone].first; at != 0;) {
        const Placing& placing = placings_[at];
        const Patch& patch = patches_[static_cast<std::size_t>(placing.patch)];
        visit(patch.view, Point{placing.x, placing.y}, std::max(-placing.y, 0),
              std::min(patch.size.y, zone_side - placing.y));
        at = placing.next;
    }
}

void TerrainSource::compose_solid(int zone, ZoneBits& into) const {
    into = {};
    for_each_patch(zone, [&](const ZoneView& patch, Point at, int first, int end) {
        for (int y = first; y < end; ++y) into[at.y + y] |= shifted_row(patch.solid[y], at.x);
    });
}

void TerrainSource::compose(int zone, ZonePixels& into) const {
    into.solid = into.shown = into.loose = {};
    into.kinds = kinds(zone);
    for_each_patch(zone, [&](const ZoneView& patch, Point at, int first, int end) {
        for (int row = first; row < end; ++row) {
            const int y = at.y + row;
            const int to = y * zone_side;
            const int from = row * zone_side - at.x;
            const RowBits shown = shifted_row(patch.shown[row], at.x);
            const RowBits solid = shifted_row(patch.solid[row], at.x);
            const RowBits loose = shifted_row(patch.loose[row], at.x);
            for_each_run(shown & ~into.shown[y], [&](int x, int count) {
                std::copy_n(patch.colors + (from + x), count, &into.colors[to + x]);
            });
            for_each_bit(shown & into.shown[y], [&](int x) {
                into.colors[to + x] = laid_over(patch.colors[from + x], into.colors[to + x]);
            });
            // A pool that is drawn over its banks does not wash them away.
            const RowBits taken = solid | (loose & ~into.solid[y]);
            for_each_run(taken, [&](int x, int count) {
                std::copy_n(patch.materials + (from + x), count, &into.materials[to + x]);
            });
            into.solid[y] |= solid;
            into.shown[y] |= shown;
            into.loose[y] = (into.loose[y] & ~taken) | (loose & taken);
        }
    });
}

}  // namespace sw
