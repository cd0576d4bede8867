// From cues to the mixer. soundtrack_files.cpp opens the device, and loads and reloads the files.
#include "app/soundtrack.hpp"

#include <algorithm>
#include <utility>

#include "app/sound_files.hpp"
#include "app/sound_output.hpp"

namespace sw {
namespace {

/// Anything in view is heard in full, and it fades to nothing one view's width further out.
void place_in_view(audio::Effect& effect, Vec2 position, const Camera& camera) {
    constexpr double pan_at_edge = 0.7;  // Wholly in one ear is unpleasant on headphones.
    const Vec2 half = camera.view_size / 2;
    const Vec2 offset = camera.viewpoint().to_screen(camera.view_size)(position) - half;
    const Vec2 beyond{std::max(std::abs(offset.x) - half.x, 0.0),
                      std::max(std::abs(offset.y) - half.y, 0.0)};
    const double nearness = std::max(1 - length(beyond) / camera.view_size.x, 0.0);
    effect.volume *= nearness * nearness;
    effect.pan += pan_at_edge * std::clamp(offset.x / half.x, -1.0, 1.0);
}

bool was_restarted(const Stage& stage) {
    bool jumped = false;
    stage.cues().each<TimeJump>([&](TimeJump jump) { jumped = !jump.rewound; });
    return jumped && stage.tick() == 0;
}

/// Loudness follows the square of a slider more evenly than it follows the slider.
float gain_of(double volume) {
    return static_cast<float>(volume * volume);
}

}  // namespace

void Soundtrack::enter(const Level* level) {
    if (output_ && level_paused_) output_->mixer().stop(audio::Group::level);
    level_paused_ = false;
    level_is_new_ = true;
    if (level == nullptr) {
        if (music_is_levels_) ask_for({}, false);
    } else if (const std::optional<std::filesystem::path> music = music_of(*level)) {
        ask_for({asset_of(*music, folder_)}, true);
        if (!music->empty()) watch({&*music, 1});
    }
}

void Soundtrack::take_cues(bool after_tick) {
    const Stage* stage = playthrough_.stage();
    SceneSounds& scenes = playthrough_.sounds();
    if (stage != nullptr && !level_is_new_ && was_restarted(*stage)) {
        if (output_) output_->mixer().stop(audio::Group::level);
        ask_for(opening_music_, opening_is_levels_);
    }
    if (stage != nullptr) {
        stage->cues().each<Sound>([&](const Sound& sound) { play(sound, true); });
        stage->cues().each<Music>([&](const Music& music) { ask_for(music, true); });
    }
    for (std::size_t i = 0; i < scenes.count; ++i) play(scenes.sounds[i], false);
    scenes.count = 0;
    if (scenes.music) ask_for(*std::exchange(scenes.music, std::nullopt), false);
    if (std::exchange(level_is_new_, false)) {
        opening_music_ = music_;
        opening_is_levels_ = music_is_levels_;
    }
    send_music();

    const bool is_tick = std::exchange(has_started_, true) && after_tick;
    if (!output_) return;
    const auto [master, music, effects] = scenes.volumes;
    output_->mixer().set_gains({gain_of(master), gain_of(music), gain_of(effects)});
    output_->mixer().carry_on(audio::Group::scene);
    follow_level(stage);
    if (is_tick) output_->end_tick();
}

void Soundtrack::follow_level(const Stage* stage) {
    // The blast that ends a level rings on under the scene that says so.
    const bool is_waiting = stage != nullptr && !playthrough_.stage_moved() &&
                            stage->outcome() == Outcome::playing && !playthrough_.over();
    level_paused_ =
        is_waiting && (level_paused_ || !playthrough_.is_level(playthrough_.scenes().back()));
    if (level_paused_) {
        output_->mixer().pause(audio::Group::level);
    } else {
        output_->mixer().carry_on(audio::Group::level);
    }
}

void Soundtrack::play(const Sound& sound, bool of_level) {
    if (sound.file.empty()) return;
    open();
    if (!output_) return note_unheard(sound.file);
    if (!output_->bank().knows(sound.file)) load_late(sound.file);
    audio::Effect effect{
        .clip = output_->bank().find(sound.file),
        .volume = sound.volume,
        .pitch = sound.pitch,
        .vary = sound.vary,
        .pan = sound.pan,
        .priority = sound.priority,
        .group = of_level ? audio::Group::level : audio::Group::scene,
        .loop = sound.loop,
        .source = std::uint64_t{sound.source.generation} << 32 | sound.source.index};
    const Stage* stage = playthrough_.stage();
    if (sound.position && stage != nullptr) place_in_view(effect, *sound.position, stage->camera());
    if (effect.clip != nullptr && effect.volume > 0 && !output_->mixer().play(effect)) ++refused_;
}

void Soundtrack::ask_for(const Music& music, bool of_level) {
    music_is_levels_ = of_level;
    if (music.file == music_.file && music.volume == music_.volume) return;
    music_ = music;
    music_changed_ = true;
}

void Soundtrack::send_music() {
    if (!std::exchange(music_changed_, false)) return;
    if (!music_.file.empty()) open();
    if (!output_) return note_unheard(music_.file);
    output_->streamer().play(
        {music_.file, music_.volume, music_.fade_seconds, music_.loop, music_take_});
}

}  // namespace sw
