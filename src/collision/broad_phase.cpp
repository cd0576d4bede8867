#include "scrollwork/collision/broad_phase.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "scrollwork/core/error.hpp"

#include "collision/box_ring.hpp"

namespace sw {
namespace {

/// Some of the caller's boxes, and their indices there.
class BoxSet {
public:
    void reserve(std::size_t count) { indices_.reserve(count); }
    [[nodiscard]] BoxList boxes() const { return whole_ ? all_ : BoxList(indices_.size(), *this); }
    [[nodiscard]] Box operator()(std::size_t at) const { return all_[indices_[at]]; }
    [[nodiscard]] std::uint32_t index_of(std::uint32_t at) const {
        return whole_ ? at : indices_[at];
    }

    /// Starts with all of them, or with none.
    void assign(BoxList all, bool whole) {
        all_ = all;
        whole_ = whole;
        indices_.clear();
    }
    void add(std::uint32_t index) { indices_.push_back(index); }
    /// Drops all but those at the rising positions `chosen`, and the empty ones among them.
    void keep(std::span<const std::uint32_t> chosen) {
        indices_.resize(std::max(indices_.size(), chosen.size()));
        std::size_t kept = 0;
        for (const std::uint32_t at : chosen) {
            if (!all_[index_of(at)].empty()) indices_[kept++] = index_of(at);
        }
        indices_.resize(kept);
        whole_ = false;
    }

private:
    BoxList all_;
    bool whole_ = true;
    std::vector<std::uint32_t> indices_;
};

/// The layers, most crowded first, whose boxes meet none on their own or each other's layers.
/// Such boxes, a swarm of bullets say, are never compared among themselves.
std::uint32_t aloof_layers(std::span<const CollisionFilter> filters) {
    std::array<std::size_t, 32> counts{};
    std::array<std::uint32_t, 32> masks{};
    for (const CollisionFilter filter : filters) {
        ++counts[filter.layer & 31];
        masks[filter.layer & 31] |= filter.mask;
    }
    const auto filter_of = [&](std::size_t layer) {
        return CollisionFilter{static_cast<std::uint8_t>(layer), masks[layer]};
    };
    std::uint32_t aloof = 0;
    for (;;) {
        const std::size_t layer = std::max_element(counts.begin(), counts.end()) - counts.begin();
        if (counts[layer] == 0) return aloof;
        counts[layer] = 0;
        const std::uint32_t with_it = aloof | 1U << layer;
        bool meets = false;
        for (std::size_t other = 0; other < masks.size(); ++other) {
            meets |= (with_it >> other & 1) != 0 && filter_of(layer).accepts(filter_of(other));
        }
        if (!meets) aloof = with_it;
    }
}

}  // namespace

// Each round puts most of a set on the ring, asks the ring about every box that is not on it, and
// goes on with those that were too large.
struct BroadPhase::State {
    /// Sets no larger than this are not worth sorting.
    static constexpr std::size_t few = 8;

    BoxRing ring;
    BoxSet firsts;
    BoxSet seconds;
    std::vector<BoxPair> pairs;

    /// Builds the ring, unless that would be of no use.
    bool sort(BoxSet& set) {
        if (set.boxes().size() <= few) return false;
        ring.build(set.boxes());
        if (ring.misfits().size() < set.boxes().size()) return true;
        set.keep(ring.misfits());
        return false;
    }

    /// Turns the positions in the pairs from `start` on into the caller's indices.
    void translate(std::size_t start, const BoxSet& a, const BoxSet& b, bool swap) {
        for (BoxPair& pair : std::span(pairs).subspan(start)) {
            pair = {a.index_of(pair.first), b.index_of(pair.second)};
            if (swap) std::swap(pair.first, pair.second);
        }
    }

    void add_plainly(const BoxSet& a, const BoxSet& b) {
        for (std::uint32_t i = 0; i < a.boxes().size(); ++i) {
            const Box box = a.boxes()[i];
            for (std::uint32_t j = &a == &b ? i + 1 : 0; j < b.boxes().size(); ++j) {
                if (overlaps(box, b.boxes()[j]) && !box.empty() && !b.boxes()[j].empty()) {
                    pairs.push_back({a.index_of(i), b.index_of(j)});
                }
            }
        }
    }

    void add_within(BoxSet& set) {
        while (sort(set)) {
            const std::size_t start = pairs.size();
            ring.add_pairs(pairs);
            for (const std::uint32_t at : ring.misfits()) {
                if (!set.boxes()[at].empty()) ring.add_pairs_with(set.boxes()[at], at, pairs);
            }
            translate(start, set, set, false);
            set.keep(ring.misfits());
        }
        add_plainly(set, set);
    }

    void add_between() {
        for (;;) {
            // Sorting a box is much cheaper than asking about one.
            const bool swap = firsts.boxes().size() > seconds.boxes().size();
            BoxSet& many = swap ? firsts : seconds;
            const BoxSet& askers = swap ? seconds : firsts;
            if (askers.boxes().size() <= 2 || !sort(many)) break;
            const std::size_t start = pairs.size();
            for (std::uint32_t at = 0; at < askers.boxes().size(); ++at) {
                if (!askers.boxes()[at].empty()) ring.add_pairs_with(askers.boxes()[at], at, pairs);
            }
            translate(start, askers, many, swap);
            many.keep(ring.misfits());
        }
        add_plainly(firsts, seconds);
    }

    std::span<const BoxPair> lower_first() {
        for (BoxPair& pair : pairs) {
            const auto [a, b] = pair;
            const std::uint32_t lower = a < b ? a : b;
            pair = {lower, a ^ b ^ lower};
        }
        return pairs;
    }
};

BroadPhase::BroadPhase(std::size_t max_boxes, std::size_t max_pairs)
    : state_(std::make_unique<State>()) {
    state_->ring.reserve(max_boxes);
    state_->firsts.reserve(max_boxes);
    state_->seconds.reserve(max_boxes);
    // Near misses are listed before they are weeded out.
    state_->pairs.reserve(2 * max_pairs + max_boxes);
}
BroadPhase::BroadPhase(BroadPhase&&) noexcept = default;
BroadPhase& BroadPhase::operator=(BroadPhase&&) noexcept = default;
BroadPhase::~BroadPhase() = default;

std::span<const BoxPair> BroadPhase::pairs(BoxList boxes) {
    state_->pairs.clear();
    state_->firsts.assign(boxes, true);
    state_->add_within(state_->firsts);
    return state_->lower_first();
}

std::span<const BoxPair> BroadPhase::pairs(BoxList boxes,
                                           std::span<const CollisionFilter> filters) {
    if (filters.size() != boxes.size()) {
        throw Error(fmt::format("the broad phase got {} boxes but {} filters; give one for each",
                                boxes.size(), filters.size()));
    }
    State& state = *state_;
    const std::uint32_t aloof = aloof_layers(filters);
    const auto divide = [&](bool with_aloof) {
        state.firsts.assign(boxes, false);
        state.seconds.assign(boxes, false);
        for (std::uint32_t i = 0; i < boxes.size(); ++i) {
            if ((aloof >> (filters[i].layer & 31) & 1) == 0) {
                state.firsts.add(i);
            } else if (with_aloof) {
                state.seconds.add(i);
            }
        }
    };
    state.pairs.clear();
    if (aloof != 0) {
        divide(true);
        state.add_between();
    }
    divide(false);
    state.add_within(state.firsts);
    std::erase_if(state.pairs,
                  [&](BoxPair pair) { return !filters[pair.first].accepts(filters[pair.second]); });
    return state.lower_first();
}

std::span<const BoxPair> BroadPhase::pairs_between(BoxList firsts, BoxList seconds) {
    state_->pairs.clear();
    state_->firsts.assign(firsts, true);
    state_->seconds.assign(seconds, true);
    state_->add_between();
    return state_->pairs;
}

}  // namespace sw
