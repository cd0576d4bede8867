#include "scrollwork/kit/auto_scroll.hpp"

#include "kit/bodies.hpp"
#include "world/state.hpp"

namespace sw {
namespace {

double column_width(const Stage& stage) {
    return std::max(stage.level().grid.tile_size.x, 1);
}

/// Counted from the left of the camera's bounds.
double column_at(const Stage& stage, double x) {
    return (x - stage.camera().bounds.min.x) / column_width(stage);
}

/// Where the left of the view stops.
double last_column(const Stage& stage) {
    const Camera& camera = stage.camera();
    return std::max(column_at(stage, camera.bounds.max.x - camera.visible().size().x), 0.0);
}

void place_view(Stage& stage) {
    auto& scroll = stage.board<AutoScroll>();
    Camera& camera = stage.camera();
    const double passed = scroll.column + scroll.fraction;
    const double width = camera.visible().size().x;
    camera.center.x = camera.bounds.min.x + passed * column_width(stage) + width / 2;
    scroll.progress = passed < last_column(stage) ? passed / last_column(stage) : 1;
    const int entered = -floor_to_int(-(passed + width / column_width(stage)));
    stage.world().state().sleep.wake_filed(entered);
}

void file_by_column(Stage& stage) {
    stage.follow({});
    World& world = stage.world();
    const double margin = stage.settings().wake_margin;
    // Here nothing is woken by its position, so a large body needs no exception.
    world.each<Body, Sleepless>([&](Entity entity, const Body& body, Sleepless&) {
        if (std::max(body.size.x / 2, body.size.y) > margin) world.remove<Sleepless>(entity);
    });
    world.state().sleep.file_once([&stage](Entity entity) {
        const double left = stage.box_of(entity).min.x;
        return std::max(floor_to_int(column_at(stage, left)), 0);
    });
}

void start_scrolling(Stage& stage, const ScrollPace* pace) {
    auto& scroll = stage.board<AutoScroll>();
    scroll = {.pace = pace != nullptr ? *pace : ScrollPace{}};
    read_map_number(stage, "scroll_first_seconds", scroll.pace.first_seconds);
    read_map_number(stage, "scroll_less_seconds", scroll.pace.less_seconds);
    read_map_number(stage, "scroll_least_seconds", scroll.pace.least_seconds);
    place_view(stage);
    Camera& camera = stage.camera();
    const Entity player = stage.player();
    const bool placed = stage.world().has<Placement>(player);
    camera.jump_to({camera.center.x, placed ? stage.box_of(player).center().y : camera.center.y});
}

/// For a player who starts further on: at a spot, or where they were when the level was reloaded.
void skip_to_player(Stage& stage) {
    const auto* player = stage.world().find<Placement>(stage.player());
    Camera& camera = stage.camera();
    place_view(stage);
    if (player == nullptr || player->position.x <= camera.visible().max.x) return;
    const double left = column_at(stage, player->position.x - camera.visible().size().x / 4);
    stage.board<AutoScroll>().column = floor_to_int(std::min(left, last_column(stage)));
    place_view(stage);
    camera.jump_to(camera.center);
}

void scroll_on(Stage& stage) {
    auto& scroll = stage.board<AutoScroll>();
    if (stage.tick() == 1) {
        skip_to_player(stage);
        if (scroll.progress == 1) stage.world().broadcast(MajorTick{scroll.column, true});
    }
    const double before = scroll.column + scroll.fraction;
    const double last = last_column(stage);
    constexpr double shortest_column = tick_seconds / 64;
    double seconds = scroll.running ? tick_seconds : 0;
    while (seconds > 0 && scroll.column + scroll.fraction < last) {
        const double column_seconds = std::max(shortest_column, scroll.column_seconds());
        const double goal = std::min(last - scroll.column, 1.0);
        const double needed = (goal - scroll.fraction) * column_seconds;
        // The slack keeps rounding from putting a major tick off by a whole tick.
        if (needed > seconds + 1e-9) {
            scroll.fraction += seconds / column_seconds;
            break;
        }
        seconds -= needed;
        const bool is_last = last - scroll.column <= 1;
        scroll.fraction = goal < 1 ? goal : 0;
        if (goal == 1) ++scroll.column;
        stage.world().broadcast(MajorTick{scroll.column, is_last});
    }
    scroll.step = (scroll.column + scroll.fraction - before) * column_width(stage);
    place_view(stage);
    stage.world().each<RidesScroll, Placement>(
        [&](RidesScroll&, Placement& placement) { placement.position.x += scroll.step; });
}

void follow_and_retire(Stage& stage) {
    World& world = stage.world();
    Camera& camera = stage.camera();
    if (const Entity player = stage.player(); world.has<Placement>(player)) {
        camera.follow({camera.center.x, stage.box_of(player).center().y});
    }
    const double gone = camera.visible().min.x - column_width(stage);
    world.each<Placement>([&](Entity entity, const Placement& placement) {
        if (placement.position.x >= gone || stage.box_of(entity).max.x >= gone) return;
        if (world.has<Player>(entity) || world.has<Sleepless>(entity) || world.parent(entity))
            return;
        world.destroy(entity);
    });
}

}  // namespace

void add_auto_scroll(Rules& rules, const ScrollPace* pace) {
    rules.board<AutoScroll>();
    rules.component<RidesScroll>();
    rules.message(message_layout<MajorTick>());
    rules.on_load(file_by_column);
    rules.on_start([pace](Stage& stage) { start_scrolling(stage, pace); });
    rules.system(scroll_on, {Phase::early});
    rules.system(follow_and_retire, {Phase::late});
}

}  // namespace sw
