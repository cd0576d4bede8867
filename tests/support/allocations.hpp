// A test program that uses this adds allocations.cpp to its sources.
#pragma once

#include <cstddef>

namespace sw::test {

/// How many times this thread has called `operator new`, in any form but the over-aligned.
[[nodiscard]] std::size_t allocation_count();

/// How many times `work` calls it.
template <class Work>
std::size_t allocations_in(Work&& work) {
    const std::size_t before = allocation_count();
    work();
    return allocation_count() - before;
}

}  // namespace sw::test
