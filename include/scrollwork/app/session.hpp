#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "scrollwork/app/game.hpp"

namespace sw {

class Host;

/// How a game is run: the flags that every game has. An empty path is a flag not given.
struct RunSettings {
    bool headless = false;  ///< Offscreen, one tick a frame, as fast as possible.
    bool no_draw = false;   ///< The same, with no OpenGL at all.
    bool demo = false;
    bool monkey = false;  ///< Random input from the seed, to find crashes.
    bool full_screen = false;
    std::optional<int> frames;
    std::optional<int> level;           ///< From 1.
    std::optional<std::uint64_t> seed;  ///< Otherwise new for each run that a person plays.
    std::filesystem::path input;
    std::filesystem::path record;
    std::filesystem::path replay;
    std::filesystem::path screenshot;
    std::filesystem::path stats;
    /// The folder of the saves. By default only a run that a person plays has any.
    std::filesystem::path saves;
    std::filesystem::path record_sound;  ///< A WAV file that takes the place of the sound device.
    /// Starts in the editor: on this level, which need not exist, or on the first if it is empty.
    std::optional<std::filesystem::path> edit;
};

/// One run of a game, a frame at a time. The game must outlive it.
class Session {
public:
    /// Reads the game's files and opens its window. `host` is internal.
    explicit Session(const Game& game, RunSettings settings = {}, Host* host = nullptr);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// Takes the events, runs the ticks that `seconds` of real time are worth, and draws. Returns
    /// false once the run is over.
    bool frame(double seconds = tick_seconds);
    /// Runs frames, by the clock, until the run is over, and then finishes. In a browser it never
    /// returns: the page runs the frames.
    void run();
    /// Writes the saves, and the recording, screenshot and figures that were asked for.
    void finish();

    [[nodiscard]] Director& director();
    /// Draws the present moment again, and returns it.
    [[nodiscard]] Image screenshot();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace sw
