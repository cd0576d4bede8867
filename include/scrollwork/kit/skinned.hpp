#pragma once

#include "scrollwork/stage/rules.hpp"

namespace sw {

/// How an entity's mesh moves, if its `Look` has a glTF file as its image. The look still names the
/// clip, and mirrors, tints and flashes it. Without this, clips loop and change at once.
struct Skinned {
    double pixels_per_unit = 0;  ///< With 0, a texel of its texture covers a pixel.
    double clip_speed = 1;       ///< It may change at any time.
    bool loops = true;           ///< Otherwise the clip stays at its end.
    int fade_ticks = 8;          ///< How long a new clip takes to replace the last one.
    Text other_clip;             ///< Blended in, in step with the look's: a run over a walk.
    double other_amount = 0;     ///< From 0 to 1.

    /// Internal, as are the members after it.
    struct Playing {
        Text clip;
        std::int64_t start = -1;  ///< The look's `clip_start_tick`.
        double seconds = 0;
        bool loops = true;

        void fields(Fields& list) {
            list("clip", clip);
            list("start", start);
            list("seconds", seconds);
            list("loops", loops);
        }
    };
    Playing current;
    Playing fading;
    int fade_ticks_left = 0;

    void fields(Fields& list) {
        list("pixels_per_unit", pixels_per_unit);
        list("clip_speed", clip_speed);
        list("loops", loops);
        list("fade_ticks", fade_ticks);
        list("other_clip", other_clip);
        list("other_amount", other_amount);
        list("current", current);
        list("fading", fading);
        list("fade_ticks_left", fade_ticks_left);
    }
};

/// Adds the system that moves their clips on.
void add_skinned_meshes(Rules& rules);

}  // namespace sw
