#pragma once

#include <span>

#include "audio/decks.hpp"
#include "audio/limiter.hpp"
#include "audio/voices.hpp"

namespace sw::audio {

/// Factors on the buses' samples.
struct BusGains {
    float master = 1;
    float music = 1;
    float effects = 1;
};

/// Effects and music, through their buses and the limiter. One thread gives it orders and one,
/// which may be the same, mixes. Neither locks or allocates.
class Mixer {
public:
    Mixer(int rate, int voices);

    /// False if too many are waiting for the audio thread. The clip must not be empty.
    bool play(const Effect& effect);
    /// Lets the group sound, and ends its loops that were not played since the last call.
    void carry_on(Group group) { orders_.push({Order::Kind::carry_on, {.group = group}}); }
    /// Holds the group where it is, until `carry_on`.
    void pause(Group group) { orders_.push({Order::Kind::pause, {.group = group}}); }
    void stop(Group group) { orders_.push({Order::Kind::stop, {.group = group}}); }
    void set_gains(BusGains gains);
    [[nodiscard]] Decks& decks() { return decks_; }

    /// Fills `samples`, left and right by turns.
    void mix(std::span<float> samples);

private:
    struct Order {
        enum class Kind : std::uint8_t { play, carry_on, pause, stop };

        Kind kind = Kind::play;
        Effect effect;
    };
    struct Bus {
        std::atomic<float> goal = 1;
        float gain = 1;

        void add(const Block& sound, Block& sum);
    };

    void obey(const Order& order);
    void mix_block();

    Ring<Order> orders_{2048};
    Voices voices_;
    Decks decks_;
    Bus music_;
    Bus effects_;
    Bus master_;
    Limiter limiter_;
    Block block_{};
    int frames_given_ = block_frames;
};

}  // namespace sw::audio
