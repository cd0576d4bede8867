// Edits on a huge map, each timed with the frame that shows it.
#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "scrollwork/platform/clock.hpp"
#include "scrollwork/stage/stage.hpp"
#include "scrollwork/view/stage_view.hpp"

#include "core/chunk_window.hpp"
#include "editor/layers.hpp"
#include "editor/map.hpp"
#include "editor/objects.hpp"
#include "editor/overlays.hpp"
#include "editor/picture.hpp"
#include "editor/tiles.hpp"
#include "scenes.hpp"

namespace sw::bench {
namespace {

using namespace editor;  // NOLINT(google-build-using-namespace): the scene is all about it.

constexpr LayerId solid_layer = 2;
constexpr LayerId props_layer = 3;

/// Scenery everywhere, ledges of solid tiles, and props of which every tenth is a solid box.
Level map_to_edit(const Options& options, Point size, int object_count) {
    Document empty(new_level({options.assets / "edited.tmx", {.size = size}}));
    add_tileset(empty, options.assets / "tileset.png");
    Level level = *empty.snapshot();
    const Point sheet = level.tilesets[0].sheet_size();
    SceneRandom random;
    const auto any_tile = [&] {
        return Cell{static_cast<std::uint32_t>(1 + random(sheet.x * sheet.y))};
    };
    TilePlane& scenery = std::get<TileLayer>(level.layers[0].content).cells;
    TilePlane& solid = std::get<TileLayer>(level.layers[1].content).cells;
    for_each_point({0, 0, size.x, size.y}, [&](Point at) {
        scenery.set(at, any_tile());
        if ((at.y + at.x / 11 * 3) % 8 < 2) solid.set(at, any_tile());
    });
    std::vector<Object>& objects = std::get<ObjectLayer>(level.layers[2].content).objects;
    for (int i = 0; i < object_count; ++i) {
        Object object =
            i % 10 == 0 ? Object{.class_name = "collision"} : tile_object(level, any_tile());
        object.id = level.next_object_id++;
        object.size = {48, 48};
        object.position.x = random(size.x * 16);
        object.position.y = random(size.y * 16);
        objects.push_back(std::move(object));
    }
    return level;
}

/// Milliseconds from an edit until the first frame of play has been handed to the driver.
double play_ms(Screen& screen, const Document& document) {
    const double start = clock_seconds();
    const double driver_start = screen.renderer.driver_seconds();
    const Rules rules;
    Stage stage(document.snapshot(), rules);
    StageView view(stage, rules, screen.renderer.pictures());
    stage.step();
    view.draw(screen.renderer.begin_frame({view_size, screen.display}), {{640, 360}}, 1);
    screen.renderer.end_frame();
    return (clock_seconds() - start - (screen.renderer.driver_seconds() - driver_start)) * 1000;
}

class EditingScene {
public:
    EditingScene(Screen& screen, Level level) : document(std::move(level)), screen_(screen) {}

    /// Scrolls on a little, and there makes one of each gesture and takes back all but the stroke.
    void round() {
        viewpoint_.center += {160, 24};
        timed("scroll", [] {});
        const Box view = Box::around(viewpoint_.center, to_vec(view_size));
        const Point cell = document.level().grid.cell_at(view.min);

        const TileStamp stamp = make_stamp({}, 2, std::array{Cell{1}, Cell{2}, Cell{3}, Cell{4}});
        Point from = cell + Point{10, 10};
        gesture("stroke", [&](int) {
            const Point to = from + Point{6, random_(7) - 2};
            paint_stroke(document, solid_layer, stamp, std::exchange(from, to), to);
        });

        std::vector<ObjectId> chosen;
        timed("select", [&] { chosen = objects_in(document, view); });
        gesture("drag", [&](int frame) {
            document.restart_step();
            move_objects(document, chosen, Vec2{7, 3} * (frame + 1));
        });
        timed("reorder", [&] { reorder_objects(document, chosen, Reorder::to_back); });
        timed("place", [&] {
            place_object(document, props_layer, tile_object(document.level(), {5}), view.center());
        });
        timed("delete", [&] { remove_objects(document, chosen); });
        chosen_counts.push_back(static_cast<double>(chosen.size()));

        const std::size_t steps = 5;
        for (std::size_t i = 0; i < steps; ++i) timed("undo", [&] { document.undo(); });
        for (std::size_t i = 0; i < steps; ++i) timed("redo", [&] { document.redo(); });
        for (std::size_t i = 0; i < steps - 1; ++i) timed("undo", [&] { document.undo(); });

        // These make the view afresh.
        timed("move-layer", [&] { raise_layer(document, solid_layer); });
        timed("move-layer", [&] { document.undo(); });
    }

    void draw(Canvas& canvas) {
        picture_.draw(canvas, viewpoint_, 0);
        draw_grid(canvas, document.level(), Color{}.faded(0.2));
        overlays_.draw_collision(canvas);
        overlays_.draw_triggers(canvas);
    }

    Document document;
    std::map<std::string, std::vector<double>> times_ms;
    std::vector<double> chosen_counts;

private:
    template <class Edit>
    void timed(const std::string& name, Edit edit) {
        const double start = clock_seconds();
        const double driver_start = screen_.renderer.driver_seconds();
        edit();
        draw(screen_.renderer.begin_frame({view_size, screen_.display}));
        screen_.renderer.end_frame();
        const double driver = screen_.renderer.driver_seconds() - driver_start;
        times_ms[name].push_back((clock_seconds() - start - driver) * 1000);
        screen_.window.present();
    }

    template <class Edit>
    void gesture(const std::string& name, Edit edit) {
        constexpr int frames = 8;
        for (int frame = 0; frame < frames; ++frame) {
            timed(name, [&] {
                if (frame == 0) document.begin_step(name);
                edit(frame);
                if (frame + 1 == frames) document.end_step();
            });
        }
    }

    Screen& screen_;
    LivePicture picture_{document, screen_.renderer.pictures()};
    Overlays overlays_{document};
    Viewpoint viewpoint_{{20000, 6000}};
    SceneRandom random_;
};

}  // namespace

int editing(const Options& options) {
    constexpr int frames_a_round = 37;
    Screen screen;
    screen.renderer.warm_up();
    EditingScene scene(screen, map_to_edit(options, {4096, 1024}, 50'000));
    const Screen::Draw draw = [&](Canvas& canvas, int) { scene.draw(canvas); };
    screen.frame(draw, 0);  // Opening the level is no edit.
    for (int frame = 0; frame < options.frames; frame += frames_a_round) scene.round();
    for (const auto& [name, times] : scene.times_ms) {
        fmt::print(R"({{"scene":"editing","action":"{}","frames":{},"engine_median_ms":{:.3f},)"
                   R"("engine_p99_ms":{:.3f},"engine_max_ms":{:.3f}}})"
                   "\n",
                   name, times.size(), percentile(times, 50), percentile(times, 99),
                   percentile(times, 100));
    }
    screen.save(draw, options);

    const double huge_ms = play_ms(screen, scene.document);
    const Document usual(map_to_edit(options, {512, 64}, 1000));
    fmt::print(R"({{"scene":"editing","objects_chosen":{},"play_usual_ms":{:.1f},)"
               R"("play_huge_ms":{:.1f},"peak_rss_mb":{:.1f}}})"
               "\n",
               percentile(scene.chosen_counts, 50), play_ms(screen, usual), huge_ms,
               peak_memory_mb());
    return 0;
}

}  // namespace sw::bench
