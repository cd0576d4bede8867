#include "world/pool.hpp"

#include <algorithm>
#include <cstring>

#include "core/digest.hpp"

namespace sw {

Pool::Pool(Memory& memory, const ComponentType& type, std::uint32_t entity_slots)
    : type_(&type),
      name_hash_(Digest().add(type.layout.name).value()),
      stride_(type.layout.size),
      last_row_(type.settings.room),
      counts_(memory),
      rows_(memory, (last_row_ + 1) * stride_),
      owners_(memory, last_row_ + 1),
      row_of_(memory, entity_slots),
      paces_(memory, paced() ? last_row_ + 1 : 0) {
    holes_.reserve(last_row_ + 1);
}

std::uint32_t Pool::size() const {
    return awake() + asleep() - static_cast<std::uint32_t>(holes_.size());
}

Column Pool::column() const {
    return {.rows = rows_.touched(),
            .stride = stride_,
            .count = awake(),
            .owners = owners_.data(),
            .row_of = row_of_.data(),
            .every = type_->settings.every,
            .paces = paces_.data()};
}

std::int64_t Pool::next_pace(std::int64_t tick) const {
    if (!paced()) return 0;
    const auto* turns = counts_->in_turn.data();
    return tick * max_update_interval +
           (std::min_element(turns, turns + type_->settings.every) - turns);
}

void Pool::place(std::uint32_t row, Entity entity, const void* value, std::int64_t pace) {
    if (stride_ > 0) std::memcpy(rows_.edit_range(row * stride_, stride_), value, stride_);
    owners_.edit(row) = entity;
    row_of_.edit(entity.index) = row;
    if (paced()) paces_.edit(row) = pace;
}

std::byte* Pool::append(Entity entity, bool asleep, const void* value, std::int64_t pace) {
    Counts& counts = counts_.edit();
    const std::uint32_t row = asleep ? last_row_ - counts.asleep++ : counts.awake++;
    if (asleep || !paced()) {
        pace = 0;
    } else {
        // A save may come from a version of the game that had more turns.
        const std::int64_t turn = pace % max_update_interval % type_->settings.every;
        pace += turn - pace % max_update_interval;
        ++counts.in_turn[turn];
    }
    place(row, entity, value, pace);
    return edit(row);
}

void Pool::remove(std::uint32_t row) {
    if (paced() && row < awake()) --counts_.edit().in_turn[paces_[row] % max_update_interval];
    owners_.edit(row) = {};
    holes_.push_back(row);
}

void Pool::compact() {
    for (const std::uint32_t hole : holes_) {
        Counts& counts = counts_.edit();
        while (counts.awake > 0 && !owners_[counts.awake - 1]) --counts.awake;
        while (counts.asleep > 0 && !owners_[last_row_ + 1 - counts.asleep]) --counts.asleep;
        if (hole >= counts.awake && hole <= last_row_ - counts.asleep) continue;

        const std::uint32_t end =
            hole < counts.awake ? --counts.awake : last_row_ - --counts.asleep;
        place(hole, owners_[end], read(end), pace(end));
        owners_.edit(end) = {};
    }
    holes_.clear();
}

void Pool::move_across(Entity entity, std::int64_t tick) {
    const std::uint32_t row = row_of(entity);
    append(entity, row < awake(), read(row), next_pace(tick));
    remove(row);
    compact();
}

void Pool::clear() {
    for (std::uint32_t nth = 0; nth < awake() + asleep(); ++nth) owners_.edit(nth_row(nth)) = {};
    counts_.edit() = {};
}

std::uint64_t Pool::hash_row(std::uint32_t row) const {
    const std::uint64_t seed = Digest(name_hash_ + pace(row)).add(owners_[row]).value();
    return hash_fields(layout(), read(row), seed);
}

}  // namespace sw
