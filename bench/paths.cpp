#include <fmt/format.h>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/core/random.hpp"
#include "scrollwork/nav/path_finder.hpp"
#include "scrollwork/platform/clock.hpp"

#include "scenes.hpp"

namespace sw::bench {
namespace {

NavArea upright_area(Vec2 corner, Vec2 size) {
    return {{corner, corner + Vec2{size.x, 0}, corner + size, corner + Vec2{0, size.y}}};
}

/// Boulders of three to six sides, strewn so that many overlap.
NavPlan strewn_boulders(Random& random, double side, int count, double radius) {
    NavPlan plan{.walkable = {upright_area({}, {side, side})}, .radius = radius};
    for (int i = 0; i < count; ++i) {
        const Vec2 center{random.between(0, side), random.between(0, side)};
        const int sides = 3 + random.below(4);
        const double turn = random.between(0, 360);
        const double size = random.between(15, 55);
        std::vector<Vec2>& outline = plan.obstacles.emplace_back(1)[0];
        for (int k = 0; k < sides; ++k) {
            outline.push_back(center + direction(turn + 360.0 * k / sides) * size);
        }
    }
    return plan;
}

/// Tiles of 32 pixels, a quarter of them solid.
NavPlan strewn_tiles(Random& random, int cells) {
    NavPlan plan{.walkable = {upright_area({}, to_vec({cells, cells}) * 32)}};
    for (int i = 0; i < cells * cells; ++i) {
        const Vec2 corner = to_vec({i % cells, i / cells}) * 32;
        if (random.chance(0.25)) plan.obstacles.push_back(upright_area(corner, {32, 32}));
    }
    return plan;
}

/// Rooms of 100 pixels, with a door in three walls out of five, so that ways wind and end blindly.
NavPlan warren(Random& random, int rooms) {
    NavPlan plan;
    for (int i = 0; i < rooms * rooms; ++i) {
        const Vec2 corner = to_vec({i % rooms, i / rooms}) * 100;
        plan.walkable.push_back(upright_area(corner, {90, 90}));
        for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}}) {
            const Vec2 door = corner + way * 85 + Vec2{way.y, way.x} * random.between(5, 65);
            if (random.chance(0.6)) plan.walkable.push_back(upright_area(door, {20, 20}));
        }
    }
    return plan;
}

/// Times paths between connected points that are at least three quarters of the map's side apart.
void time_paths(std::string_view name, const NavPlan& plan, double side, int count) {
    const double start = clock_seconds();
    const NavMesh mesh(plan);
    PathFinder finder(mesh);
    const double build_ms = (clock_seconds() - start) * 1000;

    Random random{2};
    std::vector<double> times_ms;
    double total_length = 0;
    while (std::ssize(times_ms) < count) {
        const Vec2 from{random.between(0, side), random.between(0, side)};
        const Vec2 to{random.between(0, side), random.between(0, side)};
        if (length(to - from) < 0.75 * side || !mesh.connected(from, to)) continue;
        const double before = clock_seconds();
        total_length += finder.find(from, to).value().length;
        times_ms.push_back((clock_seconds() - before) * 1000);
    }
    fmt::print(R"({{"scene":"paths","map":"{}","polygons":{},"landmarks":{},"build_ms":{:.0f},)"
               R"("median_ms":{:.3f},"p99_ms":{:.3f},"mean_length":{:.3f}}})"
               "\n",
               name, mesh.polygon_count(), plan.landmarks, build_ms, percentile(times_ms, 50),
               percentile(times_ms, 99), total_length / count);
}

}  // namespace

int paths(const Options& options) {
    const auto measure = [&](std::string_view name, NavPlan plan, double side) {
        time_paths(name, plan, side, options.frames);
        plan.landmarks = 0;
        time_paths(name, plan, side, options.frames);
    };
    Random random{1};
    measure("boulders", strewn_boulders(random, 10000, 9500, 0), 10000);
    measure("boulders-radius-8", strewn_boulders(random, 5600, 2500, 8), 5600);
    measure("boulders-thin", strewn_boulders(random, 25000, 10000, 0), 25000);
    measure("boulders-sparse", strewn_boulders(random, 100000, 10000, 0), 100000);
    measure("tiles", strewn_tiles(random, 250), 250 * 32);
    measure("rooms", warren(random, 80), 8000);
    return 0;
}

}  // namespace sw::bench
