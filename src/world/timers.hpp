#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "scrollwork/world/world.hpp"

#include "world/bytes.hpp"
#include "world/entities.hpp"

namespace sw {

/// A message on its way.
struct Letter {
    Entity to;  ///< `Entity{}` for all.
    MessageId type = MessageId::none;
    alignas(double) std::array<std::byte, max_message_bytes> body{};
};

/// Messages for later ticks, by when they are due and then by when they were sent.
class Timers {
public:
    Timers(Memory& memory, const WorldPlan& plan);

    void add(const Letter& letter, std::int64_t due, int repeat_ticks);
    void cancel(Entity to, MessageId type);
    /// Takes the next one that is due and whose receiver is alive. False if there is none.
    bool take_due(std::int64_t tick, const Entities& entities, Letter& letter);

    [[nodiscard]] PoolUse use() const;
    [[nodiscard]] std::uint64_t hash() const { return totals_->hash; }
    void save(ByteWriter& writer) const;
    void load(ByteReader& reader);

private:
    struct Timer {
        std::int64_t due;
        std::int64_t serial;
        int repeat_ticks;
        Letter letter;
    };
    struct Totals {
        std::uint32_t count;
        std::int64_t next_serial;
        std::uint64_t hash;
    };

    [[nodiscard]] static bool before(const Timer& a, const Timer& b) {
        return a.due != b.due ? a.due < b.due : a.serial < b.serial;
    }
    [[nodiscard]] std::uint64_t hash_of(const Timer& timer) const;
    void push(const Timer& timer);
    void remove(std::size_t at);
    /// Puts a timer in the heap, starting from a hole.
    void sift(std::size_t hole, const Timer& timer);

    std::span<const Layout> types_;
    Tracked<Totals> totals_;
    Tracked<Timer> heap_;
    std::int64_t refused_ = 0;
};

}  // namespace sw
