// Falling alone would heap a liquid up like sand. So each pool, which is all of one liquid that
// hangs together and is not falling, also moves its highest pixels to the lowest air that it
// touches. That carries it along floors and up the far side of a U. Every such move goes down, so
// a pool always comes to rest, and it does so only once it is level to within a pixel.
#pragma once

#include <vector>

#include "terrain/flow_field.hpp"

namespace sw {

class Leveller {
public:
    explicit Leveller(FlowField& field, int zone_count);

    /// One tick for each pool that reaches into the zone, unless it has had it.
    void level_in(FlowZone& zone);

private:
    /// Some pixels of one row of a zone.
    struct Piece {
        FlowZone* zone;
        int y;
        RowBits bits;

        [[nodiscard]] int depth() const { return zone->position.y * zone_side + y; }
    };

    void join(FlowSpot row, RowBits seeds, int material);
    void gather_pool(FlowSpot seed, int material);
    void add_hole(FlowSpot row, RowBits bits);
    void look_for_a_drop(const Piece& piece, int x, int way);
    /// What falls down a pool's side must not seal it, so it presses on into the air beyond.
    void press_outwards(const Piece& piece, int x, int way, int speed);
    void add_tops(const Piece& piece, RowBits bits, int material);
    void find_tops_and_holes(int material);
    void pour();

    FlowField& field_;
    std::size_t most_pieces_;
    std::vector<Piece> pool_;
    std::vector<Piece> tops_;
    std::vector<Piece> holes_;
    int top_depth_ = 0;
};

}  // namespace sw
