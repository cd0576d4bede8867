// The ground as it was drawn. Each piece of art is kept once, as patches, and a zone only lists
// the patches that lie on it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <vector>

#include "terrain/zone.hpp"

namespace sw {

/// Pixels to make a patch of, at most as large as a zone.
struct PatchArt {
    Point size;
    const Color* colors = nullptr;
    const MaterialId* materials = nullptr;  ///< Null if all are of `material`.
    std::size_t stride = 0;                 ///< From one row of either to the next.
    MaterialId material = MaterialId::soft;
    Color tint;  ///< It changes what is seen, but not what is solid.
};

class TerrainSource {
public:
    static constexpr std::int64_t max_zones = 1 << 22;
    enum class PatchId : std::uint32_t {};

    /// `size` is in ground pixels, and within `max_zones`.
    TerrainSource(Point size, std::span<const Material> materials);

    /// Empty if all of the art is transparent.
    [[nodiscard]] std::optional<PatchId> add_patch(const PatchArt& art);
    /// Lays a patch over what is there. What it shows must lie inside the ground.
    void place(PatchId id, Point corner);

    [[nodiscard]] Point size() const { return size_; }
    [[nodiscard]] Point zone_counts() const { return zone_counts_; }
    /// Zones are numbered in reading order.
    [[nodiscard]] MaterialSet kinds(int zone) const { return zones_[zone].kinds; }
    /// Null unless the zone is blank or is just one patch. Then it must be composed.
    [[nodiscard]] const ZoneView* ready_made(int zone) const;
    void compose(int zone, ZonePixels& into) const;
    void compose_solid(int zone, ZoneBits& into) const;

private:
    struct Patch {
        ZoneView view;
        Point size;
    };
    struct Placing {
        PatchId patch;
        std::uint32_t next = 0;  ///< The one over it in this zone; 0 if there is none.
        std::int8_t x = 0;       ///< From the zone's corner.
        std::int8_t y = 0;
    };
    struct Pile {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        MaterialSet kinds = 0;
        std::uint32_t whole = 0;  ///< One more than the patch, if it is all that the zone has.
    };
    struct Release {
        std::size_t bytes;
        void operator()(std::byte* block) const;
    };

    template <class T>
    [[nodiscard]] T* take(std::size_t count);
    [[nodiscard]] const MaterialByte* all_of(MaterialId material);
    /// Calls `visit(view, placing, first row, end row)`, with the rows counted in the patch.
    template <class Visit>
    void for_each_patch(int zone, Visit&& visit) const;

    Point size_;
    Point zone_counts_;
    MaterialSet loose_;
    MaterialSet liquids_;
    std::vector<Patch> patches_;
    std::deque<Placing> placings_{{}};
    std::vector<Pile> zones_;
    std::array<const MaterialByte*, max_materials> uniform_{};
    std::vector<std::unique_ptr<std::byte, Release>> blocks_;
    std::size_t block_used_ = 0;
};

}  // namespace sw
