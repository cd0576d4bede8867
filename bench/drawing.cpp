// Levels that are SVG drawings.
#include <array>

#include <fmt/format.h>

#include "scrollwork/core/files.hpp"
#include "scrollwork/core/random.hpp"
#include "scrollwork/platform/clock.hpp"
#include "scrollwork/view/level_view.hpp"

#include "scenes.hpp"

namespace sw::bench {
namespace {

/// Curved, filled and stroked leaves, 100 to each screen's width.
Level load_leaves(int screens) {
    Random random{4};
    std::string text = fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="720"><g id="leaves">)",
        screens * view_size.x);
    for (int leaf = 0; leaf < 100 * screens; ++leaf) {
        const int y = random.below(view_size.y);
        text += fmt::format(R"(<path d="M{} {}c9-40 50-50 80-30s-30 60-80 30z" fill="#{:06x}" )"
                            R"(stroke="#123"/>)",
                            leaf * view_size.x / 100, y, random.below(1 << 24));
    }
    const std::filesystem::path file = std::filesystem::temp_directory_path() /
                                       fmt::format("scrollwork-bench-{}.svg", clock_seconds());
    write_file(file, text + "</g></svg>");
    const double start = clock_seconds();
    Level level = load_level(file);
    fmt::print(R"({{"scene":"svg-size","paths":{},"read_ms":{:.1f}}})"
               "\n",
               100 * screens, (clock_seconds() - start) * 1000);
    std::filesystem::remove(file);
    return level;
}

}  // namespace

int svg_size(const Options& options) {
    constexpr int screens = 20;
    Screen screen;
    const std::array levels{load_leaves(screens), load_leaves(10 * screens)};
    std::array views{LevelView(levels[0], screen.renderer.pictures()),
                     LevelView(levels[1], screen.renderer.pictures())};
    compare_in_turns(options, 0, [&](std::size_t which, int frame) {
        const Point corner{pingpong(24 * frame, (screens - 1) * view_size.x), 0};
        const auto draw = [&](Canvas& canvas, int) {
            views[which].draw(canvas, {.center = to_vec(corner) + to_vec(view_size) / 2}, 0);
        };
        screen.frame(std::cref(draw), frame);
    });
    return 0;
}

}  // namespace sw::bench
