#include <algorithm>
#include <memory>

#include <fmt/format.h>

#include "scrollwork/platform/clock.hpp"
#include "scrollwork/stage/stage.hpp"

#include "scenes.hpp"

namespace sw::bench {
namespace {

/// Paces to and fro.
struct Pacer {
    Vec2 velocity{30, 0};
    int turn_in = 40;

    void fields(Fields& list) {
        list("velocity", velocity);
        list("turn_in", turn_in);
    }
};

Rules pacing_rules() {
    Rules rules;
    rules.component<Pacer>();
    rules.system([](Stage& stage) {
        stage.world().each<Pacer, Placement>([](Pacer& pacer, Placement& placement) {
            placement.position += pacer.velocity * tick_seconds;
            if (--pacer.turn_in == 0) pacer = {-pacer.velocity, 40};
        });
    });
    return rules;
}

/// `near` pacers in the first view and `far` beyond it, mixed in the file so that the handles of
/// those awake are as scattered as they can be.
std::shared_ptr<const Level> pacer_level(int near, int far) {
    Random random{1};
    ObjectLayer crowd;
    crowd.objects.reserve(near + far);
    for (int i = 0; i < near + far; ++i) {
        const bool is_near = i % ((near + far) / near) == 0;
        const double x = is_near ? random.between(100, 1200) : random.between(2000, 1800000);
        crowd.objects.push_back(
            {.class_name = "pacer", .position = {x, random.between(0, 700)}, .size = {16, 16}});
    }
    auto level = std::make_shared<Level>();
    level->grid.size = {112500, 45};
    level->layers.push_back({.content = std::move(crowd)});
    return level;
}

template <class Work>
double milliseconds_of(const Work& work) {
    const double start = clock_seconds();
    work();
    return (clock_seconds() - start) * 1000;
}

std::uint32_t awake_pacers(const Stage& stage) {
    return stage.world().column(stage.world().id_of<Pacer>()).count;
}

/// The mean of a whole keyframe interval, so that a median of these includes the history's cost.
double tick_ms(Stage& stage, bool hashed, double scroll = 0) {
    const int ticks = stage.settings().rewind.keyframe_ticks;
    const auto play = [&] {
        for (int tick = 0; tick < ticks; ++tick) {
            stage.camera().center.x += scroll;
            stage.step();
            if (hashed) (void)stage.hash();
        }
    };
    return milliseconds_of(play) / ticks;
}

void compare_ticks(Stage& alone, Stage& crowded, bool hashed, int rounds) {
    // In turns, so that whatever else the machine does falls on both alike.
    std::vector<double> alone_ms;
    std::vector<double> crowded_ms;
    for (int round = 0; round < rounds; ++round) {
        alone_ms.push_back(tick_ms(alone, hashed));
        crowded_ms.push_back(tick_ms(crowded, hashed));
    }
    const double base_ms = percentile(alone_ms, 50);
    fmt::print(R"({{"scene":"world","measure":"tick","hashed":{},"entities":{},"awake":{},)"
               R"("alone_ms":{:.4f},"crowded_ms":{:.4f},"ratio":{:.3f}}})"
               "\n",
               hashed, crowded.world().count<Pacer>(), awake_pacers(crowded), base_ms,
               percentile(crowded_ms, 50), percentile(crowded_ms, 50) / base_ms);
}

void time_crowd(int rounds) {
    const StageSettings settings{.rewind = {.enabled = true}};
    Stage alone(pacer_level(1000, 0), pacing_rules(), settings);
    const auto level = pacer_level(1000, 999000);
    std::optional<Stage> crowded;
    fmt::print(R"({{"scene":"world","measure":"load","ms":{:.0f}}})"
               "\n",
               milliseconds_of([&] { crowded.emplace(level, pacing_rules(), settings); }));
    compare_ticks(alone, *crowded, true, rounds);
    compare_ticks(alone, *crowded, false, rounds);

    // 100 seconds at 8 pixels a tick.
    std::vector<double> scrolling_ms(200);
    for (double& ms : scrolling_ms) ms = tick_ms(*crowded, true, 8);
    fmt::print(R"({{"scene":"world","measure":"scrolling","awake":{},"tick_ms":{:.4f},)"
               R"("history_seconds":{:.1f}}})"
               "\n",
               awake_pacers(*crowded), percentile(scrolling_ms, 50),
               crowded->rewindable_ticks() * tick_seconds);

    const auto time_restart = [&](std::string_view after) {
        fmt::print(R"({{"scene":"world","measure":"restart","after":"{}","ms":{:.2f}}})"
                   "\n",
                   after, milliseconds_of([&] { crowded->restart(); }));
    };
    time_restart("scrolling");
    while (crowded->camera().center.x < crowded->camera().bounds.max.x) {
        crowded->camera().center.x += 1000;
        crowded->step();
    }
    time_restart("every entity has moved");
}

void time_snapshots(int rounds) {
    Stage stage(pacer_level(10000, 90000), pacing_rules());
    Snapshot snapshot = stage.snapshot();
    std::vector<double> take_ms;
    std::vector<double> restore_ms;
    for (int round = 0; round < rounds; ++round) {
        stage.step();
        take_ms.push_back(milliseconds_of([&] { stage.snapshot(snapshot); }));
        if (round % 10 == 0)
            restore_ms.push_back(milliseconds_of([&] { stage.restore(snapshot); }));
    }
    fmt::print(R"({{"scene":"world","measure":"snapshot","awake":{},"bytes":{},"median_ms":{:.4f},)"
               R"("restore_ms":{:.4f}}})"
               "\n",
               awake_pacers(stage), snapshot.size_bytes(), percentile(take_ms, 50),
               percentile(restore_ms, 50));
}

}  // namespace

int world(const Options& options) {
    time_crowd(options.frames);
    time_snapshots(options.frames);
    return 0;
}

}  // namespace sw::bench
