// A test program that uses this adds allocations.cpp to its sources.
#pragma once

#include <cstddef>

namespace sw::test {

/// While one lasts, it counts this thread's calls of `operator new`, in any form but the
/// over-aligned. Those of the OpenGL driver, which compiles shaders as it meets them, are left out.
class AllocationCounter {
public:
    AllocationCounter();
    AllocationCounter(const AllocationCounter&) = delete;
    AllocationCounter& operator=(const AllocationCounter&) = delete;
    ~AllocationCounter();

    [[nodiscard]] std::size_t count() const;

private:
    std::size_t before_;
};

/// How many times `work` allocates.
template <class Work>
std::size_t allocations_in(Work&& work) {
    const AllocationCounter counter;
    work();
    return counter.count();
}

}  // namespace sw::test
