#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/gfx/renderer.hpp"

#include "gfx/atlas.hpp"
#include "gfx/patches.hpp"
#include "gfx/run_kind.hpp"
#include "gfx/tile_grid.hpp"

namespace sw {

/// One sprite, glyph or piece of a shape, as the shader reads it.
struct Quad {
    static constexpr std::uint32_t triangle = 1U << 31;  ///< In `picture`: drop the last corner.
    /// The next quad is blank, and holds this one's flash as its tint and its amount in its axes.
    /// So effects need no room in the quads that have none.
    static constexpr std::uint32_t extended = 1U << 30;
    static constexpr std::uint32_t unshaded = 1U << 29;  ///< Its run's shader passes it by.
    /// An extended triangle whose place and axes are its three corners. The quad after its
    /// extension is blank too, and holds their places on the picture in the same way.
    static constexpr std::uint32_t mapped = 1U << 28;

    float x;  ///< Of the picture's top left corner, from the view's centre.
    float y;
    std::uint32_t picture;
    Color tint;
    std::array<float, 4> axes;
};

/// A piece of a mesh.
struct MappedTriangle {
    Picture picture;  ///< With its edges kept.
    std::array<Vec2, 3> corners;
    std::array<Vec2, 3> uvs;  ///< From (0, 0) to (1, 1).
};

/// Columns whose picture and tint columns are known to fit.
struct ColumnSet {
    SpriteColumns sprites;  ///< With its origin snapped, and from the view's centre.
    Vec2 fraction;          ///< What snapping took from the origin.
};

/// One use of a game's shader in a frame.
struct Shading {
    Shader shader;
    float amount = 1;
    Vec2 center;  ///< Of the view.

    friend constexpr bool operator==(const Shading&, const Shading&) = default;
};

/// A shader over the screen.
struct ScreenDraw {
    Vec2 across;  ///< The screen's sides, in the view's coordinates.
    Vec2 down;
    double grain = 0;
};

/// Things that follow each other in one layer, and can share a draw call.
struct Run {
    using Kind = RunKind;

    int layer = 0;
    std::uint32_t order = 0;  ///< Of submission.
    double y = 0;             ///< Minus infinity if it is not sorted.
    std::uint32_t first = 0;  ///< Index among the things of its kind.
    std::uint32_t count = 0;
    std::array<float, 4> view{};  ///< From the view's coordinates to the display's pixels.
    int page = 0;
    BlendMode blend = BlendMode::normal;
    Kind kind = Kind::quads;
    std::uint16_t shading = 0;  ///< Among the list's; 0 for none.
};

[[nodiscard]] inline bool can_share_a_draw(const Run& a, const Run& b) {
    return a.kind == Run::Kind::quads && b.kind == Run::Kind::quads && a.page == b.page &&
           a.blend == b.blend && a.shading == b.shading && a.view == b.view;
}

/// All that one frame draws, relative to the view's centre so that floats are exact far from the
/// origin. What does not fit is counted and left out.
class DrawList {
public:
    static constexpr std::size_t max_column_sets = 1024;

    DrawList(Atlas& atlas, std::size_t max_quads);

    void begin(const FrameSettings& frame);
    /// Puts the runs in drawing order and joins those that can share a draw call.
    void finish();

    void set_layer(const DrawLayer& layer);
    [[nodiscard]] const DrawLayer& layer() const { return layer_; }
    void set_view(const Transform& view);
    [[nodiscard]] const Transform& view() const { return view_; }
    /// The view and the letterbox in one.
    [[nodiscard]] Transform to_pixels() const;
    [[nodiscard]] Box visible() const { return visible_; }
    [[nodiscard]] double pixel_size() const { return pixel_size_; }
    /// Down to a whole pixel in pixel-art mode; otherwise as it is. It must be inline: as a call,
    /// it doubles what a sprite costs.
    [[nodiscard]] Vec2 snapped(Vec2 position) const {
        constexpr double slack = 1e-6;  // So that 2.9999999999 and 3 agree.
        if (!frame_.display.pixel_art) return position;
        return {std::floor(position.x + slack), std::floor(position.y + slack)};
    }

    /// `placed` maps the picture's pixels to the view. `foot` is what it is sorted by.
    void add(Picture picture, const Transform& placed, Color tint, Vec2 foot,
             std::uint32_t flags = 0);
    /// The same with the flash and the shader of `sprite`, whose position is the foot.
    void add_with_effects(Picture picture, const Transform& placed, Color tint,
                          const Sprite& sprite, std::uint32_t flags = 0);
    void add(const MappedTriangle& triangle, Color tint, const Sprite& sprite);
    void add(const ScreenShader& pass);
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
    [[nodiscard]] std::span<const ScreenDraw> screens() const { return screens_; }
    [[nodiscard]] const Shading& shading(const Run& run) const { return shadings_[run.shading]; }
    [[nodiscard]] bool has_extended_quads() const { return has_extended_quads_; }
    [[nodiscard]] std::size_t refused() const { return refused_; }

private:
    static constexpr std::size_t max_shadings = 1024;
    static constexpr std::size_t max_screen_draws = 16;

    [[nodiscard]] std::uint16_t shading_of(Shader shader, float amount);
    void add_extended(Picture picture, const Transform& placed, Color tint, const Sprite& sprite,
                      std::uint32_t flags);
    /// Joins two runs of one layer and one shader across quads that have no shader, if it can.
    bool bridge(Run& shaded, const Run& between, const Run& next);
    [[nodiscard]] Run next_run(Run::Kind kind, std::size_t first, int page) const;
    void add_one_by_one(const SpriteColumns& sprites);

    Atlas& atlas_;
    FrameSettings frame_;
    Rect screen_;
    DrawLayer layer_;
    std::uint16_t shading_ = 0;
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
    std::vector<ScreenDraw> screens_;
    std::vector<Shading> shadings_{1};
    bool has_extended_quads_ = false;
    std::size_t column_sprites_ = 0;
    std::size_t refused_ = 0;
};

}  // namespace sw
