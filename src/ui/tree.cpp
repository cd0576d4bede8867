// Keeping widgets and asking about them. layout.cpp gives them their boxes.
#include "ui/tree.hpp"

#include "core/text.hpp"
#include "ui/number_text.hpp"

namespace sw::ui {
namespace {

constexpr std::size_t text_room = 255;

Point count_letters(std::string_view text) {
    Point letters{0, 1};
    for (int column = 0; !text.empty();) {
        if (take_code_point(text) == '\n') {
            column = 0;
            ++letters.y;
        } else {
            letters.x = std::max(letters.x, ++column);
        }
    }
    return letters;
}

}  // namespace

Tree::Tree() : nodes_(1) {
    set_screen(to_vec(Display{}.size), {});
}

Widget Tree::add(Kind kind, std::string_view pattern, const WidgetSettings& settings) {
    if (count_ == nodes_.size()) nodes_.emplace_back();
    Node& node = nodes_[count_];
    static_cast<NodeState&>(node) = {.kind = kind, .settings = settings};
    if (node.parent() >= count_) node.settings.in = {};
    node.ordinal = nodes_[node.parent()].children++;
    node.markers.clear();
    node.pattern.reserve(text_room);
    node.pattern = pattern;
    node.text.reserve(text_room);
    node.text.clear();
    if (kind != Kind::image) fill_in_numbers(pattern, {}, node.text);
    node.letters = count_letters(node.text);
    // A number needs more room than the 0 that it starts as.
    if (node.text != pattern) node.letters.x += 2;
    laid_out_ = false;
    changed = true;
    return {count_++};
}

void Tree::clear() {
    count_ = 1;
    nodes_[0].children = 0;
    focus = held = 0;
    changed = true;
}

void Tree::set_screen(Vec2 size, TextSizes sizes) {
    sizes = filled_in(sizes, size.y);
    if (size == nodes_[0].box.max && sizes == sizes_) return;
    nodes_[0].box = {{}, size};
    sizes_ = sizes;
    laid_out_ = false;
    changed = true;
}

Node* Tree::find(Widget widget) {
    return widget && widget.index < count_ ? &nodes_[widget.index] : nullptr;
}

double Tree::em(TextSize size) const {
    if (size == TextSize::normal) return sizes_.normal;
    if (size == TextSize::title) return 2 * sizes_.heading;
    return size == TextSize::small ? sizes_.small : sizes_.heading;
}

Box Tree::box(std::uint32_t index) const {
    Box box = nodes_[index].box;
    for (auto list = list_around(index); list != 0; list = list_around(list)) {
        box = box + pitch(nodes_[list]) * -nodes_[list].first;
    }
    return box;
}

Box Tree::inside(std::uint32_t index) const {
    return box(index).grown(Vec2{-1, -1} * margin(nodes_[index]));
}

Box Tree::track(std::uint32_t slider) const {
    const Box whole = box(slider);
    const double left = nodes_[slider].pattern.empty() ? em() : whole.size().x * 0.48;
    const double height = std::round(0.6 * em());
    const Vec2 corner = rounded({whole.min.x + left, whole.center().y - height / 2});
    return {corner, {whole.max.x - std::round(em()), corner.y + height}};
}

Box Tree::scroll_bar(std::uint32_t list) const {
    const Box room = inside(list);
    const double width = std::max(2.0, std::round(0.3 * em()));
    return nodes_[list].across ? Box{{room.min.x, room.max.y - width}, room.max}
                               : Box{{room.max.x - width, room.min.y}, room.max};
}

bool Tree::in_view(std::uint32_t index) const {
    for (; index != 0; index = nodes_[index].parent()) {
        const Node& parent = nodes_[nodes_[index].parent()];
        const int place = nodes_[index].ordinal - parent.first;
        if (parent.kind == Kind::list && (place < 0 || place >= parent.shown)) return false;
    }
    return true;
}

bool Tree::is_visible(std::uint32_t index) const {
    while (index != 0 && nodes_[index].visible) index = nodes_[index].parent();
    return index == 0;
}

bool Tree::is_enabled(std::uint32_t index) const {
    while (index != 0 && nodes_[index].enabled) index = nodes_[index].parent();
    return index == 0;
}

std::uint32_t Tree::list_around(std::uint32_t index) const {
    do {
        index = nodes_[index].parent();
    } while (index != 0 && nodes_[index].kind != Kind::list);
    return index;
}

void Tree::scroll(std::uint32_t list, int first) {
    Node& node = nodes_[list];
    change(node.first, std::clamp(first, 0, std::max(node.children - node.shown, 0)));
}

void Tree::scroll_to(std::uint32_t index) {
    for (; index != 0; index = nodes_[index].parent()) {
        const Node& item = nodes_[index];
        const Node& list = nodes_[item.parent()];
        if (list.kind != Kind::list) continue;
        scroll(item.parent(), std::clamp(list.first, item.ordinal - list.shown + 1, item.ordinal));
    }
}

TextSizes filled_in(TextSizes sizes, double screen_height) {
    if (!(sizes.normal > 0)) sizes.normal = std::max(8.0, std::round(screen_height / 30));
    if (!(sizes.small > 0)) sizes.small = sizes.normal * 0.8;
    if (!(sizes.heading > 0)) sizes.heading = sizes.normal * 2;
    return sizes;
}

Vec2 anchor_point(Anchor anchor) {
    return to_vec({static_cast<int>(anchor) % 3, static_cast<int>(anchor) / 3}) / 2;
}

}  // namespace sw::ui
