#include "collision/box_ring.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "scrollwork/core/random.hpp"

namespace sw {
namespace {

constexpr std::uint32_t ring_places = 1 << 16;

std::size_t buckets_for(std::size_t boxes) {
    return std::clamp<std::size_t>(std::bit_ceil(boxes / 5), 16, ring_places);
}

BoxPair pair_of(std::size_t a, std::size_t b) {
    return {static_cast<std::uint32_t>(a), static_cast<std::uint32_t>(b)};
}

/// A size along one axis that most boxes keep within, and that few fall far short of.
double common_size(BoxList boxes, double Vec2::*axis) {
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

/// Bands that are short are laid end to end, which fills the ring most evenly. Others start a
/// golden section apart.
std::uint32_t stride_for(BoxList boxes, double steps_per_pixel) {
    constexpr int samples = 64;
    Random picks;
    Box spread = Box::none();
    for (int i = 0; i < samples; ++i) {
        spread = merged(spread, boxes[picks.below(static_cast<int>(boxes.size()))].min);
    }
    const double steps = spread.size().x * steps_per_pixel * (samples + 1) / (samples - 1);
    return steps >= 512 && steps < 8192 ? static_cast<std::uint32_t>(steps) : 40503;
}

}  // namespace

void BoxRing::reserve(std::size_t boxes) {
    if (boxes <= room_) return;
    room_ = boxes;
    keys_.resize(2 * boxes + ring_padding);
    ranks_.resize(keys_.size());
    box_marks_.resize(boxes + ring_padding);
    misfits_.reserve(boxes);
    starts_.reserve(buckets_for(boxes) + 4);
    const std::size_t entries = 2 * boxes + ring_padding;
    entries_.resize(entries);
    places_.resize(entries);
    heights_.resize(entries);
    nearby_.resize(entries);
    entry_marks_.resize(entries);
    marked_.resize(entries);
}

void BoxRing::build(BoxList boxes) {
    reserve(boxes.size());
    boxes_ = boxes;
    choose_scale();
    make_keys(boxes, scale_, keys_.data(), box_marks_.data());
    sort();
    split_keys({entries_.data(), count_}, places_.data(), heights_.data());
}

void BoxRing::choose_scale() {
    starts_.assign(buckets_for(boxes_.size()) + 4, 0);
    scale_.bucket_shift = 16 - std::countr_zero(buckets_for(boxes_.size()));
    scale_.largest = {common_size(boxes_, &Vec2::x), common_size(boxes_, &Vec2::y)};
    scale_.wide = static_cast<std::uint32_t>(std::clamp<std::size_t>(49152 / boxes_.size(), 2, 64));
    // A little under, so that rounding cannot put two boxes that overlap a step too far apart.
    scale_.steps_per_pixel = Vec2{scale_.wide - 0.01, RingScale::tall - 0.01} / scale_.largest;
    scale_.band_stride = stride_for(boxes_, scale_.steps_per_pixel.x);
}

void BoxRing::sort() {
    const std::size_t boxes = boxes_.size();
    const std::size_t marked = list_marked({box_marks_.data(), boxes}, marked_.data());
    misfits_.clear();
    count_ = boxes;
    for (const std::uint32_t box : std::span(marked_).first(marked)) {
        if (box_marks_[box] == misfit) {
            misfits_.push_back(box);
            continue;
        }
        marked_[count_ - boxes] = box;
        keys_[count_++] = (keys_[box] & ~0xffffU) | ((keys_[box] + scale_.band_stride) & 0xffff);
    }
    rank_keys({keys_.data(), count_}, scale_.bucket_shift, starts_.data(), ranks_.data());
    sum_counts(starts_);
    place_keys({keys_.data(), count_}, scale_.bucket_shift, starts_.data(), ranks_.data(),
               entries_.data());
    for (std::size_t copy = boxes; copy < count_; ++copy) {
        entries_[start_at(keys_[copy] & 0xffff) + ranks_[copy]] =
            std::uint64_t{marked_[copy - boxes] | copy_bit} << 32 | keys_[copy];
    }
}

/// Keeps the pairs from `start` on that are real, and turns their entries into boxes. Most are, but
/// too few for a branch to be predicted.
void BoxRing::confirm(std::vector<BoxPair>& pairs, std::size_t start) const {
    const std::span<BoxPair> tried = std::span(pairs).subspan(start);
    for (BoxPair& entries : tried) {
        const std::uint32_t a = box_at(entries.first);
        const std::uint32_t b = box_at(entries.second);
        const BoxPair pair{a & ~copy_bit, b & ~copy_bit};
        const Box first = boxes_[pair.first];
        const Box second = boxes_[pair.second];
        // Two copies have met in their own band already.
        const bool counts = ((a & b & copy_bit) |
                             ((box_marks_[pair.first] | box_marks_[pair.second]) & misfit)) == 0;
        const double depth =
            std::min(std::min(first.max.x - second.min.x, second.max.x - first.min.x),
                     std::min(first.max.y - second.min.y, second.max.y - first.min.y));
        const std::uint32_t missed = std::uint32_t{!counts} | std::uint32_t{!(depth > 0)};
        entries = {pair.first | missed * copy_bit, pair.second};
    }
    // In a loop of its own, so that no load above has to wait for the verdict before it.
    std::size_t kept = start;
    for (const BoxPair pair : tried) {
        pairs[kept] = pair;
        kept += 1 - pair.first / copy_bit;
    }
    pairs.resize(kept);
}

/// Tries one entry with those from `first` up to `last`, which are `turn` places further round.
void BoxRing::add_pairs_in(std::size_t entry, std::size_t first, std::size_t last, int turn,
                           std::vector<BoxPair>& pairs) const {
    for (std::size_t other = first; other < last; ++other) {
        const std::uint32_t rise = heights_[other] - heights_[entry] + RingScale::tall;
        if ((rise & 0xffff) > 2 * RingScale::tall) continue;
        const std::uint32_t apart = std::abs(places_[other] + turn - places_[entry]);
        if (apart <= scale_.wide) pairs.push_back(pair_of(entry, other));
    }
}

void BoxRing::add_pairs(std::vector<BoxPair>& pairs) {
    const std::size_t start = pairs.size();
    mark_neighbours(count_, places_.data(), heights_.data(), scale_, nearby_.data(),
                    entry_marks_.data());
    const std::size_t marked = list_marked({entry_marks_.data(), count_}, marked_.data());
    for (const std::size_t entry : std::span(marked_).first(marked)) {
        constexpr unsigned crowded = 1U << ring_lookahead;
        const unsigned mark = nearby_[entry];
        for (unsigned near = mark & ~crowded; near != 0; near &= near - 1) {
            const std::size_t other = entry + 1 + std::countr_zero(near);
            const std::uint32_t apart = std::abs(places_[other] - places_[entry]);
            if (other < count_ && apart <= scale_.wide) pairs.push_back(pair_of(entry, other));
        }
        if ((mark & crowded) != 0) {
            const std::uint32_t reach = std::min(places_[entry] + scale_.wide, ring_places - 1);
            add_pairs_in(entry, entry + ring_lookahead + 1, end_at(reach), 0, pairs);
        }
    }
    // Where the ring closes.
    const std::size_t first = start_at(ring_places - scale_.wide);
    for (std::size_t entry = first; entry < count_; ++entry) {
        if (places_[entry] + scale_.wide < ring_places) continue;
        add_pairs_in(entry, 0, end_at(scale_.wide), ring_places, pairs);
    }
    confirm(pairs, start);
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
            (left + (top >> RingScale::band_shift) * scale_.band_stride) & 0xffff;
        const auto scan = [&](std::uint32_t from, std::uint32_t to) {
            const std::size_t end = end_at(to);
            for (std::size_t entry = start_at(from); entry < end; ++entry) {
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
