// What a game tells the ready menus, and what they keep. See docs/hud-and-menus.md.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "scrollwork/stage/stage.hpp"
#include "scrollwork/ui/ui.hpp"

namespace sw {

/// What the screens "won" and "lost" say of a level that has just ended.
struct Result {
    std::optional<std::int64_t> score;  ///< That of a win counts towards the level's best.
    std::string heading;                ///< Empty for "You win" or "You lose".
    std::vector<std::string> lines;     ///< Up to 4.
};

/// What `Game::menus` takes.
struct MenuSettings {
    std::string subtitle;                   ///< Under the game's title.
    std::string footer;                     ///< Small, at the foot of the title screen.
    std::string music = "music/title.ogg";  ///< For that screen, if the file is there.
    /// Draws behind the title screen and the level select, `seconds` after the game began.
    std::function<void(Canvas&, double seconds)> backdrop;
    /// Asked once, in the tick in which a level is won or lost.
    std::function<Result(const Stage&)> result;
    double won_delay_seconds = 0;  ///< For how long the level then goes on, with no menu over it.
    double lost_delay_seconds = 0;
    /// The actions that the options offer to rebind, by name. Empty for all but `press`.
    std::vector<std::string> actions;
    bool title_screen = true;  ///< With a level select, if there are several levels.
    bool locks = true;         ///< A level opens when the one before it is won.
    bool suspends = false;     ///< Quitting a level keeps it, and the title offers to continue.
    Anchor title_anchor = Anchor::center;  ///< Of the title and its buttons, to suit the backdrop.
};

/// The best that a player has done in one level.
struct LevelRecord {
    bool won = false;
    std::int64_t best_score = 0;
    std::int64_t best_ticks = 0;  ///< Of the quickest win.

    void fields(Fields& list) {
        list("won", won);
        list("best_score", best_score);
        list("best_ticks", best_ticks);
    }
};

/// On the blackboard of a game that calls `Game::menus`, and kept between runs.
struct Records {
    static constexpr int max_levels = 100;

    std::array<LevelRecord, max_levels> levels;  ///< The first level's is at 0.

    void fields(Fields& list) { list("levels", levels, persistent); }
};

/// The point of the world that a HUD's map shows at `point`; empty if that is not on the map.
/// Systems may call it.
[[nodiscard]] std::optional<Vec2> world_on_map(const Ui& hud, Widget map, const Stage& stage,
                                               Vec2 point);

}  // namespace sw
