#include "weapons.hpp"

#include "scrollwork/stage/particles.hpp"
#include "scrollwork/stage/sound.hpp"

#include "places.hpp"
#include "ship.hpp"

namespace updraft {
namespace {

constexpr std::array weapon_sounds{"sounds/shot.ogg", "sounds/spread.ogg", "sounds/lance.ogg"};
constexpr sw::Color hostile_pink = sw::Color::rgb(0xff70b8);

/// The ship's come first, in the order of `Weapon`.
std::vector<sw::ProjectileKind> shot_kinds() {
    // They fall short of the far edge, so that a wave is seen before it is fought.
    constexpr std::array life_seconds{0.6, 0.62, 0.45};
    std::vector<sw::ProjectileKind> kinds;
    kinds.reserve(weapon_names.size() + 2);
    for (const std::string name : weapon_names) {
        kinds.push_back({.name = name,
                         .image = "pictures/shots/" + name + ".png",
                         .team = ship_team,
                         .life_seconds = life_seconds[kinds.size()],
                         .margin = 16,
                         .turns = true,
                         .pierces = name == "lance",
                         .shoots_down = true});
    }
    // The margin covers the part of the level that is above or below the view.
    kinds.push_back({.name = "orb",
                     .image = "pictures/shots/orb.png",
                     .team = fleet_team,
                     .margin = 240,
                     .fragile = true});
    kinds.push_back({.name = "big_orb",
                     .image = "pictures/shots/big_orb.png",
                     .team = fleet_team,
                     .damage = 1.4,
                     .margin = 240});
    return kinds;
}

void shoot(sw::Stage& stage, const Tuning& tuning) {
    auto& ship = stage.world().get<Ship>(stage.player());
    ship.reload_ticks = std::max(ship.reload_ticks - 1, 0);
    if (ship.reload_ticks > 0 || !stage.input().held(sw::Action::fire) ||
        stage.outcome() != sw::Outcome::playing) {
        return;
    }
    const auto index = static_cast<std::size_t>(ship.weapon);
    const WeaponTuning& weapon = tuning.weapons[ship.weapon];
    const sw::Vec2 nose = middle_of(stage, stage.player()) + sw::Vec2{46, 0};
    const int count = weapon.shots + weapon.more_shots * (ship.power - 1);
    for (int shot = 0; shot < count; ++shot) {
        const double side = shot - (count - 1) / 2.0;
        sw::fire(stage, weapon_names[index],
                 nose + sw::Vec2{-6 * std::abs(side), weapon.gap * side},
                 sw::direction(weapon.fan * side) * weapon.speed);
    }
    ship.reload_ticks = weapon.reload_ticks;
    stage.cue(sw::Sound{.file = weapon_sounds[index], .volume = 0.7, .vary = 0.05});
    stage.cue(sw::Burst{.kind = "muzzle",
                        .position = nose,
                        .velocity = scroll_velocity(stage) + ship.velocity,
                        .tint = sw::Color::rgb(0xfff0b0)});
}

void show_firing(sw::Stage& stage, sw::Entity, const sw::Fired& fired) {
    stage.cue(sw::Sound{
        .file = "sounds/enemy_shot.ogg", .volume = 0.7, .vary = 0.08, .position = fired.position});
    stage.cue(sw::Burst{.kind = "muzzle",
                        .position = fired.position,
                        .velocity = scroll_velocity(stage),
                        .tint = hostile_pink,
                        .scale = 2});
}

void show_ending(sw::Stage& stage, const sw::ProjectileEnded& end) {
    if (end.by == sw::ProjectileEnded::By::ground) stage.cue(sw::Burst{"dust", end.position});
    if (end.by == sw::ProjectileEnded::By::age) {
        stage.cue(sw::Burst{.kind = "fizzle",
                            .position = end.position,
                            .velocity = scroll_velocity(stage) + end.velocity * 0.3});
    }
    if (end.by == sw::ProjectileEnded::By::projectile) {
        stage.cue(sw::Burst{.kind = "ping", .position = end.position, .tint = hostile_pink});
    }
}

}  // namespace

bool is_hostile(const sw::Projectile& shot) {
    return shot.kind >= static_cast<int>(weapon_names.size());
}

double damage_of(sw::Text kind, const Tuning& tuning) {
    for (std::size_t i = 0; i < weapon_names.size(); ++i) {
        if (kind.view() == weapon_names[i]) return tuning.weapons.all[i].damage;
    }
    return 0;
}

void add_weapons(sw::Rules& rules, const Tuning& tuning) {
    sw::add_projectiles(
        rules, {.kinds = shot_kinds(), .room = 1024, .painted_ground = true, .ride_scroll = true});
    rules.system([&tuning](sw::Stage& stage) { shoot(stage, tuning); });
    rules.on<sw::Fired>(show_firing);
    rules.on<sw::ProjectileEnded>(show_ending);
}

}  // namespace updraft
