#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace sw {

/// One moment of one world, kept in memory: what is awake, and what has changed since the level
/// began. It is good for as long as that world lasts. Use it again to keep its buffer.
class Snapshot {
public:
    /// Makes room, so that taking a snapshot of up to this size allocates nothing.
    void reserve(std::size_t bytes) {
        if (bytes > buffer_.size()) buffer_.resize(bytes);
    }
    [[nodiscard]] std::size_t size_bytes() const { return size_; }

private:
    friend class Memory;

    std::vector<std::byte> buffer_;
    std::size_t size_ = 0;
    std::uint64_t source_ = 0;
};

}  // namespace sw
