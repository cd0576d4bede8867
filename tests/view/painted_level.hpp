#pragma once

#include <optional>

#include "level_maker.hpp"
#include "support/paintings.hpp"

namespace sw::test {

/// A level with streamed images, on a disk that a test controls.
struct PaintedLevel : LevelMaker {
    PaintedLevel() {
        settings.bake_folder = scratch / "bakes";
        settings.open = [this](const std::filesystem::path& file) { return disk.open(file); };
    }
    PaintedLevel(const PaintedLevel&) = delete;
    PaintedLevel& operator=(const PaintedLevel&) = delete;
    ~PaintedLevel() { disk.stalled = false; }

    template <class Paint>
    ImageLink baked_link(Point size, Paint paint) {
        ImageLink made{.source = std::to_string(++image_count) + ".swb", .size = size};
        made.file = scratch / made.source;
        bake_painting(size, paint, made.file);
        return made;
    }

    LevelView& open() {
        return view.emplace(level, pictures(), LevelViewSettings{.streaming = settings});
    }
    Image show(const Viewpoint& viewpoint) {
        return screen.frame(display, display.size,
                            [&](Canvas& canvas) { view->draw(canvas, viewpoint, 0); });
    }
    /// With that top left corner, at zoom 1.
    Image show_at(Point corner) { return show({to_vec(corner) + to_vec(display.size) / 2}); }
    [[nodiscard]] StreamCounts counts() const { return view->stream_counts(); }

    /// What `paint` has at that corner.
    template <class Paint>
    [[nodiscard]] Image expected_at(Point corner, Paint paint) const {
        return painting({corner.x, corner.y, display.size.x, display.size.y}, paint);
    }

    Disk disk;
    StreamSettings settings;
    Display display{.size = {300, 200}};
    std::optional<LevelView> view;
};

inline bool is_opaque(const Image& image) {
    return std::all_of(image.pixels().begin(), image.pixels().end(),
                       [](const Color& color) { return color.a == 255; });
}

}  // namespace sw::test
