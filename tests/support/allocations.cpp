#include "support/allocations.hpp"

#include <array>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <span>
#include <string_view>

#include <execinfo.h>
#include <link.h>

namespace {

thread_local std::size_t counted_allocations = 0;
thread_local int allocation_counters = 0;

int is_driver_with_a_caller(dl_phdr_info* library, std::size_t /*size*/, void* stack) {
    const std::string_view name = library->dlpi_name;
    const auto is_named = [&](std::string_view part) { return name.find(part) != name.npos; };
    if (!is_named("_dri.so") && !is_named("libgallium") && !is_named("libLLVM")) return 0;
    for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
        for (void* caller : *static_cast<std::span<void*>*>(stack)) {
            const auto address = reinterpret_cast<std::uintptr_t>(caller);
            if (address - library->dlpi_addr - segment.p_vaddr < segment.p_memsz) return 1;
        }
    }
    return 0;
}

bool is_called_by_driver() {
    std::array<void*, 16> callers{};
    std::span<void*> stack(callers.data(), backtrace(callers.data(), callers.size()));
    return dl_iterate_phdr(is_driver_with_a_caller, &stack) != 0;
}

}  // namespace

namespace sw::test {

AllocationCounter::AllocationCounter() : before_(counted_allocations) {
    ++allocation_counters;
}

AllocationCounter::~AllocationCounter() {
    --allocation_counters;
}

std::size_t AllocationCounter::count() const {
    return counted_allocations - before_;
}

}  // namespace sw::test

// A sanitizer has its own of each form, so each is replaced, and not only those that others call.

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    if (allocation_counters > 0 && !is_called_by_driver()) ++counted_allocations;
    return std::malloc(size > 0 ? size : 1);
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}

void* operator new[](std::size_t size, const std::nothrow_t&) noexcept {
    return operator new(size, std::nothrow);
}

void* operator new[](std::size_t size) {
    return operator new(size);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

void operator delete[](void* memory) noexcept {
    std::free(memory);
}

void operator delete[](void* memory, std::size_t) noexcept {
    std::free(memory);
}
