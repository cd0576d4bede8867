#pragma once

#include <cstdint>
#include <vector>

#include "scrollwork/core/random.hpp"

#include "audio/block.hpp"
#include "audio/clip.hpp"
#include "audio/resampler.hpp"

namespace sw::audio {

/// Effects that pause and stop together.
enum class Group : std::uint8_t { level, scene };

/// A clip, and how to play it.
struct Effect {
    const Clip* clip = nullptr;
    double volume = 1;
    double pitch = 1;
    double vary = 0;  ///< The share by which the pitch may stray.
    double pan = 0;
    int priority = 0;
    Group group = Group::level;
    bool loop = false;
    std::uint64_t source = 0;  ///< Tells apart loops of one clip.
};

/// The effects that are sounding. Once made, it is the audio thread's alone.
class Voices {
public:
    explicit Voices(int limit);

    /// Starts an effect, or changes the loop that it names. Takes over one of its clip's `uses`.
    void play(const Effect& effect);
    /// Ends the group's loops that were not played since the last call.
    void end_lapsed_loops(Group group);
    void set_paused(Group group, bool paused);
    void stop(Group group);
    void add_to(Block& sum);

private:
    struct Voice {
        Effect effect;  // Its clip is null if the voice is free.
        Frame gain;     // At the start of the next block.
        Frame goal;     // At its end.
        double detune = 1;
        double step = 1;
        double position = 0;
        bool started = false;
        bool renewed = false;
        bool ending = false;  // It fades out in the next block, and no longer counts.

        [[nodiscard]] bool counts() const { return effect.clip != nullptr && !ending; }
        void release();
        void end();
    };

    [[nodiscard]] bool is_paused(const Voice& voice) const;
    [[nodiscard]] Voice* same_as(const Effect& effect);
    [[nodiscard]] Voice* make_room_for(const Effect& effect);
    void render(Voice& voice, Block& sound);

    int limit_;
    std::vector<Voice> voices_;  // The limit, and as many again that fade, and that are paused.
    std::vector<SincFilter> filters_;  // For steps of up to 1, and each half an octave more.
    std::vector<float> window_;        // What one block reads of one side of a clip.
    std::array<bool, 2> paused_{};
    Random random_;
};

}  // namespace sw::audio
