#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "scrollwork/stage/stage.hpp"
#include "scrollwork/view/level_view.hpp"

namespace sw {

/// Draws a stage: its level as it now is, and each awake entity that has a `Look`.
class StageView {
public:
    /// Loads the level's images, and those that its entities and the prefabs start with. The stage
    /// and the pictures must outlive the view.
    StageView(const Stage& stage, const Rules& rules, Pictures& pictures,
              const StreamSettings& streaming = {});
    StageView(const StageView&) = delete;
    StageView& operator=(const StageView&) = delete;
    ~StageView();

    /// `fraction` of the way from the tick before to the latest. It leaves the canvas on the
    /// world's coordinates, in front of all that it drew. An image that it has not met yet is
    /// loaded now.
    void draw(Canvas& canvas, const Viewpoint& viewpoint, double fraction);
    /// After `draw`: puts the canvas in one of the level's layers, with that layer's parallax.
    void enter_layer(Canvas& canvas, int layer) const;
    /// Also draws what the designer needs to see: shapes, collision lines, triggers and the mesh.
    void show_workings(bool show);
    /// Makes the next `draw` wait for the streamed tiles in and around its view, as at a start.
    void wait_for_tiles();
    [[nodiscard]] StreamCounts stream_counts() const;

    /// The images and sheets that entities have used.
    [[nodiscard]] std::vector<std::filesystem::path> files() const;
    /// Takes what went wrong with images that were loaded or streamed during `draw`.
    [[nodiscard]] std::vector<Problem> take_problems();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sw
