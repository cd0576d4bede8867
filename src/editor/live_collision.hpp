#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "scrollwork/stage/ground.hpp"

#include "core/chunk_grid.hpp"
#include "editor/live_level.hpp"

namespace sw::editor {

/// The lines that a `Ground` would make of the level, kept in step with each change. They are
/// traced when they are asked for, and a change forgets only those near it.
class LiveCollision final : private Follower {
public:
    /// `is_live` is as in `GroundSettings`.
    LiveCollision(const LiveLevel& live, std::function<bool(const Object&)> is_live);
    ~LiveCollision() override;

    /// Good until the level next changes.
    [[nodiscard]] const LineIndex& lines();

    /// Calls `visit` for the lines in and around `area`. It keeps them in large blocks, and traces
    /// only a few in one call. False if it left some out.
    bool for_each_line(Box area, const std::function<void(const Line&)>& visit);

private:
    class Source;

    void cells_changed(LayerId layer, Rect cells) override;
    void object_changed(LayerId layer, const Object& object, Box reach) override;
    void look_changed(bool moved) override;
    void level_changed() override;
    void forget(Box area);
    [[nodiscard]] Vec2 block_size() const;

    const LiveLevel& live_;
    GroundSettings settings_;
    std::unique_ptr<Source> source_;  // Null if all has to be made afresh.
    ChunkGrid<std::vector<Line>> blocks_;
};

}  // namespace sw::editor
