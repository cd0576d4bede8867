#pragma once

#include "scrollwork/core/fields.hpp"
#include "scrollwork/core/tick.hpp"

namespace burrow {

/// `[tuning]` in game.toml, which gives the values and their units.
struct Tuning {
    double walk_speed = 0;
    double hurry_factor = 0;
    int safe_fall = 0;
    double breath_seconds = 0;
    double hatch_seconds = 0;
    int sack_size = 0;
    double spade_radius = 0;
    double cursor_speed = 0;
    double fuse_seconds = 0;
    double blast_radius = 0;
    double scroll_speed = 0;
    double last_call_seconds = 0;
    int miner_points = 0;
    int ore_points = 0;
    int gem_points = 0;

    void fields(sw::Fields& list) {
        list("walk_speed", walk_speed);
        list("hurry_factor", hurry_factor);
        list("safe_fall", safe_fall);
        list("breath_seconds", breath_seconds);
        list("hatch_seconds", hatch_seconds);
        list("sack_size", sack_size);
        list("spade_radius", spade_radius);
        list("cursor_speed", cursor_speed);
        list("fuse_seconds", fuse_seconds);
        list("blast_radius", blast_radius);
        list("scroll_speed", scroll_speed);
        list("last_call_seconds", last_call_seconds);
        list("miner_points", miner_points);
        list("ore_points", ore_points);
        list("gem_points", gem_points);
    }
};

}  // namespace burrow
