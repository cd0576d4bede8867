#include "terrain/leveller.hpp"

#include <tuple>

namespace sw {
namespace {

/// How far a film that is one pixel deep looks along its floor for a way down.
constexpr int film_reach = 256;
/// How thick a pool can make what falls down its side, for each pixel of its speed.
constexpr int curtain_per_speed = 6;

/// The runs of `open` that hold a bit of `seeds`, which must be among them.
RowBits runs_through(RowBits seeds, RowBits open) {
    RowBits rightwards = open;
    RowBits leftwards = open;
    for (int step = 1; step < zone_side && seeds != open; step *= 2) {
        seeds |= (seeds << step & rightwards) | (seeds >> step & leftwards);
        rightwards &= rightwards << step;
        leftwards &= leftwards >> step;
    }
    return seeds;
}

}  // namespace

Leveller::Leveller(FlowField& field, int zone_count)
    : field_(field), most_pieces_(std::min(zone_count, 64) * std::size_t{1024}) {
    for (std::vector<Piece>* pieces : {&pool_, &tops_, &holes_}) pieces->reserve(most_pieces_);
}

void Leveller::level_in(FlowZone& zone) {
    for (int y = 0; y < zone_side; ++y) {
        while (const RowBits unseen = zone.unpooled(y)) {
            const FlowSpot seed{&zone, std::countr_zero(unseen), y};
            const int material = field_.material_at(zone, seed.x, y);
            gather_pool(seed, material);
            find_tops_and_holes(material);
            pour();
        }
    }
}

void Leveller::join(FlowSpot row, RowBits seeds, int material) {
    FlowZone& zone = *row.zone;
    RowBits open = zone.unpooled(row.y);
    if ((open & seeds) == 0 || pool_.size() == most_pieces_) return;
    open &= field_.made_of(zone, row.y, material);
    if ((open & seeds) == 0) return;
    const Piece piece{&zone, row.y, runs_through(open & seeds, open)};
    zone.pooled[row.y] |= piece.bits;
    top_depth_ = std::min(top_depth_, piece.depth());
    pool_.push_back(piece);
}

void Leveller::gather_pool(FlowSpot seed, int material) {
    constexpr int last = zone_side - 1;
    pool_.clear();
    top_depth_ = std::numeric_limits<int>::max();
    join(seed, column_bit(seed.x), material);
    for (std::size_t next = 0; next < pool_.size(); ++next) {  // NOLINT(*-loop-convert): it grows.
        const auto [zone, y, bits] = pool_[next];
        join(field_.spot(*zone, 0, y - 1), bits, material);
        join(field_.spot(*zone, 0, y + 1), bits, material);
        if ((bits & 1) != 0) join(field_.spot(*zone, -1, y), column_bit(last), material);
        if (bits >> last != 0) join(field_.spot(*zone, zone_side, y), 1, material);
    }
}

void Leveller::add_hole(FlowSpot row, RowBits bits) {
    const Piece hole{row.zone, row.y, bits};
    if (hole.depth() > top_depth_ && holes_.size() < most_pieces_) holes_.push_back(hole);
}

void Leveller::look_for_a_drop(const Piece& piece, int x, int way) {
    for (int distance = 1; distance <= film_reach; ++distance) {
        if (!field_.spot(*piece.zone, x + way * distance, piece.y).air()) return;
        const FlowSpot under = field_.spot(*piece.zone, x + way * distance, piece.y + 1);
        if (under.air()) return add_hole(under, column_bit(under.x));
    }
}

void Leveller::press_outwards(const Piece& piece, int x, int way, int speed) {
    const int reach = std::min(piece.depth() - top_depth_ + speed, curtain_per_speed * speed);
    bool has_curtain = false;
    for (int distance = 1, found = 0; distance <= reach && found < speed; ++distance) {
        const FlowSpot spot = field_.spot(*piece.zone, x + way * distance, piece.y);
        if (spot.in(spot.zone->falling(spot.y))) {
            has_curtain = true;
            continue;
        }
        if (!spot.air()) return;
        add_hole(spot, column_bit(spot.x));
        ++found;
        // It runs out faster along a floor, which gives its front a slope.
        if (!has_curtain && field_.spot(*spot.zone, spot.x, spot.y + 1).air()) return;
    }
}

void Leveller::add_tops(const Piece& piece, RowBits bits, int material) {
    // One layer more than can fall on it in a tick, so that a stream builds no tower.
    for (int layer = 0; layer <= field_.material(material).speed; ++layer) {
        const FlowSpot row = field_.spot(*piece.zone, 0, piece.y + layer);
        bits &= row.zone->pooled[row.y] & field_.made_of(*row.zone, row.y, material);
        if (bits == 0 || tops_.size() == most_pieces_) return;
        tops_.push_back({row.zone, row.y, bits});
    }
}

void Leveller::find_tops_and_holes(int material) {
    const int speed = field_.material(material).speed;
    tops_.clear();
    holes_.clear();
    for (const Piece& piece : pool_) {
        const bool at_top = piece.depth() == top_depth_;
        const FlowSpot over = field_.spot(*piece.zone, 0, piece.y - 1);
        const RowBits air = over.zone->air(over.y);
        if ((piece.bits & air) != 0) add_hole(over, piece.bits & air);
        const RowBits surface =
            piece.bits & (at_top ? whole_row : air | over.zone->falling(over.y));
        if (surface != 0) add_tops(piece, surface, material);
        const auto look_aside = [&](RowBits ends, int way) {
            for_each_bit(ends, [&](int x) {
                at_top ? look_for_a_drop(piece, x, way) : press_outwards(piece, x, way, speed);
            });
        };
        look_aside(piece.bits & ~(piece.bits << 1), -1);
        look_aside(piece.bits & ~(piece.bits >> 1), 1);
    }
}

void Leveller::pour() {
    if (holes_.empty()) return;
    const auto rank = [](const Piece& piece) {
        return std::tuple(piece.depth(), piece.zone->position.x, piece.bits);
    };
    const auto higher = [&](const Piece& a, const Piece& b) { return rank(a) < rank(b); };
    std::sort(tops_.begin(), tops_.end(), higher);
    std::sort(holes_.rbegin(), holes_.rend(), higher);

    auto top = tops_.begin();
    for (const Piece& hole : holes_) {
        // Air may have been found from two sides.
        for (RowBits air = hole.bits & hole.zone->air(hole.y); air != 0; air &= air - 1) {
            if (top == tops_.end() || top->depth() >= hole.depth()) return;
            field_.move({top->zone, std::countr_zero(top->bits), top->y},
                        {hole.zone, std::countr_zero(air), hole.y});
            top->bits &= top->bits - 1;
            if (top->bits == 0) ++top;
        }
    }
}

}  // namespace sw
