#include "demo.hpp"

#include "foes.hpp"
#include "mission.hpp"
#include "nearest.hpp"
#include "party.hpp"
#include "sites.hpp"

namespace frontier {
namespace {

constexpr int ticks_between_clicks = 40;
constexpr double noticed_within = 300;  // Any further, and it might lie under the HUD.

/// Where in the world to click.
sw::Vec2 next_click(const sw::Stage& stage) {
    const sw::World& world = stage.world();
    const auto& mission = stage.board<Mission>();
    const sw::Vec2 party = stage.board<Party>().center;
    if (mission.is_timed()) return mission.waypoint;
    const sw::Entity foe =
        nearest<Foe>(world, party, noticed_within, [&](sw::Entity it, const Foe& self) {
            return self.mood == Foe::Mood::chasing || it == mission.next;
        });
    if (foe) return stage.position_of(foe);
    const sw::Entity potion = nearest<Pickup>(
        world, party, noticed_within, [](sw::Entity, const Pickup& it) { return it.heals > 0; });
    return potion ? stage.position_of(potion) : mission.waypoint;
}

}  // namespace

void play_demo(const sw::Stage& stage, sw::InputRecord& input) {
    if (input.pointer.buttons != 0) {
        input.add_point(sw::PointerPoint::at(input.pointer.position()));
    } else if (stage.tick() % ticks_between_clicks == ticks_between_clicks - 1) {
        const sw::Vec2 spot = stage.camera().to_screen(next_click(stage));
        // The right button, since the left one would select a hero who stands in the way.
        input.add_point(sw::PointerPoint::at(spot, sw::PointerPoint::right_button));
    }
}

}  // namespace frontier
