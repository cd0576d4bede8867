#include "core/bulk_memory.hpp"

#include <memory>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace sw {
namespace {

std::align_val_t bulk_alignment(std::size_t bytes) {
    return std::align_val_t{bytes < huge_page_bytes ? 64 : huge_page_bytes};
}

}  // namespace

void* allocate_bulk(std::size_t bytes) {
    // A last page that would be mostly used is worth having whole.
    const std::size_t rest = bytes % huge_page_bytes;
    if (bytes > huge_page_bytes && rest > huge_page_bytes / 2) bytes += huge_page_bytes - rest;
    void* const memory = ::operator new(bytes, bulk_alignment(bytes));
    prefer_huge_pages(memory, bytes);
    return memory;
}

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (std::align(huge_page_bytes, huge_page_bytes, memory, bytes) == nullptr) return;
    madvise(memory, bytes - bytes % huge_page_bytes, MADV_HUGEPAGE);
#endif
}

void discard_huge_page([[maybe_unused]] void* page) {
#ifdef __linux__
    madvise(page, huge_page_bytes, MADV_DONTNEED);
#endif
}

void free_bulk(void* memory, std::size_t bytes) {
    ::operator delete(memory, bulk_alignment(bytes));
}

}  // namespace sw
