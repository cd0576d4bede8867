#include "app/menus/ready_menus.hpp"

#include <utility>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "level/play_area.hpp"

namespace sw {
namespace {

struct ReadyScene {
    const char* name;
    std::unique_ptr<Menu> (*make)(MenuContext&);
    bool has_backdrop = false;  ///< Otherwise it lies over another scene.
    int deaf_ticks = 0;         ///< For how long it ignores input once it opens.
};

/// A result opens by itself, perhaps while the player is still tapping fire.
constexpr int result_deaf_ticks = ticks_per_second / 2;

constexpr std::array<ReadyScene, 7> ready_scenes{{
    {"pause", make_pause_menu},
    {"options", make_options_menu},
    {"controls", make_controls_menu},
    {"won", make_won_menu, false, result_deaf_ticks},
    {"lost", make_lost_menu, false, result_deaf_ticks},
    {"title", make_title_menu, true},
    {"levels", make_levels_menu, true},
}};

void add_scenes(Game& game, bool with_backdrop) {
    for (std::size_t i = 0; i < ready_scenes.size(); ++i) {
        const ReadyScene& ready = ready_scenes[i];
        if (ready.has_backdrop != with_backdrop || game.hooks().scenes.contains(ready.name))
            continue;
        game.scene(
            ready.name,
            {.tick = [i](Director& director,
                         const InputRecord& input) { director.ready_menus().tick(i, input); },
             .draw = [i](const Director& director,
                         Canvas& canvas) { director.ready_menus().draw(i, canvas); },
             .enter = [i](Director& director) { director.ready_menus().enter(i); },
             .see_through = !with_backdrop,
             .is_menu = true});
    }
}

Asset if_there(const std::filesystem::path& folder, std::string_view file) {
    std::error_code error;
    return !file.empty() && exists(folder / to_path(file), error) ? Asset(file) : Asset();
}

}  // namespace

void add_ready_scenes(Game& game) {
    game.scene("level", {});
    add_scenes(game, false);
}

void add_title_scenes(Game& game) {
    add_scenes(game, true);
}

std::optional<Vec2> world_on_map(const Ui& hud, Widget map, const Stage& stage, Vec2 point) {
    if (!hud.box(map).contains(point)) return std::nullopt;
    return hud.world_at(map, point,
                        {play_area(stage.level(), stage.layers()), stage.camera().visible()});
}

ReadyMenus::ReadyMenus(const Game& game, Playthrough& run, Preferences& preferences,
                       LevelCards* cards, std::function<void()> reset_bindings)
    : context_{game,  game.hooks().menus ? *game.hooks().menus : plain_wishes_,
               run,   preferences,
               cards, std::move(reset_bindings)},
      move_sound_(if_there(run.files().folder, "sounds/menu_move.ogg")),
      choose_sound_(if_there(run.files().folder, "sounds/menu_choose.ogg")),
      back_sound_(if_there(run.files().folder, "sounds/menu_back.ogg")),
      music_(if_there(run.files().folder, context_.wishes.music)) {
    check(game, context_.settings());
    for (const std::shared_ptr<Ui>& ui : game.hooks().uis) uis_.push_back(ui.get());
    for (const ReadyScene& scene : ready_scenes) {
        uis_.push_back(&menus_.emplace_back(scene.make(context_))->ui);
    }
    fit();
    // Once built, a menu has the memory to open during play.
    for (std::size_t i = 0; i < menus_.size(); ++i) {
        if (!ready_scenes[i].has_backdrop) menus_[i]->build();
    }
}

void ReadyMenus::check(const Game& game, const GameSettings& settings) {
    if (!game.hooks().menus || std::ssize(settings.levels) <= Records::max_levels) return;
    throw Error({settings.file},
                fmt::format("it lists {} levels, and the ready menus keep records of up to {}",
                            settings.levels.size(), Records::max_levels));
}

void ReadyMenus::fit() {
    const GameSettings& settings = context_.settings();
    for (Ui* ui : uis_) ui->set_screen(to_vec(settings.display.size), settings.theme.sizes);
}

int ReadyMenus::conclude(Stage& stage) {
    const MenuSettings& wishes = context_.wishes;
    const bool won = stage.outcome() == Outcome::won;
    context_.result = wishes.result ? wishes.result(stage) : Result{};
    context_.ticks = stage.tick();
    LevelRecord* record = context_.record(context_.run.level_number());
    context_.before = record != nullptr ? *record : LevelRecord{};
    if (won && record != nullptr) {
        const std::int64_t score = context_.result.score.value_or(0);
        record->best_score = record->won ? std::max(record->best_score, score) : score;
        record->best_ticks =
            record->won ? std::min(record->best_ticks, stage.tick()) : stage.tick();
        record->won = true;
        stage.keep_changes();
    }
    if (won && std::exchange(context_.is_resumed, false)) context_.run.discard_suspended();
    const double seconds = won ? wishes.won_delay_seconds : wishes.lost_delay_seconds;
    return std::max(to_ticks(seconds), 0);
}

void ReadyMenus::leave() {
    const Stage* stage = context_.run.stage();
    const bool is_under_way = stage != nullptr && stage->outcome() == Outcome::playing;
    if (context_.wishes.suspends && is_under_way) context_.run.suspend();
}

void ReadyMenus::end_tick() {
    ++ticks_;
    for (Ui* ui : uis_) {
        const UiEvent::Kind kind = ui->take_event().kind;
        if (kind == UiEvent::Kind::none) continue;
        const Asset sound = kind == UiEvent::Kind::chosen ? choose_sound_
                            : kind == UiEvent::Kind::back ? back_sound_
                                                          : move_sound_;
        if (!sound.empty()) context_.run.cue(Sound{sound});
    }
}

void ReadyMenus::enter(std::size_t scene) {
    if (ready_scenes[scene].has_backdrop && !music_.empty()) context_.run.cue(Music{music_});
    deaf_until_ = ticks_ + ready_scenes[scene].deaf_ticks;
    menus_[scene]->ui.clear();
    menus_[scene]->build();
}

void ReadyMenus::tick(std::size_t scene, const InputRecord& input) {
    if (ticks_ < deaf_until_) return;
    menus_[scene]->respond(menus_[scene]->ui.tick(input), input);
}

void ReadyMenus::draw_backdrop(Canvas& canvas) const {
    if (context_.wishes.backdrop) {
        const DrawLayer layer = canvas.layer();
        context_.wishes.backdrop(canvas, static_cast<double>(ticks_) * tick_seconds);
        // In front of any layers that the game has counted up from its own.
        canvas.set_view({});
        return canvas.set_layer({layer.number + (1 << 19)});
    }
    constexpr int bands = 48;
    const ThemeColors& colors = context_.settings().theme.colors;
    const Vec2 band{canvas.size().x, canvas.size().y / bands};
    canvas.fill({{}, canvas.size()}, colors.track);
    for (int i = 0; i < bands; ++i) {
        canvas.fill(Box::at({0, i * band.y}, band), colors.button.faded(0.2 + 0.6 * i / bands));
    }
}

void ReadyMenus::draw(std::size_t scene, Canvas& canvas) {
    const ReadyScene& ready = ready_scenes[scene];
    if (ready.has_backdrop) draw_backdrop(canvas);
    const Scene* top = context_.run.scenes().back();
    const Scene* own = &context_.game.hooks().scenes.find(std::string_view(ready.name))->second;
    if (top != own && top->is_menu) return;
    if (!ready.has_backdrop)
        canvas.fill({{}, canvas.size()}, context_.settings().theme.colors.veil);
    menus_[scene]->draw(canvas);
}

}  // namespace sw
