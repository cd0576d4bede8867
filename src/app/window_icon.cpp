#include "app/window_icon.hpp"

#include "scrollwork/core/files.hpp"
#include "scrollwork/image/image.hpp"

#include "app/notices.hpp"
#include "image/bake.hpp"

namespace sw {

void show_game_icon(Window& window, const GameSettings& settings) {
    if (window.is_offscreen() || settings.file.empty()) return;
    const std::filesystem::path file = follow_link(settings.file, "icon.png");
    if (std::error_code ignored; !exists(file, ignored)) return;
    try {
        Image icon = load_image(file);
        // X11 takes it in one request, whose size is limited.
        while (icon.size().x > 512 || icon.size().y > 512) icon = halved(icon);
        window.set_icon(icon.size().x, icon.pixels());
    } catch (const Error& error) {
        Notices::warn(error.problem());
    }
}

}  // namespace sw
