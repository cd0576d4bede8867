#include "terrain/leveller.hpp"

#include <tuple>

namespace sw {
namespace {

/// How far a film that is one pixel deep looks along its floor for a way down.
constexpr int film_reach = 256;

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
        while (const RowBits unseen = zone.liquid(y) & ~zone.busy[y]) {
            const FlowSpot seed{&zone, std::countr_zero(unseen), y};
            const int material = field_.material_at(zone, seed.x, y);
            gather_pool(seed, material);
            find_tops_and_holes(field_.material(material).speed);
            pour();
        }
    }
}

void Leveller::join(FlowSpot row, RowBits seeds, int material) {
    FlowZone& zone = *row.zone;
    RowBits open = zone.liquid(row.y) & ~zone.busy[row.y];
    if ((open & seeds) == 0 || pool_.size() == most_pieces_) return;
    open &= field_.made_of(zone, row.y, material);
    if ((open & seeds) == 0) return;
    const Piece piece{&zone, row.y, runs_through(open & seeds, open)};
    zone.busy[row.y] |= piece.bits;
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

void Leveller::look_along_floor(const Piece& piece, int x, int way, int speed, bool at_top) {
    for (int distance = 1; distance <= (at_top ? film_reach : speed); ++distance) {
        const FlowSpot spot = field_.spot(*piece.zone, x + way * distance, piece.y);
        if (!spot.air()) return;
        const FlowSpot under = field_.spot(*piece.zone, x + way * distance, piece.y + 1);
        if (under.air()) {
            // Right beside the pool, that is a way to slide down, which falling sees to.
            if (distance > 1) add_hole(under, column_bit(under.x));
            return;
        }
        add_hole(spot, column_bit(spot.x));
    }
}

void Leveller::find_tops_and_holes(int speed) {
    tops_.clear();
    holes_.clear();
    for (const Piece& piece : pool_) {
        const bool at_top = piece.depth() == top_depth_;
        const FlowSpot over = field_.spot(*piece.zone, 0, piece.y - 1);
        const RowBits surface = piece.bits & over.zone->air(over.y);
        if (surface != 0) add_hole(over, surface);
        if (surface != 0 || at_top) {
            tops_.push_back({piece.zone, piece.y, at_top ? piece.bits : surface});
        }
        const RowBits air = piece.zone->air(piece.y);
        for_each_bit(piece.bits & (air << 1 | 1),
                     [&](int x) { look_along_floor(piece, x, -1, speed, at_top); });
        for_each_bit(piece.bits & (air >> 1 | column_bit(zone_side - 1)),
                     [&](int x) { look_along_floor(piece, x, 1, speed, at_top); });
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
