#include "nav/box_tree.hpp"

#include <algorithm>
#include <numeric>

namespace sw::nav {

BoxTree::BoxTree(std::span<const Box> boxes) {
    std::vector<Index> items(boxes.size());
    std::iota(items.begin(), items.end(), Index{0});
    nodes_.reserve(2 * boxes.size());
    if (!items.empty()) add(boxes, items);
}

void BoxTree::add(std::span<const Box> boxes, std::span<Index> items) {
    Box bounds = Box::none();
    Box centers = Box::none();
    for (const Index item : items) {
        bounds = merged(bounds, boxes[item]);
        centers = merged(centers, boxes[item].center());
    }
    const std::size_t node = nodes_.size();
    nodes_.push_back({bounds, items.size() == 1 ? items[0] : none});
    if (items.size() > 1) {
        const auto axis = centers.size().x > centers.size().y ? &Vec2::x : &Vec2::y;
        const auto key = [&](Index item) { return std::pair(boxes[item].center().*axis, item); };
        const std::span<Index> lower = items.first(items.size() / 2);
        std::nth_element(items.begin(), lower.end(), items.end(),
                         [&](Index a, Index b) { return key(a) < key(b); });
        add(boxes, lower);
        add(boxes, items.subspan(lower.size()));
    }
    nodes_[node].end = static_cast<Index>(nodes_.size());
}

double BoxTree::gap(Index node, Vec2 point) const {
    return length(point - nodes_[node].box.nearest(point));
}

}  // namespace sw::nav
