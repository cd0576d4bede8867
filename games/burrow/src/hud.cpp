#include "hud.hpp"

#include <algorithm>

#include "hand.hpp"
#include "miners.hpp"
#include "shift.hpp"
#include "treasure.hpp"

namespace burrow {
namespace {

constexpr sw::Color plain = sw::Color::rgb(0xfff4e0);
constexpr sw::Color good = sw::Color::rgb(0x94f0a0);
constexpr sw::Color gold = sw::Color::rgb(0xffd040);
constexpr sw::Color alarm = sw::Color::rgb(0xff6858);

}  // namespace

Hud::Hud(sw::Ui& ui) : ui_(&ui) {
    using sw::Anchor;
    const sw::Widget top =
        ui.row({.anchor = Anchor::top, .offset = {0, -4}, .framed = true, .gap = 3});
    const auto icon = [&](std::string_view file, sw::Vec2 size) {
        ui.image(file, {.in = top, .anchor = Anchor::left, .size = size});
    };
    const auto tally = [&](std::string_view text, double width) {
        return ui.label(text, {.in = top, .anchor = Anchor::left, .size = {width, 12}});
    };
    icon("ui/miner.png", {13, 14});
    crew_ = tally("{}", 22);
    icon("ui/lift.png", {11, 11});
    saved_ = tally("{}/{}", 40);
    icon("ui/spade.png", {15, 14});
    spade_ = ui.bar({.in = top, .anchor = Anchor::left, .size = {110, 8}});
    ui.group({.in = top, .size = {6, 1}});
    icon("ui/ore.png", {12, 9});
    ore_ = tally("{}", 22);
    icon("ui/gem.png", {13, 11});
    gems_ = tally("{}/{}", 26);
    icon("ui/clock.png", {11, 11});
    clock_ = tally("{time}", 24);

    const sw::Widget tools = ui.column({.anchor = Anchor::bottom_left, .offset = {4, 4}, .gap = 3});
    dynamite_ = ui.button("", {.in = tools, .size = {36, 32}});
    ui.image("ui/dynamite.png",
             {.in = dynamite_, .anchor = Anchor::center, .offset = {-5, -1}, .size = {11, 14}});
    sticks_ = ui.label(
        "{}", {.in = dynamite_, .anchor = Anchor::center, .offset = {7, 1}, .size = {12, 12}});
    hurry_ = ui.button("", {.in = tools, .size = {36, 32}});
    ui.image("ui/hurry.png", {.in = hurry_, .anchor = Anchor::center, .size = {12, 11}});
    pause_ = ui.button("", {.anchor = Anchor::top_right, .offset = {4, 4}, .size = {26, 22}});
    ui.image("ui/pause.png", {.in = pause_, .anchor = Anchor::center, .size = {10, 10}});
    const sw::Widget frame = ui.group({.anchor = Anchor::bottom_right, .framed = true});
    map_ = ui.map({.in = frame, .size = {36, 64}});
}

void Hud::show(const sw::Stage& stage) const {
    sw::Ui& ui = *ui_;
    const auto& shift = stage.board<Shift>();
    const int quota = shift.orders.quota;
    ui.set_numbers(crew_, shift.crew);
    ui.set_color(crew_, shift.saved + shift.crew <= quota ? alarm : plain);
    ui.set_numbers(saved_, shift.saved, quota);
    ui.set_color(saved_, shift.saved >= quota ? good : plain);
    const double spade = shift.spade / static_cast<double>(std::max(shift.orders.spade, 1));
    ui.set_value(spade_, spade);
    ui.set_color(spade_, spade < 0.2 ? alarm : gold);
    int ore = shift.ore;
    stage.world().each<Miner>([&](const Miner& miner) { ore += miner.ore; });
    ui.set_numbers(ore_, ore);
    ui.set_numbers(gems_, shift.gems, shift.gems_in_level);
    const int seconds = (shift.ticks + sw::ticks_per_second - 1) / sw::ticks_per_second;
    ui.set_numbers(clock_, seconds);
    ui.set_color(clock_, seconds <= 20 ? alarm : plain);
    ui.set_numbers(sticks_, shift.dynamite);
    ui.set_enabled(dynamite_, shift.dynamite > 0);
    ui.set_selected(dynamite_, stage.board<Hand>().armed);
    ui.set_selected(hurry_, shift.hurried);
    mark_map(stage);
}

void Hud::mark_map(const sw::Stage& stage) const {
    const auto mark = [this](sw::Color color, double size) {
        return [this, color, size](const auto&, const sw::Placement& at) {
            ui_->mark(map_, {.position = at.position, .color = color, .size = size});
        };
    };
    stage.world().each<Lift, sw::Placement>(mark(good, 4));
    stage.world().each<Gem, sw::Placement>(mark(sw::Color::rgb(0x58e0f0), 2));
    stage.world().each<Miner, sw::Placement>(mark(plain, 2));
}

Hud::Part Hud::part_at(sw::Vec2 point) const {
    const sw::Widget widget = ui_->at(point);
    if (widget == dynamite_) return Part::dynamite;
    if (widget == hurry_) return Part::hurry;
    if (widget == pause_) return Part::pause;
    if (widget == map_) return Part::map;
    return widget ? Part::panel : Part::none;
}

std::optional<sw::Vec2> Hud::place_on_map(const sw::Stage& stage, sw::Vec2 point) const {
    return sw::world_on_map(*ui_, map_, stage, point);
}

}  // namespace burrow
