#include "collision/box_ring.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "scrollwork/core/random.hpp"

namespace sw {
namespace {

constexpr std::uint32_t ring_places = 1 << 16;

std::size_t buckets_for(std::size_t boxes) {
    return std::clamp<std::size_t>(std::bit_ceil(boxes / 3), 16, ring_places);
}

/// A size along one axis that most boxes keep within, and that few fall far short of.
double common_size(std::span<const Box> boxes, double Vec2::*axis) {
    std::array<double, 32> sizes{};
    Random picks;
    for (double& size : sizes) {
        const double real = boxes[picks.below(static_cast<int>(boxes.size()))].size().*axis;
        size = real > 1 ? std::min(real, 1e9) : 1;
    }
    std::sort(sizes.begin(), sizes.end());
    const double usual = sizes[sizes.size() * 3 / 4];
    // A little over, since equal boxes differ in size by rounding.
    return *(std::upper_bound(sizes.begin(), sizes.end(), 2 * usual) - 1) * (1 + 0x1p-12);
}

}  // namespace

void BoxRing::reserve(std::size_t boxes) {
    if (boxes <= room_) return;
    room_ = boxes;
    keys_.resize(boxes);
    box_marks_.resize(boxes + ring_padding);
    misfits_.reserve(boxes);
    ends_.reserve(buckets_for(boxes));
    const std::size_t entries = 2 * boxes + ring_padding;
    entries_.resize(entries);
    places_.resize(entries);
    heights_.resize(entries);
    entry_marks_.resize(entries);
    marked_.resize(entries);
}

void BoxRing::build(std::span<const Box> boxes) {
    reserve(boxes.size());
    boxes_ = boxes;
    choose_scale();
    make_keys(boxes, scale_, keys_.data(), box_marks_.data());
    sort();
    split_keys({entries_.data(), count_}, places_.data(), heights_.data());
}

void BoxRing::choose_scale() {
    ends_.assign(buckets_for(boxes_.size()), 0);
    scale_.bucket_shift = 16 - std::countr_zero(ends_.size());
    scale_.largest = {common_size(boxes_, &Vec2::x), common_size(boxes_, &Vec2::y)};
    scale_.wide = static_cast<std::uint32_t>(std::clamp<std::size_t>(49152 / boxes_.size(), 2, 64));
    // A little under, so that rounding cannot put two boxes that overlap a step too far apart.
    scale_.steps_per_pixel = Vec2{scale_.wide - 0.01, RingScale::tall - 0.01} / scale_.largest;
}

void BoxRing::sort() {
    const std::size_t marked = list_marked({box_marks_.data(), boxes_.size()}, marked_.data());
    misfits_.clear();
    std::size_t copies = 0;
    for (const std::uint32_t box : std::span(marked_).first(marked)) {
        if (box_marks_[box] == misfit) {
            misfits_.push_back(box);
        } else {
            marked_[copies++] = box;
        }
    }
    count_ = boxes_.size() + copies;

    // Locals, because the compiler must assume that these loops' writes change any member.
    const auto each_entry = [keys = keys_.data(), boxes = boxes_.size(),
                             copied = std::span(marked_).first(copies)](auto visit) {
#pragma GCC unroll 4
        for (std::size_t box = 0; box < boxes; ++box) visit(keys[box], box);
        for (const std::uint32_t box : copied) {
            const std::uint32_t key = keys[box];
            visit((key & ~0xffffU) | ((key + RingScale::band_stride) & 0xffff), box | copy_bit);
        }
    };
    std::uint32_t* const ends = ends_.data();
    std::uint64_t* const entries = entries_.data();
    const std::uint32_t buckets = static_cast<std::uint32_t>(ends_.size());
    each_entry([=](std::uint32_t key, std::uint64_t) { ++ends[(key & 0xffff) * buckets >> 16]; });
    sum_counts(ends_);
    each_entry([=](std::uint32_t key, std::uint64_t box) {
        entries[ends[(key & 0xffff) * buckets >> 16]++] = box << 32 | key;
    });
}

void BoxRing::add_if_pair(std::size_t a, std::size_t b, std::vector<BoxPair>& pairs) const {
    // Two copies have met in their own band already.
    if ((box_at(a) & box_at(b) & copy_bit) != 0) return;
    const BoxPair pair{box_at(a) & ~copy_bit, box_at(b) & ~copy_bit};
    if (((box_marks_[pair.first] | box_marks_[pair.second]) & misfit) != 0) return;
    if (overlaps(boxes_[pair.first], boxes_[pair.second])) pairs.push_back(pair);
}

/// Tries one entry with those from `first` up to `last`, which are `turn` places further round.
void BoxRing::add_pairs_in(std::size_t entry, std::size_t first, std::size_t last, int turn,
                           std::vector<BoxPair>& pairs) const {
    for (std::size_t other = first; other < last; ++other) {
        const std::uint32_t rise = heights_[other] - heights_[entry] + RingScale::tall;
        if ((rise & 0xffff) > 2 * RingScale::tall) continue;
        const std::uint32_t apart = std::abs(places_[other] + turn - places_[entry]);
        if (apart <= scale_.wide) add_if_pair(entry, other, pairs);
    }
}

void BoxRing::add_pairs(std::vector<BoxPair>& pairs) {
    mark_neighbours(count_, places_.data(), heights_.data(), scale_, entry_marks_.data());
    const std::size_t marked = list_marked({entry_marks_.data(), count_}, marked_.data());
    for (const std::size_t entry : std::span(marked_).first(marked)) {
        constexpr unsigned crowded = 1U << ring_lookahead;
        const unsigned mark = entry_marks_[entry];
        for (unsigned near = mark & ~crowded; near != 0; near &= near - 1) {
            const std::size_t other = entry + 1 + std::countr_zero(near);
            const std::uint32_t apart = std::abs(places_[other] - places_[entry]);
            if (other < count_ && apart <= scale_.wide) add_if_pair(entry, other, pairs);
        }
        if ((mark & crowded) != 0) {
            const std::uint32_t reach = std::min(places_[entry] + scale_.wide, ring_places - 1);
            add_pairs_in(entry, entry + ring_lookahead + 1, ends_[bucket_of(reach)], 0, pairs);
        }
    }
    // Where the ring closes.
    const std::size_t first = start_of(bucket_of(ring_places - scale_.wide));
    for (std::size_t entry = first; entry < count_; ++entry) {
        if (places_[entry] + scale_.wide < ring_places) continue;
        add_pairs_in(entry, 0, ends_[bucket_of(scale_.wide)], ring_places, pairs);
    }
}

void BoxRing::add_pairs_with(Box box, std::uint32_t index, std::vector<BoxPair>& pairs) const {
    const auto try_box = [&](std::uint32_t other) {
        if (box_marks_[other] != misfit && overlaps(box, boxes_[other])) {
            pairs.push_back({index, other});
        }
    };
    const Vec2 low = box.min * scale_.steps_per_pixel;
    const Vec2 high = box.max * scale_.steps_per_pixel;
    const double bands = (high.y - low.y) / RingScale::band_steps + 2;
    if (!(bands < 64 && bands * (high.x - low.x) < ring_places)) {
        for (std::uint32_t other = 0; other < boxes_.size(); ++other) try_box(other);
        return;
    }

    const std::uint32_t left = RingScale::rounded(low.x) - scale_.wide;
    const std::uint32_t width = RingScale::rounded(high.x) - left;
    std::uint32_t top = RingScale::rounded(low.y) - RingScale::tall;
    for (std::uint32_t to_go = RingScale::rounded(high.y) - top + 1; to_go > 0;) {
        const std::uint32_t height =
            std::min(to_go, RingScale::band_steps - top % RingScale::band_steps);
        const std::uint32_t first =
            (left + (top >> RingScale::band_shift) * RingScale::band_stride) & 0xffff;
        const auto scan = [&](std::uint32_t from, std::uint32_t to) {
            const std::size_t end = ends_[bucket_of(to)];
            for (std::size_t entry = start_of(bucket_of(from)); entry < end; ++entry) {
                if (((heights_[entry] - top) & 0xffff) >= height) continue;
                if (places_[entry] - from > to - from) continue;
                if ((box_at(entry) & copy_bit) == 0) try_box(box_at(entry));
            }
        };
        scan(first, std::min(first + width, ring_places - 1));
        if (first + width >= ring_places) scan(0, first + width - ring_places);
        top += height;
        to_go -= height;
    }
}

}  // namespace sw
