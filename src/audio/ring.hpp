#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <span>
#include <vector>

namespace sw::audio {

/// A queue from one thread to one other, neither of which ever waits or allocates.
template <class T>
class Ring {
public:
    explicit Ring(std::size_t least_capacity) {
        std::size_t capacity = 1;
        while (capacity < least_capacity) capacity *= 2;
        items_.resize(capacity);
    }

    /// For the writer: how many it can push.
    [[nodiscard]] std::size_t room() const { return items_.size() - (pushed_ - popped_); }
    /// False if it is full.
    bool push(const T& item) { return push(std::span(&item, 1)) == 1; }
    /// Returns how many fitted.
    std::size_t push(std::span<const T> items) {
        const std::size_t count = std::min(items.size(), room());
        const std::size_t start = pushed_;
        for (std::size_t i = 0; i < count; ++i) slot(start + i) = items[i];
        pushed_ = start + count;
        return count;
    }

    /// False if it is empty.
    bool pop(T& item) { return pop(std::span(&item, 1)) == 1; }
    /// Returns how many there were.
    std::size_t pop(std::span<T> items) {
        const std::size_t start = popped_;
        const std::size_t count = std::min(items.size(), pushed_ - start);
        for (std::size_t i = 0; i < count; ++i) items[i] = slot(start + i);
        popped_ = start + count;
        return count;
    }

    /// Only while the other thread leaves it alone.
    void clear() { popped_ = pushed_.load(); }

private:
    T& slot(std::size_t number) { return items_[number & (items_.size() - 1)]; }

    std::vector<T> items_;
    std::atomic<std::size_t> pushed_ = 0;
    std::atomic<std::size_t> popped_ = 0;
};

}  // namespace sw::audio
