// The engine's structs that python/scrollwork/components.py and messages.py declare.
#include "scrollwork/kit/auto_scroll.hpp"
#include "scrollwork/kit/collectibles.hpp"
#include "scrollwork/kit/flight_path.hpp"
#include "scrollwork/kit/fog.hpp"
#include "scrollwork/kit/kit.hpp"
#include "scrollwork/kit/map_camera.hpp"
#include "scrollwork/kit/perspective.hpp"
#include "scrollwork/kit/projectiles.hpp"
#include "scrollwork/kit/sight.hpp"
#include "scrollwork/kit/skinned.hpp"
#include "scrollwork/stage/particles.hpp"

#include "python/binding.hpp"

namespace sw::python {
namespace {

template <class... Structs>
void expose_all() {
    (expose<Structs>(), ...);
}

void expose_kit_messages() {
    const auto visitor = [](Fields& list, auto& sent) { list("visitor", sent.visitor); };
    expose<TriggerEnter>(visitor);
    expose<TriggerStay>(visitor);
    expose<TriggerLeave>(visitor);
    expose<Arrived>([](Fields& list, Arrived& sent) { list("at_goal", sent.at_goal); });
    expose<FlightEnded>([](Fields&, FlightEnded&) {});
    expose<Spotted>([](Fields& list, Spotted& sent) { list("quarry", sent.quarry); });
    expose<LostSight>(
        [](Fields& list, LostSight& sent) { list("last_seen_at", sent.last_seen_at); });
    expose<MajorTick>([](Fields& list, MajorTick& sent) {
        list("column", sent.column);
        list("last", sent.last);
    });
    expose<MapClick>([](Fields& list, MapClick& sent) {
        list("position", sent.position);
        list("screen", sent.screen);
        list("secondary", sent.secondary);
    });
    expose<Fired>([](Fields& list, Fired& sent) {
        list("kind", sent.kind);
        list("position", sent.position);
    });
    expose<ProjectileHit>([](Fields& list, ProjectileHit& sent) {
        list("kind", sent.kind);
        list("damage", sent.damage);
        list("position", sent.position);
        list("velocity", sent.velocity);
    });
    expose<ProjectileEnded>([](Fields& list, ProjectileEnded& sent) {
        list("kind", sent.kind);
        list("by", sent.by, {"ground", "target", "projectile", "age"});
        list("position", sent.position);
        list("velocity", sent.velocity);
    });
}

void bind_components(py::module_& /*module*/) {
    expose_all<Placement, Body, Look, Name, Player, Sleepless, Attached, Door, Emitter>();
    expose_all<Steering, Pilot, Gait, Platformer, TopDown, Patroller, CrowdWalker, MovingPlatform,
               PathFollower, FlightPath, Trigger, Visitor, Sight, Scout, HiddenByFog, InPerspective,
               RidesScroll, Target, Gun, Volley, PointerTrail>();
    expose_all<Collectible, Collected, Skinned>();
    expose_all<ScrollPace, AutoScroll, MapCamera, Records>();
    expose_kit_messages();
}

const Part components_part("structs", bind_components);

}  // namespace
}  // namespace sw::python
