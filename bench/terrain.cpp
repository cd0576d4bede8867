// The scenes with destructible ground.
#include <ctime>
#include <fstream>

#include <fmt/format.h>

#include "scrollwork/core/random.hpp"
#include "scrollwork/kit/crowd_walker.hpp"
#include "scrollwork/platform/clock.hpp"
#include "scrollwork/stage/stage.hpp"
#include "scrollwork/view/terrain_view.hpp"

#include "core/chunk_window.hpp"
#include "scenes.hpp"

namespace sw::bench {
namespace {

constexpr int walker_count = 5000;

Point crater_camera(int frame) {
    return {pingpong(32 * frame, 6912), pingpong(2 * frame, 1328)};
}

std::shared_ptr<const Level> image_level(const std::filesystem::path& file) {
    Level level;
    const ImageLink link{.file = file, .size = image_size(file)};
    level.layers.push_back({.name = "terrain", .content = ImageLayer{link}});
    return std::make_shared<const Level>(std::move(level));
}

Rules crater_rules(SceneRandom& random) {
    Rules rules;
    rules.component<CrowdWalker>({.room = walker_count});
    add_crowd_walkers(rules);
    rules.on_load([&random](Stage& stage) {
        for (int i = 0; i < walker_count; ++i) {
            const Vec2 feet{random(stage.terrain().size().x) + 0.5, 301};
            stage.world().spawn(Placement{feet},
                                CrowdWalker{.speed = 60, .leftwards = random(2) == 0});
        }
    });
    rules.system([&random](Stage& stage) {
        const Point camera = crater_camera(static_cast<int>(stage.tick() - 1));
        for (int i = 0; i < 16; ++i) {
            const Point pixel = camera + Point{24 + random(1232), 24 + random(672)};
            stage.terrain().carve(Circle{to_vec(pixel) + Vec2{0.5, 0.5}, 24});
        }
    });
    return rules;
}

/// The walkers in view, as columns.
struct CrowdSprites {
    void draw(Canvas& canvas, const World& world, std::span<const Picture> cells) {
        const Box view = canvas.visible().grown({8, 8});
        int number = 0;
        std::size_t count = 0;
        world.each<Placement>(
            [&, center = view.center(), half = view.size() / 2](const Placement& place) {
                seen[count] = {&place, number++};
                const Vec2 off = place.position - center;
                count += std::max(std::abs(off.x) - half.x, std::abs(off.y) - half.y) < 0 ? 1 : 0;
            });
        for (std::size_t i = 0; i < count; ++i) {
            x[i] = static_cast<float>(seen[i].place->position.x);
            y[i] = static_cast<float>(seen[i].place->position.y);
            pictures[i] = cells[seen[i].number % 64];
        }
        canvas.draw(SpriteColumns{.x = std::span(x).first(count),
                                  .y = std::span(y).first(count),
                                  .pictures = std::span(pictures).first(count),
                                  .origin = {-4.5, -8},
                                  .anchor = {0, 0}});
    }

    struct Seen {
        const Placement* place;
        int number;
    };
    std::vector<Seen> seen = std::vector<Seen>(walker_count);
    std::vector<float> x = std::vector<float>(walker_count);
    std::vector<float> y = x;
    std::vector<Picture> pictures = std::vector<Picture>(walker_count);
};

double process_ms() {
    return static_cast<double>(std::clock()) * 1000 / CLOCKS_PER_SEC;
}

/// Writes a map of hills and caves in 16 pixel tiles, flipped at random and of three materials.
std::filesystem::path write_tiled_ground(const std::filesystem::path& folder, Point cells) {
    Random random{1};
    Image sheet({128, 16});
    for_each_point(sheet.area(), [&](Point at) {
        const bool cut_off = at.x >= 96 && at.x % 16 > at.y;
        if (!cut_off) sheet.at(at.x, at.y) = Color::rgb(0x604020 + 0x010101 * random.below(40));
    });
    save_png(sheet, folder / "ground.png");
    std::filesystem::path file = folder / fmt::format("{}.tmx", cells.x);
    std::ofstream out(file);
    out << fmt::format(R"(<map orientation="orthogonal" width="{0}" height="{1}" tilewidth="16" )"
                       R"(tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16">)"
                       R"(<image source="ground.png"/><tile id="4" type="hard"/>)"
                       R"(<tile id="5" type="valuable"/></tileset>)"
                       R"(<layer name="terrain" width="{0}" height="{1}"><data encoding="csv">)",
                       cells.x, cells.y);
    for_each_point({0, 0, cells.x, cells.y}, [&](Point at) {
        const bool is_air =
            at.y < 8 + pingpong(at.x / 3, 12) || mix_bits(at.x / 5 * 1000 + at.y / 3) % 8 == 0;
        const std::uint32_t flips = static_cast<std::uint32_t>(random.below(8)) << 29;
        out << (at == Point{} ? "" : ",") << (is_air ? 0 : flips + 1 + random.below(8));
    });
    out << "</data></layer></map>\n";
    return file;
}

/// Microseconds for each crater of 200 tunnels, which start all over the ground.
double dig_tunnels(Stage& stage) {
    constexpr int tunnels = 200;
    constexpr int craters = 40;
    stage.restart();
    const Vec2 size = stage.terrain().bounds().size();
    Random random{2};
    const double start = process_ms();
    for (int tunnel = 0; tunnel < tunnels; ++tunnel) {
        Vec2 at{random.between(0, size.x - 500), random.between(600, size.y - 500)};
        for (int i = 0; i < craters; ++i) {
            at += {random.between(0, 16), random.between(-4, 12)};
            if (stage.terrain().carve(Circle{at, 24}).refused) throw Error("no room to dig");
        }
    }
    return (process_ms() - start) * 1000 / (tunnels * craters);
}

/// 100,000 pixels, scattered or in one block, that fall through air or through a field of pegs.
void time_grains(MaterialId material, bool scattered, bool pegs, int ticks) {
    constexpr int count = 100'000;
    const Point size{1024, 1024 + 3 * ticks};
    Level level{.grid = {.size = size, .tile_size = {1, 1}}};
    level.layers.push_back({.name = "terrain", .content = TileLayer{}});
    Stage stage(std::make_shared<const Level>(std::move(level)), Rules());
    Terrain& terrain = stage.terrain();
    Random random{3};
    for (std::int64_t placed = 0; placed < count;) {
        const Point at = scattered ? Point{random.below(1000), random.below(1000)}
                                   : Point{static_cast<int>(placed % 1000),
                                           static_cast<int>(placed / 1000) + 900};
        const Color color = Color::rgb(random.below(1 << 24));
        placed += terrain.fill(Box::at(to_vec(at), {1, 1}), {material, color}).total;
    }
    for (int y = 1004; pegs && y < size.y; y += 16) {
        for (int x = y % 32; x < size.x; x += 32) terrain.fill(Circle{to_vec({x, y}), 3});
    }

    std::vector<double> times;
    for (int tick = 0; tick < ticks; ++tick) {
        const double start = process_ms();
        stage.step();
        times.push_back(process_ms() - start);
    }
    // No two neighbours are of one colour, so a pixel that shows another has had a grain move in.
    Image before(size);
    Image after(size);
    terrain.read(before.area(), before.pixels());
    stage.step();
    terrain.read(after.area(), after.pixels());
    int moving = 0;
    for_each_point(after.area(), [&](Point at) {
        moving += after.at(at.x, at.y).a != 0 && after.at(at.x, at.y) != before.at(at.x, at.y);
    });
    if (terrain.count(terrain.bounds())[material] != count || !stage.refusals().empty()) {
        throw Error("grains were lost or held up");
    }
    fmt::print(R"({{"scene":"grains","material":"{}","scattered":{},"pegs":{},"grains":{},)"
               R"("moving_at_end":{},"median_ms":{:.3f},"p99_ms":{:.3f}}})"
               "\n",
               terrain.material(material).name, scattered, pegs, count, moving,
               percentile(times, 50), percentile(times, 99));
}

}  // namespace

int terrain(const Options& options) {
    Screen screen;
    Timing timing(options);
    SceneRandom random;
    Stage stage(image_level(options.assets / "ground.png"), crater_rules(random),
                {.wake_near = WakeNear::everywhere, .terrain = {.walled = true}});
    std::vector<ImageCut> cuts;
    for_each_point({0, 0, 8, 8}, [&](Point cell) {
        cuts.push_back({{cell.x * 8, cell.y * 8, 8, 8}});
    });
    const std::vector<Picture> cells =
        screen.renderer.pictures().load(options.assets / "atlas.png", cuts);
    TerrainView view(stage.terrain(), screen.renderer.pictures());
    CrowdSprites crowd;

    const Screen::Draw draw = [&](Canvas& canvas, int frame) {
        canvas.set_view(Transform::translation(-to_vec(crater_camera(frame))));
        view.draw(canvas);
        crowd.draw(canvas, stage.world(), cells);
    };
    timing.run([&](int frame) {
        stage.step();
        screen.frame(draw, frame);
    });

    std::int64_t sum = stage.terrain().count(stage.terrain().bounds()).total;
    stage.world().each<Placement>([&](const Placement& place) {
        const Point pixel = stage.terrain().pixel_at(place.position - Vec2{0, 0.5});
        sum += pixel.x + pixel.y;
    });
    timing.report(sum);
    screen.save(draw, options);
    return 0;
}

int terrain_size(const Options& /*options*/) {
    const std::filesystem::path folder = std::filesystem::temp_directory_path() /
                                         fmt::format("scrollwork-bench-{}", clock_seconds());
    std::filesystem::create_directories(folder);
    const std::filesystem::path large_file = write_tiled_ground(folder, {4096, 512});
    const std::filesystem::path small_file = write_tiled_ground(folder, {410, 512});

    const double start = clock_seconds();
    Stage large(std::make_shared<const Level>(load_level(large_file)), Rules());
    const double load_ms = (clock_seconds() - start) * 1000;
    const double memory_mb = peak_memory_mb();
    Stage small(std::make_shared<const Level>(load_level(small_file)), Rules());
    std::filesystem::remove_all(folder);

    std::vector<double> large_us;
    std::vector<double> small_us;
    for (int round = 0; round < 9; ++round) {
        large_us.push_back(dig_tunnels(large));
        small_us.push_back(dig_tunnels(small));
    }
    fmt::print(
        R"({{"scene":"terrain-size","width":{},"height":{},"load_ms":{:.1f},)"
        R"("peak_rss_mb":{:.1f},"crater_us":{:.3f},"tenth_crater_us":{:.3f},"ratio":{:.3f}}})"
        "\n",
        large.terrain().size().x, large.terrain().size().y, load_ms, memory_mb,
        percentile(large_us, 50), percentile(small_us, 50),
        percentile(large_us, 50) / percentile(small_us, 50));
    return 0;
}

int grains(const Options& options) {
    const int ticks = std::min(options.frames, 600);
    for (const MaterialId material : {MaterialId::sand, MaterialId::water}) {
        time_grains(material, true, false, ticks);
        time_grains(material, false, false, ticks);
        time_grains(material, false, true, ticks);
    }
    return 0;
}

}  // namespace sw::bench
