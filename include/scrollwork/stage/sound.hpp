// What a game asks to be heard, with `Stage::cue` or `Director::cue`. docs/sound.md has examples.
#pragma once

#include <optional>

#include "scrollwork/core/geometry.hpp"
#include "scrollwork/core/handles.hpp"

namespace sw {

/// An effect: `stage.cue(Sound{.file = "sounds/coin.ogg", .position = here})`.
struct Sound {
    Asset file;  ///< WAV or Ogg Vorbis. All in the game's `sounds` folder is decoded at load.
    double volume = 1;  ///< A factor on its samples, up to 4.
    double pitch = 1;   ///< A factor on its speed, from 1/8 to 8: 2 is an octave higher.
    double vary = 0;    ///< The pitch strays at random by up to this share, such as 0.05.
    double pan = 0;     ///< From -1, the left, to 1.
    /// In the world. It is panned to that side of the view, and fades with distance outside it.
    std::optional<Vec2> position;
    int priority = 0;  ///< With every voice in use, it replaces a sound of this priority or lower.
    /// It repeats for as long as it is cued in every tick, and follows the values of each cue.
    bool loop = false;
    Entity source;  ///< Tells apart loops of the same file.
};

/// Cross-fades to other music. If that is what plays already, only its volume changes.
struct Music {
    Asset file;  ///< A track, or a folder whose tracks play in the order of their names. Or none.
    double volume = 1;
    double fade_seconds = 1;
    bool loop = true;
};

}  // namespace sw
