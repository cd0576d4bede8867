#pragma once

#include <cstddef>
#include <functional>

namespace sw {

/// Runs `job(0)` to `job(count - 1)` on all cores and waits for them. For loading: it starts
/// threads, and runs the jobs inline where it cannot. If jobs throw, the exception of the lowest
/// number is passed on, so the same input always gives the same error.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job);

}  // namespace sw
