#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "scrollwork/world/column.hpp"

#include "world/memory.hpp"

namespace sw {

/// The components of one type. Those awake fill the rows from the front, and sleepers from the
/// back, so that adding to either side moves nothing. Awake rows are always touched.
class Pool {
public:
    static constexpr std::uint32_t absent = 0xffffffff;

    /// `type` must outlive it.
    Pool(Memory& memory, const ComponentType& type, std::uint32_t entity_slots);

    [[nodiscard]] const Layout& layout() const { return type_->layout; }
    [[nodiscard]] std::uint64_t name_hash() const { return name_hash_; }
    [[nodiscard]] std::uint32_t capacity() const { return last_row_; }
    /// These count the holes that `compact` has yet to close.
    [[nodiscard]] std::uint32_t awake() const { return counts_->awake; }
    [[nodiscard]] std::uint32_t asleep() const { return counts_->asleep; }
    [[nodiscard]] bool full() const { return awake() + asleep() == capacity(); }
    [[nodiscard]] std::uint32_t size() const;
    [[nodiscard]] Column column() const;
    /// Rows in use, from 0 to `awake() + asleep()`: each side in the order that it fills.
    [[nodiscard]] std::uint32_t nth_row(std::uint32_t nth) const {
        return nth < awake() ? nth : last_row_ - (nth - awake());
    }

    /// Takes any handle.
    [[nodiscard]] std::uint32_t row_of(Entity entity) const {
        if (!entity || entity.index >= row_of_.size()) return absent;
        const std::uint32_t row = row_of_[entity.index];
        return owners_[row] == entity ? row : absent;
    }
    [[nodiscard]] Entity owner(std::uint32_t row) const { return owners_[row]; }
    [[nodiscard]] const std::byte* read(std::uint32_t row) const { return &rows_[row * stride_]; }
    std::byte* edit(std::uint32_t row) {
        return row < awake() ? rows_.touched() + row * stride_
                             : rows_.edit_range(row * stride_, stride_);
    }
    /// See `Column::paces`; 0 for a type that updates in every tick.
    [[nodiscard]] std::int64_t pace(std::uint32_t row) const { return paced() ? paces_[row] : 0; }
    /// The pace for one that wakes now: the turn that has the fewest.
    [[nodiscard]] std::int64_t next_pace(std::int64_t tick) const;

    /// Gives a row to an entity that has none.
    std::byte* append(Entity entity, bool asleep, const void* value, std::int64_t pace);
    /// Leaves a hole.
    void remove(std::uint32_t row);
    void compact();
    /// From awake to asleep, or back.
    void move_across(Entity entity, std::int64_t tick);
    void clear();
    void touch_awake() { rows_.edit_range(0, awake() * stride_); }

    [[nodiscard]] std::uint64_t hash_row(std::uint32_t row) const;

    std::int64_t refused = 0;

private:
    struct Counts {
        std::uint32_t awake;
        std::uint32_t asleep;
        std::array<std::uint32_t, max_update_interval> in_turn;
    };

    [[nodiscard]] bool paced() const { return type_->settings.every > 1; }
    void place(std::uint32_t row, Entity entity, const void* value, std::int64_t pace);

    const ComponentType* type_;
    std::uint64_t name_hash_;
    std::size_t stride_;
    std::uint32_t last_row_;  // There is one more row than the capacity, for `move_across`.
    Tracked<Counts> counts_;
    Tracked<std::byte> rows_;
    Tracked<Entity> owners_;  // `Entity{}` in every row that is not in use.
    Tracked<std::uint32_t> row_of_;
    Tracked<std::int64_t> paces_;
    std::vector<std::uint32_t> holes_;
};

}  // namespace sw
