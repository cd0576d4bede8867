#include "view/stand_ins.hpp"

#include "scrollwork/kit/kit.hpp"
#include "scrollwork/level/outline.hpp"

namespace sw {
namespace {

std::vector<Triangle> fill_from_feet(const Level& level, const Object& object) {
    std::vector<std::vector<Vec2>> paths = object_paths(level, object, {});
    Box box = Box::none();
    for (const std::vector<Vec2>& path : paths) {
        for (const Vec2 point : path) box = merged(box, point);
    }
    for (std::vector<Vec2>& path : paths) {
        for (Vec2& point : path) point -= {box.center().x, box.max.y};
    }
    return triangulate(paths);
}

}  // namespace

StandIns::StandIns(const Stage& stage) : stage_(stage) {
    const World& world = stage.world();
    world.each_awake_or_asleep(world.id_of<Look>(), [&](Entity entity, const void*) {
        const Object* object = stage.object_of(entity);
        if (object == nullptr || !object->paint || object->paint->fill.a == 0) return;
        if (!is_closed(*object) || world.has<Player>(entity) || world.has<Trigger>(entity)) return;
        fills_.emplace(object, fill_from_feet(stage.level(), *object));
    });
}

void StandIns::draw(DrawList& list, Entity entity, const Sprite& sprite) const {
    const World& world = stage_.world();
    const Transform placed = Transform::translation(list.snapped(sprite.position)) *
                             Transform::rotation(sprite.rotation) *
                             Transform::scaling(sprite.scale);
    // All the pieces have one foot, so sorting by y keeps their order.
    const auto add = [&](const Transform& piece, Color color, std::uint32_t flags = 0) {
        list.add_with_effects(list.atlas().white(), placed * piece, color * sprite.tint, sprite,
                              flags);
    };
    if (const auto found = fills_.find(stage_.object_of(entity)); found != fills_.end()) {
        const Color color = found->first->paint->fill.faded(found->first->opacity);
        for (const auto& [a, b, c] : found->second) add({b - a, c - a, a}, color, Quad::triangle);
        return;
    }

    const auto* body = world.find<Body>(entity);
    const bool is_player = world.has<Player>(entity);
    const bool is_platform = world.has<MovingPlatform>(entity);
    if (body == nullptr || !(is_player || is_platform || world.has<Patroller>(entity))) return;
    const auto fill = [&](Box box, Color color) {
        add({{box.size().x, 0}, {0, box.size().y}, box.min}, color);
    };
    constexpr Color dark = Color::rgb(0x2b1d2e);
    const Box box = body->box({});
    const double edge = std::max(1.0, std::floor(std::min(body->size.x, body->size.y) / 12));
    fill(box, dark);
    fill(box.grown({-edge, -edge}), Color::rgb(is_player     ? 0xff8a3d
                                               : is_platform ? 0x8fb8de
                                                             : 0xd94f8a));
    if (is_platform) return;
    for (const double across : {0.42, 0.7}) {
        const Vec2 eye = list.snapped(box.min + body->size * Vec2{across, 0.3});
        fill(Box::around(eye, Vec2{2, 4} * edge), dark);
    }
}

}  // namespace sw
