// The soundtrack's device and files, and what can go wrong with them.
#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "app/sound_files.hpp"
#include "app/sound_output.hpp"
#include "app/soundtrack.hpp"

namespace sw {

Soundtrack::Soundtrack(Playthrough& playthrough, const RunSettings& run, Notices& notices)
    : playthrough_(playthrough),
      notices_(notices),
      folder_(playthrough.files().folder),
      wav_(run.record_sound),
      may_open_(!wav_.empty() || (!run.headless && !run.no_draw)) {
    unheard_.reserve(256);
    watch(effect_files(playthrough.files().settings.sound, folder_));
    watch(audio::sound_files_in(folder_ / "music"));
    // Naming a file for the first time may allocate, which a cue must not.
    for (const std::filesystem::path& file : watched_) (void)asset_of(file, folder_);
    if (!watched_.empty() || !wav_.empty()) open();
}

Soundtrack::~Soundtrack() = default;

void Soundtrack::open() {
    if (!std::exchange(may_open_, false)) return;
    std::unique_ptr<SoundDevice> device;
    try {
        if (wav_.empty()) device = std::make_unique<SoundDevice>();
    } catch (const Error& error) {
        return notices_.show(
            {{},
             fmt::format("There is no sound device, so the game is silent ({})", error.what())});
    }
    const SoundSettings& settings = playthrough_.files().settings.sound;
    output_ = std::make_unique<SoundOutput>(std::move(device), wav_, folder_, settings.voices);
    for (const Problem& problem : output_->bank().load(effect_files(settings, folder_))) {
        report(problem);
    }
}

std::filesystem::path Soundtrack::file_of(Asset name) const {
    return follow_link(folder_ / "game.toml", name.view());
}

void Soundtrack::load_late(Asset name) {
    const std::filesystem::path file = file_of(name);
    SoundBank& bank = output_->bank();
    bank.alias(name, asset_of(file, folder_));
    if (bank.knows(name)) return;
    for (const Problem& problem : bank.load({&file, 1})) report(problem);
    watch({&file, 1});
    if (bank.find(name) == nullptr) return;
    Notices::warn({{file},
                   "this sound was not there to decode at load, so it held up a tick; keep it in "
                   "the sounds folder, or add its own to `folders` in game.toml's [sound]"});
}

void Soundtrack::poll(double now_seconds) {
    if (!output_) return;
    const SoundOutput::News news = output_->keep_device(now_seconds);
    if (news == SoundOutput::News::lost) {
        notices_.show({{}, "The sound device is gone, so the game is silent until there is one"});
    } else if (news == SoundOutput::News::back) {
        notices_.show({{}, "The sound is back"});
    }
    for (const Problem& problem : output_->streamer().take_problems()) {
        report(problem);
        watch({&problem.place.file, 1});
    }
    for (const std::filesystem::path* file : watcher_.poll(now_seconds)) reload(*file);
}

void Soundtrack::reload(const std::filesystem::path& file) {
    const Asset name = asset_of(file, folder_);
    reported_.erase(file.lexically_normal());
    if (output_->bank().knows(name)) {
        for (const Problem& problem : output_->bank().load({&file, 1})) report(problem);
    }
    if (music_.file.empty()) return;
    const std::string playing = fmt::format("{}/", asset_of(file_of(music_.file), folder_).view());
    if (!fmt::format("{}/", name.view()).starts_with(playing)) return;
    ++music_take_;
    music_changed_ = true;
}

void Soundtrack::report(const Problem& problem) {
    if (reported_.insert(problem.place.file.lexically_normal()).second) notices_.show(problem);
}

void Soundtrack::watch(std::span<const std::filesystem::path> files) {
    for (const std::filesystem::path& file : files) {
        const std::filesystem::path plain = file.lexically_normal();
        if (std::find(watched_.begin(), watched_.end(), plain) == watched_.end()) {
            watched_.push_back(plain);
        }
    }
    watcher_.watch(watched_);
}

void Soundtrack::note_unheard(Asset name) {
    if (name.empty() || unheard_.size() == unheard_.capacity()) return;
    if (std::find(unheard_.begin(), unheard_.end(), name) == unheard_.end()) {
        unheard_.push_back(name);
    }
}

void Soundtrack::finish() {
    for (const Asset name : std::exchange(unheard_, {})) {
        try {
            for (const auto& file : audio::tracks_of(file_of(name)))
                (void)audio::open_decoder(file);
        } catch (const Error& error) {
            const std::filesystem::path& file = error.problem().place.file;
            if (reported_.insert(file.lexically_normal()).second) Notices::warn(error.problem());
        }
    }
    const int refused =
        std::exchange(refused_, 0) + std::exchange(playthrough_.sounds().refused, 0);
    if (refused > 0) {
        Notices::warn({{},
                       fmt::format("{} sounds were left out, since too many were cued at once; "
                                   "cue fewer in one tick",
                                   refused)});
    }
    if (output_) output_->finish();
}

}  // namespace sw
