// The plain values that a `Ui` takes and gives.
#pragma once

#include <cstdint>
#include <optional>

#include "scrollwork/gfx/pictures.hpp"
#include "scrollwork/gfx/text_style.hpp"

namespace sw {

/// One thing in a `Ui`. The default is none, or as a parent the screen.
struct Widget {
    std::uint32_t index = 0;

    friend constexpr bool operator==(Widget, Widget) = default;
    constexpr explicit operator bool() const { return index != 0; }
};

// clang-format off
enum class Anchor : std::uint8_t {
    top_left,    top,    top_right,
    left,        center, right,
    bottom_left, bottom, bottom_right,
};
// clang-format on

/// `title` is twice `heading`.
enum class TextSize : std::uint8_t { normal, small, heading, title };

/// Where a widget goes and how it looks, in logical pixels. Each kind takes what applies to it.
struct WidgetSettings {
    Widget in;  ///< Its parent. Any widget can hold others.
    /// The point of the parent that it keeps to. A row or column sets its place along itself.
    Anchor anchor = Anchor::top_left;
    Vec2 offset;  ///< Inwards from the anchor's edges; right or down from a middle.
    Vec2 size;    ///< A side left at 0 follows from the text size, or from the children.
    std::optional<Color> color;  ///< Of text, a bar's fill or an image's tint.
    TextSize text_size = TextSize::normal;
    std::optional<Align> align;  ///< Of text. By default a label's follows its anchor.
    bool wrap = false;           ///< Otherwise text that is wider than a stated size shrinks.
    bool framed = false;         ///< It lies on the theme's panel, with a margin.
    std::optional<double> gap;   ///< Between the children of a row, column or list.
    Rect part;                   ///< Of an image's file; empty for all of it.
};

/// What the player did to a `Ui` in one tick.
struct UiEvent {
    enum class Kind : std::uint8_t {
        none,
        moved,    ///< The focus went to `widget`.
        chosen,   ///< A button was pressed.
        changed,  ///< A slider was moved.
        back,     ///< The action `pause`.
    };

    Kind kind = Kind::none;
    Widget widget;

    [[nodiscard]] constexpr bool chose(Widget button) const {
        return kind == Kind::chosen && widget == button;
    }
    [[nodiscard]] constexpr bool changed(Widget slider) const {
        return kind == Kind::changed && widget == slider;
    }
};

/// What a mini-map is of.
struct MapScope {
    Box world;   ///< All that it can show.
    Box camera;  ///< What is in view. It is framed, and a scrolling map follows it.
};

/// A dot on a mini-map.
struct MapMarker {
    Vec2 position;  ///< In the world.
    Color color;
    double size = 3;            ///< Logical pixels.
    Picture picture;            ///< In place of the dot, at its own size.
    bool stays_inside = false;  ///< Beyond a scrolling map, it waits at the edge.
};

}  // namespace sw
