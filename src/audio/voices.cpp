#include "audio/voices.hpp"

#include <algorithm>
#include <numbers>
#include <span>
#include <tuple>
#include <utility>

namespace sw::audio {
namespace {

constexpr int pitch_octaves = 3;
constexpr double highest_pitch = 1 << pitch_octaves;

/// The far side falls along a quarter circle, and the near side stays as it is in the middle.
Frame gains_of(const Effect& effect) {
    const double volume = held(effect.volume, 0, 4, 0);
    const double pan = held(effect.pan, -1, 1, 0);
    const auto side = [&](double towards) {
        const double share = std::numbers::sqrt2 * std::sin((1 + towards) * std::numbers::pi / 4);
        return static_cast<float>(towards >= 0 ? volume : volume * share);
    };
    return {side(-pan), side(pan)};
}

double step_of(double pitch) {
    return held(pitch, 1 / highest_pitch, highest_pitch, 1);
}

/// Copies from sample `first` on. Beyond its ends a loop repeats, and anything else is silent.
void copy_window(const std::vector<float>& samples, std::int64_t first, bool loop,
                 std::span<float> window) {
    const auto size = static_cast<std::int64_t>(samples.size());
    std::int64_t at = loop ? (first % size + size) % size : first;
    for (float& sample : window) {
        sample = at >= 0 && at < size ? samples[at] : 0;
        if (++at == size && loop) at = 0;
    }
}

}  // namespace

void Voices::Voice::release() {
    --effect.clip->uses;
    effect.clip = nullptr;
}

void Voices::Voice::end() {
    ending = true;
    if (!started) release();
}

Voices::Voices(int limit) : limit_(limit), voices_(std::size_t{3} * limit) {
    for (int halves = 0; halves <= 2 * pitch_octaves; ++halves) {
        filters_.emplace_back(std::exp2(halves / 2.0), 12);
    }
    window_.resize((block_frames << pitch_octaves) + 2 * filters_.back().reach() + 2);
}

bool Voices::is_paused(const Voice& voice) const {
    return paused_[static_cast<int>(voice.effect.group)];
}

void Voices::play(const Effect& effect) {
    const Frame gains = gains_of(effect);
    if (Voice* same = same_as(effect)) {
        --effect.clip->uses;
        // Twenty hits at one instant would add up to one that is twenty times as loud.
        const Frame other = same->renewed ? same->goal : Frame{};
        const int priority = same->renewed ? same->effect.priority : effect.priority;
        same->goal = {std::max(gains.left, other.left), std::max(gains.right, other.right)};
        same->effect = effect;
        same->effect.priority = std::max(priority, effect.priority);
        same->renewed = true;
    } else if (Voice* voice = make_room_for(effect)) {
        const double detune = 1 + held(effect.vary, 0, 0.5, 0) * random_.between(-1.0, 1.0);
        *voice = {.effect = effect,
                  .goal = gains,
                  .detune = detune,
                  .step = step_of(effect.pitch * detune),
                  .renewed = true};
    } else {
        --effect.clip->uses;
    }
}

Voices::Voice* Voices::same_as(const Effect& effect) {
    for (Voice& voice : voices_) {
        const Effect& other = voice.effect;
        if (!voice.counts() || other.clip != effect.clip) continue;
        if (other.group != effect.group || other.loop != effect.loop) continue;
        if (effect.loop ? other.source == effect.source
                        : !voice.started && other.pitch == effect.pitch) {
            return &voice;
        }
    }
    return nullptr;
}

Voices::Voice* Voices::make_room_for(const Effect& effect) {
    // What is missed least: the lowest priority, no loop, and the quietest and nearest its end.
    const auto worth = [](const Voice& voice) {
        const auto length = static_cast<double>(voice.effect.clip->samples[0].size());
        const double left = voice.effect.loop ? 1 : 1 - voice.position / length;
        return std::tuple(voice.effect.priority, voice.effect.loop,
                          left * (voice.goal.left + voice.goal.right));
    };
    int count = 0;
    Voice* least = nullptr;
    for (Voice& voice : voices_) {
        // A menu is heard even if the level that it has paused had every voice.
        if (!voice.counts() || is_paused(voice)) continue;
        ++count;
        if (least == nullptr || worth(voice) < worth(*least)) least = &voice;
    }
    if (count >= limit_) {
        // A loop asks again in each tick, so two that were equal would keep taking turns.
        const bool wins_tie = !least->effect.loop;
        const int priority = least->effect.priority;
        if (effect.priority < priority || (effect.priority == priority && !wins_tie))
            return nullptr;
        least->end();
    }
    const auto is_free = [](const Voice& voice) { return voice.effect.clip == nullptr; };
    const auto found = std::find_if(voices_.begin(), voices_.end(), is_free);
    return found != voices_.end() ? &*found : nullptr;
}

void Voices::end_lapsed_loops(Group group) {
    for (Voice& voice : voices_) {
        if (!voice.counts() || !voice.effect.loop || voice.effect.group != group) continue;
        if (!std::exchange(voice.renewed, false)) voice.end();
    }
}

void Voices::set_paused(Group group, bool paused) {
    paused_[static_cast<int>(group)] = paused;
}

void Voices::stop(Group group) {
    for (Voice& voice : voices_) {
        if (voice.counts() && voice.effect.group == group) voice.end();
    }
}

void Voices::add_to(Block& sum) {
    Block sound;
    for (Voice& voice : voices_) {
        if (voice.effect.clip == nullptr) continue;
        const bool hushed = voice.ending || is_paused(voice);
        if (!hushed || voice.gain.left + voice.gain.right > 0) {
            // An effect keeps its attack. A loop has none, and may not start at a zero.
            if (!std::exchange(voice.started, true) && !voice.effect.loop) voice.gain = voice.goal;
            const Frame goal = hushed ? Frame{} : voice.goal;
            render(voice, sound);
            add_ramped(sound, std::exchange(voice.gain, goal), goal, sum);
        }
        const auto length = static_cast<double>(voice.effect.clip->samples[0].size());
        if (voice.effect.loop) voice.position = std::fmod(voice.position, length);
        if (voice.ending || voice.position >= length) voice.release();
    }
}

void Voices::render(Voice& voice, Block& sound) {
    const double goal = step_of(voice.effect.pitch * voice.detune);
    const double fastest = std::max(voice.step, goal);
    const double glide = (goal - voice.step) / block_frames;
    const double whole = std::floor(voice.position);
    const bool on_samples = voice.step == 1 && goal == 1 && voice.position == whole;
    // What a quarter of an octave too many can alias is faint and barely within hearing.
    const SincFilter& filter = filters_[std::max(std::lround(2 * std::log2(fastest)), 0L)];
    const int reach = filter.reach();
    const std::span<float> window(window_.data(),
                                  static_cast<int>(fastest * block_frames) + 2 * reach + 2);
    const Planes& planes = voice.effect.clip->samples;
    double offset = 0;
    for (std::size_t side = 0; side < planes.size() && !planes[side].empty(); ++side) {
        copy_window(planes[side], static_cast<std::int64_t>(whole) - reach, voice.effect.loop,
                    window);
        offset = voice.position - whole;
        for (int i = 0; i < block_frames; ++i) {
            const int index = static_cast<int>(offset);
            const float* sample = &window[reach + index];
            sound[i].right = on_samples ? *sample : filter.at(sample, offset - index);
            if (side == 0) sound[i].left = sound[i].right;
            offset += voice.step + glide * i;
        }
    }
    voice.position = whole + offset;
    voice.step = goal;
}

}  // namespace sw::audio
