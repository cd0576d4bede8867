// Rebinding. What the devices say changes only texts here, since no replay holds it.
#include <algorithm>

#include "app/menus/menu.hpp"

namespace sw {
namespace {

/// Someone with only a gamepad or a touch screen has no Escape to cancel with.
constexpr int patience_ticks = 6 * ticks_per_second;

/// `left_shift` becomes `Left shift`.
std::string in_words(std::string_view name) {
    std::string words(name);
    std::replace(words.begin(), words.end(), '_', ' ');
    if (!words.empty() && words[0] >= 'a' && words[0] <= 'z') words[0] -= 'a' - 'A';
    return words;
}

std::string control_in_words(const Control& control) {
    if (control.kind == Control::Kind::pad_axis && control.code < 4) {
        constexpr std::array ways{"right", "left", "down", "up"};
        return std::string(control.code < 2 ? "L stick " : "R stick ") +
               ways[control.code % 2 * 2 + (control.negative ? 1 : 0)];
    }
    const std::string text = to_string(Control{control.kind, control.code});
    const std::string name = in_words(std::string_view{text}.substr(text.find(':') + 1));
    if (control.kind == Control::Kind::mouse) return name + " click";
    return name.starts_with("Dpad") ? "D-pad" + name.substr(4) : name;
}

class ControlsMenu final : public Menu {
public:
    explicit ControlsMenu(MenuContext& context) : Menu(context) {
        const ActionNames& names = context.settings().actions;
        for (const std::string& name : context.wishes.actions) rows_.push_back({names.at(name)});
        if (!rows_.empty()) return;
        for (const std::string& name : names.all()) {
            if (names.at(name) != Action::press) rows_.push_back({names.at(name)});
        }
    }

    void build() override {
        const Widget column = panel("Controls", 30);
        const double row_height = std::round(1.6 * em());
        const double room = screen().y - 11 * em() - 1.25 * ui.text_size(TextSize::heading);
        const int shown = std::clamp(floor_to_int(room / (1.85 * em())), 2, 8);
        const double width = ui.box(column).size().x - 3 * em();
        const auto cell = [&](Widget parent, int number, TextSize size, double inset) {
            constexpr std::array starts{0.0, 0.28, 0.66, 1.0};
            return ui.label(" ",
                            {.in = parent,
                             .anchor = Anchor::left,
                             .offset = {starts[number] * width + inset * em(), 0},
                             .size = {(starts[number + 1] - starts[number]) * width - em() / 2, 0},
                             .text_size = size});
        };
        const Widget header = ui.group({.in = column});
        ui.set_text(cell(header, 1, TextSize::small, 0.7), "Keyboard and mouse");
        ui.set_text(cell(header, 2, TextSize::small, 0.7), "Gamepad");

        const Widget list = ui.list(shown, {.in = column, .gap = 0.25 * em()});
        for (Row& row : rows_) {
            row.button = ui.button("", {.in = list, .size = {0, row_height}});
            ui.set_text(cell(row.button, 0, TextSize::normal, 0.4),
                        in_words(around.settings().actions.name(row.action)));
            row.keys = cell(row.button, 1, TextSize::normal, 0.4);
            row.pad = cell(row.button, 2, TextSize::normal, 0.4);
        }
        hint_ = ui.label(" ", {.in = column, .anchor = Anchor::top, .text_size = TextSize::small});
        const Widget foot = ui.row({.in = column});
        const Vec2 half{std::floor((ui.box(foot).size().x - std::round(0.35 * em())) / 2), 0};
        back_ = ui.button("Back", {.in = foot, .size = half});
        reset_ = ui.button("Reset all", {.in = foot, .size = half});
        ui.set_focus(rows_.front().button);
        show_bindings();
    }

    void respond(UiEvent event, const InputRecord& input) override {
        InputCollector& devices = around.run.devices();
        if (waited_ticks_) {
            // A quick tap is over within its tick.
            const bool tapped = std::any_of(input.points().begin(), input.points().end(),
                                            [](PointerPoint point) { return point.down(); });
            if (++*waited_ticks_ > patience_ticks || tapped || input.pointer.down())
                devices.cancel_bind_next();
            if (!devices.is_binding()) show_bindings();
        }
        if (event.chose(back_) || event.kind == UiEvent::Kind::back) around.run.pop(cut);
        if (!around.reset_bindings) return;
        if (event.chose(reset_)) {
            around.reset_bindings();
            show_bindings();
        }
        for (const Row& row : rows_) {
            if (!event.chose(row.button)) continue;
            devices.bind_next(0, row.action);
            waited_ticks_ = 0;
            ui.set_text(row.keys, "Press a key...");
            ui.set_text(row.pad, "or a button");
            ui.set_text(hint_, row.action == Action::pause ? "Wait to cancel" : "Escape cancels");
        }
    }

private:
    struct Row {
        Action action;
        Widget button;
        Widget keys;
        Widget pad;
    };

    void show_bindings() {
        waited_ticks_.reset();
        ui.set_text(hint_, "Choose an action to give it another key or button");
        for (const Row& row : rows_) {
            std::string keys;
            std::string pad;
            for (const Control& control : around.run.devices().bindings().controls(0, row.action)) {
                using Kind = Control::Kind;
                if (control.kind == Kind::key || control.kind == Kind::mouse) {
                    keys += (keys.empty() ? "" : ", ") + control_in_words(control);
                }
                const bool on_pad =
                    control.kind == Kind::pad_button || control.kind == Kind::pad_axis;
                if (on_pad && pad.empty()) pad = control_in_words(control);
            }
            ui.set_text(row.keys, keys.empty() ? "-" : keys);
            ui.set_text(row.pad, pad.empty() ? "-" : pad);
        }
    }

    std::vector<Row> rows_;
    Widget hint_;
    Widget reset_;
    Widget back_;
    std::optional<int> waited_ticks_;
};

}  // namespace

std::unique_ptr<Menu> make_controls_menu(MenuContext& context) {
    return std::make_unique<ControlsMenu>(context);
}

}  // namespace sw
