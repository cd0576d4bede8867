#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "scrollwork/stage/rules.hpp"
#include "scrollwork/view/level_view.hpp"

#include "editor/live_level.hpp"

namespace sw::editor {

struct PictureSettings {
    const Rules* rules = nullptr;  ///< With them, objects show the looks of their prefabs.
    std::filesystem::path folder;  ///< What those looks' images are relative to.
    StreamSettings streaming;
};

/// What a frame of the editor shows.
struct Showing {
    bool parallax = true;
    bool shapes = true;  ///< Outlines of the objects that have no picture.
    LayerId focus = 0;   ///< Other layers than this one and those in it are faded.
};

/// The level as the game's own `LevelView` draws it, kept in step with each change.
class LivePicture {
public:
    /// The level, the pictures and the rules must outlive it.
    LivePicture(const LiveLevel& live, Pictures& pictures, PictureSettings settings = {});
    ~LivePicture();

    /// Catches up with the level, as `draw` does. That may move pictures in the atlas, so call it
    /// first in a frame that asks where they are.
    void update();
    /// Leaves the canvas on the world's coordinates, in front of the level. `seconds` drives
    /// animations; layers do not drift.
    void draw(Canvas& canvas, const Viewpoint& viewpoint, double seconds,
              const Showing& showing = {});

    [[nodiscard]] Picture tile_picture(std::uint32_t gid) const;
    /// That of a prefab's look; blank if it has none.
    [[nodiscard]] Picture prefab_picture(const Prefab& prefab);
    /// Takes what could not be drawn, and why. Each thing is told once.
    [[nodiscard]] std::vector<Problem> take_problems();
    /// How often it has had to make its view afresh.
    [[nodiscard]] int views_made() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sw::editor
