#include "hud.hpp"

#include "combat.hpp"
#include "foes.hpp"
#include "mission.hpp"
#include "nearest.hpp"
#include "signs.hpp"

namespace frontier {
namespace {

using sw::Anchor;
using sw::Color;
using sw::TextSize;

constexpr Color gold = Color::rgb(0xffd870);
constexpr Color red = Color::rgb(0xff6048);
constexpr Color green = Color::rgb(0x8ce060);

Hud::Card add_card(sw::Ui& ui, sw::Widget row, std::string_view portrait, std::string_view key) {
    Hud::Card card{.button = ui.button("", {.in = row, .size = {88, 104}})};
    card.portrait =
        ui.image(portrait, {.in = card.button, .anchor = Anchor::top, .size = {70, 70}});
    card.health = ui.bar({.in = card.button, .anchor = Anchor::bottom, .size = {68, 14}});
    ui.label(key,
             {.in = card.button, .offset = {-1, -4}, .color = gold, .text_size = TextSize::small});
    return card;
}

void add_portraits(Hud& hud) {
    sw::Ui& ui = *hud.ui;
    const auto party = ui.row({.anchor = Anchor::bottom_left, .offset = {12, 12}, .gap = 4});
    hud.cards = {add_card(ui, party, "interface/knight.png", "1"),
                 add_card(ui, party, "interface/ranger.png", "2"),
                 add_card(ui, party, "interface/mage.png", "3")};
    hud.everyone = ui.button("All", {.in = party, .anchor = Anchor::bottom, .size = {64, 44}});
}

void add_tallies(Hud& hud) {
    sw::Ui& ui = *hud.ui;
    const auto orders = ui.row({.offset = {12, 12}, .framed = true, .gap = 8});
    ui.image("interface/star.png", {.in = orders, .anchor = Anchor::left, .size = {18, 18}});
    hud.task = ui.label(
        "", {.in = orders, .size = {330, 20}, .color = Color{}, .text_size = TextSize::small});
    hud.count = ui.label("{}/{}", {.in = orders,
                                   .size = {54, 20},
                                   .color = gold,
                                   .text_size = TextSize::small,
                                   .align = sw::Align::right});

    const auto purse = ui.row({.anchor = Anchor::top_right, .offset = {12, 12}, .framed = true});
    ui.image("interface/coin.png", {.in = purse, .anchor = Anchor::left, .size = {24, 24}});
    hud.score =
        ui.label("{}", {.in = purse, .size = {72, 24}, .color = gold, .align = sw::Align::right});
}

void add_notices(Hud& hud) {
    sw::Ui& ui = *hud.ui;
    hud.clock = ui.label("{.1}", {.anchor = Anchor::top,
                                  .offset = {0, 10},
                                  .size = {160, 54},
                                  .text_size = TextSize::heading});
    hud.ribbon = ui.image("interface/ribbon.png",
                          {.anchor = Anchor::top, .offset = {0, 84}, .size = {1200, 92}});
    hud.headline = ui.label("", {.anchor = Anchor::top,
                                 .offset = {0, 102},
                                 .size = {1100, 56},
                                 .text_size = TextSize::heading});
    hud.hint = ui.label("Click to march or attack  ·  Drag to look  ·  Wheel to zoom",
                        {.anchor = Anchor::bottom,
                         .offset = {30, 24},
                         .size = {600, 20},
                         .text_size = TextSize::small});
}

void add_chart(Hud& hud) {
    sw::Ui& ui = *hud.ui;
    const auto chart =
        ui.column({.anchor = Anchor::bottom_right, .offset = {12, 12}, .framed = true, .gap = 4});
    hud.place = ui.label("", {.in = chart,
                              .size = {232, 20},
                              .color = gold,
                              .text_size = TextSize::small,
                              .align = sw::Align::center});
    hud.map = ui.map({.in = chart, .size = {232, 136}}, 6000);
}

void show_party(const Hud& hud, const sw::Stage& stage) {
    for (std::size_t slot = 0; slot < party_size; ++slot) {
        const sw::Entity member = stage.board<Party>().members[slot];
        const auto* hero = stage.world().find<Hero>(member);
        const double health = hero != nullptr ? stage.world().get<Health>(member).share() : 0;
        const Hud::Card& card = hud.cards[slot];
        hud.ui->set_selected(card.button, hero != nullptr && hero->selected);
        hud.ui->set_color(card.portrait, hero != nullptr ? Color{} : Color::rgb(0x605060));
        hud.ui->set_value(card.health, health);
        hud.ui->set_color(card.health, health > 0.35 ? green : red);
    }
}

/// 1 for `seconds` after a tick, and then falling to 0.
double fading(const sw::Stage& stage, std::int64_t since, double seconds) {
    return (seconds - static_cast<double>(stage.tick() - since) * sw::tick_seconds) * 2 + 1;
}

void show_mission(const Hud& hud, const sw::Stage& stage) {
    sw::Ui& ui = *hud.ui;
    const auto& mission = stage.board<Mission>();
    const double seconds_left = mission.ticks_left * sw::tick_seconds;
    const bool playing = stage.outcome() == sw::Outcome::playing;
    ui.set_text(hud.task, mission.task.text.view());
    ui.set_numbers(hud.count, mission.met, mission.goals);
    ui.set_numbers(hud.score, mission.score);
    ui.set_visible(hud.clock, mission.is_timed());
    ui.set_numbers(hud.clock, seconds_left);
    ui.set_color(hud.clock, seconds_left > 5 ? Color{} : red);
    ui.set_text(hud.headline, mission.task.text.view());
    const double news = playing ? fading(stage, mission.task_tick, 2.2) : 0;
    ui.set_visible(hud.ribbon, news > 0);
    ui.set_color(hud.ribbon, Color{}.faded(news));
    ui.set_color(hud.headline, gold.faded(news));
    ui.set_color(hud.hint, Color{}.faded(playing ? fading(stage, 0, 8) : 0));
}

void show_map(const Hud& hud, const sw::Stage& stage, const Art& art) {
    const sw::World& world = stage.world();
    const sw::Entity place = nearest<Landmark>(world, stage.board<Party>().center, 1100);
    hud.ui->set_text(hud.place, place ? name_of(stage, place) : "The wilds");
    world.each<Goal, sw::Placement>([&](const Goal& goal, const sw::Placement& at) {
        if (!stage.board<Mission>().is_open(goal)) return;
        hud.ui->mark(hud.map, {.position = at.position, .picture = art.star, .stays_inside = true});
    });
    world.each<Foe, sw::Look, sw::Placement>([&](const Foe&, const auto& look, const auto& at) {
        if (look.visible) hud.ui->mark(hud.map, {.position = at.position, .color = red, .size = 5});
    });
    world.each<Hero, sw::Placement>([&](const Hero&, const sw::Placement& at) {
        hud.ui->mark(hud.map, {.position = at.position, .size = 5, .stays_inside = true});
    });
}

}  // namespace

void Hud::show(const sw::Stage& stage, const Art& art) const {
    show_party(*this, stage);
    show_mission(*this, stage);
    show_map(*this, stage, art);
}

Hud add_hud(sw::Game& game) {
    game.component<Landmark>();
    Hud hud{.ui = &game.hud()};
    add_portraits(hud);
    add_tallies(hud);
    add_notices(hud);
    add_chart(hud);
    return hud;
}

}  // namespace frontier
