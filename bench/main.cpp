#include <cstdio>
#include <span>
#include <string_view>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"

#include "scenes.hpp"

namespace sw::bench {
namespace {

struct Scene {
    std::string_view name;
    int (*run)(const Options&);
    std::string_view summary;
};

constexpr Scene all_scenes[] = {
    {"empty", empty, "only clears and presents"},
    {"sprites", sprites, "100,000 moving sprites, drawn as columns"},
    {"single-sprites", single_sprites, "the same, drawn with one call each"},
    {"tiles", tiles, "scrolls four layers of 4096 x 256 tiles"},
    {"map-size", map_size, "that map beside one 10 times as large"},
    {"svg-size", svg_size, "a drawing of 2,000 curved shapes beside one of 20,000"},
    {"backdrop", backdrop, "scrolls a streamed painting of 16,384 x 4,096"},
    {"backdrop-size", backdrop_size, "a painting of 8,192 square beside one of 65,536"},
    {"backdrop-slow", backdrop_slow, "a painting whose every read takes 50 ms"},
    {"terrain", terrain, "16 craters a frame in a ground of 8192 x 2048, under 5,000 walkers"},
    {"terrain-size", terrain_size, "loads and digs a ground of 65,536 x 8,192, and a tenth of it"},
    {"grains", grains, "100,000 falling pixels of sand, and of water"},
    {"paths", paths, "shortest paths across meshes of over 20,000 polygons"},
    {"collide", collide, "lists the overlaps among 20,000 moving boxes"},
    {"sweeps", sweeps, "boxes swept through a level, and through one 10 times as large"},
    {"barrage", barrage, "50,000 projectiles among painted ground and 200 enemies"},
    {"barrage-lines", barrage_on_lines, "the same, with the ground as lines"},
    {"world", world, "1,000 awake entities, alone and among 1,000,000; snapshots; restarts"},
    {"editing", editing, "edits and undoes on a map of 4096 x 1024 with 50,000 objects"},
};

int run_scene(std::span<char*> words) {
    Options options;
    if (words.size() > 1) options.scene = words[1];
    if (words.size() > 2) options.frames = static_cast<int>(std::strtol(words[2], nullptr, 10));
    if (words.size() > 3) options.assets = to_path(words[3]);
    if (words.size() > 4 && std::string_view(words[4]) != "-")
        options.screenshot = to_path(words[4]);
    for (const Scene& scene : all_scenes) {
        if (scene.name == options.scene && options.frames > 0) return scene.run(options);
    }
    fmt::print(stderr, "usage: scrollwork-bench SCENE [FRAMES [ASSETS_FOLDER [SCREENSHOT|-]]]\n");
    for (const Scene& scene : all_scenes) {
        fmt::print(stderr, "  {:16}{}\n", scene.name, scene.summary);
    }
    return 2;
}

}  // namespace
}  // namespace sw::bench

int main(int argc, char** argv) {
    try {
        return sw::bench::run_scene({argv, argv + argc});
    } catch (const std::exception& error) {
        (void)std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
