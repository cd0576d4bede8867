#include "core/chunk_window.hpp"
#include "scenes.hpp"
#include "swarm.hpp"

namespace sw::bench {
namespace {

using DrawSwarm = void (*)(Canvas&, const Swarm&, std::span<const Picture>);

int run_swarm(const Options& options, DrawSwarm draw_swarm) {
    Screen screen;
    Timing timing(options);
    std::vector<ImageCut> cuts;
    for_each_point({0, 0, 8, 8}, [&](Point cell) {
        cuts.push_back({{cell.x * 8, cell.y * 8, 8, 8}});
    });
    const std::vector<Picture> cells =
        screen.renderer.pictures().load(options.assets / "atlas.png", cuts);
    Swarm swarm(100'000, view_size);
    std::vector<Picture> pictures(swarm.x.size());
    for (std::size_t i = 0; i < pictures.size(); ++i) pictures[i] = cells[i % cells.size()];

    const Screen::Draw draw = [&](Canvas& canvas, int) { draw_swarm(canvas, swarm, pictures); };
    timing.run([&](int frame) {
        swarm.update();
        screen.frame(draw, frame);
    });
    timing.report(swarm.checksum());
    screen.save(draw, options);
    return 0;
}

}  // namespace

int empty(const Options& options) {
    Screen screen;
    Timing timing(options);
    const Screen::Draw draw = [](Canvas&, int) {};
    timing.run([&](int frame) { screen.frame(draw, frame); });
    timing.report(std::nullopt);
    screen.save(draw, options);
    return 0;
}

int sprites(const Options& options) {
    return run_swarm(options, [](Canvas& canvas, const Swarm& swarm, std::span<const Picture> all) {
        canvas.draw(SpriteColumns{.x = swarm.x, .y = swarm.y, .pictures = all, .anchor = {0, 0}});
    });
}

int single_sprites(const Options& options) {
    return run_swarm(options, [](Canvas& canvas, const Swarm& swarm, std::span<const Picture> all) {
        for (std::size_t i = 0; i < all.size(); ++i) {
            canvas.draw(Sprite{all[i], {swarm.x[i], swarm.y[i]}, {0, 0}});
        }
    });
}

}  // namespace sw::bench
