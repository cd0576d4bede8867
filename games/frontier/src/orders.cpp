#include "orders.hpp"

#include "scrollwork/kit/map_camera.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

#include "combat.hpp"
#include "figures.hpp"
#include "foes.hpp"
#include "nearest.hpp"
#include "party.hpp"

namespace frontier {
namespace {

struct SelectionKeys {
    std::array<sw::Action, party_size> heroes;
    sw::Action everyone;
};

void select_slot(sw::Stage& stage, int slot) {
    const auto& members = stage.board<Party>().members;
    if (slot != Select::everyone &&
        !is_standing(stage.world(), members[static_cast<std::size_t>(slot)]))
        return;
    stage.world().broadcast(Select{slot});
    stage.board<sw::MapCamera>().following = true;
    stage.cue(sw::Sound{.file = "sounds/select.ogg"});
}

/// The nearest with a `T` whose picture is under `point`, or within `slack` pixels of the screen.
template <class T>
sw::Entity picked(const sw::Stage& stage, sw::Vec2 point, double slack) {
    const sw::World& world = stage.world();
    return nearest<T>(
        world, point, std::numeric_limits<double>::infinity(), [&](sw::Entity entity, const T&) {
            const auto& at = world.get<sw::Placement>(entity);
            const sw::Body picture{sw::Vec2{0.5, 1} * world.get<Figure>(entity).height * at.scale};
            const sw::Box box =
                picture.box(at.position).grown(sw::Vec2{slack, slack} / stage.camera().zoom);
            return world.get<sw::Look>(entity).visible && box.contains(point);
        });
}

void order_march(sw::Stage& stage, sw::Vec2 to) {
    stage.world().broadcast(March{to});
    stage.cue(sw::Burst{.kind = "march", .position = to});
    stage.cue(sw::Sound{.file = "sounds/order.ogg", .vary = 0.05});
}

void on_map_click(sw::Stage& stage, const sw::MapClick& click) {
    sw::World& world = stage.world();
    if (const sw::Entity foe = picked<Foe>(stage, click.position, 14)) {
        world.broadcast(Attack{foe});
        stage.cue(
            sw::Burst{.kind = "attack", .position = stage.position_of(foe) - sw::Vec2{0, 12}});
        stage.cue(sw::Sound{.file = "sounds/order.ogg", .pitch = 0.8});
    } else if (const sw::Entity hero = picked<Hero>(stage, click.position, 0);
               hero && !click.secondary) {
        const auto& self = world.get<Hero>(hero);
        const bool alone = self.selected && stage.board<Party>().selected == 1;
        select_slot(stage, alone ? Select::everyone : self.slot);
    } else {
        order_march(stage, click.position);
    }
}

void read_selection(sw::Stage& stage, const Hud& hud, const SelectionKeys& keys) {
    const sw::InputRecord& input = stage.input();
    const sw::Widget pressed =
        input.pressed(sw::Action::press) ? hud.ui->at(input.pointer.position()) : sw::Widget{};
    for (std::size_t slot = 0; slot < party_size; ++slot) {
        if (input.pressed(keys.heroes[slot]) || pressed == hud.cards[slot].button) {
            select_slot(stage, static_cast<int>(slot));
        }
    }
    if (input.pressed(keys.everyone) || pressed == hud.everyone)
        select_slot(stage, Select::everyone);
}

/// The left button looks at a place, and the others march to it. Only the press counts: the map
/// follows the camera, so a held button would chase it across the land.
void read_mini_map(sw::Stage& stage, const Hud& hud) {
    sw::PointerPoint before = stage.input().pointer_before;
    for (const sw::PointerPoint point : stage.input().points()) {
        if (std::exchange(before, point).buttons != 0 || point.buttons == 0) continue;
        const auto place = sw::world_on_map(*hud.ui, hud.map, stage, point.position());
        if (!place) continue;
        if (point.down()) {
            stage.board<sw::MapCamera>().following = false;
            stage.camera().jump_to(*place);
        } else {
            order_march(stage, *place);
        }
    }
}

}  // namespace

void add_orders(sw::Game& game, const Hud& hud) {
    const SelectionKeys keys{{game.action("knight"), game.action("ranger"), game.action("mage")},
                             game.action("party")};
    sw::add_map_camera(game, {.max_zoom = 1.26,
                              .drag_pixels = 12,
                              .is_covered = [ui = hud.ui](const sw::Stage&, sw::Vec2 point) {
                                  return static_cast<bool>(ui->at(point));
                              }});
    game.on<sw::MapClick>(on_map_click);
    game.system([hud, keys](sw::Stage& stage) { read_selection(stage, hud, keys); },
                {sw::Phase::early});
    game.system([hud](sw::Stage& stage) { read_mini_map(stage, hud); }, {sw::Phase::early});
}

}  // namespace frontier
