// What the tests of the kit for shooters share.
#pragma once

#include "scrollwork/image/image.hpp"
#include "scrollwork/stage/stage.hpp"

#include "support/drawn_level.hpp"
#include "support/scratch.hpp"

namespace sw::test {

inline void run_ticks(Stage& stage, int ticks) {
    for (int i = 0; i < ticks; ++i) stage.step();
}

inline Level open_sky(Point cells, std::vector<Object> things = {}) {
    Level level;
    level.grid.size = cells;
    add_objects(level, "things", std::move(things));
    return level;
}

/// A picture that is solid where `is_solid(x, y)` says.
template <class IsSolid>
void paint_mask(const std::filesystem::path& file, Point size, IsSolid is_solid) {
    Image image(size);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            image.at(x, y) = Color::rgb(0xffffff, is_solid(x, y) ? 128 : 127);
    }
    save_png(image, file);
}

}  // namespace sw::test
