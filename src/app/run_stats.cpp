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

void RunStats::add_frame(double milliseconds, int draw_calls) {
    const double steps = std::log(milliseconds / shortest_ms) / std::log(bucket_growth);
    ++counts_[std::clamp(floor_to_int(steps), 0, static_cast<int>(counts_.size()) - 1)];
    ++frames_;
    longest_ms_ = std::max(longest_ms_, milliseconds);
    most_draw_calls_ = std::max(most_draw_calls_, draw_calls);
}

double RunStats::percentile(int percent) const {
    std::int64_t left = (frames_ * percent + 99) / 100;
    int bucket = 0;
    while ((left -= counts_[bucket]) > 0) ++bucket;
    return std::min(longest_ms_, shortest_ms * std::pow(bucket_growth, bucket + 0.5));
}

std::string RunStats::json(const Stage* stage, std::uint64_t hash) const {
    return fmt::format(R"({{
  "frames": {},
  "hash": "{:016x}",
  "outcome": "{}",
  "player": {},
  "draw_calls_max": {},
  "frame_ms": {{"median": {:.4f}, "p99": {:.4f}, "max": {:.4f}}}
}}
)",
                       frames_, hash, outcome_word(stage), player_json(stage), most_draw_calls_,
                       percentile(50), percentile(99), longest_ms_);
}

}  // namespace sw
