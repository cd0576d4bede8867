#include "image/premultiply.hpp"

#include <vector>

#include <gtest/gtest.h>

namespace sw {

TEST(Premultiply, RoundsEveryValueWithEveryAlphaAsTintingDoes) {
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    std::vector<Color> colors;
    std::vector<Color> plain;
    std::vector<Color> swapped;
    for (int i = 0; i < 256 * 256 + 3; ++i) {  // Some are left over after the last vector.
        const Color color =
            colors.emplace_back(Color{byte(i), byte(~i), byte(i * 7), byte(i >> 8)});
        const Color right = plain.emplace_back(color * Color{color.a, color.a, color.a, 255});
        swapped.push_back({right.b, right.g, right.r, right.a});
    }
    std::vector<Color> out(colors.size());
    premultiply(colors, out.data(), true);
    EXPECT_TRUE(out == swapped);
    premultiply(colors, colors.data(), false);
    EXPECT_TRUE(colors == plain);
}

}  // namespace sw
