#include "app/presenter.hpp"

#include <fmt/format.h>

#include "scrollwork/app/shipping.hpp"
#include "scrollwork/platform/clock.hpp"

#include "app/window_icon.hpp"
#include "gfx/atlas.hpp"

namespace sw {
namespace {

/// Each scene draws in a band of canvas layers of its own, above any level's.
constexpr int layers_a_scene = 1 << 20;

Point first_window_size(const Display& display) {
    const int times = std::min(1366 / display.size.x, 800 / display.size.y);
    return display.size * std::max(times, 1);
}

void enter_screen(Canvas& canvas, std::size_t band) {
    canvas.set_view({});
    canvas.set_layer({static_cast<int>(band + 1) * layers_a_scene});
}

void draw_banner(Canvas& canvas, std::string_view text) {
    const Vec2 size = canvas.size();
    const double margin = size.y / 60;
    const TextStyle style{.size = size.y / 40, .box = {size.x - 2 * margin, 0}, .wrap = true};
    const double height = canvas.measure(text, style).size().y + 2 * margin;
    canvas.fill({{}, {size.x, height}}, Color::rgb(0x7a1020, 235));
    canvas.text(text, {margin, margin}, style);
}

}  // namespace

Presenter::Presenter(const Game& game, const GameSettings& settings, bool offscreen,
                     Notices& notices)
    : game_(game),
      notices_(notices),
      asked_size_(first_window_size(settings.display)),
      window_({.title = settings.title, .size = asked_size_, .offscreen = offscreen}),
      density_(std::max(1, std::min(window_.size_pixels().x / asked_size_.x,
                                    window_.size_pixels().y / asked_size_.y))),
      streaming_(settings.streaming) {
    show_game_icon(window_, settings);
    streaming_.wait = window_.is_offscreen();
    streaming_.on_baking = [this](const ImageLink& image, double done) {
        bake_screen_.show(image, done);
    };
    load_game_art();
}

Point Presenter::window_size() const {
    return {std::max(1, window_.size_pixels().x / density_),
            std::max(1, window_.size_pixels().y / density_)};
}

bool Presenter::handle(const Event& event) {
    if (event.kind == Event::Kind::focus_lost) alt_held_ = false;
    if (event.kind != Event::Kind::key) return false;
    if (event.key == Key::left_alt) alt_held_ = event.value > 0;
    if (event.value == 0) return false;
    if (event.key == Key::f11 || (event.key == Key::enter && alt_held_)) {
        window_.set_full_screen(!window_.is_full_screen());
        return true;
    }
    if (is_shipped()) return false;
    if (event.key == Key::f1) with_workings_ = !with_workings_;
    if (event.key == Key::f3) overlay_.is_shown = !overlay_.is_shown;
    return event.key == Key::f1 || event.key == Key::f3;
}

void Presenter::show(const Stage* stage, const Rules& rules) {
    Pictures& pictures = renderer_.pictures();
    auto particles =
        stage != nullptr ? std::make_unique<LevelParticles>(*stage, renderer_) : nullptr;
    auto view = stage != nullptr ? std::make_unique<StageView>(*stage, rules, pictures, streaming_)
                                 : nullptr;
    ui_.show(stage);
    view_ = std::move(view);
    particles_ = std::move(particles);
    wait_for_tiles();
    pictures.atlas().tidy();
    renderer_.warm_up();
}

void Presenter::take_cues(bool stage_moved) {
    if (!particles_) return;
    particles_->take_cues();
    if (stage_moved) particles_->step();
    for (const Problem& problem : particles_->take_problems()) notices_.show(problem);
}

void Presenter::present() {
    const double start = clock_seconds();
    window_.present();
    presenting_seconds_ += clock_seconds() - start;
}

void Presenter::wait_for_tiles() {
    if (view_) view_->wait_for_tiles();
}

void Presenter::load_game_art() {
    if (game_.hooks().load_art) game_.hooks().load_art(renderer_);
}

std::vector<std::filesystem::path> Presenter::art_files() {
    std::vector<std::filesystem::path> files;
    if (view_) files = view_->files();
    const auto& loaded = renderer_.pictures().atlas().files;
    files.insert(files.end(), loaded.begin(), loaded.end());
    return files;
}

void Presenter::draw_level(Canvas& canvas, const Playthrough& playthrough, const Outlook& outlook) {
    const Stage& stage = *playthrough.stage();
    const double fraction = playthrough.stage_moved() ? outlook.fraction : 1;
    view_->show_workings(with_workings_);
    view_->draw(canvas,
                outlook.camera != nullptr ? outlook.camera->viewpoint(outlook.fraction)
                                          : stage.camera().viewpoint(fraction),
                fraction);
    particles_->draw(canvas, *view_, fraction);
    wants_pause_ = view_->stream_counts().wants_pause;
    for (const Problem& problem : view_->take_problems()) notices_.show(problem);
    if (game_.hooks().draw) game_.hooks().draw(stage, canvas);
    enter_screen(canvas, 0);
    ui_.draw_hud(canvas, stage, fraction);
}

int Presenter::draw(const Playthrough& playthrough, const Outlook& outlook) {
    const std::span<const Scene* const> scenes = playthrough.scenes();
    std::size_t first = scenes.empty() ? 0 : scenes.size() - 1;
    while (first > 0 && scenes[first]->see_through) --first;
    // A run that has ended shows its level once more, for the screenshot.
    const bool shows_level = view_ && (scenes.empty() || playthrough.is_level(scenes[first]));
    Color background = Color::rgb(0x1b1d26);
    if (shows_level) background = playthrough.stage()->level().background.value_or(background);
    background.a = 255;

    Canvas& canvas = renderer_.begin_frame({window_.size_pixels(), outlook.display, background});
    if (shows_level) draw_level(canvas, playthrough, outlook);
    for (std::size_t i = first; i < scenes.size(); ++i) {
        enter_screen(canvas, i + 1);
        if (scenes[i]->draw) scenes[i]->draw(playthrough, canvas);
    }
    enter_screen(canvas, scenes.size() + 1);
    canvas.fill({{}, canvas.size()}, Color::rgb(0).faded(playthrough.darkness()));
    if (!notices_.text().empty()) draw_banner(canvas, notices_.text());
    const std::array pools{particles_ ? particles_->use() : PoolUse{}};
    overlay_.draw(canvas, counts_, playthrough.stage(), pools);

    const FrameCounts& counts = counts_ = renderer_.end_frame();
    if (counts.refused > 0 && !told_of_refusals_) {
        told_of_refusals_ = true;
        Notices::warn(
            {{}, fmt::format("a frame had no room for {} of the things to draw", counts.refused)});
    }
    return counts.draw_calls;
}

}  // namespace sw
