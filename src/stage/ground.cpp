#include "scrollwork/stage/ground.hpp"

#include "stage/ground_movers.hpp"
#include "stage/ground_tiles.hpp"

namespace sw {

struct Ground::State {
    State(const Level& level, const GroundSettings& settings)
        : tiles(level, settings),
          lines(ground_outlines(level, settings), patch_side_for(level.grid), &tiles) {}

    GroundTiles tiles;
    LineIndex lines;
    GroundMovers movers;
    AllObstacles still;  // All but the movers.
};

Ground::Ground(const Level& level, const GroundSettings& settings)
    : state_(std::make_unique<State>(level, settings)) {
    add(state_->lines);
    AllObstacles::add(state_->movers);
    set_movers({});  // Even an empty tree has storage, which the first tick must not allocate.
}

Ground::~Ground() = default;

void Ground::add(const Obstacles& more) {
    AllObstacles::add(more);
    state_->still.add(more);
}

void Ground::lines_in(Box area, std::vector<Line>& lines) const {
    state_->lines.lines_in(area, lines);
    state_->movers.add_lines(area, lines);
}

const LineIndex& Ground::fixed() const {
    return state_->lines;
}

Vec2 Ground::carried(Box body, bool standing) const {
    const Vec2 step = state_->movers.carried(body, standing);
    if (step == Vec2{}) return {};
    // One axis at a time, so that a wall in the way does not leave it behind a platform that rises.
    const Vec2 lift = slide(state_->still, body, {0, step.y}).moved;
    return lift + slide(state_->still, body + lift, {step.x, 0}).moved;
}

void Ground::reserve_movers(std::size_t count) {
    state_->movers.reserve(count);
}

void Ground::set_movers(std::span<const Mover> movers) {
    state_->movers.assign(movers);
}

void Ground::cells_changed(int layer, Rect cells) {
    const Box area = state_->tiles.note_change(layer, cells);
    if (!area.empty()) state_->lines.refresh(area);
}

}  // namespace sw
