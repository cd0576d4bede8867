#include "view/culled_list.hpp"

#include <algorithm>

namespace sw {
namespace {

constexpr Vec2 culling_chunk{512, 512};
constexpr int most_chunks_a_thing = 1024;

}  // namespace

CulledList::CulledList(std::span<const Box> bounds) {
    for (std::uint32_t thing = 0; thing < bounds.size(); ++thing) {
        const Rect chunks = chunks_of_.emplace_back(chunks_touching(bounds[thing], culling_chunk));
        if (chunks.area() > most_chunks_a_thing) {
            vast_.push_back(thing);
            continue;
        }
        for_each_point(chunks, [&](Point chunk) { grid_.obtain(chunk).push_back(thing); });
        extent_ = merged(extent_, chunks);
    }
    near_.reserve(bounds.size());
    near_.assign(vast_.begin(), vast_.end());
}

std::span<const std::uint32_t> CulledList::near(Box view) {
    const Rect area = intersection(chunks_touching(view, culling_chunk), extent_);
    if (area == window_) return near_;
    window_ = area;
    // A view from far away can span vastly more chunks than there are things.
    if (area.area() > std::ssize(chunks_of_)) {
        near_.clear();
        for (std::uint32_t thing = 0; thing < chunks_of_.size(); ++thing) {
            const Rect chunks = chunks_of_[thing];
            const bool vast = chunks.area() > most_chunks_a_thing;
            if (vast || !intersection(chunks, area).empty()) near_.push_back(thing);
        }
        return near_;
    }
    near_.assign(vast_.begin(), vast_.end());
    for_each_point(area, [&](Point chunk) {
        const std::vector<std::uint32_t>* things = grid_.find(chunk);
        if (things == nullptr) return;
        for (const std::uint32_t thing : *things) {
            // A thing in several chunks is taken from the first of them.
            if (intersection(chunks_of_[thing], area).corner() == chunk) near_.push_back(thing);
        }
    });
    std::sort(near_.begin(), near_.end());
    return near_;
}

}  // namespace sw
