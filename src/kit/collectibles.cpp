#include "scrollwork/kit/collectibles.hpp"

#include <unordered_map>
#include <utility>

#include <fmt/core.h>

#include "scrollwork/core/angle.hpp"

#include "core/digest.hpp"
#include "kit/bodies.hpp"
#include "kit/item_field.hpp"
#include "kit/item_layout.hpp"

namespace sw {
namespace {

constexpr std::int64_t most_items = 4'000'000;
constexpr Vec2 size_of_a_point{16, 16};

Vec2 or_else(Vec2 stated, Vec2 otherwise) {
    return {stated.x != 0 ? stated.x : otherwise.x, stated.y != 0 ? stated.y : otherwise.y};
}

/// Gathers a level's groups.
class ItemFiler {
public:
    explicit ItemFiler(Stage& stage) : stage_(stage) {}

    void file(Entity entity, const Object& object, Collectible& group, const Placement& at) {
        World& world = stage_.world();
        const std::int64_t count = std::int64_t{group.columns} * group.rows;
        if (group.columns < 1 || group.rows < 1 ||
            count > most_items - std::ssize(contents.items)) {
            throw Error({stage_.level().file, object.line},
                        fmt::format("object {} has {} x {} collectibles; it needs at least 1 x 1, "
                                    "and a level can have {} in all",
                                    object.id, group.columns, group.rows, most_items));
        }
        const Body* body = world.find<Body>(entity);
        const Look* look = world.find<Look>(entity);
        const ItemLayout layout =
            item_layout(group, object.shape, body != nullptr ? *body : Body{});
        const Vec2 share = layout.share;
        const auto number = static_cast<std::uint32_t>(contents.groups.size());
        for_each_point({0, 0, group.columns, group.rows}, [&](Point cell) {
            const Vec2 offset = rotated(layout.first + to_vec(cell) * layout.step, at.rotation);
            contents.items.push_back({at.position + offset, number});
        });
        const ItemField::Style style{look != nullptr ? *look : Look{}, share, at.scale, at.rotation,
                                     group.bob};
        contents.groups.push_back({entity, or_else(group.reach, share), style_number(style)});
        group.left = static_cast<int>(count);
        group.filed = true;
        world.remove<Look>(entity);
        world.remove<Body>(entity);
        world.remove<Sleepless>(entity);
    }

    ItemField::Contents contents;

private:
    std::uint32_t style_number(const ItemField::Style& style) {
        Digest digest(hash_fields(look_layout_, &style.look));
        for (const double number : {style.size.x, style.size.y, style.scale.x, style.scale.y,
                                    style.rotation, style.bob}) {
            digest.add_real(number);
        }
        const auto [found, is_new] =
            styles_.emplace(digest.value(), static_cast<std::uint32_t>(contents.styles.size()));
        if (is_new) contents.styles.push_back(style);
        return found->second;
    }

    Stage& stage_;
    Layout look_layout_ = layout_of<Look>();
    std::unordered_map<std::uint64_t, std::uint32_t> styles_;
};

void file_items(Stage& stage) {
    if (stage.world().count<Collectible>() == 0) return;
    ItemFiler filer(stage);
    stage.world().each<Collectible, Placement>([&](Entity it, Collectible& group, Placement& at) {
        if (const Object* object = stage.object_of(it)) filer.file(it, *object, group, at);
    });
    Annexes::of(stage).add<ItemField>(std::move(filer.contents));
}

/// Calls `visit(group, centre, item)` for all that `area` touches. A spawned one has no item.
template <class Visit>
void each_touched_item(const Stage& stage, Box area, Visit&& visit) {
    const World& world = stage.world();
    if (const ItemField* field = ItemField::find(stage)) {
        field->each_in(area.grown(field->reach() / 2), [&](const ItemField::Item& item) {
            const ItemField::Group& group = field->group_of(item);
            if (overlaps(Box::around(item.center, group.reach), area) &&
                world.has<Collectible>(group.entity)) {
                visit(group.entity, item.center, &item);
            }
        });
    }
    world.each<Collectible>([&](Entity entity, const Collectible& one) {
        if (one.filed || one.left <= 0 || !world.has<Placement>(entity)) return;
        const Box body = stage.box_of(entity);
        const Vec2 reach = or_else(one.reach, or_else(body.size(), size_of_a_point));
        if (overlaps(Box::around(body.center(), reach), area))
            visit(entity, body.center(), nullptr);
    });
}

void let_players_collect(Stage& stage) {
    World& world = stage.world();
    if (world.count<Collectible>() == 0) return;
    world.each<Player, Placement>(
        [&](Entity player, Player&, Placement&) { collect(stage, stage.box_of(player), player); });
}

/// Later than they are taken, so that their messages still reach them.
void clear_spawned_items(Stage& stage) {
    World& world = stage.world();
    std::as_const(world).each<Collectible>([&](Entity entity, const Collectible& one) {
        if (!one.filed && one.left <= 0) world.destroy(entity);
    });
}

}  // namespace

ItemLayout item_layout(const Collectible& group, Shape shape, Body body) {
    const Box box = body.box({});
    const bool is_one_item = shape == Shape::tile || shape == Shape::point;
    const Point count{std::max(group.columns, 1), std::max(group.rows, 1)};
    const Vec2 share =
        or_else(is_one_item ? box.size() : box.size() / to_vec(count), size_of_a_point);
    const Vec2 step = or_else(group.spacing, share);
    const Vec2 first = shape == Shape::point ? Vec2{}
                       : is_one_item         ? box.center()
                                             : box.min + step / 2;
    return {share, first, step};
}

void add_collectibles(Rules& rules) {
    rules.prefab("collectible", Collectible{});
    rules.message(message_layout<Collected>());
    rules.on_load(file_items);
    rules.system(let_players_collect, {Phase::collide});
    rules.system(clear_spawned_items, {Phase::late});
}

int collect(Stage& stage, Box area, Entity by) {
    World& world = stage.world();
    int count = 0;
    each_touched_item(stage, area, [&](Entity entity, Vec2 center, const ItemField::Item* item) {
        auto& group = world.get<Collectible>(entity);
        group.left = item != nullptr ? std::max(group.left, 1) - 1 : 0;
        if (item != nullptr) ItemField::find(stage)->take(*item);
        world.send(entity, Collected{by, center, group.value});
        ++count;
    });
    return count;
}

void each_collectible(const Stage& stage, Box area,
                      const std::function<void(Entity, Vec2)>& visit) {
    each_touched_item(stage, area, [&](Entity group, Vec2 center, const ItemField::Item*) {
        visit(group, center);
    });
}

}  // namespace sw
