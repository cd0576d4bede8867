#pragma once

#include <functional>
#include <string_view>

#include "scrollwork/gfx/canvas.hpp"
#include "scrollwork/input/collector.hpp"
#include "scrollwork/stage/sound.hpp"
#include "scrollwork/stage/stage.hpp"

namespace sw {

class ReadyMenus;

/// How a change of scene looks. Nothing moves while the screen darkens.
struct Fade {
    int ticks = 18;  ///< To black, and as many back; 0 for a cut.
};

inline constexpr Fade cut{0};

/// The volumes of the buses, as a slider shows them: from 0 to 1, in even steps of loudness.
struct Volumes {
    double master = 1;
    double music = 1;
    double effects = 1;

    friend bool operator==(const Volumes&, const Volumes&) = default;
};

/// What scenes steer the game with. A change takes effect after the tick, once its fade has reached
/// black, and replaces any other that was asked for in that tick.
class Director {
public:
    Director() = default;
    Director(const Director&) = delete;
    Director& operator=(const Director&) = delete;
    virtual ~Director() = default;

    /// Puts a scene on top. Those below it stand still.
    virtual void push(std::string_view scene, Fade fade = cut) = 0;
    /// Takes the top scene away. Without any, the game ends.
    virtual void pop(Fade fade = cut) = 0;
    /// Ends all scenes, and the level, for this one.
    virtual void go_to(std::string_view scene, Fade fade = {}) = 0;
    /// The same for a level of the game's list, counted from 1, at an object of that name.
    virtual void play(int level, std::string_view spot = {}, Fade fade = {}) = 0;
    /// Ends the scenes above the level, and starts it again.
    virtual void restart(Fade fade = {}) = 0;
    virtual void quit() = 0;

    /// Writes the blackboard's persistent fields now. That also happens when a level is won, lost
    /// or left, and when the game ends.
    virtual void save() = 0;
    /// Writes the whole running level, for `resume`.
    virtual void suspend() = 0;
    [[nodiscard]] virtual bool can_resume() const = 0;
    /// Goes on from the last `suspend`, of this run or an earlier one.
    virtual void resume(Fade fade = {}) = 0;
    virtual void discard_suspended() = 0;

    /// Plays a sound of the scene's own, which goes on while the level is paused.
    virtual void cue(const Sound& sound) = 0;
    virtual void cue(const Music& music) = 0;
    /// Replays do not hold them, so let nothing in a level depend on them.
    [[nodiscard]] virtual Volumes volumes() const = 0;
    virtual void set_volumes(Volumes volumes) = 0;

    /// Null if no level is running.
    [[nodiscard]] virtual Stage* stage() const = 0;
    /// In the game's list, from 1; 0 if no level of that list is running.
    [[nodiscard]] virtual int level_number() const = 0;
    [[nodiscard]] virtual int level_count() const = 0;
    [[nodiscard]] virtual Blackboard& blackboard() const = 0;
    template <class T>
    [[nodiscard]] T& board() const {
        return blackboard().get<T>();
    }
    /// For rebinding and calibrating. Replays do not hold what it says, so only draw by it.
    [[nodiscard]] virtual InputCollector& devices() const = 0;
    /// Internal.
    [[nodiscard]] virtual ReadyMenus& ready_menus() const = 0;
};

/// One screen of a game. Any of its functions may be left out.
struct Scene {
    /// Runs in each tick while the scene is on top.
    std::function<void(Director&, const InputRecord&)> tick;
    /// Draws in logical pixels, and changes nothing.
    std::function<void(const Director&, Canvas&)> draw;
    /// Runs when it is put on the stack.
    std::function<void(Director&)> enter;
    bool see_through = false;  ///< The scenes below it are drawn first.
    bool is_menu = false;      ///< Its actions come from fixed controls, whatever the bindings.
};

}  // namespace sw
