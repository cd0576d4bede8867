#include "audio/mixer.hpp"

#include <utility>

namespace sw::audio {

static_assert(std::atomic<float>::is_always_lock_free);

Mixer::Mixer(int rate, int voices) : voices_(voices), decks_(rate), limiter_(rate) {}

bool Mixer::play(const Effect& effect) {
    constexpr std::size_t kept_for_groups = 256;  // A flood of effects must not lose a pause.
    if (orders_.room() <= kept_for_groups) return false;
    ++effect.clip->uses;
    return orders_.push({Order::Kind::play, effect});
}

void Mixer::set_gains(BusGains gains) {
    master_.goal = gains.master;
    music_.goal = gains.music;
    effects_.goal = gains.effects;
}

void Mixer::mix(std::span<float> samples) {
    for (std::size_t i = 0; i + 1 < samples.size(); i += 2) {
        if (frames_given_ == block_frames) mix_block();
        const Frame frame = block_[frames_given_++];
        samples[i] = frame.left;
        samples[i + 1] = frame.right;
    }
}

void Mixer::Bus::add(const Block& sound, Block& sum) {
    const float before = std::exchange(gain, goal.load());
    add_ramped(sound, {before, before}, {gain, gain}, sum);
}

void Mixer::obey(const Order& order) {
    const Group group = order.effect.group;
    switch (order.kind) {
        case Order::Kind::play: return voices_.play(order.effect);
        case Order::Kind::carry_on:
            voices_.set_paused(group, false);
            return voices_.end_lapsed_loops(group);
        case Order::Kind::pause: return voices_.set_paused(group, true);
        case Order::Kind::stop: return voices_.stop(group);
    }
}

void Mixer::mix_block() {
    for (Order order; orders_.pop(order);) obey(order);
    Block effects{};
    Block music{};
    Block both{};
    voices_.add_to(effects);
    decks_.add_to(music);
    effects_.add(effects, both);
    music_.add(music, both);
    // Before the master, so that the mix sounds the same at any volume.
    limiter_.apply(both);
    block_ = {};
    master_.add(both, block_);
    frames_given_ = 0;
}

}  // namespace sw::audio
