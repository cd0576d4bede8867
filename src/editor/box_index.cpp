#include "editor/box_index.hpp"

#include <algorithm>

#include "collision/box_tree.hpp"
#include "core/chunk_window.hpp"

namespace sw::editor {
namespace {

double square_side(std::size_t tier) {
    return static_cast<double>(std::int64_t{256} << (2 * tier));
}

Point square_of(Box box, std::size_t tier) {
    return floor_to_point(box.center() / square_side(tier));
}

}  // namespace

std::size_t BoxIndex::tier_of(Box box) {
    const double size = std::max(box.size().x, box.size().y);
    std::size_t tier = 0;
    while (tier + 1 < tiers && size > square_side(tier)) ++tier;
    return tier;
}

void BoxIndex::insert(int id, Box box) {
    const std::size_t tier = tier_of(box);
    grids_[tier].obtain(square_of(box, tier)).push_back({box, id});
    extent_ = merged(extent_, box);
}

void BoxIndex::erase(int id, Box box) {
    const std::size_t tier = tier_of(box);
    std::vector<Entry>& entries = grids_[tier].obtain(square_of(box, tier));
    std::erase_if(entries, [&](const Entry& entry) { return entry.id == id; });
    if (entries.empty()) grids_[tier].erase(square_of(box, tier));
}

void BoxIndex::find(Box area, std::vector<int>& ids) const {
    const auto take = [&](const std::vector<Entry>& entries) {
        for (const Entry& entry : entries) {
            if (touches(entry.box, area)) ids.push_back(entry.id);
        }
    };
    for (std::size_t tier = 0; tier < tiers; ++tier) {
        const auto& grid = grids_[tier];
        const Vec2 square{square_side(tier), square_side(tier)};
        const Rect squares = chunks_touching(area.grown(square / 2), square);
        // The last tier also takes the boxes that are too large for it.
        if (tier + 1 == tiers || squares.area() > static_cast<std::int64_t>(grid.size())) {
            std::for_each(grid.values().begin(), grid.values().end(), take);
            continue;
        }
        for_each_point(squares, [&](Point at) {
            if (const std::vector<Entry>* entries = grid.find(at)) take(*entries);
        });
    }
}

}  // namespace sw::editor
