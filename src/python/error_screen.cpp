#include "python/error_screen.hpp"

#include <algorithm>
#include <vector>

#include "scrollwork/app/shipping.hpp"

namespace sw::python {
namespace {

struct ReportLine {
    std::string_view text;
    TextStyle style;
    double height = 0;
};

/// Places are dim and code is bright, so that the eye finds the game's own line.
Color ink_for(std::string_view line) {
    if (line.starts_with("    ")) return Color::rgb(0xf2f4f8);
    const bool is_place = line.starts_with("  ") || line.starts_with("Traceback");
    return Color::rgb(is_place ? 0x9aa5bd : 0xff9d8f);
}

/// As many of the last lines as fit, last first.
std::vector<ReportLine> fit_report(Canvas& canvas, std::string_view report, TextStyle style,
                                   double room) {
    std::vector<ReportLine> lines;
    while (!report.empty()) {
        const std::size_t start = report.rfind('\n') + 1;
        const std::string_view text = report.substr(start, 600);
        report = report.substr(0, start > 0 ? start - 1 : 0);
        // Carets line up only in a font of fixed width.
        if (text.find_first_not_of(" ^~") == std::string_view::npos) continue;
        style.color = ink_for(text);
        const double height = canvas.measure(text, style).size().y + style.size / 4;
        room -= height;
        if (room < 0 && !lines.empty()) break;
        lines.push_back({text, style, height});
    }
    return lines;
}

}  // namespace

bool ErrorScreen::handle(const Event& event) {
    if (report_.empty() || event.kind != Event::Kind::key || event.value == 0) return false;
    if (event.key == Key::enter) report_.clear();
    return event.key == Key::enter;
}

int ErrorScreen::draw(const FrameSettings& over) {
    if (report_.empty()) return 0;
    Canvas& canvas = workshop_.renderer().begin_frame(over);
    const Vec2 screen = canvas.size();
    const double em = std::max(std::min(screen.y / 40, screen.x / 70), 11.0);
    const double margin = 2.5 * em;
    canvas.fill({{}, screen}, Color::rgb(0x14161f, 232));
    canvas.fill({{}, {screen.x, em / 3}}, Color::rgb(0xe5533d));
    canvas.text("The game's code has raised an exception", {margin, 1.8 * em},
                {.size = 1.4 * em, .bold = true});

    double y = 4.8 * em;
    const TextStyle style{.size = em, .box = {screen.x - 2 * margin, 0}, .wrap = true};
    const std::vector<ReportLine> lines = fit_report(canvas, report_, style, screen.y - y - 4 * em);
    for (auto line = lines.rbegin(); line != lines.rend(); y += line->height, ++line) {
        canvas.text(line->text, {margin, y}, line->style);
    }
    canvas.text(is_shipped()
                    ? "Press Enter to try to go on."
                    : "Mend the script and save it, or press Enter to try to go on as it is.",
                {margin, screen.y - 2.6 * em}, {.size = 0.9 * em, .color = Color::rgb(0x9aa5bd)});
    return workshop_.renderer().end_frame().draw_calls;
}

}  // namespace sw::python
