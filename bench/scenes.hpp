// Each scene prints lines of JSON, and returns the exit status.
#pragma once

#include "harness.hpp"

namespace sw::bench {

int empty(const Options& options);
int sprites(const Options& options);
int single_sprites(const Options& options);
int tiles(const Options& options);
int map_size(const Options& options);
int svg_size(const Options& options);
int backdrop(const Options& options);
int backdrop_size(const Options& options);
int backdrop_slow(const Options& options);
int terrain(const Options& options);
int terrain_size(const Options& options);
int grains(const Options& options);
int paths(const Options& options);
int collide(const Options& options);
int sweeps(const Options& options);
int barrage(const Options& options);
int barrage_on_lines(const Options& options);
int world(const Options& options);
int editing(const Options& options);

}  // namespace sw::bench
