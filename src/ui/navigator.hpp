#pragma once

#include <optional>

#include "scrollwork/input/record.hpp"

#include "ui/tree.hpp"

namespace sw::ui {

/// Works a tree's controls by the records of its ticks, and by nothing else.
class Navigator {
public:
    explicit Navigator(Tree& tree) : tree_(tree) {}

    UiEvent tick(const InputRecord& input);
    /// Forgets what is held, so that only a new press counts.
    void let_go();

private:
    /// A press of the pointer, which becomes a scroll if it moves along a list.
    struct Drag {
        Vec2 start;
        std::uint32_t list = 0;
        int first = 0;
        bool on_bar = false;  ///< It holds the scroll bar, which moves the other way.
    };

    [[nodiscard]] bool takes_focus(std::uint32_t index) const;
    [[nodiscard]] std::uint32_t control_at(Vec2 point) const;
    [[nodiscard]] std::uint32_t list_at(Vec2 point) const;
    [[nodiscard]] std::uint32_t neighbour(Vec2 way, bool wraps) const;
    void report(UiEvent::Kind kind, std::uint32_t index);
    void move_focus(std::uint32_t index);
    void slide(std::uint32_t slider, double value);
    void scroll(std::uint32_t list, int first);
    void follow_pointer(PointerPoint from, PointerPoint to);
    void drag_to(Vec2 point);
    void turn_wheel(const InputRecord& input);
    void follow_keys(const InputRecord& input);

    Tree& tree_;
    UiEvent event_;
    bool has_slid_ = false;  // In this tick.
    std::optional<Drag> drag_;
    double notches_ = 0;
    std::uint32_t pressed_here_ = 0;  // The actions that went down while it was ticking.
    Vec2 way_;
    int way_ticks_ = 0;
};

}  // namespace sw::ui
