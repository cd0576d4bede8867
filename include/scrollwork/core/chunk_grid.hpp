#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw {

/// Numbers the chunks of an endless grid that are in use 0, 1, 2..., and finds them by position.
class ChunkIndex {
public:
    static constexpr std::uint32_t absent = 0xffffffff;

    [[nodiscard]] std::uint32_t find(Point chunk) const {
        return slots_.empty() ? absent : slots_[slot_of(chunk)].number;
    }
    /// Gives an absent chunk the next number.
    void add(Point chunk);
    /// Removes a chunk that is present; the last chunk takes over its number.
    void remove(Point chunk);
    /// Makes room, so that `add` allocates nothing until there are `count` chunks.
    void reserve(std::size_t count);
    void clear();
    /// By number.
    [[nodiscard]] std::span<const Point> positions() const { return positions_; }

private:
    struct Slot {
        Point chunk;
        std::uint32_t number = absent;
    };

    [[nodiscard]] std::size_t home_of(Point chunk) const {
        const auto x = static_cast<std::uint32_t>(chunk.x);
        const auto y = static_cast<std::uint32_t>(chunk.y);
        const std::uint64_t hash = x * 0x9e3779b97f4a7c15 + y * 0xc2b2ae3d27d4eb4f;
        return static_cast<std::size_t>(hash >> shift_);
    }
    [[nodiscard]] std::size_t slot_of(Point chunk) const {
        std::size_t at = home_of(chunk);
        while (slots_[at].number != absent && slots_[at].chunk != chunk) {
            at = (at + 1) & (slots_.size() - 1);
        }
        return at;
    }

    std::vector<Slot> slots_;  // Open addressing: a power of two, at most half full.
    std::vector<Point> positions_;
    int shift_ = 0;
};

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
