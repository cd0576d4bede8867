#include "app/menus/menu.hpp"

namespace sw {

LevelRecord* MenuContext::record(int level) const {
    if (!game.hooks().menus || level < 1 || level > Records::max_levels) return nullptr;
    return &run.board<Records>().levels[level - 1];
}

bool MenuContext::is_open(int level) const {
    const LevelRecord* earlier = record(level - 1);
    const LevelRecord* own = record(level);
    return !wishes.locks || earlier == nullptr || earlier->won || (own != nullptr && own->won);
}

int MenuContext::next_to_win() const {
    for (int level = 1; level <= run.level_count(); ++level) {
        if (record(level) != nullptr && !record(level)->won) return level;
    }
    return 1;
}

void MenuContext::play(int level) {
    is_resumed = false;
    run.play(level, {}, {});
}

Widget Menu::panel(std::string_view heading, double ems) {
    const Widget column = ui.column({.anchor = Anchor::center,
                                     .size = {std::min(ems * em(), screen().x - em()), 0},
                                     .framed = true});
    ui.label(heading, {.in = column, .anchor = Anchor::top, .text_size = TextSize::heading});
    return column;
}

void Menu::add_level_title(Widget parent) {
    const Level* level = around.run.live().level.get();
    const Property* title = level != nullptr ? find_property(level->properties, "title") : nullptr;
    if (title == nullptr) return;
    ui.label(title->text, {.in = parent,
                           .anchor = Anchor::top,
                           .offset = {0, -0.3 * em()},
                           .text_size = TextSize::small});
}

}  // namespace sw
