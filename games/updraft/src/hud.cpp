#include "hud.hpp"

#include "enemies.hpp"
#include "leviathan.hpp"
#include "pickups.hpp"
#include "places.hpp"
#include "ship.hpp"
#include "voyage.hpp"

namespace updraft {
namespace {

using sw::Anchor;
using sw::TextSize;

constexpr sw::Color gold = sw::Color::rgb(0xffc850);
constexpr sw::Color green = sw::Color::rgb(0x6ce8a0);
constexpr sw::Color red = sw::Color::rgb(0xff5040);
constexpr sw::Color magenta = sw::Color::rgb(0xff3090);

struct Hud {
    sw::Widget energy, weapon;
    std::array<sw::Widget, Ship::top_power> power;
    sw::Widget score, multiplier;
    sw::Widget speed, dial, map, progress;
    sw::Widget banner, hint, boss, boss_health;
};

Hud lay_out(sw::Ui& ui) {
    Hud hud;
    ui.group({.offset = {52, 20}, .size = {290, 66}, .framed = true});
    hud.energy = ui.bar({.offset = {100, 33}, .size = {184, 20}});
    for (std::size_t i = 0; i < hud.power.size(); ++i) {
        hud.power[i] = ui.bar(
            {.offset = {100 + 62 * static_cast<double>(i), 58}, .size = {60, 15}, .color = gold});
    }
    hud.weapon = ui.image("", {.offset = {289, 33}, .size = {40, 40}});
    ui.image("pictures/interface/portrait.png", {.offset = {12, 11}, .size = {84, 84}});

    hud.score = ui.label("{06}", {.anchor = Anchor::top_right,
                                  .offset = {22, 12},
                                  .size = {300, 56},
                                  .color = sw::Color{},
                                  .text_size = TextSize::heading});
    hud.multiplier =
        ui.label("chain ×{}", {.anchor = Anchor::top_right, .offset = {24, 68}, .size = {200, 0}});

    ui.group(
        {.anchor = Anchor::bottom_left, .offset = {52, 16}, .size = {420, 74}, .framed = true});
    hud.speed = ui.label("{}", {.anchor = Anchor::bottom_left,
                                .offset = {98, 46},
                                .size = {62, 0},
                                .align = sw::Align::center});
    ui.label("knots", {.anchor = Anchor::bottom_left,
                       .offset = {98, 28},
                       .size = {62, 0},
                       .text_size = TextSize::small,
                       .align = sw::Align::center});
    hud.dial = ui.image("pictures/interface/dial.png",
                        {.anchor = Anchor::bottom_left, .offset = {12, 11}, .size = {84, 84}});
    hud.map = ui.map({.anchor = Anchor::bottom_left, .offset = {168, 40}, .size = {288, 40}}, 6900);
    hud.progress = ui.bar(
        {.anchor = Anchor::bottom_left, .offset = {168, 25}, .size = {288, 14}, .color = gold});

    hud.banner = ui.label("", {.anchor = Anchor::top,
                               .offset = {0, 96},
                               .size = {900, 0},
                               .text_size = TextSize::heading});
    hud.hint = ui.label("", {.anchor = Anchor::bottom_right,
                             .offset = {12, 24},
                             .size = {640, 58},
                             .align = sw::Align::center,
                             .framed = true});
    hud.boss = ui.column({.anchor = Anchor::top, .offset = {0, 16}, .size = {460, 0}, .gap = 2});
    ui.label("The Leviathan", {.in = hud.boss, .align = sw::Align::center});
    hud.boss_health = ui.bar({.in = hud.boss, .size = {460, 20}, .color = magenta});
    return hud;
}

void show_ship(sw::Ui& ui, const Hud& hud, const Ship& ship, const Tuning& tuning) {
    const double share = ship.energy / tuning.ship.energy;
    ui.set_value(hud.energy, share);
    ui.set_color(hud.energy, share < 0.3 ? red : share < 0.6 ? gold : green);
    for (int i = 0; i < Ship::top_power; ++i) ui.set_value(hud.power[i], i < ship.power ? 1 : 0);
}

void show_map(sw::Ui& ui, const Hud& hud, const sw::Stage& stage) {
    const sw::World& world = stage.world();
    world.each<Enemy>([&](sw::Entity entity, const Enemy&) {
        ui.mark(hud.map, {.position = middle_of(stage, entity), .color = magenta});
    });
    world.each<Pickup>([&](sw::Entity entity, const Pickup& pickup) {
        if (pickup.gift == Pickup::Gift::points) return;
        ui.mark(hud.map, {.position = middle_of(stage, entity), .color = green, .size = 4});
    });
    ui.mark(hud.map, {.position = middle_of(stage, stage.player()), .size = 5});
    ui.set_value(hud.progress, stage.board<sw::AutoScroll>().progress);
}

/// The banner names the level as it starts, and warns of the boss.
void show_news(sw::Ui& ui, const Hud& hud, const sw::Stage& stage) {
    std::string_view words = property_text(stage.level().properties, "title");
    double seconds = stage.seconds();
    bool fighting = false;
    stage.world().each<Leviathan, Enemy>([&](const Leviathan& boss, const Enemy& enemy) {
        fighting = true;
        words = "The Leviathan wakes!";
        seconds = boss.seconds;
        ui.set_value(hud.boss_health, std::min(enemy.health / boss.full_health, boss.seconds));
    });
    ui.set_visible(hud.boss, fighting);
    ui.set_text(hud.banner, words);
    ui.set_color(hud.banner, sw::Color{}.faded(3 * std::min(seconds, 2.8 - seconds)));
}

/// A level may open with a line of advice.
void show_hint(sw::Ui& ui, const Hud& hud, const sw::Stage& stage) {
    const std::string_view hint = property_text(stage.level().properties, "hint");
    ui.set_visible(hud.hint, !hint.empty() && stage.tick() / sw::ticks_per_second < 5);
    ui.set_text(hud.hint, hint);
}

}  // namespace

void add_hud(sw::Game& game, const Tuning& tuning, const std::shared_ptr<const Art>& art) {
    sw::Ui& ui = game.hud();
    game.draw_hud(
        [&ui, &tuning, art, hud = lay_out(ui)](const sw::Stage& stage, sw::Canvas& canvas) {
            const auto& ship = stage.world().get<Ship>(stage.player());
            show_ship(ui, hud, ship, tuning);
            ui.set_picture(hud.weapon, art->weapons[static_cast<std::size_t>(ship.weapon)]);

            const auto& tally = stage.board<Tally>();
            ui.set_numbers(hud.score, tally.points);
            ui.set_numbers(hud.multiplier, tally.multiplier(tuning.score));
            ui.set_visible(hud.multiplier, tally.multiplier(tuning.score) > 1);
            show_map(ui, hud, stage);
            show_news(ui, hud, stage);
            show_hint(ui, hud, stage);

            const double speed = scroll_velocity(stage).x;
            ui.set_numbers(hud.speed, speed);
            // No widget turns, so the needle is a sprite, in the layer above the HUD.
            const sw::DrawLayer layer = canvas.layer();
            canvas.set_layer({layer.number + 1});
            canvas.draw({.picture = art->needle,
                         .position = ui.box(hud.dial).center(),
                         .rotation = 150 + std::min(speed * 0.66, 240.0)});
            canvas.set_layer(layer);
        });
}

}  // namespace updraft
