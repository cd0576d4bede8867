#include "app/standard_scenes.hpp"

namespace sw {
namespace {

void draw_notice(Canvas& canvas, std::string_view heading, std::string_view hint) {
    const Vec2 size = canvas.size();
    canvas.fill({{}, size}, Color::rgb(0x10121c, 150));
    TextStyle style{.size = size.y / 10, .align = Align::center};
    style.vertical_align = VerticalAlign::bottom;
    canvas.text(heading, size / 2, style);
    style.size = size.y / 28;
    style.color = Color::rgb(0xd8dcea);
    style.vertical_align = VerticalAlign::top;
    canvas.text(hint, size / 2 + Vec2{0, style.size}, style);
}

bool goes_on(const InputRecord& input) {
    return input.pressed(Action::jump) || input.pressed(Action::press) ||
           input.pressed(Action::pause);
}

bool has_next_level(const Director& director) {
    return director.level_number() > 0 && director.level_number() < director.level_count();
}

}  // namespace

void add_standard_scenes(Game& game) {
    game.scene("level", {});
    game.scene("pause", {.tick =
                             [](Director& director, const InputRecord& input) {
                                 if (input.pressed(Action::pause) || input.pressed(Action::press))
                                     director.pop();
                             },
                         .draw =
                             [](const Director&, Canvas& canvas) {
                                 draw_notice(canvas, "Paused", "Press pause again to go on");
                             },
                         .see_through = true});
    game.scene("won", {.tick =
                           [](Director& director, const InputRecord& input) {
                               if (!goes_on(input)) return;
                               if (!has_next_level(director)) return director.restart();
                               director.play(director.level_number() + 1);
                           },
                       .draw =
                           [](const Director& director, Canvas& canvas) {
                               draw_notice(canvas, "You win",
                                           has_next_level(director)
                                               ? "Press jump for the next level"
                                               : "Press jump to play again");
                           },
                       .see_through = true});
    game.scene("lost", {.tick =
                            [](Director& director, const InputRecord& input) {
                                if (goes_on(input)) director.restart();
                            },
                        .draw =
                            [](const Director&, Canvas& canvas) {
                                draw_notice(canvas, "You lose", "Press jump to try again");
                            },
                        .see_through = true});
}

}  // namespace sw
