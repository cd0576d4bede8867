#include "scrolling.hpp"

#include <algorithm>

#include "scrollwork/terrain/terrain.hpp"

#include "hand.hpp"
#include "miners.hpp"

namespace burrow {
namespace {

struct Scroll {
    double goal = 0;     ///< For the middle of the view.
    double reached = 0;  ///< The greatest depth of a miner that the view has answered.

    void fields(sw::Fields& list) {
        list("goal", goal);
        list("reached", reached);
    }
};

constexpr double pixels_a_notch = 48;
constexpr double look_ahead = 36;  // The way down matters more than the way back.
constexpr double edge_band = 36;

void start_scroll(sw::Stage& stage) {
    sw::Camera& camera = stage.camera();
    stage.follow({});
    camera.bounds = stage.terrain().bounds();
    camera.lag_seconds = 0.15;
    camera.dead_zone = {};
    stage.world().each<Hatch, sw::Placement>([&](const Hatch&, const sw::Placement& at) {
        camera.jump_to({camera.bounds.center().x, at.position.y + look_ahead});
    });
    stage.board<Scroll>() = {.goal = camera.center.y};
}

/// From -1 to 1: a cursor that digs or is steered at the top or the bottom pushes the view along.
double edge_push(const sw::Stage& stage) {
    const auto& hand = stage.board<Hand>();
    const double steer = stage.input().axes().y;
    const double bottom = stage.camera().view_size.y - edge_band;
    const double push =
        (hand.position.y - std::clamp(hand.position.y, edge_band, bottom)) / edge_band;
    if (hand.digging) return push / 4;
    return push * steer > 0 ? push : 0;
}

void scroll_view(sw::Stage& stage, const Tuning& tuning, const Actions& actions) {
    auto& scroll = stage.board<Scroll>();
    sw::Camera& camera = stage.camera();
    const sw::InputRecord& input = stage.input();
    const double push =
        input.value(actions.look_down) - input.value(actions.look_up) + edge_push(stage);
    double goal = scroll.goal + push * tuning.scroll_speed * sw::tick_seconds -
                  input.wheel() * pixels_a_notch;

    // Following never drags the ground from under the spade, or the player back from a look around.
    const double lead = lead_depth(stage);
    if (lead > scroll.reached && !stage.board<Hand>().digging) {
        scroll.reached = lead;
        if (lead < camera.visible().max.y + edge_band) goal = std::max(goal, lead + look_ahead);
    }
    look_at(stage, goal);
    camera.follow({camera.center.x, scroll.goal});
}

}  // namespace

void look_at(sw::Stage& stage, double depth) {
    const sw::Box room = stage.camera().bounds.grown(stage.camera().view_size / -2);
    stage.board<Scroll>().goal = std::max(room.min.y, std::min(depth, room.max.y));
}

void add_scrolling(sw::Rules& rules, const Tuning& tuning, const Actions& actions) {
    rules.board<Scroll>();
    rules.on_start(start_scroll);
    rules.system([&tuning, actions](sw::Stage& stage) { scroll_view(stage, tuning, actions); },
                 {sw::Phase::react});
}

}  // namespace burrow
