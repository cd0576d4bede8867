#include "scrollwork/view/mini_map.hpp"

#include <utility>

#include "scrollwork/stage/tile_watcher.hpp"
#include "scrollwork/terrain/terrain.hpp"

#include "core/chunk_window.hpp"
#include "gfx/atlas.hpp"
#include "kit/fog_map.hpp"
#include "level/play_area.hpp"
#include "view/color_mix.hpp"
#include "view/map_sources.hpp"

namespace sw {
namespace {

/// The picture is repainted in squares of this many texels a side, a few in each frame.
constexpr int map_block = 8;
constexpr int sampled_blocks_a_frame = 8;
constexpr int covered_blocks_a_frame = 64;

Point map_size(Box world, double scale) {
    const Vec2 all{std::max(world.size().x, 1.0), std::max(world.size().y, 1.0)};
    scale = std::min({scale > 0 ? scale : 0, MiniMap::max_side / std::max(all.x, all.y),
                      std::sqrt(MiniMap::max_texels / (all.x * all.y))});
    const Point size = floor_to_point(all * scale + Vec2{0.5, 0.5});
    return {std::max(size.x, 1), std::max(size.y, 1)};
}

}  // namespace

struct MiniMap::Parts {
    Parts(const Stage& shown, Atlas& all_pictures, double scale, const StreamSettings& streaming)
        : stage(shown),
          atlas(all_pictures),
          world(play_area(shown.level(), shown.layers())),
          size(map_size(world, scale)),
          blocks{(size.x + map_block - 1) / map_block, (size.y + map_block - 1) / map_block},
          sources(map_sources(shown, world, size, streaming)) {}

    [[nodiscard]] Vec2 to_world(Point at, Vec2 within) const {
        return world.min + (to_vec(at) + within) * world.size() / to_vec(size);
    }

    [[nodiscard]] Rect texels_of(std::size_t block) const {
        const auto number = static_cast<int>(block);
        return intersection(
            {number % blocks.x * map_block, number / blocks.x * map_block, map_block, map_block},
            layered.area());
    }

    [[nodiscard]] Color color_at(Vec2 point) const {
        Color color = Color::transparent();
        for (auto source = sources.rbegin(); source != sources.rend() && color.a < 255; ++source) {
            if (*source) color = laid_over(color, (*source)(point));
        }
        return color;
    }

    void sample(Rect area) {
        for_each_point(area, [&](Point at) {
            ColorMean colors;
            for_each_point({0, 0, samples, samples}, [&](Point part) {
                colors.add(color_at(to_world(at, (to_vec(part) + Vec2{0.5, 0.5}) / samples)));
            });
            layered.at(at.x, at.y) = colors.mean();
        });
        sampled += static_cast<std::size_t>(area.area());
    }

    /// Lays the cover over an area, and sends it to the atlas if that has changed it.
    void show(Rect area) {
        bool changed = false;
        for_each_point(area, [&](Point at) {
            Color color = layered.at(at.x, at.y);
            if (cover) color = laid_over(cover(to_world(at, {0.5, 0.5})), color);
            changed = std::exchange(covered.at(at.x, at.y), color) != color || changed;
        });
        if (!changed) return;
        const AtlasPlace& place = atlas.placement(picture);
        atlas.page(place.page)
            .paint_part({place.texels.x + area.x, place.texels.y + area.y, area.width, area.height},
                        covered, area.corner());
    }

    /// The first frame shows all of it.
    void paint_whole() {
        sample(layered.area());
        show(layered.area());
        const AtlasPlace& place = atlas.placement(picture);
        atlas.page(place.page).paint(place.texels, covered, {});
        std::fill(stale.begin(), stale.end(), false);
        stale_count = uncovered_count = 0;
    }

    const Stage& stage;
    Atlas& atlas;
    Box world;
    Point size;
    Point blocks;
    Image layered{size};
    Image covered{size};
    int samples = layered.area().area() > max_texels / 8 ? 1 : 2;  ///< Along each side of a texel.
    std::vector<Source> sources;
    Source cover;
    Picture picture = atlas.reserve(size);
    TileWatcher tiles{stage};
    std::uint64_t terrain_seen = 0;
    const FogMap* fog = FogMap::find(stage);
    std::uint64_t fog_seen = 0;
    std::vector<bool> stale = std::vector<bool>(static_cast<std::size_t>(blocks.x) * blocks.y);
    std::size_t stale_count = 0;
    std::size_t next_stale = 0;
    std::size_t uncovered_count =
        0;  ///< The blocks from `next_covered` whose cover is out of date.
    std::size_t next_covered = 0;
    std::size_t sampled = 0;
};

MiniMap::MiniMap(const Stage& stage, Pictures& pictures, double scale,
                 const StreamSettings& streaming)
    : parts_(std::make_unique<Parts>(stage, pictures.atlas(), scale, streaming)) {
    if (const FogMap* fog = parts_->fog) {
        parts_->cover = [fog](Vec2 at) {
            return fog->settings().unexplored.faded(1 - fog->explored(at));
        };
    }
    refresh_changes();
    parts_->paint_whole();
}

MiniMap::~MiniMap() {
    parts_->atlas.release(parts_->picture);
}

void MiniMap::supply(int layer, Source source) {
    if (layer < 0 || layer >= std::ssize(parts_->sources)) return;
    parts_->sources[layer] = std::move(source);
    parts_->paint_whole();
}

void MiniMap::cover(Source source) {
    parts_->cover = std::move(source);
    parts_->show(parts_->layered.area());
}

void MiniMap::refresh(Box area) {
    Parts& parts = *parts_;
    const Vec2 block = parts.world.size() / to_vec(parts.size) * map_block;
    const Rect touched = chunks_touching(area + -parts.world.min, block);
    for_each_point(intersection(touched, {0, 0, parts.blocks.x, parts.blocks.y}), [&](Point at) {
        auto stale = parts.stale[at.y * parts.blocks.x + at.x];
        if (!stale) ++parts.stale_count;
        stale = true;
    });
}

void MiniMap::refresh_cover() {
    parts_->uncovered_count = parts_->stale.size();
}

void MiniMap::refresh_changes() {
    Parts& parts = *parts_;
    constexpr int side = TilePlane::chunk_side;
    for (const auto [layer, chunk] : parts.tiles.changes()) {
        refresh(parts.stage.level().grid.bounds({chunk.x * side, chunk.y * side, side, side}) +
                parts.stage.layers()[layer].look.offset);
    }
    const Terrain& ground = parts.stage.terrain();
    while (const std::optional<Rect> dug = ground.next_change(parts.terrain_seen)) {
        const Vec2 pixel = Vec2{1, 1} * ground.pixel_size();
        refresh(Transform::scaling(pixel)(to_box(*dug)) + ground.bounds().min);
    }
    const std::uint64_t fog_now = parts.fog != nullptr ? parts.fog->revision() : 0;
    if (std::exchange(parts.fog_seen, fog_now) != fog_now) refresh_cover();
}

void MiniMap::update() {
    Parts& parts = *parts_;
    refresh_changes();
    for (int done = 0; done < sampled_blocks_a_frame && parts.stale_count > 0;) {
        const std::size_t block = parts.next_stale++ % parts.stale.size();
        if (!parts.stale[block]) continue;
        parts.stale[block] = false;
        --parts.stale_count;
        parts.sample(parts.texels_of(block));
        parts.show(parts.texels_of(block));
        ++done;
    }
    for (int done = 0; done < covered_blocks_a_frame && parts.uncovered_count > 0; ++done) {
        --parts.uncovered_count;
        parts.show(parts.texels_of(parts.next_covered++ % parts.stale.size()));
    }
}

Picture MiniMap::picture() const {
    return parts_->picture;
}

Box MiniMap::world() const {
    return parts_->world;
}

std::size_t MiniMap::texels_sampled() const {
    return parts_->sampled;
}

}  // namespace sw
