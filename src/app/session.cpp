#include "scrollwork/app/session.hpp"

#include <utility>

#include <fmt/format.h>

#include "scrollwork/app/shipping.hpp"
#include "scrollwork/core/files.hpp"
#include "scrollwork/platform/clock.hpp"
#include "scrollwork/platform/folders.hpp"

#include "app/free_camera.hpp"
#include "app/host.hpp"
#include "app/input_source.hpp"
#include "app/menus/ready_menus.hpp"
#include "app/new_code.hpp"
#include "app/reloader.hpp"
#include "app/run_course.hpp"
#include "app/run_stats.hpp"
#include "app/soundtrack.hpp"
#include "app/tape.hpp"
#include "app/tick_clock.hpp"
#include "app/tool_rack.hpp"
#include "platform/frame_loop.hpp"

namespace sw {
namespace {

constexpr int unattended_editor_frames = 5;

}  // namespace

struct Session::Parts {
    /// What the tools see of the parts.
    struct Bench final : Workshop {
        explicit Bench(Parts& of) : parts(of) {}

        [[nodiscard]] const Game& game() const override { return parts.game; }
        [[nodiscard]] const RunSettings& settings() const override { return parts.run; }
        [[nodiscard]] Playthrough& playthrough() override { return *parts.playthrough; }
        [[nodiscard]] Notices& notices() override { return parts.notices; }
        [[nodiscard]] Window& window() override { return parts.presenter->window(); }
        [[nodiscard]] Renderer& renderer() override { return parts.presenter->renderer(); }
        [[nodiscard]] int density() const override { return parts.presenter->density(); }
        void spoil_recording(std::string_view cause) override { parts.tape->spoil(cause); }
        void play(std::shared_ptr<const Level> level, std::optional<Vec2> feet) override {
            spoil_recording("the level was edited");
            parts.playthrough->play_instead(std::move(level), feet);
            if (parts.reloader) parts.reloader->forget_changes();
            if (parts.game.hooks().source.empty()) parts.dress();
            parts.take_cues();
            parts.choose_controls();
        }
        void reload_code(Game& running, const Game& newer) override {
            parts.reload_code(running, newer);
        }
        void quit() override { parts.leave(); }

        Parts& parts;
    };

    Parts(const Game& played, RunSettings chosen, Host* runner)
        : game(played), run(std::move(chosen)), host(runner) {
        if (run.demo && !game.hooks().demo) throw Error("this game has no demo to play");
        GameFiles files = read_game_files(game);
        tape.emplace(run, files.settings);
        controls.emplace(game, run, files.settings, *tape, host, notices);
        if (!run.no_draw) open_window(files.settings);
        controls->set_up(presenter ? &presenter->window() : nullptr);

        const Replay* replay = tape->replay();
        const std::uint64_t seed = replay != nullptr ? replay->start.seed : choose_seed(run);
        if (replay != nullptr) {
            progress.unpack(replay->start.saved_state);
        } else if (!run.saves.empty()) {
            progress.open(run.saves);
        } else if (is_played_by_hand(run)) {
            open_saves(files.saves_name);
        }
        controls->start(seed);
        tape->start_recording(files.settings, seed, progress);

        playthrough.emplace(
            game, std::move(files), seed,
            Playthrough::Surroundings{
                progress, controls->devices(),
                [this](const LiveLevel* live, const Rules& rules) { enter(live, rules); },
                [this](const Error& error) { fail(error); },
                [this]() -> ReadyMenus& { return *menus; }});
        preferences.emplace(progress, *playthrough);
        open_menus();
        soundtrack.emplace(*playthrough, run, notices);
        if (presenter && replay == nullptr && !is_shipped())
            reloader.emplace(game, *playthrough, *presenter, notices);
        const std::optional<int> level = run.demo ? run.level.value_or(1) : run.level;
        if (host != nullptr) host->attach(bench);
        if (!run.edit) playthrough->start(replay != nullptr ? tape->first_level() : level);
        tape->note_start();
        take_cues();
        choose_controls();
        if (presenter) tools.fill(bench);
        if (presenter) agree_with_window();
        if (run.edit && !tools.hides_game())
            throw Error("this program was built without the editor");
        if (run.edit && is_unattended(run) && !run.frames) run.frames = unattended_editor_frames;
    }

    void open_window(const GameSettings& settings) {
        presenter.emplace(game, settings, run.headless, notices);
        Window& window = presenter->window();
        if (run.full_screen && !window.is_offscreen()) window.set_full_screen(true);
        if (run.headless || !window.is_offscreen()) return;
        if (do_without_display(run, game, settings)) controls->walk_right_if_idle();
    }

    void open_menus() {
        const GameSettings& settings = playthrough->files().settings;
        std::function<void()> reset_bindings;
        if (run.replay.empty() && run.input.empty() && !run.monkey) {
            reset_bindings = [this, &settings] { controls->reset_bindings(settings); };
        }
        menus.emplace(game, *playthrough, *preferences,
                      presenter ? &presenter->ui().cards() : nullptr, std::move(reset_bindings));
        dress();
    }

    void dress() {
        menus->fit();
        if (!presenter) return;
        presenter->ui().dress(menus->uis(), playthrough->files().settings,
                              presenter->window().size_pixels());
    }

    void open_saves(std::string_view name) {
        try {
            progress.open(user_data_folder(name));
        } catch (const Error& error) {
            Notices::warn({{}, error.problem().cause + "; nothing will be saved"});
        }
    }

    void enter(const LiveLevel* live, const Rules& rules) {
        // A replay may refuse the level, and must do so before any view points at it.
        const bool replays = tape->replay() != nullptr;
        if (live != nullptr && replays) tape->note_level(*live);
        if (presenter) presenter->show(live != nullptr ? live->stage.get() : nullptr, rules);
        if (live != nullptr && !replays) tape->note_level(*live);
        soundtrack->enter(live != nullptr ? live->level.get() : nullptr);
        if (reloader) reloader->watch_afresh();
        if (live == nullptr || !game.hooks().free_camera || live->stage->player()) {
            free_camera.reset();
        } else if (free_camera) {
            free_camera->set_level(*live->level);
        } else {
            free_camera.emplace(*live->level, to_vec(display(true).size));
        }
    }

    void fail(const Error& error) {
        if (is_unattended(run) || tape->replay() != nullptr) throw error;
        notices.show(error.problem());
    }

    /// A free camera fills the window, unless the level says how much of it shows.
    [[nodiscard]] Display display(bool is_free) const {
        const GameFiles& files = playthrough->files();
        if (!is_free || files.states_display || !presenter) return files.settings.display;
        const double zoom = free_camera ? free_camera->camera().zoom : 1;
        return {.size = presenter->window_size(), .smooth = zoom != 1 && zoom < 2};
    }
    [[nodiscard]] Display display() const { return display(free_camera.has_value()); }

    void leave() {
        menus->leave();
        over = true;
    }

    /// The player may never come back, or only after a while.
    void put_aside() {
        playthrough->save();
        preferences->keep();
        pause_play();
    }

    void pause_play() {
        const bool is_playing =
            !playthrough->over() && playthrough->is_level(playthrough->scenes().back());
        if (is_playing && !free_camera && !is_paused()) controls->press_pause();
    }

    void take_events() {
        controls->set_screen(display(), presenter->window().size_pixels());
        const int gamepads = controls->gamepad_count();
        while (const std::optional<Event> event = presenter->window().poll()) {
            if (event->kind == Event::Kind::quit) {
                if (tools.may_quit()) leave();
            } else if (!tools.handle(*event) && !presenter->handle(*event)) {
                controls->devices().handle(*event);
            }
        }
        if (controls->gamepad_count() < gamepads) pause_play();
        const bool is_shown = presenter->window().is_shown();
        if (std::exchange(was_shown, is_shown) && !is_shown) put_aside();
        controls->keep_rebound(playthrough->files().settings);
        agree_with_window();
    }

    void agree_with_window() {
        if (tape->replay() == nullptr) preferences->agree_with(presenter->window());
    }

    void reload() {
        const auto spoil = [this] { tape->spoil("the game's files changed"); };
        if (tools.hides_game() || !reloader->poll(seconds_run, spoil)) return;
        controls->bind(playthrough->files().settings);
        try {
            dress();
        } catch (const Error& error) {
            notices.keep(error.problem());
        }
    }

    void reload_code(Game& running, const Game& newer) {
        GameFiles files = read_game_files(newer);
        ReadyMenus::check(newer, files.settings);
        apply_tuning(newer, files);
        tape->spoil("the game's code changed");
        playthrough->reload_code(std::move(files));
        if (presenter) presenter->ui().undress();
        take_code(running, newer);
        controls->bind(playthrough->files().settings);
        try {
            open_menus();
            playthrough->enter_scenes_again();
            if (presenter) presenter->load_game_art();
            if (presenter) presenter->ui().show(playthrough->stage());
        } catch (const Error& error) {
            notices.keep(error.problem());
        }
    }

    [[nodiscard]] bool is_paused() const {
        return tools.pauses_game() || (host != nullptr && host->is_halted());
    }

    void tick() {
        over = over || tape->played_out();
        if (over || is_paused()) return;
        if (playthrough->over()) {
            if (!controls->outlasts_quitting()) return;
            playthrough->start({});
            tape->note_start();
        }
        // The console and tests cue between ticks, and a tick begins by clearing the cues.
        const Stage* stage = playthrough->stage();
        if (stage != nullptr && stage->cues().use().used > 0) take_cues(false);
        const InputRecord input = controls->next_record(*playthrough, !free_camera);
        if (free_camera && input.pressed(Action::pause)) {
            over = tools.may_quit();
            return;
        }
        if (free_camera) free_camera->tick(input, to_vec(display().size));
        playthrough->tick(input);
        menus->end_tick();
        tape->note_tick(input, *playthrough);
        controls->note_tick(*playthrough);
        take_cues();
        choose_controls();
        ++ticks;
        const bool has_quit =
            playthrough->over() && !controls->outlasts_quitting() && tools.may_quit();
        over = has_quit || tape->played_out() || has_run_its_course();
    }

    void choose_controls() {
        if (playthrough->over()) return;
        controls->devices().use_menu_controls(playthrough->scenes().back()->is_menu);
    }

    void take_cues(bool after_tick = true) {
        soundtrack->take_cues(after_tick);
        Stage* stage = playthrough->stage();
        if (stage == nullptr) return;
        if (presenter) presenter->take_cues(after_tick && playthrough->stage_moved());
        stage->cues().clear();
    }

    [[nodiscard]] bool has_run_its_course() const {
        const Stage* stage = playthrough->stage();
        const Outcome outcome = stage != nullptr ? stage->outcome() : Outcome::playing;
        return sw::has_run_its_course(run, {ticks, outcome, controls->script_finished()});
    }

    [[nodiscard]] double driver_seconds() const {
        return presenter ? presenter->driver_seconds() : 0;
    }

    int draw(double fraction) {
        const Outlook outlook{display(), is_paused() ? 1 : fraction,
                              free_camera ? &free_camera->camera() : nullptr};
        const int draw_calls = tools.hides_game() ? 0 : presenter->draw(*playthrough, outlook);
        return draw_calls + tools.draw(presenter->window().size_pixels());
    }

    void write_stats() const {
        const Monkey* monkey = controls->monkey();
        write_file(run.stats, stats.json(playthrough->stage(), playthrough->hash(),
                                         monkey != nullptr ? monkey->json() : ""));
    }

    const Game& game;
    RunSettings run;
    Host* host;
    Notices notices;
    Progress progress{notices};
    std::optional<Tape> tape;
    std::optional<InputSource> controls;
    std::optional<Playthrough> playthrough;
    std::optional<Preferences> preferences;
    std::optional<ReadyMenus> menus;
    std::optional<Presenter> presenter;  // After the playthrough, so that its view goes first.
    std::optional<Soundtrack> soundtrack;
    std::optional<Reloader> reloader;
    std::optional<FreeCamera> free_camera;
    Bench bench{*this};
    ToolRack tools;  // After all that they reach, so that they go first.
    TickClock clock;
    RunStats stats;
    double seconds_run = 0;
    std::int64_t ticks = 0;
    bool over = false;
    bool was_shown = true;
};

Session::Session(const Game& game, RunSettings settings, Host* host)
    : parts_(std::make_unique<Parts>(game, std::move(settings), host)) {}

Session::~Session() = default;

bool Session::frame(double seconds) {
    Parts& parts = *parts_;
    if (parts.over) return false;
    if (parts.host != nullptr) parts.host->begin_frame();
    const double start = clock_seconds();
    const double driver_before = parts.driver_seconds();
    parts.seconds_run += seconds;
    parts.notices.pass(seconds);
    if (parts.presenter) parts.take_events();
    if (parts.reloader) parts.reload();
    parts.tools.update(seconds);
    if (parts.is_paused()) parts.controls->devices().drop_waiting();
    parts.soundtrack->poll(parts.seconds_run);
    const bool paused = parts.presenter && parts.presenter->take_pause();
    for (int due = parts.clock.advance(paused ? 0 : seconds); due > 0; --due) parts.tick();
    int draw_calls = 0;
    if (parts.presenter && parts.presenter->window().is_shown()) {
        draw_calls = parts.draw(is_unattended(parts.run) ? 1 : parts.clock.fraction());
        parts.presenter->present();
    }
    const double whole = clock_seconds() - start;
    const FrameTimes times{whole * 1000, (whole - (parts.driver_seconds() - driver_before)) * 1000};
    if (parts.presenter) parts.presenter->overlay().add_frame(times);
    parts.stats.add_frame(times, draw_calls);
    if (parts.run.frames && parts.stats.frames() >= *parts.run.frames) parts.over = true;
    return !parts.over;
}

void Session::run() {
    Parts& parts = *parts_;
    const auto next_frame = [&](double seconds) {
        try {
            return frame(seconds);
        } catch (const Error&) {
            parts.playthrough->save();  // What the player had earned is not lost with the run.
            throw;
        }
    };
    run_loop({.window = is_unattended(parts.run) ? nullptr : &parts.presenter->window(),
              .frame = next_frame,
              .finish = [this] { finish(); },
              .put_aside = [&] { parts.put_aside(); }});
}

void Session::finish() {
    Parts& parts = *parts_;
    const RunSettings& run = parts.run;
    const Stage* stage = parts.playthrough->stage();
    parts.over = true;
    parts.playthrough->end();
    parts.preferences->keep();
    // A file that cannot be written does not cost the others.
    std::optional<Error> failure;
    const auto attempt = [&](const auto& write) {
        try {
            write();
        } catch (const Error& error) {
            if (failure) parts.notices.show(failure->problem());
            failure = error;
        }
    };
    attempt([&] { parts.tape->stop_recording(); });
    if (!run.screenshot.empty()) attempt([&] { save_png(screenshot(), run.screenshot); });
    if (!run.stats.empty()) attempt([&] { parts.write_stats(); });
    attempt([&] { parts.soundtrack->finish(); });
    if (failure) throw Error(*failure);
    parts.tape->check_end();
    const bool won = stage != nullptr && stage->outcome() == Outcome::won;
    if (run.demo && !won && parts.has_run_its_course()) {
        throw Error(fmt::format("the demo did not win; it ended at tick {}", parts.ticks));
    }
}

Director& Session::director() {
    return *parts_->playthrough;
}

Image Session::screenshot() {
    if (!parts_->presenter) throw Error("a run that draws nothing has no screenshot");
    parts_->presenter->wait_for_tiles();
    parts_->draw(1);
    return parts_->presenter->capture();
}

}  // namespace sw
