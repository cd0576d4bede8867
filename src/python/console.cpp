// The console's keys and picture. python/scrollwork/_console edits and runs the text.
#include "python/console.hpp"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "scrollwork/platform/folders.hpp"

#include "app/tool.hpp"

namespace sw::embedded {
std::span<const unsigned char> console_font();
}

namespace sw::python {
namespace {

/// As `Console.press` knows it; empty for one that it has no use for.
std::string console_key_name(const Event& event) {
    switch (event.key) {
        case Key::enter:
        case Key::keypad_enter: return "enter";
        case Key::backspace: return "backspace";
        case Key::del: return "delete";
        case Key::tab: return "tab";
        case Key::left: return "left";
        case Key::right: return "right";
        case Key::up: return "up";
        case Key::down: return "down";
        case Key::home: return "home";
        case Key::end: return "end";
        case Key::page_up: return "page_up";
        case Key::page_down: return "page_down";
        default: break;
    }
    const bool is_letter = event.symbol >= 'a' && event.symbol <= 'z';
    return is_letter ? std::string(1, static_cast<char>(event.symbol)) : "";
}

Color color_of_ink(std::string_view ink) {
    return Color::rgb(ink == "typed"   ? 0xf4f1ea
                      : ink == "error" ? 0xff8f87
                      : ink == "hint"  ? 0x8d96b3
                                       : 0xa9e0b0);
}

class ConsoleTool final : public Tool {
public:
    ConsoleTool(Workshop& workshop, py::object open)
        : workshop_(workshop), open_(std::move(open)) {}

    bool handle(const Event& event) override {
        bool is_taken = true;
        reported([&] { is_taken = take(event); });
        return is_taken;
    }

    int draw(const FrameSettings& over) override {
        if (!is_shown_) return 0;
        Renderer& renderer = workshop_.renderer();
        if (!font_) font_ = renderer.add_font(embedded::console_font());
        Canvas& canvas = renderer.begin_frame(over);
        reported([&] { draw_rows(canvas); });
        return renderer.end_frame().draw_calls;
    }

private:
    /// What is typed never raises this far, but an interrupt or a broken installation can.
    template <class Work>
    void reported(const Work& work) {
        try {
            work();
        } catch (const std::exception& error) {
            is_shown_ = false;
            workshop_.notices().show({{}, std::string("the console has closed: ") + error.what()});
        }
    }

    [[nodiscard]] std::optional<std::filesystem::path> history_file() const {
        try {
            return user_cache_folder(workshop_.playthrough().files().saves_name) /
                   "console-history";
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    [[nodiscard]] bool holds(Key key) const { return held_[static_cast<std::size_t>(key)]; }
    [[nodiscard]] bool holds_shift() const {
        return holds(Key::left_shift) || holds(Key::right_shift);
    }

    bool take(const Event& event) {
        switch (event.kind) {
            case Event::Kind::focus_lost: held_.reset(); return false;
            case Event::Kind::key:
            case Event::Kind::key_repeat: return take_key(event);
            case Event::Kind::text:
                if (is_shown_ && !is_toggling_) console_.attr("type")(event.text.data());
                return is_shown_;
            case Event::Kind::wheel:
                if (is_shown_) console_.attr("scroll")(std::lround(3 * event.value));
                return is_shown_;
            default: return false;
        }
    }

    bool take_key(const Event& event) {
        held_[static_cast<std::size_t>(event.key) % key_limit] = event.value > 0;
        if (event.value == 0) return false;
        is_toggling_ =
            (event.key == Key::grave && !holds_shift()) || (is_shown_ && event.key == Key::escape);
        if (is_toggling_ && event.kind == Event::Kind::key) {
            if (!console_) console_ = open_(history_file());
            is_shown_ = !is_shown_;
        }
        if (is_toggling_) return true;
        if (!is_shown_ || (event.key >= Key::f1 && event.key <= Key::f12)) return false;

        // Windows reports AltGr as Ctrl and Alt.
        const bool control =
            (holds(Key::left_ctrl) || holds(Key::right_ctrl)) && !holds(Key::right_alt);
        const std::string name = console_key_name(event);
        if (control && name == "v") {
            const std::string copied = workshop_.window().clipboard();
            console_.attr("type")(py::bytes(copied).attr("decode")("utf-8", "replace"));
        } else if (name.size() > 1 || (control && !name.empty())) {
            press(name, control);
        }
        return true;
    }

    void press(const std::string& name, bool control) {
        Playthrough& playthrough = workshop_.playthrough();
        const std::uint64_t hash = playthrough.hash();
        const std::uint64_t writes = Lease::writes;
        const bool assigned = console_.attr("press")(name, control, holds_shift()).cast<bool>();
        if (!assigned && writes == Lease::writes && hash == playthrough.hash()) return;
        workshop_.spoil_recording("the console changed the game");
        if (Stage* stage = playthrough.stage()) stage->keep_changes();
    }

    void draw_rows(Canvas& canvas) {
        const double unit = workshop_.density();
        TextStyle style{.font = *font_, .size = 15 * unit, .kerning = false};
        const Vec2 cell{canvas.measure("M", style).size().x, 19 * unit};
        const Vec2 margin{12 * unit, 8 * unit};
        const Point grid = floor_to_point((canvas.size() * Vec2{1, 0.45} - margin * 2) / cell);
        const int rows = std::max(grid.y, 2);
        const py::tuple screen = console_.attr("screen")(std::max(grid.x, 8), rows);

        const Box panel{{}, {canvas.size().x, rows * cell.y + 2 * margin.y}};
        canvas.fill(panel, Color::rgb(0x11131c, 232));
        canvas.fill(Box::at({0, panel.max.y}, {panel.max.x, 2 * unit}), Color::rgb(0xffb454));
        Vec2 pen = margin;
        for (const py::handle row : screen[0]) {
            style.color = color_of_ink(row[py::int_(1)].cast<std::string>());
            canvas.text(row[py::int_(0)].cast<std::string>(), pen, style);
            pen.y += cell.y;
        }
        const Point caret{screen[1].cast<int>(), screen[2].cast<int>()};
        if (caret.y >= rows) return;
        canvas.fill(Box::at(margin + to_vec(caret) * cell, {2 * unit, cell.y}),
                    Color::rgb(0xffb454));
    }

    Workshop& workshop_;
    py::object open_;
    py::object console_;
    std::optional<Font> font_;
    std::bitset<key_limit> held_;
    bool is_shown_ = false;
    bool is_toggling_ = false;  // The text that follows that key is not for the prompt.
};

/// `open` makes the `Console`, from the file of its history, when that is first wanted.
}  // namespace

void add_console(Game& game, const py::object& open) {
    game.add_tool(
        [open](Workshop& workshop) { return std::make_unique<ConsoleTool>(workshop, open); });
}

}  // namespace sw::python
