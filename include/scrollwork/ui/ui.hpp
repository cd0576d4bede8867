#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include "scrollwork/input/record.hpp"
#include "scrollwork/ui/theme.hpp"
#include "scrollwork/ui/widget.hpp"

namespace sw {

/// A HUD or a menu: widgets that are added once, and then given values. Where they lie follows from
/// how they were added and from `set_screen` alone, so hits are the same with or without drawing.
/// Calls on a widget that is not there do nothing.
class Ui {
public:
    static constexpr std::size_t max_markers = 1024;  ///< On each map.

    Ui();
    Ui(const Ui&) = delete;
    Ui& operator=(const Ui&) = delete;
    ~Ui();

    // Adding widgets. Later ones cover earlier ones.

    /// Its children keep to their own anchors. It shows nothing unless it is `framed`.
    Widget group(const WidgetSettings& settings = {});
    Widget row(const WidgetSettings& settings = {});
    Widget column(const WidgetSettings& settings = {});
    /// A column, or a row if `across`, that shows `shown` of its children and scrolls to the rest.
    Widget list(int shown, const WidgetSettings& settings = {}, bool across = false);
    /// `text` may have places for `set_numbers`: `{}`, `{06}`, `{.1}`, `{time}` or `{time.2}`.
    Widget label(std::string_view text, const WidgetSettings& settings = {});
    /// It fills from the left or, if it is taller than wide, from the bottom.
    Widget bar(const WidgetSettings& settings = {});
    /// `file`, from the game's folder, fitted into its size. Leave it empty for `set_picture`.
    Widget image(std::string_view file, const WidgetSettings& settings = {});
    Widget button(std::string_view text, const WidgetSettings& settings = {});
    Widget slider(std::string_view text, const WidgetSettings& settings = {});
    /// A mini-map of the whole level or, given a `window`, of that many world pixels across.
    Widget map(const WidgetSettings& settings = {}, double window = 0);
    /// Removes all widgets. Adding as many again allocates nothing.
    void clear();

    // Values. None of these allocates, up to 255 bytes of text, or moves any widget.

    void set_text(Widget widget, std::string_view text);
    /// Fills the places in the text that the widget was added with.
    void set_numbers(Widget widget, std::span<const double> numbers);
    /// The same from single numbers: `set_numbers(label, found, total)`.
    template <class... Numbers>
        requires(std::is_arithmetic_v<Numbers> && ...)
    void set_numbers(Widget widget, Numbers... numbers) {
        const std::array<double, sizeof...(Numbers)> all{static_cast<double>(numbers)...};
        set_numbers(widget, std::span<const double>(all));
    }
    /// Of a bar or a slider, from 0 to 1.
    void set_value(Widget widget, double value);
    void set_color(Widget widget, Color color);
    /// Of an image or a map.
    void set_picture(Widget widget, Picture picture);
    /// A hidden widget hides its children, and keeps its place.
    void set_visible(Widget widget, bool visible);
    /// A disabled button or slider is dimmed, and takes no focus.
    void set_enabled(Widget widget, bool enabled);
    /// Shows a button as if it had the focus: the tool in hand, say.
    void set_selected(Widget widget, bool selected);
    /// Puts a marker on a map for the next `draw`. False if there is no room for it.
    bool mark(Widget map, const MapMarker& marker);

    [[nodiscard]] std::string_view text(Widget widget) const;
    [[nodiscard]] double value(Widget widget) const;
    /// Logical pixels per em, once the screen is set.
    [[nodiscard]] double text_size(TextSize size = TextSize::normal) const;

    // Input.

    /// Moves the focus, and works buttons, sliders and lists. Call it once in each tick of a menu.
    UiEvent tick(const InputRecord& input);
    [[nodiscard]] Widget focus() const;
    /// Scrolls to it, too.
    void set_focus(Widget widget);
    /// Of `Widget{}`, the screen.
    [[nodiscard]] Box box(Widget widget) const;
    /// The topmost button, slider, map or framed widget at a point, hidden or not. No value changes
    /// it, so the simulation may ask it of a HUD.
    [[nodiscard]] Widget at(Vec2 point) const;
    /// The point of the world that a map shows at `point`; empty if that is not on the map.
    [[nodiscard]] std::optional<Vec2> world_at(Widget map, Vec2 point, const MapScope& scope) const;

    // Showing it. The first three are internal: a `Game` calls them for each `Ui` that it made.

    void set_screen(Vec2 size, TextSizes sizes = {});
    /// Loads the files of its images, as adding one then does. The skin must last until the next.
    void set_skin(Skin* skin);
    /// Gives every map its picture, which covers `scope.world`.
    void set_maps(Picture picture, const MapScope& scope);
    /// In logical pixels, and in one draw call. With no skin it draws nothing.
    void draw(Canvas& canvas);

    /// Internal: the most logical pixels that any map gives a pixel of that world, or 0.
    [[nodiscard]] double map_scale(Box world) const;
    /// Internal: how often `draw` has had to make its quads anew.
    [[nodiscard]] std::size_t rebuilds() const;
    /// Internal: what `tick` last returned, once. The engine plays the menu sounds by it.
    [[nodiscard]] UiEvent take_event();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sw
