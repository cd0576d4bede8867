// Which tiles a frame wants, and in what order.
#include <algorithm>
#include <utility>

#include "view/backdrops.hpp"

namespace sw {
namespace {

/// Tiles this near the view are loaded whichever way it moves. In pixels of their level.
constexpr double backdrop_margin = 192;
/// Loading runs this many frames ahead of the view, but no more than `steps_ahead` tiles.
constexpr double frames_ahead = 24;
constexpr int steps_ahead = 4;
/// The level that is kept ready to stand in is this many coarser: a sixteenth as many tiles.
constexpr int stand_in_steps = 2;

Glimpse stand_in_for(const Backdrop& backdrop, Glimpse glimpse) {
    return {glimpse.visible, std::min(glimpse.level + stand_in_steps, backdrop.pyramid().top())};
}

/// What is around the view, `share` of the way to where it is heading.
Glimpse glimpse_ahead(const Backdrop& backdrop, double share) {
    const auto [visible, level] = backdrop.glimpse;
    const double scale = 1 << level;
    const double reach =
        std::min(length(backdrop.velocity) * frames_ahead, steps_ahead * baked_tile_side * scale);
    return {visible.grown(Vec2{1, 1} * (backdrop_margin * scale)) +
                normalized(backdrop.velocity) * (reach * share),
            level};
}

int absent_tiles(const Backdrop& backdrop, Glimpse glimpse) {
    int count = 0;
    backdrop.for_each_cell(glimpse, [&](const BackdropCell& cell) {
        count += cell.key.slot() == TileSource::absent ? 1 : 0;
    });
    return count;
}

}  // namespace

Viewpoint Backdrops::prepare(const Viewpoint& wanted, Point screen, double density,
                             const Lens& lens) {
    if (!cache_) return wanted;
    const bool loads_around = std::exchange(waits_once_, false) && !settings_.wait;
    const bool waits = loads_around || settings_.wait;
    const bool may_hold = holds_back_ && !waits && !std::exchange(gives_up_holding_, false);
    const std::optional<Viewpoint> held =
        may_hold && shown_ ? held_back(wanted, screen, lens) : std::nullopt;
    shown_ = held.value_or(wanted);
    const int coarser = look(*shown_, screen, lens, glimpses_);
    coarsened_ = coarser > 0;
    // A player whose screen is finer than the game was made for is owed no warning.
    too_coarse_ = coarsened_ && (1 << coarser) > density;
    for (std::size_t i = 0; i < backdrops_.size(); ++i) backdrops_[i].follow(glimpses_[i]);

    cache_->begin_round();
    for (const Backdrop& each : backdrops_) {
        if (!settings_.wait) want(each, stand_in_for(each, each.glimpse));
    }
    for (const Backdrop& each : backdrops_) want(each, each.glimpse);
    if (held) {
        look(wanted, screen, lens, goal_glimpses_);
        for (std::size_t i = 0; i < backdrops_.size(); ++i) {
            // If there is no room for both views, holding on would be for ever.
            if (!want(backdrops_[i], goal_glimpses_[i])) gives_up_holding_ = true;
        }
    }
    for (const Backdrop& each : backdrops_) {
        if (waits) require(each, each.glimpse);
    }
    if (!settings_.wait) {
        want_what_comes_next();
        for (const Backdrop& each : backdrops_) {
            if (!loads_around) break;
            require(each, stand_in_for(each, glimpse_ahead(each, 0)));
            require(each, glimpse_ahead(each, 0));
        }
        cache_->serve(std::max(settings_.uploads_per_frame, 1));
    }
    count();
    return *shown_;
}

int Backdrops::look(const Viewpoint& viewpoint, Point screen, const Lens& lens,
                    std::vector<Glimpse>& glimpses) const {
    for (std::size_t i = 0; i < backdrops_.size(); ++i) {
        const std::optional<Transform> to_pixels = lens(backdrops_[i].layer, viewpoint);
        glimpses[i] = to_pixels ? backdrops_[i].seen_through(*to_pixels, screen) : Glimpse{};
    }
    for (int coarser = 0;; ++coarser) {
        std::int64_t needed = 0;
        for (std::size_t i = 0; i < backdrops_.size(); ++i) {
            const Backdrop& each = backdrops_[i];
            needed +=
                each.most_tiles(glimpses[i]) + each.most_tiles(stand_in_for(each, glimpses[i]));
        }
        if (holds_all_ || needed <= cache_->room()) return coarser;
        for (std::size_t i = 0; i < backdrops_.size(); ++i) {
            glimpses[i].level = std::min(glimpses[i].level + 1, backdrops_[i].pyramid().top());
        }
    }
}

std::optional<Viewpoint> Backdrops::held_back(const Viewpoint& wanted, Point screen,
                                              const Lens& lens) {
    const auto is_loaded = [&](const Viewpoint& viewpoint) {
        look(viewpoint, screen, lens, goal_glimpses_);
        for (std::size_t i = 0; i < backdrops_.size(); ++i) {
            const bool holds = backdrops_[i].while_loading == WhileLoading::hold;
            if (holds && absent_tiles(backdrops_[i], goal_glimpses_[i]) > 0) return false;
        }
        return true;
    };
    if (is_loaded(wanted)) return std::nullopt;
    const Viewpoint from = *shown_;
    for (const double share : {0.5, 0.25, 0.125}) {
        const Viewpoint between{lerp(from.center, wanted.center, share),
                                from.zoom + (wanted.zoom - from.zoom) * share, wanted.rotation};
        if (is_loaded(between)) return between;
    }
    return from;
}

bool Backdrops::want(const Backdrop& backdrop, Glimpse glimpse) {
    bool fits = true;
    backdrop.for_each_cell(
        glimpse, [&](const BackdropCell& cell) { fits = cache_->want(cell.key) && fits; });
    return fits;
}

void Backdrops::want_what_comes_next() {
    for (const Backdrop& each : backdrops_) want(each, glimpse_ahead(each, 0));
    for (const Backdrop& each : backdrops_) want(each, stand_in_for(each, glimpse_ahead(each, 0)));
    for (int step = 1; step <= steps_ahead; ++step) {
        for (const Backdrop& each : backdrops_) {
            want(each, glimpse_ahead(each, static_cast<double>(step) / steps_ahead));
        }
    }
}

void Backdrops::require(const Backdrop& backdrop, Glimpse glimpse) {
    backdrop.for_each_cell(glimpse, [&](const BackdropCell& cell) {
        settings_.wait ? cache_->require(cell.key) : cache_->require_nearest(cell.key);
    });
}

void Backdrops::count() {
    counts_ = {.held = cache_->held(),
               .capacity = cache_->capacity(),
               .uploaded = cache_->uploaded(),
               .dropped = cache_->dropped()};
    for (const Backdrop& each : backdrops_) {
        each.for_each_cell(each.glimpse, [&](const BackdropCell& cell) {
            if (coarsened_ || !cell.key.is_settled()) ++counts_.missing;
        });
        if (each.while_loading == WhileLoading::pause && absent_tiles(each, each.glimpse) > 0) {
            counts_.wants_pause = true;
        }
    }
}

}  // namespace sw
