#pragma once

#include <functional>
#include <future>
#include <vector>

#include "scrollwork/stage/level_mesh.hpp"

#include "editor/live_level.hpp"

namespace sw::editor {

/// The level's nav mesh. A mesh can only be made whole, so that is done on another thread, and only
/// after a change that bears on it.
class LiveMesh final : private Follower {
public:
    /// `is_live` is as in `GroundSettings`.
    LiveMesh(const LiveLevel& live, std::function<bool(const Object&)> is_live);

    /// Starts on a new mesh if one is due, and takes one that is ready.
    void update();
    /// The same, until the mesh is that of the level as it is.
    void wait();
    [[nodiscard]] const NavMesh& mesh() const { return mesh_; }
    [[nodiscard]] std::vector<Problem> take_problems() { return std::exchange(problems_, {}); }

private:
    void cells_changed(LayerId layer, Rect cells) override;
    void object_changed(LayerId layer, const Object& object, Box reach) override;
    void look_changed(bool moved) override { stale_ = stale_ || moved; }
    void level_changed() override { stale_ = true; }

    const LiveLevel& live_;
    GroundSettings settings_;
    NavMesh mesh_;
    std::future<NavMesh> next_;
    bool stale_ = true;
    bool any_walkable_ = false;  // Until there is, what is solid does not matter.
    std::vector<Problem> problems_;
};

}  // namespace sw::editor
