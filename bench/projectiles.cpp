#include "scrollwork/kit/projectiles.hpp"

#include <cmath>

#include "scrollwork/core/angle.hpp"
#include "scrollwork/view/stage_view.hpp"

#include "scenes.hpp"

namespace sw::bench {
namespace {

constexpr int live_projectiles = 50'000;
constexpr int enemy_count = 200;

/// Circles about its home.
struct Drone {
    Vec2 home;
    double angle = 0;

    void fields(Fields& list) {
        list("home", home);
        list("angle", angle);
    }
};

/// One screen of cave, whose rough ceiling and floor are a quarter of it.
std::shared_ptr<const Level> cave_level(const std::filesystem::path& assets) {
    auto level = std::make_shared<Level>();
    level->file = assets / "cave.tmx";
    level->grid.size = {view_size.x / 16, view_size.y / 16};
    Tileset& tileset = level->tilesets.emplace_back(Tileset{.tile_size = {16, 16}});
    tileset.image = {.file = assets / "tileset.png", .size = {256, 256}};
    constexpr Cell rock{1};
    constexpr Cell boulder{65};
    TileLayer tiles;
    for (int x = 0; x < level->grid.size.x; ++x) {
        const int ceiling = floor_to_int(5 + 3 * direction(x * 17).y);
        const int floor = floor_to_int(40 + 3 * direction(x * 11).x);
        for (int y = 0; y < level->grid.size.y; ++y) {
            if (y < ceiling || y > floor) tiles.cells.set({x, y}, rock);
            if (y == ceiling || y == floor) tiles.cells.set({x, y}, boulder);
        }
    }
    level->layers.push_back({.name = "collision", .content = std::move(tiles)});
    return level;
}

Vec2 in_the_cave(Random& random) {
    return {random.between(0, view_size.x), random.between(150, 580)};
}

Rules barrage_rules(bool painted, std::int64_t& hits) {
    Rules rules;
    add_projectiles(rules, {.kinds = {{.name = "shot", .image = "shot.png", .margin = 4}},
                            .room = live_projectiles,
                            .painted_ground = painted});
    rules.prefab("drone", Drone{}, Target{1}, Look{.image = "drone.png"});
    rules.on_load([](Stage& stage) {
        for (int i = 0; i < enemy_count; ++i) {
            const Vec2 home = in_the_cave(stage.world().random());
            stage.world().get<Drone>(stage.spawn("drone", home)) = {home, 31.0 * i};
        }
    });
    rules.system([](Stage& stage) {
        stage.world().each<Drone, Placement>([](Drone& drone, Placement& at) {
            at.position = drone.home + direction(drone.angle += 2) * 30;
        });
        // Each that has ended is replaced, so that every tick moves and tests them all.
        Random& random = stage.world().random();
        const Text shot = "shot";
        for (auto count = std::ssize(sw::projectiles(stage)); count < live_projectiles; ++count) {
            const Vec2 from = in_the_cave(random);
            const Vec2 way = direction(random.between(0, 360));
            fire(stage, shot, from, way * random.between(60, 240));
        }
    });
    rules.on<ProjectileHit>([&hits](Stage&, const ProjectileHit&) { ++hits; });
    rules.limits.messages = 2 * live_projectiles;
    return rules;
}

int run_barrage(const Options& options, bool painted) {
    Screen screen;
    Timing timing(options);
    std::int64_t hits = 0;
    const Rules rules = barrage_rules(painted, hits);
    Stage stage(cave_level(options.assets), rules);
    StageView view(stage, rules, screen.renderer.pictures());
    const Screen::Draw draw = [&](Canvas& canvas, int) {
        view.draw(canvas, stage.camera().viewpoint(), 0.5);
    };
    timing.run([&](int frame) {
        stage.step();
        screen.frame(draw, frame);
    });
    timing.report(hits);
    screen.save(draw, options);
    return 0;
}

}  // namespace

int barrage(const Options& options) {
    return run_barrage(options, true);
}

int barrage_on_lines(const Options& options) {
    return run_barrage(options, false);
}

}  // namespace sw::bench
