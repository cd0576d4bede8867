#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "scrollwork/stage/stage.hpp"

namespace sw {

/// The figures of `--stats`, in fixed memory however long the run is.
class RunStats {
public:
    void add_frame(double milliseconds, int draw_calls);
    [[nodiscard]] std::int64_t frames() const { return frames_; }
    /// `stage` is null if no level is running.
    [[nodiscard]] std::string json(const Stage* stage, std::uint64_t hash) const;

private:
    /// To within half a percent.
    [[nodiscard]] double percentile(int percent) const;

    std::array<std::int64_t, 2400> counts_{};  // Each is for times 1% longer than the last.
    std::int64_t frames_ = 0;
    double longest_ms_ = 0;
    int most_draw_calls_ = 0;
};

}  // namespace sw
