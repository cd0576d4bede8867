#include "scrollwork/view/stage_view.hpp"

#include <utility>

#include "scrollwork/stage/tile_watcher.hpp"
#include "scrollwork/view/terrain_view.hpp"

#include "gfx/draw_list.hpp"
#include "stage/live_terrain.hpp"
#include "stage/prefab_parts.hpp"
#include "view/fog_view.hpp"
#include "view/item_view.hpp"
#include "view/look_art.hpp"
#include "view/projectile_view.hpp"
#include "view/stand_ins.hpp"
#include "view/workings.hpp"

namespace sw {
namespace {

LevelViewSettings level_settings_for(const Stage& stage, const StreamSettings& streaming) {
    return {.shuffle_seed = stage.settings().seed,
            .is_live = [&stage](const Object& object) { return stage.is_spawned(object); },
            .find_chunk = [&stage](int layer, Point chunk) { return stage.chunk(layer, chunk); },
            .streaming = streaming,
            .is_terrain =
                [&stage](const FlatLayer& layer) {
                    return is_terrain_layer(layer, stage.settings().role_names);
                }};
}

}  // namespace

struct StageView::Parts {
    Parts(const Stage& shown, Pictures& all_pictures, const StreamSettings& streaming)
        : stage(shown),
          pictures(all_pictures),
          level(shown.level(), all_pictures, level_settings_for(shown, streaming)),
          art(shown, all_pictures),
          items(shown, art, level, all_pictures),
          terrain(shown.terrain(), all_pictures),
          terrain_layer(front_terrain_layer(shown)),
          projectiles(shown, art),
          fog(shown, all_pictures),
          stand_ins(shown),
          tiles(shown) {}

    void draw_look(Canvas& canvas, Entity entity, const Look& look, const Placement& placement,
                   Color tint, double fraction) {
        const World& world = stage.world();
        const auto* body = look.image.empty() ? world.find<Body>(entity) : nullptr;
        Sprite sprite = art.sprite(look, placement, body != nullptr ? &body->size : nullptr, level,
                                   static_cast<double>(stage.tick() - 1) + fraction);
        sprite.position = placement.between(fraction);
        sprite.tint = sprite.tint * tint;
        if (sprite.picture != Picture{}) {
            canvas.draw(sprite);
        } else if (RigArt* rig = art.rig(look.image)) {
            rig->draw(canvas, sprite, look, world.find<Skinned>(entity), stage.tick(), fraction);
        } else if (look.image.empty() && look.cell.empty()) {
            stand_ins.draw(canvas.list(), entity, sprite);
        }
    }

    const Stage& stage;
    Pictures& pictures;
    LevelView level;
    LookArt art;
    ItemView items;
    TerrainView terrain;
    int terrain_layer;
    ProjectileView projectiles;
    FogView fog;
    StandIns stand_ins;
    TileWatcher tiles;
    std::vector<Line> lines;
    bool with_workings = false;
};

StageView::StageView(const Stage& stage, const Rules& rules, Pictures& pictures,
                     const StreamSettings& streaming)
    : parts_(std::make_unique<Parts>(stage, pictures, streaming)) {
    const auto load = [&](const Look& look) {
        parts_->art.load(look.image);
        parts_->art.load_shader(look.shader);
    };
    const ComponentId looks = stage.world().id_of<Look>();
    stage.world().each_awake_or_asleep(
        looks, [&](Entity, const void* look) { load(*static_cast<const Look*>(look)); });
    each_prefab_part<Look>(rules, looks, load);
}

StageView::~StageView() = default;

void StageView::draw(Canvas& canvas, const Viewpoint& viewpoint, double fraction) {
    const Stage& stage = parts_->stage;
    LevelView& level = parts_->level;
    for (const auto [layer, chunk] : parts_->tiles.changes()) level.refresh(layer, chunk);
    const double seconds = (static_cast<double>(stage.tick() - 1) + fraction) * tick_seconds;
    level.draw(canvas, viewpoint, seconds);

    const int front = canvas.layer().number;
    level.enter_layer(canvas, parts_->terrain_layer);
    parts_->terrain.draw(canvas);
    parts_->items.draw(canvas, front, fraction);
    level.enter_layer(canvas, front);
    int layer = front;
    Color tint;
    stage.world().each<Look, Placement>([&](Entity entity, const Look& look, const Placement& at) {
        if (!look.visible) return;
        const int wanted = look.layer < 0 ? front : std::min(look.layer, front);
        if (wanted != layer) tint = level.enter_layer(canvas, layer = wanted);
        parts_->draw_look(canvas, entity, look, at, tint, fraction);
    });
    level.enter_layer(canvas, front);
    parts_->projectiles.draw(canvas, fraction);
    level.enter_layer(canvas, front + 1);
    parts_->fog.draw(canvas, seconds);
    if (!parts_->with_workings) return;
    parts_->terrain.draw_uploads(canvas);
    draw_workings(canvas, stage, fraction, parts_->lines);
}

void StageView::enter_layer(Canvas& canvas, int layer) const {
    parts_->level.enter_layer(canvas, layer);
}

void StageView::show_workings(bool show) {
    parts_->with_workings = show;
    parts_->level.show_shapes(show);
}

void StageView::wait_for_tiles() {
    parts_->level.wait_for_tiles();
}

StreamCounts StageView::stream_counts() const {
    return parts_->level.stream_counts();
}

std::vector<std::filesystem::path> StageView::files() const {
    return parts_->art.files;
}

std::vector<Problem> StageView::take_problems() {
    for (Problem& problem : parts_->level.take_problems()) {
        parts_->art.problems.push_back(std::move(problem));
    }
    return std::exchange(parts_->art.problems, {});
}

}  // namespace sw
