#pragma once

#include <vector>

#include "app/menus/menu.hpp"

namespace sw {

/// Gives a game the scenes that every game has, unless it has them already.
void add_ready_scenes(Game& game);
/// The same for the title screen and the level select.
void add_title_scenes(Game& game);

/// The state of the ready scenes in one run. It moves by ticks alone, and needs no renderer.
class ReadyMenus {
public:
    /// Throws if the game's `MenuSettings` do not fit its files.
    ReadyMenus(const Game& game, Playthrough& run, Preferences& preferences, LevelCards* cards,
               std::function<void()> reset_bindings);

    /// Throws where making them would.
    static void check(const Game& game, const GameSettings& settings);

    /// Gives every `Ui` of the game's the screen of the present settings.
    void fit();
    /// The game's own, and those of the menus.
    [[nodiscard]] std::span<Ui* const> uis() const { return uis_; }
    /// Notes how the running level has ended. Returns for how many ticks it goes on.
    int conclude(Stage& stage);
    /// As the window closes: suspends a level that is under way, if the game's menus do that.
    void leave();
    /// Plays the sounds of what was done in any `Ui`.
    void end_tick();

    // For the scenes, by their place in the list of them.

    void enter(std::size_t scene);
    void tick(std::size_t scene, const InputRecord& input);
    void draw(std::size_t scene, Canvas& canvas);

private:
    void draw_backdrop(Canvas& canvas) const;

    MenuSettings plain_wishes_;
    MenuContext context_;
    std::vector<std::unique_ptr<Menu>> menus_;
    std::vector<Ui*> uis_;
    Asset move_sound_;  // These are empty if the game has no such file.
    Asset choose_sound_;
    Asset back_sound_;
    Asset music_;
    std::int64_t ticks_ = 0;
    std::int64_t deaf_until_ = 0;
};

}  // namespace sw
