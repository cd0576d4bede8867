#include <gmock/gmock.h>

#include "support/optimised.hpp"
#include "support/plain_ground.hpp"

namespace sw::test {
namespace {

double distance_to(Box box, Vec2 point) {
    return length(point - Vec2{std::clamp(point.x, box.min.x, box.max.x),
                               std::clamp(point.y, box.min.y, box.max.y)});
}

/// Looks at every pixel near a body.
template <class Touches>
bool plainly_overlaps(const Terrain& terrain, Box bounds, Touches touches) {
    const Vec2 side = Vec2{1, 1} * terrain.pixel_size();
    bool found = false;
    for_each_point(chunks_touching(bounds, side), [&](Point at) {
        const Box pixel = Box::at(to_vec(at) * side, side);
        found = found || (touches(pixel) && terrain.solid_at(pixel.center()));
    });
    return found;
}

bool plainly_overlaps(const Terrain& terrain, Box box) {
    const Box core = box.grown({-contact_skin, -contact_skin});
    return plainly_overlaps(terrain, box, [&](Box pixel) { return overlaps(pixel, core); });
}

bool plainly_overlaps(const Terrain& terrain, Circle circle) {
    return plainly_overlaps(terrain, circle.bounds(), [&](Box pixel) {
        return distance_to(pixel, circle.center) < circle.radius - contact_skin;
    });
}

Box carried_by(Box box, Vec2 step) {
    return box + step;
}

Circle carried_by(Circle circle, Vec2 step) {
    return {circle.center + step, circle.radius};
}

/// Gives whether it hit.
template <class Body>
bool check_sweep(const Terrain& terrain, Body body, Vec2 step) {
    EXPECT_EQ(terrain.overlaps(body), plainly_overlaps(terrain, body));
    if (terrain.overlaps(body)) return false;
    const std::optional<Hit> hit = terrain.sweep(body, step);
    const Vec2 way = step * (hit ? hit->fraction : 1);
    const int looks = floor_to_int(length(way)) + 1;
    for (int i = 1; i <= looks; ++i) {
        EXPECT_FALSE(plainly_overlaps(terrain, carried_by(body, way * i / looks)));
    }
    if (!hit) return false;
    EXPECT_LT(dot(hit->normal, step), 0);
    EXPECT_TRUE(plainly_overlaps(terrain, carried_by(body, way - hit->normal * 0.01)));
    return true;
}

TEST(TerrainSweeps, BodiesAndRaysStopAtTheFirstPixelOnTheirWay) {
    int hits = 0;
    for (const auto& [pixel_size, walled] : {std::pair{1, false}, {2, true}}) {
        Random random{11};
        const auto stage =
            airy_stage({400, 300}, {.terrain = {.pixel_size = pixel_size, .walled = walled}});
        Terrain& terrain = stage->terrain();
        const auto anywhere = [&] {
            return Vec2{random.between(-20, 420), random.between(-20, 320)};
        };
        terrain.fill(Box{{120, 120}, {270, 270}});
        for (int i = 0; i < 40; ++i)
            terrain.fill(Circle{anywhere(), random.between(0, 3) * (i % 5)});

        for (int round = 0; round < (optimised ? 1500 : 60) && !HasFailure(); ++round) {
            const Vec2 from = anywhere();
            Vec2 step = (anywhere() - from) * random.fraction();
            if (round % 5 == 0) (round % 2 == 0 ? step.x : step.y) = 0;
            const Vec2 size{random.between(1, round % 20 == 0 ? 80 : 9), random.between(1, 9)};
            hits += check_sweep(terrain, Box::at(from, size), step);
            hits += check_sweep(terrain, Circle{from, size.y}, step);

            if (terrain.solid_at(from)) continue;
            const std::optional<Hit> hit = terrain.raycast(from, step);
            const Vec2 way = step * (hit ? hit->fraction : 1);
            for (int i = 0; i < 500; ++i) ASSERT_FALSE(terrain.solid_at(from + way * i / 500));
            EXPECT_TRUE(!hit || terrain.solid_at(from + way - hit->normal * 1e-3));
        }
    }
    EXPECT_GT(hits, 30);
}

TEST(TerrainSweeps, ABoxFitsAGapOfItsOwnSizeAndNothingTunnels) {
    const auto stage = airy_stage({300, 100});
    Terrain& terrain = stage->terrain();
    terrain.fill(Box{{0, 0}, {300, 100}});
    terrain.carve(Box{{0, 60}, {250, 70}});
    terrain.carve(Box{{251, 0}, {300, 100}});
    const std::optional<Hit> hit =
        stage->ground().sweep(Box{{-1e6 - 10, 60}, {-1e6, 70}}, {2e6, 0});
    ASSERT_TRUE(hit);
    EXPECT_NEAR(hit->fraction * 2e6, 1e6 + 250, 1e-6);
    EXPECT_FALSE(terrain.overlaps(Box{{240, 60}, {250, 70}}));
    EXPECT_FALSE(terrain.overlaps(Box{{9, 70}, {9, 70}}));
    EXPECT_TRUE(terrain.overlaps(Box{{9, 71}, {9, 71}}));
    EXPECT_FALSE(terrain.sweep(Box{{9, 60}, {19, 70}}, {std::nan(""), 1e300}));
    EXPECT_NEAR(way_out(terrain, Box{{9, 67}, {13, 73}}, 8).value_or(Vec2{}).y, -3, 0.01);
}

TEST(TerrainSweeps, NormalsFollowTheSlopeAndNotItsSteps) {
    const auto stage = airy_stage({200, 200});
    const Vec2 center{100, 100};
    stage->terrain().fill(Circle{center, 70});
    for (int degrees = 0; degrees < 360; degrees += 7) {
        const Vec2 out = Transform::rotation(degrees).x_axis;
        EXPECT_GT(dot(stage->terrain().normal_at(center + out * 70), out), 0.99) << degrees;
        const std::optional<Hit> hit = stage->terrain().raycast(center + out * 90, out * -50);
        EXPECT_GT(dot(hit.value_or(Hit{}).smooth_normal, out), 0.99) << degrees;
    }
    EXPECT_EQ(stage->terrain().normal_at(center), Vec2{});
}

}  // namespace
}  // namespace sw::test
