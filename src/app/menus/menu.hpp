// What the ready menus have in common.
#pragma once

#include <functional>
#include <memory>

#include "app/playthrough.hpp"
#include "app/preferences.hpp"

namespace sw {

class LevelCards;

/// What the ready menus of one run work with.
struct MenuContext {
    const Game& game;
    const MenuSettings& wishes;
    Playthrough& run;
    Preferences& preferences;
    /// Null if nothing is drawn, so nothing that moves a widget may come from it.
    LevelCards* cards = nullptr;
    /// Goes back to the game's own bindings. Empty if the input is not a player's.
    std::function<void()> reset_bindings;

    Result result;            ///< Of the level that ended last.
    LevelRecord before;       ///< Its record until then.
    std::int64_t ticks = 0;   ///< How long it took.
    bool is_resumed = false;  ///< The running level is the suspended one.

    [[nodiscard]] const GameSettings& settings() const { return run.files().settings; }
    [[nodiscard]] bool has_scene(std::string_view name) const {
        return game.hooks().scenes.contains(name);
    }
    /// Null if the game keeps none for that level.
    [[nodiscard]] LevelRecord* record(int level) const;
    [[nodiscard]] bool is_open(int level) const;
    /// The first level that is not won, or else the first.
    [[nodiscard]] int next_to_win() const;
    void play(int level);
};

class Menu {
public:
    explicit Menu(MenuContext& context) : around(context) {}
    Menu(const Menu&) = delete;
    Menu& operator=(const Menu&) = delete;
    virtual ~Menu() = default;

    /// Adds the widgets to an empty `ui`, each time that the menu opens.
    virtual void build() = 0;
    /// In each tick, with what `ui` made of its input.
    virtual void respond(UiEvent event, const InputRecord& input) = 0;
    virtual void draw(Canvas& canvas) { ui.draw(canvas); }

    Ui ui;

protected:
    [[nodiscard]] double em() const { return ui.text_size(); }
    [[nodiscard]] Vec2 screen() const { return ui.box({}).size(); }
    /// A framed column in the middle of the screen, `ems` wide if that fits, under a heading.
    Widget panel(std::string_view heading, double ems);
    /// The running level's title, small, if it has one.
    void add_level_title(Widget parent);
    /// Some room between two groups of a column's children.
    void add_space(Widget parent) { ui.group({.in = parent, .size = {1, 1}}); }

    MenuContext& around;
};

[[nodiscard]] std::unique_ptr<Menu> make_pause_menu(MenuContext& context);
[[nodiscard]] std::unique_ptr<Menu> make_options_menu(MenuContext& context);
[[nodiscard]] std::unique_ptr<Menu> make_controls_menu(MenuContext& context);
[[nodiscard]] std::unique_ptr<Menu> make_won_menu(MenuContext& context);
[[nodiscard]] std::unique_ptr<Menu> make_lost_menu(MenuContext& context);
[[nodiscard]] std::unique_ptr<Menu> make_title_menu(MenuContext& context);
[[nodiscard]] std::unique_ptr<Menu> make_levels_menu(MenuContext& context);

}  // namespace sw
