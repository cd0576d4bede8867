// Recordings of runs. docs/saves-and-replays.md describes their files.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <vector>

#include "scrollwork/input/record.hpp"

namespace sw {

/// What a run starts from.
struct ReplayStart {
    std::string game;
    std::uint64_t seed = 0;
    std::string saved_state;
    std::uint64_t settings_hash = 0;
    std::vector<std::string> actions;  ///< By their numbers.

    friend bool operator==(const ReplayStart&, const ReplayStart&) = default;
};

/// A level that a run enters.
struct ReplayLevel {
    std::string path;  ///< In UTF-8.
    int number = 0;    ///< In the game's list, from 1; 0 if it is not there.
    std::string spot;  ///< Where the player starts; empty for the level's own start.
    std::uint64_t hash = 0;
    std::size_t first_tick = 0;  ///< How many ticks came before it. The recorder works this out.

    friend bool operator==(const ReplayLevel&, const ReplayLevel&) = default;
};

struct ReplayTick {
    InputRecord input;
    std::uint64_t state_hash = 0;  ///< After the tick.

    friend bool operator==(const ReplayTick&, const ReplayTick&) = default;
};

struct Replay {
    ReplayStart start;
    std::vector<ReplayLevel> levels;  ///< In the order they were entered.
    std::vector<ReplayTick> ticks;
    std::string
        spoilt_by;  ///< What changed the game from outside after the last tick, if anything.
    bool complete = false;  ///< False if the file stops early, as after a crash.
};

/// Throws if the file is not a replay, is damaged, or is of a newer format. One that was only cut
/// short gives the ticks that it has.
[[nodiscard]] Replay load_replay(const std::filesystem::path& file);

/// Writes a run to a file as it goes on.
class ReplayRecorder {
public:
    /// A crash loses fewer than this many ticks.
    static constexpr int ticks_per_write = 30;

    /// Throws if the file cannot be written.
    ReplayRecorder(std::filesystem::path file, const ReplayStart& start);
    ReplayRecorder(const ReplayRecorder&) = delete;
    ReplayRecorder& operator=(const ReplayRecorder&) = delete;
    /// Finishes the file, and keeps quiet about a failure.
    ~ReplayRecorder();

    /// Notes that the ticks from now on are in this level.
    void enter_level(const ReplayLevel& level);
    /// Allocates nothing and never throws. After a failed write it does nothing.
    void record(const InputRecord& input, std::uint64_t state_hash);
    /// Notes what has changed the game from outside. Nothing but `finish` may follow.
    void spoil(std::string_view cause);
    /// Writes the rest and closes the file. Throws if this or any earlier write failed.
    void finish();

private:
    void write_bytes(std::string_view bytes);
    void write_block(char kind, std::string_view content);
    void write_ticks();
    void close();

    std::filesystem::path file_;
    std::FILE* stream_ = nullptr;
    int failure_ = 0;  // The errno of the first write that failed.
    std::uint32_t checksum_ = 0;
    std::string block_;  // This and `ticks_` have room for `ticks_per_write` of any ticks.
    std::string ticks_;
    int waiting_ticks_ = 0;
    InputRecord previous_;
};

}  // namespace sw
