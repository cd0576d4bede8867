#include "scrollwork/animation/sheet.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "scrollwork/core/error.hpp"
#include "scrollwork/image/image.hpp"

#include "core/text.hpp"

namespace sw {
namespace {

std::int64_t total_ms(const Clip& clip) {
    std::int64_t total = 0;
    for (const Clip::Step& step : clip.steps) total += step.duration_ms;
    return total;
}

/// Rounds down, but a microsecond late: a count of ticks that should land on a whole millisecond
/// often falls a hair short of it in floating point.
std::int64_t whole_ms(double seconds) {
    return seconds > 0 ? static_cast<std::int64_t>(std::min(seconds * 1000 + 1e-3, 0x1p62)) : 0;
}

}  // namespace

double Clip::duration_seconds() const {
    return static_cast<double>(total_ms(*this)) / 1000;
}

int Clip::frame_at(double seconds) const {
    std::int64_t left_ms = whole_ms(seconds);
    if (loops) left_ms %= std::max<std::int64_t>(total_ms(*this), 1);
    for (const Step& step : steps) {
        left_ms -= step.duration_ms;
        if (left_ms < 0) return step.frame;
    }
    return steps.empty() ? 0 : steps.back().frame;
}

const Clip& Sheet::clip(std::string_view name) const {
    for (const Clip& candidate : clips) {
        if (candidate.name == name) return candidate;
    }
    std::vector<std::string_view> names;
    names.reserve(clips.size());
    for (const Clip& candidate : clips) names.emplace_back(candidate.name);
    std::string hint = suggestion(name, names);
    if (hint.empty() && !names.empty()) {
        hint = fmt::format("; it has \"{}\"", fmt::join(names, "\", \""));
    }
    throw Error({image}, fmt::format("the sheet has no clip \"{}\"{}", name, hint));
}

Sheet grid_sheet(const std::filesystem::path& image, Point frame_size) {
    const Point size = image_size(image);
    if (frame_size.x < 1 || frame_size.y < 1 || frame_size.x > size.x || frame_size.y > size.y) {
        throw Error({image}, fmt::format("cannot cut frames of {} x {} from an image of {} x {}",
                                         frame_size.x, frame_size.y, size.x, size.y));
    }
    Sheet sheet{image};
    for (int y = 0; y + frame_size.y <= size.y; y += frame_size.y) {
        for (int x = 0; x + frame_size.x <= size.x; x += frame_size.x) {
            sheet.frames.push_back({{x, y, frame_size.x, frame_size.y}, {}, frame_size});
        }
    }
    return sheet;
}

}  // namespace sw
