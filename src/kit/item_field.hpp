#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scrollwork/kit/collectibles.hpp"

#include "core/chunk_grid.hpp"
#include "core/chunk_window.hpp"
#include "stage/annex.hpp"

namespace sw {

/// The items of a level's collectibles, by region. Picking one up changes one flag.
class ItemField final : public Annex {
public:
    /// What groups that look alike share.
    struct Style {
        Look look;
        Vec2 size;  ///< What a tile is stretched to.
        Vec2 scale;
        double rotation = 0;
        double bob = 0;
    };
    struct Group {
        Entity entity;
        Vec2 reach;
        std::uint32_t style = 0;
    };
    struct Item {
        Vec2 center;
        std::uint32_t group = 0;
    };
    struct Contents {
        std::vector<Style> styles;
        std::vector<Group> groups;
        std::vector<Item> items;
    };

    /// Null if the level has none.
    [[nodiscard]] static ItemField* find(const Stage& stage);

    ItemField(Memory& memory, Contents contents);

    [[nodiscard]] std::span<const Style> styles() const { return contents_.styles; }
    [[nodiscard]] const Group& group_of(const Item& item) const {
        return contents_.groups[item.group];
    }
    /// The largest of the groups'.
    [[nodiscard]] Vec2 reach() const { return reach_; }

    /// Calls `visit(const Item&)` for each that is still there and has its centre in `area`.
    template <class Visit>
    void each_in(Box area, Visit&& visit) const {
        const auto visit_region = [&](const Region& region) {
            for (std::uint32_t at = region.first; at < region.end; ++at) {
                const Item& item = contents_.items[at];
                if (taken_[at] == 0 && area.contains(item.center)) visit(item);
            }
        };
        const Rect near = intersection(chunks_touching(area, region_size), extent_);
        if (near.area() > static_cast<std::int64_t>(regions_.size())) {
            for (const Region& region : regions_.values()) visit_region(region);
            return;
        }
        for_each_point(near, [&](Point at) {
            if (const Region* region = regions_.find(at)) visit_region(*region);
        });
    }
    void take(const Item& item);

    [[nodiscard]] std::string_view name() const override { return "collectibles"; }
    [[nodiscard]] std::uint64_t hash() const override { return hash_[0]; }
    void save(ByteWriter& writer) const override;
    void load(ByteReader& reader) override;

private:
    static constexpr Vec2 region_size{256, 256};

    struct Region {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    Contents contents_;  // Its items lie region by region, in reading order.
    ChunkGrid<Region> regions_;
    Rect extent_;
    Vec2 reach_;
    Tracked<std::uint8_t> taken_;
    Tracked<std::uint64_t> hash_;
};

}  // namespace sw
