#include <algorithm>
#include <cmath>
#include <tuple>

#include "scrollwork/collision/line.hpp"

namespace sw {
namespace {

/// Lines this near to each other are one.
constexpr double weld_distance = 1e-6;

/// The same for lines whose directions differ only by rounding.
auto facing_of(const Line& line) {
    const Point steps = floor_to_point(line.normal * 0x1p28 + Vec2{0.5, 0.5});
    return std::tuple(line.one_way, steps.x, steps.y);
}

auto tie_break_of(const Line& line) {
    return std::tie(line.from.x, line.from.y, line.to.x, line.to.y, line.normal.x, line.normal.y,
                    line.rises_on);
}

}  // namespace

void merge_lines(std::vector<Line>& lines) {
    Box bounds = Box::none();
    for (const Line& line : lines) bounds = merged(bounds, line.from);
    const auto side_of = [&](const Line& line) { return dot(line.from - bounds.min, line.normal); };
    std::sort(lines.begin(), lines.end(), [&](const Line& a, const Line& b) {
        if (facing_of(a) != facing_of(b)) return facing_of(a) < facing_of(b);
        return side_of(a) != side_of(b) ? side_of(a) < side_of(b)
                                        : tie_break_of(a) < tie_break_of(b);
    });

    auto kept = lines.begin();
    for (auto first = lines.begin(); first != lines.end();) {
        const auto last = std::find_if(first, lines.end(), [&](const Line& line) {
            return facing_of(line) != facing_of(*first) ||
                   side_of(line) - side_of(*first) > weld_distance;
        });
        const Vec2 tangent = first->tangent();
        const auto along = [&](Vec2 point) { return dot(point - bounds.min, tangent); };
        std::sort(first, last, [&](const Line& a, const Line& b) {
            return along(a.from) != along(b.from) ? along(a.from) < along(b.from)
                                                  : tie_break_of(a) < tie_break_of(b);
        });
        while (first != last) {
            Line run = *first++;
            for (; first != last && along(first->from) <= along(run.to) + weld_distance; ++first) {
                if (along(first->to) <= along(run.to)) continue;
                run.to = first->to;
                if (tangent.y < 0) run.rises_on = first->rises_on;
            }
            *kept++ = run;
        }
    }
    lines.erase(kept, lines.end());
}

}  // namespace sw
