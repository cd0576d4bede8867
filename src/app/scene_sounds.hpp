#pragma once

#include <algorithm>
#include <array>
#include <optional>

#include "scrollwork/app/scene.hpp"

namespace sw {

/// What scenes have asked to be heard, until the soundtrack takes it.
struct SceneSounds {
    std::array<Sound, 32> sounds;
    std::size_t count = 0;
    int refused = 0;  ///< Since the run began.
    std::optional<Music> music;
    Volumes volumes;

    void add(const Sound& sound) {
        if (count < sounds.size()) {
            sounds[count++] = sound;
        } else {
            ++refused;
        }
    }
    void set_volumes(Volumes wanted) {
        const auto held = [](double volume) { return volume > 0 ? std::min(volume, 1.0) : 0; };
        volumes = {held(wanted.master), held(wanted.music), held(wanted.effects)};
    }
};

}  // namespace sw
