#include "image/packer.hpp"

#include <algorithm>

namespace sw {

Packer::Packer(Point size) {
    grow(size);
}

void Packer::grow(Point larger_size) {
    if (larger_size.x > size_.x) outline_.push_back({size_.x, larger_size.x, 0});
    size_ = {std::max(size_.x, larger_size.x), std::max(size_.y, larger_size.y)};
}

std::optional<Point> Packer::place(Point size) {
    if (size.x <= 0 || size.y <= 0) return Point{};
    if (const std::optional<Point> corner = place_in_hole(size)) return corner;
    return place_on_outline(size);
}

std::optional<Point> Packer::place_in_hole(Point size) {
    Rect* best = nullptr;
    for (Rect& hole : holes_) {
        if (hole.width < size.x || hole.height < size.y) continue;
        if (best == nullptr || hole.area() < best->area()) best = &hole;
    }
    if (best == nullptr) return std::nullopt;
    const Rect hole = *best;
    *best = holes_.back();
    holes_.pop_back();

    // The rest is an L. Its corner goes to the thicker arm, which keeps one piece large.
    const Point spare = hole.size() - size;
    const bool wide = spare.x > spare.y;
    keep_hole({hole.x + size.x, hole.y, spare.x, wide ? hole.height : size.y});
    keep_hole({hole.x, hole.y + size.y, wide ? size.x : hole.width, spare.y});
    return hole.corner();
}

std::optional<Point> Packer::place_on_outline(Point size) {
    std::optional<std::size_t> best;
    int best_y = size_.y - size.y + 1;
    for (std::size_t i = 0; i < outline_.size() && size.x <= size_.x - outline_[i].x; ++i) {
        const int right = outline_[i].x + size.x;
        int y = outline_[i].y;
        for (std::size_t j = i; y < best_y && outline_[j].right < right; ++j) {
            y = std::max(y, outline_[j + 1].y);
        }
        if (y < best_y) {
            best = i;
            best_y = y;
        }
    }
    if (!best) return std::nullopt;
    const Rect taken{outline_[*best].x, best_y, size.x, size.y};
    cover(*best, taken);
    return taken.corner();
}

void Packer::cover(std::size_t first_ledge, Rect taken) {
    const auto first = outline_.begin() + static_cast<std::ptrdiff_t>(first_ledge);
    auto last = first;
    for (; last != outline_.end() && last->x < taken.right(); ++last) {
        const int right = std::min(last->right, taken.right());
        keep_hole({last->x, last->y, right - last->x, taken.y - last->y});
        if (right < last->right) {
            last->x = right;
            break;
        }
    }

    // Joining level neighbours keeps the outline of equal rectangles a few ledges long.
    Ledge ledge{taken.x, taken.right(), taken.bottom()};
    const bool joins_left = first != outline_.begin() && (first - 1)->y == ledge.y;
    if (joins_left) ledge.x = (first - 1)->x;
    if (last != outline_.end() && last->y == ledge.y) ledge.right = (last++)->right;
    outline_.insert(outline_.erase(joins_left ? first - 1 : first, last), ledge);
}

void Packer::keep_hole(Rect hole) {
    // Only the largest are kept, so that placing stays quick however much has been placed.
    constexpr std::size_t max_holes = 256;
    if (hole.empty()) return;
    holes_.push_back(hole);
    if (holes_.size() <= max_holes) return;
    const auto smaller = [](Rect a, Rect b) { return a.area() < b.area(); };
    *std::min_element(holes_.begin(), holes_.end(), smaller) = holes_.back();
    holes_.pop_back();
}

}  // namespace sw
