#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "scrollwork/stage/stage.hpp"

namespace sw {

/// How long one frame took.
struct FrameTimes {
    double whole_ms = 0;
    double engine_ms = 0;  ///< The same, less the driver's drawing and presenting.
};

/// How many times were how long, in fixed memory however many there are.
class TimeHistogram {
public:
    void add(double milliseconds, std::int64_t frame);
    [[nodiscard]] std::int64_t count() const { return count_; }
    [[nodiscard]] std::string json() const;

private:
    /// To within half a percent.
    [[nodiscard]] double percentile(int percent) const;

    std::array<std::int64_t, 2400> counts_{};  // Each is for times 1% longer than the last.
    std::int64_t count_ = 0;
    double longest_ms_ = 0;
    std::int64_t longest_at_ = 0;  // Counted from 1.
};

/// The figures of `--stats`.
class RunStats {
public:
    void add_frame(FrameTimes times, int draw_calls);
    [[nodiscard]] std::int64_t frames() const { return whole_.count(); }
    /// `stage` is null if no level is running. `monkey` is JSON, or empty if none played.
    [[nodiscard]] std::string json(const Stage* stage, std::uint64_t hash,
                                   const std::string& monkey) const;

private:
    TimeHistogram whole_;
    TimeHistogram engine_;  // Without the first frame, which ends the loading.
    double first_engine_ms_ = 0;
    int most_draw_calls_ = 0;
};

}  // namespace sw
