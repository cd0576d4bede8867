// Shots by the ten thousand. They are no entities: the stage pools, moves and draws them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "scrollwork/core/fields.hpp"

namespace sw {

class Rules;
class Stage;

/// What all projectiles of one name share.
struct ProjectileKind {
    Text name;
    Asset image;  ///< A picture or a sheet, centred on it. The first frame's pixels collide.
    Text clip;
    double radius = 0;  ///< If positive, a disc of this size collides in place of the pixels.
    int team = 0;       ///< It passes through the targets and projectiles of its own team.
    double damage = 1;  ///< For the game to read in `ProjectileHit`.
    double life_seconds = 20;
    double margin = 64;    ///< It is dropped, with no message, this far outside the view.
    Vec2 gravity;          ///< px/s².
    bool turns = false;    ///< The picture points right, and is turned to where it flies.
    bool glows = false;    ///< It is drawn with `BlendMode::add`.
    bool pierces = false;  ///< It flies on through what it hits.
    bool hits_ground = true;
    bool shoots_down = false;  ///< It stops those of other teams that are `fragile`.
    bool fragile = false;
};

struct ProjectileSettings {
    std::vector<ProjectileKind> kinds;
    int room = 4096;              ///< How many can fly at once.
    bool painted_ground = false;  ///< They meet the ground as `pixels_touch_ground` does.
    bool ride_scroll = false;     ///< They are carried along by `AutoScroll`.
};

/// Adds projectiles, which move and hit in `Phase::collide`, and the component `Gun`.
void add_projectiles(Rules& rules, ProjectileSettings settings);

/// Lets projectiles of other teams hit an entity: its pixels, as in pixel_touch.hpp.
struct Target {
    int team = 0;

    void fields(Fields& list) { list("team", team); }
};

/// Sent to a target.
struct ProjectileHit {
    Text kind;
    double damage = 0;
    Vec2 position;
    Vec2 velocity;
};

/// Broadcast when a projectile ends, for sparks and craters.
struct ProjectileEnded {
    enum class By : std::uint8_t { ground, target, projectile, age };

    Text kind;
    By by = By::ground;
    Vec2 position;
    Vec2 velocity;
};

/// Projectiles that leave together.
struct Volley {
    enum class Pattern : std::uint8_t {
        spread,  ///< A fan about `direction`.
        aimed,   ///< A fan about the way to the nearest player, or `direction` if there is none.
        ring,    ///< Evenly all round, the first in `direction`.
    };

    Text projectile;
    Pattern pattern = Pattern::spread;
    int count = 1;
    double direction = 0;     ///< Degrees, clockwise from the right.
    double arc = 30;          ///< Degrees from the first of a fan to the last.
    double shot_speed = 300;  ///< px/s.

    void fields(Fields& list) {
        list("projectile", projectile);
        list("pattern", pattern, {"spread", "aimed", "ring"});
        list("count", count);
        list("direction", direction);
        list("arc", arc);
        list("shot_speed", shot_speed);
    }
};

/// Fires one, at a velocity in px/s. False if there is no room. Throws at an unknown kind.
bool fire(Stage& stage, Text kind, Vec2 position, Vec2 velocity);
/// Returns how many there was room for.
int fire(Stage& stage, const Volley& volley, Vec2 position);

/// Fires volleys from the middle of an entity's body, while that is in view.
struct Gun {
    Volley volley;
    Vec2 muzzle;  ///< From the middle.
    double every_seconds = 1;
    double spin = 0;  ///< Degrees that the volley's direction turns after each.
    bool firing = true;
    double seconds_to_fire = 0.5;  ///< It counts down, and starts again from `every_seconds`.

    void fields(Fields& list) {
        list.members_of(volley);
        list("muzzle", muzzle);
        list("every_seconds", every_seconds);
        list("spin", spin);
        list("firing", firing);
        list("seconds_to_fire", seconds_to_fire);
    }
};

/// Sent to an entity whose gun has fired.
struct Fired {
    Text kind;
    Vec2 position;
};

/// One in flight.
struct Projectile {
    Vec2 position;
    Vec2 velocity;              ///< px/s, apart from any scrolling.
    std::uint64_t pierced = 0;  ///< Internal: 16-bit tags of the last four targets that it hit.
    std::int32_t age_ticks = 0;
    std::int32_t kind = 0;  ///< Its place in `ProjectileSettings::kinds`.
};

/// Oldest first. Good until the next tick.
[[nodiscard]] std::span<const Projectile> projectiles(const Stage& stage);
/// Removes all of a team's, with no message.
void clear_projectiles(Stage& stage, int team);

}  // namespace sw
