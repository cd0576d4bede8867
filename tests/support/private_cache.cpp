// Keeps what any test program bakes out of the user's own cache.
#include <cstdlib>
#include <optional>

#include <gtest/gtest.h>

#include "support/scratch.hpp"

namespace sw::test {
namespace {

class PrivateCache final : public testing::Environment {
public:
    void SetUp() override { setenv("XDG_CACHE_HOME", scratch_.emplace().folder().c_str(), 1); }
    void TearDown() override { scratch_.reset(); }

private:
    std::optional<Scratch> scratch_;
};

[[maybe_unused]] const testing::Environment* const private_cache =
    testing::AddGlobalTestEnvironment(new PrivateCache);

}  // namespace
}  // namespace sw::test
