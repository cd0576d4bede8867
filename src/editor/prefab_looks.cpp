#include "editor/prefab_looks.hpp"

#include <algorithm>

#include "scrollwork/core/files.hpp"

#include "animation/any_sheet.hpp"
#include "core/chunk_window.hpp"
#include "kit/item_layout.hpp"
#include "stage/cast.hpp"
#include "stage/filler.hpp"
#include "stage/prefab_parts.hpp"
#include "view/item_view.hpp"

namespace sw::editor {
namespace {

/// What an object's component starts with: the prefab's, if `rules` say that it has a `T`.
template <class T>
std::optional<T> part_of_type(const Rules& rules, const Prefab& prefab) {
    for (const Prefab::Part& part : prefab.parts) {
        const Layout& layout = rules.components()[static_cast<std::size_t>(part.id)].layout;
        if (layout.cpp_type == type_number<T>()) return prefab_part<T>(prefab, part.id);
    }
    return {};
}

}  // namespace

/// The components that decide how an entity looks.
struct PrefabLooks::Dressed {
    Placement placement;
    Body body;
    Look look;
    std::optional<Collectible> items;
    std::optional<Skinned> skinned;
};

PrefabLooks::PrefabLooks(const Level& level, const Rules& rules, Pictures& pictures,
                         const std::filesystem::path& folder,
                         std::function<Picture(std::uint32_t)> tile_picture)
    : level_(level),
      rules_(rules),
      pictures_(pictures),
      folder_(folder.empty() ? level.file.parent_path() : folder),
      tile_picture_(std::move(tile_picture)) {}

PrefabLooks::Dressed PrefabLooks::dress(const Object& object, const Prefab& prefab) const {
    Dressed dressed{part_of_type<Placement>(rules_, prefab).value_or(Placement{}),
                    part_of_type<Body>(rules_, prefab).value_or(Body{}),
                    part_of_type<Look>(rules_, prefab).value_or(Look{}),
                    part_of_type<Collectible>(rules_, prefab),
                    part_of_type<Skinned>(rules_, prefab)};
    const Stance stance = stance_of(level_, {&object});
    dressed.placement.position = stance.feet;
    dressed.placement.rotation += object.rotation;
    if (stance.size != Vec2{}) dressed.body.size = stance.size;
    if (object.shape == Shape::tile) dressed.look.cell = object.cell;
    dressed.look.tint = dressed.look.tint.faded(object.opacity);
    if (object.properties.empty()) return dressed;

    const auto layout = [&](ComponentId id) {
        return &rules_.components()[static_cast<std::size_t>(id)].layout;
    };
    std::vector<FillTarget> targets{{layout(id_of(BuiltIn::placement)), &dressed.placement, true},
                                    {layout(id_of(BuiltIn::body)), &dressed.body, true},
                                    {layout(id_of(BuiltIn::look)), &dressed.look, true}};
    // The game's own components are filled too, since a property goes to them first.
    std::vector<Prefab::Part> others = prefab.parts;
    for (Prefab::Part& part : others) {
        if (part.id <= id_of(BuiltIn::name)) continue;
        void* value = part.value.data();
        if (layout(part.id)->cpp_type == type_number<Collectible>()) value = &*dressed.items;
        if (layout(part.id)->cpp_type == type_number<Skinned>()) value = &*dressed.skinned;
        targets.push_back({layout(part.id), value});
    }
    const auto resolve = [&](const Field& field,
                             const Property& link) -> std::optional<FieldValue> {
        if (field.type != FieldType::asset || link.text.empty()) return {};
        return Asset{to_utf8(absolute(follow_link(level_.file, link.text)))};
    };
    // What does not fit is left as it was; playing says what is wrong.
    Filler{.owner = [] { return std::string(); },
           .resolve = resolve,
           .allowed = [](const Property&) { return true; }}
        .fill(targets, object.properties);
    return dressed;
}

PrefabLooks::Art& PrefabLooks::art_of(Asset image) {
    const auto [entry, is_new] = art_.try_emplace(image.id());
    if (!is_new || image.empty()) return entry->second;
    const std::filesystem::path file = folder_ / to_path(image.view());
    try {
        if (animation::is_rig_file(image.view())) {
            entry->second.rig.emplace(pictures_, file);
        } else {
            entry->second.sheet.emplace(pictures_, load_sheet_or_image(file));
        }
    } catch (const Error& error) {
        problems.push_back(error.problem());
    }
    return entry->second;
}

Picture PrefabLooks::first_frame(const Look& look) {
    const std::optional<SpriteSheet>& sheet = art_of(look.image).sheet;
    if (!sheet) return {};
    const std::vector<Clip>& clips = sheet->sheet().clips;
    return sheet->at(look.clip.empty() && !clips.empty() ? clips.front().name : look.clip.view(),
                     0);
}

Picture PrefabLooks::picture_of(const Prefab& prefab) {
    return first_frame(part_of_type<Look>(rules_, prefab).value_or(Look{}));
}

void PrefabLooks::draw(Canvas& canvas, const Dressed& dressed, Sprite sprite, Vec2 size) {
    const Look& look = dressed.look;
    if (std::optional<RigArt>& rig = art_of(look.image).rig) {
        return rig->draw(canvas, sprite, look, dressed.skinned ? &*dressed.skinned : nullptr, 1, 0);
    }
    if (look.image.empty() && look.cell.empty()) return draw_plain_coin(canvas, sprite, size);
    if (look.image.empty()) {
        sprite.picture = tile_picture_(look.cell.gid());
        if (sprite.picture == Picture{}) return;
        sprite.scale = sprite.scale * size / pictures_.size(sprite.picture) *
                       Vec2{look.cell.has(Cell::flip_horizontal) ? -1.0 : 1.0,
                            look.cell.has(Cell::flip_vertical) ? -1.0 : 1.0};
    }
    canvas.draw(sprite);
}

std::optional<DraftLook> PrefabLooks::look_of(const Object& object) {
    const Prefab* prefab = rules_.find_prefab(object.class_name);
    if (prefab == nullptr) return {};
    const Dressed dressed = dress(object, *prefab);
    const Placement& at = dressed.placement;
    const Sprite sprite{.picture = first_frame(dressed.look),
                        .anchor = {0.5, dressed.items ? 0.5 : 1},
                        .scale = at.scale * Vec2{dressed.look.mirrored ? -1.0 : 1.0, 1},
                        .rotation = at.rotation,
                        .tint = dressed.look.tint};
    const bool is_rig = art_of(dressed.look.image).rig.has_value();
    if (!dressed.items && !is_rig && sprite.picture == Picture{}) return {};

    const ItemLayout layout = dressed.items
                                  ? item_layout(*dressed.items, object.shape, dressed.body)
                                  : ItemLayout{dressed.body.size, {}, {1, 1}};
    const Rect all =
        dressed.items ? Rect{0, 0, dressed.items->columns, dressed.items->rows} : Rect{0, 0, 1, 1};
    const Transform placed = Transform::translation(at.position) *
                             Transform::rotation(at.rotation) *
                             Transform::translation(layout.first) * Transform::scaling(layout.step);
    const double reach = std::max(length(pictures_.size(sprite.picture) * sprite.scale),
                                  length(layout.share) * (is_rig ? 4 : 1));
    const auto draw_all = [=, this](Canvas& canvas, Vec2 offset, Color tint) {
        const Box near = placed.inverse()(canvas.visible().grown({reach, reach}) + -offset);
        for_each_point(intersection(chunks_touching(near, {1, 1}), all), [&](Point item) {
            Sprite one = sprite;
            one.position = placed(to_vec(item)) + offset;
            one.tint = one.tint * tint;
            draw(canvas, dressed, one, layout.share);
        });
    };
    const Box centres = placed(Box{{}, to_vec(all.size()) - Vec2{1, 1}});
    return DraftLook{centres.grown({reach, reach}), draw_all};
}

}  // namespace sw::editor
