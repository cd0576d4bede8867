#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "scrollwork/level/level.hpp"

#include "gfx/tile_grid.hpp"
#include "view/level_images.hpp"

namespace sw {

/// Every tile of a level, ready to draw. Tiles are numbered by slots, which unlike gids leave no
/// gaps. Slot 0 is blank.
class TileArt {
public:
    /// Set in a code if the tile reaches beyond `cell_reach` or is not on the first page.
    static constexpr std::uint32_t unusual = 1U << 27;

    struct Slot {
        const Tileset* tileset = nullptr;
        Picture picture;
        Picture shown;            ///< Its animation's current frame.
        Vec2 size;                ///< In a tile layer.
        Box reach = Box::none();  ///< From its cell's origin, however it is flipped.
        std::uint32_t pages = 0;  ///< A bit for each page that holds one of its frames.
    };

    TileArt(const Level& level, LevelImages& images);

    /// A tile's slot, and perhaps `unusual`.
    [[nodiscard]] std::uint32_t code(std::uint32_t gid) const {
        return gid < codes_.size() ? codes_[gid] : far_code(gid);
    }
    [[nodiscard]] const Slot& slot(std::uint32_t code) const {
        return slots_[code & (unusual - 1)];
    }
    [[nodiscard]] Vec2 size_of(Picture picture) const {
        return to_vec(atlas_.placement(picture).size);
    }
    /// That of a tile as large as a cell, and of all tiles.
    [[nodiscard]] Box cell_reach() const { return cell_reach_; }
    [[nodiscard]] Box widest_reach() const { return widest_reach_; }
    [[nodiscard]] TileTable& table() { return table_; }

    /// Moves the animations to a time, and follows pictures that the atlas has moved. Returns
    /// whether codes may have changed.
    bool update(double seconds);

private:
    struct Animation {
        std::uint32_t slot;
        std::vector<Picture> frames;
        std::vector<std::int64_t> ends_ms;
    };

    [[nodiscard]] std::uint32_t far_code(std::uint32_t gid) const;
    std::uint32_t add_slot(const Tileset& tileset, std::uint32_t gid, Picture picture);
    void load_pictures(LevelImages& images);
    void find_animations();
    void place_all();
    void place(std::uint32_t number);
    [[nodiscard]] Box reach_of(Vec2 size, Vec2 offset) const;

    const Level& level_;
    Atlas& atlas_;
    std::vector<std::uint32_t> codes_;                  // By gid.
    std::map<std::uint32_t, std::uint32_t> far_codes_;  // Of gids too large for that.
    std::vector<Slot> slots_;
    std::vector<Animation> animations_;
    TileTable table_;
    Box cell_reach_;
    Box widest_reach_;
    std::uint32_t revision_ = 0;
    std::int64_t shown_from_ms_ = 0;  // No animation changes between these two.
    std::int64_t shown_until_ms_ = 0;
};

/// The scale at which a picture fills a box, as a tileset wants it.
[[nodiscard]] Vec2 scale_to_fill(const Tileset& tileset, Vec2 picture, Vec2 box);

}  // namespace sw
