#pragma once

#include "scrollwork/stage/tile_masks.hpp"

#include "kit/silhouette.hpp"
#include "stage/annex.hpp"

namespace sw {

/// The ground as it looks: collision tiles by their alpha, with the shapes and the terrain.
class PaintedGround final : public Annex {
public:
    /// Throws unless `add_pixel_touch` gave the stage one.
    [[nodiscard]] static const PaintedGround& of(const Stage& stage);

    PaintedGround(Memory& memory, const Stage& stage);

    [[nodiscard]] bool overlaps(Rect area) const;
    [[nodiscard]] bool overlaps(const Silhouette& silhouette) const;

private:
    [[nodiscard]] bool others_overlap(Rect area) const;

    const Stage& stage_;
    TileMasks tiles_;
    std::optional<LineIndex> shapes_;
};

}  // namespace sw
