#include "app/tape.hpp"

#include <fmt/format.h>

#include "app/fingerprint.hpp"

namespace sw {
namespace {

std::vector<std::string> action_list(const GameSettings& settings) {
    return {settings.actions.all().begin(), settings.actions.all().end()};
}

}  // namespace

Tape::Tape(const RunSettings& run, const GameSettings& settings)
    : file_(run.replay.empty() ? run.record : run.replay),
      wants_recording_(run.replay.empty() && !run.record.empty()) {
    if (run.replay.empty()) return;
    replay_ = load_replay(file_);
    const ReplayStart& start = replay_->start;
    if (start.game != settings.name) {
        throw Error({file_}, fmt::format(R"(this is a recording of "{}", not of "{}")", start.game,
                                         settings.name));
    }
    if (start.settings_hash != settings_fingerprint(settings) ||
        start.actions != action_list(settings)) {
        throw Error({file_}, "the game's settings or actions have changed since this was recorded");
    }
    if (!replay_->complete) {
        Notices::warn(
            {{file_},
             fmt::format("the recording was cut short, after {} ticks", replay_->ticks.size())});
    }
}

std::optional<int> Tape::first_level() const {
    const std::vector<ReplayLevel>& levels = replay_->levels;
    if (levels.empty() || levels.front().first_tick > 0) return std::nullopt;
    return levels.front().number;
}

void Tape::start_recording(const GameSettings& settings, std::uint64_t seed,
                           const Progress& progress) {
    if (!wants_recording_) return;
    recorder_.emplace(file_, ReplayStart{settings.name, seed, progress.pack(),
                                         settings_fingerprint(settings), action_list(settings)});
}

void Tape::note_level(const LiveLevel& live) {
    if (recorder_) {
        entered_ = {live.path, live.number, live.spot, level_fingerprint(*live.level)};
    }
    if (!replay_) return;
    const std::vector<ReplayLevel>& levels = replay_->levels;
    if (levels_ == levels.size() || levels[levels_].path != live.path) {
        throw Error({file_}, fmt::format("the replay diverges at tick {}: the recorded run did not "
                                         "enter {}",
                                         ticks_, live.path));
    }
    if (levels[levels_++].hash != level_fingerprint(*live.level)) {
        throw Error({file_}, fmt::format("the replay diverges at tick {}: {} has changed since it "
                                         "was recorded",
                                         ticks_, live.path));
    }
}

void Tape::note_tick(const InputRecord& input, const Playthrough& playthrough) {
    if (recorder_) recorder_->record(input, playthrough.hash());
    record_level();
    if (replay_ && replay_->ticks[ticks_].state_hash != playthrough.hash()) {
        throw Error({file_},
                    fmt::format("the replay diverges at tick {}: the state's hash is {:016x}, and "
                                "was {:016x} when it was recorded",
                                ticks_, playthrough.hash(), replay_->ticks[ticks_].state_hash));
    }
    ++ticks_;
}

void Tape::record_level() {
    if (recorder_ && entered_) recorder_->enter_level(*entered_);
    entered_.reset();
}

void Tape::stop_recording() {
    if (!recorder_) return;
    recorder_->finish();
    recorder_.reset();
}

void Tape::spoil(std::string_view cause) {
    if (!recorder_) return;
    recorder_->spoil(cause);
    stop_recording();
    Notices::warn({{file_}, fmt::format("the recording ends here, since {}", cause)});
}

void Tape::check_end() const {
    if (!played_out() || replay_->spoilt_by.empty()) return;
    throw Error({file_}, fmt::format("the run cannot be replayed beyond tick {}, since {}", ticks_,
                                     replay_->spoilt_by));
}

}  // namespace sw
