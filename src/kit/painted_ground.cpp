#include "kit/painted_ground.hpp"

#include "scrollwork/terrain/terrain.hpp"

#include "stage/ground_roles.hpp"

namespace sw {
namespace {

std::vector<Outline> fixed_outlines(const Stage& stage) {
    const auto is_live = [&](const Object& object) { return stage.is_spawned(object); };
    return ground_outlines(stage.level(), {stage.settings().role_names, is_live});
}

}  // namespace

const PaintedGround& PaintedGround::of(const Stage& stage) {
    if (const auto* ground = Annexes::of(stage).find<PaintedGround>()) return *ground;
    throw Error("testing pixels needs add_pixel_touch(rules) first");
}

PaintedGround::PaintedGround(Memory& /*memory*/, const Stage& stage)
    : stage_(stage), tiles_(stage) {
    const std::vector<Outline> outlines = fixed_outlines(stage);
    if (!outlines.empty()) shapes_.emplace(outlines);
}

bool PaintedGround::others_overlap(Rect area) const {
    return (shapes_ && shapes_->overlaps(to_box(area))) || stage_.terrain().overlaps(to_box(area));
}

bool PaintedGround::overlaps(Rect area) const {
    return tiles_.any(area) || others_overlap(area);
}

bool PaintedGround::overlaps(const Silhouette& silhouette) const {
    const Rect area = silhouette.area();
    const auto meets = [&](Rect within, const auto& test) {
        return test(within) && silhouette.any_run(within, test);
    };
    const auto meets_tile = [&](const PixelMask& tile, Point corner) {
        const Rect solid = tile.solid_area();
        const Rect placed{corner.x + solid.x, corner.y + solid.y, solid.width, solid.height};
        return meets(intersection(area, placed), [&](Rect part) {
            return tile.any({part.x - corner.x, part.y - corner.y, part.width, part.height});
        });
    };
    const PixelMask* mask = silhouette.upright_mask();
    const bool on_tiles = mask != nullptr ? tiles_.overlaps(*mask, silhouette.corner())
                                          : tiles_.any(area, std::cref(meets_tile));
    return on_tiles || meets(area, [this](Rect part) { return others_overlap(part); });
}

}  // namespace sw
