#pragma once

#include <algorithm>
#include <utility>

namespace sw {

/// Gives Clipper's rings one order, and each one start. Its own follow from how `std::sort` breaks
/// ties, which differs between standard libraries, and a replay must hash the same with all.
template <class Rings>
void settle_order(Rings& rings) {
    const auto before = [](const auto& a, const auto& b) {
        return std::pair(a.Y, a.X) < std::pair(b.Y, b.X);
    };
    for (auto& ring : rings) {
        std::rotate(ring.begin(), std::min_element(ring.begin(), ring.end(), before), ring.end());
    }
    std::sort(rings.begin(), rings.end(), [&](const auto& a, const auto& b) {
        return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(), before);
    });
}

}  // namespace sw
