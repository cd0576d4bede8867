#include "kit/look_masks.hpp"

#include "animation/any_sheet.hpp"
#include "animation/rig.hpp"
#include "kit/bodies.hpp"
#include "stage/prefab_parts.hpp"

namespace sw {
namespace {

PixelMask mask_of_frame(const Image& image, const SheetFrame& frame) {
    const PixelMask trimmed(image.pixels(), image.size().x, frame.area);
    PixelMask whole(frame.full_size);
    const Rect solid = trimmed.solid_area();
    for (int y = solid.y; y < solid.bottom(); ++y) {
        for (int x = solid.x; x < solid.right(); ++x) {
            if (trimmed.at({x, y})) whole.set(Point{x, y} + frame.trim);
        }
    }
    return whole;
}

}  // namespace

LookMasks& LookMasks::of(const Stage& stage) {
    if (auto* masks = Annexes::of(stage).find<LookMasks>()) return *masks;
    throw Error("testing pixels needs add_pixel_touch(rules) first");
}

LookMasks::LookMasks(Memory& /*memory*/, const Stage& stage) : stage_(stage) {
    const auto read = [this](const Look& look) { frame_of(look); };
    const ComponentId looks = stage.world().id_of<Look>();
    stage.world().each_awake_or_asleep(
        looks, [&](Entity, const void* look) { read(*static_cast<const Look*>(look)); });
    each_prefab_part<Look>(Annexes::rules_of(stage), looks, read);
    tile_images_.clear();
}

const LookMasks::Frame& LookMasks::Art::at(Text clip, double seconds) const {
    for (std::size_t i = 0; i < clip_names.size(); ++i) {
        if (clip.empty() || clip_names[i] == clip) return frames[sheet.clips[i].frame_at(seconds)];
    }
    return frames.front();
}

const LookMasks::Art& LookMasks::art_of(Asset image) {
    if (const auto known = arts_.find(image.id()); known != arts_.end()) return known->second;
    Art art{.sheet = load_sheet_or_image(stage_.file_of(image))};
    const Image pixels = load_image(art.sheet.image);
    for (const Clip& clip : art.sheet.clips) art.clip_names.emplace_back(clip.name);
    for (const SheetFrame& frame : art.sheet.frames) {
        const PixelMask mask = mask_of_frame(pixels, frame);
        art.frames.push_back({mask, mask.flipped(true, false)});
    }
    if (art.frames.empty()) art.frames.emplace_back();
    return arts_[image.id()] = std::move(art);
}

const LookMasks::Frame* LookMasks::tile_frame(std::uint32_t gid) {
    if (const auto known = tiles_.find(gid); known != tiles_.end()) return &known->second;
    const Tileset* tileset = find_tile(stage_.level(), gid).tileset;
    if (tileset == nullptr) return nullptr;
    const TilePicture picture = tileset->picture(gid - tileset->first_gid);
    if (picture.image == nullptr) return nullptr;
    Image& image = tile_images_[picture.image];
    if (image.pixels().empty()) image = load_image(*picture.image);
    const PixelMask mask(image.pixels(), image.size().x, picture.area);
    return &(tiles_[gid] = {mask, mask.flipped(true, false)});
}

const LookMasks::Frame* LookMasks::frame_of(const Look& look) {
    if (look.image.empty()) return look.cell.empty() ? nullptr : tile_frame(look.cell.gid());
    if (animation::is_rig_file(look.image.view())) return nullptr;
    const std::int64_t ticks = std::max<std::int64_t>(stage_.tick() - look.clip_start_tick, 0);
    return &art_of(look.image).at(look.clip, static_cast<double>(ticks) * tick_seconds);
}

const PixelMask& LookMasks::first_frame(Asset image, Text clip) {
    return art_of(image).at(clip, 0).plain;
}

Silhouette LookMasks::silhouette(Entity entity, Vec2 offset) {
    const World& world = stage_.world();
    const auto* look = world.find<Look>(entity);
    const Frame* frame = look != nullptr ? frame_of(*look) : nullptr;
    if (frame == nullptr) return Silhouette(stage_.box_of(entity) + offset);

    const auto& placement = world.get<Placement>(entity);
    const Vec2 size = to_vec(frame->plain.size());
    Vec2 feet = placement.position + offset;
    Vec2 pivot{size.x / 2, size.y};
    Vec2 scale = placement.scale;
    bool mirrored = look->mirrored;
    if (look->image.empty()) {
        if (const auto* body = world.find<Body>(entity)) scale = scale * body->size / size;
        mirrored = mirrored != look->cell.has(Cell::flip_horizontal);
        if (look->cell.has(Cell::flip_vertical)) {
            scale.y *= -1;
            pivot.y = 0;
        }
    }
    if (stage_.settings().pixel_art) {
        feet = to_vec(floor_to_point(feet));
        pivot.x = mirrored ? std::ceil(pivot.x) : std::floor(pivot.x);
    }
    const PixelMask& mask = mirrored ? frame->mirrored : frame->plain;
    if (placement.rotation == 0 && scale == Vec2{1, 1}) return {mask, nearest_pixel(feet - pivot)};
    return {mask, Transform::translation(feet) * Transform::rotation(placement.rotation) *
                      Transform::scaling(scale) * Transform::translation(-pivot)};
}

}  // namespace sw
