#pragma once

#include <cstdint>
#include <functional>
#include <unordered_map>
#include <vector>

#include "scrollwork/collision/pixel_mask.hpp"
#include "scrollwork/level/cell.hpp"

namespace sw {

class Stage;

/// The alpha of a level's tiles, for games that collide with what is painted.
class TileMasks {
public:
    /// Decodes the pictures of the level's tilesets, and throws if one cannot be read. The stage
    /// must outlive it. An animated tile counts with its own picture.
    explicit TileMasks(const Stage& stage);

    /// Whether a mask with its top left corner there shares a solid pixel with a tile that is now
    /// on a `collision` layer. It allocates nothing.
    [[nodiscard]] bool overlaps(const PixelMask& mask, Point corner) const;
    /// Whether any pixel in that part of the world is solid in such a tile.
    [[nodiscard]] bool any(Rect area) const;
    /// Whether that pixel of the world is solid in such a tile.
    [[nodiscard]] bool at(Point pixel) const;
    /// Internal: whether `test` accepts the mask and corner of a tile that may reach into `area`.
    [[nodiscard]] bool any(Rect area,
                           const std::function<bool(const PixelMask&, Point)>& test) const;

private:
    /// A tile's mask with one set of flips, and its corner from the cell's `tile_origin`.
    struct Placed {
        PixelMask mask;
        Point corner;
    };

    template <class Test>
    bool any_tile(Rect area, Test test) const;

    const Stage* stage_;
    std::vector<int> layers_;
    std::uint32_t flips_that_count_ = ~Cell::gid_mask;
    std::unordered_map<std::uint32_t, Placed> masks_;  // By a cell's bits.
    Box reach_ = Box::none();
};

}  // namespace sw
