#include "ui/navigator.hpp"

#include <utility>

namespace sw::ui {
namespace {

constexpr int first_repeat_ticks = 22;
constexpr int repeat_ticks = 5;
constexpr double slider_steps = 20;
/// A stick must be pushed this far, so that it does not move the focus as it springs back.
constexpr double firm_push = 0.4;

/// How far `to` lies beyond `from` along a unit axis; negative if they overlap on it.
double clearance(Box from, Box to, Vec2 axis) {
    const Vec2 reach = (from.size() + to.size()) / 2;
    return std::abs(dot(to.center() - from.center(), axis)) - std::abs(dot(reach, axis));
}

}  // namespace

bool Navigator::takes_focus(std::uint32_t index) const {
    return tree_[index].is_control() && tree_.is_visible(index) && tree_.is_enabled(index);
}

std::uint32_t Navigator::control_at(Vec2 point) const {
    for (std::uint32_t i = tree_.count() - 1; i > 0; --i) {
        if (takes_focus(i) && tree_.in_view(i) && tree_.box(i).contains(point)) return i;
    }
    return 0;
}

std::uint32_t Navigator::list_at(Vec2 point) const {
    for (std::uint32_t i = tree_.count() - 1; i > 0; --i) {
        const bool scrolls = tree_[i].kind == Kind::list && tree_[i].children > tree_[i].shown;
        if (scrolls && tree_.is_visible(i) && tree_.box(i).contains(point)) return i;
    }
    return 0;
}

std::uint32_t Navigator::neighbour(Vec2 way, bool wraps) const {
    const Box from = tree_.box(tree_.focus);
    const Vec2 side{way.y, way.x};
    const std::uint32_t own_list = tree_.list_around(tree_.focus);
    // Ahead in the same list, then ahead elsewhere, then around from the far end.
    std::pair best{3, 0.0};
    std::uint32_t found = 0;
    for (std::uint32_t i = 1; i < tree_.count(); ++i) {
        const bool in_own_list = own_list != 0 && tree_.list_around(i) == own_list;
        if (!takes_focus(i) || !(in_own_list || tree_.in_view(i))) continue;
        const Box to = tree_.box(i);
        const double aside = clearance(from, to, side);
        if (clearance(from, to, way) < 0 || (way.x != 0 && aside >= 0)) continue;
        const Vec2 step = to.center() - from.center();
        const bool ahead = dot(step, way) > 0;
        if (!ahead && !wraps) continue;
        const std::pair rank{
            !ahead        ? 2
            : in_own_list ? 0
                          : 1,
            dot(step, way) + 2 * std::max(aside, 0.0) + std::abs(dot(step, side)) / 100};
        if (rank < best) {
            best = rank;
            found = i;
        }
    }
    return found;
}

void Navigator::report(UiEvent::Kind kind, std::uint32_t index) {
    // A slider may show a preference, which no replay holds. So whether its value has changed must
    // not decide whether a choice in the same tick counts.
    if (has_slid_ && kind != UiEvent::Kind::changed) return;
    if (event_.kind == UiEvent::Kind::none || event_.kind == UiEvent::Kind::moved) {
        event_ = {kind, {index}};
    }
}

void Navigator::move_focus(std::uint32_t index) {
    if (index == 0 || index == tree_.focus) return;
    tree_.change(tree_.focus, index);
    tree_.scroll_to(index);
    report(UiEvent::Kind::moved, index);
}

void Navigator::slide(std::uint32_t slider, double value) {
    value = std::round(std::clamp(value, 0.0, 1.0) * slider_steps) / slider_steps;
    if (value != tree_[slider].value) report(UiEvent::Kind::changed, slider);
    tree_.change(tree_[slider].value, value);
    has_slid_ = true;
}

void Navigator::scroll(std::uint32_t list, int first) {
    tree_.scroll(list, first);
    if (tree_.in_view(tree_.focus)) return;
    // What cannot be seen must not be chosen: the nearest control that still shows takes over.
    const bool above = tree_.box(tree_.focus).min.x < tree_.box(list).min.x ||
                       tree_.box(tree_.focus).min.y < tree_.box(list).min.y;
    std::uint32_t heir = 0;
    for (std::uint32_t i = 1; i < tree_.count() && !(above && heir != 0); ++i) {
        if (tree_.list_around(i) == list && takes_focus(i) && tree_.in_view(i)) heir = i;
    }
    move_focus(heir);
}

void Navigator::drag_to(Vec2 point) {
    if (tree_[tree_.held].kind == Kind::slider) {
        const Box track = tree_.track(tree_.held);
        if (drag_->start.x >= track.min.x - tree_.em()) {
            return slide(tree_.held, (point.x - track.min.x) / std::max(track.size().x, 1.0));
        }
    }
    if (drag_->list == 0) return;
    const Vec2 pitch = tree_.pitch(tree_[drag_->list]);
    if (drag_->on_bar) {
        const Node& list = tree_[drag_->list];
        const Box bar = tree_.scroll_bar(drag_->list);
        const double share = dot((point - bar.min) / bar.size(), normalized(pitch));
        return scroll(drag_->list, floor_to_int(share * list.children - list.shown / 2.0 + 0.5));
    }
    const double pixels = dot(drag_->start - point, normalized(pitch));
    if (std::abs(pixels) > tree_.em()) tree_.change(tree_.held, 0U);
    if (tree_.held != 0) return;
    scroll(drag_->list, drag_->first + floor_to_int(pixels / length(pitch) + 0.5));
}

void Navigator::follow_pointer(PointerPoint from, PointerPoint to) {
    const Vec2 point = to.position();
    if (to.down() && !from.down()) {
        const std::uint32_t list = list_at(point);
        tree_.change(tree_.held, control_at(point));
        const Vec2 slack = Vec2{0.3, 0.3} * tree_.em();
        drag_ = {
            point, list, tree_[list].first,
            list != 0 && tree_.held == 0 && tree_.scroll_bar(list).grown(slack).contains(point)};
        move_focus(tree_.held);
    }
    if (!drag_) {
        if (!to.down() && point != from.position()) move_focus(control_at(point));
        return;
    }
    drag_to(point);
    if (to.down()) return;
    if (tree_[tree_.held].kind == Kind::button && control_at(point) == tree_.held) {
        report(UiEvent::Kind::chosen, tree_.held);
    }
    drag_.reset();
    tree_.change(tree_.held, 0U);
}

void Navigator::turn_wheel(const InputRecord& input) {
    notches_ += input.wheel();
    const auto whole = static_cast<int>(notches_);
    if (whole == 0) return;
    notches_ -= whole;
    std::uint32_t list = list_at(input.pointer.position());
    if (list == 0) list = tree_.list_around(tree_.focus);
    if (list != 0) scroll(list, tree_[list].first - whole);
}

void Navigator::follow_keys(const InputRecord& input) {
    // A direction that was held before the menu opened belongs to the game.
    pressed_here_ |= input.players[0].pressed_bits;
    const auto push = [&](Action action) {
        return (pressed_here_ & action_bit(action)) != 0 ? input.value(action) : 0;
    };
    const Vec2 lean{push(Action::right) - push(Action::left),
                    push(Action::down) - push(Action::up)};
    Vec2 way = normalized(std::abs(lean.x) > std::abs(lean.y) ? Vec2{lean.x, 0} : Vec2{0, lean.y});
    if (dot(lean, way) < firm_push) way = {};
    way_ticks_ = std::exchange(way_, way) == way ? way_ticks_ + 1 : 0;
    const bool repeats =
        way_ticks_ >= first_repeat_ticks && (way_ticks_ - first_repeat_ticks) % repeat_ticks == 0;

    const Node& focused = tree_[tree_.focus];
    if (input.pressed(Action::pause)) return report(UiEvent::Kind::back, 0);
    if (tree_.focus == 0) return;
    if (input.pressed(Action::jump) && focused.kind == Kind::button) {
        if (!tree_.in_view(tree_.focus)) return tree_.scroll_to(tree_.focus);
        return report(UiEvent::Kind::chosen, tree_.focus);
    }
    if (way == Vec2{} || !(way_ticks_ == 0 || repeats)) return;
    if (focused.kind == Kind::slider && way.x != 0) {
        return slide(tree_.focus, focused.value + way.x / slider_steps);
    }
    move_focus(neighbour(way, way_ticks_ == 0 && way.y != 0));
}

UiEvent Navigator::tick(const InputRecord& input) {
    tree_.lay_out();
    if (!takes_focus(tree_.focus)) {
        std::uint32_t first = 1;
        while (first < tree_.count() && !takes_focus(first)) ++first;
        tree_.change(tree_.focus, first < tree_.count() ? first : 0);
        tree_.scroll_to(tree_.focus);
    }
    event_ = {};
    has_slid_ = false;
    PointerPoint from = input.pointer_before;
    // The button came up while another scene was ticking.
    if (drag_ && !from.down()) let_go();
    for (const PointerPoint to : input.points()) follow_pointer(std::exchange(from, to), to);
    turn_wheel(input);
    // A finger on a control may also lie on the part of the screen that is bound to an action.
    if (tree_.held == 0) follow_keys(input);
    return event_;
}

void Navigator::let_go() {
    drag_.reset();
    tree_.change(tree_.held, 0U);
    pressed_here_ = 0;
    notches_ = 0;
}

}  // namespace sw::ui
