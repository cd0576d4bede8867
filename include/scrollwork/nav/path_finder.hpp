#pragma once

#include <memory>
#include <optional>
#include <span>

#include "scrollwork/nav/mesh.hpp"

namespace sw {

/// A shortest way across a mesh.
struct NavPath {
    std::span<const Vec2> points;  ///< The start, each turn, and the goal.
    double length = 0;
};

/// Searches one mesh. It takes all the memory that any search can need when it is made, so keep it
/// and use it again: one for each thread.
class PathFinder {
public:
    explicit PathFinder(const NavMesh& mesh = {});
    PathFinder(PathFinder&&) noexcept;
    PathFinder& operator=(PathFinder&&) noexcept;
    ~PathFinder();

    [[nodiscard]] const NavMesh& mesh() const;
    /// The shortest path, whose points last until the next call. There is none if either end is
    /// off the mesh or they are on separate islands. Earlier calls do not affect the answer.
    [[nodiscard]] std::optional<NavPath> find(Vec2 from, Vec2 to);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sw
