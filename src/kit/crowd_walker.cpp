#include "scrollwork/kit/crowd_walker.hpp"

#include "scrollwork/core/tick.hpp"
#include "scrollwork/stage/stage.hpp"

#include "terrain/state.hpp"

namespace sw {
namespace {

/// `CrowdWalker::progress` counts this many to a ground pixel.
constexpr int progress_shift = 12;
/// A step and the headroom over it must fit in one word together.
constexpr int tallest_walker = 31;

/// What a crowd needs of its terrain, worked out once for all.
class CrowdGround {
public:
    explicit CrowdGround(const TerrainState& terrain)
        : terrain_(terrain),
          scale_(1.0 / terrain.frame.pixel_size),
          pace_(static_cast<float>(tick_seconds * scale_ * (1 << progress_shift))) {}

    Vec2 advance(CrowdWalker& self, Vec2 feet) const {
        const Vec2 ground = (feet - terrain_.frame.origin) * scale_;
        // The lowest pixel that it fills.
        Point at = floor_to_point(ground - Vec2{0, 0.5});
        self.turned = false;
        const RowBits own_and_below = column(at, 2);
        if (own_and_below == 0) {
            fall(self, at);
        } else {
            self.fallen = 0;
            self.grounded = true;
            if ((own_and_below & 1) != 0 && climb_out(self, at)) return feet_on(at);
            walk(self, at);
        }
        return feet_on(at);
    }

private:
    [[nodiscard]] Vec2 feet_on(Point at) const {
        return terrain_.frame.to_world(to_vec(at) + Vec2{0.5, 1});
    }

    /// Bit n is set if the pixel n below `top` is solid.
    [[nodiscard]] RowBits column(Point top, int count) const {
        const Zones& zones = terrain_.zones;
        RowBits bits = 0;
        if (within_zone(top.y) + count <= zone_side && zones.area().contains(top) &&
            top.y + count <= zones.area().height) {
            const RowBits* rows = zones.solid(zones.number(zone_of(top))) + within_zone(top.y);
            for (int n = 0; n < count; ++n) bits |= (rows[n] >> within_zone(top.x) & 1) << n;
        } else {
            for (int n = 0; n < count; ++n)
                bits |= RowBits{terrain_.solid({top.x, top.y + n})} << n;
        }
        return bits;
    }

    /// How many ground pixels it goes in this tick.
    int strides(CrowdWalker& self, float speed) const {
        constexpr float most = 60 << progress_shift;
        const float pace = speed > 0 ? std::min(speed * pace_ + 0.5F, most) : 0;
        const int progress = (self.progress & ((1 << progress_shift) - 1)) + static_cast<int>(pace);
        self.progress = progress & ((1 << progress_shift) - 1);
        return progress >> progress_shift;
    }

    [[nodiscard]] int in_ground_pixels(int pixels, int least) const {
        const int size = terrain_.frame.pixel_size;
        return std::clamp(size == 1 ? pixels : pixels / size, least, tallest_walker);
    }

    void fall(CrowdWalker& self, Point& at) const {
        const int most = strides(self, self.fall_speed);
        const RowBits below = column({at.x, at.y + 1}, most + 1);
        const int drop = std::min(std::countr_zero(below), most);
        const int before = self.grounded ? 0 : std::min(self.fallen, 1 << 30);
        self.fallen = before + drop * terrain_.frame.pixel_size;
        self.grounded = below != 0;
        at.y += drop;
    }

    /// How far up from `at` it first has room, or more than it can climb.
    [[nodiscard]] int rise_to_room(Point at, int step, int height) const {
        const int count = step + height;
        // The lowest pixel goes to the highest bit, and each solid one also blocks those below it.
        const RowBits solid = column({at.x, at.y - count + 1}, count) << (zone_side - count);
        RowBits blocked = solid;
        for (int up = 1; up < height; ++up) blocked |= solid << up;
        return std::countl_one(blocked);
    }

    /// The same downwards, as a negative rise, so that it can go back under a roof that it came up
    /// under. Some of it stays level with where it was.
    [[nodiscard]] int dip_to_room(Point at, int step, int height) const {
        for (int dip = 1; dip <= step && dip < height; ++dip) {
            if (column({at.x, at.y + dip - height + 1}, height) == 0) return -dip;
        }
        return step + 1;
    }

    void walk(CrowdWalker& self, Point& at) const {
        const int step = in_ground_pixels(self.step_height, 0);
        const int height = in_ground_pixels(self.height, 1);
        const int way = self.leftwards ? -1 : 1;
        for (int left = strides(self, self.speed); left > 0; --left) {
            const Point ahead{at.x + way, at.y};
            int rise = rise_to_room(ahead, step, height);
            if (rise > step) rise = dip_to_room(ahead, step, height);
            if (rise > step) {
                self.leftwards = !self.leftwards;
                self.turned = true;
                return;
            }
            at = {at.x + way, at.y - rise};
            if (left > 1 && !terrain_.solid({at.x, at.y + 1})) return;
        }
    }

    /// It steps up out of what has been put on its feet, and works its way up through grains.
    bool climb_out(const CrowdWalker& self, Point& at) const {
        const int step = in_ground_pixels(self.step_height, 0);
        if (const int rise = rise_to_room(at, step, 1); rise <= step) {
            at.y -= rise;
            return true;
        }
        const auto above = static_cast<std::size_t>(terrain_.material_at({at.x, at.y - 1}));
        if (above != 0 && terrain_.materials[above].form == MaterialForm::fixed) return false;
        --at.y;
        return true;
    }

    const TerrainState& terrain_;
    double scale_;
    float pace_;
};

}  // namespace

Vec2 advance(CrowdWalker& self, Vec2 feet, const Terrain& terrain) {
    return CrowdGround(terrain.state()).advance(self, feet);
}

void add_crowd_walkers(Rules& rules) {
    rules.prefab("crowd_walker", Body{{4, 8}}, CrowdWalker{});
    const auto move_all = [](Stage& stage) {
        const CrowdGround ground(stage.terrain().state());
        stage.world().each<CrowdWalker, Placement>([&](CrowdWalker& self, Placement& place) {
            place.position = ground.advance(self, place.position);
        });
    };
    rules.system(move_all, {Phase::move});
}

}  // namespace sw
