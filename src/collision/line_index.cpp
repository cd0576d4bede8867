#include "scrollwork/collision/line_index.hpp"

#include "collision/patches.hpp"
#include "core/chunk_window.hpp"

namespace sw {
namespace {

/// More patches than this are halved first, so that a query passes quickly over empty space.
constexpr int few_patches = 256;

Box transposed(Box box) {
    return {{box.min.y, box.min.x}, {box.max.y, box.max.x}};
}

Rect transposed(Rect rect) {
    return {rect.y, rect.x, rect.height, rect.width};
}

Box swept(Box box, Vec2 step) {
    return merged(box, box + step);
}

/// Stops, and gives true, at the first line of those patches that `test` accepts.
template <class Patches, class Test>
bool any_line(Patches& patches, Rect block, Test test) {
    if (block.area() > few_patches) {
        const auto [first, second] = halves_of(block);
        return patches.may_have_lines(block) &&
               (any_line(patches, first, test) || any_line(patches, second, test));
    }
    for (int y = block.y; y < block.bottom(); ++y) {
        for (int x = block.x; x < block.right(); ++x) {
            for (const Line& line : patches.lines_of({x, y})) {
                if (test(line)) return true;
            }
        }
    }
    return false;
}

/// The earliest `hit_of` any line, for something within `box` that moves along `step`.
template <class Patches, class HitOf>
std::optional<Hit> first_hit(Patches& patches, Box box, Vec2 step, OneWay one_way, HitOf hit_of) {
    if (!std::isfinite(step.x + step.y)) return {};
    box = box.grown(4 * Tracer::margin);
    const Box path = swept(box, step);
    std::optional<Hit> best;
    const auto try_line = [&](const Line& line) {
        if (!touches(line.bounds(), path) || (line.one_way && one_way == OneWay::ignored))
            return false;
        if (const std::optional<Hit> hit = hit_of(line)) best = earlier(best, hit);
        return false;
    };
    const Rect block = patches.around(path);
    if (block.area() <= 4 || step == Vec2{}) {
        any_line(patches, block, try_line);
        return best;
    }

    // A long way is taken one column (or row) of patches at a time, to stop at the first wall.
    const bool by_rows = std::abs(step.y) > std::abs(step.x);
    const auto turned = [&](auto shape) { return by_rows ? transposed(shape) : shape; };
    const Rect columns = turned(block);
    const Box start = turned(box);
    const double speed = by_rows ? step.y : step.x;
    // It takes several at once where they are empty, twice as many each time.
    for (int done = 0, stride = 1; done < columns.width;) {
        const int count = std::min(stride, columns.width - done);
        const int first = speed > 0 ? columns.x + done : columns.right() - done - count;
        const double a = (first * patches.side() - start.max.x) / speed;
        const double b = ((first + count) * patches.side() - start.min.x) / speed;
        const double enter = std::clamp(std::min(a, b), 0.0, 1.0);
        const double leave = std::clamp(std::max(a, b), 0.0, 1.0);
        if (best && best->fraction < enter) break;
        const Rect rows = turned(patches.around(merged(box + step * enter, box + step * leave)));
        const Rect stretch = turned(Rect{first, rows.y, count, rows.height});
        if (count == 1) {
            any_line(patches, stretch, try_line);
            stride = ++done % few_patches == 0 ? few_patches : 1;
        } else if (patches.may_have_lines(stretch)) {
            stride = count > few_patches ? count / 2 : 1;
        } else {
            done += count;
            stride = std::min(count, 1 << 29) * 2;
        }
    }
    return best;
}

}  // namespace

LineIndex::LineIndex(std::span<const Outline> outlines, double patch_side, const FigureSource* more)
    : patches_(std::make_unique<Patches>(outlines, patch_side, more)) {}
LineIndex::LineIndex(LineIndex&&) noexcept = default;
LineIndex& LineIndex::operator=(LineIndex&&) noexcept = default;
LineIndex::~LineIndex() = default;

std::optional<Hit> LineIndex::sweep(Box box, Vec2 step, OneWay one_way) const {
    return first_hit(*patches_, box, step, one_way,
                     [&](const Line& line) { return sw::sweep(line, box, step); });
}

std::optional<Hit> LineIndex::sweep(Circle circle, Vec2 step, OneWay one_way) const {
    return first_hit(*patches_, circle.bounds(), step, one_way,
                     [&](const Line& line) { return sw::sweep(line, circle, step); });
}

std::optional<Hit> LineIndex::raycast(Vec2 from, Vec2 step, OneWay one_way) const {
    return first_hit(*patches_, {from, from}, step, one_way,
                     [&](const Line& line) { return sw::raycast(line, from, step); });
}

bool LineIndex::overlaps(Box box) const {
    const auto cuts = [&](const Line& line) { return !line.one_way && crosses(line, box); };
    return solid_at(box.center()) || any_line(*patches_, patches_->around(box), cuts);
}

bool LineIndex::overlaps(Circle circle) const {
    const auto cuts = [&](const Line& line) { return !line.one_way && crosses(line, circle); };
    return solid_at(circle.center) || any_line(*patches_, patches_->around(circle.bounds()), cuts);
}

bool LineIndex::ladder_at(Vec2 point) const {
    return patches_->covers(point, Matter::ladder);
}

bool LineIndex::solid_at(Vec2 point) const {
    // The nudge keeps a point off the seams between tiles, which belong to neither.
    return patches_->covers(point + Vec2{0x1p-20, 0x1.6p-22}, Matter::solid);
}

void LineIndex::lines_in(Box area, std::vector<Line>& lines) const {
    lines.clear();
    any_line(*patches_, patches_->around(area), [&](const Line& line) {
        lines.push_back(line);
        return false;
    });
    merge_lines(lines);
}

std::vector<Line> LineIndex::all_lines() const {
    return patches_->all_lines();
}

LineCounts LineIndex::count_lines() const {
    return {patches_->edge_count(), all_lines().size()};
}

void LineIndex::refresh(Box area) {
    patches_->refresh(area);
}

}  // namespace sw
