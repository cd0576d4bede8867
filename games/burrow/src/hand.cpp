#include "hand.hpp"

#include <algorithm>

#include "dynamite.hpp"
#include "scrolling.hpp"
#include "shift.hpp"
#include "spade.hpp"

namespace burrow {
namespace {

void start_hand(sw::Stage& stage) {
    const sw::Vec2 middle = stage.camera().view_size / 2;
    stage.board<Hand>() = {.position = middle, .cursor = stage.spawn("cursor", middle)};
}

bool is_over_ground(const Hand& hand, const Hud& hud) {
    return hud.part_at(hand.position) == Hud::Part::none;
}

Hand::Grip press(sw::Stage& stage, Hand& hand, const Hud& hud) {
    auto& shift = stage.board<Shift>();
    // Where it went down counts, however far it has moved since in this tick.
    const auto points = stage.input().points();
    const auto first =
        std::find_if(points.begin(), points.end(), [](sw::PointerPoint at) { return at.down(); });
    switch (hud.part_at(first != points.end() ? first->position() : hand.position)) {
        case Hud::Part::none: return hand.armed ? Hand::Grip::dynamite : Hand::Grip::spade;
        case Hud::Part::map: return Hand::Grip::map;
        case Hud::Part::dynamite: hand.armed = !hand.armed && shift.dynamite > 0; break;
        case Hud::Part::hurry: shift.hurried = !shift.hurried; break;
        case Hud::Part::pause:
        case Hud::Part::panel: break;
    }
    return Hand::Grip::none;
}

void use_pointer(sw::Stage& stage, Hand& hand, const Tuning& tuning, const Hud& hud) {
    const sw::InputRecord& input = stage.input();
    if (!input.points().empty()) hand.position = input.pointer.position();
    const bool was_down = input.pointer_before.down();
    if (!was_down) hand.trail = {};  // It may have been let go, and moved, while a menu was up.
    const sw::Strokes strokes = hand.trail.follow(input, stage.camera(), tuning.spade_radius);
    if (!was_down) hand.grip = strokes.count > 0 ? press(stage, hand, hud) : Hand::Grip::none;

    if (hand.grip == Hand::Grip::spade) {
        for (const sw::Stroke& stroke : strokes) dig(stage, stroke);
        hand.digging = true;
    } else if (hand.grip == Hand::Grip::map) {
        if (const auto place = hud.place_on_map(stage, hand.position)) look_at(stage, place->y);
    } else if (hand.grip == Hand::Grip::dynamite && !hand.trail.down) {
        // On letting go, so that a finger can slide to the right spot first, or off to the HUD.
        if (is_over_ground(hand, hud)) light_dynamite(stage, hand.trail.last, tuning);
        hand.armed = false;
    }
    if (!hand.trail.down) hand.grip = Hand::Grip::none;
}

void use_buttons(sw::Stage& stage, Hand& hand, const Tuning& tuning, const Actions& actions,
                 const Hud& hud) {
    const sw::InputRecord& input = stage.input();
    const sw::Camera& camera = stage.camera();
    // The same button leaves a menu, and must not dig until it is pressed afresh.
    const bool digs = input.pressed(actions.dig) || (hand.button_digs && input.held(actions.dig));
    hand.button_digs = digs;
    const sw::Vec2 from = camera.to_world(hand.position);
    const double speed = tuning.cursor_speed * (digs ? 0.5 : 1);
    const sw::Vec2 wanted = hand.position + input.movement() * speed * sw::tick_seconds;
    hand.position = sw::Box{{}, camera.view_size}.nearest(wanted);
    const sw::Vec2 to = camera.to_world(hand.position);

    if (digs) dig(stage, {from, to, tuning.spade_radius});
    hand.digging |= digs;
    if (input.pressed(actions.blast) && is_over_ground(hand, hud)) {
        light_dynamite(stage, to, tuning);
        hand.armed = false;
    }
    if (input.pressed(actions.hurry)) stage.board<Shift>().hurried ^= true;
}

void show_hand(sw::Stage& stage) {
    const auto& hand = stage.board<Hand>();
    // The picture stands on its foot, which is this far below the middle of its ring.
    const sw::Vec2 foot = stage.camera().to_world(hand.position) + sw::Vec2{0, 32};
    stage.world().get<sw::Placement>(hand.cursor).position = foot;
    auto& look = stage.world().get<sw::Look>(hand.cursor);
    const bool spent = stage.board<Shift>().spade == 0;
    look.play(hand.armed ? "arm" : spent ? "spent" : hand.digging ? "dig" : "aim", stage.tick());
    look.visible = stage.outcome() == sw::Outcome::playing;
}

}  // namespace

void add_hand(sw::Rules& rules, const Tuning& tuning, const Actions& actions, const Hud& hud) {
    rules.board<Hand>();
    rules.prefab("cursor", sw::Look{.image = "sprites/cursor.json", .clip = "aim"});
    rules.on_start(start_hand);
    rules.system([&tuning, actions, hud](sw::Stage& stage) {
        auto& hand = stage.board<Hand>();
        hand.digging = false;
        if (stage.outcome() != sw::Outcome::playing) return;
        use_pointer(stage, hand, tuning, hud);
        use_buttons(stage, hand, tuning, actions, hud);
    });
    rules.system(show_hand, {sw::Phase::late});
}

}  // namespace burrow
