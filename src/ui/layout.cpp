// Sizes go up from the last widget to the first, and then boxes come down.
#include "ui/tree.hpp"

namespace sw::ui {
namespace {

// In ems. A letter is as wide as in a wide font, since layout may not ask the real one.
constexpr double letter_width = 0.64;
constexpr double line_height = 1.25;
constexpr double control_height = 1.9;
constexpr double scroll_bar_room = 0.6;

bool is_stack(const Node& node) {
    return node.kind == Kind::row || node.kind == Kind::column || node.kind == Kind::list;
}

/// The unit vector along which a stack's children follow each other, and the other one.
Vec2 along(const Node& stack) {
    return stack.across ? Vec2{1, 0} : Vec2{0, 1};
}

Vec2 athwart(const Node& stack) {
    return Vec2{1, 1} - along(stack);
}

Vec2 larger(Vec2 a, Vec2 b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

}  // namespace

double Tree::margin(const Node& node) const {
    if (node.kind == Kind::button) return std::round(0.3 * em());
    if (!node.settings.framed) return 0;
    return std::round((node.kind == Kind::map ? 0.35 : 0.7) * em());
}

double Tree::gap(const Node& node) const {
    return std::round(node.settings.gap.value_or(0.35 * em()));
}

Vec2 Tree::pitch(const Node& list) const {
    return along(list) * (dot(list.content, along(list)) + gap(list));
}

Vec2 Tree::text_size(const Node& node) const {
    const double size = em(node.settings.text_size);
    const double width = node.letters.x * letter_width * size;
    const double room = node.settings.size.x - 2 * margin(node);
    const double wraps = node.settings.wrap && room > 0 ? std::floor(width / room) : 0;
    return {width, (node.letters.y + wraps) * line_height * size};
}

Vec2 Tree::natural_size(const Node& node) const {
    const Vec2 margins = Vec2{2, 2} * margin(node);
    switch (node.kind) {
        case Kind::group:
        case Kind::row:
        case Kind::column: return node.content + margins;
        case Kind::list: {
            const double bar = node.children > node.shown ? scroll_bar_room * em() : 0;
            return node.content + pitch(node) * (std::min(node.shown, node.children) - 1) +
                   athwart(node) * std::round(bar) + margins;
        }
        case Kind::label: return text_size(node) + margins;
        case Kind::bar: return Vec2{8, 0.6} * em() + margins;
        case Kind::image: {
            const double side = std::max(node.settings.size.x, node.settings.size.y);
            return side > 0 ? Vec2{side, side} : Vec2{line_height, line_height} * em() + margins;
        }
        case Kind::button:
            if (node.pattern.empty() && node.children > 0) return node.content + margins;
            return larger(node.content + margins,
                          text_size(node) + Vec2{2, control_height - line_height} * em());
        case Kind::slider: return Vec2{16, control_height} * em();
        case Kind::map: return Vec2{10, 6} * em();
    }
    return {};
}

void Tree::measure(Node& node) {
    const Vec2 stated = node.settings.size;
    const Vec2 natural = natural_size(node);
    node.size = rounded({stated.x > 0 ? stated.x : natural.x, stated.y > 0 ? stated.y : natural.y});

    Node& parent = nodes_[node.parent()];
    const Vec2 offset = node.settings.offset;
    const Vec2 needed = node.size + larger(offset, {});
    if (parent.kind == Kind::row || parent.kind == Kind::column) {
        const double length = dot(node.size + offset, along(parent));
        parent.content += along(parent) * (length + (node.ordinal > 0 ? gap(parent) : 0));
        parent.content = larger(parent.content, needed * athwart(parent));
    } else {
        parent.content = larger(parent.content, needed);
    }
}

void Tree::place(Node& node) {
    Node& parent = nodes_[node.parent()];
    Box room = parent.box.grown(Vec2{-1, -1} * margin(parent));
    if (parent.kind == Kind::list && parent.children > parent.shown) {
        room.max -= athwart(parent) * std::round(scroll_bar_room * em());
    }
    Vec2 anchor = anchor_point(node.settings.anchor);
    Vec2 size = node.size;
    if (is_stack(parent)) {
        const bool keeps_width =
            node.kind == Kind::image || node.kind == Kind::map || node.settings.size.x > 0;
        if (!parent.across && !keeps_width) size.x = room.size().x - node.settings.offset.x;
        if (parent.across && node.settings.anchor == Anchor::top_left) anchor.y = 0.5;
        anchor = anchor * athwart(parent);
        room.min +=
            parent.kind == Kind::list ? pitch(parent) * node.ordinal : along(parent) * parent.next;
        parent.next += dot(size + node.settings.offset, along(parent)) + gap(parent);
    }
    const Vec2 inwards{anchor.x == 1 ? -1.0 : 1.0, anchor.y == 1 ? -1.0 : 1.0};
    const Vec2 corner = room.min + (room.size() - size) * anchor + node.settings.offset * inwards;
    node.box = Box::at(rounded(corner), size);
}

void Tree::lay_out() {
    if (laid_out_) return;
    for (std::uint32_t i = 0; i < count_; ++i) {
        nodes_[i].content = {};
        nodes_[i].next = 0;
    }
    for (std::uint32_t i = count_ - 1; i > 0; --i) measure(nodes_[i]);
    for (std::uint32_t i = 1; i < count_; ++i) place(nodes_[i]);
    laid_out_ = true;
}

}  // namespace sw::ui
