#pragma once

#include <cstdint>
#include <vector>

#include "terrain/source.hpp"

namespace sw {

/// Zones as they were drawn. The few that were last composed from their patches are kept.
class DrawnZones {
public:
    explicit DrawnZones(TerrainSource source);

    [[nodiscard]] const TerrainSource& source() const { return source_; }
    /// Good until many other zones have been asked for.
    [[nodiscard]] ZoneView view(int zone);

private:
    TerrainSource source_;
    std::vector<ZonePixels> composed_;
    std::vector<int> owners_;
    std::vector<std::uint64_t> last_uses_;
    std::vector<std::uint16_t> places_;  // By zone: in `composed_`, if `owners_` agrees.
    std::uint64_t uses_ = 0;
};

}  // namespace sw
