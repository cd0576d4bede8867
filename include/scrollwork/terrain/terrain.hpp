#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "scrollwork/collision/obstacles.hpp"
#include "scrollwork/terrain/edit.hpp"

namespace sw {

struct TerrainState;

/// Ground that can be dug pixel by pixel. `Vec2`s are in the world; `Point`s and `Rect`s count
/// ground pixels from its top left corner. Nothing here allocates.
class Terrain final : public Obstacles {
public:
    /// Ground pixels along the side of a zone.
    static constexpr int zone_side = 64;

    /// Internal: a game's terrain is `stage.terrain()`.
    explicit Terrain(std::unique_ptr<TerrainState> state);
    ~Terrain() override;

    /// Whether it has no area, as in a level with no `terrain` layer.
    [[nodiscard]] bool empty() const { return size().x == 0; }
    /// In ground pixels.
    [[nodiscard]] Point size() const;
    /// World pixels along the side of a ground pixel.
    [[nodiscard]] int pixel_size() const;
    /// The part of the world that it covers. Edits stop at its edges, and so does loose matter.
    [[nodiscard]] Box bounds() const;
    /// The ground pixel under a point, which may lie outside.
    [[nodiscard]] Point pixel_at(Vec2 point) const;

    /// By `MaterialId`.
    [[nodiscard]] std::span<const Material> materials() const;
    /// Air's for an id that it does not have.
    [[nodiscard]] const Material& material(MaterialId id) const;
    /// In any letter case. Throws if there is none.
    [[nodiscard]] MaterialId material_named(std::string_view name) const;

    // Edits. Collision changes at once.

    /// Removes what the dig can, and says how much that was.
    Amounts carve(const TerrainShape& shape, const Dig& dig = {});
    /// Puts a material where there is air, and says how much that took.
    Amounts fill(const TerrainShape& shape, const Fill& with = {});

    // Queries.

    [[nodiscard]] bool solid_at(Vec2 point) const;
    [[nodiscard]] MaterialId material_at(Vec2 point) const;
    [[nodiscard]] Color color_at(Vec2 point) const;
    /// Out of the ground, judged by a few pixels around the point. Zero far from any surface.
    [[nodiscard]] Vec2 normal_at(Vec2 point) const;
    /// What a shape holds.
    [[nodiscard]] Amounts count(const TerrainShape& shape) const;
    /// How many zones hold loose matter that may still move. At 0 all is at rest.
    [[nodiscard]] int awake_zones() const;

    // It alone as an obstacle. `stage.ground()` has it together with the lines.

    [[nodiscard]] std::optional<Hit> sweep(Box box, Vec2 step,
                                           OneWay one_way = OneWay::holds) const override;
    [[nodiscard]] std::optional<Hit> sweep(Circle circle, Vec2 step,
                                           OneWay one_way = OneWay::holds) const override;
    [[nodiscard]] std::optional<Hit> raycast(Vec2 from, Vec2 step,
                                             OneWay one_way = OneWay::holds) const override;
    [[nodiscard]] bool overlaps(Box box) const override;
    [[nodiscard]] bool overlaps(Circle circle) const override;

    // Following its picture, as the view and a mini-map do.

    /// Writes the colours of `area` in reading order, transparent outside the ground. Throws if
    /// they do not fit.
    void read(Rect area, std::span<Color> colors) const;
    /// The next area that has changed, by an edit, a flow or a move in time. Keep `seen` between
    /// calls. One that starts at 0, or has fallen far behind, gets the whole ground.
    [[nodiscard]] std::optional<Rect> next_change(std::uint64_t& seen) const;

    /// Internal.
    [[nodiscard]] TerrainState& state() const { return *state_; }

private:
    std::unique_ptr<TerrainState> state_;
};

}  // namespace sw
