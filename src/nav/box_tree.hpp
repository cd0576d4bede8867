#pragma once

#include <span>
#include <vector>

#include "nav/exact.hpp"

namespace sw::nav {

/// A balanced tree of bounding boxes over items that are known by their numbers. Unlike the
/// one in `collision`, it is built once, has a leaf for each item, and searches nearest first.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Box> boxes);

    /// Calls `visit(item)` for each item whose box, and every box around it, is `wanted(box)`.
    template <class Wanted, class Visit>
    void search(const Wanted& wanted, const Visit& visit) const {
        for (std::size_t i = 0; i < nodes_.size();) {
            const Node& node = nodes_[i];
            const bool enter = wanted(node.box);
            if (enter && node.item != none) visit(node.item);
            i = enter ? i + 1 : node.end;
        }
    }

    /// Calls `visit(item)` for items whose boxes are within `reach` of `point`, the nearer branch
    /// first. `visit` may lessen `reach`.
    template <class Visit>
    void search_near(Vec2 point, const double& reach, const Visit& visit, Index from = 0) const {
        if (nodes_.empty() || gap(from, point) > reach) return;
        if (nodes_[from].item != none) return visit(nodes_[from].item);
        Index first = from + 1;
        Index second = nodes_[first].end;
        if (gap(second, point) < gap(first, point)) std::swap(first, second);
        search_near(point, reach, visit, first);
        search_near(point, reach, visit, second);
    }

private:
    /// A node is followed by its descendants, up to `end`.
    struct Node {
        Box box;
        Index item = none;
        Index end = 0;
    };

    void add(std::span<const Box> boxes, std::span<Index> items);
    [[nodiscard]] double gap(Index node, Vec2 point) const;

    std::vector<Node> nodes_;
};

}  // namespace sw::nav
