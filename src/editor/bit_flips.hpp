#pragma once

#include <cstdint>
#include <vector>

#include "scrollwork/core/geometry.hpp"

namespace sw::editor {

/// Which bits of which cells or pixels a change flipped. Flipping them again undoes it, and once
/// more redoes it. A row of like flips takes the room of one.
class BitFlips {
public:
    void add(Point at, std::uint32_t bits) {
        Run* last = runs_.empty() ? nullptr : &runs_.back();
        const bool goes_on = last != nullptr && at == last->first + Point{last->count, 0};
        if (goes_on && last->alike && bits == words_.back()) {
            ++last->count;
            return;
        }
        words_.push_back(bits);
        if (goes_on && (!last->alike || last->count == 1)) {
            last->alike = false;
            ++last->count;
        } else {
            runs_.push_back({at});
        }
    }

    [[nodiscard]] bool empty() const { return runs_.empty(); }

    /// Calls `visit(Point, bits)`.
    template <class Visit>
    void for_each(Visit&& visit) const {
        const std::uint32_t* word = words_.data();
        for (const Run& run : runs_) {
            for (int i = 0; i < run.count; ++i) {
                visit(run.first + Point{i, 0}, word[run.alike ? 0 : i]);
            }
            word += run.alike ? 1 : run.count;
        }
    }

private:
    struct Run {
        Point first;
        int count = 1;
        bool alike = true;  ///< Then it has one word, and otherwise `count`.
    };

    std::vector<Run> runs_;
    std::vector<std::uint32_t> words_;
};

}  // namespace sw::editor
