#include "party.hpp"

#include "scrollwork/core/angle.hpp"
#include "scrollwork/kit/map_camera.hpp"
#include "scrollwork/kit/path_follower.hpp"
#include "scrollwork/kit/perspective.hpp"
#include "scrollwork/kit/trigger.hpp"

#include "combat.hpp"
#include "foes.hpp"
#include "mission.hpp"
#include "nearest.hpp"

namespace frontier {
namespace {

constexpr sw::Vec2 eye_level{0, -40};

void give_rings(sw::Stage& stage) {
    stage.world().each<Hero>([&](sw::Entity self, Hero& hero) {
        hero.ring = stage.spawn("ring", stage.position_of(self));
        stage.world().set_parent(hero.ring, self);
    });
}

void gather(sw::Stage& stage) {
    auto& party = stage.board<Party>() = {};
    stage.world().each<Hero>([&](sw::Entity self, const Hero& hero) {
        party.members[static_cast<std::size_t>(hero.slot)] = self;
    });
    party.muster(stage);
}

void open_view(sw::Stage& stage, const Tuning& tuning) {
    auto& view = stage.board<sw::MapCamera>();
    stage.camera().zoom = view.zoom = tuning.camera_zoom;
    stage.camera().jump_to(view.target = stage.board<Party>().center + eye_level);
}

void on_select(sw::Stage& stage, sw::Entity /*self*/, Hero& hero, const Select& select) {
    hero.selected = select.slot == Select::everyone || select.slot == hero.slot;
    stage.world().get<sw::Look>(hero.ring).visible = hero.selected;
}

void on_march(sw::Stage& stage, sw::Entity self, const Hero& hero, const March& march) {
    if (!hero.selected) return;
    const auto& party = stage.board<Party>();
    const sw::Vec2 middle =
        stage.mesh().nearest_reachable(party.center, march.to).value_or(march.to);
    const sw::Vec2 station = party.selected > 1 ? hero.station : sw::Vec2{};
    const sw::Vec2 spot = middle + sw::rotated(station, sw::angle_of(middle - party.center)) *
                                       sw::perspective_scale(stage, middle);
    stage.world().get<Weapon>(self).target = {};
    // The formation closes up where it would put someone beyond a wall or across a river.
    stage.world().get<sw::PathFollower>(self).go_to(stage.mesh().in_sight(middle, spot) ? spot
                                                                                        : middle);
}

void on_attack(sw::Stage& stage, sw::Entity self, const Hero& hero, const Attack& attack) {
    if (hero.selected) stage.world().get<Weapon>(self).target = attack.foe;
}

void on_hero_fall(sw::Stage& stage, sw::Entity self, const Hero& hero, const Fall& /*fall*/) {
    sw::World& world = stage.world();
    // Orders must always have someone to go to.
    if (hero.selected) world.broadcast(Select{});
    world.destroy(hero.ring);
    // The fallen stay a `Scout`, so that the player sees what became of them.
    world.remove<sw::Visitor>(self);
    world.remove<Hero>(self);
    const auto& members = stage.board<Party>().members;
    if (std::none_of(members.begin(), members.end(),
                     [&](sw::Entity member) { return is_standing(world, member); })) {
        world.broadcast(Defeat{});
    }
}

void stand_guard(sw::Stage& stage) {
    sw::World& world = stage.world();
    world.each<Hero, Weapon, sw::PathFollower>([&](sw::Entity self, Hero& hero, Weapon& weapon,
                                                   const auto& legs) {
        if (weapon.target || legs.moving) return;
        weapon.target =
            nearest<Foe>(world, stage.position_of(self), hero.guard,
                         [](sw::Entity, const Foe& foe) { return foe.mood == Foe::Mood::chasing; });
    });
}

void aim_camera(sw::Stage& stage, const Tuning& tuning) {
    constexpr double recaptured_within = 120;  // Logical pixels from the middle of the view.
    const auto& party = stage.board<Party>();
    auto& view = stage.board<sw::MapCamera>();
    sw::Camera& camera = stage.camera();
    camera.lag_seconds = tuning.camera_lag_seconds;
    view.target = party.center + party.heading * tuning.camera_lead + eye_level;
    // A party that marches into a view that was scrolled ahead takes the camera along again.
    const bool marches_in =
        dot(party.heading, camera.center - party.center) > 0 &&
        sw::distance(party.center, camera.center) * camera.zoom < recaptured_within;
    if (marches_in && view.press != sw::MapCamera::Press::drag) view.following = true;
}

}  // namespace

void Party::muster(sw::Stage& stage) {
    sw::Vec2 feet;
    heading = {};
    selected = 0;
    stage.world().each<Hero, sw::PathFollower, sw::Placement>(
        [&](Hero& hero, const auto& legs, const auto& at) {
            if (!hero.selected) return;
            feet += at.position;
            if (legs.moving) heading += legs.heading;
            ++selected;
        });
    if (selected == 0) return;
    center = feet / selected;
    heading = heading / selected;
}

void add_party(sw::Rules& rules, const Tuning& tuning) {
    rules.on_load(give_rings);
    rules.on_start(gather);
    rules.on_start([&tuning](sw::Stage& stage) { open_view(stage, tuning); });
    rules.on<Select, Hero>(on_select);
    rules.on<March, Hero>(on_march);
    rules.on<Attack, Hero>(on_attack);
    rules.on<Fall, Hero>(on_hero_fall);
    rules.system(stand_guard, {.every = 6});
    rules.system(&Party::muster, {sw::Phase::react});
    rules.system([&tuning](sw::Stage& stage) { aim_camera(stage, tuning); }, {sw::Phase::react});
}

}  // namespace frontier
