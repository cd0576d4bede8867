#include "scrollwork/kit/crowd_walker.hpp"

#include "scrollwork/core/tick.hpp"
#include "scrollwork/stage/stage.hpp"

#include "kit/crowd.hpp"

namespace sw {
namespace {

/// A step and the headroom over it must fit in one word together.
constexpr int tallest_walker = 31;

int pace_of(float speed, int pixel_size) {
    const double pixels = std::min(60.0, std::max(0.0, speed * tick_seconds / pixel_size));
    return static_cast<int>(std::lround(pixels * (1 << progress_shift)));
}

/// One tick of one walker.
struct WalkerMove {
    /// Bit n is set if the pixel n below `top` is solid.
    [[nodiscard]] RowBits column(Point top, int count) const {
        RowBits bits = 0;
        for (int n = 0; n < count; ++n) bits |= RowBits{terrain.solid({top.x, top.y + n})} << n;
        return bits;
    }

    /// How many ground pixels it goes in this tick.
    int strides(int pace) {
        const int progress = (self.progress & progress_fraction) + pace;
        self.progress = progress & progress_fraction;
        return progress >> progress_shift;
    }

    void fall() {
        const int most = strides(build.fall_pace);
        const RowBits below = column({at.x, at.y + 1}, most + 1);
        const int drop = std::min(std::countr_zero(below), most);
        const int before = self.grounded ? 0 : std::min(self.fallen, most_fallen);
        self.fallen = before + drop * terrain.frame.pixel_size;
        self.grounded = below != 0;
        at.y += drop;
    }

    /// How far up it first has that much room in column `x`, if it can climb so far.
    [[nodiscard]] std::optional<int> rise_to_room(int x, int height) const {
        const int count = build.step + height;
        const RowBits solid = column({x, at.y - count + 1}, count);
        for (int rise = 0; rise <= build.step; ++rise) {
            if ((solid >> (build.step - rise) & columns_between(0, height)) == 0) return rise;
        }
        return {};
    }

    /// The same downwards, as a negative rise, so that it can go back under a roof that it came up
    /// under. Some of it stays level with where it was.
    [[nodiscard]] std::optional<int> dip_to_room(int x) const {
        for (int dip = 1; dip <= build.step && dip < build.height; ++dip) {
            if (column({x, at.y + dip - build.height + 1}, build.height) == 0) return -dip;
        }
        return {};
    }

    void walk() {
        for (int left = strides(build.pace); left > 0; --left) {
            const int x = at.x + (self.leftwards ? -1 : 1);
            std::optional<int> rise = rise_to_room(x, build.height);
            if (!rise) rise = dip_to_room(x);
            if (!rise) {
                self.leftwards = !self.leftwards;
                self.turned = true;
                return;
            }
            at = {x, at.y - *rise};
            if (!terrain.solid({at.x, at.y + 1})) return;
        }
    }

    /// It steps up out of what has been put on its feet, and works its way up through grains.
    [[nodiscard]] int rise_out() const {
        if (const std::optional<int> rise = rise_to_room(at.x, 1)) return *rise;
        const auto above = static_cast<std::size_t>(terrain.material_at({at.x, at.y - 1}));
        return above != 0 && terrain.materials[above].form == MaterialForm::fixed ? 0 : 1;
    }

    void run() {
        self.turned = false;
        const RowBits own_and_below = column(at, 2);
        if (own_and_below == 0) return fall();
        self.fallen = 0;
        self.grounded = true;
        const int rise = (own_and_below & 1) != 0 ? rise_out() : 0;
        at.y -= rise;
        if (rise == 0) walk();
    }

    CrowdWalker& self;
    const WalkerBuild& build;
    const TerrainState& terrain;
    Point at;  ///< The lowest pixel that it fills.
};

}  // namespace

WalkerBuild build_of(const CrowdWalker& walker, int pixel_size) {
    return {pace_of(walker.speed, pixel_size), pace_of(walker.fall_speed, pixel_size),
            std::clamp(walker.step_height / pixel_size, 0, tallest_walker),
            std::clamp(walker.height / pixel_size, 1, tallest_walker)};
}

Vec2 advance(CrowdWalker& self, const WalkerBuild& build, Vec2 feet, const TerrainState& terrain) {
    WalkerMove move{self, build, terrain,
                    floor_to_point(terrain.frame.to_ground(feet) - Vec2{0, 0.5})};
    move.run();
    return terrain.frame.to_world(to_vec(move.at) + Vec2{0.5, 1});
}

Vec2 advance(CrowdWalker& self, Vec2 feet, const Terrain& terrain) {
    return advance(self, build_of(self, terrain.pixel_size()), feet, terrain.state());
}

void add_crowd_walkers(Rules& rules) {
    rules.prefab("crowd_walker", Body{{4, 8}}, CrowdWalker{});
    rules.system([](Stage& stage) { move_crowd(stage.world(), stage.terrain().state()); },
                 {Phase::move});
}

}  // namespace sw
