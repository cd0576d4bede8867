#include "audio/decks.hpp"

#include <numbers>
#include <utility>

namespace sw::audio {

Decks::Decks(int rate) : rate_(rate), decks_{Deck(rate), Deck(rate), Deck(rate)} {}

std::optional<int> Decks::take_free() {
    for (int deck = 0; deck < count; ++deck) {
        if (decks_[deck].taken.exchange(true)) continue;
        decks_[deck].frames.clear();
        return deck;
    }
    return std::nullopt;
}

void Decks::fade_to(std::optional<int> deck, double volume, double seconds) {
    const double blocks = std::max(held(seconds, 0, 60, 0) * rate_ / block_frames, 1.0);
    fades_.push({deck, static_cast<float>(held(volume, 0, 4, 0)), static_cast<float>(1 / blocks)});
}

void Decks::begin(const Fade& fade) {
    const bool is_new = fade.deck && !decks_[*fade.deck].sounding;
    for (Deck& deck : decks_) {
        if (fade.deck && &deck == &decks_[*fade.deck]) {
            if (is_new) {
                deck.sounding = true;
                deck.step = fade.step;
                deck.volume = fade.volume;
            }
            deck.volume_goal = fade.volume;
            deck.volume_step = std::abs(fade.volume - deck.volume) * fade.step;
        } else if (deck.step >= 0) {
            deck.step = -fade.step;
        } else if (is_new) {
            // What was already on its way out hurries, to leave a deck for the next change.
            constexpr float hurried = 0.04F;
            deck.step = -std::max({-deck.step, fade.step, hurried});
        } else if (!fade.deck) {
            deck.step = std::min(deck.step, -fade.step);
        }
    }
}

void Decks::add_to(Block& sum) {
    for (Fade fade; fades_.pop(fade);) begin(fade);
    for (Deck& deck : decks_) {
        if (!deck.sounding) continue;
        Block sound{};
        deck.frames.pop(sound);
        deck.presence = std::clamp(deck.presence + deck.step, 0.0F, 1.0F);
        deck.volume +=
            std::clamp(deck.volume_goal - deck.volume, -deck.volume_step, deck.volume_step);
        // Along a quarter circle, so that the power of two that cross stays the same.
        const float gain = deck.volume * std::sin(deck.presence * std::numbers::pi_v<float> / 2);
        const float before = std::exchange(deck.gain, gain);
        add_ramped(sound, {before, before}, {gain, gain}, sum);
        if (deck.presence > 0) continue;
        deck.sounding = false;
        deck.taken = false;
    }
}

}  // namespace sw::audio
