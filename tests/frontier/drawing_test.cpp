#include "meadow.hpp"
#include "support/allocations.hpp"

namespace frontier {
namespace {

using Drawing = Meadow;

TEST_F(Drawing, AFightWithItsHudAndParticlesAllocatesNothing) {
    draws = true;
    start(far_errand() + thing("wolf", {760, 980}) + thing("archer", {720, 900}));
    // The driver compiles its shaders as it meets them.
    while (world().get<Health>(the("wolf")).lost == 0 && stage().tick() < 200) session().frame();
    wait(0.5);
    const int before = mission().score;
    EXPECT_EQ(sw::test::allocations_in([&] {
                  while (mission().score == before && stage().tick() < 400) session().frame();
              }),
              0U);
    EXPECT_GT(mission().score, before);
}

}  // namespace
}  // namespace frontier
