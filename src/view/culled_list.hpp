#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/chunk_grid.hpp"
#include "core/chunk_window.hpp"

namespace sw {

/// Finds, in their order, which of many fixed things are near the view. It does no work until the
/// view crosses into another chunk.
class CulledList {
public:
    CulledList() = default;
    /// `bounds` has a box for each thing.
    explicit CulledList(std::span<const Box> bounds);

    [[nodiscard]] std::span<const std::uint32_t> near(Box view);

private:
    std::vector<Rect> chunks_of_;
    ChunkGrid<std::vector<std::uint32_t>> grid_;
    std::vector<std::uint32_t> vast_;  // Too large to list in each of their chunks.
    Rect extent_;
    Rect window_;
    std::vector<std::uint32_t> near_;
};

}  // namespace sw
