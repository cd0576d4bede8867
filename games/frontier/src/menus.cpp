#include "menus.hpp"

#include "combat.hpp"
#include "mission.hpp"
#include "party.hpp"

namespace frontier {
namespace {

void draw_vista(sw::Canvas& canvas, const Art& art, double seconds) {
    struct Cloud {
        double start;
        double y;
        double scale;
    };
    constexpr double margin = 260;
    canvas.draw({.picture = art.vista, .anchor = {0, 0}});
    for (const Cloud cloud :
         {Cloud{300, 40, 0.7}, {820, 112, 0.55}, {1290, 60, 1}, {1650, 128, 0.45}}) {
        const double x =
            std::fmod(cloud.start + seconds * 12 * cloud.scale, canvas.size().x + 2 * margin);
        canvas.draw({.picture = art.cloud,
                     .position = {x - margin, cloud.y},
                     .scale = {cloud.scale, cloud.scale}});
    }
    const int frame = sw::floor_to_int(seconds * 9) % art.camp.frame_count();
    canvas.draw({.picture = art.camp.frame(frame), .position = {990, 704}, .anchor = {0.5, 1}});
}

sw::Result result_of(const sw::Stage& stage, const Tuning& tuning) {
    const auto& mission = stage.board<Mission>();
    if (stage.outcome() == sw::Outcome::lost) {
        const bool late = mission.is_timed() && mission.ticks_left <= 0;
        return {
            .heading = late ? "Too late" : "The party has fallen",
            .lines = {late ? "Do not stop to fight." : "Rest between fights, and wounds mend."}};
    }
    double health = 0;
    for (const sw::Entity member : stage.board<Party>().members) {
        if (const auto* own = stage.world().find<Health>(member))
            health += own->share() / party_size;
    }
    const int for_health = sw::floor_to_int(health * tuning.points_for_health + 0.5);
    const int for_time = mission.ticks_left * tuning.points_a_second / sw::ticks_per_second;
    sw::Result result{.score = mission.score + for_health + for_time,
                      .heading = "Victory",
                      .lines = {"Deeds and treasure: " + std::to_string(mission.score),
                                "Health of the party: " + std::to_string(for_health)}};
    if (mission.is_timed()) result.lines.push_back("Time to spare: " + std::to_string(for_time));
    return result;
}

}  // namespace

sw::MenuSettings menu_settings(const std::shared_ptr<const Art>& art, const Tuning& tuning) {
    return {.backdrop = [art](sw::Canvas& canvas,
                              double seconds) { draw_vista(canvas, *art, seconds); },
            .result = [&tuning](const sw::Stage& stage) { return result_of(stage, tuning); },
            .won_delay_seconds = 2,
            .lost_delay_seconds = 1.5,
            .actions = {"knight", "ranger", "mage", "party", "up", "down", "left", "right"},
            .suspends = true,
            .title_anchor = sw::Anchor::left};
}

}  // namespace frontier
