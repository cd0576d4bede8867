#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "scrollwork/collision/line_index.hpp"
#include "scrollwork/level/level.hpp"

namespace sw {

/// A box of ground that moves.
struct Mover {
    Box box;    ///< Where it is now.
    Vec2 step;  ///< How far it has come in this tick.
    bool one_way = false;
};

/// How to read a level's ground. The defaults take the level as it was drawn.
struct GroundSettings {
    std::span<const RoleName> role_names;
    /// Whether an object is an entity, and so no part of the fixed ground.
    std::function<bool(const Object&)> is_live;
    /// What a cell holds now. Layers are numbered as `flatten` numbers them.
    std::function<Cell(int layer, Point cell)> cell_at;
    /// Internal: whether `cell_at` may differ from the level in any of those chunks.
    std::function<bool(int layer, Rect chunks)> differs_in;
};

/// All that bodies collide with in a level: its tiles and shapes, and what moves.
class Ground final : public AllObstacles {
public:
    /// The level must outlive it. The time that this takes does not depend on the number of cells.
    explicit Ground(const Level& level, const GroundSettings& settings = {});
    ~Ground() override;

    /// Fills `lines` with those in and around `area`, the movers' too.
    void lines_in(Box area, std::vector<Line>& lines) const;
    /// The lines of the tiles and shapes alone.
    [[nodiscard]] const LineIndex& fixed() const;
    /// How far the movers' steps carry a body, if it is `standing`, or push it. Walls stop that.
    [[nodiscard]] Vec2 carried(Box body, bool standing) const;

    void add(const Obstacles& more) override;
    /// Makes room, so that `set_movers` allocates nothing for this many.
    void reserve_movers(std::size_t count);
    /// Replaces all the movers. A stage removes them at the start of each tick.
    void set_movers(std::span<const Mover> movers);
    /// Internal: says that `cell_at` has new answers for those cells.
    void cells_changed(int layer, Rect cells);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sw
