#include "app/run_stats.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

namespace sw {
namespace {

constexpr double shortest_ms = 1e-5;
constexpr double bucket_growth = 1.01;

std::string_view outcome_word(const Stage* stage) {
    if (stage == nullptr || stage->outcome() == Outcome::playing) return "playing";
    return stage->outcome() == Outcome::won ? "won" : "lost";
}

std::string player_json(const Stage* stage) {
    const auto* placed =
        stage != nullptr ? stage->world().find<Placement>(stage->player()) : nullptr;
    if (placed == nullptr || !std::isfinite(placed->position.x + placed->position.y)) return "null";
    return fmt::format(R"({{"x": {}, "y": {}}})", placed->position.x, placed->position.y);
}

}  // namespace

void TimeHistogram::add(double milliseconds, std::int64_t frame) {
    const double steps = std::log(milliseconds / shortest_ms) / std::log(bucket_growth);
    ++counts_[std::clamp(floor_to_int(steps), 0, static_cast<int>(counts_.size()) - 1)];
    ++count_;
    if (milliseconds > longest_ms_) longest_at_ = frame;
    longest_ms_ = std::max(longest_ms_, milliseconds);
}

double TimeHistogram::percentile(int percent) const {
    std::int64_t left = (count_ * percent + 99) / 100;
    int bucket = 0;
    while ((left -= counts_[bucket]) > 0) ++bucket;
    return std::min(longest_ms_, shortest_ms * std::pow(bucket_growth, bucket + 0.5));
}

std::string TimeHistogram::json() const {
    return fmt::format(R"({{"median": {:.4f}, "p99": {:.4f}, "max": {:.4f}, "max_at": {}}})",
                       percentile(50), percentile(99), longest_ms_, longest_at_);
}

void RunStats::add_frame(FrameTimes times, int draw_calls) {
    if (frames() == 0) first_engine_ms_ = times.engine_ms;
    if (frames() > 0) engine_.add(times.engine_ms, frames() + 1);
    whole_.add(times.whole_ms, frames() + 1);
    most_draw_calls_ = std::max(most_draw_calls_, draw_calls);
}

std::string RunStats::json(const Stage* stage, std::uint64_t hash,
                           const std::string& monkey) const {
    return fmt::format(R"({{
  "frames": {},
  "hash": "{:016x}",
  "outcome": "{}",
  "player": {},
  "draw_calls_max": {},
  "frame_ms": {},
  "first_engine_ms": {:.4f},
  "engine_ms": {}{}
}}
)",
                       frames(), hash, outcome_word(stage), player_json(stage), most_draw_calls_,
                       whole_.json(), first_engine_ms_, engine_.json(),
                       monkey.empty() ? "" : ",\n  \"monkey\": " + monkey);
}

}  // namespace sw
