#include "core/parallel.hpp"

#include <vector>

#include <gtest/gtest.h>

#include "support/scratch.hpp"

namespace sw {

TEST(Parallel, EveryJobRunsOnce) {
    std::vector<int> runs(1000);
    parallel_for(runs.size(), [&](std::size_t job) { ++runs[job]; });
    EXPECT_EQ(runs, std::vector<int>(1000, 1));
}

TEST(Parallel, TheLowestFailureIsPassedOn) {
    const auto fail_late = [](std::size_t job) {
        if (job >= 7) throw Error(std::to_string(job));
    };
    EXPECT_EQ(test::error_of([&] { parallel_for(100, fail_late); }), "7");
}

}  // namespace sw
