#include "editor_ui/editor_tool.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/platform/clock.hpp"

#include "editor_ui/filing.hpp"
#include "editor_ui/panels.hpp"
#include "editor_ui/playing.hpp"
#include "editor_ui/tools.hpp"

namespace sw::editor_ui {
namespace {

/// Some desktops say nothing of a dense display, but a window that is very tall does.
float scale_for(Workshop& shop, double magnification) {
    const double by_height = std::floor(shop.window().size_pixels().y / 1000.0 * 2) / 2;
    return static_cast<float>(std::max<double>(shop.density(), by_height) * magnification);
}

bool is_of_pointer(const Event& event) {
    return event.kind == Event::Kind::pointer_button || event.kind == Event::Kind::wheel;
}

}  // namespace

EditorTool::EditorTool(Workshop& workshop) : shop_(workshop) {
    const std::optional<std::filesystem::path>& wanted = shop_.settings().edit;
    if (!wanted) return;
    if (!wanted->empty()) open_level(desk(), *wanted);
    start_editing(desk());
    shop_.window().maximize();
    shop_.renderer().warm_up();
}

EditorTool::~EditorTool() = default;

Desk& EditorTool::desk() {
    if (!desk_) desk_ = std::make_unique<Desk>(shop_);
    return *desk_;
}

bool EditorTool::shows_anything() const {
    return desk_ && (desk_->editing || desk_->inspecting || !desk_->dialogs.empty() ||
                     desk_->seconds < desk_->message_until);
}

bool EditorTool::take_key_in_game(const Event& event) {
    if (event.kind != Event::Kind::key || event.value == 0) return false;
    const bool inspecting = desk_ && desk_->inspecting;
    if (event.key == Key::f2) {
        try {
            start_editing(desk());
        } catch (const Error& error) {
            shop_.notices().show(error.problem());
        }
    } else if (event.key == Key::f4 && !alt_held_) {
        desk().inspecting = !inspecting;
        desk().paused = false;
    } else if (event.key == Key::f5 && desk_ && desk_->draft) {
        play(*desk_, {});
    } else if (event.key == Key::f7 && inspecting) {
        desk_->paused = !desk_->paused;
    } else if (event.key == Key::f8 && inspecting) {
        desk_->paused = desk_->steps = true;
    } else {
        return false;
    }
    return true;
}

bool EditorTool::handle(const Event& event) {
    if (event.kind == Event::Kind::key && event.key == Key::left_alt) alt_held_ = event.value > 0;
    if (event.kind == Event::Kind::focus_lost) alt_held_ = false;
    if (event.kind == Event::Kind::key && event.key == Key::f11) return false;
    const bool has_all = desk_ && (desk_->editing || !desk_->dialogs.empty());
    if (!has_all && take_key_in_game(event)) return true;
    if (!has_all && !(desk_ && desk_->inspecting)) return false;
    last_event_seconds_ = clock_seconds();
    desk_->gui.take(event);
    if (has_all) return true;
    if (is_of_pointer(event)) return desk_->paused || desk_->gui.wants_pointer();
    return event.kind != Event::Kind::pointer_move && desk_->gui.wants_keys();
}

void EditorTool::show_over_game() {
    Desk& desk = *desk_;
    const Vec2 window = from_im(ImGui::GetIO().DisplaySize);
    if (desk.inspecting) attempt(desk, [&] { show_live_panel(desk); });
    show_message(desk, {window.x / 2, window.y});
    attempt(desk, [&] { desk.dialogs.show(); });
    if (desk.later) attempt(desk, std::exchange(desk.later, nullptr));
}

/// Where presenting does not wait for the display, an editor at rest must not keep a core busy.
void EditorTool::rest() {
    const double now = clock_seconds();
    if (last_event_seconds_ < last_frame_seconds_ && !shop_.window().is_offscreen()) {
        const double pace = now - last_event_seconds_ > 1 ? 1.0 / 20 : 1.0 / 60;
        sleep_seconds(last_frame_seconds_ + pace - now);
    }
    last_frame_seconds_ = clock_seconds();
}

void EditorTool::name_window() {
    const Desk& desk = *desk_;
    const bool modified = desk.draft && desk.document().modified();
    std::string title = shop_.playthrough().files().settings.title;
    if (desk.editing) {
        title = fmt::format("{}{} - Scrollwork editor", to_utf8(desk.draft->file.path().filename()),
                            modified ? "*" : "");
    }
    if (title != title_) shop_.window().set_title(title_ = title);
}

void EditorTool::update(double seconds) {
    if (!desk_) return;
    Desk& desk = *desk_;
    desk.seconds += seconds;
    if (const std::optional<double> asked = std::exchange(desk.play_asked_seconds, {})) {
        say(desk, fmt::format("F2 edits, F4 inspects.  Started in {:.0f} ms",
                              (clock_seconds() - *asked) * 1000));
    }
    if (desk.editing) rest();
    // The game has ended itself, and the user has chosen not to quit.
    if (shop_.playthrough().over() && desk.draft && desk.dialogs.empty()) desk.editing = true;
    const Stage* stage = shop_.playthrough().stage();
    const std::int64_t tick = stage != nullptr ? stage->tick() : 0;
    if (std::exchange(last_tick_, tick) != tick) desk.steps = false;
    try {
        if (desk.draft) look_after_files(desk);
    } catch (const Error& error) {
        say(desk, to_string(error.problem()), ink::caution);
    }
    if (shows_anything()) {
        desk.gui.run(seconds, scale_for(shop_, desk.habits.magnification),
                     [&] { desk.editing ? show_editor(desk) : show_over_game(); });
    }
    const bool takes_events = desk.editing || desk.inspecting || !desk.dialogs.empty();
    if (std::exchange(took_events_, takes_events) && !takes_events) desk.gui.let_go();
    name_window();
}

bool EditorTool::pauses_game() const {
    return desk_ && ((desk_->paused && !desk_->steps) || !desk_->dialogs.empty());
}

bool EditorTool::hides_game() const {
    return desk_ && desk_->editing;
}

bool EditorTool::may_quit() {
    if (!desk_ || !desk_->draft || !desk_->document().modified()) return true;
    ask_to_quit(*desk_);
    return false;
}

int EditorTool::draw(const FrameSettings& over) {
    if (!shows_anything()) return 0;
    const int draw_calls = desk_->editing ? draw_level(*desk_, over.pixels) : 0;
    return draw_calls + desk_->gui.paint();
}

}  // namespace sw::editor_ui
