#include <fmt/format.h>

#include "scrollwork/platform/window.hpp"

#include "app/progress_line.hpp"
#include "cli/commands.hpp"

namespace sw::cli {

int render(const std::filesystem::path& level, const std::filesystem::path& output,
           const LevelPictureSettings& settings) {
    const Level loaded = load_level(level);
    ProgressLine progress;
    LevelPictureSettings told = settings;
    told.on_warning = [](const Problem& warning) {
        fmt::print(stderr, "{}\n", to_warning(warning));
    };
    told.streaming.on_baking = [&](const ImageLink& image, double done) {
        progress.show(image.source, done);
    };
    for (const Problem& warning : loaded.warnings) told.on_warning(warning);
    const Window window({.size = {16, 16}, .offscreen = true});
    Renderer renderer(Window::gl_function, {.max_quads = 1 << 21});
    save_png(draw_level(renderer, loaded, told), output);
    return 0;
}

}  // namespace sw::cli
