#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "scrollwork/core/chunk_index.hpp"

namespace sw {

using detail::ChunkIndex;

/// An endless grid that holds a `T` for some of its chunks. The others cost nothing.
template <class T>
class ChunkGrid {
public:
    [[nodiscard]] const T* find(Point chunk) const {
        const std::uint32_t number = index_.find(chunk);
        return number == ChunkIndex::absent ? nullptr : &values_[number];
    }
    [[nodiscard]] T* find(Point chunk) {
        const std::uint32_t number = index_.find(chunk);
        return number == ChunkIndex::absent ? nullptr : &values_[number];
    }
    /// The chunk's value, made if it has none. Making one may move the others.
    T& obtain(Point chunk) {
        if (T* found = find(chunk)) return *found;
        index_.add(chunk);
        return values_.emplace_back();
    }
    void erase(Point chunk) {
        T* found = find(chunk);
        if (found == nullptr) return;
        if (found != &values_.back()) *found = std::move(values_.back());
        values_.pop_back();
        index_.remove(chunk);
    }
    /// Makes room, so that `obtain` allocates nothing until there are `count` chunks.
    void reserve(std::size_t count) {
        values_.reserve(count);
        index_.reserve(count);
    }
    void clear() {
        values_.clear();
        index_.clear();
    }

    [[nodiscard]] std::size_t size() const { return values_.size(); }
    /// In step with `values()`. The order depends only on the calls made so far.
    [[nodiscard]] std::span<const Point> positions() const { return index_.positions(); }
    [[nodiscard]] std::span<const T> values() const { return values_; }
    [[nodiscard]] std::span<T> values() { return values_; }

private:
    ChunkIndex index_;
    std::vector<T> values_;
};

}  // namespace sw
