#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "scrollwork/core/geometry.hpp"
#include "scrollwork/core/random.hpp"

namespace sw::editor {

/// Chooses among weighted things, always the same way for one seed and place, so that a preview
/// shows what a click lays.
class Chances {
public:
    void add(double weight) { ends_.push_back(total() + std::max(weight, 0.0)); }
    void clear() { ends_.clear(); }

    /// The number of one of those added. If none has any weight, all are as likely.
    [[nodiscard]] std::size_t choose(std::uint64_t seed, Point place) const {
        Random random{mix_bits(mix_bits(seed + place.x) + place.y)};
        if (!(total() > 0)) return random.below(static_cast<int>(ends_.size()));
        const double drawn = random.between(0, total());
        return std::upper_bound(ends_.begin(), ends_.end() - 1, drawn) - ends_.begin();
    }

private:
    [[nodiscard]] double total() const { return ends_.empty() ? 0 : ends_.back(); }

    std::vector<double> ends_;
};

}  // namespace sw::editor
