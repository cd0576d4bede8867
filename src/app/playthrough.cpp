// The stack of scenes and its changes. playthrough_levels.cpp loads the levels.
#include "app/playthrough.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/menus/ready_menus.hpp"
#include "core/text.hpp"

namespace sw {

Playthrough::Playthrough(const Game& game, GameFiles files, std::uint64_t seed,
                         Surroundings surroundings)
    : game_(game),
      files_(std::move(files)),
      seed_(seed),
      around_(std::move(surroundings)),
      level_scene_(find_scene("level")) {
    scenes_.reserve(32);
    apply_tuning(game, files_);
    files_.rules.furnish(*board_);
    around_.progress.fill(*board_);
}

const Scene* Playthrough::find_scene(std::string_view name) const {
    const auto& scenes = game_.hooks().scenes;
    if (const auto found = scenes.find(name); found != scenes.end()) return &found->second;
    std::vector<std::string_view> names;
    names.reserve(scenes.size());
    for (const auto& [known, scene] : scenes) names.push_back(known);
    throw Error(fmt::format("there is no scene \"{}\"{}", name, suggestion(name, names)));
}

void Playthrough::start(std::optional<int> level) {
    if (!level && game_.hooks().scenes.contains("title")) {
        apply({Change::Kind::go_to, cut, find_scene("title")});
    } else {
        apply({.kind = Change::Kind::play,
               .level = level_file(level.value_or(1)),
               .number = level.value_or(1)});
    }
    files_.only_level.reset();
}

void Playthrough::tick(const InputRecord& input) {
    stage_moved_ = false;
    if (fade_left_ > 0) --fade_left_;
    if (over()) return;
    if (!is_darkening_) {
        const Scene& top = *scenes_.back();
        if (is_level(&top)) step_level(input);
        level_was_covered_ = !is_level(&top);
        if (top.tick) top.tick(*this, input);
        if (!change_) return;
        is_darkening_ = true;
        fade_left_ = fade_ticks_ = std::max(change_->fade.ticks, 0);
    }
    if (fade_left_ > 0) return;
    is_darkening_ = false;
    fade_left_ = fade_ticks_;
    try {
        const Change change = std::move(*change_);
        change_.reset();
        apply(change);
    } catch (const Error& error) {
        around_.on_failure(error);
    }
}

void Playthrough::step_level(const InputRecord& input) {
    Stage& stage = *live_.stage;
    if (level_was_covered_) stage.keep_changes();  // A menu may have changed the blackboard.
    const auto show_ending = [&] {
        ending_ticks_ = 0;
        push(stage.outcome() == Outcome::won ? "won" : "lost", cut);
    };
    if (outcome_seen_ == Outcome::playing) ending_ticks_ = 0;
    if (input.pressed(Action::pause)) return ending_ticks_ > 0 ? show_ending() : push("pause", cut);
    stage.step(input);
    stage_moved_ = true;
    if (const std::optional<Exit> exit = stage.exit()) {
        const bool stays = exit->level.empty() && !exit->spot.empty();
        change_ = {.kind = stays ? Change::Kind::move : Change::Kind::play,
                   .level = exit->level.empty() ? live_.level->file : stage.file_of(exit->level),
                   .spot = std::string(exit->spot.view())};
    }
    const bool is_news = std::exchange(outcome_seen_, stage.outcome()) != stage.outcome();
    if (stage.outcome() == Outcome::playing) return;
    if (is_news) {
        ending_ticks_ = 1 + ready_menus().conclude(stage);
        save();
    }
    if (ending_ticks_ > 0 && --ending_ticks_ == 0) show_ending();
}

void Playthrough::apply(const Change& change) {
    using Kind = Change::Kind;
    switch (change.kind) {
        case Kind::push: return enter(change.scene);
        case Kind::pop:
            if (is_level(scenes_.back()) && scenes_.size() > 1) take_over({}, files_.rules);
            return scenes_.pop_back();
        case Kind::quit: return scenes_.clear();
        case Kind::restart:
            if (!live_.stage) return;
            live_.stage->restart();
            outcome_seen_ = Outcome::playing;
            while (!is_level(scenes_.back())) scenes_.pop_back();
            return;
        case Kind::go_to: take_over({}, files_.rules); break;
        case Kind::move: return move_to(change.spot);
        case Kind::play:
            enter_or_stay(files_.rules, [&] {
                return make_live(files_, level_from(change.level), change.number, change.spot);
            });
            break;
        case Kind::resume: enter_or_stay(files_.rules, [&] { return load_suspended(); }); break;
    }
    scenes_.clear();
    enter(change.kind == Kind::go_to ? change.scene : level_scene_);
}

void Playthrough::enter(const Scene* scene) {
    scenes_.push_back(scene);
    if (scene->enter) scene->enter(*this);
}

double Playthrough::darkness() const {
    if (fade_ticks_ == 0) return 0;
    const double left = static_cast<double>(fade_left_) / fade_ticks_;
    return is_darkening_ ? 1 - left : left;
}

std::uint64_t Playthrough::hash() const {
    std::uint64_t hash = live_.stage ? live_.stage->hash() : 0;
    for (const auto& [name, scene] : game_.hooks().scenes) {
        if (over() || &scene != scenes_.back()) continue;
        for (const char letter : name) hash = mix_bits(hash + static_cast<unsigned char>(letter));
    }
    if (live_.stage) return hash;
    for (const auto& [layout, object] : board_->parts())
        hash = hash_fields(layout, object.get(), hash);
    return hash;
}

void Playthrough::push(std::string_view scene, Fade fade) {
    const Scene* found = find_scene(scene);
    if (is_level(found)) throw Error("the scene \"level\" starts with `play`, which names a level");
    change_ = {Change::Kind::push, fade, found};
}

void Playthrough::pop(Fade fade) {
    change_ = {Change::Kind::pop, fade};
}

void Playthrough::go_to(std::string_view scene, Fade fade) {
    push(scene, fade);
    change_->kind = Change::Kind::go_to;
}

void Playthrough::play(int level, std::string_view spot, Fade fade) {
    change_ = {Change::Kind::play, fade, nullptr, level_file(level), std::string(spot), level};
}

void Playthrough::restart(Fade fade) {
    change_ = {Change::Kind::restart, fade};
}

void Playthrough::resume(Fade fade) {
    if (can_resume()) change_ = {Change::Kind::resume, fade};
}

void Playthrough::quit() {
    change_ = {Change::Kind::quit, cut};
}

}  // namespace sw
