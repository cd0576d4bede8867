// The ground as it is now. A zone is as it was drawn until it changes. Digging then gives it masks
// of its own, and only what changes a colour or a material gives it paint as well, which is twenty
// times as large. Both come from pools in tracked memory.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "scrollwork/world/plan.hpp"

#include "terrain/drawn_zones.hpp"
#include "world/bytes.hpp"
#include "world/memory.hpp"

namespace sw {

struct ZoneMasks {
    ZoneBits solid;
    ZoneBits shown;
};

/// A zone that can be written to. A row's materials and colours must be touched first.
struct OpenZone {
    ZoneMasks* masks = nullptr;
    RowBits* loose = nullptr;
    MaterialByte* materials = nullptr;
    Color* colors = nullptr;
    MaterialSet* kinds = nullptr;
    std::size_t first_pixel = 0;
};

/// What zones take from the pools.
struct ZoneRoom {
    std::int64_t masks = 0;
    std::int64_t paints = 0;
};

class Zones {
public:
    /// What `solid` gives for all zones of either sort, so that queries can skip them.
    static const ZoneBits all_air;
    static const ZoneBits all_solid;

    Zones(Memory& memory, TerrainSource source, std::size_t budget_bytes);

    /// In ground pixels.
    [[nodiscard]] Rect area() const { return {0, 0, size_.x, size_.y}; }
    /// In zones.
    [[nodiscard]] Rect grid() const { return {0, 0, counts_.x, counts_.y}; }
    [[nodiscard]] int count() const { return counts_.x * counts_.y; }
    [[nodiscard]] int number(Point zone) const { return zone.y * counts_.x + zone.x; }
    [[nodiscard]] Point position(int zone) const { return {zone % counts_.x, zone / counts_.x}; }

    /// Good until the next call.
    [[nodiscard]] const RowBits* solid(int zone) const {
        const RowBits* rows = solid_[zone];
        return rows != nullptr ? rows : find_solid(zone);
    }
    /// Good until the zone is opened, or many others are viewed.
    [[nodiscard]] ZoneView view(int zone) const;
    [[nodiscard]] MaterialSet kinds(int zone) const {
        return shares_[zone].paint != 0 ? shares_[zone].kinds : drawn_.source().kinds(zone);
    }

    /// What opening a zone would take.
    [[nodiscard]] ZoneRoom room_for(int zone, bool painted) const {
        return {shares_[zone].masks == 0, painted && shares_[zone].paint == 0};
    }
    [[nodiscard]] bool has(ZoneRoom room) const;
    /// Counts something that was left undone for lack of that room.
    void refuse(ZoneRoom room);

    /// Both need room, and must be followed by `changed` before anything else reads the zone.
    [[nodiscard]] ZoneMasks& open_masks(int zone);
    [[nodiscard]] OpenZone open(int zone);
    void touch_row(const OpenZone& zone, int y) {
        (void)materials_.edit_range(zone.first_pixel + y * zone_side, zone_side);
        (void)colors_.edit_range(zone.first_pixel + y * zone_side, zone_side);
    }
    /// Tells those who follow the picture. A zone that is now empty gives back its paint.
    void changed(int zone, Rect pixels);
    [[nodiscard]] std::optional<Rect> next_change(std::uint64_t& seen) const;

    /// At the cost of the zones that have changed since it was last asked.
    [[nodiscard]] std::uint64_t hash() const;
    void save(ByteWriter& writer, std::span<const Material> materials) const;
    void load(ByteReader& reader, std::span<const Material> materials);
    void after_restore();
    [[nodiscard]] std::array<PoolUse, 2> pools() const;

private:
    /// A zone's places in the pools, counted from 1.
    struct Share {
        std::uint32_t masks;
        std::uint32_t paint;
        MaterialSet kinds;
    };
    /// Whose a place in the pool of masks is. No stamp is ever used twice, even after a rewind, so
    /// an equal stamp means equal pixels.
    struct Tenant {
        std::uint64_t stamp;
        std::int64_t zone;
    };
    struct Tally {
        std::uint32_t masks;
        std::uint32_t paints;  ///< Ever used; the spare ones are among them.
        std::uint32_t spare_paints;
    };
    /// The same as it was last seen, outside the tracked memory.
    struct Known {
        Tenant tenant{};
        std::uint64_t hash = 0;
        bool stale = false;
    };

    Zones(Memory& memory, ZoneRoom room, TerrainSource&& source);
    [[nodiscard]] const RowBits* find_solid(int zone) const;
    void notice(std::size_t place);
    void log(Rect pixels);
    void drop_paint(int zone);
    [[nodiscard]] std::uint64_t hash_zone(int zone) const;
    void load_paint(ByteReader& reader, int zone, std::span<const Material> materials,
                    const std::array<MaterialByte, max_materials>& ids_now);

    Point size_;
    Point counts_;
    mutable DrawnZones drawn_;

    Tracked<Tally> tally_;
    Tracked<Share> shares_;
    Tracked<Tenant> tenants_;
    Tracked<ZoneMasks> masks_;
    Tracked<std::uint32_t> spare_paints_;
    Tracked<ZoneBits> loose_;
    Tracked<MaterialByte> materials_;
    Tracked<Color> colors_;
    ZoneRoom refused_;
    std::uint64_t stamps_ = 0;

    mutable std::vector<const RowBits*> solid_;  // By zone; null until it is asked for.
    mutable std::vector<ZoneBits> composed_;     // A ring, of the zones that are made of tiles.
    mutable std::vector<int> composed_owners_;
    mutable std::size_t composed_count_ = 0;

    mutable std::vector<Known> known_;
    mutable std::vector<std::uint32_t> stale_;
    mutable std::uint64_t hash_ = 0;

    std::vector<Rect> log_;  // A ring.
    std::uint64_t logged_ = 1;
};

}  // namespace sw
