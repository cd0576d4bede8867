// What the editor draws over a level. Each takes a canvas on the world's coordinates.
#pragma once

#include <memory>
#include <vector>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/stage/rules.hpp"

#include "editor/live_level.hpp"

namespace sw::editor {

/// The sides of the cells, moved by `shift`, and the map's rim. Cells fade away as they get small.
void draw_grid(Canvas& canvas, const Level& level, Color color, Vec2 shift = {});

/// Shows what the level means to the game, kept in step with each change.
class Overlays {
public:
    /// With the game's rules, objects that become entities are no ground. Both must outlive it.
    explicit Overlays(const LiveLevel& live, const Rules* rules = nullptr);
    ~Overlays();

    /// False if it left lines out: for a few frames after a jump, or since the view is too wide.
    bool draw_collision(Canvas& canvas);
    void draw_triggers(Canvas& canvas) const;
    /// A mesh is made on another thread when a step has ended; the old one shows until then.
    void draw_mesh(Canvas& canvas, bool in_step);
    /// Takes the reasons why meshes could not be made.
    [[nodiscard]] std::vector<Problem> take_problems();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sw::editor
