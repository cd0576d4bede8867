// Entering, leaving, suspending and reloading levels.
#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "app/file_bytes.hpp"
#include "app/playthrough.hpp"

namespace sw {
namespace {

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code error;
    return std::filesystem::equivalent(a, b, error);
}

/// Puts the player and the camera of `to` where those of `from` are.
void carry_place(const Stage& from, Stage& to) {
    const auto* before = from.world().find<Placement>(from.player());
    auto* after = to.world().find<Placement>(to.player());
    if (before == nullptr || after == nullptr) return;
    after->teleport(before->position);
    to.camera().jump_to(from.camera().center);
    to.keep_changes();
}

}  // namespace

int Playthrough::level_count() const {
    return static_cast<int>(files_.settings.levels.size());
}

const std::filesystem::path& Playthrough::level_file(int number) const {
    if (number >= 1 && number <= level_count()) return files_.settings.levels[number - 1];
    const std::filesystem::path& listed_in = files_.settings.file;
    throw Error({listed_in.empty() ? game_.hooks().source : listed_in},
                fmt::format("there is no level {}: the game has {}, and game.toml lists them as "
                            "`levels`",
                            number, level_count()));
}

LiveLevel Playthrough::make_live(const GameFiles& files, std::shared_ptr<const Level> level,
                                 const std::string& spot) const {
    const GameSettings& settings = files.settings;
    const auto whole = [](const std::filesystem::path& path) {
        return absolute(path).lexically_normal();
    };
    LiveLevel live{.level = std::move(level), .spot = spot};
    live.path = to_utf8(whole(live.level->file).lexically_proximate(whole(files.folder / ".")));
    for (int number = static_cast<int>(settings.levels.size()); number > 0; --number) {
        if (is_same_file(settings.levels[number - 1], live.level->file)) live.number = number;
    }
    live.stage = std::make_unique<Stage>(live.level, files.rules,
                                         StageSettings{.seed = seed_,
                                                       .view_size = to_vec(settings.display.size),
                                                       .pixel_art = settings.display.pixel_art,
                                                       .role_names = settings.roles,
                                                       .start_spot = spot,
                                                       .folder = files.folder,
                                                       .board = board_,
                                                       .rewind = settings.rewind});
    for (const Problem& warning : live.stage->warnings()) Notices::warn(warning);
    return live;
}

LiveLevel Playthrough::load_live(const std::filesystem::path& file, const std::string& spot) {
    save();
    for (const std::shared_ptr<const Level>& loaded : {live_.level, files_.only_level}) {
        if (loaded && is_same_file(loaded->file, file)) return make_live(files_, loaded, spot);
    }
    return make_live(files_, read_level(file, files_.settings), spot);
}

void Playthrough::take_over(LiveLevel next, const Rules& rules) {
    around_.on_level(next.stage ? &next : nullptr, rules);
    end();
    live_ = std::move(next);
    outcome_seen_ = Outcome::playing;
}

void Playthrough::end() {
    save();
    if (!live_.stage) return;
    for (const Problem& refusal : live_.stage->refusals()) Notices::warn(refusal);
}

void Playthrough::save() {
    around_.progress.keep(*board_);
}

void Playthrough::suspend() {
    if (!live_.stage) return;
    std::string bytes;
    append_text(bytes, live_.path);
    append_text(bytes, live_.spot);
    around_.progress.keep_suspended(bytes + live_.stage->save());
}

bool Playthrough::can_resume() const {
    return !around_.progress.suspended().empty();
}

LiveLevel Playthrough::load_suspended() {
    ByteCursor cursor{around_.progress.suspended()};
    const std::filesystem::path file = files_.folder / to_path(cursor.text());
    LiveLevel live = load_live(file, cursor.text());
    // Progress made since then is newer than the suspended level's copy of it.
    const std::string newest = board_->save_persistent();
    live.stage->resume(cursor.rest);
    board_->load_persistent(newest);
    live.stage->keep_changes();
    return live;
}

void Playthrough::reload(GameFiles files, std::shared_ptr<const Level> level, bool keep_state) {
    if (level) {
        const std::string state = live_.stage->save();
        const Outcome seen = outcome_seen_;
        try {
            LiveLevel next = make_live(files, std::move(level), live_.spot);
            if (keep_state) {
                next.stage->resume(state);
            } else {
                carry_place(*live_.stage, *next.stage);
            }
            take_over(std::move(next), files.rules);
        } catch (const Error&) {
            live_.stage->resume(state);  // The new stage has had the blackboard.
            throw;
        }
        if (keep_state) outcome_seen_ = seen;
    }
    files_ = std::move(files);
    files_.only_level.reset();
    apply_tuning(game_, files_);
}

}  // namespace sw
