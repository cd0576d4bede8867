#include "scrollwork/ui/ui.hpp"

#include "scrollwork/app/menus.hpp"

#include "python/parts/art.hpp"

namespace sw::python {

enum class WidgetKind { group, row, column, list, label, bar, image, button, slider, map };

bool from_python(py::handle from, Widget& to) {
    to.index = converted<std::uint32_t>(from, "a widget's number");
    return true;
}

py::object to_python(Widget widget) {
    return py::int_(widget.index);
}

}  // namespace sw::python

SW_PYTHON_VALUE(sw::Widget, "int");
SW_PYTHON_ENUM(sw::python::WidgetKind, "group", "row", "column", "list", "label", "bar", "image",
               "button", "slider", "map");
SW_PYTHON_ENUM(sw::Anchor, "top_left", "top", "top_right", "left", "center", "right", "bottom_left",
               "bottom", "bottom_right");
SW_PYTHON_ENUM(sw::TextSize, "normal", "small", "heading", "title");
SW_PYTHON_ENUM(sw::UiEvent::Kind, "none", "moved", "chosen", "changed", "back");

namespace sw::python {
namespace {

/// In the order of `WidgetSettings`.
using GivenSettings = std::tuple<Widget, Anchor, Vec2, Vec2, std::optional<Color>, TextSize,
                                 std::optional<Align>, bool, bool, std::optional<Real>, Rect>;

/// `extent` is how many children a list shows, or how much of the world a map does.
Widget add_widget(Ui& ui, WidgetKind kind, const std::string& words, const GivenSettings& given,
                  Real extent, bool across) {
    const auto& [in, anchor, offset, size, color, text, align, wrap, framed, gap, part] = given;
    for (const int side : {part.width, part.height})
        within(side, 0, max_image_side, "a part's side");
    const WidgetSettings settings{in,    anchor, offset, size, color, text,
                                  align, wrap,   framed, gap,  part};
    switch (kind) {
        case WidgetKind::group: return ui.group(settings);
        case WidgetKind::row: return ui.row(settings);
        case WidgetKind::column: return ui.column(settings);
        case WidgetKind::list: return ui.list(floor_to_int(extent), settings, across);
        case WidgetKind::label: return ui.label(words, settings);
        case WidgetKind::bar: return ui.bar(settings);
        case WidgetKind::image: return ui.image(words, settings);
        case WidgetKind::button: return ui.button(words, settings);
        case WidgetKind::slider: return ui.slider(words, settings);
        case WidgetKind::map: break;
    }
    return ui.map(settings, extent);
}

/// Its lease never ends, but keeps it to the game's thread: adding an image can call OpenGL.
Typed<"NativeUi"> share_ui(const std::shared_ptr<Ui>& ui) {
    return {refer_to(*ui, std::make_shared<Lease>(""), ui)};
}

Result ask_for_result(const Callback& ask, const Stage& stage) {
    using Given = std::tuple<std::optional<std::int64_t>, std::string, std::vector<std::string>>;
    Result result;
    const LookOnly look_only("the function that gives a level's result");
    const py::object answer = ask(wrap(stage));
    guarded([&] {
        std::tie(result.score, result.heading, result.lines) = converted<Given>(answer, "a Result");
    });
    return result;
}

void add_menus(Game& game, const std::string& subtitle, const std::string& footer, AssetPath music,
               const AnyFunction& backdrop, const AnyFunction& result, Real won_delay,
               Real lost_delay, const std::vector<std::string>& actions, bool title_screen,
               bool locks, bool suspends, Anchor title_anchor) {
    MenuSettings settings{.subtitle = subtitle,
                          .footer = footer,
                          .music = std::string(music.view()),
                          .won_delay_seconds = within(won_delay, 0, 3600, "won_delay_seconds"),
                          .lost_delay_seconds = within(lost_delay, 0, 3600, "lost_delay_seconds"),
                          .actions = actions,
                          .title_screen = title_screen,
                          .locks = locks,
                          .suspends = suspends,
                          .title_anchor = title_anchor};
    if (!backdrop.object.is_none()) {
        settings.backdrop = [draw = Callback(backdrop.object)](Canvas& canvas, double seconds) {
            const LookOnly look_only("a backdrop");
            const Loan loan("a backdrop's canvas is good only until that function returns");
            draw(loan.lend(canvas), seconds);
        };
    }
    if (!result.object.is_none()) {
        settings.result = [ask = Callback(result.object)](const Stage& stage) {
            return ask_for_result(ask, stage);
        };
    }
    game.menus(std::move(settings));
}

void bind_widget_values(py::module_& module) {
    def(module, "text", [](const Ui& ui, Widget widget) { return ui.text(widget); });
    def(module, "set_text",
        [](Ui& ui, Widget widget, const std::string& text) { ui.set_text(widget, text); });
    def(module, "set_numbers", [](Ui& ui, Widget widget, const std::vector<double>& numbers) {
        ui.set_numbers(widget, numbers);
    });
    def(module, "value", [](const Ui& ui, Widget widget) { return ui.value(widget); });
    def(module, "set_value", [](Ui& ui, Widget widget, double to) { ui.set_value(widget, to); });
    def(module, "set_color", [](Ui& ui, Widget widget, Color to) { ui.set_color(widget, to); });
    def(module, "set_picture",
        [](Ui& ui, Widget widget, Picture to) { ui.set_picture(widget, to); });
    def(module, "set_flags", [](Ui& ui, Widget widget, bool visible, bool enabled, bool selected) {
        ui.set_visible(widget, visible);
        ui.set_enabled(widget, enabled);
        ui.set_selected(widget, selected);
    });
    def(module, "mark",
        [](Ui& ui, Widget map, Vec2 position, Color color, Real size, Picture picture,
           bool stays_inside) {
            return ui.mark(map, {position, color, size, picture, stays_inside});
        });
    def(module, "box", [](const Ui& ui, Widget widget) { return ui.box(widget); });
    def(module, "world_on_map", world_on_map);
}

void bind_ui(py::module_& module) {
    declare<Ui>(module);
    bind_widget_values(module);
    def(module, "hud_of", [](const Game& game) { return share_ui(game.hooks().uis.front()); });
    def(module, "new_ui", [](Game& game) {
        (void)game.ui();
        return share_ui(game.hooks().uis.back());
    });
    def(module, "add", add_widget);
    def(module, "clear", [](Ui& ui) { ui.clear(); });
    def(module, "tick", [](Ui& ui, const InputRecord& input) {
        const auto [kind, widget] = ui.tick(input);
        return std::tuple(kind, widget);
    });
    def(module, "focus", [](const Ui& ui) { return ui.focus(); });
    def(module, "set_focus", [](Ui& ui, Widget widget) { ui.set_focus(widget); });
    def(module, "at", [](const Ui& ui, Vec2 point) { return ui.at(point); });
    def(module, "text_size", [](const Ui& ui, TextSize size) { return ui.text_size(size); });
    def(module, "draw", [](Ui& ui, Canvas& canvas) { ui.draw(canvas); });
    def(module, "add_menus", add_menus);
}

const Part ui_part("ui", bind_ui);

}  // namespace
}  // namespace sw::python
