#include "level/svg/line_group.hpp"

#include <algorithm>

#include "level/svg/loose_edges.hpp"
#include "level/svg/shapes.hpp"

namespace sw::svg {
namespace {

bool has_three_lines(const Element& group) {
    int lines = 0;
    for (const Element* child = group.first_child; child != nullptr; child = child->next) {
        if (child->tag == Tag::line && ++lines == 3) return true;
    }
    return false;
}

}  // namespace

LineGroup take_line_group(std::deque<Placed>& placed, std::size_t first, const Element& group) {
    constexpr double meeting_gap = 0.5;
    constexpr double suspect_gap = 4;
    if (!has_three_lines(group)) return {};
    const auto begin = placed.begin() + static_cast<std::ptrdiff_t>(first);
    const auto is_line = [&](const Placed& each) {
        return each.element->tag == Tag::line && each.element->parent == &group;
    };
    const auto is_text = [](const Placed& each) {
        return each.object && each.object->shape == Shape::text;
    };
    // A line that is hidden among others that show is a leftover, not an edge.
    const bool visible = std::any_of(begin, placed.end(), [&](const Placed& each) {
        return is_line(each) && each.object->visible;
    });
    const auto is_edge = [&](const Placed& each) {
        return is_line(each) && each.object->visible == visible;
    };

    std::vector<Edge> edges;
    for (auto each = begin; each != placed.end(); ++each) {
        if (!is_edge(*each) || each->object->points.empty()) continue;
        const Object& line = *each->object;
        edges.push_back({line.position + line.points[0], line.position + line.points[1]});
    }
    std::vector<Path> rings = join_edges(edges, meeting_gap);
    if (rings.empty()) return {.nearly_closes = !join_edges(edges, suspect_gap).empty()};

    Object polygon = object_with(Shape::polygon, std::move(rings));
    const Object& edge = *std::find_if(begin, placed.end(), is_edge)->object;
    polygon.paint = edge.paint;
    polygon.opacity = edge.opacity;
    polygon.visible = visible;

    // Illustrator may wrap a label in a group. Beside other shapes, that would be their text.
    const bool only_lines = std::all_of(
        begin, placed.end(), [&](const Placed& each) { return is_line(each) || is_text(each); });
    const auto is_label = [&](const Placed& each) {
        return is_text(each) && (only_lines || each.element->parent == &group);
    };
    for (auto each = begin; each != placed.end(); ++each) {
        if (!is_label(*each)) continue;
        if (!polygon.text.words.empty()) polygon.text.words += '\n';
        polygon.text.words += each->object->text.words;
    }
    placed.erase(
        std::remove_if(begin, placed.end(),
                       [&](const Placed& each) { return is_edge(each) || is_label(each); }),
        placed.end());
    return {std::move(polygon)};
}

}  // namespace sw::svg
