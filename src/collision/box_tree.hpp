#pragma once

#include <cstddef>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Finds the items of a list that meet a box. It is quick if items that are near each other in the
/// list are so in the world: as the edges of a path are, or anything after `sort_for_tree`.
class BoxTree {
public:
    void reserve(std::size_t count) { nodes_.reserve(2 * leaves_for(count)); }

    template <class Items, class BoxOf>
    void build(const Items& items, BoxOf box_of) {
        count_ = items.size();
        leaves_ = leaves_for(count_);
        nodes_.assign(2 * leaves_, Box::none());
        for (std::size_t i = 0; i < count_; ++i) {
            Box& leaf = nodes_[leaves_ + i / leaf_size];
            leaf = merged(leaf, box_of(items[i]));
        }
        for (std::size_t i = leaves_ - 1; i > 0; --i) {
            nodes_[i] = merged(nodes_[2 * i], nodes_[2 * i + 1]);
        }
    }

    [[nodiscard]] Box bounds() const { return count_ == 0 ? Box::none() : nodes_[1]; }

    /// Calls `visit` with the rising indices of all items that meet `area`, and of a few others.
    template <class Visit>
    void for_each_near(Box area, Visit visit) const {
        (void)any_near(area, [&](std::size_t i) {
            visit(i);
            return false;
        });
    }

    /// The same, but it stops, and gives true, at the first index that `test` accepts.
    template <class Test>
    [[nodiscard]] bool any_near(Box area, Test test) const {
        for (std::size_t node = count_ > 0 ? 1 : 0; node != 0;) {
            if (touches(nodes_[node], area)) {
                if (node < leaves_) {
                    node *= 2;
                    continue;
                }
                const std::size_t first = (node - leaves_) * leaf_size;
                for (std::size_t i = first; i < std::min(first + leaf_size, count_); ++i) {
                    if (test(i)) return true;
                }
            }
            while (node % 2 == 1) node /= 2;
            if (node != 0) ++node;
        }
        return false;
    }

    /// The items under one child of a node that has `count` under it.
    [[nodiscard]] static std::size_t first_half(std::size_t count) {
        return leaves_for(count) / 2 * leaf_size;
    }

private:
    static constexpr std::size_t leaf_size = 4;

    [[nodiscard]] static std::size_t leaves_for(std::size_t count) {
        std::size_t leaves = 1;
        while (leaves * leaf_size < count) leaves *= 2;
        return leaves;
    }

    std::vector<Box> nodes_;  // A complete binary tree; node n has the children 2n and 2n + 1.
    std::size_t leaves_ = 0;
    std::size_t count_ = 0;
};

/// Orders items so that each node of a `BoxTree` over them is compact.
template <class Iterator, class BoxOf>
void sort_for_tree(Iterator first, Iterator last, BoxOf box_of) {
    const Iterator middle = first + BoxTree::first_half(last - first);
    if (middle == first) return;
    Box spread = Box::none();
    for (Iterator item = first; item != last; ++item) spread = merged(spread, box_of(*item).min);
    const auto axis = spread.size().x > spread.size().y ? &Vec2::x : &Vec2::y;
    std::nth_element(first, middle, last, [&](const auto& a, const auto& b) {
        return box_of(a).min.*axis < box_of(b).min.*axis;
    });
    sort_for_tree(first, middle, box_of);
    sort_for_tree(middle, last, box_of);
}

}  // namespace sw
