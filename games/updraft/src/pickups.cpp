#include "pickups.hpp"

#include "scrollwork/kit/pixel_touch.hpp"
#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

#include "places.hpp"
#include "ship.hpp"
#include "voyage.hpp"

namespace updraft {
namespace {

void drift(sw::Stage& stage, const ShipTuning& tuning) {
    const double step = stage.board<sw::AutoScroll>().step;
    stage.world().each<Pickup, sw::Placement>(
        [&](sw::Entity entity, Pickup& pickup, sw::Placement& at) {
            const sw::Vec2 way = way_to_ship(stage, entity);
            if (length(way) < tuning.magnet && stage.outcome() == sw::Outcome::playing) {
                at.position += normalized(way) * 9 + sw::Vec2{step, 0};
            } else if (pickup.gift != Pickup::Gift::points) {
                // Once the view has stopped, they have to come to the ship by themselves.
                at.position +=
                    {std::min(step - 2.5, 0.0), 0.6 * swing(static_cast<double>(stage.tick()), 90)};
            }
        });
}

void announce(sw::Stage& stage, sw::Vec2 place, sw::Text words, sw::Asset sound) {
    const sw::Vec2 velocity = scroll_velocity(stage);
    stage.cue(sw::Sound{.file = sound, .priority = 6});
    stage.cue(sw::Burst{.kind = "power", .position = place, .velocity = velocity});
    stage.cue(sw::Particle{
        .position = place - sw::Vec2{0, 60}, .velocity = velocity, .text = words, .scale = 1.2});
}

void collect(sw::Stage& stage, const Tuning& tuning, sw::Entity entity, sw::Entity thing) {
    constexpr std::array titles{"Cannon!", "Spread!", "Lance!"};
    if (stage.outcome() != sw::Outcome::playing) return;
    const Pickup& pickup = stage.world().get<Pickup>(thing);
    auto& ship = stage.world().get<Ship>(entity);
    const sw::Vec2 place = middle_of(stage, thing);
    switch (pickup.gift) {
        case Pickup::Gift::points: {
            constexpr std::array scale{1.0, 1.125, 1.25, 1.5, 1.667, 2.0};  // Pentatonic.
            const int taken = stage.board<Tally>().sunmotes++;
            stage.cue(
                sw::Sound{.file = "sounds/sunmote.ogg", .pitch = scale[taken % scale.size()]});
            stage.cue(sw::Burst{
                .kind = "glitter", .position = place, .velocity = scroll_velocity(stage)});
            award(stage, tuning, pickup.amount, place - sw::Vec2{0, 52});
            break;
        }
        case Pickup::Gift::energy:
            ship.energy = std::min(ship.energy + pickup.amount, tuning.ship.energy);
            announce(stage, place, "Mended!", "sounds/energy.ogg");
            break;
        case Pickup::Gift::weapon:
            ship.weapon = pickup.weapon;
            ship.power = std::min(ship.power + 1, Ship::top_power);
            announce(stage, place, titles[static_cast<std::size_t>(ship.weapon)],
                     "sounds/power_up.ogg");
            break;
    }
    stage.world().destroy(thing);
}

}  // namespace

void drop_pickup(sw::Stage& stage, std::string_view prefab, sw::Vec2 place) {
    auto* look = stage.world().find<sw::Look>(spawn_at(stage, prefab, place));
    if (look != nullptr) look->layer = stage.find_layer("power-ups").value_or(sw::Look::front);
}

void add_pickups(sw::Rules& rules, const Tuning& tuning) {
    rules.system([&tuning](sw::Stage& stage) { drift(stage, tuning.ship); });
    sw::on_pixel_touch<Ship, Pickup>(
        rules, [&tuning](sw::Stage& stage, sw::Entity ship, sw::Entity thing) {
            collect(stage, tuning, ship, thing);
        });
}

}  // namespace updraft
