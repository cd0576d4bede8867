#pragma once

#include <optional>

#include "audio/block.hpp"
#include "audio/ring.hpp"

namespace sw::audio {

/// Decoded music on its way from the streamer to the audio thread, which cross-fades it.
class Decks {
public:
    static constexpr int count = 3;

    explicit Decks(int rate);

    // For the streamer.

    /// A deck that is silent and empty, which is the caller's to fill until it has faded out.
    [[nodiscard]] std::optional<int> take_free();
    [[nodiscard]] Ring<Frame>& frames(int deck) { return decks_[deck].frames; }
    [[nodiscard]] bool is_taken(int deck) const { return decks_[deck].taken; }
    [[nodiscard]] bool can_fade() const { return fades_.room() > 0; }
    /// Brings one deck, or none, to `volume`, and all others to silence.
    void fade_to(std::optional<int> deck, double volume, double seconds);

    // For the audio thread.

    void add_to(Block& sum);

private:
    struct Fade {
        std::optional<int> deck;
        float volume = 1;
        float step = 1;  // The share of it that one block covers.
    };
    struct Deck {
        explicit Deck(int rate) : frames(rate) {}

        Ring<Frame> frames;  // A second or more, to ride out a busy disk.
        std::atomic<bool> taken = false;
        // The rest is the audio thread's.
        bool sounding = false;
        float presence = 0;  // From 0 to 1; it changes by `step` in each block.
        float step = 0;
        float volume = 1;
        float volume_goal = 1;
        float volume_step = 0;
        float gain = 0;
    };

    void begin(const Fade& fade);

    int rate_;
    std::array<Deck, count> decks_;
    Ring<Fade> fades_{64};
};

}  // namespace sw::audio
