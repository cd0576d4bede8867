#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/gfx/renderer.hpp"

#include "gfx/atlas.hpp"
#include "gfx/patches.hpp"
#include "gfx/tile_grid.hpp"

namespace sw {

/// One sprite, glyph or piece of a shape, as the shader reads it.
struct Quad {
    static constexpr std::uint32_t triangle = 1U << 31;  ///< In `picture`: drop the last corner.

    float x;  ///< Of the picture's top left corner, from the view's centre.
    float y;
    std::uint32_t picture;
    Color tint;
    std::array<float, 4> axes;
};

/// Columns whose picture and tint columns are known to fit.
struct ColumnSet {
    SpriteColumns sprites;  ///< With its origin snapped, and from the view's centre.
    Vec2 fraction;          ///< What snapping took from the origin.
};

/// Things that follow each other in one layer, and can share a draw call.
struct Run {
    enum class Kind : std::uint8_t { quads, columns, tiles, patches };

    int layer = 0;
    std::uint32_t order = 0;  ///< Of submission.
    double y = 0;             ///< Minus infinity if it is not sorted.
    std::uint32_t first = 0;  ///< Index among the things of its kind.
    std::uint32_t count = 0;
    std::array<float, 4> view{};  ///< From the view's coordinates to the display's pixels.
    int page = 0;
    BlendMode blend = BlendMode::normal;
    Kind kind = Kind::quads;
};

/// All that one frame draws, relative to the view's centre so that floats are exact far from the
/// origin. What does not fit is counted and left out.
class DrawList {
public:
    static constexpr std::size_t max_column_sets = 1024;

    DrawList(Atlas& atlas, std::size_t max_quads);

    void begin(const FrameSettings& frame);
    /// Puts the runs in drawing order and joins those that can share a draw call.
    void finish();

    void set_view(const Transform& view);
    [[nodiscard]] const Transform& view() const { return view_; }
    /// The view and the letterbox in one.
    [[nodiscard]] Transform to_pixels() const;
    [[nodiscard]] Box visible() const { return visible_; }
    [[nodiscard]] double pixel_size() const { return pixel_size_; }
    /// Down to a whole pixel in pixel-art mode; otherwise as it is.
    [[nodiscard]] Vec2 snapped(Vec2 position) const;

    /// `placed` maps the picture's pixels to the view. `foot` is what it is sorted by.
    void add(Picture picture, const Transform& placed, Color tint, Vec2 foot,
             std::uint32_t flags = 0);
    void add(const SpriteColumns& sprites);
    void add(const TileDraw& tiles, int page);
    /// Starts a draw call, to which `add_patch` adds. `foot` is what it is sorted by.
    [[nodiscard]] bool begin_patches(const PatchDraw& draw, Vec2 foot);
    void add_patch(const Patch& patch);
    void refuse(std::size_t count) { refused_ += count; }

    [[nodiscard]] Atlas& atlas() { return atlas_; }
    [[nodiscard]] const FrameSettings& frame() const { return frame_; }
    [[nodiscard]] Rect screen() const { return screen_; }
    [[nodiscard]] std::span<const Run> runs() const { return runs_; }
    [[nodiscard]] std::span<const Quad> quads() const { return quads_; }
    [[nodiscard]] std::span<const ColumnSet> columns() const { return columns_; }
    [[nodiscard]] std::span<const TileDraw> tiles() const { return tiles_; }
    [[nodiscard]] std::span<const PatchDraw> patch_draws() const { return patch_draws_; }
    [[nodiscard]] std::span<const Patch> patches() const { return patches_; }
    [[nodiscard]] std::size_t refused() const { return refused_; }

    DrawLayer layer;

private:
    [[nodiscard]] Run next_run(Run::Kind kind, std::size_t first, int page) const;
    void add_one_by_one(const SpriteColumns& sprites);

    Atlas& atlas_;
    FrameSettings frame_;
    Rect screen_;
    Transform view_;
    std::array<float, 4> view_axes_{};
    Vec2 center_;
    Box visible_;
    double pixel_size_ = 1;
    std::vector<Run> runs_;
    std::vector<Quad> quads_;
    std::vector<Quad> ordered_;
    std::vector<ColumnSet> columns_;
    std::vector<TileDraw> tiles_;
    std::vector<PatchDraw> patch_draws_;
    std::vector<Patch> patches_;
    std::size_t column_sprites_ = 0;
    std::size_t refused_ = 0;
};

}  // namespace sw
