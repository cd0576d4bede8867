#include "gfx/targets.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace sw {

RenderTarget Targets::obtain(std::string_view name, Point size) {
    const int limit = atlas_.device().max_texture_size();
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limit) {
        throw Error(fmt::format(R"(the target "{}" is {} x {} pixels, but each side must be from )"
                                "1 to {}",
                                name, size.x, size.y, limit));
    }
    int number = 0;
    while (number < std::ssize(entries_) && entries_[number].name != name) ++number;
    if (number == std::ssize(entries_)) entries_.emplace_back(name, atlas_);
    Entry& entry = entries_[number];
    if (entry.pixels.size() == size) return {entry.picture};

    if (!entry.pixels.resize(size)) {
        atlas_.point(entry.picture, {});
        throw Error(fmt::format(R"(the graphics driver has no room for the target "{}" of {} x {})",
                                name, size.x, size.y));
    }
    enter(atlas_.device(), entry.pixels.destination(true));
    clear_screen(atlas_.device(), Color::transparent());
    atlas_.point(entry.picture, {-1 - number, {0, 0, size.x, size.y}, {}, size});
    return {entry.picture};
}

}  // namespace sw
