#pragma once

#include <optional>

#include "scrollwork/app/session.hpp"

#include "app/playthrough.hpp"
#include "app/replay_file.hpp"

namespace sw {

/// Records a run, or plays one back and holds the game to it. With neither flag it does nothing.
class Tape {
public:
    /// Throws if a recording is not of this game with these settings.
    Tape(const RunSettings& run, const GameSettings& settings);

    /// Null unless it plays one back.
    [[nodiscard]] const Replay* replay() const { return replay_ ? &*replay_ : nullptr; }
    /// The level in which the recorded run started, if it started in one.
    [[nodiscard]] std::optional<int> first_level() const;
    [[nodiscard]] bool played_out() const { return replay_ && ticks_ == replay_->ticks.size(); }
    [[nodiscard]] const InputRecord& next_input() const { return replay_->ticks[ticks_].input; }

    void start_recording(const GameSettings& settings, std::uint64_t seed,
                         const Progress& progress);
    /// Call it once the game has started, and before its first tick.
    void note_start() { record_level(); }
    /// These two throw where the run departs from the one played back.
    void note_level(const LiveLevel& live);
    void note_tick(const InputRecord& input, const Playthrough& playthrough);
    void stop_recording();
    /// Ends any recording, with a warning, and marks it as not replayable from here on.
    void spoil(std::string_view cause);
    /// Throws if it has played back all of a recording that was so marked.
    void check_end() const;

private:
    void record_level();

    std::filesystem::path file_;
    std::optional<Replay> replay_;
    std::optional<ReplayRecorder> recorder_;
    std::optional<ReplayLevel> entered_;  // It is recorded after the tick that entered it.
    bool wants_recording_;
    std::size_t ticks_ = 0;
    std::size_t levels_ = 0;
};

}  // namespace sw
