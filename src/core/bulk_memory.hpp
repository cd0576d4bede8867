// Memory for things of many megabytes. Faulting those in by small pages takes longer than filling
// them, so huge pages are asked for where the system has them.
#pragma once

#include <cstddef>

namespace sw {

inline constexpr std::size_t huge_page_bytes = std::size_t{2} << 20;

/// Uninitialised, and aligned for any type.
[[nodiscard]] void* allocate_bulk(std::size_t bytes);
void free_bulk(void* memory, std::size_t bytes);
/// Asks for them in memory from elsewhere, which has not been written yet.
void prefer_huge_pages(void* memory, std::size_t bytes);
/// Lets the system take back one whole huge page of such memory, which will not be read again.
void discard_huge_page(void* page);

/// The same for containers.
template <class T>
struct BulkAllocator {
    using value_type = T;

    BulkAllocator() = default;
    template <class Other>
    explicit BulkAllocator(BulkAllocator<Other> /*other*/) {}

    friend bool operator==(BulkAllocator, BulkAllocator) = default;
    [[nodiscard]] T* allocate(std::size_t count) {
        return static_cast<T*>(allocate_bulk(count * sizeof(T)));
    }
    void deallocate(T* memory, std::size_t count) { free_bulk(memory, count * sizeof(T)); }
};

}  // namespace sw
