// The widgets of one Ui, and where they lie. Nothing here knows a font or a renderer.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "scrollwork/ui/theme.hpp"
#include "scrollwork/ui/widget.hpp"

namespace sw::ui {

enum class Kind : std::uint8_t { group, row, column, list, label, bar, image, button, slider, map };

/// What a widget is and shows, but for its texts. It owns no memory.
struct NodeState {
    Kind kind = Kind::group;
    WidgetSettings settings;
    int ordinal = 0;  ///< Among its parent's children.
    int children = 0;
    Point letters;  ///< The columns and lines of its first text.

    double value = 0;
    Picture picture;
    bool visible = true;
    bool enabled = true;
    bool selected = false;

    bool across = false;  ///< Of a row or list: its children go to the right.
    int shown = 0;        ///< Of a list: how many children, from `first`.
    int first = 0;
    double window = 0;  ///< Of a map.

    Vec2 content;           ///< What its children need; of a list, the largest one.
    Vec2 size;              ///< What it needs itself.
    double next = 0;        ///< Where a row or column puts its next child.
    Box box;                ///< As if no list had scrolled.
    std::size_t quads = 0;  ///< How many it last drew.
};

struct Node : NodeState {
    std::string pattern;  ///< The text that it was added with, or an image's file.
    std::string text;
    std::vector<MapMarker> markers;

    [[nodiscard]] std::uint32_t parent() const { return settings.in.index; }
    [[nodiscard]] bool is_control() const { return kind == Kind::button || kind == Kind::slider; }
};

/// Node 0 is the screen, and every other comes after its parent.
class Tree {
public:
    Tree();

    Widget add(Kind kind, std::string_view pattern, const WidgetSettings& settings);
    void clear();
    void set_screen(Vec2 size, TextSizes sizes);

    /// Null for the screen, and for a widget that is not there.
    [[nodiscard]] Node* find(Widget widget);
    [[nodiscard]] Node& operator[](std::uint32_t index) { return nodes_[index]; }
    [[nodiscard]] const Node& operator[](std::uint32_t index) const { return nodes_[index]; }
    [[nodiscard]] std::uint32_t count() const { return count_; }

    /// Gives each node its box, unless they all have it. What follows needs that.
    void lay_out();
    [[nodiscard]] double em(TextSize size = TextSize::normal) const;
    /// Between a node's edge and what it holds.
    [[nodiscard]] double margin(const Node& node) const;
    /// From one child of a list to the next.
    [[nodiscard]] Vec2 pitch(const Node& list) const;
    /// Where it is on the screen, with the lists around it scrolled.
    [[nodiscard]] Box box(std::uint32_t index) const;
    /// The same less its margin.
    [[nodiscard]] Box inside(std::uint32_t index) const;
    /// The part of a slider that its knob moves along.
    [[nodiscard]] Box track(std::uint32_t slider) const;
    [[nodiscard]] Box scroll_bar(std::uint32_t list) const;
    /// Whether no list has scrolled it away.
    [[nodiscard]] bool in_view(std::uint32_t index) const;
    /// Whether it and all around it are visible, and enabled.
    [[nodiscard]] bool is_visible(std::uint32_t index) const;
    [[nodiscard]] bool is_enabled(std::uint32_t index) const;
    /// The nearest list around it, or 0.
    [[nodiscard]] std::uint32_t list_around(std::uint32_t index) const;

    /// As far as the list goes.
    void scroll(std::uint32_t list, int first);
    void scroll_to(std::uint32_t index);

    /// Sets something that shows, and notes whether that is a change.
    template <class T>
    void change(T& member, const T& value) {
        changed = changed || member != value;
        member = value;
    }

    std::uint32_t focus = 0;
    std::uint32_t held = 0;  ///< The control that the pointer went down on.
    bool changed = true;     ///< Since it was drawn.

private:
    [[nodiscard]] double gap(const Node& node) const;
    [[nodiscard]] Vec2 text_size(const Node& node) const;
    [[nodiscard]] Vec2 natural_size(const Node& node) const;
    void measure(Node& node);
    void place(Node& node);

    std::vector<Node> nodes_;  // Those from `count_` on are spare, and keep their memory.
    std::uint32_t count_ = 1;
    TextSizes sizes_;
    bool laid_out_ = false;
};

/// `sizes`, with those left at 0 worked out for a screen of that height.
[[nodiscard]] TextSizes filled_in(TextSizes sizes, double screen_height);

/// From (0, 0) for the top left to (1, 1).
[[nodiscard]] Vec2 anchor_point(Anchor anchor);

[[nodiscard]] inline Vec2 rounded(Vec2 v) {
    return {std::floor(v.x + 0.5), std::floor(v.y + 0.5)};
}

}  // namespace sw::ui
