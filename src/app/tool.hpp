// How the editor, the console and the like plug into a session, which does not know them.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "scrollwork/app/session.hpp"
#include "scrollwork/platform/window.hpp"

#include "app/notices.hpp"
#include "app/playthrough.hpp"

namespace sw {

/// What a tool may reach of the session that it is in.
class Workshop {
public:
    Workshop() = default;
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    virtual ~Workshop() = default;

    [[nodiscard]] virtual const Game& game() const = 0;
    [[nodiscard]] virtual const RunSettings& settings() const = 0;
    [[nodiscard]] virtual Playthrough& playthrough() = 0;
    [[nodiscard]] virtual Notices& notices() = 0;
    [[nodiscard]] virtual Window& window() = 0;
    [[nodiscard]] virtual Renderer& renderer() = 0;
    /// How many of the window's pixels make one of the desktop's units.
    [[nodiscard]] virtual int density() const = 0;

    /// Ends any recording, and marks it as not replayable from here on. Call it before changing the
    /// simulation from outside. `cause` completes "the recording ends here, since".
    virtual void spoil_recording(std::string_view cause) = 0;
    /// Plays this level at once, in place of all scenes, with the player's feet at `feet` if that
    /// is given. If it throws, all stays as it was.
    virtual void play(std::shared_ptr<const Level> level, std::optional<Vec2> feet) = 0;
    /// For a `Host`: makes `running`, the session's game, a copy of `newer`, and goes on with the
    /// world as it is. If the new files or level cannot be loaded, it throws and changes nothing.
    virtual void reload_code(Game& running, const Game& newer) = 0;
    /// Ends the run, without asking any tool.
    virtual void quit() = 0;
};

/// Something that a developer opens over a running game. Only a run that draws has any.
class Tool {
public:
    Tool() = default;
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    /// Returns whether it took the event, which the tools below it and the game then do not see.
    /// The game still learns of what is let go, so that no key sticks.
    virtual bool handle(const Event& /*event*/) { return false; }
    /// Once a frame, after the events and before the ticks.
    virtual void update(double /*seconds*/) {}
    /// While it does, no tick runs.
    [[nodiscard]] virtual bool pauses_game() const { return false; }
    /// While it does, the game is paused, not drawn and not reloaded, and `draw` fills the window.
    [[nodiscard]] virtual bool hides_game() const { return false; }
    /// Asked when the window is closed or the game ends itself. A tool that says no calls
    /// `Workshop::quit` once it agrees; until then the game is paused, and may have no scene.
    virtual bool may_quit() { return true; }
    /// Begins and ends frames of its own, after the game's. `over` draws over that one, in the
    /// window's pixels. It may be called twice for one `update`. Returns the number of draw calls.
    virtual int draw(const FrameSettings& /*over*/) { return 0; }
};

/// Gives a tool to every session of this program, below those of `Game::add_tool`.
void add_tool_to_all_games(Game::ToolMaker make);

}  // namespace sw
