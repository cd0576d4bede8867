#include "editor_ui/playing.hpp"

#include <system_error>
#include <utility>

#include "scrollwork/core/files.hpp"
#include "scrollwork/platform/clock.hpp"

#include "editor_ui/filing.hpp"

namespace sw::editor_ui {
namespace {

/// A level that was saved into another folder is still played under its first name.
bool plays_draft(const Desk& desk) {
    const std::shared_ptr<const Level>& level = desk.shop.playthrough().live().level;
    return level != nullptr && level == desk.draft->played.lock();
}

bool is_open(const Desk& desk, const std::filesystem::path& file) {
    if (!desk.draft) return false;
    std::error_code ignored;
    const auto is_it = [&](const std::filesystem::path& own) {
        return own == file || equivalent(own, file, ignored);
    };
    return is_it(desk.draft->file.path()) || (plays_draft(desk) && is_it(desk.level().file));
}

/// Null unless the game is in the level that is open.
const Stage* stage_of_draft(const Desk& desk) {
    const LiveLevel& live = desk.shop.playthrough().live();
    return live.stage && is_open(desk, live.level->file) ? live.stage.get() : nullptr;
}

void look_where_the_game_does(Desk& desk) {
    const Stage* stage = stage_of_draft(desk);
    if (stage == nullptr) return;
    Viewport& view = desk.draft->view;
    if (!std::exchange(desk.draft->framed, true)) {
        const Display& display = desk.shop.playthrough().files().settings.display;
        const Rect screen = letterbox(display, desk.shop.window().size_pixels());
        view.zoom = stage->camera().zoom * screen.height / display.size.y;
    }
    view.center = stage->camera().center;
}

void leave_editor(Desk& desk) {
    desk.editing = false;
    desk.paused = false;
    desk.draft->played_revision = desk.document().revision();
}

}  // namespace

void start_editing(Desk& desk) {
    const Playthrough& game = desk.shop.playthrough();
    std::filesystem::path file = game.live().level ? game.live().level->file : "";
    if (file.empty() && !desk.draft) {
        const std::vector<std::filesystem::path>& levels = game.files().settings.levels;
        file = levels.empty() ? game.files().folder / "level.tmx" : levels.front();
    }
    const auto open = [&desk, file] {
        open_level(desk, file);
        desk.draft->played_revision = desk.document().revision();
        look_where_the_game_does(desk);
    };
    if (!desk.draft) {
        open();
    } else if (file.empty() || is_open(desk, file)) {
        look_where_the_game_does(desk);
    } else {
        when_settled(desk, "editing " + to_utf8(file.filename()), open);
    }
    desk.editing = true;
    desk.message_until = 0;
}

void play(Desk& desk, std::optional<Vec2> feet) {
    const double start = clock_seconds();
    const Document& document = desk.document();
    Playthrough& game = desk.shop.playthrough();
    desk.draft->file.autosave_soon(document.work());
    try {
        desk.shop.play(document.snapshot(), feet);
    } catch (const Error& error) {
        // The lines of the file say nothing about edits.
        const bool is_own = error.problem().place.file == desk.level().file;
        return desk.dialogs.tell("The level cannot be played",
                                 is_own ? error.problem().cause : to_string(error.problem()));
    }
    desk.draft->played = document.snapshot();
    game.stand_in = document.modified() ? document.snapshot() : nullptr;
    leave_editor(desk);
    desk.message_until = 0;
    desk.play_asked_seconds = start;
}

void go_on_playing(Desk& desk) {
    const Stage* stage = desk.shop.playthrough().over() ? nullptr : stage_of_draft(desk);
    if (stage != nullptr && desk.draft->played_revision == desk.document().revision()) {
        desk.message_until = 0;
        return leave_editor(desk);
    }
    const bool goes_on = stage != nullptr && stage->outcome() == Outcome::playing;
    const Placement* place = goes_on ? stage->world().find<Placement>(stage->player()) : nullptr;
    play(desk, place != nullptr ? std::optional(place->position) : std::nullopt);
}

}  // namespace sw::editor_ui
