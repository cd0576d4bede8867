#pragma once

#include <array>
#include <vector>

#include "core/chunk_grid.hpp"

namespace sw::editor {

/// Finds numbered boxes by where they lie, while they come and go. Each is listed once, at its
/// middle, in the finest of several grids whose squares are as large as it is.
class BoxIndex {
public:
    void insert(int id, Box box);
    /// `box` is the one that it was inserted with.
    void erase(int id, Box box);
    /// Adds those that overlap or touch `area` to `ids`, in no order.
    void find(Box area, std::vector<int>& ids) const;
    /// Around all that it has ever held.
    [[nodiscard]] Box extent() const { return extent_; }

private:
    struct Entry {
        Box box;
        int id;
    };
    static constexpr std::size_t tiers = 12;

    [[nodiscard]] static std::size_t tier_of(Box box);

    std::array<ChunkGrid<std::vector<Entry>>, tiers> grids_;
    Box extent_ = Box::none();
};

}  // namespace sw::editor
