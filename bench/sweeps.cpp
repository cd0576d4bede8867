// What a sweep costs in a level of hills and rocks, and in one 10 times as large.
#include <vector>

#include <fmt/format.h>

#include "scrollwork/collision/line_index.hpp"
#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/random.hpp"
#include "scrollwork/platform/clock.hpp"

#include "scenes.hpp"

namespace sw::bench {
namespace {

/// Boxes that bounce about, spread over the whole of a cave.
class Cave {
public:
    explicit Cave(double width) : lines_(outlines(width)), width_(width) {}

    /// Puts the boxes where they start.
    void scatter() {
        Random random{2};
        boxes_.clear();
        steps_.clear();
        while (boxes_.size() < 500) {
            const Box box = Box::at({random.between(0, width_), random.between(0, 400)}, {12, 24});
            if (lines_.overlaps(box)) continue;
            boxes_.push_back(box);
            steps_.push_back(direction(random.between(0, 360)) * 4);
        }
    }

    /// Moves each box once, and gives the nanoseconds that one sweep took.
    double step() {
        const double start = clock_seconds();
        for (std::size_t i = 0; i < boxes_.size(); ++i) {
            const std::optional<Hit> hit = lines_.sweep(boxes_[i], steps_[i]);
            boxes_[i] = boxes_[i] + steps_[i] * (hit ? hit->fraction : 1);
            if (hit) steps_[i] -= hit->normal * (2 * dot(steps_[i], hit->normal));
        }
        return (clock_seconds() - start) * 1e9 / static_cast<double>(boxes_.size());
    }

    [[nodiscard]] std::size_t line_count() const { return lines_.count_lines().merged; }

private:
    static std::vector<Outline> outlines(double width) {
        Random random{1};
        std::vector<Outline> all;
        std::vector<Vec2> walls{{width, 500}, {width, 0}, {0, 0}};
        for (int x = 0; x < width; x += 32) {
            walls.push_back({x + 0.0, random.between(440, 470)});
            const Vec2 center{x + 16.0, random.between(0, 440)};
            std::vector<Vec2> rock;
            for (int angle = 0; angle < 360; angle += 60) {
                rock.push_back(center + direction(angle) * random.between(10, 30));
            }
            all.push_back({{rock}});
        }
        walls.push_back(walls.front());
        all.push_back({{walls}, false});
        return all;
    }

    LineIndex lines_;
    double width_;
    std::vector<Box> boxes_;
    std::vector<Vec2> steps_;
};

}  // namespace

int sweeps(const Options& options) {
    Cave small(100'000);
    Cave large(1'000'000);
    double ratio = 0;
    // The first run also traces each patch that a box comes to. There are more of those in the
    // large cave, where the boxes' ways seldom cross.
    for (const char* run : {"first", "again"}) {
        small.scatter();
        large.scatter();
        std::vector<double> small_ns;
        std::vector<double> large_ns;
        for (int frame = 0; frame < options.frames; ++frame) {
            small_ns.push_back(small.step());
            large_ns.push_back(large.step());
        }
        ratio = percentile(large_ns, 50) / percentile(small_ns, 50);
        fmt::print(R"({{"scene":"sweeps","run":"{}","lines":[{},{}],"median_ns":[{:.1f},{:.1f}],)"
                   R"("ratio":{:.3f}}})"
                   "\n",
                   run, small.line_count(), large.line_count(), percentile(small_ns, 50),
                   percentile(large_ns, 50), ratio);
    }
    return ratio <= 1.2 ? 0 : 1;
}

}  // namespace sw::bench
