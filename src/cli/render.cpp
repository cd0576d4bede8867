#include <fmt/format.h>

#include "scrollwork/platform/window.hpp"

#include "cli/commands.hpp"

namespace sw::cli {

int render(const std::filesystem::path& level, const std::filesystem::path& output,
           const LevelPictureSettings& settings) {
    const Level loaded = load_level(level);
    for (const Problem& warning : loaded.warnings) fmt::print(stderr, "{}\n", to_warning(warning));
    const Window window({.size = {16, 16}, .offscreen = true});
    Renderer renderer(Window::gl_function, {.max_quads = 1 << 21});
    save_png(draw_level(renderer, loaded, settings), output);
    return 0;
}

}  // namespace sw::cli
