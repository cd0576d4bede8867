// Entering, leaving, suspending and reloading levels.
#include <utility>

#include <fmt/format.h>

#include "scrollwork/app/shipping.hpp"
#include "scrollwork/core/files.hpp"

#include "app/board_fields.hpp"
#include "app/file_bytes.hpp"
#include "app/fingerprint.hpp"
#include "app/near_misses.hpp"
#include "app/new_code.hpp"
#include "app/playthrough.hpp"

namespace sw {
namespace {

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
    std::error_code error;
    return a == b || std::filesystem::equivalent(a, b, error);  // A new level has no file yet.
}

/// Puts the player and the camera of `to` where those of `from` are.
void carry_place(const Stage& from, Stage& to) {
    const auto* before = from.world().find<Placement>(from.player());
    auto* after = to.world().find<Placement>(to.player());
    if (before == nullptr || after == nullptr) return;
    after->teleport(before->position);
    to.camera().jump_to(from.camera().center);
}

void put_players(Stage& stage, Vec2 feet) {
    stage.world().each<Player, Placement>([&](Player&, Placement& at) { at.teleport(feet); });
    // One can arrive on a door, which must then wait to be left.
    stage.world().each<Door>([](Door& door) { door.armed = false; });
    stage.camera().jump_to(feet);
    stage.keep_changes();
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
                                 int number, const std::string& spot) {
    const GameSettings& settings = files.settings;
    const auto whole = [](const std::filesystem::path& path) {
        return absolute(path).lexically_normal();
    };
    forget_level_handles(*board_);
    LiveLevel live{.level = std::move(level), .spot = spot, .board_at_entry = pack_board(*board_)};
    live.path = to_utf8(whole(live.level->file).lexically_proximate(whole(files.folder / ".")));
    // A level that is listed twice keeps the number that it was asked for by.
    for (int listed = static_cast<int>(settings.levels.size()); listed > 0; --listed) {
        if (!is_same_file(settings.levels[listed - 1], live.level->file)) continue;
        live.number = listed;
        if (listed == number) break;
    }
    const struct Entering {
        ~Entering() { number.reset(); }
        std::optional<int>& number;
    } entering{entering_ = live.number};
    live.stage = std::make_unique<Stage>(live.level, files.rules,
                                         StageSettings{.seed = seed_,
                                                       .view_size = to_vec(settings.display.size),
                                                       .pixel_art = settings.display.pixel_art,
                                                       .role_names = settings.roles,
                                                       .start_spot = spot,
                                                       .folder = files.folder,
                                                       .board = board_,
                                                       .wake_near = settings.wake_near,
                                                       .wake_margin = settings.wake_margin,
                                                       .rewind = settings.rewind,
                                                       .terrain = settings.terrain});
    for (const Problem& warning : live.stage->warnings()) Notices::warn(warning);
    return live;
}

std::shared_ptr<const Level> Playthrough::level_from(const std::filesystem::path& file) const {
    for (const std::shared_ptr<const Level>& loaded : {stand_in, live_.level, files_.only_level}) {
        if (loaded && is_same_file(loaded->file, file)) return loaded;
    }
    std::shared_ptr<const Level> level = read_level(file, files_.settings);
    if (is_shipped()) return level;
    for (const Problem& slip : near_misses(*level, files_.rules, files_.settings.roles)) {
        Notices::warn(slip);
    }
    return level;
}

void Playthrough::enter_or_stay(const Rules& rules, const std::function<LiveLevel()>& make) {
    save();
    const std::string board = pack_board(*board_);
    const Snapshot moment = live_.stage ? live_.stage->snapshot() : Snapshot();
    try {
        take_over(make(), rules);
    } catch (const Error&) {
        // The new stage's hooks have had the blackboard.
        unpack_board(*board_, board, BoardFields::all);
        if (live_.stage) live_.stage->restore(moment);
        throw;
    }
}

void Playthrough::move_to(const std::string& spot) {
    Stage& stage = *live_.stage;
    const std::optional<Vec2> feet = stage.spot(spot);
    if (!feet) {
        throw Error({live_.level->file},
                    fmt::format("a door leads to \"{}\", but no object has that name", spot));
    }
    put_players(stage, *feet);
}

void Playthrough::play_instead(std::shared_ptr<const Level> level, std::optional<Vec2> feet) {
    files_.only_level.reset();
    if (game_.hooks().source.empty()) describe_level(files_, *level);
    enter_or_stay(files_.rules, [&] {
        if (live_.stage) unpack_board(*board_, live_.board_at_entry, BoardFields::passing_only);
        LiveLevel next = make_live(files_, std::move(level), live_.number, {});
        if (feet) put_players(*next.stage, *feet);
        return next;
    });
    change_.reset();
    is_darkening_ = false;
    fade_left_ = 0;
    scenes_.clear();
    enter(level_scene_);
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
    save();
    std::string bytes;
    append_text(bytes, live_.path);
    append_number(bytes, live_.number, 4);
    append_text(bytes, live_.spot);
    append_number(bytes, level_fingerprint(*live_.level), 8);
    append_text(bytes, live_.board_at_entry);
    around_.progress.keep_suspended(bytes + live_.stage->save());
}

bool Playthrough::can_resume() const {
    return !around_.progress.suspended().empty();
}

void Playthrough::discard_suspended() {
    around_.progress.keep_suspended({});
}

LiveLevel Playthrough::load_suspended() {
    ByteCursor cursor{around_.progress.suspended()};
    const std::shared_ptr<const Level> level = level_from(files_.folder / to_path(cursor.text()));
    const auto number = static_cast<int>(cursor.number(4));
    const std::string spot = cursor.text();
    if (cursor.number(8) != level_fingerprint(*level)) {
        throw Error({level->file},
                    "the level has changed since the game was suspended in it, so "
                    "that game cannot go on; start the level again");
    }
    const std::string newest = pack_board(*board_);
    unpack_board(*board_, cursor.text(), BoardFields::passing_only);
    LiveLevel live = make_live(files_, level, number, spot);
    live.stage->resume(cursor.rest);
    unpack_board(*board_, newest, BoardFields::persistent_only);
    live.stage->keep_changes();
    return live;
}

void Playthrough::reload(GameFiles files, std::shared_ptr<const Level> level, bool keep_state) {
    if (level) {
        const Outcome seen = outcome_seen_;
        enter_or_stay(files.rules, [&] {
            const std::string state = keep_state ? live_.stage->save() : "";
            const std::string newest = pack_board(*board_);
            unpack_board(*board_, live_.board_at_entry, BoardFields::passing_only);
            LiveLevel next = make_live(files, level, live_.number, live_.spot);
            if (keep_state) {
                next.stage->resume(state);
            } else {
                carry_place(*live_.stage, *next.stage);
            }
            unpack_board(*board_, newest, BoardFields::persistent_only);
            next.stage->keep_changes();
            return next;
        });
        if (keep_state) outcome_seen_ = seen;
    } else if (live_.stage) {
        // Clears the history, which a rewind would step through again with the new tuning.
        live_.stage->restore(live_.stage->snapshot());
    }
    files_ = std::move(files);
    files_.only_level.reset();
    apply_tuning(game_, files_);
}

void Playthrough::reload_code(GameFiles files) {
    save();
    const std::string newest = pack_board(*board_);
    const std::optional<Change> pending = change_;
    const auto old_board = std::exchange(board_, std::make_shared<Blackboard>());
    try {
        files.rules.furnish(*board_);
        const BoardDefaults defaults(files_.rules, *board_);
        around_.progress.fill(*board_);
        unpack_board(*board_, newest, BoardFields::persistent_only);
        unpack_board(*board_, live_.stage ? live_.board_at_entry : newest,
                     BoardFields::passing_only);
        defaults.renew(*board_);
        if (live_.stage) {
            LiveLevel next = make_live(files, live_.level, live_.number, live_.spot);
            // Before its first tick, a level may be half made by the code that has now been mended.
            const bool goes_on =
                live_.stage->tick() > 0 && have_same_cast(*live_.stage, *next.stage);
            if (goes_on) {
                carry_world(*live_.stage, *next.stage);
                defaults.renew(*board_);
                change_ = pending;  // What `on_start` asks for has been done once.
            } else if (live_.stage->tick() > 0) {
                carry_place(*live_.stage, *next.stage);
            }
            unpack_board(*board_, newest, BoardFields::persistent_only);
            next.stage->keep_changes();
            const Outcome seen = outcome_seen_;
            take_over(std::move(next), files.rules);
            if (goes_on) outcome_seen_ = seen;
        }
    } catch (...) {
        board_ = old_board;
        change_ = pending;
        if (live_.stage) live_.stage->restore(live_.stage->snapshot());
        throw;
    }
    files_ = std::move(files);
    files_.only_level.reset();
}

void Playthrough::enter_scenes_again() {
    for (const Scene* scene : scenes_) {
        if (scene->enter && !is_level(scene)) scene->enter(*this);
    }
}

}  // namespace sw
